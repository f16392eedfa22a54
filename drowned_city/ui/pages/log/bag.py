"""The chaos bag on the sheet, with tokens as large as its panel allows."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.fields import past_supply
from drowned_city.campaigns.sheet.log_sheet import SheetSection, Token
from drowned_city.text import tr
from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.forms.field_editors import supply_warning
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.layouts import Grow, Item
from drowned_city.ui.kit.painting import draw_line_of_text
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.pages.log.field_views import FieldView

_SMALLEST, _LARGEST = 25, 64
_AROUND = QSize(8, 19)  # a token's cell is this much larger than the token


class _TokenTile(Pressable):
    def __init__(self, token: Token) -> None:
        super().__init__(f"{token.label} ×{token.count}")
        self._token = token
        set_tooltip(self, token.label)

    def paint(self, painter: QPainter) -> None:
        c, size = colours(), self.height() - px(_AROUND.height())
        self.draw_face(painter, px(7), c.selected if self.lit else None)
        count = QRectF(0, size + px(2), self.width(), px(17))
        ink = c.text if self._token.count > 1 else c.muted
        draw_line_of_text(painter, count, f"×{self._token.count}", font("small" if size < px(44) else "body"), ink)
        paint_token(painter, QRectF(0, px(2), self.width(), size), self._token.id)


class _BagTokens(QWidget):
    def __init__(self, tiles: Sequence[_TokenTile]) -> None:
        super().__init__()
        self._tiles = tiles
        for tile in tiles:
            tile.setParent(self)
        let_wrap(self)

    def _rows(self, width: int, size: int) -> int:
        return ceil(len(self._tiles) / max(1, width // px(size + _AROUND.width())))

    def _height(self, width: int, size: int) -> int:
        return self._rows(width, size) * px(size + _AROUND.height())

    def heightForWidth(self, width: int) -> int:
        return self._height(width, _SMALLEST)

    def sizeHint(self) -> QSize:
        return QSize(px(220), self.heightForWidth(px(220)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        sizes = range(_LARGEST, _SMALLEST, -1)
        size = next((size for size in sizes if self._height(self.width(), size) <= self.height()), _SMALLEST)
        columns = ceil(len(self._tiles) / self._rows(self.width(), size))
        width, height = min(self.width() // columns, px(size * 1.6)), px(size + _AROUND.height())
        left, top = (self.width() - columns * width) // 2, (self.height() - self._height(self.width(), size)) // 2
        for place, tile in enumerate(self._tiles):
            down, across = divmod(place, columns)
            tile.setGeometry(left + across * width, max(0, top) + down * height, width, height)


class ChaosBagView(FieldView):
    def summary(self) -> str:
        return tr("Tokens: {count}").format(count=sum(token.count for token in self.section().tokens))

    def build(self, content: SheetSection) -> list[Item]:
        tiles = [_TokenTile(token) for token in content.tokens]
        for token, tile in zip(content.tokens, tiles, strict=True):
            tile.setObjectName(f"{self.name} {token.id}")
            tile.on_click(self.explainer(token.id))
        counts = {token.id: token.count for token in content.tokens}
        warning = supply_warning(past_supply(self.session.guide, self.field_id, counts))
        return [
            Grow(_BagTokens(tiles) if tiles else label(tr("Empty"), "muted")),
            label(warning, "warning") if warning else None,
        ]
