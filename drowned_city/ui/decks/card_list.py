"""A deck's cards, by type."""

from math import ceil

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.decks.deck import Deck
from drowned_city.campaigns.card_words import card_words
from drowned_city.campaigns.decks.deck_words import deck_groups
from drowned_city.ui.kit.layouts import STRETCH, Grow, column, holder, row
from drowned_city.ui.kit.text import label

_COLUMNS = 3
_SLACK = 3


def card_list(deck: Deck) -> QWidget:
    """In columns of about one height. Only a type too long for a column is split."""
    groups = [(heading, [card_words(*one) for one in cards]) for heading, _, cards in deck_groups(deck)]
    height = max(8, ceil(sum(len(lines) + 1 for _, lines in groups) / _COLUMNS))
    columns, used = [column(spacing=3)], 0
    for heading, lines in groups:
        size = ceil(len(lines) / ceil(len(lines) / (height + _SLACK)))
        for start in range(0, len(lines), size):
            part = lines[start : start + size]
            if used and used + len(part) >= height + _SLACK and len(columns) < _COLUMNS:
                columns.append(column(spacing=3))
                used = 0
            if not start:
                columns[-1].add(column(label(heading, "overline"), margins=(0, 8 if used else 0, 0, 0)))
            columns[-1].add(label("\n".join(part)))
            used += len(part) + 1
    return holder(row(*(Grow(one.add(STRETCH)) for one in columns), spacing=18))
