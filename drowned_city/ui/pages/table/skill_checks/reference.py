"""The reference card, with what each symbol is worth to the tester now. A click on one sets its value by hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from drowned_city.text import tr
from drowned_city.ui.art.tokens import draw_coin
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.fonts import serif
from drowned_city.ui.kit.layouts import Grow, row
from drowned_city.ui.kit.painting import LEFT, draw_line_of_text
from drowned_city.ui.kit.text import TextBlock, label, set_tooltip
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.skill_checks.token_dialogs import ValueDialog
from drowned_city.views.table.reference import ReferenceView, SymbolView, reference_view

_WORDS_FROM = 112


class _SymbolButton(Pressable):
    def __init__(self, action: Callable[[], object], *, brief: bool) -> None:
        super().__init__()
        self.on_click(action)
        self._brief, self._block = brief, TextBlock("")
        if brief:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        else:
            let_wrap(self)

    def show_symbol(self, symbol: SymbolView) -> None:
        again = tr("Reveal another token.") * symbol.again
        self._symbol, self._block = symbol, TextBlock(symbol.detail or again)
        self.caption = symbol.words
        self.setAccessibleName(symbol.words)
        set_tooltip(self, f"{symbol.words}\n{symbol.detail}".strip())
        self.setAccessibleDescription(f"{symbol.detail} {again}".strip())
        if not self._brief:
            self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return max(self._block.size(width - px(_WORDS_FROM + 4)).height() + px(8), px(44))

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(34 if self._brief else 44))

    def paint(self, painter: QPainter) -> None:
        c, symbol, side = colours(), self._symbol, px(28 if self._brief else 36)
        worth = QRectF(side + px(9), 0, min(self.width(), px(_WORDS_FROM)) - side - px(11), self.height())
        self.draw_face(painter, px(7), c.raised if self.lit else None)
        draw_coin(painter, QRectF(px(3), (self.height() - side) / 2, side, side), symbol.token)
        words = symbol.worth + " ↻" * symbol.again
        face = serif(px(19 if len(symbol.worth) < 4 else 13), bold=True)
        draw_line_of_text(painter, worth, words, face, c.accent if symbol.overridden else c.text, LEFT)
        if not self._brief:
            width = self.width() - px(_WORDS_FROM + 4)
            self._block.draw(
                painter, px(_WORDS_FROM), (self.height() - self._block.size(width).height()) / 2, width, c.text
            )


class ReferenceCard(Panel[ReferenceView]):
    """A `brief` one is a single line of coins and values."""

    def __init__(self, link: TableLink, *, brief: bool = False) -> None:
        super().__init__(link, spacing=0)
        self._brief = brief

    def read(self) -> ReferenceView:
        return reference_view(self.link.table)

    def shape(self, view: ReferenceView) -> object:
        return tuple(one.token for one in view.listed)

    def build(self, view: ReferenceView) -> None:
        self._side = label("", "overline")
        self._buttons = [_SymbolButton(partial(self._change, one.token), brief=self._brief) for one in view.listed]
        if self._brief:
            self.body.add(row(*map(Grow, self._buttons), spacing=0))
        else:
            self.body.add(self._side, *self._buttons)

    def _change(self, token: str) -> None:
        ValueDialog(self.window(), self.link, token).run()

    def show_view(self, view: ReferenceView) -> None:
        self._side.say(view.side)
        for symbol, one in zip(view.listed, self._buttons, strict=True):
            one.show_symbol(symbol)
