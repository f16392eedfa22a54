"""Makes any dialog a draft: what is entered in it is there the next time it opens, whatever closed it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from drowned_city.campaigns.drafts import Drafts
from drowned_city.campaigns.library import Library
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.tab_order import tab_stops
from drowned_city.ui.kit.widgets import timer
from drowned_city.ui.session import WindowSession

_LOOK_MS = 200


@runtime_checkable
class SelfDrafting(Protocol):
    """A widget or a dialog whose controls come and go, and which therefore gives its own state, as JSON.

    With `drafts_rows_only`, that state only makes its rows, and the controls in them are kept like any others.
    """

    def draft(self) -> Any: ...
    def restore(self, draft: Any) -> None: ...


def keep_draft(dialog: Dialog, key: str, session: WindowSession | None = None) -> None:
    """Call it once the dialog is built. Accepting, or a button that closes it, ends the draft. Escape does not.

    The draft is the campaign's, or with no `session` it is kept in the library of the dialog's window.
    Controls are known by their accessible names. One that no longer starts as it did then is not restored.
    """
    owner: QWidget | None = dialog
    while owner and not hasattr(owner, "library"):
        owner = owner.parentWidget()
    if session:
        _DialogDraft(dialog, session.core.drafts, f"dialog/{key}")
    elif isinstance(library := getattr(owner, "library", None), Library):
        _DialogDraft(dialog, Drafts(library.store, None), f"dialog/{key}")


def _value(control: QWidget) -> Any:
    """None for a widget that holds nothing."""
    match control:
        case SelfDrafting():
            return control.draft()
        case QSpinBox():
            return control.value()
        case QComboBox():
            return control.currentText()
        case QLineEdit():
            return control.text()
        case QPlainTextEdit():
            return control.toPlainText()
    return control.isChecked() if isinstance(control, QAbstractButton) and control.isCheckable() else None


def _enter(control: QWidget, value: Any) -> None:
    """As a player would, so that the dialog hears of it."""
    match control, value:
        case SelfDrafting(), _:
            control.restore(value)
        case QSpinBox(), int():
            control.setValue(value)
        case QComboBox(), str():
            control.setCurrentText(value)
        case QLineEdit(), str():
            control.selectAll()
            control.insert(value)
        case QPlainTextEdit(), str():
            control.setPlainText(value)
        case QAbstractButton(), bool() if control.isChecked() != value:
            control.click()


def _controls_in(parent: QWidget) -> Iterator[QWidget]:
    for widget in parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if not widget.isWindow() and widget.isVisibleTo(parent):
            if holds := _value(widget) is not None:
                yield widget
            if not holds or getattr(widget, "drafts_rows_only", False):
                yield from _controls_in(widget)


class _DialogDraft(QObject):
    def __init__(self, dialog: Dialog, drafts: Drafts, key: str) -> None:
        super().__init__(dialog)
        self._dialog, self._drafts, self._key = dialog, drafts, key
        # A control that comes later has no known start, so whatever it holds is kept.
        self._starts = defaultdict(lambda: None, {name: _value(one) for name, one in self._controls().items()})
        self._entered: dict[str, Any] = {}
        kept = drafts.get(key)
        for one in kept if isinstance(kept, list) else ():
            match one:
                case [str(name), start, value] if name in self._controls() and self._starts[name] == start:
                    _enter(self._controls()[name], value)
                    self._look()
        if self._entered:
            afresh = button(tr("Start afresh"), on_click=self._start_afresh)
            self._banner = Banner(tr("This is as you left it."), "info", afresh)
            dialog.body.insertWidget(0, self._banner)
        self._timer = timer(self, _LOOK_MS, self._save, repeats=True)
        self._timer.start()
        dialog.finished.connect(self._closed)
        for closer in tab_stops(dialog.footer):
            if isinstance(closer, QAbstractButton):
                closer.clicked.connect(self._discard_if_closed)

    def _controls(self) -> dict[str, QWidget]:
        found, seen = {}, Counter[str]()
        for control in [self._dialog] if isinstance(self._dialog, SelfDrafting) else _controls_in(self._dialog):
            seen[name := control.accessibleName() or type(control).__name__] += 1
            found[f"{name}/{seen[name]}"] = control
        return found

    def _look(self) -> None:
        for name, control in self._controls().items():
            if (value := _value(control)) != self._starts[name]:
                self._entered[name] = value
            else:
                self._entered.pop(name, None)

    def _save(self) -> None:
        self._look()
        self._write([[name, self._starts[name], value] for name, value in self._entered.items()] or None)

    def _write(self, draft: Any) -> None:
        self._drafts.put(self._key, draft, quietly=True)
        self._drafts.save()

    def _start_afresh(self) -> None:
        self._dialog.focusNextChild()
        self._banner.hide()
        for name in reversed(list(self._entered)):
            if (control := self._controls().get(name)) and self._starts[name] is not None:
                _enter(control, self._starts[name])
        self._entered.clear()

    def _closed(self, accepted: int) -> None:
        self._timer.stop()
        self._write(None) if accepted else self._save()

    def _discard_if_closed(self) -> None:
        if not self._timer.isActive():
            self._write(None)
