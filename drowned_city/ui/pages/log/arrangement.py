"""Picks each field's look from its kind and hints, and lays out the fields of one character or of the campaign."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from drowned_city.guide.schema import Guide
from drowned_city.ui.kit.layouts import CardGrid, FlowLayout, column, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.log import holdings, views
from drowned_city.ui.pages.log.views import FieldView
from drowned_city.views.fields import field_of, is_chaos_bag, parts_of

_MOST_PIPS = 10
SMALL = (views.NumberView, views.FigureView, views.GoalView, views.WordView)


def view_for(guide: Guide, field_id: str) -> type[FieldView]:
    field = field_of(guide, field_id)
    if field.kind == "number":
        if field.goal and field.goal <= _MOST_PIPS:
            return views.GoalView
        fields = guide.fields if field_id in guide.fields else guide.characters.fields
        balances = (parts_of(guide, name) for name, one in fields.items() if one.formula and "overview" in one.show)
        spent = [name for name, one in fields.items() if "spend" in one.show]
        minor = "overview" not in field.show and any(
            field_id in parts and set(spent) & set(parts) for parts in balances
        )
        return views.FigureView if minor else views.NumberView
    if field.kind == "checklist":
        if any(item.place for item in field.items.values()):
            return holdings.MapView
        return holdings.SecretsView if any(item.secret for item in field.items.values()) else holdings.ChecklistView
    if field.kind == "pool":
        return holdings.ChaosBagView if is_chaos_bag(guide, field_id) else holdings.PoolView
    return {"text": views.TextView, "list": views.ListView}.get(field.kind, views.WordView)


def arrange(shown: Sequence[FieldView], under_numbers: QWidget | None = None) -> QWidget:
    """Numbers first, then single words and goals, then what needs a heading, then free text."""

    def of(*kinds: type[FieldView]) -> list[FieldView]:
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
            heading = row(margins=(4, 0, 0, 0)).add(label(view.field.label, "overline"), stretch=1)
            body.add(column(heading.add(view.edit_button()), view, spacing=0))
    return holder(body.add(*of(views.TextView)))
