"""Puts the trackers on the table. They wait in tabs, and the header shows the round only once the group keeps it."""

from functools import partial

from drowned_city.session.commands.tracking import EndRound, SetTracked
from drowned_city.table.tracking.course import MAX_TRACKED
from drowned_city.text import tr, trc
from drowned_city.ui.kit.buttons import Button
from drowned_city.ui.pages.table.contents import Contents, Tab
from drowned_city.ui.pages.table.keys import Keys
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.tracking.foe_panel import FoePanel
from drowned_city.ui.pages.table.tracking.round_panel import RoundPanel
from drowned_city.ui.pages.table.tracking.victory_panel import VictoryPanel
from drowned_city.views.table.tracking import course_view, doom_words


class _GamePanel(Panel):
    def build(self) -> None:
        self._parts = RoundPanel(self.link), VictoryPanel(self.link)
        self.body.add(*self._parts)

    def show_state(self) -> None:
        for part in self._parts:
            part.refresh()


class _RoundButton(Button):
    def __init__(self, link: TableLink) -> None:
        super().__init__("", "quiet")
        self._link = link
        self.on_click(partial(link.tab_wanted.emit, "game"))
        link.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = course_view(self._link.table.game)
        words = doom_words(view) if view and view.in_use else ""
        if words != self.caption:
            self.setText(words)
            self.updateGeometry()
        if not words or self.parentWidget():  # Shown with no parent, it would be a window.
            self.setVisible(bool(words))


def add_to(contents: Contents) -> None:
    link, game = contents.link, contents.link.table.campaign_game
    if game is None:
        return
    table = game.table
    if table.agendas or table.acts:
        contents.buttons.insert(0, partial(_RoundButton, link))
        contents.keys.append(Keys("E", tr("End of round"), {"E": partial(_end_round, link)}))
    if table.agendas:
        doom = {"O": partial(_add_doom, link, 1), "Shift+O": partial(_add_doom, link, -1)}
        contents.keys.append(Keys("O, Shift+O", tr("More or less doom"), doom))
    if table.agendas or table.acts or table.victory or table.held:
        contents.tabs.append(Tab("game", trc("tab", "Game"), partial(_GamePanel, link), "trackers", 35))
    if table.foe:
        contents.tabs.append(Tab("foe", table.foe.title, partial(FoePanel, link), "notes", 45))


def _end_round(link: TableLink) -> None:
    link.send(EndRound())
    if (view := course_view(link.table.game)) and (view.news or view.due):
        link.tab_wanted.emit("game")


def _add_doom(link: TableLink, more: int) -> None:
    if (view := course_view(link.table.game)) and 0 <= view.doom + more <= MAX_TRACKED:
        link.send(SetTracked(what="doom", value=view.doom + more))
