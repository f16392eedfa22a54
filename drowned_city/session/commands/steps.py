"""The table as a whole: whose turn it is, undo, redo and clearing it."""

from typing import Literal

from pydantic import JsonValue

from drowned_city.campaigns.actions import answering
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import Id, TableCommand
from drowned_city.session.linked_steps import follow_step
from drowned_city.session.live import Session
from drowned_city.table.steps import Cleared, Linked, Recorded, Switched, TakenBack
from drowned_city.text import tr


class SwitchTo(TableCommand):
    kind: Literal["switch_to"] = "switch_to"
    who: Id

    def run(self, session: Session) -> None:
        if (game := session.table.game).member(self.who) is not game.active:
            game.history.do(Switched(who=self.who, call=game.call))


class StepAtTable(TableCommand):
    """Undoes or redoes the table's last step, whoever took it."""

    kind: Literal["undo_at_table", "redo_at_table"]

    def run(self, session: Session) -> None:
        with session.transaction():
            history, back = session.table.history, self.kind == "undo_at_table"
            if self.seen and self.seen.table != history.sequence:
                raise NotAllowed(tr("Something else was done at the table in the meantime."))
            step = history.next_undo if back else history.next_redo
            (history.undo if back else history.redo)()
            if isinstance(step, Linked):
                follow_step(session, step, undone=back != isinstance(step, TakenBack))
            elif isinstance(step, Recorded):
                _record(session, step.key, *((step.after, step.before) if back else (step.before, step.after)))


class UndoAtTable(StepAtTable):
    kind: Literal["undo_at_table"] = "undo_at_table"


class RedoAtTable(StepAtTable):
    kind: Literal["redo_at_table"] = "redo_at_table"


def _record(session: Session, key: str, old: JsonValue, new: JsonValue) -> None:
    """An answer that has been changed since, in the guide, stays as it is."""
    state = session.campaign.state
    if state.question(key) and (state.answered[key].answer if key in state.answered else None) == old:
        session.do(answering(state, {key: new}))


class ClearTable(TableCommand):
    kind: Literal["clear_table"] = "clear_table"

    def run(self, session: Session) -> None:
        history = session.table.history
        history.do(Cleared(filled=history.state.filled))


Commands = SwitchTo | UndoAtTable | RedoAtTable | ClearTable
