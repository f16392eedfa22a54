"""The picture that stands for a game's table."""

from drowned_city.guide.schema import Guide


def table_icon(guide: Guide | None) -> str:
    return "table" if guide is None or guide.table.bag else "dice"
