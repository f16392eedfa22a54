"""A guide's counters, tallies and buttons, and what a step at the table went on to change."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from drowned_city.table.counters.events import ROLLS, Pressed
from drowned_city.table.counters.tallies import TallyProgress, progress
from drowned_city.table.game import TableGame, limits
from drowned_city.table.live import LiveTable
from drowned_city.table.steps import Linked
from drowned_city.text import labelled, spaced, tr
from drowned_city.views.receipts import receipts
from drowned_city.views.table.offers import TableOffer
from drowned_city.views.table.remembered import remembered, remembered_between_draws

Part = Literal["test", "game", "victory"]
_PARTS = {"situation": "test", "character": "test", "track": "game", "victory": "victory"}


@dataclass(frozen=True)
class CounterView:
    """`of` is track, situation, character or victory. With `steps`, its values from 0 up have names.

    `name` is its label with that of the counter which it is `beside`, if any. A `switch` is off or on.
    """

    id: str
    label: str
    name: str
    of: str
    personal: bool
    beside: str
    value: int
    least: int
    most: int
    steps: tuple[str, ...]
    switch: bool
    detail: str

    @property
    def words(self) -> str:
        if self.switch:
            return tr("Yes") if self.value else tr("No")
        return self.steps[self.value] if self.steps else str(self.value)


@remembered_between_draws
def counter_views(table: LiveTable, who: str | None = None) -> tuple[CounterView, ...]:
    """Those in use, as that character sees them. One that holds doom just now is left to the round's view."""
    if (game := table.campaign_game) is None:
        return ()
    scope, counters, agenda = game.scope(game.member(who)), game.table.counters, game.stages().agendas.current
    doom = agenda and (agenda.counter or game.table.spare_doom)

    return tuple(
        CounterView(
            key,
            one.label,
            labelled(counters[one.beside].label, one.label) if one.beside else one.label,
            one.of,
            key in game.personal,
            one.beside or "",
            scope.local[key],
            *limits(scope, one),
            tuple(one.steps),
            (one.min, one.max, one.steps) == (0, "1", []),
            scope.text(one.detail),
        )
        for key, one in counters.items()
        if key != doom and scope.holds(one.if_)
    )


def counters_with(table: LiveTable, part: Part, who: str | None = None) -> tuple[CounterView, ...]:
    """Those that a screen shows with the coming test, with the game's own numbers, or with the victory display.

    With no bag, all but the settings of a roll are the game's.
    """

    def part_of(one: CounterView) -> str:
        if table.has_bag:
            return _PARTS[one.of]
        return "test" if one.personal and one.of != "character" else "game"

    return tuple(one for one in counter_views(table, who) if part_of(one) == part)


def side_by_side(counters: Iterable[CounterView]) -> list[list[CounterView]]:
    """Each with those that are beside it."""
    groups: dict[str, list[CounterView]] = {}
    for one in counters:
        groups.setdefault(one.beside or one.id, []).append(one)
    return list(groups.values())


@remembered
def tally_views(table: LiveTable) -> tuple[TallyProgress, ...]:
    return tuple(progress(table.game)) if table.campaign_game else ()


@remembered_between_draws
def guide_buttons(table: LiveTable, who: str | None = None) -> tuple[TableOffer, ...]:
    if (game := table.campaign_game) is None:
        return ()
    scope = game.scope(game.member(who))
    return tuple(
        TableOffer(one.label, {"kind": "press_button", "button": key}, detail=scope.text(one.detail))
        for key, one in scope.applying(game.table.buttons).items()
    )


def consequences(game: TableGame, step: Linked) -> tuple[str, ...]:
    """Only what still stands: the group may have changed an answer or withdrawn an edit since."""
    state, counters = game.state, game.table.counters
    words = [labelled(counters[name].label, to) for name, to in step.counters.items() if name in counters]
    lines = [line for line in state.ledger if line.source.key == step.edit] if step.edit else []
    shown = [line for line in lines if (field := state.guide.field(line.field)) and "never" not in field.show]
    words += [receipt.text for receipt in receipts(state, shown)]
    if any(key in state.answered for key in step.answered):
        words.append(tr("Answered in the guide"))
    return tuple(words)


def latest_press(table: LiveTable) -> str:
    """What the last step says and changed, if it was a button."""
    step = table.history.next_undo
    if not (isinstance(step, Pressed) and (button := table.game.table.buttons.get(step.button))):
        return ""
    name = button.roll.get(step.rolled)
    rolled = name and tr("Roll {number}: {name}.").format(number=step.numbers.get(ROLLS), name=name)
    return spaced(rolled, table.game.scope().text(button.says), ". ".join(consequences(table.game, step)))
