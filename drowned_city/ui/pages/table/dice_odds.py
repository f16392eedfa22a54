"""The exact odds of each result of a roll, and the rolls made so far."""

from collections.abc import Hashable
from fractions import Fraction

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.table.dice import Roll, score_odds, success_chance
from drowned_city.table.game import TableGame
from drowned_city.text import percent, tr
from drowned_city.ui.kit.painting import RIGHT, draw_box, draw_line_of_text, painting
from drowned_city.ui.kit.palette import mix
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.pages.table.dice_panel import result_words, roll_fault, roll_words
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say


class _ScoreChart(QWidget):
    """A line for each score: its own chance, and that of doing at least as well."""

    _LINE, _MOST_LINES = 24, 120

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[int, Fraction, Fraction, bool]] = []
        self._headings = ("", "", "")
        self.setAccessibleName(tr("Chance of each result"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_roll(self, roll: Roll | None) -> None:
        odds = score_odds(roll) if roll else {}
        low_is_good = bool(roll and roll.succeed == "at_most" and not roll.counts_hits)
        rows, so_far = [], Fraction(0)
        for score in sorted(odds, reverse=not low_is_good):
            so_far += odds[score]
            rows.append((score, odds[score], so_far, bool(roll and roll.passes(score))))
        self._rows = sorted(sorted(rows, key=lambda line: -line[1])[: self._MOST_LINES])
        first = tr("Successes") if roll and roll.counts_hits else tr("Total")
        self._headings = first, tr("Exactly"), tr("Or less") if low_is_good else tr("Or more")
        self.setAccessibleDescription("; ".join(f"{score}: {percent(chance)}" for score, chance, _, _ in self._rows))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(280), (len(self._rows) + 1) * px(self._LINE))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, line, cell = colours(), px(self._LINE), px(68)
        unit = max(self.width() - 3 * cell - px(12), 1) / max((float(row[1]) for row in self._rows), default=1)
        lines = [self._headings, *((str(score), percent(one), percent(all_)) for score, one, all_, _ in self._rows)]
        with painting(self) as painter:
            for index, words in enumerate(lines if self._rows else ()):
                for left, text in zip((0, self.width() - 2 * cell, self.width() - cell), words, strict=True):
                    face, ink = (font("body"), c.text) if index else (font("small"), c.muted)
                    draw_line_of_text(painter, QRectF(left, index * line, cell, line), text, face, ink, RIGHT)
            for index, (_, chance, _, passes) in enumerate(self._rows, 1):
                bar = QRectF(cell + px(12), index * line + px(5), max(float(chance) * unit, 2), line - px(10))
                draw_box(painter, bar, px(3), c.accent if passes else mix(c.surface, c.info, 0.5))


class DiceOddsPanel(Panel):
    def __init__(self, link: TableLink, game: TableGame) -> None:
        super().__init__(link, spacing=6)
        self._game = game

    def _roll(self) -> Roll | None:
        roll = self._game.roll_for(dice_id) if (dice_id := self._game.chosen_dice) else None
        return None if roll is None or roll_fault(roll) else roll

    def shape(self) -> Hashable:
        return self._roll()

    def build(self) -> None:
        roll, chart = self._roll(), _ScoreChart()
        chart.set_roll(roll)
        self.body.add(label(roll_words(roll) if roll else tr("There is nothing to roll just now."), "subheading"))
        if roll and roll.target is not None and (chance := success_chance(roll)).denominator < 10**9:
            exact = tr("It succeeds exactly {part} times in {whole}.")
            self.body.add(label(exact.format(part=chance.numerator, whole=chance.denominator), "muted"))
        self.body.add(chart)


class RollsPanel(Panel):
    def build(self) -> None:
        self._rolls = label()
        self.body.add(label(tr("Latest rolls"), "overline"), self._rolls)

    def show_state(self) -> None:
        rolls = self.link.history.state.rolls
        lines = (f"{result_words(one)}  ·  {', '.join(map(str, one.faces))}  ·  {one.about}" for one in rolls)
        say(self._rolls, "\n".join(lines) or tr("Each roll of this game will be listed here."))
