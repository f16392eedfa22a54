"""The chapter so far as a page to read, then the open question."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from drowned_city.engine.journal import Edit, Join, SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Block, Visit
from drowned_city.guide.schema import OPENING
from drowned_city.session.commands.reading import ReachPage
from drowned_city.text import language, tr
from drowned_city.ui.forms.entry_field import keep_typing
from drowned_city.ui.kit.buttons import ENTER_KEYS, button, icon_button
from drowned_city.ui.kit.layouts import Grow, column, holder, row
from drowned_city.ui.kit.page import READING_WIDTH, ScrollPage, finish_layout
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import timer
from drowned_city.ui.pages.guide.blocks import widget_for
from drowned_city.ui.pages.guide.by_hand import ByHand
from drowned_city.ui.pages.guide.chapter_bar import ChapterBar
from drowned_city.ui.pages.guide.foot import Foot
from drowned_city.ui.pages.guide.passages import PassageView, ReadingTools
from drowned_city.ui.reading.offer import could_narrate
from drowned_city.ui.session import WindowSession
from drowned_city.views.story.pages import blocks_to_read
from drowned_city.views.story.parts import Part, is_by_hand, is_news, parts_of, shown_blocks
from drowned_city.views.story.reading import Mark

_LOOK_MS = 400
_MAP_WIDTH = 1400
_TO_THE_XP = 100  # from the top of “Before next time”, which shows the outcome


class ChapterText(ScrollPage):
    """Only what is new is built on a refresh, so that the rest stays under the player's hands."""

    def __init__(self, session: WindowSession, reading_tools: ReadingTools) -> None:
        super().__init__(READING_WIDTH, spacing=14)
        self._session, self._reading_tools = session, reading_tools
        self._earlier: str | None = None  # the key of an earlier visit; None follows the story
        self._shown_visit, self._anchor, self._whole = "", "", True
        self._parts: list[tuple[Part, QWidget]] = []
        self.setAccessibleName(tr("The guide. Press Enter to go to the open question."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._kind, self._title, self._bar = label("", "overline"), label("", "title"), ChapterBar(self.read_visit)
        enter = button(tr("Reading mode"), "quiet", lambda: session.full_screen_wanted.emit(True), icon="expand")
        narrator = icon_button("speaker", tr("Read to us"), self._offer_narrator) if could_narrate(language()) else None
        self._tools = holder(row(narrator, enter, self._bar))
        self._text, self._foot = column(spacing=14), Foot(session, partial(self.read_visit, -1))
        header = column(row(Grow(self._kind), self._tools), self._title, spacing=0)
        self.add(header, self._text, self._foot)
        self._looking = timer(self, _LOOK_MS, self._note_what_is_seen)
        self.verticalScrollBar().valueChanged.connect(self._look_soon)

    def _offer_narrator(self) -> None:
        from drowned_city.ui.reading.voice_dialog import explain_the_extra

        explain_the_extra(self.window())

    def _look_soon(self) -> None:
        self._looking.start()

    def _note_what_is_seen(self) -> None:
        """What has been in view here is no longer a spoiler on the phones or the TV."""
        reading = self._session.core.reading
        if not self._whole or self._earlier or not self.isVisible() or reading.blocks_read is None:
            return
        bar, seen = self.verticalScrollBar(), self.blocks_in_view()
        shows_xp = self._foot.next_time.visibleRegion().boundingRect().height() > px(_TO_THE_XP)
        if shows_xp or bar.value() == bar.maximum():
            self._session.send(ReachPage())
        elif seen and (number := reading.page_of(seen[0])):
            self._session.send(ReachPage(number=number))

    @property
    def visit(self) -> Visit:
        visits = self._session.state.visits
        return next((one for one in visits if one.key == self._earlier), visits[-1])

    def refresh(self) -> None:
        with keep_typing(self.body):
            self._refresh()

    def _refresh(self) -> None:
        state, visit = self._session.state, self.visit
        current = visit is state.visits[-1]
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())  # Also behind a dialog.
        first_time, turned = not self._shown_visit, visit.key != self._shown_visit
        self._shown_visit, self._earlier = visit.key, None if current else visit.key
        chapter = state.guide.chapters.get(visit.chapter)
        self._kind.setText(chapter.kind if chapter and chapter.kind else state.guide.title)
        self._title.setText(visit.title)
        self._index = [one.key for one in state.visits].index(visit.key)
        self._bar.show_chapters([one.title for one in state.visits], self._index)
        blocks = blocks_to_read(state, state.open) if current else shown_blocks(visit, state)
        foot_was_at = self._foot.y() if self._foot.visibleRegion().boundingRect().height() else None
        self.set_max_width(_MAP_WIDTH if current and any(one.journey for one in state.open) else READING_WIDTH)
        fresh = self._set_text(parts_of(blocks), keep=not turned)
        asks_anew = self._foot.show_for(None if current else visit.key)
        moved_on, self._anchor = state.anchor != self._anchor, state.anchor
        self.add()
        self._look_soon()
        if not (turned or asks_anew or fresh):
            return
        if had_focus and (turned or asks_anew) and not self._bar.isAncestorOf(QApplication.focusWidget() or self):
            self.setFocus()
        set_tab_order((self, *tab_stops(self.body)))
        if turned:
            self.verticalScrollBar().setValue(0)
            under_way = any(isinstance(block, Answered) and block.answer is not None for block in visit.blocks)
            if first_time and under_way and visit.chapter != OPENING:
                self._bring_to_top(
                    self._foot.during or self._widget_of(self._session.core.reading.blocks) or self._foot
                )
        elif current and self._whole:
            story = [(part, widget) for part, widget in fresh if not is_by_hand(part[0])]
            if story or moved_on:
                news = (widget for part, widget in story if is_news(part, state))
                self._bring_to_top(next(news, story[0][1] if story else self._foot.prompt))
            elif foot_was_at is not None:  # A line about someone's edit must not push the form from under the pointer.
                finish_layout()
                self.verticalScrollBar().setValue(self.verticalScrollBar().value() + self._foot.y() - foot_was_at)

    def _set_text(self, parts: list[Part], *, keep: bool) -> list[tuple[Part, QWidget]]:
        """Returns those that are new."""
        old, self._parts, fresh = self._parts, [], []
        for place, part in enumerate(parts):
            found = next((entry for entry in old if keep and entry[0] == part), None)
            if found:
                old.remove(found)
            else:
                fresh.append(found := (part, widget_for(part, self._session, self._index, self._reading_tools)))
            if self._text.indexOf(found[1]) != place:
                self._text.removeWidget(found[1])
                self._text.insertWidget(place, found[1])
            self._parts.append(found)
        for _, widget in old:
            self._text.removeWidget(widget)
            widget.hide()
            widget.deleteLater()
        return fresh

    def _widget_of(self, blocks: Sequence[object]) -> QWidget | None:
        return next((widget for part, widget in self._parts if blocks and part[0] == blocks[0]), None)

    def _bring_to_top(self, widget: QWidget | None) -> None:
        """Brings a widget to the top, where reading goes on, once it has been laid out."""

        def scroll() -> None:
            finish_layout()
            if widget and widget.isVisible():
                top = widget.mapTo(self.viewport(), QPoint()).y()
                self.verticalScrollBar().setValue(self.verticalScrollBar().value() + top - px(24))

        if widget:
            QTimer.singleShot(0, widget, scroll)

    def read_visit(self, index: int) -> None:
        self._earlier = self._session.state.visits[index].key
        self.refresh()

    def show_only(self, blocks: Sequence[Block], *, with_foot: bool, turned: bool) -> None:
        """One page of the reading mode. The rest is only hidden."""
        self._whole, wanted = False, parts_of(blocks)
        for part, widget in self._parts:
            widget.setVisible(part in wanted)
        self._tools.hide()
        self._foot.setVisible(with_foot)
        if turned:
            self.verticalScrollBar().setValue(0)

    def show_whole(self, blocks_being_read: Sequence[Block]) -> None:
        self._whole = True
        for widget in (self._tools, *(widget for _, widget in self._parts), self._foot, self):
            widget.show()
        self._look_soon()
        self._bring_to_top(self._widget_of(blocks_being_read) or self._foot)

    def least_width(self) -> int:
        """Any narrower, and it scrolls sideways."""
        return self.body.minimumSize().width() + px(72)

    def keep_in_view(self, block: object) -> None:
        if self._whole:
            self._bring_to_top(self._widget_of([block]))

    def blocks_in_view(self) -> list[Block]:
        """The first of each part. With only the foot in view, it is the chapter's last."""
        seen = [part[0] for part, widget in self._parts if widget.visibleRegion().boundingRect().height() > px(20)]
        return seen or [part[0] for part, _ in self._parts[-1:] if self.verticalScrollBar().value()]

    def mark(self, passage: Passage | None, mark: Mark | None) -> bool:
        """Marks the sentence being spoken and keeps it in view. Returns whether its passage is on the page."""
        views = [widget for _, widget in self._parts if isinstance(widget, PassageView)]
        spoken = next((view for view in views if view.passage == passage), None)
        for view in views:
            view.text.set_mark(mark if view is spoken else None)
        if spoken and mark and self._whole and (content := self.widget()):
            area = spoken.text.marked_area()
            self.ensureVisible(0, spoken.text.mapTo(content, area.center()).y(), 0, area.height() // 2 + px(40))
        return spoken is not None

    def open_interlude(self, key: str) -> None:
        if self._foot.during and self._foot.during.isVisible():
            self._foot.during.open_interlude(key)

    def reveal_target(self, target: str) -> None:
        state = self._session.state
        kind, _, number = target.partition(":")
        if kind == "visit":
            self.read_visit(int(number))
            return
        line = state.ledger[int(number)] if kind == "line" else None
        asked_now = any(one.key == target for one in (*state.open, *state.during_play))
        found = [n for n, visit in enumerate(state.visits) if any(_is(block, target, line) for block in visit.blocks)]
        self.read_visit(found[0] if found and not asked_now else -1)
        for part, widget in self._parts:
            if block := next((block for block in part if _is(block, target, line)), None):
                self._bring_to_top(widget.show_block(block) if isinstance(widget, ByHand) else widget)
                return
        during = self._foot.during
        self._bring_to_top(during if during and target in during.keys else self._foot.prompt)

    def go_to_question(self) -> None:
        if self._foot.prompt and self._foot.isVisible():
            self._foot.prompt.setFocus(Qt.FocusReason.TabFocusReason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.hasFocus():
            self.go_to_question()
        else:
            super().keyPressEvent(event)


def _is(block: Block, target: str, line: LedgerLine | None) -> bool:
    if isinstance(block, Answered):
        return block.question.key == target
    return block.id == target if isinstance(block, Edit | Join | SideStory) else block == line
