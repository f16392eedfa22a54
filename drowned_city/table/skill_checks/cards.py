"""The cards and abilities that bear on one tester's draws."""

from collections.abc import Iterable
from functools import cached_property

from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import (
    ATHENA,
    BagCard,
    all_cards,
    as_played,
    cards_in_deck,
    innate_abilities,
    optional_abilities,
    player_cards,
)
from drowned_city.engine.log import Member
from drowned_city.table.bag.contents import code_of
from drowned_city.table.game import TableGame
from drowned_city.table.state import TableState


def used_key(card_id: str) -> str:
    """Among the table's numbers, for something that works once a game."""
    return "boon_used" if card_id == ATHENA else f"used/{card_id}"


class TesterCards:
    def __init__(self, state: TableState, game: TableGame | None, member: Member | None) -> None:
        self._state, self._game, self._member = state, game, member
        self._party = game.party if game else []

    def copies(self, card: BagCard) -> int | None:
        """How many are switched on. None if it never has been."""
        return self._state.numbers.get(f"card/{self._member.id if self._member else ''}/{card.code}")

    def used_up(self, card: BagCard) -> bool:
        return card.once_a_game and bool(self._state.numbers.get(used_key(card.id)))

    @cached_property
    def abilities(self) -> tuple[BagCard, ...]:
        """The tester's own optional ones, and those by which others can help."""
        found = ((one, card) for one in self._party for card in optional_abilities(code_of(one)))
        return tuple(dict.fromkeys(card for one, card in found if one is self._member or card.shared))

    @cached_property
    def own(self) -> tuple[BagCard, ...]:
        """Those in the tester's deck."""
        return self._as_played(cards_in_deck(self._member.character.slots) if self._member else ())

    @cached_property
    def helping(self) -> tuple[BagCard, ...]:
        """Those in any deck that can help another's test."""
        held = (card for one in self._party for card in cards_in_deck(one.character.slots))
        return self._as_played(card for card in held if card.shared)

    @cached_property
    def switchable(self) -> tuple[BagCard, ...]:
        """The likeliest first. The plain bag has no party, so any ability may be in it."""
        others = player_cards() if self._game else (card for card in all_cards() if card.kind != "boon")
        return tuple(dict.fromkeys((*self.own, *self.abilities, *self.helping, *self._as_played(others))))

    @cached_property
    def switched_on(self) -> tuple[BagCard, ...]:
        """A card is listed once for each copy."""
        on = self._as_played(card for card in all_cards() if self.copies(card) and not self.used_up(card))
        return tuple(
            card for card in on if card in self.switchable for _ in range(min(self.copies(card) or 0, card.copies))
        )

    def version_of(self, card: BagCard) -> BagCard | None:
        """By its owner's Taboo List. None if that keeps it from helping this tester."""
        return as_played(card, self._member.character if self._member else None, (one.character for one in self._party))

    def _as_played(self, cards: Iterable[BagCard]) -> tuple[BagCard, ...]:
        return tuple(filter(None, map(self.version_of, cards)))

    @cached_property
    def boon_ready(self) -> bool | None:
        """None without the Boon of Athena."""
        state = self._game.state if self._game else None
        if not (state and "boons" in state.guide.fields and ATHENA in state.scope().value("boons")):
            return None
        return not self._state.numbers.get(used_key(ATHENA))

    @cached_property
    def always(self) -> tuple[BagCard, ...]:
        """What counts with nothing switched on."""
        boons = (card for card in all_cards() if card.id == ATHENA and self.boon_ready)
        return (*innate_abilities(code_of(self._member)), *boons)

    @property
    def counted(self) -> tuple[BagCard, ...]:
        """In the odds."""
        return (*self.always, *self.switched_on)

    def clash(self, card: BagCard, copies: int) -> str:
        """Why that many copies cannot count together with the others, if they cannot."""
        try:
            Attempt({}, {}, (*(one for one in self.counted if one != card), *[card] * copies))
        except NotComputed as reason:
            return str(reason)
        return ""

    @property
    def unasked(self) -> tuple[BagCard, ...]:
        """Abilities that are offered after a draw although they are not switched on."""
        return tuple(one for one in self.abilities if one.reacts and one not in self.counted and not self.used_up(one))
