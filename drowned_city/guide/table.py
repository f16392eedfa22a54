"""What a guide says about the table during a game: counters, token values, dice, layouts and tallies."""

from typing import Annotated, Literal

from drowned_city.guide.annotations import CounterId, Expression, Id, QuestionId, Text, Words, short_for
from drowned_city.guide.dice import Dice, Preset
from drowned_city.guide.effects import Effects, TableButton
from drowned_city.guide.maps import Layout, Location
from drowned_city.guide.steps import Conditional, Model
from drowned_city.guide.trackers import Agenda, Exit, Mark, Marks, Reminders, Stage, VictoryCard

# What the table's expressions can read of the game's course, unless the guide has a name of its own for it.
COURSE = ("round", "agenda", "act", "doom")
Skill = Literal["willpower", "intellect", "combat", "agility"]


class Counter(Conditional):
    """A number kept during a game. With `steps`, its values from 0 up have names. From 0 to 1, it is a switch.

    A `track` belongs to the game; a `situation` describes the test or roll at hand; `character` is one each; `victory`
    is kept with the victory display.
    """

    label: Words
    of: Literal["track", "situation", "character", "victory"] = "situation"
    start: Expression = "0"
    plus: Expression = ""  # What the story adds to it as the game goes on, on top of whatever the group sets.
    restart_on: Expression = ""  # It goes back to its start whenever this number takes a new value.
    min: int = 0
    max: Expression = "99"
    steps: list[Words] = []
    detail: Text = ""
    beside: CounterId | None = None  # The counter that it belongs with, as damage does with a card.
    on_edit: Effects = []


class SymbolRule(Conditional):
    """What a token drawn from a bag does: its modifier, whether another is drawn, and whether it decides the test."""

    token: Id | None = None  # Where it is not the key, so that one token can have several rules.
    value: Expression = "0"
    again: Expression = "false"
    fails: Expression = "false"
    succeeds: Expression = "false"
    no_bonuses: Expression = "false"  # It also takes away all that raises the skill above its printed value.
    no_icons: Expression = "false"  # It also takes away what was committed.
    frosty: Expression = "false"  # It fails the test together with a Frost token.
    fails_with: Id | None = None  # It fails the test together with that token.
    rule: Text = ""
    on_fail: Text = ""
    on_pass: Text = ""
    always: Text = ""


Symbols = dict[Id, Annotated[SymbolRule, short_for(SymbolRule, "value")]]


class SkillChange(Conditional):
    """What the log does to a character's printed skills."""

    label: Words
    set: dict[Skill, Expression] = {}
    add: dict[Skill, Expression] = {}


class Tally(Conditional):
    """A count that a character keeps towards a goal. `fills` names the question that lists those who `met` it.

    `counts` is what each skill test adds to it.
    """

    title: Words
    label: Words
    goal: Text
    met: Expression
    target: Expression = ""
    counts: Expression = ""
    fills: Id | None = None


class Table(Model):
    """A chapter's table adds to the guide's. `side` picks which set of `symbols` counts; `overrides` beat both."""

    bag: Id | None = None
    tokens: dict[Id, Expression] = {}  # How many of each the setup adds to the bag, for this game only.
    side: Expression = ""
    counters: dict[Id, Annotated[Counter, short_for(Counter, "label")]] = {}
    marks: dict[Id, Marks] = {}
    records: dict[Id, Expression] = {}  # By list: which of its records are in this game.
    symbols: dict[Id, Symbols] = {}
    overrides: Symbols = {}
    skills: dict[Id, SkillChange] = {}
    dice: dict[Id, Dice] = {}
    presets: dict[Id, Preset] = {}
    buttons: dict[Id, TableButton] = {}
    fills: dict[QuestionId, Expression] = {}  # By question: the answer to offer.
    layouts: dict[Id, Layout] = {}
    locations: dict[Id, Location] = {}
    dealt: dict[Id, int] = {}  # By group of locations: how many of them are in play.
    agendas: dict[Id, Agenda] = {}
    acts: dict[Id, Annotated[Stage, short_for(Stage, "title")]] = {}
    reminders: Reminders = []
    spare_doom: CounterId | None = None  # The counter that holds the doom on cards other than the agenda.
    victory: dict[Id, Annotated[VictoryCard, short_for(VictoryCard, "name")]] = {}
    victory_fills: QuestionId | None = None
    exits: dict[Id, Exit] = {}
    tallies: dict[Id, Tally] = {}
    tallies_title: Words = ""

    @property
    def names(self) -> set[str]:
        """Those that only its expressions have."""
        return {*self.counters, *self.marks, *COURSE}

    @property
    def ticks(self) -> dict[str, Mark]:
        """Its victory cards, and the items of all its marks."""
        return {**self.victory, **{key: one for marks in self.marks.values() for key, one in marks.items.items()}}

    def with_chapter(self, own: "Table") -> "Table":
        parts = {
            name: mine | theirs
            if isinstance(mine, dict)
            else mine + theirs
            if isinstance(mine, list)
            else theirs or mine
            for (name, mine), (_, theirs) in zip(self, own, strict=True)
        }
        parts["symbols"] = {side: self.symbols.get(side, {}) | own.symbols.get(side, {}) for side in parts["symbols"]}
        # What is most particular comes first.
        dice = own.dice | {name: one for name, one in self.dice.items() if name not in own.dice}
        presets = {name: one.over(dice[one.like]) for name, one in parts["presets"].items() if one.like in dice}
        return self.model_copy(update=parts | {"dice": presets | dice})
