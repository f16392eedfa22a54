"""The steps that chapters are made of. Each is known by its leading key, and any of them may carry an `if`."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Union, get_args

from pydantic import BaseModel, ConfigDict, Discriminator, Field, StringConstraints, Tag

from drowned_city.guide.annotations import ChapterId, Expression, Id, Lines, NoteId, RoutineId, Text, Words

Amount = str | list[str] | dict[str, str]
Operation = Literal["add", "remove", "set", "cross_out"]
_OPERATIONS = get_args(Operation)
Verdict = Literal["win", "lose", "survived"]
Kind = Literal["choice", "choices", "character", "characters", "number", "flag", "text", "draw"]
LookUp = Literal["typed", "listed"]

# `go: resolution` leads to the section named after the resolution that the table reached.
RESOLUTION = "resolution"
MAX_STEPS = 10_000
MAX_WORDING = 300


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    derived: ClassVar[bool] = False  # It is made from other parts, so it is neither checked nor translated itself.


class Conditional(Model):
    if_: Expression = Field("", alias="if")


class Wording(Conditional):
    """One way to put a phrase. The first whose `if` holds is the one shown."""

    text: Annotated[Text, StringConstraints(max_length=MAX_WORDING)]


class Story(Conditional):
    """A passage to read aloud."""

    story: Text
    title: Text = ""
    page: str = ""


class Remark(Conditional):
    """`say` explains, `found` reports what a check of the log found, `recap` adds to the story so far, and
    `later` is an effect that waits for the next setup. A `personal` one lapses if its character is not there.
    `retitle` gives this visit to the chapter a title of its own."""

    say: Text = ""
    found: Text = ""
    heading: Text = ""
    recap: Text = ""
    later: Text = ""
    personal: bool = False
    retitle: Text = ""


class Do(Conditional):
    """Lines of a checklist. With `roll`, the app can pick `pick` of those choices at random."""

    do: Lines
    roll: list[Words] = []
    pick: Expression = "1"


class Diagram(Conditional):
    diagram: Id


class Call(Conditional):
    """Asks for a roll. Until the next answer, the table opens on these dice, for those who meet `who`."""

    dice: Id
    who: Expression = ""


class Change(Conditional):
    """Writes in the log. A character's field is changed for the current character, or else for the whole party.

    A record's field is changed for each record that `of` gives.
    """

    add: dict[Id, Amount] = {}
    remove: dict[Id, Amount] = {}
    set: dict[Id, Amount] = {}
    cross_out: dict[Id, Amount] = {}
    record: NoteId | None = None
    who: Expression = ""
    of: Expression = ""
    why: Text = ""
    already: bool = False  # The real cards or tokens have moved, so there is no chore.
    unsaid: bool = False  # It is the guide's own bookkeeping, so there is no receipt.

    def operations(self) -> Iterator[tuple[Operation, str, Amount]]:
        """In the order they are carried out."""
        for op in _OPERATIONS:
            for field, amount in getattr(self, op).items():
                yield op, field, amount


class Branch(Conditional):
    then: list["Step"]
    else_: list["Step"] = Field([], alias="else")


class Each(Conditional):
    """Runs once for every living, present character who meets the condition; or for every `item` that a list holds."""

    each: Expression
    of: Id | None = None
    even_fallen: bool = False
    then: list["Step"]


class Setup(Conditional):
    """A scenario's setup. It opens with the chapter's `gather` list and closes with the effects that waited."""

    setup: list["Step"]
    page: Text = ""


class Option(Conditional):
    label: Text = ""
    detail: Text = ""
    requires: Expression = ""
    locked: Text = ""
    offered: Expression = ""  # Where this fails it is left out of sight, but still accepted as an answer.
    suits: Expression = ""
    in_deck: list[str] = []  # It suits only those whose attached deck holds a card with one of these codes.
    ticked: bool = False  # A form starts with it ticked for those whom it suits.
    tucked: bool = False  # It is offered only once the group asks for more.
    repeats: Expression = "false"  # An entry that has been looked up may be again, while this holds.
    cost: int = Field(1, ge=0)  # What each copy takes of its question's budget.
    most: Expression = ""  # How many copies can be taken, where that is not one.
    then: list["Step"] = []


class Ask(Conditional):
    """A question. Its id and its options' ids are stored in journals, so they must never change."""

    ask: Id
    kind: Kind = "choice"
    name: Words = ""
    prompt: Text
    detail: Text = ""
    intro: Story | None = None
    look_up: LookUp | None = None  # Its options are entries, to be read in any order while the game is on.
    journey: bool = False  # Its answer is a place in the guide’s world, and the group travels there.
    heard: bool = False  # The other half's message of the same id answers it.
    options: dict[Id, Option] = {}
    from_: Id | None = Field(None, alias="from")
    where: Expression = ""
    group: Expression = ""
    reveal: bool = False
    who: Expression = ""
    per_character: bool = False
    unique: bool = False
    alike: dict[Id, Id] = {}  # For `unique`, an option that counts as another, such as the other side of its card.
    blank: Words = ""
    all_blank: Words = ""  # How the answer reads when everyone is left out.
    min: Expression = "0"
    max: Expression = "999"
    budget: Expression = ""
    on_credit: bool = False  # No screen lets an answer break `budget` or `unique`, yet one that does is accepted.
    count: Expression = "1"
    repeats: bool = False  # What is drawn goes back, as the face of a die does.
    traits: list[str] = []
    random: bool = True
    default: Amount | None = None
    suggested: Id | None = None  # The option that a new campaign shows picked. A script must still name it.
    optional: bool = False  # It never holds up a form: with no answer, it takes its default.
    tucked: bool = False  # Optional, and shown only once the group asks for more.
    expects: Expression = "0"  # How many characters a form wants an answer for. A stored answer is never held to it.
    unless: Id | None = None  # The flag, in the same form, that excuses the group from that.
    then: list["Step"] = []
    else_: list["Step"] = Field([], alias="else")

    @property
    def counts_copies(self) -> bool:
        return bool(self.budget) or any(one.most for one in self.options.values())

    @property
    def computes_default(self) -> bool:
        return self.kind in ("number", "flag") or str(self.default).startswith("=")


class Form(Conditional):
    """Questions that are answered together."""

    form: list["Step"]


class Play(Conditional):
    """The game is played. Its questions may be answered at any time until the group names its resolution."""

    play: list["Step"]
    name: Words = RESOLUTION
    prompt: Text = "When the game is over, which resolution did you reach?"
    resolutions: dict[Id, Option]


class Use(Conditional):
    use: RoutineId
    with_: dict[Id, str] = Field({}, alias="with")


class Go(Conditional):
    go: Id


class Next(Conditional):
    """The side stories in `by_way_of` are played first, with no fee."""

    next: ChapterId
    by_way_of: list[Id] = []


class Rewind(Conditional):
    """The log goes back to how it stood when that chapter last began."""

    rewind: ChapterId
    why: Text = ""


class Tell(Conditional):
    """Messages for the other half, each with its value."""

    tell: dict[Id, Expression]


class Result(Conditional):
    result: Verdict | None = None
    epilogue: int | None = None


class End(Conditional):
    end: Text


LEADING_KEYS: dict[str, type[Conditional]] = {
    "ask": Ask,
    "each": Each,
    "story": Story,
    **dict.fromkeys(("say", "found", "heading", "recap", "later", "retitle"), Remark),
    "do": Do,
    "diagram": Diagram,
    "dice": Call,
    **dict.fromkeys(("add", "remove", "set", "cross_out", "record"), Change),
    "setup": Setup,
    "form": Form,
    "play": Play,
    "use": Use,
    "go": Go,
    "next": Next,
    "rewind": Rewind,
    "tell": Tell,
    **dict.fromkeys(("result", "epilogue"), Result),
    "end": End,
    "then": Branch,
}


def _step_class(step: Any) -> str | None:
    if isinstance(step, dict):
        return next((model.__name__ for key, model in LEADING_KEYS.items() if key in step), None)
    return type(step).__name__


Step = Annotated[
    Union[  # noqa: UP007 - one member a line reads better
        Annotated[Ask, Tag("Ask")],
        Annotated[Each, Tag("Each")],
        Annotated[Story, Tag("Story")],
        Annotated[Remark, Tag("Remark")],
        Annotated[Do, Tag("Do")],
        Annotated[Diagram, Tag("Diagram")],
        Annotated[Call, Tag("Call")],
        Annotated[Change, Tag("Change")],
        Annotated[Setup, Tag("Setup")],
        Annotated[Form, Tag("Form")],
        Annotated[Play, Tag("Play")],
        Annotated[Use, Tag("Use")],
        Annotated[Go, Tag("Go")],
        Annotated[Next, Tag("Next")],
        Annotated[Rewind, Tag("Rewind")],
        Annotated[Tell, Tag("Tell")],
        Annotated[Result, Tag("Result")],
        Annotated[End, Tag("End")],
        Annotated[Branch, Tag("Branch")],
    ],
    Discriminator(
        _step_class,
        custom_error_type="unknown_step",
        custom_error_message=f"a step needs one of these keys: {', '.join(LEADING_KEYS)}",
    ),
]


def blocks_in(step: Step) -> Iterator[list[Step]]:
    """The lists of steps written inside this one."""
    match step:
        case Branch():
            yield from (step.then, step.else_)
        case Ask():
            yield from (step.then, step.else_, *(option.then for option in step.options.values()))
        case Each():
            yield step.then
        case Setup():
            yield step.setup
        case Form():
            yield step.form
        case Play():
            yield from (step.play, *(option.then for option in step.resolutions.values()))
