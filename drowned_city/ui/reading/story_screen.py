"""One page of the story in type that fills the widget. It draws a view and needs no session, so a TV can use it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from drowned_city.text import tr
from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.layouts import Grow, clear_layout, column
from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.reading.passage_text import FittedPassage, PassageText
from drowned_city.views.story.reading import ChoiceView, QuestionView, ReadingView


class LargeChoice(Pressable):
    def __init__(self, choice: ChoiceView, choose: Callable[[], object]) -> None:
        super().__init__(choice.label)
        self.heading = PassageText([choice.label], "muted" if choice.locked else "accent")
        self.detail = PassageText([choice.locked or choice.detail], "warning" if choice.locked else "text")
        self._lines = column(self.heading, self.detail, spacing=0, margins=(18, 8, 18, 10))
        self._lines.addStretch()
        self.setLayout(self._lines)
        self.detail.setVisible(bool(choice.locked or choice.detail))
        self.setEnabled(not choice.locked)
        self.setAccessibleDescription(choice.locked or choice.detail)
        self.on_click(partial(self._take, choose))
        let_wrap(self)

    def _take(self, choose: Callable[[], object]) -> None:
        with self.taken():
            choose()

    def sizeHint(self) -> QSize:
        return QSize(px(200), self._lines.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(30))

    def paint(self, painter: QPainter) -> None:
        c = colours()
        fill = c.selected if self._taken else c.raised if self.lit else c.surface
        self.draw_face(painter, px(10), fill, c.accent if self.lit else c.outline)


class _TokenPicture(Painted, QWidget):
    """Only a picture: the text above names them."""

    def __init__(self) -> None:
        super().__init__()
        self._tokens: tuple[str, ...] = ()

    def set_tokens(self, tokens: tuple[str, ...]) -> None:
        self._tokens = tokens
        self.setVisible(bool(tokens))
        self.update()

    def paint(self, painter: QPainter) -> None:
        step = min(self.height() * 0.85, self.width() / max(len(self._tokens), 1))
        for place, token in enumerate(self._tokens):
            paint_token(painter, QRectF(place * step, self.height() - step * 0.9, step * 0.9, step * 0.9), token)


class StoryScreen(QWidget):
    """`chosen` carries the key of the question under the passage, and the id of the choice that was pressed."""

    chosen = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self._title, self._lead_in = PassageText(ink="accent"), PassageText(ink="muted")
        self.text = FittedPassage()
        self._prompt, self._note = PassageText(ink="text"), PassageText(ink="muted")
        self._question: QuestionView | None = None
        self.choices: list[LargeChoice] = []
        self._tokens = _TokenPicture()
        self._grid = QGridLayout()
        above, below = (self._title, self._lead_in, self._tokens), (self._prompt, self._note, self._grid)
        self._body = column(*above, Grow(self.text), *below, spacing=14)
        self.setLayout(self._body)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hasHeightForWidth(self) -> bool:
        return False

    def minimumSizeHint(self) -> QSize:
        return QSize(px(280), px(200))

    def show_view(self, view: ReadingView) -> None:
        both = tr("{chapter} · {passage}").format(chapter=view.chapter, passage=view.title)
        question = view.question
        for line, words in (
            (self._title, view.title if view.chapter in view.title else both if view.title else view.chapter),
            (self._lead_in, view.lead_in),
            (self._prompt, question.prompt if question else view.waiting),
            (self._note, question.detail if question and question.detail else view.note),
        ):
            line.set_paragraphs([words])
            line.setVisible(bool(words))
        self.text.set_paragraphs(view.paragraphs)
        self.text.set_mark(view.mark)
        # The focus stays here as pages turn, and a screen reader says a name that changes under it.
        self.setAccessibleName("\n".join(filter(None, (view.title, *view.paragraphs))))
        self._tokens.set_tokens(view.tokens)
        if question != self._question:
            self._offer(question)

    def _offer(self, question: QuestionView | None) -> None:
        self._question = question
        clear_layout(self._grid)
        key, offered = (question.key, question.choices) if question else ("", ())
        self.choices = [LargeChoice(one, partial(self.chosen.emit, key, one.id)) for one in offered]
        columns = len(offered) if len(offered) <= 4 else 3
        for place in range(4):
            self._grid.setColumnStretch(place, place < columns)
        for place, card in enumerate(self.choices):
            self._grid.addWidget(card, *divmod(place, columns))
        self._scale()

    def _scale(self) -> None:
        unit = max(min(self.height() / 36, self.width() / 58), px(14))
        side = round(self.width() * 0.06)
        self._body.setContentsMargins(side, round(unit * 1.2), side, round(unit * 0.8))
        self._tokens.setFixedHeight(round(unit * 8))
        sizes = {self._title: 1.25, self._lead_in: 1, self._prompt: 1.35, self._note: 0.95}
        for card in self.choices:
            sizes |= {card.heading: 1.25, card.detail: 0.95}
        for line, share in sizes.items():
            line.set_type_size(round(unit * share))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scale()
