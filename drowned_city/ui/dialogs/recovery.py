"""What the player is asked when the database is damaged."""

from PySide6.QtWidgets import QWidget

from drowned_city.storage.backups import campaigns_in, recover
from drowned_city.storage.errors import DamagedDatabase
from drowned_city.storage.records import Backup
from drowned_city.text import dotted, tr
from drowned_city.ui.dialogs.backups import local_time, progress_words
from drowned_city.ui.kit.dialogs import Dialog, show_message
from drowned_city.ui.kit.panels import Banner, Card
from drowned_city.ui.kit.text import label


class RecoveryDialog(Dialog):
    """Accepted if the player wants to start again: from the newest good backup, or from none."""

    def __init__(self, parent: QWidget | None, damage: DamagedDatabase, decline: str) -> None:
        super().__init__(parent, tr("Your saved campaigns are damaged"), width=620)
        self.add(Banner(str(damage), "danger"))
        leave = self.add_button(decline, "normal", self.reject)
        if damage.backup:
            offer = tr(
                "You can carry on from the newest good backup. A campaign that is still whole stays as it is now. Any "
                "other loses the steps made since then. The damaged file is kept aside, untouched."
            )
            self.add(label(offer), self._contents(damage.backup))
            self.add_button(tr("Restore this backup"), "primary", self.accept).setFocus()
        else:
            offer = tr(
                "There is no good backup in the data folder. You can start again with only the campaigns that are "
                "still whole, and import any that you exported. The damaged file is kept aside, untouched."
            )
            self.add(label(offer))
            self.add_button(tr("Start again"), "danger", self.accept)
            leave.setFocus()

    def _contents(self, backup: Backup) -> Card:
        card = Card(tr("Backup of {0}").format(local_time(backup.time)))
        held = campaigns_in(backup) or []
        for info in held[:8]:
            card.add(label(dotted(info.name, progress_words(info))))
        if len(held) > 8:
            card.add(label(tr("and {0} more").format(len(held) - 8), "muted"))
        return card if held else card.add(label(tr("It holds no campaigns."), "muted"))


def start_again(parent: QWidget | None, damage: DamagedDatabase) -> None:
    """No store may be open on the folder."""
    if aside := recover(damage.folder, damage.backup):
        show_message(parent, tr("Ready to carry on"), tr("The damaged file is kept at {0}").format(aside))
