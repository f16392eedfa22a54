"""A deck held against the log. Nothing in the log changes unless the player asks for it."""

import uuid
from dataclasses import dataclass

from drowned_city.arkham.attached_deck import DECK
from drowned_city.arkham.investigators import Investigator, as_character, find_investigator, original
from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.actions import NewAction, amending, editing
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.roster import home_made
from drowned_city.catalogue.guides import replay
from drowned_city.engine.fields import item_label
from drowned_city.engine.journal import Adjustment, Character, Edit
from drowned_city.engine.questions import BEGIN
from drowned_city.engine.transcript import Playthrough
from drowned_city.exchange.decks.contents import missing_story_cards
from drowned_city.exchange.decks.deck import Deck
from drowned_city.guide.schema import Guide
from drowned_city.views.values import value_of


def attached_deck(character: Character) -> Deck | None:
    return Deck.from_json(character.attachments[DECK]) if DECK in character.attachments else None


def with_deck(character: Character, deck: Deck | None) -> Character:
    """Its warnings are left out: they are words, and were for the moment of reading it."""
    deck = deck and deck.model_copy(update={"warnings": ()})
    others = {name: value for name, value in character.attachments.items() if name != DECK}
    return character.model_copy(update={"attachments": others | ({DECK: deck.to_json()} if deck else {})})


def character_from(deck: Deck) -> Character:
    if deck.fan_made is None:
        return with_deck(as_character(deck.card), deck)
    facts = deck.fan_made.model_dump(mode="json", exclude={"name"})
    return with_deck(
        home_made(deck.fan_made.name, facts | {"elder_sign": "variable", "cycle": "", "original": ""}), deck
    )


def brought_along(character: Character) -> dict[str, int]:
    """What a newcomer's deck suggests that their fields start at."""
    deck = attached_deck(character)
    return {"xp_earned": deck.unspent} if deck and deck.unspent and deck.unspent > 0 else {}


def starting_xp(guide: Guide, character: Character, amount: int) -> NewAction:
    """For a new campaign whose deck already holds some."""
    gain = Adjustment(op="add", field="xp_earned", who=character.id, value=amount)
    edit = Edit(id=uuid.uuid4().hex, at=f"{guide.first}.{BEGIN}", adjustments=(gain,), cause="deck")
    return NewAction("starting_xp", (edit,))


@dataclass(frozen=True)
class Comparison:
    """`new_front` is another card of the same person that the deck plays. `missing` is in the log, not the deck."""

    deck: Deck
    character: Character
    same_person: bool
    new_front: Investigator | None
    logged_xp: int
    missing: tuple[str, ...]

    @property
    def xp_gap(self) -> int:
        """What the deck has unspent beyond the log: below 0 it was spent, above 0 gained."""
        return 0 if self.deck.unspent is None else self.deck.unspent - self.logged_xp


def compare(state: Playthrough, who: str, deck: Deck) -> Comparison:
    character = state.log.members[who].character
    front = deck.card
    if deck.fan_made:
        same_person = name_key(front.name) == name_key(character.name)
    else:
        same_person = character.facts.get("original") == original(front).code
    # Only JSON says which front is played, so another kind of deck is no evidence against the log's.
    other_front = deck.source == "json" and front.name == character.name and front.code != _front_of(character)
    cards = state.guide.characters.fields["cards"]
    return Comparison(
        deck,
        character,
        same_person,
        front if same_person and other_front and not (deck.fan_made or deck.turned_into) else None,
        value_of(state, "xp", who),
        tuple(item_label(cards, one) for one in missing_story_cards(deck, value_of(state, "cards", who))),
    )


def _front_of(character: Character) -> str:
    """A reprint plays as its original."""
    code = str(character.facts.get("code", ""))
    return (find_investigator(code).same_as or code) if character.facts.get("original") else code


def attaching(campaign: Campaign, found: Comparison, *, record_xp: bool, take_front: bool) -> NewAction | None:
    """One undo step, or None where it would change nothing."""
    character = with_deck(found.character, found.deck)
    if take_front and found.new_front:
        character = character.model_copy(update={"facts": as_character(found.new_front).facts})
    made = amending(campaign.journal.entries, character, "deck").entries if character != found.character else ()
    if record_xp and found.xp_gap:
        field = "xp_earned" if found.xp_gap > 0 else "xp_spent"
        change = Adjustment(op="add", field=field, who=character.id, value=abs(found.xp_gap))
        made += editing(campaign.state, [change], cause="deck").entries
    return NewAction("deck", made) if made else None


def fate_with_front(campaign: Campaign, found: Comparison) -> str:
    """The status that the deck's health and sanity would lead to, in words, if it is not the present one."""
    who = found.character.id
    action = attaching(campaign, found, record_xp=False, take_front=True)
    after = replay(campaign.guide, [*campaign.journal.entries, *(action.entries if action else ())]).log.members.get(
        who
    )
    changes = after and after.status != campaign.state.log.members[who].status
    return campaign.guide.status_label(after.status) if after and changes else ""


def detaching(campaign: Campaign, who: str) -> NewAction:
    character = with_deck(campaign.state.log.members[who].character, None)
    return amending(campaign.journal.entries, character, "deck_removal")
