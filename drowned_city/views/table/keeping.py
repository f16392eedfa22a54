"""Keeps a view that no draw can change, so that a draw does not pay for it on every screen."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from drowned_city.table.game import TableGame
from drowned_city.text import language

View = TypeVar("View")


def kept_between_draws(make: Callable[[TableGame], View]) -> Callable[[TableGame], View]:
    """For a view that reads only the campaign and the table's numbers and picks. A changed campaign is a new game."""
    made: WeakKeyDictionary[TableGame, dict[str, tuple[object, View]]] = WeakKeyDictionary()

    @wraps(make)
    def view(game: TableGame) -> View:
        state, by_language = game.history.state, made.setdefault(game, {})
        source, kept = (state.numbers, state.picks), by_language.get(language())
        if kept is None or kept[0] != source:
            by_language[language()] = kept = (source, make(game))
        return kept[1]

    return view
