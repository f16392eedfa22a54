"""The board of an enemy in several parts."""

from functools import partial

from drowned_city.session.commands.tracking import ChangeFoe
from drowned_city.table.tracking.course import MAX_TRACKED
from drowned_city.table.tracking.foe import TURNED
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import FlowLayout, column, holder
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say
from drowned_city.views.table.tracking import foe_view


class FoePanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=10)

    def build(self) -> None:
        self._detail, self._parts = label(), {}
        self.body.add(self._detail)
        if (view := foe_view(self.link.table.game)) is None:
            return
        for part in view.parts:
            state = Segmented(list(enumerate(view.states)), name=part.name)
            state.changed.connect(partial(self._turn, part.id))
            damage = Stepper(0, 0, MAX_TRACKED, tr("Damage on {name}").format(name=part.name))
            damage.changed.connect(partial(self._hurt, part.id))
            title = label("", "strong")
            self._parts[part.id] = title, state, damage
            self.body.add(column(title, holder(FlowLayout(state, damage)), label(part.detail, "small"), spacing=2))

    def _turn(self, part_id: str, state: int) -> None:
        self.link.send(ChangeFoe(part=part_id, state=state))

    def _hurt(self, part_id: str, damage: int) -> None:
        self.link.send(ChangeFoe(part=part_id, state=TURNED, damage=damage))

    def show_state(self) -> None:
        if (view := foe_view(self.link.table.game)) is None:
            return
        say(self._detail, view.detail)
        for part in view.parts:
            title, state, damage = self._parts[part.id]
            hurt = tr("{name}: {damage} damage of {health}").format(
                name=part.name, damage=part.damage, health=view.health
            )
            say(title, hurt if part.state == TURNED else part.name)
            state.set_value(part.state)
            damage.set_value(part.damage)
            damage.setEnabled(part.state == TURNED)
