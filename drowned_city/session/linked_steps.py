"""Saves a step at the table together with what it writes in the campaign, and undoes the two together."""

import uuid
from collections.abc import Collection, Sequence

from drowned_city.campaigns.actions import NewAction
from drowned_city.engine.entries import Entries
from drowned_city.engine.journal import Answer, Edit, Retraction
from drowned_city.session.live import Session
from drowned_city.table.effects import Aftermath
from drowned_city.table.map.readings import with_readings
from drowned_city.table.steps import Linked


def take_step(
    session: Session, step: Linked, aftermath: Aftermath, answers: Sequence[Answer] = (), moved: Collection[str] = ()
) -> None:
    game, adjustments = session.table.game, tuple(aftermath.adjustments)
    edits = (
        [Edit(id=uuid.uuid4().hex, at=game.state.anchor, adjustments=adjustments, cause="table")] if adjustments else []
    )
    links = {
        "numbers": game.with_plus_counted(step.numbers | aftermath.numbers),
        "picks": step.picks | aftermath.picks,
        "counters": aftermath.counters,
        "action": len(session.campaign.journal.actions) + 1 if answers or edits else 0,
        "edit": edits[0].id if edits else "",
        "answered": tuple(answer.key for answer in answers),
    }
    # The table goes first, as an answer may end its game.
    game.history.do(with_readings(game, step.model_copy(update=links), moved))
    if answers or edits:
        session.do(NewAction("answer" if answers else "edit", (*answers, *edits)))


def follow_step(session: Session, step: Linked, *, undone: bool) -> None:
    """Once the group has done more in the guide, an edit is still taken back, but an answer stays."""
    campaign, journal = session.campaign, session.campaign.journal
    if not 0 < step.action <= len(journal.actions):
        return
    written = journal.actions[step.action - 1]
    if written is (journal.next_undo if undone else journal.next_redo):
        (campaign.undo if undone else campaign.redo)()
        return
    stands = step.edit in Entries(journal.entries).unapplied
    if undone and stands:
        session.do(NewAction("withdrawal", (Retraction(id=step.edit),)))
    elif step.edit and not undone and not stands:
        edits = (entry for entry in written.entries if isinstance(entry, Edit))
        session.do(NewAction("edit", tuple(edits)))
