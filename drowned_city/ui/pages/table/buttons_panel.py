"""A guide's buttons for bookkeeping, such as the end of a turn."""

from collections.abc import Hashable
from functools import partial

from drowned_city.session.commands.dice import PressButton
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import announce, say
from drowned_city.views.table.links import button_views, latest_press


class ButtonsPanel(Panel):
    def shape(self) -> Hashable:
        return tuple(self.link.table.game.table.buttons)

    def build(self) -> None:
        self._rows = {}
        for name, one in self.link.table.game.table.buttons.items():
            press, detail = button(one.label, on_click=partial(self.press, name)), label("", "muted")
            self._rows[name] = press, detail
            self.body.add(row(press).add(detail, stretch=1))

    def press(self, name: str) -> None:
        self.link.send(PressButton(button=name))
        announce(self, self.link.refusal or latest_press(self.link.table.game))

    def show_state(self) -> None:
        offered = {one.id: one for one in button_views(self.link.table.game)}
        for name, (press, detail) in self._rows.items():
            press.setVisible(name in offered)
            say(detail, offered[name].detail if name in offered else "")
