"""What a player does with their own line of the open form, beyond filling it in."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from drowned_city.campaigns.actions import answering
from drowned_city.campaigns.random_picks import draw_at_random
from drowned_city.engine.fields import MAX_ITEMS
from drowned_city.engine.questions import Question
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import GROUP, Id, offered, owner_of
from drowned_city.session.commands.forms import FormCommand
from drowned_city.session.forms import enter, open_form, untouched
from drowned_city.session.live import ANSWERS, Session
from drowned_city.text import listed, tr
from drowned_city.views.story.complaints import complaint_about, no_room

_DONE = " done"  # Beside a buyer's line: they want no more, though they could have it.


def answers_so_far(session: Session, questions: Sequence[Question] | None = None) -> dict[str, Any]:
    values = open_form(session, questions).values
    return {one.key: values.get(one.key, as_shown(one)) for one in questions or session.campaign.state.open}


def as_shown(question: Question) -> Any:
    """What an untouched form says. As in the window, a box that is not ticked says no."""
    if (start := untouched(question)) is not None or question.subjects:
        return start
    return {"flag": False, "choices": [], "characters": []}.get(question.kind)


def players_asked(questions: Sequence[Question]) -> set[str]:
    """Nobody, if any part of the form is the group's."""
    if not all(one.subjects or one.who for one in questions):
        return set()
    return {who for one in questions for who in [subject.id for subject in one.subjects] or [one.who or ""]}


def still_to_answer(session: Session, questions: Sequence[Question] = ()) -> list[str]:
    """Those who have not touched their line of a form that is the players' own, or have left it half done."""
    state, waiting = session.campaign.state, set[str]()
    for question in (one for one in questions or state.open if not (one.optional or one.tucked)):
        lines = session.drafts.under(f"{ANSWERS}{question.key}/")
        for who, part in [(one.id, one.id) for one in question.subjects] or [(question.who or "", "")]:
            given = lines.get(part) if part or question.kind not in ("choices", "characters") else [lines or None]
            drawn = given[0] if question.kind == "draw" and isinstance(given, list) else None
            if purse := question.purses.get(part or None):
                taken = purse.known(line[0] if isinstance(line := lines.get(part), list) else None)
                if lines.get(f"{part}{_DONE}") != [True] and purse.can_add_to(taken):
                    waiting.add(who)
            elif not given or (isinstance(drawn, list) and drawn and _may_draw(question, part, drawn)):
                waiting.add(who)
    return [who for who in state.log.members if who in waiting]


def _may_draw(question: Question, part: str, so_far: Sequence[Any]) -> bool:
    return len(so_far) < question.count and any(one.offered for one in question.next_draws(part or None, so_far))


class PickOwn(FormCommand):
    """Adds an `option` to the list that is the sender's line, or takes it out. With none, a draw is made at random.

    Of what is bought it sets the `copies`, and with no option it says that the buyer is done.
    """

    from_phones = True

    kind: Literal["pick_own"] = "pick_own"
    option: Id | None = None
    on: bool = True
    copies: int = Field(1, ge=0, le=MAX_ITEMS)

    def touches(self, session: Session) -> str | None:
        question = self.question(session)
        return owner_of(question, self.by if any(one.id == self.by for one in question.subjects) else None)

    def run(self, session: Session) -> None:
        question = self.question(session)
        part = (self.by or "") if question.subjects else ""
        given = answers_so_far(session, [question])[self.key]
        lines: dict[str, Any] = dict(given or {}) if part else {"": given}
        own = lines.pop(part, None)
        picked = own if isinstance(own, list) else []
        if purse := question.purses.get(part or None):
            picked = purse.known(own)
            if self.option is not None:
                ware = offered({one.id: one for one in question.on_sale(*picked)}, self.option)
                if self.copies > purse.room(ware.id, picked):
                    raise NotAllowed(tr("You cannot have more of that: {ware}.").format(ware=ware.label))
                picked = purse.known([one for one in picked if one != ware.id] + [ware.id] * self.copies)
            enter(session, self.key, {f"{part}{_DONE}": self.option is None})
        elif question.kind == "draw" and self.option is None and question.random:
            picked = draw_at_random(question, part or None, others=[one for line in lines.values() for one in line])
        elif question.kind == "draw" and not self.on:
            picked = picked[: picked.index(self.option)] if self.option in picked else picked
        elif question.kind == "draw":
            pile = question.next_draws(part or None, picked) if _may_draw(question, part, picked) else ()
            picked = [*picked, offered({one.id: one for one in pile}, self.option).id]
        else:
            free = {one.id: one for one in question.choices if part and question.kind == "choices" and not one.locked}
            option = offered(free, self.option).id
            if self.on and (full := no_room(question, picked, option)):
                raise NotAllowed(full)
            picked = [one for one in picked if one != option] + [option] * self.on
        enter(session, self.key, {part: picked})


class ConfirmLines(FormCommand):
    """Answers a form that is all the players' own, once each has filled in their line."""

    from_phones = True

    kind: Literal["confirm_lines"] = "confirm_lines"

    def touches(self, session: Session) -> str | None:
        state = session.campaign.state
        return self.by if self.question(session) in state.open and self.by in players_asked(state.open) else GROUP

    def run(self, session: Session) -> None:
        with session.transaction():
            self.question(session)
            state, answers = session.campaign.state, answers_so_far(session)
            if waiting := listed(state.log.members[who].name for who in still_to_answer(session)):
                raise NotAllowed(tr("Waiting for {names}.").format(names=waiting))
            if missing := complaint_about(state.open, answers):
                raise NotAllowed(missing)
            session.do(answering(state, answers))


Commands = PickOwn | ConfirmLines
