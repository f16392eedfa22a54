"""The test's side of the table."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.layouts import Grow, column
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import hidden
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.picks import Seats
from drowned_city.ui.pages.table.skill_checks.extras import ExtrasPanel
from drowned_city.ui.pages.table.skill_checks.reference import ReferenceCard
from drowned_city.ui.pages.table.skill_checks.result_card import SkillCheckCard
from drowned_city.ui.pages.table.skill_checks.setting import SettingPanel

_TALL = 960


class SkillCheckColumn(QWidget):
    """It ends with the reference card where a map has that one's place: whole if there is room, or else in brief."""

    def __init__(self, link: TableLink, *, with_reference: bool) -> None:
        super().__init__()
        setting = SettingPanel(link)
        self._cards = [ReferenceCard(link, brief=True), hidden(ReferenceCard(link))] if with_reference else []
        seats = Seats(link, tr("Who is testing")) if link.table.campaign_game else None
        layout = column(seats, setting, Grow(SkillCheckCard(link)), *self._cards, ExtrasPanel(link), spacing=6)
        layout.addStretch()
        self.setLayout(layout)
        self.setFocusProxy(setting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for whole, card in enumerate(self._cards):
            card.setVisible(whole == (self.window().height() >= px(_TALL)))
