"""Checklists: those between two game nights, a setup's, and the chores under a passage."""

from typing import Literal
from uuid import uuid4

from pydantic import Field

from drowned_city.campaigns.actions import NewAction
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.random_picks import draw_put_off, roll_for
from drowned_city.engine.journal import DRAWN, Adjustment, Edit, Tick
from drowned_city.engine.transcript import Instruction, Playthrough
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import GROUP, Command, Id
from drowned_city.session.commands.journal import JournalCommand
from drowned_city.session.live import Session
from drowned_city.session.ticks import is_ticked, picked_key
from drowned_city.text import tr
from drowned_city.views.next_time.todo import Todo, next_time, owed_draws
from drowned_city.views.story.chores import AND, SETUP, handlings, setup_keys


def _todos(state: Playthrough) -> list[tuple[str | None, Todo]]:
    view = next_time(state)
    return [(one.who, todo) for one in ((view.group, *view.players) if view else ()) for todo in one.todos]


def _owners(state: Playthrough) -> dict[str, str | None]:
    """Of every tick that there is to make."""
    owners = {key: None for visit in range(len(state.visits)) for key in setup_keys(state, visit).values()}
    listed = {key: who for who, todo in _todos(state) for key in todo.key.split(AND)}
    return {**owners, **listed, **{one.key: one.line.who for one in handlings(state)}}


class TickTodo(Command):
    """`key` is that of a line on a checklist, in a setup or under a passage. A phone ticks only its own share of it."""

    from_phones = True

    kind: Literal["tick_todo"] = "tick_todo"
    key: str = Field(max_length=20_000)
    done: bool = True

    def run(self, session: Session) -> None:
        owners, keys = _owners(session.campaign.state), self.key.split(AND)
        if not owners.keys() >= set(keys):
            raise NotAllowed(tr("That is no longer on the checklist."))
        if not (keys := [key for key in keys if self.by is None or owners[key] in (None, self.by)]):
            raise NotAllowed(tr("A phone can change only its own investigator."))
        keys = [key for key in keys if is_ticked(session, key) != self.done]
        for key in keys:
            if key.startswith(SETUP):
                session.drafts.put(key, self.done or None)
        if ticks := tuple(Tick(id=key, done=self.done) for key in keys if not key.startswith(SETUP)):
            session.do(NewAction("tick", ticks))


class PickForSetup(Command):
    """Makes the random choice that a line of a setup calls for. It is kept under `picked_key`."""

    from_phones = True

    kind: Literal["pick_for_setup"] = "pick_for_setup"
    key: Id

    def run(self, session: Session) -> None:
        state = session.campaign.state
        for number, visit in enumerate(state.visits):
            keys = setup_keys(state, number)
            for block in visit.blocks:
                if isinstance(block, Instruction) and block.roll and keys[id(block)] == self.key:
                    session.drafts.put(picked_key(self.key), [block.roll.index(one) for one in roll_for(block)])
                    return
        raise NotAllowed(tr("That is no longer on the checklist."))


class DrawOwed(JournalCommand):
    """Makes a draw that the story let someone put off. The line then gives way to one that names the card."""

    from_phones = True

    kind: Literal["draw_owed"] = "draw_owed"
    key: str = Field(max_length=2000)

    def _line(self, state: Playthrough) -> tuple[str | None, Todo]:
        if found := next((line for line in _todos(state) if line[1].key == self.key), None):
            return found
        raise NotAllowed(tr("That is no longer on the checklist."))

    def touches(self, session: Session) -> str | None:
        return self._line(session.campaign.state)[0] or GROUP

    def action(self, campaign: Campaign) -> NewAction:
        state, (who, todo) = campaign.state, self._line(campaign.state)
        owed = owed_draws(state, state.log.members[who]) if who and todo.draw == "log" else ()
        draw = next((draw for draw, key in owed if self.key.endswith(f"/{key}")), None)
        if not (who and draw and draw.ask):
            raise NotAllowed(tr("There is nothing to draw for that."))
        changes = (
            Adjustment(op="add", field=draw.into, who=who, value=draw_put_off(state, draw.ask, who)),
            Adjustment(op="remove", field=draw.field, who=who, value=draw.item),
        )
        return NewAction("edit", (Edit(id=DRAWN + uuid4().hex, at=state.anchor, adjustments=changes),))


Commands = TickTodo | PickForSetup | DrawOwed
