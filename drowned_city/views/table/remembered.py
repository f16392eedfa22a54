"""Makes each view once, however many screens ask for it, and again only when what it reads has changed."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from drowned_city.table.live import LiveTable

P = ParamSpec("P")
View = TypeVar("View")
Maker = Callable[Concatenate[LiveTable, P], View]


def _remembering(make: Maker[P, View], reads: Callable[[LiveTable], object]) -> Maker[P, View]:
    @wraps(make)
    def view(table: LiveTable, /, *arguments: P.args, **options: P.kwargs) -> View:
        key = make, arguments, *options.items()
        return table.memo.get(key, reads(table), lambda: make(table, *arguments, **options))

    return view


def remembered(make: Maker[P, View]) -> Maker[P, View]:
    return _remembering(make, lambda table: (table.history.sequence, table.history.state))


def remembered_between_draws(make: Maker[P, View]) -> Maker[P, View]:
    """For a view that reads only the campaign and the table's settings. A changed campaign has a new table."""
    return _remembering(make, lambda table: table.history.state.settings)
