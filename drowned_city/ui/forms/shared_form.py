"""The guide's open form, as the session keeps it for every screen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QShowEvent

from drowned_city.engine.questions import Question
from drowned_city.session.commands.forms import FillInParts
from drowned_city.session.forms import Disagreement, open_form, parts_of_answer
from drowned_city.text import tr
from drowned_city.ui.forms.form import QuestionForm
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, Item, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession


class SharedForm(QuestionForm):
    """Whatever is touched is saved at once. The rest follows the table, and what is entered on phones."""

    def __init__(self, session: WindowSession, questions: Sequence[Question]) -> None:
        super().__init__(questions, open_form(session.core, questions).values)
        self._session = session
        for signal in (session.changed, session.table_changed, session.drafts_changed):
            signal.connect(self.follow)

    def edited(self, question: Question, before: object, after: object) -> None:
        old = parts_of_answer(question, before)
        touched = {part: one for part, one in parts_of_answer(question, after).items() if one != old[part]}
        self._session.send(FillInParts(key=question.key, parts=touched))

    def untuck(self) -> None:
        super().untuck()
        self.follow()  # It was built again, with no remarks.

    def follow(self) -> None:
        state = self._session.state
        if not self.isVisible() or any(one not in (*state.open, *state.during_play) for one in self.questions):
            return
        form = open_form(self._session.core, self.questions)
        self.offer(form.values)
        for question in self.questions:
            if remark := self.remarks.get(question.key):
                remark.fill_for(form.disagreements.get(question.key), partial(self._remark, question))
        if form.disagreements:
            self.order_tabs()

    def _remark(self, question: Question, found: Disagreement | None) -> list[Item]:
        if found is None:
            return []
        text = tr("The table has: {answer}").format(answer=found.words)
        link = button(
            tr("Use that"), "link", partial(self._session.send, FillInParts(key=question.key, parts=found.parts))
        )
        link.setAccessibleDescription(f"{question.prompt}. {text}")
        return [row(STRETCH, label(text, "warning"), link)]

    def showEvent(self, event: QShowEvent) -> None:
        self.follow()
