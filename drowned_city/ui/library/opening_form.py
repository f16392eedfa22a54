"""The guide's first questions, with the bag that the answers would give."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from drowned_city.arkham.tokens import token_name
from drowned_city.campaigns.starting import CampaignPlan, is_optional
from drowned_city.engine.questions import Question
from drowned_city.text import tr
from drowned_city.ui.art.tokens import BagView
from drowned_city.ui.forms.form import QuestionForm
from drowned_city.ui.kit.buttons import Segmented, button
from drowned_city.ui.kit.layouts import column, holder
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import hidden

_MOST_SEGMENTS, _MOST_LETTERS = 4, 36


def _fits_a_switch(question: Question) -> bool:
    choices = question.offered
    short = len(choices) <= _MOST_SEGMENTS and sum(len(choice.label) for choice in choices) <= _MOST_LETTERS
    return question.kind == "choice" and short and not any(choice.locked for choice in choices)


class _Switch(QWidget):
    """A form of one short question."""

    changed = Signal()

    def __init__(self, question: Question, value: object) -> None:
        super().__init__()
        self._question, self._detail = question, label(role="muted")
        self._options = Segmented({choice.id: choice.label for choice in question.offered}, value, question.prompt)
        about = label(question.detail, "small") if question.detail else None
        self.setLayout(column(label(question.prompt, "strong"), about, self._options, self._detail, spacing=6))
        self._options.changed.connect(self._picked)
        self._picked()

    def _picked(self) -> None:
        self._detail.say(next((one.detail for one in self._question.choices if one.id == self._options.value()), ""))
        self.changed.emit()

    def answers(self) -> dict[str, Any]:
        return {self._question.key: picked} if (picked := self._options.value()) else {}

    def complaint(self) -> str:
        return "" if self.answers() else tr("Still to answer: {0}.").format(self._question.name)


class OpeningForm(QWidget):
    """The optional rules are in `extras`, for the dialog to place. They are built when first `unfolded`."""

    changed = Signal()
    unfolded = Signal(QWidget)

    def __init__(self, plan: CampaignPlan) -> None:
        super().__init__()
        self._questions: tuple[Question, ...] = ()
        self._optional: tuple[Question, ...] = ()
        self._forms: list[_Switch | QuestionForm] = []
        self._extra_form: QuestionForm | None = None
        self._given: dict[str, Any] = {}
        self._body, self._extra_body = column(spacing=12), column()
        self.extras, self._fold = hidden(holder(self._extra_body)), button("", "link", self._toggle_extras)
        self._bag, self._bag_caption = BagView(size=34), label(role="small")
        self.setLayout(column(self._body, self._bag, self._bag_caption, self._fold, spacing=6))
        self.set_plan(plan)

    def set_plan(self, plan: CampaignPlan) -> None:
        """What is asked can depend on the party and on where play starts. Answers that still fit are kept."""
        self._plan = plan
        if (questions := plan.questions()) != self._questions:
            self._questions = questions
            self._build()
        self._refresh()

    def _build(self) -> None:
        initial = {q.key: q.suggested or q.default for q in self._questions} | self._given
        required = [question for question in self._questions if not is_optional(question)]
        self._forms = [_Switch(q, initial[q.key]) for q in required if _fits_a_switch(q)]
        if others := [question for question in required if not _fits_a_switch(question)]:
            self._forms.append(QuestionForm(others, initial))
        for form in self._forms:
            form.changed.connect(self._answered)
        self._body.refill(*self._forms)

    def _offer_variants(self) -> None:
        """One that was ticked, and is no longer on offer, is dropped."""
        if (optional := self._plan.variants(self._required_answers())) == self._optional:
            return
        self._optional = optional
        for question in optional:
            ticked = self._given.get(question.key, ())
            self._given[question.key] = [one.id for one in question.offered if one.id in ticked]
        if self._extra_form:
            self._extra_form = None
            self._build_extras()

    def _build_extras(self) -> None:
        if self._extra_form is None:
            self._extra_form = QuestionForm(self._optional, self._given)
            self._extra_form.changed.connect(self._answered)
            self._extra_body.refill(self._extra_form)

    def complaint(self) -> str:
        return next((text for form in (*self._forms, self._extra_form) if form and (text := form.complaint())), "")

    def answers(self) -> dict[str, Any]:
        """Those given so far."""
        ticked = self._extra_form.answers() if self._extra_form else None
        return self._required_answers() | {question.key: [] for question in self._optional} | (ticked or {})

    def draft(self) -> dict[str, Any]:
        return {key: answer for key, answer in self.answers().items() if answer}

    def restore(self, draft: Any) -> None:
        self._given, self._optional, self._extra_form = dict(draft), (), None
        self._build()
        self._offer_variants()
        self._build_extras()
        self._answered()

    def _required_answers(self) -> dict[str, Any]:
        return {key: answer for form in self._forms for key, answer in (form.answers() or {}).items()}

    def _answered(self) -> None:
        self._given = self.answers()
        self._refresh()
        self.changed.emit()

    def _toggle_extras(self) -> None:
        self._build_extras()
        self.extras.setVisible(self.extras.isHidden())
        self._answered()
        if not self.extras.isHidden():
            self.unfolded.emit(self.extras)

    def _refresh(self) -> None:
        self._offer_variants()
        answers = self.answers()
        chosen = sum(len(answers[question.key]) for question in self._optional)
        text = tr("Optional rules") if self.extras.isHidden() else tr("Hide optional rules")
        self._fold.setText(tr("{0} ({1} chosen)").format(text, chosen) if chosen else text)
        self._fold.setVisible(bool(self._optional))
        self._show_bag({} if self.complaint() else self._plan.bag(answers))

    def _show_bag(self, counts: dict[str, int]) -> None:
        self._bag.set_counts(counts)
        for token in self._bag.buttons.values():  # here they are only to look at
            token.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            token.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._bag.setAccessibleDescription(", ".join(f"{n} {token_name(token)}" for token, n in counts.items()))
        late, whole = tr("{0} tokens, before what the story so far adds."), tr("The bag starts with {0} tokens.")
        caption = late if self._plan.start else whole
        self._bag_caption.say(caption.format(sum(counts.values())) if counts else "")
        self._bag.setVisible(bool(counts))
