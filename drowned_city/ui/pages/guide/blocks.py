"""Sets a chapter's parts as a page to read: story apart from instructions, with small receipts."""

from PySide6.QtWidgets import QWidget

from drowned_city.catalogue.games import rules_of
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Board, Instruction, Line
from drowned_city.ui.kit.layouts import column, holder
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.guide.by_hand import ByHand
from drowned_city.ui.pages.guide.passages import PassageView, ReadingTools, SetupHeading
from drowned_city.ui.pages.guide.records import marked, record_view
from drowned_city.ui.pages.guide.ticks import PickingTick, SharedTick, gathering_tick
from drowned_city.ui.reading.offer import can_narrate
from drowned_city.ui.session import WindowSession
from drowned_city.views.story.chores import setup_keys
from drowned_city.views.story.parts import Part
from drowned_city.views.story.passages import language_of, retelling_note


def widget_for(part: Part, session: WindowSession, visit: int, tools: ReadingTools | None = None) -> QWidget:
    """`visit` is the index of the part's own."""
    match first := part[0]:
        case Passage():
            narrated = can_narrate(language_of(session.guide, first))
            return PassageView(first, retelling_note(session.state, first), tools, narrated=narrated)
        case Line(kind="heading", setup_page=str()) if tools:
            return SetupHeading(first, tools)
        case Line():
            return _line(first)
        case Instruction():
            keys = setup_keys(session.state, visit)
            lines = (_instruction(session, one, keys[id(one)], visit) for one in part if isinstance(one, Instruction))
            return holder(column(*lines, spacing=0))
        case Board():
            return _board(first)
        case Answered() | LedgerLine():
            return record_view(part, session)
    return ByHand(part, session)


def _line(line: Line) -> QWidget:
    match line.kind:
        case "heading":
            return holder(column(label(line.text, "heading"), margins=(0, 10, 0, 0)))
        case "found":
            return holder(column(marked("log", line.text), margins=(0, 10, 0, 0)))
        case "end":
            return holder(
                column(Divider(ornament=True), label(line.text, "heading", centred=True), margins=(0, 12, 0, 8))
            )
    return label(line.text)


def _instruction(session: WindowSession, instruction: Instruction, key: str, visit: int) -> QWidget:
    if instruction.gathers and rules_of(session.guide).printed_names:
        return gathering_tick(session, instruction.text, key, visit)
    return PickingTick(session, instruction, key) if instruction.roll else SharedTick(session, instruction.text, key)


def _board(board: Board) -> QWidget:
    from drowned_city.ui.art.game_map.canvas import MapCanvas
    from drowned_city.views.table.maps import setup_map

    view = MapCanvas("setup")
    view.show_map(setup_map(board))
    view.setAccessibleName(board.title)
    caption = label(board.caption, "small", centred=True) if board.caption else None
    return holder(column(view, caption, spacing=6))
