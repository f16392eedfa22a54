"""Choosing among the campaigns, side stories and other games, and adding a guide of one's own."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from drowned_city.catalogue.guides import load_guide, own_folder, warnings_about
from drowned_city.catalogue.own_guides import add_guide, remove_guide
from drowned_city.catalogue.packages import OWN, Package, own_guides, packages
from drowned_city.errors import UserError
from drowned_city.folders import CAMPAIGNS, GAMES, SIDE_STORIES
from drowned_city.guide.schema import Guide
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Segmented, button
from drowned_city.ui.kit.dialogs import Dialog, confirm, show_error
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, Grow, column, holder, row
from drowned_city.ui.kit.panels import Banner, Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.library.package_card import PackageCard, language_note

_MOST_FAULTS = 40


def _check_again(parent: QWidget, folder: Path, report: str) -> bool:
    """Shows a guide's faults, and says whether the player wants its folder checked again."""
    dialog = Dialog(parent, tr("This guide cannot be added yet"), width=720)
    faults = [line.strip() for line in report.splitlines() if line.strip()]
    advice = tr("Nothing was copied from {folder}. Mend this and check again:").format(folder=folder)
    dialog.add(label(advice, "muted"), *(Banner(fault, "danger") for fault in faults[:_MOST_FAULTS]))
    if len(faults) > _MOST_FAULTS:
        dialog.add(label(tr("and {count} more").format(count=len(faults) - _MOST_FAULTS), "muted"))
    dialog.add_button(tr("Copy the faults"), "quiet", lambda: QApplication.clipboard().setText(report))
    dialog.add_buttons(tr("Check again"))
    return dialog.run()


def add_guide_folder(parent: QWidget) -> Guide | None:
    chosen = QFileDialog.getExistingDirectory(parent, tr("Choose the folder that holds guide.yaml"))
    while chosen:
        try:
            return add_guide(Path(chosen))
        except UserError as error:
            if not _check_again(parent, Path(chosen), str(error)):
                break
    return None


class GuidesDialog(Dialog):
    """One shelf at a time. A guide is loaded only once it is picked."""

    tall = True

    def __init__(self, parent: QWidget, added: Guide | None = None) -> None:
        super().__init__(parent, tr("What will you play?"), width=1040)
        self._chosen = ""
        shelves = {CAMPAIGNS: tr("Campaigns"), SIDE_STORIES: tr("Side stories"), GAMES: tr("Other games")}
        stocked = {shelf: name for shelf, name in shelves.items() if packages(shelf)} | {OWN: tr("Your own")}
        self._shelf = Segmented(stocked, OWN if added else CAMPAIGNS, tr("Kind of guide"))
        self._hint, self._added, self._warnings = label(role="muted"), Banner("", "good"), Banner("", "warning")
        self._grid = CardGrid(min_width=290, max_columns=3)
        self.add(self._shelf, self._hint, self._added, self._warnings, self._grid)
        self.add_button(tr("Add a guide folder…"), on_click=self._add)
        self.add_button(tr("Close"), on_click=self.reject)
        self._shelf.changed.connect(lambda: self._fill(None))
        self._fill(added)

    def _fill(self, added: Guide | None) -> None:
        shelf = str(self._shelf.value())
        hints = {
            CAMPAIGNS: tr("For Arkham Horror: The Card Game. Each needs its own cards."),
            SIDE_STORIES: tr("Picked here, one is played alone. A campaign offers them between its chapters."),
            GAMES: tr("Each needs its own game on the table."),
            OWN: tr("A guide is a folder of text files, which anyone can write."),
        }
        self._hint.setText(hints[shelf])
        self._added.say(tr("“{title}” passed the checker and was added.").format(title=added.title) if added else "")
        slips = warnings_about(own_folder(added.id)) if added else []
        self._warnings.say("\n".join((tr("It can be played, but these look like slips:"), *slips)) if slips else "")
        self._grid.refill(*(self._own() if shelf == OWN else map(self._bundled, packages(shelf))))

    def _bundled(self, package: Package) -> QWidget:
        about = package.manifest
        facts = [about.game if package.shelf == GAMES else "", about.length, language_note(package)]
        return PackageCard(about, facts, partial(self._choose, package.id))

    def _own(self) -> Iterator[QWidget]:
        guides, faults = own_guides()
        for guide_id, fault in faults.items():
            kept = label(tr("Its campaigns are kept. Mend it and add it again."))
            yield self._removable(Card(guide_id).add(label(fault, "warning"), kept), guide_id, guide_id)
        for guide in guides:
            card = PackageCard(guide, [guide.game, guide.length], partial(self._choose, guide.id))
            yield self._removable(card, guide.id, guide.title)

    def _removable(self, card: QWidget, guide_id: str, title: str) -> QWidget:
        name = tr("Remove {title}").format(title=title)
        remove = button(tr("Remove…"), "quiet", partial(self._remove, guide_id, title), name=name)
        return holder(column(Grow(card), row(STRETCH, remove), spacing=2))

    def _remove(self, guide_id: str, title: str) -> None:
        text = tr("The app’s copy of “{title}” is deleted. Its campaigns are kept, and go on if you add it again.")
        if confirm(self, tr("Remove this guide?"), text.format(title=title), tr("Remove"), danger=True):
            try:
                remove_guide(guide_id)
            except UserError as error:
                show_error(self, tr("The guide was not removed"), str(error))
            self._fill(None)

    def _choose(self, guide_id: str) -> None:
        self._chosen = guide_id
        self.accept()

    def _add(self) -> None:
        if added := add_guide_folder(self):
            self._shelf.set_value(OWN)
            self._fill(added)

    def ask(self) -> Guide | None:
        return load_guide(self._chosen) if self.run() else None
