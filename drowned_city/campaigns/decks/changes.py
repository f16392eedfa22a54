"""A change to someone's deck as an entry of the journal, and their deck as the log completes it."""

import uuid
from collections import Counter
from collections.abc import Mapping, Sequence

from pydantic import JsonValue

from drowned_city.arkham.attached_deck import DECK, DECK_CHANGE, CardLine, DeckChange
from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.player_cards import PlayerCard, card_name, cards_named, in_version, player_card
from drowned_city.arkham.weaknesses import known_weakness
from drowned_city.campaigns.decks.card_effects import CardEffect
from drowned_city.campaigns.decks.ledger import EFFECTS_OF
from drowned_city.campaigns.saved.english import in_english
from drowned_city.catalogue.packages import package
from drowned_city.engine.fields import item_label
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.mounting import stories_in
from drowned_city.text import ENGLISH, speaking


def deck_of(state: Playthrough, who: str) -> Deck | None:
    return Deck.if_sound(state.log.members[who].character.attachments.get(DECK))


def change_between(old: Deck, new: Deck) -> DeckChange:
    """A card that was exiled and bought back has not moved."""
    old, new = old.completed_by(new), new.completed_by(old)
    before, after = old.both_parts(), new.both_parts()
    ticked = Counter({code: new.ticks(code) - old.ticks(code) for code in after})
    return DeckChange(
        came_in=card_lines(new, after - before),
        went_out=card_lines(old, before - after),
        ticked=card_lines(new, +ticked),
        exiled=card_lines(old, Counter(new.exiled) & before),
    )


def card_lines(deck: Deck, copies: Mapping[str, int]) -> tuple[CardLine, ...]:
    with speaking(ENGLISH):
        return tuple(
            CardLine(card=card.code, copies=count, level=card.level, name=card_name(card))
            for card, count in deck.listed(copies)
        )


def deck_edits(
    state: Playthrough,
    who: str,
    change: DeckChange,
    attachments: Mapping[str, JsonValue],
    xp: int = 0,
    effects: Sequence[tuple[CardEffect, int]] = (),
) -> tuple[Edit, ...]:
    """What cards do to the log is an edit apart, since only the deck and its price outlive a change of route."""
    refund = min(max(-xp, 0), state.log.members[who].values["xp_spent"])
    amounts = {"xp_spent": max(xp, 0) - refund, "xp_earned": max(-xp, 0) - refund}
    edit = Edit(
        id=uuid.uuid4().hex,
        at=state.anchor,
        cause="deck",
        adjustments=tuple(Adjustment(op="add", field=name, who=who, value=n) for name, n in amounts.items() if n),
        attaches={who: {**attachments, DECK_CHANGE: change.model_dump(mode="json", exclude_defaults=True)}},
    )
    caused = tuple(one for effect, way in effects for one in effect.adjustments(who, way))
    return (edit, *[Edit(id=EFFECTS_OF + edit.id, at=edit.at, cause="deck", adjustments=caused)] * bool(caused))


def with_log_cards(state: Playthrough, who: str, deck: Deck) -> Deck:
    """With the story cards, weaknesses and signature cards that the log gives them, less those that it has taken."""
    values = state.log.members[who].values
    now = values["cards"]
    once = {item for line in state.ledger if (line.field, line.who) == ("cards", who) for item in line.before}
    slots, unmatched = Counter(deck.slots), Counter(deck.slots)
    for item in (*now, *once.difference(now)):
        cards = cards_in_log(state, item)
        codes = [card.code for card in cards] + [
            key for key in deck.unsure for card in cards if deck.card_at(key).name == card.name
        ]
        if held := next((code for code in codes if unmatched[code] > 0), None):
            unmatched[held] -= 1
            slots[held] -= item not in now and cards[0].is_story
        elif cards and item in now:
            slots[cards[0].code] += 1
    swapped = {}
    for code in +slots:
        card = player_card(code)
        if card and (version := values["signature_weakness" if card.is_weakness else "signature_card"]):
            swapped[code] = in_version(card, advanced=version == "advanced").code
    slots = Counter(swapped.get(one, one) for one in slots.elements())
    unsure = tuple(key for key in deck.unsure if key in slots)
    return deck.changed(slots=dict(slots), unsure=unsure) if deck.lists_cards else deck


def cards_in_log(state: Playthrough, item: str) -> list[PlayerCard]:
    """What an entry under their story cards and weaknesses may be, the likeliest first. It may have been typed."""
    name = item_label(in_english(state).guide.characters.fields["cards"], item)
    tables = (package(one).story_cards for one in (state.guide.id, *stories_in(state.guide)))
    listed = known_weakness(name) or next((table[item] for table in tables if item in table), None)
    cards = [card for code in (listed.codes if listed else ()) if (card := player_card(code))]
    named = cards_named(name)
    return cards + [card for card in named if card.is_story or (card.is_weakness and not card.only and not cards)]
