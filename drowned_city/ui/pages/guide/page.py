"""The chapter so far as a page to read, then the open question."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from drowned_city.engine.journal import Edit, Join, SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.transcript import Answered, Block
from drowned_city.guide.schema import OPENING
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import ENTER_KEYS, button
from drowned_city.ui.kit.layouts import clear_layout, column, holder, row
from drowned_city.ui.kit.page import READING_WIDTH, ScrollPage, finish_layout
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.pages.guide.blocks import Part, parts_of, widget_for
from drowned_city.ui.pages.guide.chapter_bar import ChapterBar
from drowned_city.ui.pages.guide.during_play import DuringPlay, still_to_offer
from drowned_city.ui.pages.guide.prompts import Prompt, prompt_for, ready_to_play
from drowned_city.ui.pages.notices import notices
from drowned_city.ui.pages.page import Page
from drowned_city.ui.session import Session


class GuidePage(Page):
    """Only what is new is built on a refresh, so ticks on a checklist and a half-filled form stay as they are."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._reading: str | None = None  # the key of an earlier visit; None follows the story
        self._shown_visit = ""
        self._parts: list[tuple[Part, QWidget]] = []
        self._asked: object = None
        self._prompt: Prompt | None = None
        self._during: DuringPlay | None = None
        self._scroll = ScrollPage(READING_WIDTH, spacing=14)
        self._scroll.setAccessibleName(tr("The guide. Press Enter to go to the open question."))
        self._scroll.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._kind, self._title, self._bar = label("", "overline"), label("", "title"), ChapterBar()
        self._bar.chosen.connect(self._read_visit)
        self._text, self._notices, self._foot = column(spacing=14), column(), column(spacing=14)
        header = column(row().add(self._kind, stretch=1).add(self._bar), self._title, spacing=0)
        self._scroll.add(header, self._text, self._notices, self._foot)
        self.setLayout(column(self._scroll))
        self.setFocusProxy(self._scroll)

    def _visit_index(self) -> int:
        keys = [visit.key for visit in self.session.state.visits]
        return keys.index(self._reading) if self._reading in keys else len(keys) - 1

    def refresh(self) -> None:
        state, index = self.session.state, self._visit_index()
        visit, current = state.visits[index], index == len(state.visits) - 1
        had_focus = self.isAncestorOf(QApplication.focusWidget() or self.window())
        first_time, turned = not self._shown_visit, visit.key != self._shown_visit
        self._shown_visit, self._reading = visit.key, None if current else visit.key
        chapter = state.guide.chapters.get(visit.chapter)
        self._kind.setText(chapter.kind if chapter and chapter.kind else state.guide.title)
        self._title.setText(visit.title)
        self._bar.show_chapters([one.title for one in state.visits], index)
        fresh = self._set_text(parts_of(visit, state), keep=not turned)
        clear_layout(self._notices)
        self._notices.add(*(notices(self, self.session) if current else ()))
        asks_anew = self._set_foot(current)
        self._scroll.add()
        if not (turned or asks_anew or fresh):
            return
        if had_focus and (turned or asks_anew) and not self._bar.isAncestorOf(QApplication.focusWidget() or self):
            self._scroll.setFocus()
        set_tab_order((self._scroll, *tab_stops(self._scroll.body)))
        under_way = any(isinstance(block, Answered) and block.answer is not None for block in visit.blocks)
        if turned:
            self._scroll.verticalScrollBar().setValue(0)
            if first_time and under_way and visit.chapter != OPENING:
                self._scroll_to(self._during or self._prompt)
        elif current:
            self._scroll_to(fresh or (self._prompt if asks_anew else None))

    def _set_text(self, parts: list[Part], *, keep: bool) -> QWidget | None:
        """Returns the first widget that is new."""
        old, self._parts, fresh = self._parts, [], None
        for place, part in enumerate(parts):
            found = next((entry for entry in old if keep and entry[0] == part), None)
            if found:
                old.remove(found)
            widget = found[1] if found else widget_for(part, self.session)
            if self._text.indexOf(widget) != place:
                self._text.removeWidget(widget)
                self._text.insertWidget(place, widget)
            fresh = fresh or (None if found else widget)
            self._parts.append((part, widget))
        for _, widget in old:
            self._text.removeWidget(widget)
            widget.hide()
            widget.deleteLater()
        return fresh

    def _set_foot(self, current: bool) -> bool:
        """Returns whether something else is now asked."""
        state = self.session.state
        party = [member.id for member in state.log.playing] if state.upcoming else None
        bag = state.log.values.get(state.guide.table.bag or "")
        asked = (state.open, still_to_offer(state), state.anchor, party, bag) if current else self._shown_visit
        if asked == self._asked:
            for part in (self._during, self._prompt):
                if part:
                    part.refresh()
            return False
        self._asked, self._prompt, self._during = asked, None, None
        clear_layout(self._foot)
        if not current:
            back = button(tr("Back to where we are"), "primary", lambda: self._read_visit(-1))
            self._foot.add(holder(column(back, margins=(0, 10, 0, 0))))
            return True
        if state.open and state.open[0].id == RESOLUTION:
            self._foot.add(ready_to_play(self.session))
        if still_to_offer(state):
            self._during = DuringPlay(self.session)
        self._prompt = prompt_for(self.session)
        self._foot.add(self._during, self._prompt)
        return True

    def _scroll_to(self, widget: QWidget | None) -> None:
        """Brings a widget to the top, where reading goes on, once it has been laid out."""

        def scroll() -> None:
            finish_layout()
            if widget and widget.isVisible():
                top = widget.mapTo(self._scroll.viewport(), widget.rect().topLeft()).y()
                self._scroll.verticalScrollBar().setValue(self._scroll.verticalScrollBar().value() + top - px(24))

        if widget:
            QTimer.singleShot(0, widget, scroll)

    def _read_visit(self, index: int) -> None:
        self._reading = self.session.state.visits[index].key
        self.refresh()

    def reveal(self, target: str) -> None:
        state = self.session.state
        kind, _, number = target.partition(":")
        if kind == "visit":
            self._read_visit(int(number))
            return
        line = state.ledger[int(number)] if kind == "line" else None
        asked_now = any(one.key == target for one in (*state.open, *state.during_play))
        found = [n for n, visit in enumerate(state.visits) if any(_is(block, target, line) for block in visit.blocks)]
        self._read_visit(found[0] if found and not asked_now else -1)
        widgets = [widget for part, widget in self._parts if any(_is(block, target, line) for block in part)]
        in_panel = self._during if self._during and target in self._during.sections else None
        self._scroll_to(widgets[0] if widgets else in_panel or self._prompt)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self._scroll.hasFocus() and self._prompt:
            self._prompt.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)


def _is(block: Block, target: str, line: LedgerLine | None) -> bool:
    if isinstance(block, Answered):
        return block.question.key == target
    return block.id == target if isinstance(block, Edit | Join | SideStory) else block == line
