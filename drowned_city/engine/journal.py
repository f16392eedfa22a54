"""What the players entered. This is all that is stored as the truth; the log is computed from it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, JsonValue, ValidationError

from drowned_city.guide.steps import Operation

# With the question's key after it, the id of the edit that corrects an answer in the log alone.
KEPT = "kept:"
# Starts the id of an edit by which the app drew something that had been put off.
DRAWN = "drawn:"
# Starts the id of a retraction that only casts doubt. With a question's key after it, the answer given so far counts
# only while it is offered. With `ENTRY/WHO`, what that entry says of that character counts only while they are in play.
UNOFFERED = "unoffered:"


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def if_sound(cls, stored: JsonValue) -> Self | None:
        """For what is attached or drafted: None if it is missing, or if an imported file has spoiled it."""
        try:
            return None if stored is None else cls.model_validate(stored)
        except ValidationError:
            return None


class Character(Stored):
    """Who a player plays. The printed facts travel with the journal, so a home-made character needs no table."""

    id: str = Field(min_length=1)
    name: str = Field(min_length=1)
    player: str = ""
    facts: dict[str, int | str | list[str]] = {}
    attachments: dict[str, JsonValue] = {}

    @property
    def faction(self) -> str:
        return str(self.facts.get("faction", ""))

    def of_deck(self, part: str) -> JsonValue:
        return deck.get(part) if isinstance(deck := self.attachments.get("deck"), dict) else None

    @property
    def slots(self) -> dict[str, int]:
        """Copies by the code of each card's first printing. Empty with no deck, or one that lists no cards."""
        slots = self.of_deck("slots")
        return {code: n for code, n in slots.items() if isinstance(n, int)} if isinstance(slots, dict) else {}

    def has_in_deck(self, codes: Iterable[str]) -> int:
        """How many copies of those cards the attached deck holds."""
        return sum(filter(None, map(self.slots.get, codes)))

    @property
    def attached_cards(self) -> list[str]:
        """The codes in the attached deck, but for cards that it names too loosely to tell which version they are."""
        unsure = self.of_deck("unsure")
        return [code for code in self.slots if not (isinstance(unsure, list) and code in unsure)]


class Adjustment(Stored):
    """One change made by hand: "add 2" or "set to 5". `who` is a character's id, or None for the campaign."""

    op: Operation
    field: str
    who: str | None = None
    value: JsonValue = None


class Answer(Stored):
    """`key` is `chapter.question`, with `#2` for a second asking. A later answer supersedes; None withdraws."""

    kind: Literal["answer"] = "answer"
    key: str
    value: JsonValue


class Edit(Stored):
    """Changes made by hand, which take effect just before the question whose key is `at`.

    `reason` is the players' own. `cause` stands for one that the app gives, in the reader's language.
    `becomes` gives the character of that id another name and other facts from here on.
    `attaches` gives characters, by id, these attachments from here on, such as a newer deck.
    """

    kind: Literal["edit"] = "edit"
    id: str
    at: str
    adjustments: tuple[Adjustment, ...]
    reason: str = ""
    cause: Literal["deck", "correction", "table"] | None = None
    becomes: Character | None = None
    attaches: dict[str, dict[str, JsonValue]] = {}


class Join(Stored):
    """A character enters. A later entry for the same character replaces this one and keeps its place.

    `succeeds` is the id of the one whose seat they take, if that was said.
    """

    kind: Literal["join"] = "join"
    at: str
    character: Character
    adjustments: tuple[Adjustment, ...] = ()
    succeeds: str = Field("", exclude_if=lambda who: not who)

    @property
    def id(self) -> str:
        return f"join:{self.character.id}"


class SideStory(Stored):
    """A game from outside the guide, played between two chapters. `results` is None until it has been played.

    With `story`, the id of a package, it is guided instead: its chapters are played there, and nothing is typed.
    """

    kind: Literal["side_story"] = "side_story"
    id: str
    at: str
    title: str
    costs: tuple[Adjustment, ...] = ()
    results: tuple[Adjustment, ...] | None = None
    notes: str = ""
    story: str = ""


class Retraction(Stored):
    """Withdraws the edit, join or side story with this id; or see UNOFFERED."""

    kind: Literal["retraction"] = "retraction"
    id: str


class StartAt(Stored):
    """The record begins at a later chapter: a log kept on paper until now, or that one chapter played alone."""

    kind: Literal["start_at"] = "start_at"
    chapter: str
    standalone: bool = False


class Tick(Stored):
    """A line of a checklist between two games is done, or is not after all. It changes nothing in the log."""

    kind: Literal["tick"] = "tick"
    id: str
    done: bool = True


class Link(Stored):
    """The campaign is this half of two, and has `heard` all this from the other. A later one supersedes.

    While the other is `silent`, nothing more can come from it, so the group answers in its place.
    """

    kind: Literal["link"] = "link"
    half: str
    heard: dict[str, JsonValue] = {}
    silent: bool = False


Anchored = Edit | Join | SideStory
Entry = Annotated[Answer | Anchored | Retraction | StartAt | Tick | Link, Field(discriminator="kind")]


def changes_of(entry: Anchored) -> tuple[Adjustment, ...]:
    return (*entry.costs, *(entry.results or ())) if isinstance(entry, SideStory) else entry.adjustments


def adjustments_in(entry: Mapping[str, Any]) -> Iterator[Any]:
    """Of an entry of any kind, given as its fields."""
    return (one for part in ("adjustments", "costs", "results") for one in entry.get(part) or ())


class Action(Stored):
    """One thing a player did: one transaction and one named undo step. Actions are only ever appended.

    `sequence` counts from 1. An undo or a redo is an action too, with no entries of its own.
    To `hear` from a linked campaign is no step of this one, so undo and redo pass over it.
    Its name is made from `kind` and the entries.
    `by` is the id of the character whose phone did it.
    """

    sequence: int = Field(ge=1)
    time: AwareDatetime
    verb: Literal["do", "undo", "redo", "hear"] = "do"
    kind: str = ""
    entries: tuple[Entry, ...] = ()
    by: str | None = None


class Journal(NamedTuple):
    """Every action, sorted into those that stand and those that redo would bring back (the next one last)."""

    actions: tuple[Action, ...]
    in_force: tuple[Action, ...]
    redoable: tuple[Action, ...]

    @classmethod
    def of(cls, actions: Iterable[Action]) -> "Journal":
        everything = tuple(actions)
        in_force: list[Action] = []
        redoable: list[Action] = []
        for action in everything:
            if action.verb == "do":
                in_force.append(action)
                redoable.clear()
            elif action.verb == "undo" and len(in_force) > 1:
                redoable.append(in_force.pop())
            elif action.verb == "redo" and redoable:
                in_force.append(redoable.pop())
        return cls(everything, tuple(in_force), tuple(redoable))

    @property
    def next_undo(self) -> Action | None:
        """The first action made the campaign, and is never undone."""
        return self.in_force[-1] if len(self.in_force) > 1 else None

    @property
    def next_redo(self) -> Action | None:
        return self.redoable[-1] if self.redoable else None

    @property
    def entries(self) -> list[Entry]:
        """The last link keeps one place, so that a checkpoint still serves after the next answer.

        Any doubts that were heard with a link keep their place in time.
        """
        heard = [action for action in self.actions if action.verb == "hear"]
        steps = [(action.sequence, action.entries) for action in self.in_force]
        steps += [(action.sequence, action.entries[1:]) for action in heard]
        steps += [(1, action.entries[:1]) for action in heard[-1:]]
        return [entry for _, entries in sorted(steps, key=lambda step: step[0]) for entry in entries]
