"""A guide's counters, and the choice of whose turn it is."""

from collections.abc import Hashable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from drowned_city.engine.log import Member
from drowned_city.engine.scope import Scope
from drowned_city.table.game import TableGame
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import CardGrid, column
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import px
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say

_COLUMN = 190
_WIDEST_SWITCH = 230  # steps that would take more room side by side go in a list


class _StepList(QComboBox):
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


def _steps_control(steps: list[str], name: str) -> Segmented | _StepList:
    switch = Segmented(list(enumerate(steps)), name=name)
    return switch if switch.sizeHint().width() <= px(_WIDEST_SWITCH) else _StepList(steps, name)


class CounterControl(QWidget):
    """With no `member`, a counter that each character has is that of whoever's turn it is."""

    def __init__(
        self, link: TableLink, game: TableGame, counter_id: str, member: Member | None = None, *, roomy: bool = False
    ) -> None:
        super().__init__()
        self._link, self._game, self.id, self.member = link, game, counter_id, member
        self._counter = counter = game.table.counters[counter_id]
        name = f"{member.name}: {counter.label}" if member else counter.label
        self._control = _steps_control(counter.steps, name) if counter.steps else Stepper(name=name)
        self._control.changed.connect(self._edited)
        self._detail = label("", "small") if roomy and counter.detail else None
        caption = label(counter.label, "strong" if roomy else "small")
        layout = column(caption, self._control, self._detail, spacing=4 if roomy else 2)
        layout.addStretch()
        self.setLayout(layout)
        self.setFocusProxy(self._control)

    def _edited(self, value: int) -> None:
        self._link.do(lambda: self._game.set_counter(self.id, self.member or self._game.active, value))

    def show_state(self, scope: Scope, *, wanted: bool = True) -> None:
        if isinstance(self._control, Stepper):
            with QSignalBlocker(self._control.field):
                self._control.field.setRange(*self._game.limits(scope, self._counter))
        self._control.set_value(scope.local[self.id])
        if self.isHidden() != (hidden := not (wanted and self._game.holds(scope, self._counter.if_))):
            self.setHidden(hidden)
        if detail := self._game.text(scope, self._counter.detail):
            set_tooltip(self._control, detail)
            if self._detail:
                say(self._detail, detail)


class PartySwitch(Segmented):
    def __init__(self, link: TableLink, game: TableGame, name: str) -> None:
        super().__init__([(place, one.name) for place, one in enumerate(game.party)], name=name)
        self._link, self._game = link, game
        for place, (one, segment) in enumerate(zip(game.party, self.buttons.values(), strict=True), 1):
            set_tooltip(segment, tr("{name} (key {key})").format(name=one.name, key=place) if place < 10 else "")
        self.changed.connect(self._picked)

    def _picked(self, place: int) -> None:
        self._link.do(lambda: self._game.choose(self._game.party[place]))

    def show_state(self) -> None:
        place = next((place for place, one in enumerate(self._game.party) if one is self._game.active), None)
        if place != self.value():
            self.set_value(place)


class CountersPanel(Panel):
    """The game's counters, then each character's."""

    def __init__(self, link: TableLink, game: TableGame, counter_ids: list[str]) -> None:
        super().__init__(link)
        self._game, self._ids = game, counter_ids
        self._controls: list[CounterControl] = []

    def shape(self) -> Hashable:
        return tuple(one.id for one in self._game.party if self._offered(one))

    def _own(self) -> list[str]:
        return [name for name in self._ids if self._game.table.counters[name].of == "character"]

    def _offered(self, member: Member) -> bool:
        game = self._game
        return any(game.holds(game.scope(member), game.table.counters[name].if_) for name in self._own())

    def build(self) -> None:
        game, own = self._game, self._own()
        groups: list[tuple[Member | None, list[str]]] = [(None, [name for name in self._ids if name not in own])]
        groups += [(member, own) for member in game.party if self._offered(member)]
        self._controls = []
        for member, names in groups:
            controls = [CounterControl(self.link, game, name, member, roomy=True) for name in names]
            self._controls += controls
            if controls:
                width = _WIDEST_SWITCH if any(game.table.counters[name].steps for name in names) else _COLUMN
                self.body.add(Card(member.name if member else "").add(CardGrid(*controls, min_width=width)))

    def show_state(self) -> None:
        scopes = {one.id: self._game.scope(one) for one in self._game.party}
        shared = self._game.scope(self._game.active)
        for control in self._controls:
            control.show_state(scopes[control.member.id] if control.member else shared)
        if first := next((control for control in self._controls if not control.isHidden()), None):
            self.setFocusProxy(first)
