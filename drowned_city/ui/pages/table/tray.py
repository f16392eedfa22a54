"""The tokens drawn or the dice rolled, at the table and on the TV."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QEasingCurve, QRectF, QSize, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.text import tr
from drowned_city.ui.art.dice import DieView
from drowned_city.ui.art.tokens import draw_coin, draw_empty_place
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.fonts import sans
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.painting import Painted, draw_line_of_text, fits_on_a_line, inset
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, motion_allowed, px
from drowned_city.views.table.dice import RollView
from drowned_city.views.table.results import DrawnView


class CoinButton(Pressable):
    """What height it has beyond its width is for its note."""

    def __init__(self, token: str, name: str, action: Callable[[], object]) -> None:
        super().__init__(name)
        self._token, self._note, self._faded, self._turned = token, "", False, 1.0
        self._turn = QVariantAnimation(self, startValue=0.2, endValue=1.0, duration=280)
        self._turn.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._turn.valueChanged.connect(self._turn_to)
        self.on_click(action)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        set_tooltip(self, name)

    def show_drawn(self, drawn: DrawnView) -> None:
        self._token, self._note, self._faded = drawn.token, drawn.note, drawn.faded
        self.setAccessibleName(", ".join(filter(None, (tr("Drawn: {token}").format(token=drawn.name), drawn.note))))
        self.update()

    def tumble(self) -> None:
        if motion_allowed():
            self._turn.stop()
            self._turn.start()

    def _turn_to(self, share: float) -> None:
        self._turned = share
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(24), px(38))

    def paint(self, painter: QPainter) -> None:
        c, side = colours(), min(self.width(), self.height())
        coin = inset(QRectF((self.width() - side) / 2, 0, side, side), max(px(2), side / 40))
        words, narrower = QRectF(0, side - px(2), side, self.height() - side), coin.width() * (1 - self._turned) / 2
        face = sans(words.height() * (0.6 if self._faded or side < px(60) else 0.83), bold=not self._faded)
        if self.lit or self.shows_focus:
            self.draw_face(painter, px(10), c.selected if self.lit else None)
        if fits_on_a_line(self._note, face, side):
            draw_line_of_text(painter, words, self._note, face, c.muted if self._faded else c.text)
        painter.setOpacity(0.35 if self._faded else 1)
        draw_coin(painter, coin.adjusted(narrower, 0, -narrower, 0), self._token)


class Tray(Painted, QWidget):
    """Its `pieces` are as large as their number allows. `picked` carries the place of a token that is clicked."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._shown, self._of_dice = object(), False
        self.pieces: list[CoinButton | DieView] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_tokens(self, hand: tuple[DrawnView, ...]) -> None:
        """A coin that is there already is used again, which is quicker and keeps the focus."""
        if hand != self._shown:
            coins = [one for one in self.pieces[: len(hand)] if isinstance(one, CoinButton)]
            coins += [CoinButton("0", "", partial(self.picked.emit, place)) for place in range(len(coins), len(hand))]
            for coin, drawn in zip(coins, hand, strict=True):
                coin.show_drawn(drawn)
            self._shown, self._of_dice = hand, False
            self._hold(tr("Tokens drawn"), [*coins])

    def show_dice(self, roll: RollView | None) -> None:
        if roll != self._shown:
            self._shown, self._of_dice = roll, True
            self._hold(tr("Dice"), [DieView(roll.sides, face, look) for face, look in roll.faces] if roll else [])

    def _hold(self, name: str, pieces: list[CoinButton | DieView]) -> None:
        if (name, pieces) == (self.accessibleName(), self.pieces):
            return
        for gone in set(self.pieces).difference(pieces):
            gone.hide()
            gone.deleteLater()
        self.pieces = pieces
        self.setAccessibleName(name)
        self._arrange()
        self.update()

    def tumble(self) -> None:
        """Every die, or the last token, so that the same result twice still reads as a new one."""
        for piece in self.pieces if self._of_dice else self.pieces[-1:]:
            piece.tumble()

    def _arrange(self) -> None:
        count, width, height = len(self.pieces) or 1, self.width(), self.height()
        note = 0 if self._of_dice else max(px(18), min(width, height) // 7)
        side, across = max((min(width // n, height // ceil(count / n) - note), n) for n in range(1, count + 1))
        top = (height - (side + note) * ceil(count / across)) // 2
        for place, piece in enumerate(self.pieces):
            line, at = divmod(place, across)
            left = (width - side * min(across, count - line * across)) // 2
            piece.setParent(self)
            piece.setGeometry(left + at * side, top + line * (side + note), side, side + note)
            piece.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paint(self, painter: QPainter) -> None:
        if self.pieces:
            return
        side = min(self.width(), self.height()) * 0.9
        place = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        if self._of_dice:
            paint_icon(painter, inset(place, side / 5), "dice", colours().outline, 1)
        else:
            draw_empty_place(painter, place, max(px(1.5), side / 150))
