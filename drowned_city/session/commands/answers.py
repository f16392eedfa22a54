"""Answering the guide's questions."""

from typing import Literal

from pydantic import Field, JsonValue

from drowned_city.campaigns.actions import answering
from drowned_city.engine import journal
from drowned_city.engine.questions import Question
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import GROUP, Command, Id, owner_of
from drowned_city.session.live import Session
from drowned_city.text import tr


def _whose(question: Question) -> str | None:
    return owner_of(question, question.subjects[0].id if len(question.subjects) == 1 else None)


class AnswerQuestions(Command):
    """By key. A question is answered once; changing the answer is a correction. One asked during play may change.

    `at_table` makes a during-play answer one of the table's steps too, so that Undo there takes it back.
    A look-up, and an answer inside its entry, always is one.
    """

    from_phones = True

    kind: Literal["answer"] = "answer"
    answers: dict[Id, JsonValue] = Field(min_length=1)
    at_table: bool = False

    def touches(self, session: Session) -> str | None:
        questions = [session.campaign.state.question(key) for key in self.answers]
        asked = {_whose(one) if one else GROUP for one in questions}
        return asked.pop() if len(asked) == 1 else GROUP

    def run(self, session: Session) -> None:
        with session.transaction():
            for key in self.answers:
                self._require_unanswered(session, key)
            before = session.campaign.state
            session.do(answering(before, self.answers))
            for question in (*before.during_play, *before.open):
                is_step = question.look_up or question.within or (self.at_table and question.during_play)
                now = session.campaign.state.answered.get(question.key)
                if is_step and now and question.key in self.answers:
                    old = before.answered[question.key].answer if question.during_play else None
                    session.table.record_answer(question.key, old, now.answer)

    def _require_unanswered(self, session: Session, key: str) -> None:
        state = session.campaign.state
        given = state.answered.get(key)
        if given is None or any(question.key == key for question in state.open):
            return
        if any(question.key == key for question in state.during_play) and not self._answered_unseen(session, key):
            return
        if given.answer is None:
            raise NotAllowed(
                tr("“{question}” was left unanswered in the meantime.").format(question=given.question.name)
            )
        words = tr("“{question}” has already been answered: {answer}.")
        raise NotAllowed(words.format(question=given.question.name, answer=given.question.words(given.answer)))

    def _answered_unseen(self, session: Session, key: str) -> bool:
        unseen = session.campaign.journal.actions[self.seen.journal :] if self.seen else ()
        return any(isinstance(one, journal.Answer) and one.key == key for action in unseen for one in action.entries)


Commands = AnswerQuestions
