"""Filling in the open form. Nothing joins the log until the form is answered."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import JsonValue

from drowned_city.engine.fields import Misfit
from drowned_city.engine.questions import Question
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.session.commands.command import Command, Id, owner_of
from drowned_city.session.forms import enter, open_form, parts_of_answer, untouched
from drowned_city.session.live import Session
from drowned_city.text import capitalised, tr
from drowned_city.views.story.complaints import no_room


class FormCommand(Command):
    key: Id

    def question(self, session: Session) -> Question:
        state = session.campaign.state
        if question := next((one for one in (*state.open, *state.during_play) if one.key == self.key), None):
            return question
        raise NotAllowed(tr("That is no longer being asked."))


class FillIn(FormCommand):
    """One part: a character's line, a tick in a list, or with no `part` the whole question. None leaves a line blank.

    A phone may fill in its own line or tick, and a question that is its investigator's alone. What is typed
    during a game has no form to wait for, and is recorded at once.
    """

    from_phones = True

    kind: Literal["fill_in"] = "fill_in"
    part: Id = ""
    value: JsonValue = None

    def touches(self, session: Session) -> str | None:
        question = self.question(session)
        own_line = question.subjects or (question.kind == "characters" and not (question.purses or question.who))
        return owner_of(question, self.part if own_line else None)

    def run(self, session: Session) -> None:
        question = self.question(session)
        if self.part not in parts_of_answer(question, None):
            raise NotAllowed(tr("That is no longer being asked."))
        if question.kind == "text" and question.during_play and not question.subjects:
            AnswerQuestions(answers={self.key: self.value}, at_table=True, seen=self.seen).run(session)
            return
        try:
            enter(session, self.key, {self.part: self._accepted(session, question)})
        except Misfit as misfit:
            raise NotAllowed(capitalised(f"{misfit}.")) from None

    def _accepted(self, session: Session, question: Question) -> Any:
        if not self.part:
            return question.reuse(self.value)
        if not question.subjects:
            picked = open_form(session, [question]).values.get(self.key, untouched(question))
            if self.value and (full := no_room(question, picked or (), self.part)):
                raise NotAllowed(full)
            return bool(replace(question, min=0).reuse([self.part] if self.value else []))
        if self.value is None:
            return None
        others = open_form(session, [question]).values.get(self.key, {}) if question.unique else {}
        if taker := question.taken_by(others, self.part, self.value):
            raise NotAllowed(tr("Taken by {name}").format(name=taker))
        own = tuple(one for one in question.subjects if one.id == self.part)
        return replace(question, subjects=own).reuse({self.part: self.value})[self.part]


class FillInParts(FormCommand):
    """As the window's controls hold them, which may be half done."""

    kind: Literal["fill_in_parts"] = "fill_in_parts"
    parts: dict[str, JsonValue]

    def run(self, session: Session) -> None:
        enter(session, self.question(session).key, self.parts)


Commands = FillIn
