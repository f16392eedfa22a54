"""The strip under the Guide page: the narrator's controls and, in reading mode, those that turn the page."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.reading import TurnPage
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.layouts import STRETCH, column, holder, row
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import px
from drowned_city.ui.session import WindowSession
from drowned_city.views.story.reading import ReadingView


class ReadingBar(QWidget):
    def __init__(self, session: WindowSession, show_in_book: Callable[[], object]) -> None:
        super().__init__()
        self._narrator: QWidget | None = None
        self._back = icon_button("back", tr("Turn back"), lambda: session.send(TurnPage(back=True)), "normal")
        self._on = icon_button("next", tr("Turn the page"), lambda: session.send(TurnPage()), "primary")
        set_tooltip(self._on, tr("Turn the page (Space or →)"))
        self._place = label("", "muted", centred=True)
        self._place.setMinimumWidth(px(64))
        book = button(tr("Show in my guide"), "quiet", show_in_book, icon="guide")
        leave = icon_button("close", tr("Leave reading mode"), lambda: session.full_screen_wanted.emit(False))
        for control in (self._back, self._on, book, leave):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, Space must still turn the page.
        self._turning, self._leave = holder(row(self._back, self._place, self._on, book)), leave
        # The narrator's controls come after these, so that nothing moves when they open out.
        self._row = row(self._turning, STRETCH, leave, margins=(16, 8, 16, 8))
        self.setLayout(column(Divider(), self._row, spacing=0))

    def add_narrator(self, controls: QWidget) -> None:
        self._narrator = controls
        self._row.insertWidget(1, controls)

    def show_mode(self, *, reading_mode: bool, narrating: bool) -> None:
        self._turning.setVisible(reading_mode)
        self._leave.setVisible(reading_mode)
        self.setVisible(reading_mode or narrating)
        if self._narrator and not reading_mode:
            self._narrator.setEnabled(True)

    def show_view(self, view: ReadingView) -> None:
        self._place.setText(tr("{number} of {count}").format(number=view.number, count=view.count))
        self._back.setEnabled(view.number > 1)
        self._on.setEnabled(view.number < view.count)
        if self._narrator:
            self._narrator.setEnabled(view.story)
