"""Setting a guide's counters, tallies, marks and records, and pressing its buttons."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from drowned_city.campaigns.actions import typed_item
from drowned_city.campaigns.sheet.records import Record, records_in
from drowned_city.campaigns.sheet.values import shown_fields
from drowned_city.engine.fields import MAX_TEXT, Misfit, changed
from drowned_city.engine.journal import Adjustment
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.session.commands.command import Id, PersonalCommand, SharedCommand, offered
from drowned_city.session.linked_steps import take_step
from drowned_city.session.live import Session
from drowned_city.table.counters.events import ROLLS, Claimed, Counted, Pressed, Tallied, Written
from drowned_city.table.counters.tallies import MAX_TALLY, progress
from drowned_city.table.effects import Aftermath, aftermath_of
from drowned_city.table.game import limits
from drowned_city.table.map.events import NEWS
from drowned_city.table.map.readings import followed_on_map
from drowned_city.text import capitalised
from drowned_city.views.story.as_read import as_read


class SetCounter(PersonalCommand):
    """It is set to `value`, or changed by `more`. A value past its limits stops at them."""

    kind: Literal["set_counter"] = "set_counter"
    counter: Id
    value: int | None = None
    more: int = 0

    def run(self, session: Session) -> None:
        with session.transaction():
            game, name = session.table.game, self.counter
            member, counter = game.member(self.actor), offered(game.table.counters, name)
            least, most = limits(scope := game.scope(member), counter)
            new = min(max((scope.local[name] if self.value is None else self.value) + self.more, least), most)
            edited = scope.having({name: new, "arg": {"old": scope.local[name], "new": new, "max": most}})
            step = Counted(counter=name, value=new, numbers={game.counter_key(name, member): new})
            take_step(session, followed_on_map(game, step, member, most), aftermath_of(game, counter.on_edit, edited))


class SetTally(PersonalCommand):
    kind: Literal["set_tally"] = "set_tally"
    tally: Id
    count: int | None = Field(None, ge=0, le=MAX_TALLY)
    more: int = 0

    def run(self, session: Session) -> None:
        game = session.table.game
        member = game.member(self.actor)
        own = offered({one.id: one for one in progress(game) if member and one.who == member.id}, self.tally)
        count = min(max((own.count if self.count is None else self.count) + self.more, 0), MAX_TALLY)
        game.history.do(Tallied(tally=own.id, who=own.who, count=count))


class Claim(SharedCommand):
    """How many copies of a card are in the victory display, or whether a mark is ticked."""

    kind: Literal["claim"] = "claim"
    card: Id
    count: int = Field(ge=0)

    def run(self, session: Session) -> None:
        game = session.table.game
        mark = offered(game.scope().applying(game.table.ticks), self.card)
        if not mark.records:
            game.history.do(Claimed(card=self.card, count=min(self.count, mark.copies)))
        for question_id, option in mark.records.items():
            TickOption(question=question_id, option=option, on=bool(self.count)).run(session)


class TickOption(SharedCommand):
    """One option of a question asked during play. The others stay as they are."""

    kind: Literal["tick_option"] = "tick_option"
    question: Id
    option: Id
    on: bool

    def run(self, session: Session) -> None:
        game = session.table.game
        question = offered({one.id: one for one in game.state.during_play}, self.question)
        if self.on != (self.option in (ticked := game.recorded(self.question))):
            answer: JsonValue = [*sorted({*ticked} ^ {self.option})]
            AnswerQuestions(answers={question.key: answer}, at_table=True).run(session)


class PressButton(PersonalCommand):
    kind: Literal["press_button"] = "press_button"
    button: Id

    def run(self, session: Session) -> None:
        with session.transaction():
            game = session.table.game
            scope = game.scope(game.member(self.actor))
            button = offered(scope.applying(game.table.buttons), self.button)
            rolled = session.table.random.choice(list(button.roll)) if button.roll else ""
            rolls = {ROLLS: game.history.state.numbers.get(ROLLS, 0) + 1} if rolled else {}
            step = Pressed(button=self.button, rolled=rolled, numbers=rolls, picks={NEWS: self.button})
            take_step(session, step, aftermath_of(game, button.then, scope))


class ChangeRecord(SharedCommand):
    """One `field` of a record is set to `value`, or changed by `more`. With none, `value` says if it is crossed out.

    A list gains `value`, or with a `more` of -1 loses it.
    """

    kind: Literal["change_record"] = "change_record"
    records: Id
    record: Id
    field: Id | None = None
    value: bool | int | Annotated[str, Field(max_length=MAX_TEXT)] | None = None
    more: int = Field(0, ge=-999, le=999)

    def _record(self, session: Session) -> Record:
        state = as_read(session.campaign.state, session.reading.blocks_read if self.by else None)
        offered({name: field for name, field in shown_fields(state).items() if field.fields}, self.records)
        return offered({one.id: one for one in records_in(state, self.records)}, self.record)

    def touches(self, session: Session) -> str | None:
        return self._record(session).holder

    def _adjustment(self, session: Session) -> Adjustment:
        record = self._record(session)
        if self.field is None:
            return Adjustment(op="cross_out" if self.value else "add", field=self.records, value=[record.id])
        own = offered({one.field: one for one in record.values if one.editable}, self.field)
        if own.kind == "number":  # A difference, so that a later correction of the past still shows through.
            new = (self.value if isinstance(self.value, int) else own.value) + self.more
            return Adjustment(op="add", field=own.field, value=min(max(new, own.limits[0]), own.limits[1]) - own.value)
        if own.kind in ("list", "text"):
            field, typed = session.campaign.state.guide.fields[own.field], str(self.value or "").strip()
            change = Adjustment(op="set", field=own.field, value=typed)
            if own.kind == "list":
                items: JsonValue = [typed_item(field, typed)] if typed else []
                change = Adjustment(op="remove" if self.more < 0 else "add", field=own.field, value=items)
            try:
                changed(field, own.value, change.op, change.value)
            except Misfit as misfit:
                raise NotAllowed(capitalised(f"{misfit}.")) from None
            return change
        offered({"flag": "", "choice": ""}, own.kind)
        if own.kind == "choice" and self.value:
            offered(dict(own.options), str(self.value))
        return Adjustment(
            op="set", field=own.field, value=bool(self.value) if own.kind == "flag" else self.value or None
        )

    def run(self, session: Session) -> None:
        with session.transaction():
            change = self._adjustment(session)
            if change.op != "add" or change.value:
                take_step(session, Written(field=change.field), Aftermath(adjustments=[change]))


Commands = ChangeRecord | SetCounter | SetTally | Claim | TickOption | PressButton
