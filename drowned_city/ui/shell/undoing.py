"""Undo and Redo: naming the step, and sending each to the campaign, the table or a text field."""

from typing import Literal, Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from drowned_city.session.commands.journal import StepInJournal
from drowned_city.text import tr
from drowned_city.ui.forms.differences import differences_view
from drowned_city.ui.kit.dialogs import ask
from drowned_city.ui.kit.text import no_mnemonic
from drowned_city.ui.kit.widgets import application
from drowned_city.ui.session import WindowSession, attempt, may_undo
from drowned_city.ui.shell.workspace import Workspace

_TextField = QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit


@runtime_checkable
class History(Protocol):
    """A view with steps of its own, as the table has. A label is None when there is no such step."""

    def undo(self) -> object: ...
    def redo(self) -> object: ...
    def undo_label(self) -> str | None: ...
    def redo_label(self) -> str | None: ...


class _CampaignHistory:
    def __init__(self, session: WindowSession) -> None:
        self._session, self._campaign = session, session.campaign

    def undo(self) -> None:
        step = self._campaign.journal.next_undo
        if step and step.by and not may_undo(self._campaign.name_of(step)):
            return
        if self._may_reach_across("undo", tr("Undo")) and step is self._campaign.journal.next_undo:
            self._session.send(StepInJournal(kind="undo"))

    def redo(self) -> None:
        if self._may_reach_across("redo", tr("Redo")):
            self._session.send(StepInJournal(kind="redo"))

    def _may_reach_across(self, verb: Literal["undo", "redo"], accept: str) -> bool:
        """What it would change in a linked campaign is out of sight, so that is shown first."""
        if not (changes := self._campaign.step_in_other_half(verb)):
            return True
        title = tr("This also changes {half}").format(half=self._campaign.state.other_half_name)
        return ask(QApplication.activeWindow(), title, accept, differences_view(changes))

    def undo_label(self) -> str | None:
        step = self._campaign.journal.next_undo
        return self._campaign.name_of(step) if step else None

    def redo_label(self) -> str | None:
        step = self._campaign.journal.next_redo
        return self._campaign.name_of(step) if step else None


class Undoing(QObject):
    def __init__(self, workspace: Workspace, undo: QAction, redo: QAction) -> None:
        super().__init__(workspace)
        self._workspace, self._undo, self._redo = workspace, undo, redo
        undo.triggered.connect(self._take_back)
        redo.triggered.connect(self._make_again)
        workspace.changed.connect(self._rename)
        application().focusChanged.connect(self._watch_field)
        self._rename()

    def _history(self) -> History | None:
        view, session = self._workspace.view, self._workspace.session
        return view if isinstance(view, History) else _CampaignHistory(session) if session else None

    def _take_back(self) -> None:
        self._workspace.flush()
        if (history := self._history()) and history.undo_label() is not None:
            attempt(history.undo)

    def _make_again(self) -> None:
        self._workspace.flush()
        if (history := self._history()) and history.redo_label() is not None:
            attempt(history.redo)

    def _rename(self) -> None:
        history = self._history()
        for action, step, bare, named in (
            (self._undo, history.undo_label() if history else None, tr("Undo"), tr("Undo: {0}")),
            (self._redo, history.redo_label() if history else None, tr("Redo"), tr("Redo: {0}")),
        ):
            action.setText(no_mnemonic(named.format(_short(step))) if step else bare)
            action.setEnabled(step is not None)

    def _watch_field(self, _old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, _TextField) and self._workspace.isAncestorOf(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A field claims the keys even if nothing was typed in it, and they would then do nothing at all."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        ours = QKeySequence(event.keyCombination()) in (*self._undo.shortcuts(), *self._redo.shortcuts())
        return ours and not _has_own_steps(watched)


def _short(step: str) -> str:
    step = " ".join(step.split())
    return step if len(step) <= 70 else f"{step[:34]}…{step[-35:]}"


def _has_own_steps(field: QObject) -> bool:
    if isinstance(field, QPlainTextEdit | QTextEdit):
        return field.document().isUndoAvailable() or field.document().isRedoAvailable()
    line = field if isinstance(field, QLineEdit) else field.findChild(QLineEdit)
    return line is not None and (line.isUndoAvailable() or line.isRedoAvailable())
