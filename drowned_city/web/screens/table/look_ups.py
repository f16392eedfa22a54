"""Looking up an entry during a game, and the one that was read last."""

from collections.abc import Iterator, Sequence

from drowned_city.engine.questions import Choice, Passage, Question
from drowned_city.engine.transcript import Answered, Block, Board, Playthrough
from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.views.story.look_ups import entries_found, latest_entry, none_found, typing_hint, worth_offering
from drowned_city.views.story.parts import answer_line, parts_of
from drowned_city.views.story.passages import paragraphs_of
from drowned_city.views.story.reading import in_words
from drowned_city.web.screens.blocks import Maybe, button, card, fetched, fold, menu, search, sent, text
from drowned_city.web.screens.story import layout, passage

SOURCE = "entries of "


def look_ups(state: Playthrough) -> list[Maybe]:
    offered = (one for one in state.during_play if one.look_up and worth_offering(one))
    blocks: list[Maybe] = [_finder(one) for one in offered]
    if (entry := latest_entry(state)) and isinstance(read := entry[0], Answered):
        title = read.question.words(read.answer)
        body = (one for one in _lines(state, entry) if one and one.get("text") not in (title, answer_line(read)))
        blocks.insert(1, fold(read.question.key, title, *body, open=True))
    return [*blocks, any(one.within for one in state.open) and fetched("in play")]


def found(state: Playthrough, source: str, query: str) -> list[Maybe]:
    asked = (one for one in state.during_play if one.look_up and SOURCE + one.id == source)
    return [_entry(question, one) for question in asked for one in entries_found(question, query)]


def _finder(question: Question) -> Maybe:
    """A list takes a second tap, since what is read stays read."""
    detail = text(question.detail, "small")
    if question.look_up == "typed":
        field = search(SOURCE + question.id, typing_hint(), none_found()) | {"empties": True}
        return card(question.prompt, detail, field)
    entries = (_entry(question, one) for one in question.open_choices)
    return menu(question.prompt, question.prompt, detail, *entries, key=question.key)


def _entry(question: Question, entry: Choice) -> Maybe:
    command = None if entry.locked else sent(AnswerQuestions, answers={question.key: entry.id})
    return button(entry.label, command, "choice", detail=entry.locked or entry.detail)


def _lines(state: Playthrough, entry: Sequence[Block]) -> Iterator[Maybe]:
    for part in parts_of(entry):
        if isinstance(first := part[0], Passage):
            yield passage(paragraphs_of(first))
        elif isinstance(first, Board):
            yield layout(first)
        else:
            yield from (text(line.text) for line in in_words(state, part))
