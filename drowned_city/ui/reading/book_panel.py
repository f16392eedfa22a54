"""The player's own PDF, open beside our text."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QImage, QKeyEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QFrame, QLabel, QScrollArea, QSpinBox, QWidget

from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Line
from drowned_city.errors import UserError
from drowned_city.exchange.book.bookmarks import Bookmarks, load_bookmarks, save_bookmarks
from drowned_city.exchange.book.finding import Found, Heading, find
from drowned_city.exchange.book.pdf import Book
from drowned_city.guide.schema import Guide
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Grow, column, holder, row
from drowned_city.ui.kit.page import finish_layout
from drowned_city.ui.kit.panels import Banner, EmptyState
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import named, timer
from drowned_city.ui.session import attempt
from drowned_city.views.story.passages import passage_id

_ZOOMS = (0.6, 0.8, 1.0, 1.3, 1.6, 2.0, 2.6)  # of the panel's width


class Wanted(NamedTuple):
    """A passage or a setup to show. A page that the player marks is remembered under its `id`."""

    id: str
    heading: Heading
    chapter: Heading
    other_chapters: Sequence[Heading]


def wanted_for(guide: Guide, chapter_id: str, block: object) -> Wanted:
    """For a passage or a setup's heading. For anything else, the start of the chapter."""
    chapters = {key: Heading(one.title, one.page) for key, one in guide.chapters.items()}
    chapter = chapters.pop(chapter_id, Heading(guide.chapter_title(chapter_id)))
    key, heading = chapter_id, Heading("")
    if isinstance(block, Passage):
        key, heading = passage_id(guide, block), Heading(block.title, block.page)
    elif isinstance(block, Line):
        key, heading = f"{chapter_id}.setup", Heading(block.text, block.setup_page or "")
    return Wanted(key, heading, chapter, list(chapters.values()))


class _PdfPage(QScrollArea):
    """Leaves the left and right arrows to turn the page."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self.horizontalScrollBar().maximum():
            event.ignore()
        else:
            super().keyPressEvent(event)


class BookPanel(QWidget):
    closed = Signal()

    def __init__(self, guide_id: str) -> None:
        super().__init__()
        self.guide_id, self._marks = guide_id, Bookmarks()
        self._book: Book | None = None
        self._wanted: Wanted | None = None
        self._zoom, self._top = _ZOOMS.index(1.0), 0.0
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._sheet = named(_PdfPage(widgetResizable=True), tr("Your guide"))
        self._sheet.setFrameShape(QFrame.Shape.NoFrame)
        self._sheet.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._sheet.setWidget(self._picture)
        self._number = named(QSpinBox(minimum=1), tr("Page"))
        self._number.setKeyboardTracking(False)
        self._number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self._number.valueChanged.connect(self._turned)
        self._tools = holder(
            row(
                icon_button("back", tr("Previous page"), self._number.stepDown),
                self._number,
                icon_button("next", tr("Next page"), self._number.stepUp),
                icon_button("minus", tr("Zoom out"), lambda: self._zoom_by(-1)),
                icon_button("plus", tr("Zoom in"), lambda: self._zoom_by(1)),
                spacing=2,
            )
        )
        self._note, self._problem = label("", "small"), Banner("", "warning")
        mark = button(tr("It is on this page"), "link", self._mark_page)
        other_file = button(tr("Choose another file…"), "link", self._choose)
        self._choose_button = button(tr("Choose the PDF…"), "primary", self._choose)
        hint = tr("If you have the guide as a PDF, show the app where it is, once. The file is never copied or shared.")
        self._invitation = EmptyState(tr("Your own guide"), hint, self._choose_button, icon="guide")
        self._pages = holder(column(Grow(self._sheet), self._note, FlowLayout(mark, other_file), spacing=4))
        top = row(self._tools, STRETCH, icon_button("close", tr("Close my guide"), self.closed.emit))
        self.setLayout(column(top, self._problem, Grow(self._invitation), Grow(self._pages), spacing=6, margins=10))
        self._soon = timer(self, 0, self._draw)

    @property
    def page(self) -> int:
        return self._number.value() - 1

    def minimumSizeHint(self) -> QSize:
        return QSize(px(280), px(200))

    def show_passage(self, wanted: Wanted) -> None:
        self._wanted, self._marks = wanted, load_bookmarks(self.guide_id)
        if self._book is None and self._marks.path:
            self._open(Path(self._marks.path))
        else:
            self._show_state()

    def _choose(self) -> None:
        start = str(Path(self._marks.path).parent) if self._marks.path else ""
        if name := QFileDialog.getOpenFileName(self, tr("Your own guide"), start, tr("PDF files (*.pdf)"))[0]:
            self._open(Path(name))

    def _open(self, path: Path) -> None:
        try:
            book = Book(path)
        except UserError as error:
            self._show_state(str(error))
            return
        self._close_book()
        self._book = book
        self._remember(self._marks.moved_to(path, book.page_count))
        self._number.setMaximum(book.page_count)
        self._show_state()

    def _remember(self, marks: Bookmarks) -> bool:
        unchanged, self._marks = marks == self._marks, marks
        return unchanged or attempt(lambda: save_bookmarks(self.guide_id, marks))

    def _show_state(self, problem: str = "") -> None:
        self._problem.say(problem)
        self._invitation.setVisible(self._book is None)
        for part in (self._tools, self._pages):
            part.setVisible(self._book is not None)
        self.setFocusProxy(self._sheet if self._book else self._choose_button)
        if self._book and self._wanted and not problem:
            marked = self._marks.pages.get(self._wanted.id)
            found = find(self._book, *self._wanted[1:]) if marked is None else Found(marked, "remembered")
            self._number.setValue(found.page + 1)
            self._turned()
            self._top = found.top
            self._note.setText(_how_found(found))

    def _turned(self) -> None:
        self._top = 0
        self._problem.say("")
        self._soon.start()

    def _zoom_by(self, steps: int) -> None:
        self._zoom = min(max(self._zoom + steps, 0), len(_ZOOMS) - 1)
        self._top = (self._sheet.verticalScrollBar().value() + px(24)) / max(self._picture.height(), 1)
        self._soon.start()

    def _mark_page(self) -> None:
        if self._wanted and self._remember(self._marks.marking(self._wanted.id, self.page)):
            self._note.setText(_how_found(Found(self.page, "remembered")))

    def _draw(self) -> None:
        if self._book is None:
            return
        finish_layout()
        sharpness = self.devicePixelRatio()
        try:
            picture = self._book.picture(
                self.page, int(self._sheet.viewport().width() * _ZOOMS[self._zoom] * sharpness) - 1
            )
        except UserError as error:
            self._picture.clear()
            self._problem.say(str(error))
            return
        pixmap = QPixmap.fromImage(QImage(*picture, QImage.Format.Format_RGB888))
        pixmap.setDevicePixelRatio(sharpness)
        self._picture.setPixmap(pixmap)
        self._picture.setAccessibleName(
            tr("Page {page} of {count}").format(page=self.page + 1, count=self._book.page_count)
        )
        self._picture.setAccessibleDescription("\n".join(line.text for line in self._book.lines(self.page)))
        finish_layout()
        self._sheet.verticalScrollBar().setValue(round(self._top * picture.height / sharpness) - px(24))

    def _close_book(self) -> None:
        if self._book:
            self._book.close()
        self._book = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions = {
            Qt.Key.Key_Left: self._number.stepDown,
            Qt.Key.Key_Right: self._number.stepUp,
            Qt.Key.Key_Escape: self.closed.emit,
        }
        actions.get(Qt.Key(event.key()), event.ignore)()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        if self._book is None and self._wanted:
            self.show_passage(self._wanted)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._close_book()  # Windows lets nobody move a file that is open.


def _how_found(found: Found) -> str:
    return {
        "remembered": tr("You marked page {page} for this."),
        "known": tr("This is printed on page {page}."),
        "range": tr("This is printed on page {page} or soon after it."),
        "heading": tr("Its heading is on page {page}."),
        "chapter": tr("Its heading was not found. Its chapter begins on page {page}."),
        "nowhere": tr("Its chapter was not found in this file. Turn to it, and mark the page."),
    }[found.how].format(page=found.page + 1)
