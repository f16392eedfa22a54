"""Turns what is done in place on the sheet into edits, and takes a reason for one afterwards."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.actions import editing, giving_reason
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.text import tr
from drowned_city.ui.forms.field_editors import reason_field
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.layouts import column, row
from drowned_city.ui.kit.panels import Divider, Icon
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import Session, attempt
from drowned_city.views.receipts import receipts

_CLICKING_PAUSE_MS = 900
_TYPING_PAUSE_MS = 2500


class DraftSaver(QObject):
    """Holds back a burst of clicks or keys on one field until it pauses, so that it becomes one undo step."""

    written = Signal(object)
    dropped = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._draft: Adjustment | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.flush)

    def draft_of(self, field: str, who: str | None) -> Adjustment | None:
        return self._draft if self._draft and (self._draft.field, self._draft.who) == (field, who) else None

    def draft(self, adjustment: Adjustment) -> None:
        """Replaces the draft for the same field. One for another field is saved first."""
        earlier = None if self.draft_of(adjustment.field, adjustment.who) else self._draft
        self._draft = adjustment
        if earlier:
            self._save_draft(earlier)
        self._timer.start(_TYPING_PAUSE_MS if adjustment.op == "set" else _CLICKING_PAUSE_MS)

    def flush(self) -> None:
        draft, self._draft = self._draft, None
        self._timer.stop()
        if draft:
            self._save_draft(draft)

    def _save_draft(self, draft: Adjustment) -> None:
        session = self._session
        if draft.who and draft.who not in session.state.log.members:
            return
        if draft.op == "set":
            if draft.value != session.state.log.sheet(draft.who)[draft.field]:
                session.do(lambda: editing(session.state, [draft]))
        elif draft.value and not self.write([draft]):
            self.dropped.emit()

    def write(self, adjustments: Sequence[Adjustment]) -> bool:
        session = self._session
        if saved := session.do(lambda: editing(session.state, adjustments)):
            self.written.emit(session.campaign.journal.entries[-1])
        return saved


class ReasonBar(QWidget):
    """Says what the last edit in place did, for as long as it is the last thing done."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._edit: Edit | None = None
        self._receipt, self._reason = label(), reason_field()
        self._reason.editingFinished.connect(self.flush)
        undo = button(tr("Undo this"), "quiet", self._undo, icon="undo")
        undo.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not first save the reason by leaving its field
        line = row(Icon("good", "good"), spacing=12, margins=(28, 8, 28, 10))
        line.add(self._receipt, self._reason, stretch=1).add(undo, icon_button("close", tr("Dismiss"), self._dismiss))
        self.setLayout(column(Divider(), line, spacing=0))
        self.hide()

    def offer(self, edit: Edit) -> None:
        self.flush()
        state, self._edit = self._session.state, edit
        lines = [line for line in state.ledger if line.source.key == edit.id]
        self._receipt.setText(" · ".join(one.text for one in receipts(state, lines)))
        self.refresh()

    def refresh(self) -> None:
        self.setVisible(self._edit is not None and self._session.campaign.journal.entries[-1] == self._edit)

    def flush(self) -> None:
        edit, reason = self._edit, self._reason.text().strip()
        self._reason.clear()
        if edit and reason and edit in self._session.campaign.journal.entries:
            self._session.do(lambda: giving_reason(edit, reason))

    def _dismiss(self) -> None:
        self.flush()
        self._edit = None
        self.hide()

    def _undo(self) -> None:
        self._reason.clear()
        attempt(self._session.campaign.undo)
