"""Changing a past answer: first what would change, then accept or cancel."""

from typing import Any

from PySide6.QtWidgets import QButtonGroup, QWidget

from drowned_city.campaigns.corrections import Correction, CorrectionWay, has_kept_correction
from drowned_city.engine.transcript import Answered
from drowned_city.session.commands.journal import CorrectAnswer
from drowned_city.text import listed, tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.differences import differences_view
from drowned_city.ui.forms.form import QuestionForm
from drowned_city.ui.forms.look_up import EntryFinder
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import ChoiceCard
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import CardGrid, Item, column
from drowned_city.ui.kit.panels import Banner, Divider
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession


class _CorrectionDialog(Dialog):
    def __init__(self, parent: QWidget, session: WindowSession, answered: Answered) -> None:
        self._question = question = answered.question
        super().__init__(parent, tr("Change an answer"), width=820)
        self._session, self._given = session, session.state.misfits.get(question.key, answered.answer)
        self._correction: Correction | None = None
        self._form = QuestionForm([question], None if self._given is None else {question.key: self._given})
        self._form.changed.connect(self._edited)
        self._fork, self._changes = column(), column()
        self._keep: ChoiceCard | None = None
        take_back = None
        if question.during_play and question.kind == "choice" and self._given is not None:
            take_back = button(tr("This never happened"), "link", lambda: self._plan(None))
        where = label(session.guide.chapter_title(question.chapter), "overline")
        finder = EntryFinder(question, self._plan) if question.look_up and self._given is None else None
        self.add(where, finder, self._form, take_back, Divider(), self._fork, self._changes)
        self._form.setVisible(finder is None)
        self._accept = self.add_buttons(tr("Make the change"))
        self._edited()
        keep_draft(self, f"correction/{question.key}", session)

    @property
    def outcome(self) -> CorrectionWay | None:
        if self._correction is None:
            return None
        return self._correction.keep if self._keep and self._keep.isChecked() else self._correction.follow

    def command(self) -> CorrectAnswer:
        keep = self._keep is not None and self._keep.isChecked()
        return CorrectAnswer(key=self._question.key, value=self._value, keep_story=keep)

    def _edited(self) -> None:
        answers, key = self._form.answers(), self._question.key
        kept = has_kept_correction(self._session.state, key)
        same = answers is not None and (answers[key] == self._given or (self._given is None and not answers[key]))
        if answers is None or (same and not kept):
            self._show(None)
        else:
            self._plan(answers[key])

    def _plan(self, value: Any) -> None:
        self._value = value
        self._show(self._session.campaign.plan_correction(self._question.key, value))

    def _show(self, correction: Correction | None) -> None:
        self._correction, self._keep = correction, None
        self._fork.refill(*self._both_ways(correction) if correction and correction.keep else ())
        self._show_changes()

    def _both_ways(self, correction: Correction) -> list[Item]:
        text = tr("This changes a route that you have already played.")
        if correction.left_behind:
            text += " " + tr("It leads away from {chapters}.").format(chapters=listed(correction.left_behind))
        elif correction.rules_out:
            text = tr("This rules out an answer that you gave later.")
        follow = ChoiceCard(
            tr("Follow the new route"),
            tr("Answers that still apply are kept. The others lie dormant, and return if the route does."),
            checkable=True,
        )
        self._keep = ChoiceCard(
            tr("Keep the story as played"),
            tr("What you have read and answered stands. Only the log is put right, from now on."),
            checkable=True,
        )
        group = QButtonGroup(follow)
        group.addButton(follow)
        group.addButton(self._keep)
        follow.setChecked(True)
        self._keep.toggled.connect(self._show_changes)
        return [Banner(text, "warning"), CardGrid(follow, self._keep, max_columns=2, spacing=10)]

    def _show_changes(self) -> None:
        outcome, before = self.outcome, self._session.state
        self._accept.setEnabled(outcome is not None)
        if outcome is None:
            hint = tr("Change the answer to see what would follow. Nothing is saved until you accept.")
            self._changes.refill(label(self._form.complaint() or hint, "muted"))
            return
        self._changes.refill(label(tr("What would change"), "subheading"), differences_view(outcome.changes))
        moved = outcome.state.open and outcome.state.anchor != before.anchor and not outcome.state.upcoming
        if moved and outcome.state.waiting:
            text = tr("This half will then wait in {chapter}, until {half} has answered. Its later answers are kept.")
            self._changes.add(Banner(text.format(chapter=outcome.state.visits[-1].title, half=before.other_half_name)))
        elif moved:
            asked = outcome.state.open[0]
            text = tr("You will then be asked, in {chapter}: {prompt}")
            self._changes.add(
                Banner(text.format(chapter=before.guide.chapter_title(asked.chapter), prompt=asked.prompt))
            )
        self.fit()


def correct_answer(parent: QWidget, session: WindowSession, key: str) -> None:
    dialog = _CorrectionDialog(parent.window(), session, session.state.answered[key])
    anchor = session.state.anchor
    if dialog.run() and dialog.outcome:
        session.send(dialog.command())
        if session.state.anchor != anchor:
            session.go_to("guide", session.state.anchor)
