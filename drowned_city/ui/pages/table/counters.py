"""A guide's counters, and the choice of whose turn it is."""

from collections.abc import Hashable, Iterable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from drowned_city.session.commands.counters import SetCounter
from drowned_city.session.commands.steps import SwitchTo
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import CardGrid, column
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import px
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say
from drowned_city.views.table.counters import CounterView, counter_views
from drowned_city.views.table.heading import Seat, seats

_COLUMN = 190
_WIDEST_SWITCH = 230  # steps that would take more room side by side go in a list


class StepList(QComboBox):
    changed = Signal(int)

    def __init__(self, steps: list[str], name: str) -> None:
        super().__init__()
        self.addItems(steps)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(min(max(map(len, steps)), 24))
        self.activated.connect(self.changed)

    def set_value(self, value: int) -> None:
        self.setCurrentIndex(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def _steps_control(steps: list[str], name: str) -> Segmented | StepList:
    switch = Segmented(list(enumerate(steps)), name=name)
    return switch if switch.sizeHint().width() <= px(_WIDEST_SWITCH) else StepList(steps, name)


class CounterControl(QWidget):
    """With no `seat`, a counter that each character has is that of whoever's turn it is."""

    def __init__(self, link: TableLink, counter_id: str, seat: Seat | None = None, *, roomy: bool = False) -> None:
        super().__init__()
        self._link, self.id, self.who = link, counter_id, seat.who if seat else None
        counter = link.table.game.table.counters[counter_id]
        name = tr("{name}: {value}").format(name=seat.name, value=counter.label) if seat else counter.label
        self._control = _steps_control(counter.steps, name) if counter.steps else Stepper(name=name)
        self._control.changed.connect(self._edited)
        self._detail = label("", "small") if roomy and counter.detail else None
        caption = label(counter.label, "strong" if roomy else "small")
        layout = column(caption, self._control, self._detail, spacing=4 if roomy else 2)
        layout.addStretch()
        self.setLayout(layout)
        self.setFocusProxy(self._control)

    def _edited(self, value: int) -> None:
        self._link.send(SetCounter(who=self.who, counter=self.id, value=value))

    def show_state(self, counters: Iterable[CounterView]) -> None:
        """It is hidden unless it is among them."""
        counter = next((one for one in counters if one.id == self.id), None)
        if self.isHidden() != (counter is None):
            self.setHidden(counter is None)
        if counter is None:
            return
        if isinstance(self._control, Stepper):
            with QSignalBlocker(self._control.field):
                self._control.field.setRange(counter.least, counter.most)
        self._control.set_value(counter.value)
        if counter.detail:
            set_tooltip(self._control, counter.detail)
            if self._detail:
                say(self._detail, counter.detail)


class PartySwitch(Segmented):
    def __init__(self, link: TableLink, name: str) -> None:
        party = seats(link.table)
        super().__init__([(one.who, one.name) for one in party], name=name)
        self._link = link
        for place, (one, segment) in enumerate(zip(party, self.buttons.values(), strict=True), 1):
            set_tooltip(segment, tr("{name} (key {key})").format(name=one.name, key=place) if place < 10 else "")
        self.changed.connect(self._picked)

    def _picked(self, who: str) -> None:
        self._link.send(SwitchTo(who=who))

    def show_state(self) -> None:
        who = next((one.who for one in seats(self._link.table) if one.active), None)
        if who != self.value():
            self.set_value(who)


class CountersPanel(Panel):
    """The game's counters, then each character's."""

    def __init__(self, link: TableLink, counter_ids: list[str]) -> None:
        super().__init__(link)
        self._ids = counter_ids
        self._own = [name for name in counter_ids if link.table.game.table.counters[name].of == "character"]
        self._controls: list[CounterControl] = []

    def shape(self) -> Hashable:
        return tuple(one.who for one in self._with_counters())

    def _with_counters(self) -> list[Seat]:
        table = self.link.table
        return [
            seat for seat in seats(table) if any(one.id in self._own for one in counter_views(table.game, seat.who))
        ]

    def build(self) -> None:
        counters = self.link.table.game.table.counters
        groups: list[tuple[Seat | None, list[str]]] = [(None, [name for name in self._ids if name not in self._own])]
        groups += [(seat, self._own) for seat in self._with_counters()]
        self._controls = []
        for seat, names in groups:
            controls = [CounterControl(self.link, name, seat, roomy=True) for name in names]
            self._controls += controls
            if controls:
                width = _WIDEST_SWITCH if any(counters[name].steps for name in names) else _COLUMN
                self.body.add(Card(seat.name if seat else "").add(CardGrid(*controls, min_width=width)))

    def show_state(self) -> None:
        views = {who: counter_views(self.link.table.game, who) for who in {control.who for control in self._controls}}
        for control in self._controls:
            control.show_state(views[control.who])
        if first := next((control for control in self._controls if not control.isHidden()), None):
            self.setFocusProxy(first)
