"""An answer and what it wrote in the log: small receipts, and checklist lines for what is still to do by hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from drowned_city.engine.transcript import Answered
from drowned_city.text import tr
from drowned_city.ui.art.tokens import TokenView
from drowned_city.ui.dialogs.correcting import correct_answer
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, Box, FlowLayout, Grow, column, holder, row
from drowned_city.ui.kit.panels import Icon, ReceiptPill
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.pages.guide.ticks import SharedTick
from drowned_city.ui.session import WindowSession
from drowned_city.views.receipts import Receipt
from drowned_city.views.story.chores import Chore, chores
from drowned_city.views.story.parts import Part, answer_line, receipted, receipts_in

_MOST_TOKENS_DRAWN = 6


def marked(icon: str, text: str, role: str = "muted") -> Box:
    return row(Icon(icon, "accent", 18), Grow(label(text, role)), spacing=11, margins=(7, 0, 0, 0))


def pills(receipts: Sequence[Receipt], indent: int = 0) -> QLayout | None:
    flow = FlowLayout(spacing=6)
    for one in receipts:
        flow.add(pill := ReceiptPill(one.text, one.tone))
        set_tooltip(pill, one.why)
    return column(flow, margins=(indent, 0, 0, 0)) if receipts else None


def record_view(part: Part, session: WindowSession) -> QWidget:
    answer = _answer(part[0], session) if isinstance(part[0], Answered) else None
    recorded = receipts_in(part, session.state)
    to_do = (_chore(session, one) for one in chores(session.state, receipted(part)))
    return holder(column(answer, pills(recorded, 36 if answer else 6), *to_do, spacing=4))


def _answer(answered: Answered, session: WindowSession) -> QLayout:
    change = button(tr("Change"), "link", name=tr("Change {question}").format(question=answered.question.name))
    change.on_click(partial(correct_answer, change, session, answered.question.key))
    return marked("tick", answer_line(answered), "body").add(change)


def _chore(session: WindowSession, chore: Chore) -> QLayout:
    tokens = [TokenView(token, 36) for token in chore.tokens[:_MOST_TOKENS_DRAWN]]
    card = Icon("card_in" if chore.adds else "card_out", "accent", 30) if not tokens else None
    return row(SharedTick(session, chore.text, chore.key), *tokens, card, STRETCH, spacing=4)
