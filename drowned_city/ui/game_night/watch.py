"""Follows whichever table the window has open: a campaign's, or the plain bag."""

from PySide6.QtCore import QObject, Signal

from drowned_city.session import Changed
from drowned_city.session import Session as CoreSession
from drowned_city.ui.pages.table.plain import PlainBagView
from drowned_city.ui.shell.workspace import Workspace
from drowned_city.views.story.chores import is_played
from drowned_city.views.tv import has_game


class TableWatch(QObject):
    """`changed` follows each change to the table, the campaign or the page in view, once.

    `drawn` follows it when a token has come out or dice were rolled, on any screen. `read` follows the story's page.
    """

    changed = Signal()
    drawn = Signal()
    read = Signal()
    drafted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self._core: CoreSession | None = None
        self._seen: object = None
        self._game, self._progress = "", (0, 0)
        workspace.changed.connect(self._follow)
        self._follow()

    @property
    def core(self) -> CoreSession | None:
        session, view = self.workspace.session, self.workspace.view
        return session.core if session else view.link.session if isinstance(view, PlainBagView) else None

    @property
    def playing(self) -> bool:
        """The Table is in view, or a game was begun on it and is not over."""
        if (core := self.core) is None or not has_game(core.table):
            return False
        if (game := core.table.campaign_game) is None or self.workspace.name == "table":
            return True
        unfinished = game.visit and (game.state.in_game or game.called or not is_played(game.state, game.visit))
        return bool(game.history.used and (unfinished or game.state.typed_game))

    def _follow(self) -> None:
        core, session = self.core, self.workspace.session
        if core is not self._core:
            self._core, self._seen, self._game = core, None, ""
            if session:  # Not by its signals: they wait while a dialog is open, and the TV must not.
                session.core.listeners.append(self._heard)
        seen = (self.workspace.name, core and core.revision, session and session.campaign.name)
        if seen != self._seen:
            self._seen = seen
            self.changed.emit()
            if core and self._has_drawn(core):
                self.drawn.emit()

    def _heard(self, change: Changed) -> None:
        if change & (Changed.CAMPAIGN | Changed.TABLE):
            self._follow()
        elif Changed.READING in change:
            self.read.emit()
        if Changed.DRAFTS in change:
            self.drafted.emit()

    def _has_drawn(self, core: CoreSession) -> bool:
        history, before = core.table.history, (self._game, self._progress)
        state = history.state
        self._game, self._progress = history.game, (state.turns, sum(len(one.hand) for one in state.last.values()))
        return self._game == before[0] and self._progress > before[1]
