"""Where a player says what they spent, whenever they get to it."""

from PySide6.QtCore import QEvent, QObject, QRegularExpression, QSize, Qt
from PySide6.QtGui import QFocusEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QApplication, QLineEdit, QSizePolicy, QWidget

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.text import tr
from drowned_city.ui.forms.field_editors import line_edit
from drowned_city.ui.kit.layouts import column, row
from drowned_city.ui.kit.painting import text_width
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import font, px
from drowned_city.ui.session import Session
from drowned_city.views.fields import field_of, parts_of, spending_field, warnings_of

_CONTEXT_MENU = Qt.FocusReason.PopupFocusReason


class _Amount(QLineEdit):
    def sizeHint(self) -> QSize:
        return QSize(text_width(self.placeholderText(), font("body")) + px(30), super().sizeHint().height())


class SpendField(QWidget):
    """Adds a purchase to the field that has `show: [spend]`, and empties itself, so nothing is counted twice.

    It saves on Enter, when the focus leaves it, and on `flush`. In a guide with no such field it is empty.
    """

    def __init__(self, session: Session, who: str, *, ruled: bool = False) -> None:
        super().__init__()
        self._session, self._who = session, who
        self._field = spending_field(session.guide) or ""
        what = field_of(session.guide, self._field).label if self._field else ""
        names = {"what": what, "name": session.state.log.members[who].name}
        self.amount = _Amount()
        self.amount.setPlaceholderText(tr("Add {what}").format(what=what))
        self.amount.setAccessibleName(tr("{what} by {name}").format(**names))
        self.amount.setValidator(QRegularExpressionValidator(QRegularExpression(r"-?[0-9]{0,3}"), self))
        self.amount.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.amount.textEdited.connect(self.refresh)
        self.note = line_edit(tr("What {name} bought").format(**names), tr("On what? (optional)"))
        self._warning = label("", "warning")
        for field in (self.amount, self.note):
            field.returnPressed.connect(self.flush)
            field.installEventFilter(self)
            field.setProperty("ruled", ruled)
        self.setFocusProxy(self.amount)
        if self._field:
            self.setLayout(column(row(self.amount, self.note), self._warning, spacing=6))
        self.refresh()

    def _typed(self) -> int:
        return int(self.amount.text()) if self.amount.text().strip("-") else 0

    def refresh(self) -> None:
        state = self._session.state
        if not self._field or self._who not in state.log.members:
            return
        total = state.log.sheet(self._who)[self._field] + self._typed()
        warnings = warnings_of(state, self._who, {self._field: total})
        text = " ".join(text for name, text in warnings.items() if self._field in parts_of(state.guide, name))
        self._warning.setText(text)
        self._warning.setVisible(bool(text))

    def flush(self) -> None:
        amount, note, session = self._typed(), self.note.text(), self._session
        if not amount or self._who not in session.state.log.members:
            return
        # Emptied first: saving refreshes the page and may move the focus, and either could ask for a second flush.
        self.amount.clear()
        self.note.clear()
        spent = Adjustment(op="add", field=self._field, who=self._who, value=amount)
        if not session.do(lambda: editing(session.state, [spent], note)):
            self.amount.setText(str(amount))
            self.note.setText(note)
        self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        leaving = isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() != _CONTEXT_MENU
        if leaving and QApplication.focusWidget() not in (self.amount, self.note):
            self.flush()
        return False
