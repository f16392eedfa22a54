"""Says what an edit made in place did, and takes a reason for it afterwards."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from drowned_city.engine.journal import Edit
from drowned_city.session.commands.journal import StepInJournal
from drowned_city.text import tr
from drowned_city.ui.forms.editors import reason_field
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.layouts import Grow, column, row
from drowned_city.ui.kit.panels import Divider, Icon
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession
from drowned_city.views.receipts import receipts

_DRAFT = "reason"


class ReasonBar(QWidget):
    """It shows for as long as that edit is the last thing done."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session = session
        self._edit: Edit | None = None
        self._receipt, self._reason = label(), reason_field()
        self._reason.textEdited.connect(self._typed)
        self._reason.editingFinished.connect(self._finish)
        undo = button(tr("Undo this"), "quiet", self._undo, icon="undo")
        undo.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not first save the reason by leaving its field
        line = row(Icon("good", "good"), spacing=12, margins=(20, 5, 16, 6))
        line.add(Grow(self._receipt), Grow(self._reason), undo, icon_button("close", tr("Dismiss"), self._dismiss))
        self.setLayout(column(Divider(), line, spacing=0))
        self.hide()

    def offer(self, edit: Edit) -> None:
        """Not for a note, which speaks for itself, nor for what came with its reason."""
        state = self._session.state
        fields = (state.guide.field(one.field) for one in edit.adjustments)
        if edit.reason or any(field and field.kind == "text" for field in fields):
            return
        self._edit = edit
        self._reason.clear()
        lines = [line for line in state.ledger if line.source.key == edit.id]
        self._receipt.setText(" · ".join(one.text for one in receipts(state, lines)))
        self.refresh()

    def refresh(self) -> None:
        self.setVisible(self._edit is not None and self._session.campaign.journal.entries[-1] == self._edit)

    def _typed(self, reason: str) -> None:
        if self._edit:
            self._session.drafts.revise(_DRAFT, self._edit.model_copy(update={"reason": reason}))

    def _finish(self) -> None:
        self._session.drafts.finish(_DRAFT)

    def _dismiss(self) -> None:
        self._finish()
        self._edit = None
        self.hide()

    def _undo(self) -> None:
        self._session.drafts.discard(_DRAFT)
        self._session.send(StepInJournal(kind="undo"))
