"""The other games that can be played, and adding a guide of one's own."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from drowned_city.catalogue.guides import GuideListing, add_guide, list_guides, own_folder, remove_guide, warnings_about
from drowned_city.errors import UserError
from drowned_city.guide.schema import Guide
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import ChoiceCard
from drowned_city.ui.kit.dialogs import Dialog, confirm, show_error
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, clear_layout, column, holder, row
from drowned_city.ui.kit.panels import Banner, Card
from drowned_city.ui.kit.text import label

_MOST_FAULTS = 40


class _FaultsDialog(Dialog):
    """Accepted when the player wants the folder checked again."""

    def __init__(self, parent: QWidget, folder: Path, report: str) -> None:
        super().__init__(parent, tr("This guide cannot be added yet"), width=720)
        self._report = report
        faults = [line.strip() for line in report.splitlines() if line.strip()]
        self.add(
            label(tr("Nothing was copied from {folder}. Mend this and check again:").format(folder=folder), "muted")
        )
        self.add(*(Banner(fault, "danger") for fault in faults[:_MOST_FAULTS]))
        if len(faults) > _MOST_FAULTS:
            self.add(label(tr("and {count} more").format(count=len(faults) - _MOST_FAULTS), "muted"))
        self.add_button(tr("Copy the faults"), "quiet", self._copy)
        self.add_buttons(tr("Check again"))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._report)


def add_guide_folder(parent: QWidget) -> Guide | None:
    title = tr("Choose the folder that holds guide.yaml")
    chosen = QFileDialog.getExistingDirectory(parent, title)
    while chosen:
        try:
            return add_guide(Path(chosen))
        except UserError as error:
            if not _FaultsDialog(parent, Path(chosen), str(error)).run():
                break
    return None


class GuidesDialog(Dialog):
    def __init__(self, parent: QWidget, added: Guide | None = None) -> None:
        super().__init__(parent, tr("Other guides"), width=900)
        self._chosen: Guide | None = None
        self._added = Banner("", "good")
        self._warnings = Banner("", "warning")
        self._grid = CardGrid(min_width=340, max_columns=2)
        hint = tr("Choose one to start a campaign. Each guide needs its own game on the table.")
        self.add(label(hint, "muted"), self._added, self._warnings, self._grid)
        self.add_button(tr("Add a guide folder…"), on_click=self._add)
        self.add_button(tr("Close"), on_click=self.reject)
        self._fill(added)

    def _fill(self, added: Guide | None) -> None:
        self._added.setVisible(added is not None)
        if added:
            self._added.message.setText(tr("“{title}” passed the checker and was added.").format(title=added.title))
        warnings = warnings_about(own_folder(added.id)) if added else []
        self._warnings.message.setText("\n".join((tr("It can be played, but these look like slips:"), *warnings)))
        self._warnings.setVisible(bool(warnings))
        clear_layout(self._grid)
        # What a player added, or must mend, comes before what never changes.
        self._grid.add(*map(self._entry, sorted(list_guides(), key=lambda listing: listing.bundled)))

    def _entry(self, listing: GuideListing) -> QWidget:
        if listing.bundled:
            return self._card(listing)
        title = listing.guide.title if listing.guide else listing.id
        remove = button(tr("Remove…"), "quiet", partial(self._remove, listing.id, title))
        remove.setAccessibleName(tr("Remove {title}").format(title=title))
        return holder(column(spacing=2).add(self._card(listing), stretch=1).add(row(STRETCH, remove)))

    def _remove(self, guide_id: str, title: str) -> None:
        text = tr("The app’s copy of “{title}” is deleted. Its campaigns are kept, and go on if you add it again.")
        if confirm(self, tr("Remove this guide?"), text.format(title=title), tr("Remove"), danger=True):
            try:
                remove_guide(guide_id)
            except UserError as error:
                show_error(self, tr("The guide was not removed"), str(error))
            self._fill(None)

    def _card(self, listing: GuideListing) -> QWidget:
        if (guide := listing.guide) is None:
            return Card(listing.id).add(
                label(listing.fault, "warning"), label(tr("Its campaigns are kept. Mend it and add it again."))
            )
        detail = "\n".join(filter(None, (guide.game if guide.game != guide.title else "", guide.about)))
        badge = "" if listing.bundled else tr("Added by you")
        return ChoiceCard(guide.title, detail, badge=badge, on_click=partial(self._choose, guide))

    def _choose(self, guide: Guide) -> None:
        self._chosen = guide
        self.accept()

    def _add(self) -> None:
        if added := add_guide_folder(self):
            self._fill(added)

    def ask(self) -> Guide | None:
        return self._chosen if self.run() else None
