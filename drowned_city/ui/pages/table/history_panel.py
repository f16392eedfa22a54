"""What has been drawn, against what the odds expected."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.arkham.tokens import TOKENS, token_name
from drowned_city.text import tr
from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.kit.painting import RIGHT, draw_box, draw_line_of_text, painting
from drowned_city.ui.kit.palette import mix
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import say

_LINE = 28


class _LuckChart(QWidget):
    """A bar for how often each token came out, and a notch where the odds would put it."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[str, int, float]] = []
        self.setAccessibleName(tr("Drawn against expected"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_counts(self, drawn: Mapping[str, int], expected: Mapping[str, float]) -> None:
        self._rows = [(token, drawn.get(token, 0), expected[token]) for token in TOKENS if token in expected]
        described = (f"{token_name(token)}: {self._words(count, due)}" for token, count, due in self._rows)
        self.setAccessibleDescription("; ".join(described))
        self.updateGeometry()
        self.update()

    def _words(self, count: int, due: float) -> str:
        return tr("{drawn} drawn, {expected} expected").format(drawn=count, expected=f"{due:.1f}")

    def sizeHint(self) -> QSize:
        return QSize(px(260), len(self._rows) * px(_LINE))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, line = colours(), px(_LINE)
        left, words = px(36), px(170)
        unit = max(self.width() - left - words, 1) / max([1, *(max(count, due) for _, count, due in self._rows)])
        with painting(self) as painter:
            for index, (token, count, due) in enumerate(self._rows):
                top = index * line
                paint_token(painter, QRectF(0, top + px(1), line - px(2), line - px(2)), token)
                draw_box(painter, QRectF(left, top + px(7), count * unit, px(14)), px(3), mix(c.surface, c.info, 0.6))
                draw_box(painter, QRectF(left + due * unit - px(1), top + px(3), px(3), px(22)), 1, c.accent)
                area = QRectF(self.width() - words, top, words, line)
                draw_line_of_text(painter, area, self._words(count, due), font("small"), c.text, RIGHT)


class DrawsPanel(Panel):
    def build(self) -> None:
        self._title, self._chart, self._tests = label("", "overline"), _LuckChart(), label()
        self._latest = label(tr("Latest tests"), "overline")
        self.body.add(self._title, self._chart, self._latest, self._tests)

    def show_state(self) -> None:
        state = self.link.history.state
        count = sum(state.bag.drawn.values())
        say(self._title, tr("Tokens drawn: {count}").format(count=count))
        self._chart.set_counts(state.bag.drawn, state.bag.expected)
        self._latest.setVisible(bool(state.tests))
        lines = (f"{', '.join(map(token_name, test.tokens))}  ·  {test.about}" for test in state.tests)
        say(self._tests, "\n".join(lines) or tr("Each draw of this game will be listed here."))
