"""One entry of the timeline."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.party import may_withdraw
from drowned_city.look.palette import Tone
from drowned_city.text import tr
from drowned_city.ui.art.tokens import TokenView
from drowned_city.ui.dialogs.correcting import correct_answer
from drowned_city.ui.dialogs.withdrawing import withdraw, withdraw_character
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Grow, Item, column, row
from drowned_city.ui.kit.painting import Painted, draw_box
from drowned_city.ui.kit.panels import ReceiptPill
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.pages.dates import day_words
from drowned_city.ui.session import WindowSession
from drowned_city.views.receipts import Receipt, receipts
from drowned_city.views.timeline import TimelineEvent

_MOST_TOKENS_DRAWN = 6


class Bead(Painted, QWidget):
    """Words beside a dot on the timeline's thread."""

    def __init__(self, tone: Tone, words: Sequence[Item], actions: Sequence[QWidget] = ()) -> None:
        super().__init__()
        self._tone = tone
        links = column(row(*actions, spacing=10), STRETCH) if actions else None
        self.setLayout(row(Grow(column(*words, spacing=3)), links, margins=(29, 7, 0, 7)))

    def paint(self, painter: QPainter) -> None:
        c = colours()
        painter.fillRect(px(8), 0, 1, self.height(), c.border)
        dot = QRectF(px(8) + 0.5 - px(4), px(13), 2 * px(4), 2 * px(4))
        draw_box(painter, dot, px(4), c.outline if self._tone == "neutral" else c.tone(self._tone))


class EventRow(Bead):
    """`usual_day` is the chapter's own date, which its entries need not repeat. Its dialogs belong to `page`."""

    def __init__(self, page: QWidget, session: WindowSession, event: TimelineEvent, usual_day: str) -> None:
        written = receipts(session.state, event.lines)
        subject = (written[0].text if written else event.words or event.title) if event.kind == "edit" else event.title
        links = []
        for text, action in _actions(page, session, event).items():
            links.append(link := button(text, "link", action, name=f"{text}: {subject}"))
            link.setObjectName(f"{text} {event.key}")
        tone: Tone = "accent" if event.kind == "answer" else "neutral" if event.kind == "story" else "info"
        super().__init__(tone, list(_words(event, written, usual_day)), links)


def _words(event: TimelineEvent, written: Sequence[Receipt], usual_day: str) -> Iterator[Item]:
    day = day_words(event.time) if event.time else usual_day
    yield label(event.title if day == usual_day else f"{event.title} · {day}", "muted")
    if event.words:
        yield label(event.words, "strong" if event.kind == "answer" and event.time else "body")
    for old, time in reversed(event.replaced):
        yield label(tr("Corrected on {day}. It was: {old}").format(day=day_words(time), old=old), "warning")
    if pills := [ReceiptPill(one.text, one.tone) for one in written if not one.tokens]:
        yield FlowLayout(*pills, spacing=5)
    for one in written:
        if tokens := [TokenView(token, 28) for token in one.tokens[:_MOST_TOKENS_DRAWN]]:
            yield row(*tokens, Grow(label(one.text)), spacing=4)


def _actions(page: QWidget, session: WindowSession, event: TimelineEvent) -> dict[str, Callable[[], None]]:
    read: dict[str, Callable[[], None]] = {tr("Read"): partial(session.go_to, "guide", event.key)}
    if event.kind == "answer":
        return {tr("Change"): partial(correct_answer, page, session, event.key), **read}
    if event.who and may_withdraw(session.state, event.who):
        return {tr("Withdraw"): partial(withdraw_character, page, session, event.who), **read}
    if event.kind in ("edit", "side_story"):
        return {tr("Withdraw"): partial(withdraw, page, session, event.key), **read}
    return read
