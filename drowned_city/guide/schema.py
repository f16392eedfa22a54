"""A whole guide: the log it keeps, its characters, its chapters and its reference matter."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import Field

from drowned_city.folders import resource
from drowned_city.guide.annotations import ChapterId, Expression, Id, Lines, Text, Words, short_for
from drowned_city.guide.parts import Where
from drowned_city.guide.steps import Ask, Conditional, Model, Next, Play, Step, Use, Wording, blocks_in
from drowned_city.guide.table import Table
from drowned_city.guide.world import World
from drowned_city.text import tr

FORMAT = 1

# Questions asked before the first chapter are keyed as if in a chapter of this name.
OPENING = "campaign"
STATUS = "status"
NOTES = "notes"
HALF, LINKED = "half", "linked"
MOUNTED = ("fields", "columns", "notes", "terms", "phrases", "routines", "chapters", "rules")
ACTIVE, ABSENT, RETIRED = "active", "absent", "retired"
# The games whose common rules come with the app, each in resources/GAME/base.
Base = Literal["arkham"]


def base_folders(extends: object) -> list[Path]:
    """What a guide inherits from: what all have in common, then its game's base."""
    return [resource("common"), *(resource(base, "base") for base in get_args(Base) if base == extends)]


@lru_cache(maxsize=1024)
def id_of_name(name: str) -> str:
    """An item's id is its English name in lower case, with `_` between words."""
    return "_".join(re.findall(r"[\w?!]+", re.sub("['’]", "", name.casefold())))


def reachable(starts: Iterable[str], links: Mapping[str, Iterable[str]]) -> set[str]:
    found, ahead = set(starts), list(starts)
    while ahead:
        new = set(links.get(ahead.pop(), ())) - found
        found |= new
        ahead += new
    return found


def steps_in(block: list[Step]) -> Iterator[Step]:
    """Each, followed by those written inside it."""
    for step in block:
        yield step
        for inner in blocks_in(step):
            yield from steps_in(inner)


class Item(Model):
    """One thing a choice, checklist or pool can hold. A `secret` is shown only once the item is held.

    One that is not `offered` is left out of a question's options, but still accepted as an answer.
    """

    label: Words
    detail: Words = ""
    secret: Words = ""
    group: str = ""
    place: tuple[float, float] | None = None
    needs: dict[Id, list[Id]] = {}
    offered: Expression = ""
    unsaid: bool = False  # When the story first sets a choice to it, that goes without a receipt.
    start: dict[Id, int] = {}  # What a record's numbers start at.
    # What is added to a character's other fields when the story gives it to them.
    brings: dict[Id, Annotated[int | Id, Field(union_mode="left_to_right")]] = {}


class LogField(Conditional):
    """One field of the log. `if` keeps it out of sight until it matters, and a `formula` is computed, not written.

    A `portable` field records what happened outside the story, so its edits outlive a change of route.
    A checklist with `fields` is a list of records, and a choice among those may name one of the `characters`.
    """

    label: Words
    kind: Literal["number", "flag", "text", "choice", "checklist", "list", "pool"] = "number"
    unit: Words = ""
    detail: Words = ""
    items: dict[Id, Annotated[Item, short_for(Item, "label")]] = {}
    start: int = 0
    min: int = 0
    max: int = 9999
    goal: int | None = None
    formula: Expression = ""
    frozen: Expression = ""
    warn_if: Expression = ""
    warning: Text = ""
    at_setup: Text = ""  # A line of every setup, while it holds something.
    note: str = ""  # How a paper log words each entry of a list, among its Campaign Notes.
    tone: Literal["good", "bad", "plain"] = "plain"
    states: tuple[str, str] | None = None
    unique: bool = False
    portable: bool = False
    show: list[
        Literal["overview", "chart", "spend", "newcomer", "side_story", "deck", "table", "never", "not_on_paper"]
    ] = []
    on_edit: list[Step] = []
    fields: dict[Id, "LogField"] = {}
    characters: bool = False
    limit: Expression = ""  # What a record's number is out of.

    def recognised(self, typed: Any) -> Any:
        """A list takes the id of each item whose English name was typed. No label counts: a replay has no language."""
        if self.kind != "list" or not self.items:
            return typed
        if isinstance(typed, list):
            return list(map(self.recognised, typed))
        if isinstance(typed, dict):
            return {self.recognised(name): count for name, count in typed.items()}
        is_name = isinstance(typed, str) and typed not in self.items and id_of_name(typed) in self.items
        return id_of_name(typed) if is_name else typed


class RecordField(LogField):
    """One record's own field. It is made from the `column` that its list declares, and stands in no file."""

    derived: ClassVar[bool] = True

    records: str
    record: str
    column: str


class Note(Model):
    """An entry for the campaign notes. `{name}` makes it one character's. A paper log lists it while `offered`."""

    text: Words
    offered: Expression = ""


class Fate(Model):
    label: Words
    when: Expression = ""


class StandIn(Conditional):
    """Whom a player plays in place of each character who meets the `if`. With no `name`, it is their own new body."""

    name: Words = ""
    facts: dict[Id, int] = {}


class Characters(Model):
    """Who plays. `fates` take a character out for good, the gravest first."""

    one: Words = "character"
    many: Words = "characters"
    key: Id = "characters"
    min: int = Field(1, ge=1)
    max: int = Field(4, ge=1, le=12)
    roster: Base | None = None
    suggestions: list[Words] = []
    facts: list[Id] = []
    fields: dict[Id, LogField] = {}
    fates: dict[Id, Fate] = {}
    may_replace: Expression = "true"
    stand_ins: dict[Id, StandIn] = {}


class Gather(Conditional):
    items: list[Words]


class Half(Model):
    """One of two campaigns that can be linked. Its `name` then follows the campaign's own."""

    name: Words
    title: Words
    about: Words = ""


class Chapter(Model):
    """`standalone` holds the steps that prepare the chapter to be played alone, where it can be.

    A linked half begins it only `after` the other has finished that chapter, or told that message.
    """

    title: Words
    kind: Words = ""
    page: str = ""
    half: Id | None = None
    after: Id | None = None
    even_with_nobody: bool = False
    gather: list[Gather] = []
    steps: list[Step]
    sections: dict[Id, list[Step]] = {}
    standalone: list[Step] | None = None
    stand_ins: dict[Id, StandIn] = {}
    table: Table = Field(default_factory=Table)


class Rule(Conditional):
    """Reference text. With `chapters`, it is hidden until one of them is reached.

    A `general` rule is the base game's, and comes after the guide's own. A `keyword` is listed by its title alone.
    """

    title: Words
    text: Lines
    chapters: list[ChapterId] = []
    general: bool = False
    keyword: bool = False


class Achievement(Conditional):
    """`proof` ticks it from the log. `parts` are collected across campaigns. Others are offered `after` a chapter.

    With `chapters`, its text is a spoiler until some campaign has reached one of them.
    """

    title: Words
    text: Words
    chapters: list[ChapterId] = []
    proof: Expression = ""
    parts: dict[Id, "AchievementPart"] = {}
    after: list[ChapterId] = []
    offer_if: Expression = ""


class AchievementPart(Model):
    label: Words
    proof: Expression


class Admission(Model):
    """What it takes to enter a side story. `lead` names a character who must take part, and who pays `lead_cost`.

    `detail` says what else it needs, and the app holds the group to that as far as `requires` goes.
    """

    cost: int
    lead: str = ""
    lead_cost: int = 0
    detail: Words = ""
    requires: Expression = ""


class ListedSideStory(Admission):
    """One that has no package, so the group types its results."""

    title: Words


class Mounting(Admission):
    """Makes a guide a side story. Its ids start with `prefix`, and the fields that it `swaps` are given back."""

    prefix: Annotated[str, Field(pattern=r"^[a-z][a-z0-9]{2,19}$")]
    swaps: list[Id] = []


class Hosting(Conditional):
    """What a campaign adds to every side story: at its start and end, and to each setup, game and form after one.

    Side stories are offered while its `if` holds. Those that it `suggests` come first.
    """

    suggests: Expression = ""
    before: list[Step] = []
    setup: list[Step] = []
    play: list[Step] = []
    form: list[Step] = []
    after: list[Step] = []

    def steps(self) -> list[Step]:
        return [*self.before, *self.setup, *self.play, *self.form, *self.after]


class Forecast(Model):
    """A goal whose reach a group may ask about. It is missed once any need is neither `met` nor still `possible`."""

    title: Words
    until: Expression
    needs: list["Need"]


class Need(Model):
    met: Expression
    possible: Expression
    missing: Text


class Manifest(Model):
    """All that a list of guides shows. `scene` names a drawing, and a lower `order` comes first."""

    id: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,59}$")]
    title: Words
    game: Words = ""
    about: Words = ""
    length: Words = ""
    scene: Annotated[str, Field(pattern=r"^[a-z0-9_]{0,60}$")] = ""
    order: int = 1000
    language: Annotated[str, Field(pattern=r"^[a-z]{2,3}$")] = "en"
    extends: Base | None = None
    side_story: Mounting | None = None


class Guide(Manifest):
    format: int = FORMAT
    includes: Id | None = None  # A folder of files that several packages have as their own.
    retelling: bool = False
    gather_label: Words = "Gather"
    characters: Characters = Field(default_factory=Characters)
    fields: dict[Id, LogField] = {}
    notes: dict[Id, Annotated[Note, short_for(Note, "text")]] = {}
    terms: dict[Id, Expression] = {}
    phrases: dict[Id, Annotated[list[Wording], Field(max_length=20)]] = {}
    routines: dict[Id, list[Step]] = {}
    opening: list[Step] = []
    catch_up: list[Step] = []
    first: ChapterId
    late_starts: list[ChapterId] = []
    chapters: dict[Id, Chapter]
    table: Table = Field(default_factory=Table)
    rules: dict[Id, Rule] = {}
    achievements: dict[Id, Achievement] = {}
    side_stories: dict[Id, ListedSideStory] = {}
    side_story_currency: Id | None = None
    hosting: Hosting = Field(default_factory=Hosting)
    forecasts: dict[Id, Forecast] = {}
    world: World | None = None
    halves: dict[Id, Half] = {}
    fingerprint: str = ""
    columns: dict[str, str] = {}  # For each field that records have, the list that declares it.

    def column(self, name: str) -> LogField | None:
        return self.fields[self.columns[name]].fields[name] if name in self.columns else None

    def field(self, field_id: str) -> LogField | None:
        return self.fields.get(field_id) or self.characters.fields.get(field_id)

    def chapter_title(self, chapter_id: str) -> str:
        """One that is not here, such as that of a withdrawn side story, goes by its id."""
        if chapter := self.chapters.get(chapter_id):
            return chapter.title
        return tr("Campaign setup") if chapter_id == OPENING else chapter_id.replace("_", " ").capitalize()

    def half_names(self, own: str) -> list[str]:
        """That half's name, and then the other's."""
        return [self.halves[half].name for half in sorted(self.halves, key=lambda half: half != own)]

    def ids(self) -> dict[tuple[str, ...], list[str]]:
        """By their place in the files, those that a side story brings into its host."""
        own = {(key,): list(getattr(self, key)) for key in MOUNTED}
        return own | {("characters", key): list(getattr(self.characters, key)) for key in ("fields", "fates")}

    def status_label(self, status: str) -> str:
        if status in self.characters.fates:
            return self.characters.fates[status].label
        return {ACTIVE: tr("Playing"), ABSENT: tr("Sitting out"), RETIRED: tr("Retired")}.get(status, status)

    def walk(self, steps: list[Step], seen: set[str] | None = None) -> Iterator[Step]:
        """Every step that these could lead to without a jump. Each routine is visited once."""
        seen = set() if seen is None else seen
        for step in steps_in(steps):
            yield step
            if isinstance(step, Use) and step.use not in seen:
                seen.add(step.use)
                yield from self.walk(self.routines.get(step.use, []), seen)

    def steps_of(self, chapter_id: str) -> Iterator[Step]:
        if chapter_id == OPENING:
            alone = [step for chapter in self.chapters.values() for step in chapter.standalone or []]
            return self.walk([*self.opening, *self.catch_up, *alone])
        chapter = self.chapters[chapter_id]
        blocks = (chapter.steps, *chapter.sections.values(), self.calendar_steps())
        return self.walk([step for block in blocks for step in block])

    def blocks(self) -> Iterator[tuple[Where, list[Step]]]:
        """Each list of steps that stands in no other step, with its place."""
        yield from ((("routines", name), block) for name, block in self.routines.items())
        yield from ((("opening",), self.opening), (("catch_up",), self.catch_up))
        yield ("hosting",), self.hosting.steps()
        yield ("world", "calendar"), self.calendar_steps()
        for name, chapter in self.chapters.items():
            yield ("chapters", name, "steps"), chapter.steps
            yield ("chapters", name, "standalone"), chapter.standalone or []
            yield from ((("chapters", name, "sections", key), block) for key, block in chapter.sections.items())
        for section, fields in ((("fields",), self.fields), (("characters", "fields"), self.characters.fields)):
            yield from (((*section, name, "on_edit"), field.on_edit) for name, field in fields.items())

    def calendar_steps(self) -> list[Step]:
        """They may interrupt any chapter."""
        return [step for date in self.world.calendar.values() for step in date.then] if self.world else []

    def chapters_after(self) -> dict[str, set[str]]:
        """For each chapter, all that some route comes to later. Games that lead to each other are not replayed."""
        links = {name: {one.next for one in self.steps_of(name) if isinstance(one, Next)} for name in self.chapters}
        games = {name for name in links if any(isinstance(one, Play) for one in self.steps_of(name))}
        paired = {one for one in games if one not in links[one] and any(one in links[to] for to in links[one] & games)}
        return {name: reachable(links[name], links) - ({name} & paired) for name in links}

    def questions_of(self, chapter_id: str) -> dict[str, Ask]:
        return {step.ask: step for step in self.steps_of(chapter_id) if isinstance(step, Ask)}
