"""What a character has left, and what they spent it on. It loads no table of cards for a number that was typed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from drowned_city.arkham.attached_deck import CardLine
from drowned_city.campaigns.card_words import card_of, card_words, lines_words, ticks_words
from drowned_city.campaigns.decks.ledger import Spending, held_back, ledger_of, unspent
from drowned_city.campaigns.sheet.fields import spending_field
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import tr


class SpendRow(NamedTuple):
    """`entry` is for `CorrectSpend`, which works while it is `open`. `recent` is since the last game."""

    entry: str
    amount: int
    what: str
    note: str
    open: bool
    recent: bool


class SpendingView(NamedTuple):
    """`left` is None where the guide keeps no balance. `rows` are newest first, then any fees.

    `locked` says why nothing can be spent for now.
    """

    label: str
    left: int | None
    locked: str
    upgrades: bool
    rows: tuple[SpendRow, ...]


def spending_view(state: Playthrough, who: str) -> SpendingView | None:
    if not (field := spending_field(state.guide)):
        return None
    ledger = ledger_of(state, who)
    rows = (
        SpendRow(
            one.edit.id, one.xp, _what(one), one.edit.reason, ledger.can_change(one, who), one.games == ledger.games
        )
        for one in reversed(ledger.spendings)
        if one.xp or one.how in ("bought", "named")
    )
    edits = {one.edit.id for one in ledger.spendings}
    last_game = state.visits.index(games[-1][0]) if (games := state.games) else 0
    fees = (
        SpendRow("", line.after - line.before, line.source.why, "", open=False, recent=line.source.visit >= last_game)
        for line in reversed(state.ledger)
        if (line.field, line.who) == (field, who) and line.source.key not in edits
    )
    label, locked = state.guide.characters.fields[field].label, held_back(state, who)
    return SpendingView(label, unspent(state, who), locked, rules_of(state.guide).decks, (*rows, *fees))


def _what(spending: Spending) -> str:
    parts = [spending.edit.reason]
    if change := spending.change:
        exiled = tr("exiled {cards}").format(cards=lines_words(change.exiled)) if change.exiled else ""
        parts += [lines_words(change.came_in), *map(ticks_words, change.ticked), exiled]
    return ", ".join(filter(None, parts)) or (tr("A change to the deck") if change else tr("Typed in"))


def sleeving(state: Playthrough, who: str) -> Iterator[tuple[str, str]]:
    """The key and words of each chore that their upgrades and drawn weaknesses since the last game have left."""
    moved, ticked = Counter[CardLine](), Counter[CardLine]()
    for one in ledger_of(state, who).this_break:
        if one.change and one.how in ("bought", "named", "drawn"):
            moved.update(_counted(one.change.came_in))
            moved.subtract(_counted(one.change.went_out))
            ticked.update(_counted(one.change.ticked))
    for way, cards, form in (("in", +moved, tr("Sleeve {card}")), ("out", -moved, tr("Unsleeve {card}"))):
        for line, copies in cards.items():
            yield f"sleeve/{way}/{line.card[:80]}/{copies}", form.format(card=card_words(card_of(line), copies))
    for line, boxes in ticked.items():
        words = ticks_words(line.model_copy(update={"copies": boxes}))
        yield f"sleeve/tick/{line.card}/{boxes}", tr("Tick {boxes}").format(boxes=words)


def _counted(lines: Iterable[CardLine]) -> dict[CardLine, int]:
    return {line.model_copy(update={"copies": 0}): line.copies for line in lines}
