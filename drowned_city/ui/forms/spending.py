"""Where a player says what they spent, whenever they get to it."""

from PySide6.QtCore import QEvent, QObject, QRegularExpression, QSize
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QApplication, QLineEdit, QSizePolicy, QWidget

from drowned_city.campaigns.decks.ledger import held_back
from drowned_city.campaigns.sheet.fields import field_of, parts_of, spending_field, warnings_of
from drowned_city.engine.journal import Adjustment
from drowned_city.session.typed_edits import draft_key
from drowned_city.text import tr
from drowned_city.ui.decks.deck_links import upgrade_button
from drowned_city.ui.drafts import is_leaving
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import column, row
from drowned_city.ui.kit.painting import text_width
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import font, px
from drowned_city.ui.session import WindowSession


class _Amount(QLineEdit):
    def sizeHint(self) -> QSize:
        return QSize(text_width(self.placeholderText(), font("body")) + px(26), super().sizeHint().height())


def spend_field(session: WindowSession, who: str, *, upgrades: bool = False) -> "SpendField | None":
    """None in a guide where no field has `show: [spend]`."""
    field = spending_field(session.guide)
    return SpendField(session, who, field, upgrade_button(session, who) if upgrades else None) if field else None


class SpendField(QWidget):
    """Adds a purchase to the field, and empties itself, so nothing is counted twice.

    What is typed is a draft until Enter, or until the focus leaves.
    """

    def __init__(self, session: WindowSession, who: str, field: str, upgrade: QWidget | None) -> None:
        super().__init__()
        self._session, self._who, self._field = session, who, field
        self._key = f"purchase:{draft_key(field, who)}"
        names = {"what": field_of(session.guide, field).label, "name": session.state.log.members[who].name}
        self.amount = _Amount(placeholderText=tr("Add {what}").format(**names))
        self.amount.setAccessibleName(tr("{what} by {name}").format(**names))
        self.amount.setValidator(QRegularExpressionValidator(QRegularExpression(r"-?[0-9]{0,3}"), self))
        self.amount.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.note = line_edit(tr("What {name} bought").format(**names), tr("On what?"))
        self._warning, self._locked = label("", "warning"), label(tr("No XP can be spent yet"), "muted")
        for box in (self.amount, self.note):
            box.textEdited.connect(self._edited)
            box.returnPressed.connect(self._finish)
            box.installEventFilter(self)
        self.setFocusProxy(self.amount)
        self.setLayout(column(row(self.amount, self.note, spacing=6), self._warning, self._locked, upgrade, spacing=6))
        self._drafted = False
        session.drafts.saved.connect(self.refresh)
        self.refresh()

    def _typed(self) -> int:
        return int(self.amount.text()) if self.amount.text().strip("-") else 0

    def _edited(self) -> None:
        drafts, self._drafted = self._session.drafts, bool(self._typed())
        if self._drafted:
            spent = Adjustment(op="add", field=self._field, who=self._who, value=self._typed())
            drafts.put(self._key, [spent], self.note.text())
        else:
            drafts.discard(self._key)
        self.refresh()

    def refresh(self) -> None:
        state, draft = self._session.state, self._session.drafts.get(self._key)
        if self._who not in state.log.members:
            return
        if draft and not self._drafted:
            self.amount.setText(str(draft.adjustments[0].value))
            self.note.setText(draft.reason)
        elif self._drafted and not draft:
            self.amount.clear()
            self.note.clear()
        self._drafted = draft is not None
        total = state.log.sheet(self._who)[self._field] + self._typed()
        warnings = warnings_of(state, self._who, {self._field: total}) if self._drafted else {}
        text = " ".join(text for name, text in warnings.items() if self._field in parts_of(state.guide, name))
        locked = held_back(state, self._who)
        for field in (self.amount, self.note):
            field.setVisible(not locked)
        self._locked.setVisible(bool(locked))
        self._warning.say(text)

    def _finish(self) -> None:
        if self._drafted:
            self._session.drafts.finish(self._key)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if is_leaving(event) and QApplication.focusWidget() not in (self.amount, self.note):
            self._finish()
        return False
