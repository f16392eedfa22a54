"""The Guide page: the chapter so far or, in reading mode, one page of it. The player's own guide opens beside it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QSplitter
from shiboken6 import isValid

from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Line
from drowned_city.guide.mounting import owner_of
from drowned_city.session.commands.reading import TurnPage, TurnTo
from drowned_city.ui.kit.buttons import ENTER_KEYS
from drowned_city.ui.kit.layouts import Grow, column, holder
from drowned_city.ui.kit.widgets import hidden
from drowned_city.ui.pages.guide.chapter_text import ChapterText
from drowned_city.ui.pages.guide.passages import ReadingTools
from drowned_city.ui.pages.guide.reading_bar import ReadingBar
from drowned_city.ui.pages.page import Page
from drowned_city.ui.session import WindowSession

if TYPE_CHECKING:
    from drowned_city.ui.reading.book_panel import BookPanel
    from drowned_city.ui.reading.narration import Narration
    from drowned_city.ui.reading.story_screen import StoryScreen

_Key = Qt.Key
_TURNS: dict[int, int] = {_Key.Key_Space: 1, _Key.Key_Right: 1, _Key.Key_Left: -1, _Key.Key_Backspace: -1}
# What a presenter's remote sends. On a page of instructions these scroll instead.
_TURNS_OF_STORY: dict[int, int] = {_Key.Key_PageDown: 1, _Key.Key_Down: 1, _Key.Key_PageUp: -1, _Key.Key_Up: -1}


class GuidePage(Page):
    """The reading mode, the narrator and the book are each made when first wanted."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._reading, self._reading_mode, self._page_shown = session.core.reading, False, ""
        self._screen: StoryScreen | None = None
        self._narration: Narration | None = None
        self._book: BookPanel | None = None
        tools = ReadingTools(lambda passage: self._narrator().read(passage), self._show_in_book)
        self._text, self._bar = ChapterText(session, tools), hidden(ReadingBar(session, self._show_page_in_book))
        self._text.installEventFilter(self)
        self._ours = column(Grow(self._text), self._bar, spacing=0)
        self._halves = QSplitter(childrenCollapsible=False)
        self._halves.addWidget(holder(self._ours))
        self.setLayout(column(self._halves))
        self.setFocusProxy(self._text)
        session.reading_changed.connect(self._page_turned)

    def refresh(self) -> None:
        self._text.refresh()
        if self._narration and self._narration.passage and not self._reading_mode:
            self._show_narration()
        self._show_page()

    def reveal(self, target: str) -> None:
        key = target.removeprefix("interlude:")
        state = self.session.state
        if self._reading_mode and any(one.key == key for one in (*state.open, *state.during_play)):
            self.session.send(TurnTo(number=self._reading.place.count))
        elif self._reading_mode:
            self.session.full_screen_wanted.emit(False)
        self._text.reveal_target(key)
        if key != target:
            self._text.open_interlude(key)

    def set_full_screen(self, full: bool) -> None:
        if full == self._reading_mode:
            return
        self._reading_mode, self._page_shown = full, ""
        narration = self._narrator()
        narration.carries_on = full
        if full:
            # The button is at the chapter's top, so being there is no wish to read it all again.
            in_view = self._text.blocks_in_view() if self._text.verticalScrollBar().value() else []
            if in_view and not narration.passage and not any(one in in_view for one in self._reading.blocks):
                self.session.send(TurnTo(number=self._reading.page_of(in_view[0]) or self._reading.place.number))
            self._text.read_visit(-1)
            self._show_page()
        else:
            self._story_screen().hide()
            self._text.show_whole(self._reading.blocks)
            self.setFocusProxy(self._text)
            self.setFocus()
        self._show_narration()

    def _page_turned(self) -> None:
        if self.isVisible():
            self._show_page()

    def _show_page(self) -> None:
        if not self._reading_mode:
            return
        view, screen = self._reading.view(), self._story_screen()
        turned, self._page_shown = view.page != self._page_shown, view.page
        if view.large:
            screen.show_view(view)
        else:
            self._text.show_only(self._reading.blocks, with_foot=view.number == view.count, turned=turned)
        screen.setVisible(view.large)
        self._text.setVisible(not view.large)
        self._bar.show_view(view)
        self.setFocusProxy(screen if view.large else self._text)
        if turned:
            self.setFocus()
            if self._book and self._book.isVisible():
                self._show_page_in_book(take_focus=False)
            self._narrator().follow_page()

    def _story_screen(self) -> "StoryScreen":
        if self._screen is None:
            from drowned_city.ui.reading.story_screen import StoryScreen

            self._screen = StoryScreen()
            self._screen.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self._screen.chosen.connect(lambda key, choice: self.session.answer({key: choice}))
            self._ours.insertWidget(0, self._screen, 1)
        return self._screen

    def _narrator(self) -> "Narration":
        if self._narration is None:
            from drowned_city.ui.reading.narration import Narration

            self._narration = Narration(self.session, self)
            self._narration.changed.connect(self._show_narration)
            self._bar.add_narrator(self._narration.bar)
        return self._narration

    def _show_narration(self) -> None:
        narration = self._narrator()
        passage, mark = narration.passage, narration.mark
        if not self._text.mark(passage, mark) and passage and not self._reading_mode:
            narration.close()  # Its passage has gone from the page.
            return
        self._bar.show_mode(reading_mode=self._reading_mode, narrating=passage is not None)
        on_the_page = passage is not None and passage in self._reading.blocks
        self._reading.set_aloud(self._reading_mode or on_the_page, mark if on_the_page else None)

    def _show_page_in_book(self, *, take_focus: bool = True) -> None:
        printed = [one for one in self._reading.blocks if isinstance(one, Passage) or _is_setup(one)]
        if printed or take_focus:
            self._show_in_book(printed[-1] if printed else None)
            self.setFocus()

    def _show_in_book(self, block: object) -> None:
        from drowned_city.ui.reading.book_panel import BookPanel, wanted_for

        guide = owner_of(self.session.guide, self._text.visit.chapter)
        if self._book and self._book.guide_id != guide.id:  # A side story has a printed guide of its own.
            self._book.hide()
            self._book.deleteLater()
            self._book = None
        if self._book is None:
            self._book = BookPanel(guide.id)
            self._book.closed.connect(self._close_book)
            self._halves.addWidget(self._book)
            ours = max(self.width() // 2, self._text.least_width())
            self._halves.setSizes([ours, self.width() - ours])
        self._book.show_passage(wanted_for(guide, self._text.visit.chapter, block))
        self._book.show()
        self._text.keep_in_view(block)

    def _close_book(self) -> None:
        self.setFocus()
        if self._book:
            self._book.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A scroll area would keep the arrows to itself."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self._text.hasFocus():
            return self._turn_with(event, _TURNS)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        on_story = self._screen is not None and self._screen.hasFocus()
        if on_story and self._screen and event.key() in ENTER_KEYS:
            if choices := [one for one in self._screen.choices if one.isEnabled()]:
                choices[0].setFocus(Qt.FocusReason.TabFocusReason)
        elif not (on_story and self._turn_with(event, _TURNS | _TURNS_OF_STORY)):
            super().keyPressEvent(event)

    def _turn_with(self, event: QKeyEvent, turns: dict[int, int]) -> bool:
        if not self._reading_mode or event.key() not in turns:
            return False
        place, pages = self._reading.place, turns[event.key()]
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            pages = -1
        if pages > 0 and place.number == place.count and self.session.state.upcoming and not event.isAutoRepeat():
            self._text.go_to_question()
        else:
            self.session.send(TurnPage(back=pages < 0))
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        # A window that is still open when Python exits is hidden after its session has gone.
        if self._narration and not event.spontaneous() and isValid(self.session):
            self._narration.close()
            self._reading.set_aloud(False)

    def showEvent(self, event: QShowEvent) -> None:
        if self._narration:
            self._show_narration()


def _is_setup(block: object) -> bool:
    return isinstance(block, Line) and block.setup_page is not None
