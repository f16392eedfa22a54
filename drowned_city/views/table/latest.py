"""What has been drawn or rolled, for a screen that shows either alike."""

from drowned_city.table.live import LiveTable
from drowned_city.views.table.dice import last_roll_view, roll_views
from drowned_city.views.table.results import ResultView, last_test, taken_views


def last_result(table: LiveTable) -> ResultView | None:
    return last_test(table) if table.has_bag else last_roll_view(table)


def recent_results(table: LiveTable, count: int) -> tuple[ResultView, ...]:
    """The latest first."""
    return taken_views(table, count) if table.has_bag else roll_views(table, count)
