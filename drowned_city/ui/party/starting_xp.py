"""What someone's card and deck give them as they join, for the player to accept."""

from typing import Any

from drowned_city.arkham.decks.deck import attached_deck
from drowned_city.campaigns.decks.card_effects import effects_in, with_starting_deck, without_xp
from drowned_city.campaigns.roster import xp_from_card
from drowned_city.campaigns.veterans import veteran_of
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import Guide
from drowned_city.text import tr
from drowned_city.ui.decks.effects import EffectRows
from drowned_city.ui.kit.choices import CheckRow


class StartingXp(EffectRows):
    """Unless XP `is_earned`, only trauma is offered. A veteran's deck has had its effects and paid out its XP."""

    def __init__(self, guide: Guide, character: Character, *, is_earned: bool, take_unspent: bool) -> None:
        self.is_earned = is_earned
        self._deck = deck = None if veteran_of(character) else attached_deck(character)
        effects = effects_in(deck) if deck else []
        self._effects = effects if is_earned else without_xp(effects)
        super().__init__(guide, self._effects, ticked=True)
        self._card_xp = xp_from_card(character) if is_earned else 0
        self._unspent = max(deck.unspent or 0, 0) if deck and is_earned else 0
        words = tr("Add the {xp} XP that their card starts with").format(xp=self._card_xp)
        self._take_card_xp = CheckRow(words, True)
        words = tr("Start with the deck’s {0} unspent XP").format(self._unspent)
        self._take_unspent = CheckRow(words, take_unspent and not any(one.xp for one in effects))
        if self._card_xp:
            self.rows.insertWidget(0, self._take_card_xp)
        self.rows.add(self._take_unspent if self._unspent else None)

    def added_to(self, values: dict[str, Any]) -> dict[str, Any]:
        """What their fields start at. The card's XP may pay for the deck, and what the deck left unspent does not."""
        if self._card_xp and self._take_card_xp.isChecked():
            values = _earning(values, self._card_xp)
        if self._deck:
            taken = [(one, self.ways[one.card.code]) for one in self._effects if one.card.code in self.ways]
            values = with_starting_deck(values, self._deck, taken)
        return _earning(values, self._unspent) if self._unspent and self._take_unspent.isChecked() else values


def _earning(values: dict[str, Any], xp: int) -> dict[str, Any]:
    return values | {"xp_earned": values.get("xp_earned", 0) + xp}
