"""The actions on someone's deck. Each is one undo step."""

import uuid

from drowned_city.arkham.attached_deck import CardLine, CardSwap, with_swap
from drowned_city.arkham.investigators import as_character
from drowned_city.arkham.player_cards import player_card
from drowned_city.campaigns.actions import NewAction, amending
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.changing import change_investigator
from drowned_city.campaigns.random_picks import draw_weakness
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Adjustment, Character, Edit, Entry
from drowned_city.errors import UserError
from drowned_city.exchange.decks.comparing import Comparison, attached_deck, with_deck
from drowned_city.exchange.decks.upgrades import Cards, with_drawn
from drowned_city.text import tr


def attaching(campaign: Campaign, found: Comparison, *, xp: int = 0, take_front: bool = False) -> NewAction | None:
    """`xp` is gained above 0, and spent below. None where it would change nothing."""
    character = with_deck(found.character, found.deck)
    front = found.new_front if take_front else None
    # A parallel front was played from the start, unless their card has been changed since. A transformation is now.
    changes = (one.becomes for one in campaign.journal.entries if isinstance(one, Edit))
    from_now = found.deck.turned_into or any(card and card.id == character.id for card in changes)
    if front and not from_now:
        character = character.model_copy(update={"facts": as_character(front).facts})
    upgrade = found.upgrade
    swap = None
    if upgrade and (upgrade.came_in or upgrade.went_out):
        swap = CardSwap(came_in=_lines(upgrade.came_in), went_out=_lines(upgrade.went_out))
    made = _changing(campaign, character, swap, xp)
    if front and from_now:
        made += change_investigator(campaign.state, character.id, front.code, "deck").entries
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
    code = draw_weakness(campaign.state, who).codes[0]
    swap = CardSwap(came_in=(CardLine(card=code, copies=1),))
    return NewAction("deck", _changing(campaign, with_deck(character, with_drawn(deck, code)), swap))


def detaching(campaign: Campaign, who: str) -> NewAction:
    character = with_deck(campaign.state.log.members[who].character, None)
    return amending(campaign.journal.entries, character, "deck_removal")
