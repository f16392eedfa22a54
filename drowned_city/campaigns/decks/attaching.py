"""Attaching a deck to an investigator, drawing its weakness, and removing it."""

from collections.abc import Mapping

from drowned_city.arkham.attached_deck import DECK, DeckChange
from drowned_city.arkham.decks.deck import Deck, with_deck
from drowned_city.arkham.investigators import as_character
from drowned_city.campaigns.actions import NewAction, state_after
from drowned_city.campaigns.decks.card_effects import effects_due
from drowned_city.campaigns.decks.changes import card_lines, deck_edits, deck_of
from drowned_city.campaigns.decks.offer import Offer
from drowned_city.campaigns.doubts import with_doubts
from drowned_city.campaigns.party import amending, card_for, change_investigator
from drowned_city.campaigns.random_picks import draw_weakness
from drowned_city.campaigns.roster import home_made
from drowned_city.engine.journal import Character, Edit, Entry
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.text import tr


def character_from(deck: Deck) -> Character:
    if deck.fan_made is None:
        character = as_character(deck.card)
        if deck.card_in_play != deck.card:
            character = character.model_copy(update={"facts": card_for(character, deck.front).facts})
        return with_deck(character, deck)
    facts = deck.fan_made.model_dump(mode="json", exclude={"name"})
    facts |= {"elder_sign": "variable", "cycle": "", "original": ""}
    return with_deck(home_made(deck.fan_made.name, facts), deck)


def attaching(
    state: Playthrough, who: str, offer: Offer, xp: int = 0, ways: Mapping[str, int] = {}, take_front: bool = False
) -> NewAction | None:
    """`xp` is spent, or below 0 given back. `ways` has the effects to take, by card. None if nothing would change."""
    now, stored = deck_of(state, who), offer.deck_for(xp).to_json()
    effects = [(one, ways[one.card.code]) for one in offer.effects if one.card.code in ways]
    made: tuple[Entry, ...] = ()
    if xp or effects or not now or now.to_json() != stored:
        made = deck_edits(state, who, offer.change, {DECK: stored}, xp, effects)
    if front := offer.new_front if take_front else None:
        # A parallel front was played from the start, unless their card has changed since. A transformation is now.
        changes = (one.becomes for one in state.entries if isinstance(one, Edit))
        if offer.deck.turned_into or any(card and card.id == who for card in changes):
            made += change_investigator(state, who, front.code, "deck").entries
        else:
            made += with_doubts(state, amending(state, who, "deck", facts=as_character(front).facts)).entries
    return NewAction("deck", made) if made else None


def fate_with_front(state: Playthrough, who: str, offer: Offer) -> str:
    """The status that the deck's health and sanity would lead to, in words, if it is not the present one."""
    action = attaching(state, who, offer, take_front=True)
    status = state_after(state, action.entries if action else ()).log.members[who].status
    return state.guide.status_label(status) if status != state.log.members[who].status else ""


def drawing_weakness(state: Playthrough, who: str) -> NewAction:
    """It takes the place of a placeholder in the deck. The log lists only what the story adds."""
    deck = deck_of(state, who)
    if deck is None or not deck.placeholders:
        name = state.log.members[who].name
        raise UserError(tr("The deck of {name} has no weakness still to draw.").format(name=name))
    drawn = deck.with_drawn(code := draw_weakness(state, who).codes[0])
    change = DeckChange(how="drawn", came_in=card_lines(drawn, {code: 1}))
    effects = [(one, 0) for one in effects_due(state, who, deck, drawn)]
    return NewAction("deck", deck_edits(state, who, change, {DECK: drawn.to_json()}, effects=effects))


def detaching(state: Playthrough, who: str) -> NewAction:
    return NewAction("deck_removal", deck_edits(state, who, DeckChange(how="returned"), {DECK: None}))
