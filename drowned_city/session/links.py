"""Saves a step at the table together with what it writes in the campaign, and undoes the two together."""

import uuid
from collections.abc import Sequence

from drowned_city.campaigns.actions import NewAction
from drowned_city.engine.journal import Answer, Edit, Retraction
from drowned_city.engine.log import Member
from drowned_city.session.live import Session
from drowned_city.table.effects import Changes
from drowned_city.table.events.linked import Linked


def take_step(
    session: Session, step: Linked, member: Member | None, changes: Changes, answers: Sequence[Answer] = ()
) -> None:
    """Call it inside a transaction."""
    game, adjustments = session.table.game, tuple(changes.adjustments)
    edits = [Edit(id=uuid.uuid4().hex, at=game.state.anchor, adjustments=adjustments, cause="table")] * bool(
        adjustments
    )
    links = {
        "numbers": step.numbers | {game.counter_key(name, member): value for name, value in changes.counters.items()},
        "counters": changes.counters,
        "action": len(session.campaign.journal.actions) + 1 if answers or edits else 0,
        "edit": edits[0].id if edits else "",
        "answered": tuple(answer.key for answer in answers),
    }
    # The table goes first, as an answer may end its game.
    game.history.do(step.model_copy(update=links))
    if answers or edits:
        session.do(NewAction("answer" if answers else "edit", (*answers, *edits)))


def follow_step(session: Session, step: Linked, *, undone: bool) -> None:
    """Once the group has done more in the guide, an edit is still taken back, but an answer stays."""
    campaign, journal = session.campaign, session.campaign.journal
    if not 0 < step.action <= len(journal.actions):
        return
    action = journal.actions[step.action - 1]
    if action is (journal.next_undo if undone else journal.next_redo):
        (campaign.undo if undone else campaign.redo)()
        return
    said = [entry for entry in journal.entries if isinstance(entry, Edit | Retraction) and entry.id == step.edit]
    stands = bool(said) and isinstance(said[-1], Edit)
    if undone and stands:
        session.do(NewAction("withdrawal", (Retraction(id=step.edit),)))
    elif step.edit and not undone and not stands:
        session.do(NewAction("edit", tuple(entry for entry in action.entries if isinstance(entry, Edit))))
