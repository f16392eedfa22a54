"""What one character has spent, and on what. The log's own lines are the ledger; this only reads them."""

from collections import Counter
from typing import NamedTuple

from pydantic import JsonValue

from drowned_city.arkham.attached_deck import DECK, DeckChange, change_in
from drowned_city.campaigns.sheet.fields import balance_of, spending_field
from drowned_city.campaigns.sheet.values import value_of
from drowned_city.campaigns.veterans import variant_among
from drowned_city.engine.journal import Edit, Join, SideStory
from drowned_city.engine.transcript import Answered, Playthrough
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import tr

# With the id of a change to a deck after it, the id of what its cards did to the log.
EFFECTS_OF = "effects:"


class Spending(NamedTuple):
    """One edit. `games` is how many the group had played since they joined. The decks are as stored."""

    edit: Edit
    xp: int
    games: int
    change: DeckChange | None
    before: JsonValue
    after: JsonValue

    @property
    def how(self) -> str:
        """As its change has it, or empty if it has none."""
        return self.change.how if self.change else ""

    @property
    def credit(self) -> int:
        return self.change.credit if self.change else 0

    @property
    def changes_deck(self) -> bool:
        return self.before != self.after

    @property
    def is_loose(self) -> bool:
        """Typed in or bought by name, and so in no attached deck."""
        return self.edit.cause != "deck" or self.how == "named"


class Ledger(NamedTuple):
    """`games` is 0 while their first deck is still being built. One who is `seasoned` had played before joining."""

    spendings: tuple[Spending, ...]
    games: int
    seasoned: bool

    @property
    def listed_at_level_0(self) -> bool:
        """Whether the last deck from a file or a link was a starting deck, with no XP spent on it outside the app."""
        outside = (one for one in self.spendings if one.how not in ("bought", "drawn"))
        return not self.seasoned and not any(one.changes_deck if one.games else one.xp > 0 for one in outside)

    @property
    def this_break(self) -> list[Spending]:
        """Since the last game."""
        return [one for one in self.spendings if one.games == self.games]

    def credit(self, *, this_break: bool = False) -> int:
        """Loose XP that no change to their deck has accounted for yet."""
        credit = 0
        for one in self.this_break if this_break else self.spendings:
            credit = max(credit + one.xp * one.is_loose - one.credit, 0)
        return credit

    def can_change(self, spending: Spending, who: str) -> bool:
        """Only what is theirs alone and nothing but a payment, and not once a later deck has been built on it."""
        later = self.spendings[self.spendings.index(spending) + 1 :]
        changes = spending.edit.adjustments
        built_on = any(one.credit if spending.is_loose else one.changes_deck for one in later if one.change)
        # A backup puts the deck on their joining, so it would not go back with the XP.
        apart = not (spending.is_loose or spending.changes_deck)
        only_pays = len(changes) <= 1 and all((one.op, one.who) == ("add", who) for one in changes)
        return only_pays and not (built_on or apart)


def ledger_of(state: Playthrough, who: str) -> Ledger:
    field = spending_field(state.guide)
    paid = Counter[str]()
    for line in state.ledger:
        if (line.field, line.who) == (field, who):
            paid[line.source.key] += line.after - line.before
    spendings: list[Spending] = []
    games, deck, seasoned = 0, None, False
    for block in state.blocks():
        if isinstance(block, Join) and block.character.id == who:
            starts_late = bool(state.moment.start and not state.moment.standalone)
            seasoned = starts_late or variant_among([block.character]) == "transfer"
            games, deck = int(seasoned), block.character.attachments.get(DECK)
        elif isinstance(block, Edit) and (who in block.attaches or block.id in paid):
            before, deck = deck, block.attaches.get(who, {}).get(DECK, deck)
            spendings.append(Spending(block, paid[block.id], games, change_in(block, who), before, deck))
        elif isinstance(block, Answered) and block.question.id == RESOLUTION:
            # A game of stand-ins is played without their decks.
            games += not any(one.name for one in state.guide.chapters[block.question.chapter].stand_ins.values())
        elif isinstance(block, SideStory):
            games += block.results is not None and not block.story
    return Ledger(tuple(spendings), games, seasoned)


def unspent(state: Playthrough, who: str) -> int | None:
    """None in a guide that keeps no balance."""
    fields = (name for name in state.guide.characters.fields if balance_of(state.guide, name))
    return next((value_of(state, name, who) for name in fields), None)


def held_back(state: Playthrough, who: str | None = None) -> str:
    """Why XP cannot be spent just now, if it cannot. A newcomer may still build their first deck."""
    if not state.log.values.get("xp_locked") or (who and not ledger_of(state, who).games):
        return ""
    return tr("XP may not be spent yet. The story will say when.")
