"""Type to find an investigator; Enter or a click takes the one that is lit."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidgetItem, QWidget

from drowned_city.arkham.investigators import as_character, find_investigator
from drowned_city.arkham.search import search_investigators
from drowned_city.engine.journal import Character
from drowned_city.text import tr
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.layouts import column
from drowned_city.ui.kit.painting import LEFT, draw_box, draw_line_of_text, inset
from drowned_city.ui.kit.rows import PaintedRows
from drowned_city.ui.kit.text import label, plain_tooltip
from drowned_city.ui.kit.theme import colours, font, px

_CODE = Qt.ItemDataRole.UserRole


class _SearchResults(PaintedRows):
    def paint_row(self, painter: QPainter, rect: QRect, place: int) -> None:
        c, card, area = colours(), find_investigator(self.item(place).data(_CODE)), inset(rect, 1)
        stripe = QRectF(area.x() + px(7), area.y() + px(8), px(4), area.height() - px(16))
        draw_box(painter, stripe, px(2), c.class_colour(card.faction))
        line = QRectF(area.x() + px(19), area.y() + px(4), area.width() - px(25), px(19))
        draw_line_of_text(painter, line, card.label, font("strong"), c.text, LEFT)
        draw_line_of_text(painter, line.translated(0, px(18)), card.summary, font("small"), c.muted, LEFT)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(6 * self.row_height + 8))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), self.sizeHint().height())


class InvestigatorSearch(QWidget):
    """`picked` carries a Character. Nobody is offered twice, in any printing."""

    picked = Signal(object)

    def __init__(self, taken: Iterable[Character] = ()) -> None:
        super().__init__()
        self.results = _SearchResults(tr("Investigators found"), 46)
        self.results.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it is steered from the search field
        self.field = EntryField(tr("Search investigators"), tr("Name, class, trait or product"), self.results)
        self._hint = label(role="small")
        self.setLayout(column(self.field, self.results, self._hint, spacing=6))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._fill)
        self.field.entered.connect(self._take_current)
        self.results.itemClicked.connect(self._take)
        self.set_taken(taken)

    def set_taken(self, characters: Iterable[Character]) -> None:
        self._taken = {character.name for character in characters}
        self._fill()

    def _fill(self) -> None:
        typed = self.field.text().strip()
        matches = search_investigators(typed)
        free = [card for card in matches if card.name not in self._taken]
        self.results.clear()
        for card in free:
            item = QListWidgetItem(card.label, self.results)
            item.setData(_CODE, card.code)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, card.summary)
            limits = tr("Health {0}, sanity {1}").format(card.health, card.sanity)
            item.setToolTip(plain_tooltip("\n".join((card.title, card.summary, limits))))
        self.results.scrollToTop()
        self.results.setCurrentRow(0 if typed else -1)
        if free:
            self._hint.setText(tr("Click one, or type and press Enter."))
        elif matches:
            self._hint.setText(tr("Already in this campaign."))
        else:
            self._hint.setText(tr("Nobody matches. You can add a home-made investigator."))

    def _take_current(self) -> None:
        if self.results.currentRow() >= 0:
            self._take(self.results.currentItem())

    def _take(self, item: QListWidgetItem) -> None:
        card = find_investigator(item.data(_CODE))
        self.field.clear()
        self.field.setFocus()
        self.picked.emit(as_character(card))
