"""A deck's cards, by type."""

from math import ceil

from PySide6.QtWidgets import QWidget

from drowned_city.exchange.decks import Deck
from drowned_city.exchange.decks.contents import cards_in
from drowned_city.ui.kit.layouts import STRETCH, column, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.views.card_words import grouped

_COLUMNS = 3


def card_list(deck: Deck) -> QWidget:
    """In columns of about one height. A long type runs on into the next."""
    groups = grouped(cards_in(deck))
    height = max(5, ceil(sum(len(lines) + 1 for _, lines in groups) / _COLUMNS))
    columns, used = [column(spacing=3)], 0
    for heading, lines in groups:
        while lines:
            # A heading keeps a card under it, and no single card is left over for the next column.
            if height - used < (3 if heading and len(lines) > 1 else 1) and len(columns) < _COLUMNS:
                columns.append(column(spacing=3))
                used = 0
            if heading:
                columns[-1].add(column(label(heading, "overline"), margins=(0, 8 if used else 0, 0, 0)))
                heading, used = "", used + 1
            room = len(lines) if len(columns) == _COLUMNS or len(lines) <= height - used + 1 else height - used
            columns[-1].add(label("\n".join(lines[:room])))
            lines, used = lines[room:], used + room
    layout = row(spacing=18)
    for one in columns:
        layout.add(one.add(STRETCH), stretch=1)
    return holder(layout)
