"""Sets a chapter's blocks as a page to read: story apart from instructions, with small receipts."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from drowned_city.campaigns.random_picks import roll_for
from drowned_city.engine.by_hand import reason_of
from drowned_city.engine.journal import Edit, Join, SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Block, Board, Instruction, Line, Playthrough, Visit
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import capitalised, listed, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import FlowLayout, column, holder, row
from drowned_city.ui.kit.panels import Divider, Icon, Receipt, StoryPanel
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.session import Session
from drowned_city.views.receipts import receipts

# Blocks that are set as one widget. Equal parts look alike, so a refresh keeps the widgets of those it already has.
Part = tuple[Block, ...]


def _shown(block: Block, state: Playthrough) -> bool:
    """While a game is on, what is ticked during play shows in the panel where it is ticked."""
    in_panel = {question.key for question in state.during_play if not question.intro}
    if isinstance(block, LedgerLine):
        field = state.guide.field(block.field)
        first_bag = block.field == state.guide.table.bag and block.source.visit == 0 and not block.source.by_hand
        return block.source.key not in in_panel and not first_bag and not (field and "never" in field.show)
    if isinstance(block, Answered) and block.question.during_play:
        question = block.question
        if block.answer is None and (question in state.during_play or (question.choices and not question.offered)):
            return False
        return question.key not in in_panel
    return True


def _goes_with(block: Block, before: Block) -> bool:
    """Answers are followed by their receipts."""
    if isinstance(block, LedgerLine):
        return isinstance(before, Answered | LedgerLine)
    return isinstance(block, Answered | Instruction | Join) and type(before) is type(block)


def parts_of(visit: Visit, state: Playthrough) -> list[Part]:
    parts: list[Part] = []
    for block in visit.blocks:
        if _shown(block, state):
            parts.append((*parts.pop(), block) if parts and _goes_with(block, parts[-1][-1]) else (block,))
    return parts


def widget_for(part: Part, session: Session) -> QWidget:
    match first := part[0]:
        case Passage():
            return passage_view(first)
        case Line():
            return _line(first)
        case Instruction():
            return holder(column(*(_instruction(one) for one in part if isinstance(one, Instruction)), spacing=0))
        case Board():
            return _board(first)
        case Answered() | LedgerLine():
            return _record(part, session)
    return holder(
        column(*(_by_hand(one, session.state) for one in part if isinstance(one, Edit | Join | SideStory)), spacing=4)
    )


def passage_view(passage: Passage) -> QWidget:
    if not passage.title:
        return StoryPanel(passage.text)
    header = row().add(label(passage.title, "overline"), stretch=1)
    if passage.page:
        one = tr("page {page}")
        several = tr("pages {page}")
        header.add(label((one if passage.page.isdigit() else several).format(page=passage.page), "small"))
    return holder(column(header, StoryPanel(passage.text), spacing=6, margins=(0, 6, 0, 0)))


def _line(line: Line) -> QWidget:
    match line.kind:
        case "heading":
            return holder(column(label(line.text, "heading"), margins=(0, 10, 0, 0)))
        case "found":
            return _marked("log", line.text)
        case "end":
            return holder(
                column(Divider(ornament=True), label(line.text, "heading", centred=True), margins=(0, 12, 0, 8))
            )
    return label(line.text)


def _marked(icon: str, text: str) -> QWidget:
    return holder(row(Icon(icon, "accent", 18), spacing=11, margins=(7, 0, 0, 0)).add(label(text, "muted"), stretch=1))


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


def _by_hand(entry: Edit | Join | SideStory, state: Playthrough) -> QWidget:
    if isinstance(entry, Edit):
        reason = reason_of(state, entry)
        return _marked("edit", tr("Edited by hand: {reason}").format(reason=reason) if reason else tr("Edited by hand"))
    if isinstance(entry, SideStory):
        text = tr("Side story: {title}").format(title=entry.title)
        return _marked("guide", f"{text}. {entry.notes}" if entry.notes else text)
    name, player = entry.character.name, entry.character.player
    text = tr("{name} joins the campaign.")
    return _marked("plus", text.format(name=f"{name} ({player})" if player else name))


def _record(part: Part, session: Session) -> QWidget:
    answers = [_answer(one, session) for one in part if isinstance(one, Answered)]
    said = {one.question.key: one.answer for one in part if isinstance(one, Answered)}
    # A field of the campaign that simply takes the answer needs no receipt as well.
    news = [one for one in part if isinstance(one, LedgerLine) and (one.who or said.get(one.source.key) != one.after)]
    pills = list(_receipts(news, session.state))
    flow = column(FlowLayout(*pills, spacing=6), margins=(6, 4, 0, 0)) if pills else None
    return holder(column(*answers, flow, spacing=2))


def _answer(answered: Answered, session: Session) -> QLayout:
    question = answered.question
    nothing = tr("Nothing recorded")
    words = nothing if answered.answer is None else question.words(answered.answer) or nothing
    name = capitalised(question.name)
    text = label(words if question.id == RESOLUTION and RESOLUTION in words.lower() else f"{name}: {words}")
    change = button(tr("Change"), "link")
    change.on_click(partial(_correct, change, session, question.key))
    change.setAccessibleName(f"{change.caption} {question.name}")
    return row(Icon("tick", "accent", 18), spacing=11, margins=(7, 0, 0, 0)).add(text, stretch=1).add(change)


def _correct(link: QWidget, session: Session, key: str) -> None:
    from drowned_city.ui.dialogs.correcting import correct_answer

    correct_answer(link, session, key)


def _receipts(lines: Sequence[LedgerLine], state: Playthrough) -> Iterator[Receipt]:
    for one in receipts(state, lines):
        receipt = Receipt(one.text, one.tone)
        set_tooltip(receipt, one.why)
        yield receipt
