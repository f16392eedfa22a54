"""The exact odds of each result of a roll, and the rolls made so far."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.look.palette import mix
from drowned_city.text import labelled, tr
from drowned_city.ui.kit.layouts import Grow, row
from drowned_city.ui.kit.painting import RIGHT, Painted, draw_box, draw_line_of_text
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.views.table.dice import DiceOddsView, RollView, dice_odds_view, roll_views

_LISTED = 20


class _ScoreChart(Painted, QWidget):
    """A line for each score: its own chance, and that of doing at least as well."""

    _LINE = 24

    def __init__(self, odds: DiceOddsView) -> None:
        super().__init__()
        self._odds = odds
        self._cells = [line.cells for line in odds.lines]
        self.setAccessibleName(tr("Chance of each result"))
        self.setAccessibleDescription("; ".join(", ".join(map(labelled, odds.headings, one)) for one in self._cells))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(280), (len(self._cells) + 1) * px(self._LINE))

    def paint(self, painter: QPainter) -> None:
        c, line, cell = colours(), px(self._LINE), px(68)
        unit = max(self.width() - 3 * cell - px(12), 1) / max(one.chance for one in self._odds.lines)
        for index, words in enumerate((self._odds.headings, *self._cells)):
            face, ink = (font("body"), c.text) if index else (font("small"), c.muted)
            for left, text in zip((0, self.width() - 2 * cell, self.width() - cell), words, strict=True):
                draw_line_of_text(painter, QRectF(left, index * line, cell, line), text, face, ink, RIGHT)
        for index, one in enumerate(self._odds.lines, 1):
            bar = QRectF(cell + px(12), index * line + px(5), max(one.chance * unit, 2), line - px(10))
            draw_box(painter, bar, px(3), c.accent if one.passes else mix(c.surface, c.info, 0.5))


Odds = tuple[DiceOddsView | None, tuple[RollView, ...]]


class DiceOddsPanel(Panel[Odds]):
    def read(self) -> Odds:
        return dice_odds_view(self.link.table), roll_views(self.link.table, _LISTED)

    def shape(self, view: Odds) -> object:
        return view[0]

    def build(self, view: Odds) -> None:
        if odds := view[0]:
            self.body.add(label(odds.title, "subheading"))
            for band in odds.bands:
                name, scores = label(band.label, "strong"), label(band.scores, "muted")
                self.body.add(row(Grow(name, 3), Grow(scores), Grow(label(band.chance))))
            self.body.add(Divider() if odds.bands else None, _ScoreChart(odds))
        self._heading, self._rolls = label("", "overline"), label()
        self.body.add(self._heading, self._rolls)

    def show_view(self, view: Odds) -> None:
        self._heading.say(tr("Latest rolls") if view[1] else "")
        lines = (f"{one.verdict}  ·  {', '.join(str(face) for face, _ in one.faces)}  ·  {one.name}" for one in view[1])
        self._rolls.say("\n".join(lines))
