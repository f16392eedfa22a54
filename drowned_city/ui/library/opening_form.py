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
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.layouts import column, holder
from drowned_city.ui.kit.text import label

_MOST_SEGMENTS, _MOST_LETTERS = 4, 36


def _fits_a_switch(question: Question) -> bool:
    choices = question.offered
    short = len(choices) <= _MOST_SEGMENTS and sum(len(choice.label) for choice in choices) <= _MOST_LETTERS
    return question.kind == "choice" and short and not any(choice.locked for choice in choices)


class _Switch(QWidget):
    def __init__(self, question: Question, value: object) -> None:
        super().__init__()
        self.question = question
        self.options = Segmented({choice.id: choice.label for choice in question.offered}, value, question.prompt)
        self._detail = label(role="muted")
        about = label(question.detail, "small") if question.detail else None
        self.setLayout(column(label(question.prompt, "strong"), about, self.options, self._detail, spacing=6))
        self.options.changed.connect(self._describe)
        self._describe()

    def _describe(self) -> None:
        picked = self.options.value()
        self._detail.say(next((one.detail for one in self.question.choices if one.id == picked), ""))


class OpeningForm(QWidget):
    """The optional rules are in `extras`, for the dialog to place. They are built when first shown."""

    changed = Signal()

    def __init__(self, plan: CampaignPlan) -> None:
        super().__init__()
        self._questions: tuple[Question, ...] = ()
        self.optional: tuple[Question, ...] = ()
        self._switches: list[_Switch] = []
        self._form: QuestionForm | None = None
        self._extra_form: QuestionForm | None = None
        self._given: dict[str, Any] = {}
        self._body, self._extra_body = column(spacing=12), column()
        self.extras = holder(self._extra_body)
        self._bag, self._bag_caption = BagView(size=34), label(role="small")
        self.setLayout(column(self._body, self._bag, self._bag_caption, spacing=6))
        self.set_plan(plan)

    def set_plan(self, plan: CampaignPlan) -> None:
        """What is asked can depend on the party and on where play starts. Answers that still fit are kept."""
        self._plan = plan
        if (questions := plan.questions()) != self._questions:
            self._questions = questions
            self._build()
        self._offer_variants()
        self._show_bag()

    def _build(self) -> None:
        initial = {q.key: q.suggested or q.default for q in self._questions} | self._given
        required = [question for question in self._questions if not is_optional(question)]
        self._switches = [_Switch(q, initial[q.key]) for q in required if _fits_a_switch(q)]
        for switch in self._switches:
            switch.options.changed.connect(self._answered)
        others = [question for question in required if not _fits_a_switch(question)]
        self._form = QuestionForm(others, initial) if others else None
        if self._form:
            self._form.changed.connect(self._answered)
        self._body.refill(*self._switches, self._form)

    def _offer_variants(self) -> None:
        """One that was ticked, and is no longer on offer, is dropped."""
        if (optional := self._plan.variants(self._required_answers())) == self.optional:
            return
        self.optional = optional
        for question in optional:
            self._given[question.key] = [
                one.id for one in question.offered if one.id in self._given.get(question.key, ())
            ]
        if self._extra_form:
            self._extra_form = None
            self.build_extras()

    def build_extras(self) -> None:
        if self._extra_form is None:
            self._extra_form = QuestionForm(self.optional, self._given)
            self._extra_form.changed.connect(self._answered)
            self._extra_body.refill(self._extra_form)

    def complaint(self) -> str:
        for switch in self._switches:
            if switch.options.value() is None:
                return tr("Still to answer: {0}.").format(switch.question.name)
        return next((text for form in (self._form, self._extra_form) if form and (text := form.complaint())), "")

    def answers(self) -> dict[str, Any]:
        """Those given so far."""
        ticked = self._extra_form.answers() if self._extra_form else None
        return self._required_answers() | {question.key: [] for question in self.optional} | (ticked or {})

    def draft(self) -> dict[str, Any]:
        return {key: answer for key, answer in self.answers().items() if answer}

    def restore(self, draft: Any) -> None:
        self._given, self.optional, self._extra_form = dict(draft), (), None
        self._build()
        self._offer_variants()
        self.build_extras()
        self._answered()

    def _required_answers(self) -> dict[str, Any]:
        answers = {one.question.key: one.options.value() for one in self._switches if one.options.value()}
        return answers | ((self._form.answers() or {}) if self._form else {})

    def _answered(self) -> None:
        self._given = self.answers()
        self._offer_variants()
        self._show_bag()
        self.changed.emit()

    def _show_bag(self) -> None:
        counts = {} if self.complaint() else self._plan.bag(self.answers())
        self._bag.set_counts(counts)
        for token in self._bag.buttons.values():  # here they are only to look at
            token.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            token.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._bag.setAccessibleDescription(", ".join(f"{n} {token_name(token)}" for token, n in counts.items()))
        caption = (
            tr("{0} tokens, before what the story so far adds.")
            if self._plan.start
            else tr("The bag starts with {0} tokens.")
        )
        self._bag_caption.say(caption.format(sum(counts.values())) if counts else "")
        self._bag.setVisible(bool(counts))
