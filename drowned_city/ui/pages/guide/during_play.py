"""What can happen while the game is on: cards that write in the log, and interludes."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from drowned_city.engine.questions import Choice, Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.session.commands.reading import OpenInterlude
from drowned_city.session.live import ANSWERS
from drowned_city.text import dotted, tr
from drowned_city.ui.forms.look_up import EntryFinder
from drowned_city.ui.forms.shared_form import SharedForm
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow, ChoiceCard
from drowned_city.ui.kit.layouts import STRETCH, Box, CardGrid, column, holder, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.guide.passages import PassageView
from drowned_city.ui.session import WindowSession
from drowned_city.views.story.look_ups import worth_offering


def still_to_offer(state: Playthrough) -> list[Question]:
    """An interlude that has been opened is in the page by then."""
    return [
        question
        for question in state.during_play
        if (worth_offering(question) if question.look_up else question.offered or not question.choices)
        and not (question.intro and state.answered[question.key].answer)
    ]


class DuringPlay(Card):
    """Each tick is saved at once."""

    def __init__(self, session: WindowSession, questions: list[Question], *, at_table: bool = False) -> None:
        super().__init__(tr("During the game"))
        self._session, self._at_table = session, at_table
        self._boxes: list[tuple[Question, Choice | None, CheckRow]] = []
        self._interludes: dict[str, Box] = {}
        self.keys = [question.key for question in questions]
        self.add(*map(self._section, questions))
        self.refresh()

    def _given(self, question: Question) -> Any:
        answered = self._session.state.answered.get(question.key)
        return answered.answer if answered else None

    def _save(self, question: Question, value: Any) -> None:
        if not self._session.answer({question.key: value}, at_table=self._at_table):
            self.refresh()

    def refresh(self) -> None:
        for question, choice, box in self._boxes:
            given = self._given(question)
            box.setChecked(choice.id in (given or ()) if choice else bool(given))
            if choice:
                note = f"“{choice.outcome}”" if box.isChecked() and choice.outcome else choice.detail
                box.setText(dotted(choice.label, note))

    def _section(self, question: Question) -> QWidget:
        detail = label(question.detail, "small") if question.detail else None
        if question.look_up:
            return EntryFinder(question, partial(self._save, question))
        if question.intro:
            card = ChoiceCard(question.prompt, question.detail, on_click=partial(self.open_interlude, question.key))
            self._interludes[question.key] = column(card)
            return holder(self._interludes[question.key])
        if question.kind == "flag" and not question.subjects:
            return holder(column(self._box(question, None), column(detail, margins=(36, 0, 0, 0)), spacing=0))
        if question.choices and not self._at_table and self._is_on_cards(question):
            ticks = button(tr("Tick it at the table"), "link", partial(self._session.go_to, "table", "victory"))
            ticks.setAccessibleDescription(question.prompt)
            return holder(column(label(question.prompt, "strong"), row(ticks, STRETCH), spacing=2))
        if question.kind == "choices" and not question.subjects and not question.min:
            boxes = CardGrid(*(self._box(question, one) for one in question.offered), max_columns=2, spacing=2)
            return holder(column(label(question.prompt, "strong"), detail, boxes, spacing=2))
        return self._form(question)

    def _is_on_cards(self, question: Question) -> bool:
        # Imported here, so that a guide opened between games does not load the table.
        from drowned_city.views.table.victory import questions_on_cards

        return question.id in questions_on_cards(self._session.core.table)

    def _form(self, question: Question) -> QWidget:
        form = SharedForm(self._session, [question])
        record = button(tr("Record"), on_click=lambda: self._save(question, (form.answers() or {})[question.key]))
        record.setAccessibleName(f"{record.caption} {question.name}")
        record.setEnabled(bool(self._session.core.drafts.under(f"{ANSWERS}{question.key}/")) and not form.complaint())
        form.changed.connect(lambda: record.setEnabled(form.answers() is not None))
        return holder(column(form, record))

    def _box(self, question: Question, choice: Choice | None) -> CheckRow:
        box = CheckRow(choice.label if choice else question.prompt)
        box.on_click(partial(self._toggle, question, choice))
        self._boxes.append((question, choice, box))
        return box

    def _toggle(self, question: Question, choice: Choice | None) -> None:
        given = self._given(question)
        self._save(question, sorted({*(given or ())} ^ {choice.id}) if choice else not given)

    def open_interlude(self, key: str) -> None:
        """An interlude with nothing to decide goes straight into the page. One with a choice is read here first."""
        question = self._session.state.question(key)
        if key not in self._interludes or question is None or question.intro is None:
            return
        if question.kind == "flag" and not question.subjects:
            self._save(question, True)
            return
        body = self._interludes[key]
        body.refill(PassageView(question.intro))
        self._session.send(OpenInterlude(key=key))
        if question.kind != "choice" or question.subjects:
            body.add(self._form(question))
            return
        cards = [
            ChoiceCard(one.label, one.detail, locked=one.locked, on_click=partial(self._save, question, one.id))
            for one in question.offered
        ]
        body.add(holder(CardGrid(*cards, max_columns=2, spacing=10)))
        cards[0].setFocus()
