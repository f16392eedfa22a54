"""A notice that floats over the corner of a window, and stops nobody."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from drowned_city.look.palette import Tone
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.theme import px

_SHOWN_FOR_MS = 6000


class Toast(Banner):
    def __init__(self, window: QWidget, text: str, tone: Tone) -> None:
        super().__init__(text, tone)
        self._window = window
        if layout := self.layout():
            layout.addWidget(icon_button("close", tr("Dismiss"), self.dismiss))
        self.setParent(window)
        self.setAccessibleName(text)
        window.installEventFilter(self)
        self.ensurePolished()
        self._place()
        self.show()

    def dismiss(self) -> None:
        self.hide()
        self.deleteLater()

    def _place(self) -> None:
        width = min(self.message.sizeHint().width() + px(110), self._window.width() - px(32))
        height = self.heightForWidth(width)
        self.setGeometry(self._window.width() - width - px(16), self._window.height() - height - px(16), width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False


def toast(parent: QWidget, text: str, tone: Tone = "good") -> Toast:
    """Replaces the notice before it. A warning stays until it is dismissed."""
    window = parent.window()
    for old in window.findChildren(Toast, options=Qt.FindChildOption.FindDirectChildrenOnly):
        old.dismiss()
    notice = Toast(window, text, tone)
    if tone != "warning":
        QTimer.singleShot(_SHOWN_FOR_MS, notice, notice.dismiss)
    return notice
