"""What the File and Help menus do. Each loads its code when it is chosen, to keep start-up short."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.library import Library, whole_name
from drowned_city.text import tr
from drowned_city.ui.dialogs.renaming import rename_campaign
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.session import attempt
from drowned_city.ui.shell.actions import Actions
from drowned_city.ui.shell.toast import toast
from drowned_city.ui.shell.workspace import Workspace

if TYPE_CHECKING:
    from drowned_city.ui.library.view import LibraryView


class Commands:
    def __init__(
        self,
        window: QWidget,
        menu: Actions,
        library: Library,
        workspace: Workspace,
        *,
        show_library: Callable[[], "LibraryView | None"],
        open_campaign: Callable[[str, str], None],
    ) -> None:
        self._window, self._menu, self._library, self._workspace = window, menu, library, workspace
        self._show_library, self._open_campaign = show_library, open_campaign
        on_campaign: dict[str, Callable[[Campaign], None]] = {
            "rename": self._rename,
            "duplicate": self._duplicate,
            "archive": self._archive,
            "delete": self._delete,
            "print": partial(self._export, "printer"),
            "copy_for_chat": partial(self._export, "chat"),
            **{f"export_{kind}": partial(self._export, kind) for kind in ("json", "pdf", "html", "story", "md")},
        }
        menu.handle(
            **{name: partial(self._on_open_campaign, command) for name, command in on_campaign.items()},
            new=lambda: self._in_library(lambda view: view.new_campaign()),
            add_guide=lambda: self._in_library(lambda view: view.add_guide()),
            import_=self.import_campaign,
            backups=self._backups,
            sample=lambda: attempt(self.open_sample),
            shortcuts=self._shortcuts,
            about=self._about,
            data_folder=lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._library.store.folder))),
        )

    def _on_open_campaign(self, command: Callable[[Campaign], None]) -> None:
        self._workspace.flush()
        if session := self._workspace.session:
            attempt(lambda: command(session.campaign))

    def _rename(self, campaign: Campaign) -> None:
        rename_campaign(self._window, self._library, campaign.id)
        campaign.catch_up()

    def _duplicate(self, campaign: Campaign) -> None:
        copy = self._library.duplicate(campaign.id)
        self._open_campaign(copy, self._workspace.name)
        toast(self._window, tr("You are now in the copy, “{0}”.").format(self._library.store.info(copy).name))

    def _in_library(self, act: Callable[["LibraryView"], object]) -> None:
        if view := self._show_library():
            act(view)

    def _archive(self, campaign: Campaign) -> None:
        self._library.archive(campaign.id)
        self._show_library()
        toast(self._window, tr("“{0}” is in the archive.").format(whole_name(campaign.info)))

    def _delete(self, campaign: Campaign) -> None:
        name, text = whole_name(campaign.info), tr("“{0}” goes to the bin. You can bring it back from the Library.")
        if campaign.other_half:
            text = tr("Both halves of “{0}” go to the bin. You can bring them back from the Library.")
        if confirm(self._window, tr("Delete this campaign?"), text.format(name), tr("Move to the bin"), danger=True):
            self._library.delete(campaign.id)
            self._show_library()
            toast(self._window, tr("“{0}” is in the bin.").format(name))

    def _export(self, kind: str, campaign: Campaign) -> None:
        from drowned_city.ui.shell.exporting import export_campaign

        export_campaign(self._window, campaign, kind)

    def import_campaign(self, path: Path | None = None) -> None:
        from drowned_city.ui.shell.exporting import import_campaign

        self._workspace.flush()
        if campaign_id := import_campaign(self._window, self._library, path):
            self._show_library()
            self._open_campaign(campaign_id, "overview")

    def open_sample(self) -> None:
        from drowned_city.exchange.sample import open_sample

        self._open_campaign(open_sample(self._library).id, "table")

    def _backups(self) -> None:
        from drowned_city.ui.dialogs.backups import BackupsDialog

        self._workspace.flush()
        BackupsDialog(self._window, self._library).run()
        attempt(self._workspace.refresh)

    def _shortcuts(self) -> None:
        from drowned_city.ui.dialogs.shortcuts import show_shortcuts

        show_shortcuts(self._window, self._menu, self._library, self._workspace.session)

    def _about(self) -> None:
        from drowned_city.ui.dialogs.about import AboutDialog

        AboutDialog(self._window).run()
