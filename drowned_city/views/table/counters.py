"""A guide's counters, tallies and buttons, and what a step at the table went on to change."""

from collections.abc import Iterable
from dataclasses import dataclass

from drowned_city.table.counters.events import ROLLS, Pressed
from drowned_city.table.counters.tallies import TallyProgress, progress
from drowned_city.table.game import TableGame, limits
from drowned_city.table.live import LiveTable
from drowned_city.table.steps import Linked
from drowned_city.text import labelled, language, tr
from drowned_city.views.receipts import receipts
from drowned_city.views.table.remembered import remembered, remembered_between_draws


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


@dataclass(frozen=True)
class TallyView:
    """It is `met` only on evidence. The app adds to an `automatic` one."""

    id: str
    who: str
    name: str
    title: str
    label: str
    goal: str
    count: int
    target: int | None
    met: bool
    automatic: bool


@dataclass(frozen=True)
class ButtonView:
    id: str
    label: str
    detail: str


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


def side_by_side(counters: Iterable[CounterView]) -> list[list[CounterView]]:
    """Each with those that are beside it."""
    groups: dict[str, list[CounterView]] = {}
    for one in counters:
        groups.setdefault(one.beside or one.id, []).append(one)
    return list(groups.values())


@remembered
def tally_views(table: LiveTable) -> tuple[TallyView, ...]:
    counts = tuple(progress(table.game)) if table.campaign_game else ()
    return table.memo.get((TallyView, language()), counts, lambda: _tally_views(counts))


def _tally_views(counts: tuple[TallyProgress, ...]) -> tuple[TallyView, ...]:
    return tuple(
        TallyView(
            id=one.id,
            who=one.member.id,
            name=one.member.name,
            title=one.tally.title,
            label=one.tally.label,
            goal=one.scope.text(one.tally.goal),
            count=one.count,
            target=one.scope.number(one.tally.target) if one.tally.target else None,
            met=one.met,
            automatic=bool(one.tally.counts),
        )
        for one in counts
    )


@remembered_between_draws
def button_views(table: LiveTable, who: str | None = None) -> tuple[ButtonView, ...]:
    if (game := table.campaign_game) is None:
        return ()
    scope, buttons = game.scope(game.member(who)), game.table.buttons.items()
    return tuple(ButtonView(key, one.label, scope.text(one.detail)) for key, one in buttons if scope.holds(one.if_))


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
    said = [table.game.scope().text(button.says), ". ".join(consequences(table.game, step))]
    if name := button.roll.get(step.rolled):
        said.insert(0, tr("Roll {number}: {name}.").format(number=step.numbers.get(ROLLS), name=name))
    return " ".join(filter(None, said))
