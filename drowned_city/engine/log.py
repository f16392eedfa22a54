"""The campaign log: the sheet as it stands, and the ledger of every change that made it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from drowned_city.engine.fields import Value, blank_sheet, with_characters
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import ACTIVE, Guide, LogField
from drowned_city.guide.steps import Verdict

Naming = Callable[[Character], str]  # Gives the name that people see.


@dataclass
class Member:
    """`fated` says that a number, such as trauma, took them out, so that correcting the number brings them back.

    `name` is for people, and may be the one printed on the group's card. Store and compare `character.name`.
    """

    character: Character
    values: dict[str, Value]
    status: str = ACTIVE
    fated: bool = False
    name: str = ""

    def __post_init__(self) -> None:
        self.id, self.player, self.name = self.character.id, self.character.player, self.name or self.character.name


class NoteEntry(NamedTuple):
    id: str
    who: str | None
    text: str
    crossed_out: bool = False


class Source(NamedTuple):
    """Where a change came from: the visit (an index), and the key of the answer or the id of the edit behind it."""

    visit: int
    why: str
    key: str = ""
    by_hand: bool = False
    already: bool = False
    unsaid: bool = False


class LedgerLine(NamedTuple):
    """`field` is a field of the log, or `status` or `notes`."""

    field: str
    who: str | None
    before: Value
    after: Value
    source: Source


@dataclass
class Log:
    values: dict[str, Value]
    members: dict[str, Member] = field(default_factory=dict)
    notes: dict[tuple[str, str | None], NoteEntry] = field(default_factory=dict)
    resolutions: list[tuple[str, str]] = field(default_factory=list)
    waiting: list[tuple[str, str | None]] = field(default_factory=list)
    result: Verdict | None = None
    epilogue: int | None = None

    @classmethod
    def empty(cls, guide: Guide) -> "Log":
        return cls(blank_sheet(guide.fields))

    def copy(self) -> "Log":
        members = {
            who: Member(m.character, dict(m.values), m.status, m.fated, m.name) for who, m in self.members.items()
        }
        lists = list(self.resolutions), list(self.waiting)
        return Log(dict(self.values), members, dict(self.notes), *lists, self.result, self.epilogue)

    @property
    def playing(self) -> list[Member]:
        return [member for member in self.members.values() if member.status == ACTIVE]

    @property
    def effects(self) -> list[str]:
        """What waits for the next setup, less what concerns only someone who will not be there."""
        return [text for text, who in self.waiting if who is None or self.members[who].status == ACTIVE]

    def sheet(self, who: str | None) -> dict[str, Value]:
        return self.values if who is None else self.members[who].values

    def with_party(self, field: LogField) -> LogField:
        if not field.characters:
            return field
        return with_characters(field, {who: one.name for who, one in self.members.items()})

    def has_note(self, note_id: str) -> bool:
        if note := self.notes.get((note_id, None)):
            return not note.crossed_out
        return any(note.id == note_id and not note.crossed_out for note in self.notes.values() if note.who)
