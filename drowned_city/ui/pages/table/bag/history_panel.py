"""What has been drawn, against what the odds expected."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.look.palette import mix
from drowned_city.table.state import RECENT
from drowned_city.text import tr
from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.kit.painting import RIGHT, draw_box, draw_line_of_text, painting
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import say
from drowned_city.views.table.bag import Luck, luck_view
from drowned_city.views.table.tests import taken_views

_LINE = 28


class _LuckChart(QWidget):
    """A bar for how often each token came out, and a notch where the odds would put it."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: tuple[Luck, ...] = ()
        self.setAccessibleName(tr("Drawn against expected"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_counts(self, rows: tuple[Luck, ...]) -> None:
        self._rows = rows
        described = (f"{one.name}: {one.words}" for one in rows)
        self.setAccessibleDescription("; ".join(described))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(260), len(self._rows) * px(_LINE))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, line = colours(), px(_LINE)
        left, words = px(36), px(170)
        unit = max(self.width() - left - words, 1) / max([1, *(max(one.drawn, one.expected) for one in self._rows)])
        with painting(self) as painter:
            for index, one in enumerate(self._rows):
                token, count, due, top = one.token, one.drawn, one.expected, index * line
                paint_token(painter, QRectF(0, top + px(1), line - px(2), line - px(2)), token)
                draw_box(painter, QRectF(left, top + px(7), count * unit, px(14)), px(3), mix(c.surface, c.info, 0.6))
                draw_box(painter, QRectF(left + due * unit - px(1), top + px(3), px(3), px(22)), 1, c.accent)
                area = QRectF(self.width() - words, top, words, line)
                draw_line_of_text(painter, area, one.words, font("small"), c.text, RIGHT)


class DrawsPanel(Panel):
    def build(self) -> None:
        self._title, self._chart, self._tests = label("", "overline"), _LuckChart(), label()
        self._latest = label(tr("Latest tests"), "overline")
        self.body.add(self._title, self._chart, self._latest, self._tests)

    def show_state(self) -> None:
        luck, tests = luck_view(self.link.table), taken_views(self.link.table, RECENT)
        say(self._title, tr("Tokens drawn: {count}").format(count=sum(one.drawn for one in luck)))
        self._chart.set_counts(luck)
        self._latest.setVisible(bool(tests))
        say(self._tests, "\n".join(test.line for test in tests) or tr("Each draw of this game will be listed here."))
