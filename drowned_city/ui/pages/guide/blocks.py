"""Sets a chapter's parts as a page to read: story apart from instructions, with small receipts."""

from PySide6.QtWidgets import QLayout, QWidget

from drowned_city.campaigns.random_picks import roll_for
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Board, Instruction, Line
from drowned_city.text import listed, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import column, holder, row
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.guide.by_hand import ByHand
from drowned_city.ui.pages.guide.passages import PassageView, SetupHeading
from drowned_city.ui.pages.guide.records import marked, record_view
from drowned_city.ui.reading.offer import has_voice
from drowned_city.ui.session import Session
from drowned_city.views.story.parts import Part
from drowned_city.views.story.passages import language_of, retelling_note


def widget_for(part: Part, session: Session) -> QWidget:
    match first := part[0]:
        case Passage():
            narrated = has_voice(language_of(session.guide, first))
            return PassageView(first, retelling_note(session.state, first), tools=True, narrated=narrated)
        case Line():
            return _line(first)
        case Instruction():
            return holder(column(*(_instruction(one) for one in part if isinstance(one, Instruction)), spacing=0))
        case Board():
            return _board(first)
        case Answered() | LedgerLine():
            return record_view(part, session)
    return ByHand(part, session)


def _line(line: Line) -> QWidget:
    match line.kind:
        case "heading" if line.setup_page is not None:
            return SetupHeading(line)
        case "heading":
            return holder(column(label(line.text, "heading"), margins=(0, 10, 0, 0)))
        case "found":
            return holder(column(marked("log", line.text), margins=(0, 10, 0, 0)))
        case "end":
            return holder(
                column(Divider(ornament=True), label(line.text, "heading", centred=True), margins=(0, 12, 0, 8))
            )
    return label(line.text)


def _instruction(instruction: Instruction) -> QWidget | QLayout:
    check = CheckRow(instruction.text, dims=True)
    if not instruction.roll:
        return check
    outcome = label("", "good")
    outcome.hide()

    def roll() -> None:
        outcome.setText(listed(roll_for(instruction)))
        outcome.show()

    pick = button(tr("Pick for us"), "link", roll)
    pick.setAccessibleName(f"{pick.caption}: {instruction.text}")
    return column(row().add(check, stretch=1).add(pick), column(outcome, margins=(36, 0, 0, 0)), spacing=0)


def _board(board: Board) -> QWidget:
    from drowned_city.ui.art.boards import cells_of
    from drowned_city.ui.art.layout_view import LayoutView

    view = LayoutView(cells_of(board), board.row_labels, centred=board.centred)
    view.setAccessibleName(board.title)
    caption = label(board.caption, "small", centred=True) if board.caption else None
    return holder(column(view, caption, spacing=6))
