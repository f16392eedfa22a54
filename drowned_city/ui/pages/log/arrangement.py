"""Picks each box's look from its kind and hints, and lays out the boxes of one character or of the campaign."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from drowned_city.guide.schema import Guide
from drowned_city.ui.kit.layouts import CardGrid, FlowLayout, column, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.log import holdings, views
from drowned_city.ui.pages.log.views import BoxView
from drowned_city.views.fields import box_of, is_chaos_bag, parts_of

_MOST_PIPS = 10
SMALL = (views.NumberView, views.FigureView, views.GoalView, views.WordView)


def view_for(guide: Guide, field: str) -> type[BoxView]:
    box = box_of(guide, field)
    if box.kind == "number":
        if box.goal and box.goal <= _MOST_PIPS:
            return views.GoalView
        boxes = guide.fields if field in guide.fields else guide.characters.fields
        balances = (parts_of(guide, name) for name, one in boxes.items() if one.formula and "overview" in one.show)
        spent = [name for name, one in boxes.items() if "spend" in one.show]
        minor = "overview" not in box.show and any(field in parts and set(spent) & set(parts) for parts in balances)
        return views.FigureView if minor else views.NumberView
    if box.kind == "checklist":
        if any(item.place for item in box.items.values()):
            return holdings.MapView
        return holdings.SecretsView if any(item.secret for item in box.items.values()) else holdings.ChecklistView
    if box.kind == "pool":
        return holdings.ChaosBagView if is_chaos_bag(guide, field) else holdings.PoolView
    return {"text": views.TextView, "list": views.ListView}.get(box.kind, views.WordView)


def arrange(shown: Sequence[BoxView], under_numbers: QWidget | None = None) -> QWidget:
    """Numbers first, then single words and goals, then what needs a heading, then free text."""

    def of(*kinds: type[BoxView]) -> list[BoxView]:
        return [view for view in shown if isinstance(view, kinds)]

    tiles, figures, lines = of(views.NumberView), of(views.FigureView), of(views.WordView, views.GoalView)
    body = column(
        CardGrid(*tiles, min_width=128, max_columns=min(6, len(tiles)), spacing=8) if tiles else None,
        FlowLayout(*figures, spacing=12) if figures else None,
        under_numbers,
        column(*lines, spacing=2) if lines else None,
    )
    for view in shown:
        if not isinstance(view, (*SMALL, views.TextView)):
            heading = row(margins=(4, 0, 0, 0)).add(label(view.box.label, "overline"), stretch=1)
            body.add(column(heading.add(view.edit_button()), view, spacing=0))
    return holder(body.add(*of(views.TextView)))
