"""The campaign's own half of the log, for a window with room to spare."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.log_sheet import SheetSection, log_sheet
from drowned_city.guide.schema import NOTES
from drowned_city.text import tr
from drowned_city.ui.art.route_map import RouteMap
from drowned_city.ui.art.tokens import TokenView
from drowned_city.ui.kit.layouts import CardGrid, FlowLayout, Item, column
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession

_MOST_LINES = 6


def show_campaign(place: Refillable, session: WindowSession) -> None:
    """The notes, the games played, the bag and the map, as far as the guide has them."""
    sections = log_sheet("", session.state, blanks=True).campaign.sections
    shown = [one for one in sections if one.chart or one.tokens or (one.entries and one.kind in (NOTES, "played"))]
    place.fill_for(shown, partial(_cards, session))
    place.setVisible(bool(shown))


def _cards(session: WindowSession, sections: list[SheetSection]) -> list[Item]:
    return [CardGrid(*(_card(session, one) for one in sections), min_width=300, max_columns=len(sections), spacing=10)]


def _card(session: WindowSession, section: SheetSection) -> QWidget:
    card = Card().add(label(section.title, "overline"))
    if section.chart:
        chart = RouteMap(section.chart)
        chart.place_clicked.connect(lambda _: session.go_to("log"))
        return card.add(chart)
    if section.tokens:
        return card.add(FlowLayout(*(TokenView(one.id, 40) for one in section.tokens for _ in range(one.count))))
    texts = [one.text for one in section.entries if not one.crossed_out]
    earlier = len(texts) - _MOST_LINES
    more = label(tr("{count} more").format(count=earlier), "muted") if earlier > 0 else None
    return card.add(column(more, *map(label, texts[-_MOST_LINES:]), spacing=4))
