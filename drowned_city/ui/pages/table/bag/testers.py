"""The party side by side, each with their own test and chance. A click makes one the tester."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from drowned_city.session.commands.steps import SwitchTo
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.fonts import sans
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.kit.painting import LEFT, draw_line_of_text, fits_on_a_line, painting, text_width
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.views.table.testers import TesterView


class _Tile(Pressable):
    def __init__(self, tester: TesterView, key: int) -> None:
        super().__init__(tester.name)
        self._tester, self._described = tester, False
        self.setCheckable(True)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMaximumWidth(px(260))
        set_tooltip(self, tr("{name} (key {key})").format(name=tester.name, key=key))

    def show_tester(self, tester: TesterView) -> None:
        if tester != self._tester or not self._described:
            wrapped = self._wraps(self.width())
            self._tester, self._described = tester, True
            if self._wraps(self.width()) != wrapped:
                self.updateGeometry()
            self.setAccessibleDescription(tr("{name}: {value}").format(name=tester.test, value=tester.chance))
            self.update()

    def _wraps(self, width: int) -> bool:
        return not fits_on_a_line(self._tester.test, sans(px(10)), width - px(16))

    def heightForWidth(self, width: int) -> int:
        return px(66 if self._wraps(width) else 56)

    def sizeHint(self) -> QSize:
        return QSize(px(130), px(56))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, on, tester = colours(), self.isChecked(), self._tester
        ink, inner = c.on_accent if on else c.text, self.width() - px(16)
        with painting(self) as painter:
            self.draw_face(
                painter, px(8), c.accent if on else c.selected if self.lit else c.field, None if on else c.outline
            )
            lines = [(2, tester.name, 14, False), (19, tester.chance, 16, True)]
            if self._wraps(self.width()):
                painter.setFont(sans(px(10)))
                painter.setPen(ink)
                painter.drawText(QRect(px(8), px(37), inner, px(27)), int(LEFT) | Qt.TextFlag.TextWordWrap, tester.test)
            else:
                lines.append((35, tester.test, 12, False))
            for top, words, size, bold in lines:
                while size > 10 and text_width(words, sans(px(size), bold=bold)) > inner:
                    size -= 1
                draw_line_of_text(
                    painter, QRect(px(8), px(top), inner, px(19)), words, sans(px(size), bold=bold), ink, LEFT
                )


class TesterTiles(QWidget):
    def __init__(self, link: TableLink, testers: Sequence[TesterView]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Who is testing"))
        self._tiles = {one.who: _Tile(one, key) for key, one in enumerate(testers, 1)}
        group = QButtonGroup(self)
        for who, tile in self._tiles.items():
            group.addButton(tile)
            tile.on_click(link.sender_of(SwitchTo(who=who)))
        layout = row(spacing=6).add(*self._tiles.values(), stretch=1)
        layout.addStretch()
        self.setLayout(layout)

    def show_testers(self, testers: Sequence[TesterView], active: str) -> None:
        for tester in testers:
            self._tiles[tester.who].show_tester(tester)
        self._tiles[active].setChecked(True)
