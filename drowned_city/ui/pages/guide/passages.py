"""A passage and a setup's heading, with the ways to hear one and to look either up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Line
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Button, button
from drowned_city.ui.kit.layouts import Grow, column, row
from drowned_city.ui.kit.panels import StoryPanel
from drowned_city.ui.kit.text import label
from drowned_city.ui.reading.passage_text import PassageText
from drowned_city.views.story.passages import paragraphs_of


class ReadingTools(NamedTuple):
    """What the buttons over a passage or a setup call."""

    read_aloud: Callable[[Passage], object]
    show_in_book: Callable[[Passage | Line], object]


class PassageView(QWidget):
    def __init__(
        self, passage: Passage, note: str = "", tools: ReadingTools | None = None, *, narrated: bool = False
    ) -> None:
        super().__init__()
        self.passage, self.text = passage, PassageText(paragraphs_of(passage))
        header = row(Grow(label(passage.title, "overline")), _page_label(passage.page), spacing=2)
        if tools:
            subject = passage.title or passage.text[:60]
            if narrated:
                header.add(_tool(tr("Read to us"), "speaker", partial(tools.read_aloud, passage), subject))
            header.add(_tool(tr("Show in my guide"), "guide", partial(tools.show_in_book, passage), subject))
        layout = column(
            header if tools or passage.title or passage.page else None,
            StoryPanel(self.text),
            label(note, "small") if note else None,
            spacing=2 if tools else 6,
            margins=(0, 10, 0, 0),
        )
        self.setLayout(layout)


class SetupHeading(QWidget):
    def __init__(self, line: Line, tools: ReadingTools) -> None:
        super().__init__()
        book = _tool(tr("Show in my guide"), "guide", partial(tools.show_in_book, line), line.text)
        page = _page_label(line.setup_page or "")
        self.setLayout(row(Grow(label(line.text, "heading")), page, book, spacing=2, margins=(0, 10, 0, 0)))


def _page_label(page: str) -> QWidget | None:
    words = tr("page {page}") if page.isdigit() else tr("pages {page}")
    return label(words.format(page=page), "small") if page else None


def _tool(text: str, icon: str, action: Callable[[], object], subject: str) -> Button:
    """A page has many of each, so a screen reader is told which this is."""
    tool = button(text, "quiet", action, icon=icon)
    tool.setAccessibleDescription(subject)
    return tool
