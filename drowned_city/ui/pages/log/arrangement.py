"""Picks each field's look from its kind and hints, and lays out the fields of one character or of the campaign."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.fields import balance_of, field_of, is_chaos_bag
from drowned_city.guide.expressions import names_in
from drowned_city.guide.schema import Guide
from drowned_city.ui.kit.layouts import Box, CardGrid, Grow, column, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.log.bag import ChaosBagView
from drowned_city.ui.pages.log.checklists import ChartView, ChecklistView
from drowned_city.ui.pages.log.field_views import FieldView, GoalView, ListView, NumberView, TextView, WordView
from drowned_city.ui.pages.log.records import RecordsView
from drowned_city.ui.pages.log.secrets import SecretsView

_MOST_PIPS = 10
SMALL = (NumberView, GoalView, WordView)


def view_for(guide: Guide, field_id: str) -> type[FieldView]:
    field = field_of(guide, field_id)
    if field.kind == "number":
        follows_a_choice = (leader := guide.field(field.if_)) and leader.kind == "choice"
        if field.goal <= _MOST_PIPS if field.goal else follows_a_choice:
            return GoalView
        minor = any(field_id in (balance_of(guide, name) or ()) for name in guide.characters.fields)
        return WordView if minor and "overview" not in field.show else NumberView
    if field.fields:
        return RecordsView
    if field.kind == "checklist":
        if any(item.place for item in field.items.values()):
            return ChartView
        return SecretsView if any(item.secret for item in field.items.values()) else ChecklistView
    if field.kind == "pool":
        return ChaosBagView if is_chaos_bag(guide, field_id) else ChecklistView
    return {"text": TextView, "list": ListView}.get(field.kind, WordView)


def arrange(shown: Sequence[FieldView], under_lines: QWidget | None = None) -> Box:
    """Numbers first, then single words and goals, then what needs a heading, then free text."""

    def of(*kinds: type[FieldView]) -> list[FieldView]:
        return [view for view in shown if isinstance(view, kinds)]

    tiles, lines = of(NumberView), of(WordView, GoalView)
    for goal in [view for view in lines if isinstance(view, GoalView)]:
        choices = (one for one in lines if isinstance(one, WordView) and names_in(goal.field.if_) == {one.field_id})
        if choice := next(choices, None):
            goal.lead_with(choice)
            lines.remove(choice)
    body = column(
        CardGrid(*tiles, min_width=72, max_columns=len(tiles) if len(tiles) <= 6 else 4, spacing=4) if tiles else None,
        column(*lines, spacing=0) if lines else None,
        under_lines,
        spacing=4,
    )
    for view in shown:
        if not isinstance(view, (*SMALL, TextView)):
            heading = row(Grow(label(view.field.label, "small")), view.edit_button(), margins=(2, 0, 0, 0))
            body.add(column(heading, view, spacing=0))
    return body.add(*of(TextView))
