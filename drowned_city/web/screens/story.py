"""The page being read. A setup is a checklist, shared with the window."""

from collections.abc import Iterable, Iterator

from drowned_city.catalogue.games import rules_of
from drowned_city.engine.transcript import Board
from drowned_city.session.commands.next_time import PickForSetup, TickTodo
from drowned_city.session.commands.reading import TurnPage
from drowned_city.session.ticks import is_ticked, picked_for
from drowned_city.text import tr
from drowned_city.views.story.encounter_sets import sets_gathered
from drowned_city.views.story.reading import PageLine, ReadingView, reading_view
from drowned_city.web.screens.blocks import Maybe, button, card, fetched, fold, group, lines, sent, text, tick, token
from drowned_city.web.screens.edition import Edition


def page(edition: Edition, seat: str) -> dict[str, list[Maybe]]:
    place = edition.session.reading.place
    view = edition.memo.get(ReadingView, place, lambda: reading_view(edition.state, place))
    instructions = (block for line in view.lines for block in _instruction(edition, line, seat))
    body = passage(view.paragraphs) if view.story else card("", *instructions, *map(layout, view.boards))
    blocks = [
        text(view.title or view.chapter, "heading"),
        text(view.lead_in, "muted"),
        body,
        group("flow", *(token(one, "medium") for one in view.tokens)),
        text(view.note, "small"),
    ]
    return {"story": [group("stack", *blocks, key=view.page, from_top=True)], "turning": [_turning(view)]}


def passage(paragraphs: Iterable[str]) -> Maybe:
    return group("passage", *(text(one, "story") for one in paragraphs))


def _instruction(edition: Edition, line: PageLine, seat: str) -> Iterator[Maybe]:
    session, key = edition.session, line.tick
    if not key:
        yield text(line.text, "overline" if line.heading else "")
        return
    theirs = seat in line.owners if line.owners else bool(seat)
    yield tick(line.text, is_ticked(session, key), sent(TickTodo, key=key), "done", key=key, disabled=not theirs)
    if line.instruction and line.instruction.gathers and rules_of(edition.state.guide).printed_names:
        yield fold("sets", tr("Which cards?"), fetched("encounter sets"))
    if line.instruction and line.instruction.roll:
        picked = picked_for(session, key, line.instruction)
        pick = theirs and button(tr("Pick again") if picked else tr("Pick at random"), sent(PickForSetup, key=key))
        yield group("row", lines(text(picked, "strong", "info")), pick, key=key)


def encounter_sets(edition: Edition) -> list[Maybe]:
    return [fold(one.title, one.title, *map(text, one.cards)) for one in sets_gathered(edition.state)]


def layout(board: Board) -> Maybe:
    rows = (
        group("columns", *(text(one.name or "?", f"cell {one.kind}") if one else text(" ", "cell gap") for one in row))
        for row in board.rows
    )
    return lines(text(board.title, "overline"), group("board", *rows), text(board.caption, "small"))


def _turning(view: ReadingView) -> Maybe:
    if view.count == 1:
        return None
    back = sent(TurnPage, page=view.page, back=True) if view.number > 1 else None
    onward = sent(TurnPage, page=view.page) if view.number < view.count else None
    place = text(tr("{number} of {count}").format(number=view.number, count=view.count), "place")
    return group(
        "columns", button(tr("Back"), back, meaning=view.page), place, button(tr("Next"), onward, meaning=view.page)
    )
