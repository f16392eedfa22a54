"""A guide's counters and buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.counters import SetCounter
from drowned_city.table.live import LiveTable
from drowned_city.text import labelled
from drowned_city.ui.kit.buttons import Chip, Segmented, button
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, Grow, column, holder, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import px
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.panel import Follower, Panel
from drowned_city.ui.pages.table.parts import announce
from drowned_city.views.table.counters import (
    CounterView,
    Part,
    counter_views,
    counters_with,
    guide_buttons,
    latest_press,
    side_by_side,
)
from drowned_city.views.table.heading import seat_views
from drowned_city.views.table.offers import TableOffer

_WIDEST_STEPS = 225  # steps that would take more room side by side go in a list
CounterIds = tuple[str, ...]


class StepList(DropDown):
    changed = Signal(int)

    def __init__(self, steps: tuple[str, ...], name: str) -> None:
        super().__init__(name, enumerate(steps))
        self.narrow_to(min(max(map(len, steps)) - 2, 24))
        self.activated.connect(self.changed)

    def set_value(self, value: int) -> None:
        self.setCurrentIndex(value)


class Dial(QWidget):
    """A number, under its caption if it has one."""

    def __init__(
        self, caption: str, changed: Callable[[int], object], name: str = "", least: int = 0, most: int = 99
    ) -> None:
        super().__init__()
        self.stepper = Stepper(least, least, most, name or caption, quiet=True)
        self.stepper.changed.connect(changed)
        self.setLayout(column(label(caption, "small") if caption else None, self.stepper, spacing=0))

    def show_value(self, value: int, suffix: str = "") -> None:
        if self.stepper.field.suffix() != suffix:
            self.stepper.field.setSuffix(suffix)
        self.stepper.set_value(value)


def switch(text: str, changed: Callable[[bool], object], tip: str = "") -> Chip:
    chip = Chip(text)
    chip.on_click(lambda: changed(chip.isChecked()))
    set_tooltip(chip, tip)
    return chip


def in_line(control: QWidget) -> QWidget:
    """Lines a control that has no caption up with those that have."""
    return holder(column(control, margins=(0, 16, 0, 0)))


def _number_control(counter: CounterView, name: str) -> Stepper | Segmented | StepList:
    if not counter.steps:
        return Stepper(name=name, quiet=True)
    steps = Segmented(list(enumerate(counter.steps)), name=name)
    return steps if steps.sizeHint().width() <= px(_WIDEST_STEPS) else StepList(counter.steps, name)


class _CounterControl(Follower[CounterView]):
    """With no `who`, a counter that each character has is that of whoever's turn it is."""

    def __init__(self, link: TableLink, counter: CounterView, who: str | None, *, roomy: bool) -> None:
        super().__init__(link, spacing=2 if roomy else 0)
        self.view, self._who, self._detail = counter, who, label("", "small") if roomy else None
        self._control: Chip | Stepper | Segmented | StepList
        if counter.switch:
            self._control = switch(counter.label, self._edited)
            self.body.add(in_line(self._control), self._detail, STRETCH)
        else:
            name = labelled(link.table.game.name_of(who), counter.name) if who else counter.name
            self._control = _number_control(counter, name)
            self._control.changed.connect(self._edited)
            self.body.add(label(counter.label, "strong" if roomy else "small"), self._control, self._detail, STRETCH)

    def _edited(self, value: int) -> None:
        self.link.send(SetCounter(who=self._who, counter=self.view.id, value=int(value)))

    def read(self) -> CounterView:
        """One that has gone out of use, or whose character has, stays as it was until its panel drops it."""
        table = self.link.table
        playing = self._who is None or any(seat.who == self._who for seat in seat_views(table))
        counters = counter_views(table, self._who) if playing else ()
        return next((one for one in counters if one.id == self.view.id), self.view)

    def show_view(self, view: CounterView) -> None:
        if isinstance(self._control, Stepper):
            with QSignalBlocker(self._control.field):
                self._control.field.setRange(view.least, view.most)
        if isinstance(self._control, Chip):
            self._control.setChecked(bool(view.value))
        else:
            self._control.set_value(view.value)
        set_tooltip(self._control, view.detail)
        if self._detail:
            self._detail.say(view.detail)


def counter_ids(table: LiveTable, part: Part, who: str | None = None, *, personal: bool | None = None) -> CounterIds:
    return tuple(one.id for one in counters_with(table, part, who) if personal in (None, one.personal))


def counter_controls(link: TableLink, ids: CounterIds, who: str | None = None, *, roomy: bool = False) -> list[QWidget]:
    """Each follows the table by itself, and is kept together with those that are beside it."""
    counters = side_by_side(one for one in counter_views(link.table, who) if one.id in ids)
    groups = ([_CounterControl(link, one, who, roomy=roomy) for one in group] for group in counters)
    return [holder(row(*group, spacing=4)) if group[1:] else group[0] for group in groups]


def guide_button(link: TableLink, one: TableOffer) -> QWidget:
    def press() -> None:
        link.act(one.command)
        announce(result, link.refusal or latest_press(link.table))

    result = button(one.words, on_click=press)
    set_tooltip(result, one.detail)
    return result


def ability_button(link: TableLink, one: TableOffer) -> QWidget:
    use = button(one.words, "link", link.acting(one.command))
    use.setEnabled(one.possible)
    return use


KeptCounters = tuple[dict[str | None, CounterIds], tuple[TableOffer, ...]]


def kept_counters(table: LiveTable) -> KeptCounters:
    """For a game with no bag: the counters that are no roll's setting, the game's and each character's; and buttons."""
    everyone = (None, *(seat.who for seat in seat_views(table)))
    owners = {who: counter_ids(table, "game", who, personal=who is not None) for who in everyone}
    return {who: ids for who, ids in owners.items() if ids}, guide_buttons(table)


class CountersPanel(Panel[KeptCounters]):
    def read(self) -> KeptCounters:
        return kept_counters(self.link.table)

    def build(self, view: KeptCounters) -> None:
        link, (owners, buttons) = self.link, view
        for who, ids in owners.items():
            grid = CardGrid(*counter_controls(link, ids, who, roomy=True), min_width=_WIDEST_STEPS, spacing=12)
            self.body.add(Card(link.table.game.name_of(who) if who else "").add(grid))
        self.body.add(*(row(guide_button(link, one), Grow(label(one.detail, "muted"))) for one in buttons))
