"""What the sheet is put together from: its shared context, parts that rebuild on a change, panels and bands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Concatenate, ParamSpec

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from drowned_city.campaigns.sheet.log_sheet import SheetPanel, log_sheet
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Chip
from drowned_city.ui.kit.layouts import Box, CardGrid, FlowLayout, Grow, Item, column, row
from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.panels import draw_card
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.session import WindowSession

GAP = 8
_Args = ParamSpec("_Args")


class SheetContext:
    """Dialogs belong to `page`, which outlives the parts. `sheet` is the view that they all draw.

    `details` is the switch that opens out the characters' cards.
    """

    def __init__(self, page: QWidget, session: WindowSession, details: Chip) -> None:
        self.page, self.session, self.details = page, session, details
        self.refresh()

    def refresh(self) -> None:
        self.sheet = log_sheet(self.session.campaign.name, self.session.state, blanks=True)

    def panel(self, who: str | None) -> SheetPanel:
        return next((one for one in self.sheet.people if one.who == who), self.sheet.campaign)

    def opener(
        self,
        dialog: Callable[Concatenate[QWidget, WindowSession, _Args], object],
        *args: _Args.args,
        **kwargs: _Args.kwargs,
    ) -> Callable[[], None]:
        """What a press calls to open a dialog. Whatever is being typed or clicked is entered first."""

        def open_dialog() -> None:
            self.session.drafts.finish()
            dialog(self.page, self.session, *args, **kwargs)

        return open_dialog


class LogPart(Refillable):
    """Built again only when its `content` has changed."""

    def __init__(self, context: SheetContext) -> None:
        super().__init__(spacing=4)
        self.context, self.session = context, context.session

    def content(self) -> Any:
        raise NotImplementedError

    def build(self, content: Any) -> Iterable[Item]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.fill_for(self.content(), self.build)


def nothing_here(words: str = "") -> Box:
    return row(label(words or tr("None"), "muted"), margins=(2, 0, 0, 0))


class _CardHeading(FlowLayout):
    """A title with its summary at the far end of the line, or under it where there is no room for both."""

    def _lines(self, width: int) -> Iterator[list[tuple[QLayoutItem, int]]]:
        for (first, _), *rest in super()._lines(width):
            yield [(first, width - sum(share + px(self._gap) for _, share in rest)), *rest]

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect.translated(0, max(0, rect.height() - self.heightForWidth(rect.width())) // 2))


class SheetCard(Painted, QWidget):
    """A panel of the sheet, tighter than the kit's card. `stripe` is an investigator's class."""

    def __init__(
        self, title: str, *content: Item, tool: QWidget | None = None, summary: QWidget | None = None, stripe: str = ""
    ) -> None:
        super().__init__()
        self._stripe, heading = stripe, None
        if title:
            words = _CardHeading(label(title, "overline"), summary, spacing=4)
            heading = row(Grow(words), tool, spacing=2, margins=(2, 0, 0, 0))
        self.setLayout(column(heading, *content, spacing=3, margins=(12, 7 if stripe else 6, 12, 9)))
        self.setAccessibleName(title)

    def paint(self, painter: QPainter) -> None:
        draw_card(painter, self.rect(), self._stripe)


class CardBand(CardGrid):
    """Widgets side by side by weight, or in a grid where they would be too narrow. They take up any spare height."""

    def __init__(self, *widgets: QWidget, min_width: int, weights: Sequence[float] = (), columns: int = 4) -> None:
        super().__init__(*widgets, min_width=min_width, max_columns=columns, spacing=GAP)
        self._weights = weights

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal | Qt.Orientation.Vertical

    def _lines(self, width: int) -> Iterator[list[tuple[QLayoutItem, int]]]:
        items = self._shown()
        if self._weights and width >= px(self._min_width) * sum(self._weights):
            lines, weights = [items], self._weights
        else:
            lines, weights = [[item for item, _ in line] for line in super()._lines(width)], [1] * len(items)
        for line in lines:
            room, whole = width - px(GAP) * (len(line) - 1), sum(weights[: len(line)])
            edges = [round(room * sum(weights[:place]) / whole) for place in range(len(line) + 1)]
            yield [(item, edges[place + 1] - edges[place]) for place, item in enumerate(line)]

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        places = self._places(rect.width())
        tops = sorted({place.top() for _, place in places})
        spare = max(0, rect.height() - self.heightForWidth(rect.width())) // max(1, len(tops))
        for item, place in places if spare else ():
            down = tops.index(place.top()) * spare
            item.setGeometry(place.translated(rect.topLeft()).adjusted(0, down, 0, down + spare))


class CardColumns(CardBand):
    """Equal columns. Each card goes to the foot of the shortest, and a column's cards share its spare height."""

    def _stacks(self, width: int) -> list[list[tuple[QLayoutItem, QRect]]]:
        gap = px(GAP)
        count = max(1, min(self._max_columns, (width + gap) // (px(self._min_width) + gap)))
        share, tops = (width + gap) // count - gap, [0] * count
        stacks: list[list[tuple[QLayoutItem, QRect]]] = [[] for _ in tops]
        for item in self._shown():
            place = tops.index(min(tops))
            height = item.heightForWidth(share) if item.hasHeightForWidth() else item.minimumSize().height()
            stacks[place].append((item, QRect(place * (share + gap), tops[place], share, height)))
            tops[place] += height + gap
        return [stack for stack in stacks if stack]

    def heightForWidth(self, width: int) -> int:
        return max((stack[-1][1].bottom() + 1 for stack in self._stacks(width)), default=0)

    def setGeometry(self, rect: QRect) -> None:
        QLayout.setGeometry(self, rect)
        for stack in self._stacks(rect.width()):
            spare = max(0, rect.height() - stack[-1][1].bottom() - 1)
            for above, (item, place) in enumerate(stack):
                top, foot = (spare * cards // len(stack) for cards in (above, above + 1))
                item.setGeometry(place.translated(rect.topLeft()).adjusted(0, top, 0, foot))
