"""A text field of the log, for any page. What is typed in it is a draft until the player leaves it."""

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QSizePolicy

from drowned_city.campaigns.sheet.values import value_of
from drowned_city.engine.journal import Adjustment
from drowned_city.session.typed_edits import draft_key
from drowned_city.ui.drafts import is_leaving
from drowned_city.ui.kit.fields import TextArea
from drowned_city.ui.kit.theme import px
from drowned_city.ui.session import WindowSession


class MemoField(TextArea):
    """It grows with its text up to `most_lines`. Call `refresh` after a change."""

    def __init__(self, session: WindowSession, field: str, who: str | None = None, *, most_lines: int = 8) -> None:
        super().__init__()
        self._session, self._field, self._who = session, field, who
        self._key, self._most_lines = draft_key(field, who), most_lines
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.textChanged.connect(self._typed)
        self.refresh()

    def refresh(self) -> None:
        draft = self._session.drafts.get(self._key)
        text = str(
            (draft.adjustments[0].value if draft else value_of(self._session.state, self._field, self._who)) or ""
        )
        if text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def _typed(self) -> None:
        typed = Adjustment(op="set", field=self._field, who=self._who, value=self.toPlainText())
        self._session.drafts.put(self._key, [typed])

    def sizeHint(self) -> QSize:
        lines = max(1, min(self._most_lines, int(self.document().size().height())))
        return QSize(px(200), lines * (self.fontMetrics().lineSpacing() + 1) + px(18))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), self.sizeHint().height())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if is_leaving(event):
            self._session.drafts.finish(self._key)
