"""What a form's own answers write in the log, short of anything that the story has yet to tell."""

from collections.abc import Sequence

from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Entry
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Playthrough
from drowned_city.views.receipts import Receipt, receipts
from drowned_city.views.story.parts import parts_of, receipted, shown_blocks


def entered_receipts(state: Playthrough, answers: Sequence[Entry]) -> list[Receipt]:
    """`answers` are to the open questions."""
    keys = {question.key for question in state.open}
    after = replay(state.guide, [*state.entries, *answers], "skip", state.visits[-1].key, like=state)
    lines: list[LedgerLine] = []
    intros = [after.answered[key].question.intro for key in keys if key in after.answered]
    begun = False
    for part in parts_of(shown_blocks(after.visits[-1], after)):
        first = part[0]
        if begun and isinstance(first, Passage) and first not in intros:
            break
        begun = begun or (isinstance(first, Answered) and first.question.key in keys)
        lines += [line for line in receipted(part) if line.source.key in keys]
    return receipts(after, lines)
