"""The game in progress: the latest test or roll beside the map, between the heading and the symbols."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from drowned_city.table.live import LiveTable
from drowned_city.text import spaced
from drowned_city.ui.art.game_map.canvas import MapCanvas
from drowned_city.ui.pages.table.result import ResultFrame
from drowned_city.ui.pages.table.tray import Tray
from drowned_city.ui.phones.qr_view import QrView
from drowned_city.ui.tv.part import unit_of
from drowned_city.ui.tv.strips import Caption, CoinStrip, GaugeStrip, NextUp, TitleStrip
from drowned_city.views.table.bag import bag_view
from drowned_city.views.table.dice import last_roll_view
from drowned_city.views.table.heading import table_title
from drowned_city.views.table.latest import last_result
from drowned_city.views.table.maps import map_view
from drowned_city.views.table.results import no_result
from drowned_city.views.table.rounds import course_view
from drowned_city.views.tv import coin_values, coming_up, gauges

_LIT_MS = 2000
# Some TVs crop the edge of the picture.
_MARGIN, _GAP, _HEAD, _FOOT = 44, 24, 124, 200
_NEWS, _WIDE_MAP = 100, 5


class GameScreen(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._card, self._tray = ResultFrame(_LIT_MS, lambda size: round(2 * size * unit_of(self))), Tray()
        self._who, self._verdict, self._remarks = Caption(44), Caption(96, display=True), Caption(32, wraps=True)
        self._heading, self._coins, self._gauges = TitleStrip(), CoinStrip(), GaugeStrip()
        self._next, self._news, self.map, self.code = NextUp(), Caption(34, wraps=True), MapCanvas("tv"), QrView()
        result = self._card, self._tray, self._who, self._verdict, self._remarks, self._next
        for part in (*result, self._heading, self._coins, self._gauges, self._news, self.map, self.code):
            part.setParent(self)
        self._shape = (0, False, False, False, False)

    def show_table(self, table: LiveTable, invitation: str) -> None:
        course, board, numbers = course_view(table), map_view(table), gauges(table)
        course = course if course and course.in_use else None
        news = spaced(*(course.news if course else ()), board.news if board else "")
        self._heading.show_view((table_title(table), course))
        self._coins.show_view((bag_view(table).summary, coin_values(table)) if table.has_bag else None)
        self._gauges.show_view(numbers or None)
        self._next.show_view(coming_up(table))
        self._news.show_view((news, "warning") if news else None)
        self._show_result(table)
        if board:
            self.map.show_map(board)
        self.map.setVisible(board is not None)
        self.code.set_url(invitation)
        self.code.setVisible(bool(invitation))
        shape = (board.columns if board else 0, bool(news), table.has_bag, bool(numbers), bool(invitation))
        if shape != self._shape:
            self._shape = shape
            self._arrange()

    def _show_result(self, table: LiveTable) -> None:
        result = last_result(table) or no_result()
        if table.has_bag:
            self._tray.show_tokens(result.tokens)
        else:
            self._tray.show_dice(last_roll_view(table))
        self._card.ink = result.ink
        self._who.show_view((result.about, "text"))
        self._verdict.show_view((result.verdict, result.ink))
        self._remarks.show_view((spaced(*result.remarks), "text"))

    def reveal(self) -> None:
        """Marks the result as new."""
        self._tray.tumble()
        self._card.light()

    def _box(self, x: float, y: float, width: float, height: float) -> QRect:
        unit = unit_of(self)
        return QRectF(x * unit, y * unit, width * unit, height * unit).toRect()

    def _arrange(self) -> None:
        """The map has the right half, or more if it is wide. The foot has the symbols, the counters and the code."""
        unit, box, (columns, has_news, has_coins, has_gauges, has_code) = unit_of(self), self._box, self._shape
        wide, bottom = self.width() / unit - 2 * _MARGIN, self.height() / unit - _MARGIN + 12
        top, foot, code, news = 22 + _HEAD + 16, bottom - _FOOT, (_FOOT + _GAP) * has_code, _NEWS * has_news
        left = wide * (0.36 if columns >= _WIDE_MAP else 0.42 if columns == _WIDE_MAP - 1 else 0.48)
        x, coins = _MARGIN + left + _GAP, left if columns or has_gauges else wide - code
        self._heading.setGeometry(box(_MARGIN, 22, wide, _HEAD))
        self._coins.setGeometry(box(_MARGIN, foot, coins, _FOOT))
        start = x if has_coins else _MARGIN
        self._gauges.setGeometry(box(start, foot, _MARGIN + wide - code - start, _FOOT))
        self.code.setGeometry(box(_MARGIN + wide - _FOOT, foot, _FOOT, _FOOT))
        tall = (foot - _GAP if has_coins or has_gauges or has_code else bottom) - top
        if columns:
            self._arrange_card(QRectF(_MARGIN, top, left, tall), stacked=True)
            tall = tall if has_gauges or has_code else bottom - top
            self.map.setGeometry(box(x, top, wide - left - _GAP, tall - news))
        else:
            self._arrange_card(QRectF(_MARGIN, top, wide, tall - news), stacked=False)
            x = _MARGIN
        self._news.setGeometry(box(x, top + tall - news + 8, _MARGIN + wide - x, news))

    def _arrange_card(self, card: QRectF, *, stacked: bool) -> None:
        box, inner = self._box, card.adjusted(28, 18, -28, -18)
        x, top, wide, tall = inner.x(), inner.y(), inner.width(), inner.height() - 90
        self._card.setGeometry(box(card.x(), card.y(), card.width(), card.height()))
        self._next.setGeometry(box(x, top + tall, wide, 90))
        if stacked:
            drawn, who, verdict = box(x, top + 62, wide, tall - 240), top, top + tall - 180
        else:
            drawn, who, verdict = box(x, top, wide * 0.5 - _GAP, tall - 8), top + tall / 2 - 130, top + tall / 2 - 60
            x, wide = x + wide * 0.5, wide * 0.5
        self._tray.setGeometry(drawn)
        self._who.setGeometry(box(x, who, wide, 56))
        self._verdict.setGeometry(box(x, verdict, wide, 104))
        self._remarks.setGeometry(box(x, verdict + 104, wide, top + tall - verdict - 104))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
