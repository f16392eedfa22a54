"""The actions on someone's deck. Each is one undo step."""

import uuid
from collections import Counter
from random import SystemRandom

from drowned_city.arkham.attached_deck import CardLine, CardSwap, deck_codes, with_swap
from drowned_city.arkham.investigators import as_character
from drowned_city.arkham.player_cards import player_card
from drowned_city.arkham.weaknesses import known_weakness, weaknesses_with
from drowned_city.campaigns.actions import NewAction, amending
from drowned_city.campaigns.campaign import Campaign
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Adjustment, Character, Edit, Entry
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.exchange.decks.comparing import Comparison, attached_deck, with_deck
from drowned_city.exchange.decks.upgrades import Cards, with_drawn
from drowned_city.text import tr


def attaching(campaign: Campaign, found: Comparison, *, xp: int = 0, take_front: bool = False) -> NewAction | None:
    """`xp` is gained above 0, and spent below. None where it would change nothing."""
    character = with_deck(found.character, found.deck)
    front = found.new_front if take_front else None
    if front:
        character = character.model_copy(update={"facts": as_character(front).facts})
    upgrade = found.upgrade
    swap = None
    if upgrade and (upgrade.came_in or upgrade.went_out):
        swap = CardSwap(came_in=_lines(upgrade.came_in), went_out=_lines(upgrade.went_out))
    made = _changing(campaign, character, swap, xp)
    return NewAction("deck", made) if made else None


def _changing(campaign: Campaign, character: Character, swap: CardSwap | None, xp: int = 0) -> tuple[Entry, ...]:
    """A deck belongs to the character's joining, so an edit marks when it changed, even one that costs nothing."""
    change = Adjustment(op="add", field="xp_earned" if xp > 0 else "xp_spent", who=character.id, value=abs(xp))
    edit = Edit(id=uuid.uuid4().hex, at=campaign.state.anchor, adjustments=(change,) if xp else (), cause="deck")
    if swap:
        character = with_swap(character, edit.id, swap)
    unchanged = character == campaign.state.log.members[character.id].character
    amended = () if unchanged else amending(campaign.journal.entries, character, "deck").entries
    return (*amended, edit) if xp or swap else amended


def _lines(cards: Cards) -> tuple[CardLine, ...]:
    return tuple(
        CardLine(card=card.code, copies=copies)
        if player_card(card.code)
        else CardLine(card=card.name, copies=copies, level=card.level)
        for card, copies in cards
    )


def fate_with_front(campaign: Campaign, found: Comparison) -> str:
    """The status that the deck's health and sanity would lead to, in words, if it is not the present one."""
    who, action = found.character.id, attaching(campaign, found, take_front=True)
    entries = [*campaign.journal.entries, *(action.entries if action else ())]
    after = replay(campaign.guide, entries).log.members.get(who)
    changes = after and after.status != campaign.state.log.members[who].status
    return campaign.guide.status_label(after.status) if after and changes else ""


def drawing_weakness(campaign: Campaign, who: str) -> NewAction:
    """It takes the place of a placeholder in the deck. The log lists only what the story adds."""
    character = campaign.state.log.members[who].character
    deck = attached_deck(character)
    if deck is None or not deck.placeholders:
        raise UserError(tr("The deck of {name} has no weakness still to draw.").format(name=character.name))
    code = _random_weakness(campaign.state, who)
    swap = CardSwap(came_in=(CardLine(card=code, copies=1),))
    return NewAction("deck", _changing(campaign, with_deck(character, with_drawn(deck, code)), swap))


def _random_weakness(state: Playthrough, who: str) -> str:
    faction = str(state.log.members[who].character.facts.get("faction", ""))
    pile = Counter(
        {one.codes[0]: one.copies for one in weaknesses_with((), faction=faction, players=len(state.log.playing))}
    )
    for member in state.log.playing:
        logged = Counter(one.codes[0] for card in member.values["cards"] if (one := known_weakness(card)))
        pile -= logged | Counter(deck_codes(member.character))
    return SystemRandom().choice(list(pile.elements()))


def detaching(campaign: Campaign, who: str) -> NewAction:
    character = with_deck(campaign.state.log.members[who].character, None)
    return amending(campaign.journal.entries, character, "deck_removal")
