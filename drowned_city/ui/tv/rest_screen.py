"""Between games: where the campaign stands, over its scenery, and the phones' invitation."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QResizeEvent

from drowned_city.campaigns.sheet.log_sheet import SheetPanel
from drowned_city.campaigns.sheet.records import Record
from drowned_city.text import dotted, tr
from drowned_city.ui.art.route_map import paint_route_map
from drowned_city.ui.art.scenes import paint_scene
from drowned_city.ui.kit.painting import LEFT, RIGHT, draw_box, faded
from drowned_city.ui.kit.theme import colours
from drowned_city.ui.phones.qr_view import QrView
from drowned_city.ui.tv.part import TvPart, draw_line, draw_lines, unit_of
from drowned_city.views.tv import RestView

_MARGIN, _GAP, _CARD, _CODE = 70, 24, 560, 440


def _card_height(party: tuple[SheetPanel, ...]) -> int:
    return 92 + 44 * max((len(one.figures) for one in party), default=0)


class RestScreen(TvPart[RestView]):
    def __init__(self) -> None:
        super().__init__()
        self.code = QrView()
        self.code.setParent(self)

    def show_rest(self, view: RestView) -> None:
        self.show_view(view)
        self.code.set_url(view.invitation)
        self.code.setVisible(bool(view.invitation))

    def words(self, view: RestView) -> tuple[str, ...]:
        names = [one.title for one in view.party] + [f"{one.name} {one.words}" for one in view.records]
        return view.title, view.overline, view.whereabouts, *names, view.invitation

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = unit_of(self)
        left = self.width() - (_MARGIN + (_CARD + _CODE) / 2) * unit
        self.code.setGeometry(QRectF(left, (_MARGIN + 90) * unit, _CODE * unit, _CODE * unit).toRect())

    def draw(self, painter: QPainter, area: QRectF, view: RestView) -> None:
        c, party_top = colours(), area.height() - 48 - _card_height(view.party)
        painter.fillRect(area, c.window)
        painter.save()
        paint_scene(painter, area.width(), party_top + 60 if view.party else area.height(), c, view.scene)
        painter.restore()
        if view.party:
            fade = QLinearGradient(0, party_top - 40, 0, party_top + 58)
            fade.setColorAt(0, faded(c.window, 0))
            fade.setColorAt(1, faded(c.window, 1))
            painter.fillRect(area, fade)
        veil = QLinearGradient(0, 0, area.width(), 0)  # keeps the words readable
        veil.setColorAt(0.2, faded(c.window, 0.9))
        veil.setColorAt(0.8, faded(c.window, 0))
        painter.fillRect(area, veil)
        wide = area.width() - 2 * _MARGIN - (_CARD + _GAP if view.invitation else 400)
        top = 54 if view.party else area.height() * 0.36
        draw_line(painter, QRectF(_MARGIN, top, wide, 50), view.overline, 36, c.muted, LEFT)
        draw_line(painter, QRectF(_MARGIN, top + 46, wide, 130), view.title, 104, c.story_text, LEFT, display=True)
        draw_line(painter, QRectF(_MARGIN, top + 170, wide, 76), view.whereabouts, 56, c.accent, LEFT, display=True)
        self._draw_party(painter, area, party_top, view.party)
        if view.records:
            self._draw_records(
                painter, QRectF(_MARGIN, 320, wide + 400 * (not view.invitation), party_top - _GAP - 320), view.records
            )
        elif view.chart:
            tall = min(party_top - _GAP - 320, wide / 1.8)
            paint_route_map(painter, QRectF(_MARGIN, 320, tall * 1.8, tall), c, view.chart)
        if view.invitation:
            self._draw_invitation(painter, QRectF(area.width() - _MARGIN - _CARD, _MARGIN, _CARD, 660), view.invitation)

    def _draw_records(self, painter: QPainter, area: QRectF, records: tuple[Record, ...]) -> None:
        c, across = colours(), max(3, ceil(len(records) / 4))
        wide, tall = (area.width() + _GAP) / across, min(area.height() / ceil(len(records) / across), 116)
        for place, record in enumerate(records):
            card = QRectF(area.x() + place % across * wide, area.y() + place // across * tall, wide - _GAP, tall - 10)
            draw_box(painter, card, 14, c.surface, c.border, 2)
            name = QRectF(card.x() + 18, card.y() + 4, card.width() - 36, card.height() * 0.52)
            draw_line(
                painter, name, record.name, 36, c.muted if record.crossed_out else c.story_text, LEFT, display=True
            )
            words = dotted(tr("Crossed out") if record.crossed_out else "", record.words)
            ink = c.danger if record.crossed_out else c.text
            draw_lines(painter, name.translated(0, card.height() * 0.42), words, 26, ink, LEFT)

    def _draw_invitation(self, painter: QPainter, card: QRectF, address: str) -> None:
        c, inner = colours(), card.adjusted(20, 0, -20, 0)
        draw_box(painter, card, 20, c.surface, c.border, 2)
        heading = QRectF(inner.x(), card.y() + 12, inner.width(), 70)
        draw_line(painter, heading, tr("Join with your phone"), 48, c.accent, display=True)
        # The address has no space to break at.
        draw_lines(painter, inner.adjusted(0, _CODE + 100, 0, -12), address.replace("#", "\n#"), 32, c.text)

    def _draw_party(self, painter: QPainter, area: QRectF, top: float, party: tuple[SheetPanel, ...]) -> None:
        c, tall = colours(), _card_height(party)
        step = min((area.width() - 2 * _MARGIN + _GAP) / max(len(party), 1), 520)
        for place, player in enumerate(party):
            card, ink = QRectF(_MARGIN + place * step, top, step - _GAP, tall), c.class_colour(player.faction)
            x, wide = card.x() + 24, card.width() - 48
            draw_box(painter, card, 20, c.surface, ink, 2)
            draw_line(painter, QRectF(x, top + 12, wide, 62), player.title, 44, c.story_text, LEFT, display=True)
            for line, figure in enumerate(player.figures):
                y, tone = top + 76 + 44 * line, c.text if figure.tone == "neutral" else c.tone(figure.tone)
                draw_line(painter, QRectF(x, y, wide * 0.7, 44), figure.label, 30, c.muted, LEFT)
                draw_line(
                    painter, QRectF(x + wide * 0.7, y, wide * 0.3, 44), figure.value, 38, tone, RIGHT, display=True
                )
