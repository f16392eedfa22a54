"""Reads the log for a view. A faulty expression in a player's guide never keeps their log off the screen."""

from typing import Any

from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import Achievement, LogField, RecordField


def value_of(state: Playthrough, field_id: str, who: str | None = None) -> Any:
    """A field of the log, whether written or worked out by formula."""
    field = state.guide.field(field_id)
    return safely(state, field.formula, who) or 0 if field and field.formula else state.log.sheet(who)[field_id]


def safely(state: Playthrough, expression: str, who: str | None = None) -> Any:
    """None where the expression is faulty."""
    try:
        return state.scope(who).evaluate(expression)
    except ExpressionError:
        return None


def applies(state: Playthrough, condition: str, who: str | None = None) -> bool:
    """An empty condition does, and a faulty one does not."""
    return not condition or bool(safely(state, condition, who))


def shown_fields(state: Playthrough, who: str | None = None, *, of_records: bool = False) -> dict[str, LogField]:
    """The fields to show now, for a character or for the campaign. Those of records are shown with their list."""
    fields = state.guide.characters.fields if who else state.guide.fields
    return {
        name: field
        for name, field in fields.items()
        if of_records or not isinstance(field, RecordField)
        if "never" not in field.show and applies(state, field.if_, who)
    }


def earns_xp(state: Playthrough, who: str | None = None) -> bool:
    """Not under the Ultimatum of Induction, nor with Ascetic."""
    field = state.guide.characters.fields.get("xp_earned")
    return bool(field and not (field.frozen and safely(state, field.frozen, who)))


def achievements_in_play(state: Playthrough) -> dict[str, Achievement]:
    """Those that this campaign can earn."""
    return {name: one for name, one in state.guide.achievements.items() if applies(state, one.if_)}
