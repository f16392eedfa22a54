"""The window: wires the rail, the pages and the menus together."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow

from drowned_city.campaigns.library import Library
from drowned_city.catalogue.guides import MissingGuide, prepare_next_start
from drowned_city.errors import UserError
from drowned_city.storage.errors import DamagedDatabase, UnknownCampaign
from drowned_city.storage.store import Store
from drowned_city.text import tr
from drowned_city.ui.kit.layouts import Grow, column, holder, row
from drowned_city.ui.pages.page import PAGES, Page
from drowned_city.ui.pages.table.icon import table_icon
from drowned_city.ui.session import WindowSession, attempt, report
from drowned_city.ui.shell.actions import Actions
from drowned_city.ui.shell.appearance import Appearance
from drowned_city.ui.shell.commands import Commands
from drowned_city.ui.shell.rail import SideRail
from drowned_city.ui.shell.saved_note import SavedNote
from drowned_city.ui.shell.settings import Settings
from drowned_city.ui.shell.top_bar import TopBar
from drowned_city.ui.shell.undoing import History, Undoing
from drowned_city.ui.shell.upkeep import Upkeep
from drowned_city.ui.shell.workspace import Workspace

if TYPE_CHECKING:
    from drowned_city.ui.game_night.companions import Companions
    from drowned_city.ui.library.view import LibraryView

APP_NAME = "Drowned City"


class MainWindow(QMainWindow):
    """`first_painted` is the cue for whatever can wait until the player has something to look at."""

    first_painted = Signal()
    language_changed = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.resize(1280, 720)
        self.library, self.settings = library, Settings()
        self.rail, self.workspace = SideRail(self), Workspace()
        self.menu = Actions(self, {page: self.rail.buttons[page].caption for page in PAGES})
        self._saved = SavedNote(self.workspace)
        self.top_bar = TopBar(self.menu, self._saved)
        self.commands = Commands(
            self,
            self.menu,
            library,
            self.workspace,
            show_library=self.leave_for_library,
            open_campaign=self.open_campaign,
        )
        self.upkeep = Upkeep(library, self.workspace)
        self._appearance = Appearance(self, self.menu, self.settings)
        self._undoing = Undoing(self.workspace, self.menu["undo"], self.menu["redo"])
        self._companions: Companions | None = None
        self._painted = False
        self._place: tuple[str, str] | None = None

        middle = column(self.top_bar, Grow(self.workspace), spacing=0)
        self.setCentralWidget(holder(row(self.rail, Grow(middle), spacing=0)))
        self.setAcceptDrops(True)
        self.menu.handle(
            **{page: partial(self.show_page, page) for page in PAGES},
            library=self.leave_for_library,
            quit=self.close,
            language=self._choose_language,
            other_half=lambda: self._open_other_half(self.workspace.name),
            tv=lambda: self.companions().toggle_tv(),
            tv_full_screen=lambda: self.companions().toggle_tv_full_screen(),
            draw_sound=lambda: self.companions().toggle_sound(),
            invite_phones=lambda: self.companions().invite_phones(),
        )
        self.menu["draw_sound"].setChecked(self.settings.draw_sound)
        self.rail.selected.connect(self.show_page)
        self.workspace.changed.connect(self._follow_workspace)
        self._appearance.reading_changed.connect(self._show_bars)
        self.upkeep.damage_found.connect(self._offer_recovery)
        self.upkeep.campaign_gone.connect(self.show_library)

    @property
    def session(self) -> WindowSession | None:
        return self.workspace.session

    @property
    def page(self) -> Page | None:
        return self.workspace.page

    def companions(self) -> "Companions":
        """Made when a game may begin: at the Table, on a TV or on phones."""
        from drowned_city.ui.game_night.companions import Companions

        self._companions = self._companions or Companions(self.workspace, self.menu)
        return self._companions

    def resume(self) -> None:
        """Goes back to the campaign and the page of last time."""
        try:
            if (last := self.settings.campaign) and self.library.store.info(last).shelf != "bin":
                self._open(last, self.settings.page_to_resume())
        except UnknownCampaign:
            pass
        except UserError as error:
            self.first_painted.connect(partial(self.upkeep.complain, error))

    def open_campaign(self, campaign_id: str, page: str = "overview") -> None:
        try:
            self._open(campaign_id, page)
        except MissingGuide as missing:
            from drowned_city.ui.library.missing_guide import show_last_log

            show_last_log(self, self.library, campaign_id, str(missing))
        except UserError as error:
            report(error)

    def _open(self, campaign_id: str, page: str) -> None:
        if not self._saved.may_leave():
            return
        self.upkeep.back_up_if_due()
        session = WindowSession(self.library, self.library.campaign(campaign_id))
        session.campaign_wanted.connect(partial(self.open_campaign, page="guide"))
        session.other_half_wanted.connect(self._open_other_half)
        session.full_screen_wanted.connect(self._appearance.set_reading)
        self.workspace.open(session, page)

    def _open_other_half(self, page: str) -> None:
        if self.session and (other := self.session.campaign.other_half):
            self.open_campaign(other.id, page)

    def show_page(self, name: str, target: str = "") -> None:
        if name != "library":
            self.workspace.show_page(name, target)
        else:
            self.leave_for_library()
            self.rail.set_current(self.workspace.name)

    def leave_for_library(self) -> "LibraryView | None":
        """None if the player would rather stay with what is not saved."""
        return self.show_library() if self._saved.may_leave() else None

    def show_library(self) -> "LibraryView":
        """Closes the campaign."""
        from drowned_city.ui.library.view import LibraryView

        view = self.workspace.view
        if isinstance(view, LibraryView):
            view.refresh()
        else:
            self.upkeep.back_up_if_due()
            view = LibraryView(self.library)
            view.campaign_chosen.connect(self.open_campaign)
            view.plain_bag_wanted.connect(self.show_plain_bag)
            view.sample_wanted.connect(self.menu["sample"].trigger)
            view.import_wanted.connect(self.menu["import_"].trigger)
            self.workspace.show_alone("library", view)
        return view

    def show_plain_bag(self) -> None:
        from drowned_city.ui.pages.table.plain import PlainBagView

        self.workspace.show_alone("bag", PlainBagView(self.library))

    def _follow_workspace(self) -> None:
        session, name = self.session, self.workspace.name
        title = session.campaign.name if session else tr("Chaos bag") if name == "bag" else ""
        if title != self.top_bar.name.text() or not self.windowTitle():
            self.top_bar.name.setText(title)
            # Qt takes [*] for the place of a "modified" mark, unless it is doubled.
            self.setWindowTitle(f"{title.replace('[*]', '[*][*]')} — {APP_NAME}" if title else APP_NAME)
        if (place := (session.campaign.id if session else "", name)) == self._place:
            return
        self._place = place
        self.settings.remember_place(*place)
        if name in ("table", "bag"):
            QTimer.singleShot(0, self, self.companions)
        self.rail.set_current(name)
        self.rail.set_heading(session.guide.title if session else APP_NAME)
        self.rail.set_icon("table", table_icon(session.guide if session else None))
        self.menu.set_campaign_open(session is not None)
        other = session.state.other_half_name if session and session.campaign.other_half else ""
        self.menu["other_half"].setIconText(tr("Switch to {half}").format(half=other))
        self.menu["other_half"].setVisible(bool(other))
        for page in PAGES:
            offered = self.workspace.offers(page)
            self.rail.buttons[page].setEnabled(offered)
            self.rail.buttons[page].setVisible(offered or session is None)
            self.menu[page].setVisible(offered or session is None)
        self._show_bars()

    def _show_bars(self) -> None:
        reading = self._appearance.reading
        if self.page:
            self.page.set_full_screen(reading)
        self.menuBar().setVisible(not reading)
        self.rail.setVisible(not reading)
        self.top_bar.setVisible(not reading and (self.session is not None or isinstance(self.workspace.view, History)))

    def _choose_language(self) -> None:
        from drowned_city.ui.dialogs.language import change_language

        if self._saved.may_leave() and change_language(self):
            self.language_changed.emit()

    def _offer_recovery(self, damage: DamagedDatabase) -> None:
        from drowned_city.ui.dialogs.recovery import RecoveryDialog, start_again

        if not RecoveryDialog(self, damage, tr("Not now")).run():
            return
        self.upkeep.stop()
        self.workspace.empty()
        self.library.store.close()
        if attempt(lambda: start_again(self, damage)) and attempt(self._reopen_store):
            self.upkeep.start()
            self.show_library()
        else:
            self.close()

    def _reopen_store(self) -> None:
        self.library.store = Store.open(self.library.store.folder)

    def showEvent(self, event: QShowEvent) -> None:
        if self.workspace.view is None:
            self.show_library()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            self.upkeep.start()
            QTimer.singleShot(0, self, self.first_painted.emit)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # Later, since the program that the files came from waits until the drop returns.
        QTimer.singleShot(0, self, partial(self._import_all, _files_in(event.mimeData())))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _import_all(self, paths: list[Path]) -> None:
        for path in paths:
            self.commands.import_campaign(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._saved.may_leave():
            event.ignore()
            return
        self.upkeep.back_up_if_due()
        self.upkeep.stop()
        self.settings.remember_geometry(self.saveGeometry())
        if self._place:
            self.settings.remember_place(*self._place)
        self.settings.save()
        if self.session:
            prepare_next_start(self.session.guide)


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
