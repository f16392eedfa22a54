"""What the table knows for the form after the game."""

from typing import Any

from drowned_city.guide.table import Table
from drowned_city.session.live import Session
from drowned_city.table.filling import filled_answers
from drowned_city.table.game import table_of


def form_prefill(session: Session) -> dict[str, Any]:
    """For the open questions, by key. A table that nobody has touched knows nothing."""
    state = session.campaign.state
    table = table_of(state)
    counted = any(question.id in table.fills for question in state.open)
    return _from_tallies_and_boards(session, table) | (filled_answers(session.table.game) if counted else {})


def _from_tallies_and_boards(session: Session, table: Table) -> dict[str, Any]:
    state = session.campaign.state
    filled = {layout.fills for layout in table.layouts.values()} | {tally.fills for tally in table.tallies.values()}
    questions = [one for one in state.open if one.id in filled and one.kind in ("choices", "characters")]
    if not questions or not (game := session.table.game).history.used:
        return {}
    known: dict[str | None, set[str | None]] = {}
    for progress in game.tallies():
        known.setdefault(progress.tally.fills, set()).update([progress.member.id] if progress.met else [])
    for board in game.boards().values():
        raised = (place.id for row in board.rows for place in row if place and place.level)
        known.setdefault(board.fills, set()).update(raised)
    return {
        question.key: [
            choice.id for choice in question.choices if choice.id in known[question.id] and not choice.locked
        ]
        for question in questions
        if question.id in known and not question.subjects
    }
