"""The Backups dialog: what each backup holds, and restoring from one."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QSize, Qt
from PySide6.QtWidgets import QListWidget, QWidget

from drowned_city.campaigns.library import Library
from drowned_city.campaigns.saved.library_card import card_words
from drowned_city.storage.backup_files import list_backups
from drowned_city.storage.backups import Restored, campaigns_in, restore
from drowned_city.storage.records import Backup, CampaignInfo
from drowned_city.text import dotted, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import Grow, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.panels import Banner, Card, EmptyState
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import hidden, named
from drowned_city.ui.session import attempt


def local_time(time: datetime) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(time.timestamp()))
    return QLocale().toString(moment, "d MMM yyyy, HH:mm")


def progress_words(info: CampaignInfo) -> str:
    """Where a campaign had got to."""
    shelves = {"bin": tr("in the bin"), "archived": tr("archived")}
    return dotted(card_words(info.guide_id, info.card).where, shelves.get(info.shelf))


class BackupsDialog(Dialog):
    def __init__(self, parent: QWidget, library: Library) -> None:
        super().__init__(parent, tr("Backups"), width=860)
        self._store = library.store
        self._backups: list[Backup] = []
        self._list = named(QListWidget(), tr("Backups, newest first"))
        self._list.setFixedWidth(min(px(250), self.sizeHint().width() // 3))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._show_contents)
        self._contents = ScrollPage(10_000, spacing=8, margin=0)
        self._contents.setMinimumHeight(200)
        self._outcome = hidden(Banner("", "good"))
        hint = tr("Restoring adds a copy beside what you have now. Nothing is overwritten.")
        self.add(label(hint, "muted"), self._outcome, row(self._list, Grow(self._contents), spacing=14))
        self.page.fill()
        self.footer.insertWidget(0, button(tr("Back up now"), "normal", self._back_up_now))
        self._restore_all = self.add_button(tr("Restore all"), "normal", partial(self._restore, None))
        self.add_close()
        self._list_backups()
        self._list.setFocus()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), min(px(580), self.screen().availableSize().height() - 70))

    def _reason(self, backup: Backup) -> str:
        reasons = {
            "start": tr("At start-up"),
            "scenario": tr("After a scenario"),
            "command": tr("After a command"),
            "migration": tr("Before an upgrade"),
            "import": tr("Before an import"),
            "restore": tr("Before a restore"),
            "purge": tr("Before deleting for good"),
            "recovery": tr("Before starting empty"),
            "manual": tr("Made by hand"),
        }
        return reasons.get(backup.reason, backup.reason)

    def _list_backups(self, chosen: Backup | None = None) -> None:
        self._list.clear()
        self._backups = list_backups(self._store.folder)
        self._list.addItems([f"{local_time(backup.time)}\n{self._reason(backup)}" for backup in self._backups])
        for index in range(self._list.count()):
            self._list.item(index).setSizeHint(QSize(0, px(52)))
        self._list.setVisible(bool(self._backups))
        if self._backups:
            self._list.setCurrentRow(self._backups.index(chosen) if chosen in self._backups else 0)
        else:
            self._show_contents(-1)

    def _show_contents(self, index: int) -> None:
        self._contents.clear()
        held = campaigns_in(self._backups[index]) if index >= 0 else []
        self._restore_all.setEnabled(bool(held))
        if index < 0:
            hint = tr("One is made at start-up, after each scenario, and before an import.")
            self._contents.add(EmptyState(tr("No backups yet"), hint))
        elif held is None:
            self._contents.add(Banner(tr("This backup cannot be read. Try an earlier one."), "warning"))
        elif not held:
            self._contents.add(EmptyState(tr("This backup holds no campaigns")))
        else:
            self._contents.add(*map(self._card, held))

    def _card(self, info: CampaignInfo) -> Card:
        restore_one = button(
            tr("Restore"), "normal", partial(self._restore, info.id), name=tr("Restore {0}").format(info.name)
        )
        played = tr("Last played {0}").format(local_time(info.played))
        return Card(info.name, restore_one).add(label(progress_words(info)), label(played, "small"))

    def _back_up_now(self) -> None:
        if attempt(lambda: self._store.back_up("manual")):
            self._list_backups()
            self._outcome.say(tr("A backup was made."))

    def _restore(self, campaign_id: str | None) -> None:
        backup = self._backups[self._list.currentRow()]
        restored: list[Restored] = []
        if not attempt(lambda: restored.extend(restore(self._store, backup, campaign_id))):
            return
        self._list_backups(backup)
        self._list.setFocus()
        lines = []
        for words, added in (
            (tr("Added to your library: {0}."), True),
            (tr("Already in your library, just as in this backup: {0}."), False),
        ):
            if names := [f"“{one.name}”" for one in restored if one.added == added]:
                lines.append(words.format(", ".join(names[:5]) + (", …" if len(names) > 5 else "")))
        self._outcome.say("\n".join(lines))
