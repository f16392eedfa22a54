"""What the table knows for the form after the game."""

from typing import Any

from drowned_city.session.live import Session
from drowned_city.table.filling import filled_answers
from drowned_city.table.game import TableGame, table_of
from drowned_city.table.tracking.results import tracked_answers


def form_prefill(session: Session) -> dict[str, Any]:
    """For the open questions, by key. A table that nobody has touched knows nothing."""
    state = session.campaign.state
    table, asked = table_of(state), {question.id for question in state.open}
    counted = filled_answers(session.table.game) if asked & set(table.fills) else {}
    filled = {table.victory_fills, *(one.everyone for one in table.exits.values())}
    for fillers in (table.layouts, table.tallies, table.exits, table.held):
        filled |= {one.fills for one in fillers.values()}
    if not asked & filled or not (game := session.table.game).history.used:
        return counted
    return _from_tallies(game) | tracked_answers(game) | counted


def _from_tallies(game: TableGame) -> dict[str, Any]:
    met: dict[str | None, set[str]] = {}
    for progress in game.tallies():
        met.setdefault(progress.tally.fills, set()).update([progress.member.id] if progress.met else [])
    return {
        question.key: [one.id for one in question.choices if one.id in met[question.id] and not one.locked]
        for question in game.state.open
        if question.id in met and question.kind in ("choices", "characters") and not question.subjects
    }
