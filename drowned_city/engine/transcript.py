"""What a replay gives: the pages read so far, the log, the open question and anything amiss."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from drowned_city.engine.journal import Anchored, Answer, Entry, SideStory
from drowned_city.engine.log import LedgerLine, Log
from drowned_city.engine.questions import BEGIN, Passage, Question
from drowned_city.engine.scope import Moment, Scope
from drowned_city.guide.schema import OPENING, Guide, LogField
from drowned_city.guide.steps import RESOLUTION

# What to do at a question with no answer. `skim` turns pages and takes defaults, as a script does;
# `skip` passes over the question altogether.
Manner = Literal["ask", "skim", "skip"]


class Line(NamedTuple):
    """`say` explains, `found` reports a check of the log, and `end` closes the campaign.

    The heading of a setup has a `setup_page`, which is empty where the printed page is not known.
    """

    kind: Literal["heading", "say", "found", "end"]
    text: str
    setup_page: str | None = None


class Instruction(NamedTuple):
    """A line of a checklist. The app can pick `pick` of `roll` at random. The first of a setup `gathers`."""

    text: str
    roll: tuple[str, ...] = ()
    pick: int = 1
    gathers: tuple[str, ...] = ()


class Place(NamedTuple):
    """A cell of a board. `kind` is place, start, empty or hidden. `marks` are the names of those on it."""

    name: str
    id: str | None
    kind: str
    level: int
    marks: tuple[str, ...]


class Board(NamedTuple):
    """A layout as this group sets it up. None is a gap."""

    id: str
    title: str
    rows: tuple[tuple[Place | None, ...], ...]
    row_labels: tuple[str, ...]
    centred: bool
    levels: tuple[str, ...]
    water: bool
    caption: str


class Answered(NamedTuple):
    """`answer` is None for something that could have happened during play and did not."""

    question: Question
    answer: Any


# An edit, join or side story appears as itself, followed by its ledger lines.
Block = Passage | Line | Instruction | Board | Answered | LedgerLine | Anchored


@dataclass
class Visit:
    """One chapter, as this group went through it. `key` is the chapter's id, with `#2` on a second visit."""

    key: str
    chapter: str
    title: str
    blocks: list[Block] = field(default_factory=list)
    recaps: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)


class Problem(NamedTuple):
    message: str
    key: str = ""


class Request(NamedTuple):
    """What a replay was asked for, and the language of its words."""

    entries: tuple[Entry, ...]
    manner: Manner
    until: str | None
    language: str


class Checkpoint(NamedTuple):
    """A replay as it stood before its latest chapter, so that an answer there need not replay the chapters before."""

    next_chapter: str
    so_far: "Playthrough"
    made_from: tuple[Entry, ...]
    unapplied: frozenset[str]
    askings: Mapping[str, int]


@dataclass
class Playthrough:
    """`open` are the questions to answer now, together. `during_play` may be answered until the game's form is in.

    `anchor` is where an edit made now belongs. `stranded` says that the campaign is lost only for want of anyone
    left to play, so a newcomer would carry it on. `misfits` are stored answers that no longer fit their question.
    `awaited` says that the open question is one that a linked campaign has yet to clear.
    `in_play_for` has, by the id of an edit, join or side story, the characters who were in play when it came.
    """

    moment: Moment
    visits: list[Visit] = field(default_factory=list)
    ledger: list[LedgerLine] = field(default_factory=list)
    answered: dict[str, Answered] = field(default_factory=dict)
    open: tuple[Question, ...] = ()
    during_play: tuple[Question, ...] = ()
    anchor: str = ""
    stranded: bool = False
    awaited: bool = False
    misfits: dict[str, Any] = field(default_factory=dict)
    dormant: list[Answer | Anchored] = field(default_factory=list)
    in_play_for: dict[str, list[str]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    checkpoint: Checkpoint | None = field(default=None, repr=False, compare=False)
    request: Request | None = field(default=None, repr=False, compare=False)

    @classmethod
    def unbegun(cls, guide: Guide) -> "Playthrough":
        return cls(Moment(guide, Log.empty(guide)), [Visit(OPENING, OPENING, guide.chapter_title(OPENING))])

    def copy(self) -> "Playthrough":
        """For carrying on from the end of a chapter. Only the last visit can still be written in."""
        *closed, last = self.visits
        return Playthrough(
            self.moment.copy(),
            [*closed, replace(last, blocks=list(last.blocks))],
            list(self.ledger),
            dict(self.answered),
            misfits=dict(self.misfits),
            dormant=list(self.dormant),
            in_play_for=dict(self.in_play_for),
            problems=list(self.problems),
        )

    @property
    def guide(self) -> Guide:
        return self.moment.guide

    @property
    def log(self) -> Log:
        return self.moment.log

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Those that it was replayed from."""
        return self.request.entries if self.request else ()

    @property
    def finished(self) -> bool:
        return not self.open

    @property
    def upcoming(self) -> str | None:
        """The next chapter's id, while the group is between two."""
        return self.open[0].chapter if self.open and self.open[0].kind == BEGIN else None

    @property
    def typed_stories(self) -> list[SideStory]:
        """The side stories with no guide that were entered since the last chapter began."""
        return [one for one in self.visits[-1].blocks if isinstance(one, SideStory) and not one.story]

    @property
    def typed_game(self) -> str:
        """The title of the one that is on: until it has its results, or the group goes on without them."""
        stories = self.typed_stories if self.upcoming and not self.moment.side_story else []
        return stories[-1].title if stories and stories[-1].results is None else ""

    @property
    def waiting(self) -> bool:
        """It is the other half's turn, and nothing can be answered here."""
        return self.awaited and not (self.moment.link and self.moment.link.silent)

    @property
    def half_name(self) -> str:
        """Empty unless it is linked; and likewise `other_half_name`."""
        return self.guide.half_names(self.moment.link.half)[0] if self.moment.link else ""

    @property
    def other_half_name(self) -> str:
        return self.guide.half_names(self.moment.link.half)[1] if self.moment.link else ""

    @property
    def in_game(self) -> bool:
        """From the end of a game's setup until its resolution is named."""
        return any(one.id == RESOLUTION or one.within for one in self.open)

    @property
    def route(self) -> list[str]:
        """The chapters entered so far."""
        return [visit.chapter for visit in self.visits[1:]]

    @property
    def games(self) -> list[tuple[Visit, str]]:
        """Each that has been finished, with its resolution."""
        answers = ((visit, one) for visit in self.visits for one in visit.blocks if type(one) is Answered)
        return [(visit, one.answer) for visit, one in answers if one.question.id == RESOLUTION]

    def blocks(self) -> Iterator[Block]:
        """Those of every visit, in order."""
        return (block for visit in self.visits for block in visit.blocks)

    def is_in(self, language: str) -> bool:
        return self.request is not None and self.request.language == language

    def scope(self, who: str | None = None) -> Scope:
        """For reading the guide's expressions, texts and formula fields against the log as it stands."""
        return Scope(self.moment, self.log.members[who] if who else None)

    def worded_field(self, name: str) -> LogField | None:
        """For putting its values in words: one that may name a character knows the party."""
        return self.log.with_party(found) if (found := self.guide.field(name)) else None

    def question(self, key: str) -> Question | None:
        """A question that is open, or was asked on this route."""
        if key in self.answered:
            return self.answered[key].question
        return next((question for question in self.open if question.key == key), None)
