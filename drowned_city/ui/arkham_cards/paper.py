"""“Continue from a paper log” for a manual campaign: each form filled in from the file, with its notes beside it."""

from typing import Any, cast

from PySide6.QtWidgets import QBoxLayout, QWidget

from drowned_city.exchange.arkham_cards.paper import Forms, PaperLog
from drowned_city.exchange.arkham_cards.recorder import Recorder
from drowned_city.text import tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.form import QuestionForm
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import Grow, column, holder, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import attempt


class PaperDialog(Dialog):
    """The first page asks for the next chapter, and each later one is a form of the guide. `recorder` is the result."""

    tall = True

    def __init__(self, parent: QWidget, name: str, paper: PaperLog) -> None:
        super().__init__(parent, tr("Continue from a paper log: {name}").format(name=name), width=1140)
        self._paper = paper
        self._forms: list[dict[str, Any]] = []
        self._given: dict[str, Any] = {}
        self._form: QuestionForm | None = None
        self.recorder: Recorder | None = None
        starts = [
            (one, paper.guide.chapter_title(one or paper.guide.first)) for one in (None, *paper.guide.late_starts)
        ]
        self._chapter = DropDown(tr("Next chapter to play"), starts, paper.start())
        self._chapter.currentIndexChanged.connect(self._start_again)
        self._place = column()
        hint = label(tr("Filled in from the backup where it says. Check each page against your notes."), "muted")
        self.add(hint, label(tr("Next chapter to play"), "subheading"), self._chapter, self._place)
        self._put_notes_beside()
        self._complaint = label(role="muted")
        self.footer.add(self._complaint)
        self.add_button(tr("Cancel"), on_click=self.reject)
        self._back = self.add_button(tr("Back"), on_click=self._go_back)
        self._next = self.add_button(tr("Continue"), "primary", self._go_on)
        self._show_form()
        self._chapter.setFocus()
        keep_draft(self, f"paper/{name}")

    def draft(self) -> list[Any]:
        shown = {key: one for key, one in (self._form.draft() if self._form else {}).items() if one is not None}
        return [self._chapter.currentIndex(), list(self._forms), self._given | shown]

    def restore(self, draft: Any) -> None:
        match draft:
            case [int(chapter), list(forms), dict(given)] if 0 <= chapter < self._chapter.count():
                self._chapter.setCurrentIndex(chapter)
                self._forms, self._given = list(forms), dict(given)
                if not attempt(self._show_form):
                    self._start_again()

    def _put_notes_beside(self) -> None:
        """They scroll by themselves, to stay in view beside a long form."""
        notes = ScrollPage(spacing=12, margin=22)
        notes.setAccessibleName(tr("Your notes in Arkham Cards"))
        notes.add(label(tr("Your notes in Arkham Cards"), "overline"))
        for title, lines in self._paper.notes():
            notes.add(column(label(title, "strong"), *map(label, lines), spacing=2))
        both = holder(row(Grow(self.page, 2), Grow(notes), spacing=0))
        cast(QBoxLayout, self.layout()).insertWidget(0, both, 1)

    def _start_again(self) -> None:
        self._forms, self._given = [], {}
        self._show_form()

    def _go_back(self) -> None:
        self._forms.pop()
        self._show_form()
        self._focus_form()

    def _go_on(self) -> None:
        if not self._form or (answers := self._form.answers()) is None:
            return
        start, forms = self._chapter.currentData(), [*self._forms, answers]
        if self._paper.next_form(start, forms):
            self._forms, self._given = forms, self._given | answers
            self._show_form()
            self._focus_form()
        else:
            attempt(lambda: self._finish(start, forms))

    def _finish(self, start: str | None, forms: Forms) -> None:
        self.recorder = self._paper.convert(start, forms)
        self.accept()

    def _show_form(self) -> None:
        questions = self._paper.next_form(self._chapter.currentData(), self._forms)
        suggested = {one.key: said for one in questions if (said := self._paper.suggestion(one)) is not None}
        self._form = QuestionForm(questions, suggested | self._given)
        self._form.changed.connect(self._check)
        self._place.refill(self._form)
        self._back.setEnabled(bool(self._forms))
        self.page.reveal(self._chapter)
        self._check()
        self.order_tabs()

    def _focus_form(self) -> None:
        ((self._form and self._form.first_control()) or self._next).setFocus()

    def _check(self) -> None:
        complaint = self._form.complaint() if self._form else ""
        self._complaint.setText(complaint)
        self._next.setEnabled(not complaint)
