"""A deck from a file or a link, held against the log and against the versions that were attached before."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from drowned_city.arkham.attached_deck import DECK, DeckChange
from drowned_city.arkham.decks.deck import Deck, with_deck
from drowned_city.arkham.decks.legality import faults_of_upgrade
from drowned_city.arkham.decks.levels import OpenLevel, hidden_upgrades, open_levels, with_levels
from drowned_city.arkham.decks.pricing import Price, worth, xp_shown
from drowned_city.arkham.investigators import Investigator, as_character, investigator_with_code, original
from drowned_city.arkham.player_cards import PlayerCard
from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.actions import NewAction, amending
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.change_of_card import card_for, change_investigator
from drowned_city.campaigns.decks.card_effects import CardEffect, effects_due
from drowned_city.campaigns.decks.changes import card_lines, change_between, deck_of, readable, recording
from drowned_city.campaigns.decks.ledger import Ledger, ledger_of, unspent
from drowned_city.campaigns.decks.upgrading import further_price, start_of_break
from drowned_city.campaigns.random_picks import draw_weakness
from drowned_city.campaigns.roster import home_made
from drowned_city.campaigns.veterans import total_earned
from drowned_city.catalogue.guides import replay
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
    return with_deck(
        home_made(deck.fan_made.name, facts | {"elder_sign": "variable", "cycle": "", "original": ""}), deck
    )


@dataclass(frozen=True)
class Offer:
    """What attaching it would do. `xp` is what is still to pay, after `change.credit` and with `adjustment`.

    It is their `first` deck, has the `same` cards, is a version `returned` to, or is an `upgrade`.
    `untouched` says that the log has no game and nothing typed in that the cards' `effects` might repeat.
    The price rests on `levels`, which are for the player to confirm, and leaves out any upgrade to `unpriced`.
    `faults` are what the rules forbid in the change, and `earned` is the XP that the deck is judged by.
    """

    deck: Deck
    kind: Literal["first", "same", "returned", "upgrade"]
    change: DeckChange
    price: Price
    adjustment: int
    xp: int
    same_person: bool
    new_front: Investigator | None
    effects: list[CardEffect]
    untouched: bool
    levels: list[OpenLevel]
    unpriced: list[PlayerCard]
    faults: list[str]
    earned: int


def offer_for(state: Playthrough, who: str, deck: Deck, answers: Sequence[str] = ()) -> Offer:
    """`answers` has the code of what each of the offer's `levels` was."""
    character, ledger, now = state.log.members[who].character, ledger_of(state, who), deck_of(state, who)
    versions = _paid_versions(ledger, now, deck)
    old, credit = versions[-1] if versions else None, ledger.credit()
    unpriced = hidden_upgrades(old, deck) if old and old.slots and ledger.games else []
    deck = _keeping_draws(old, deck.completed_by(old)) if old else deck
    if old and ledger.listed_before_playing:  # So a card that it gave with no level was of level 0.
        old = old.model_copy(update={"unsure": ()})
    levels = _levels(state, who, ledger, old, deck, answers) if old else []
    old = with_levels(old, levels) if old and levels else old
    effects, faults = effects_due(state, who, old, deck), []
    kind: Literal["first", "same", "returned", "upgrade"]
    bill, adjustment, xp = Price(), 0, 0
    by_hand = (line for line in state.ledger if line.who == who and line.source.by_hand)
    fresh = not ledger.games and all(line.field == "xp_spent" or line.source.key == f"join:{who}" for line in by_hand)
    if old is None or not old.slots:
        # What it holds was paid for by what the log has as spent; before the first game, by their starting XP.
        kind, change = "first", DeckChange(credit=credit if worth(deck) else 0)
        gains = sum(one.xp for one in effects)
        owed = worth(deck) - state.log.members[who].values["xp_spent"]
        xp = owed if fresh and 0 < owed <= (unspent(state, who) or 0) + gains else 0
        faults = [] if ledger.seasoned else [*faults_of_upgrade(deck.changed(slots={}), deck, ledger.games)]
    elif _goes_back(versions, now, deck):
        kind, change = "returned", change_between(now or old, deck).model_copy(update={"how": "returned", "exiled": ()})
    else:
        bill, adjustment, faults = _bill(ledger, old, deck)
        if deck.counts_xp and deck.unspent == (unspent(state, who) or 0) - max(bill.cost - credit, 0):
            adjustment = 0  # It was for XP that the log has already, such as a story's or a side story's.
        used = max(min(credit, bill.cost + adjustment), 0)
        change = change_between(old, _since(old, deck)).model_copy(update={"credit": used})
        moved = change.came_in or change.went_out or change.ticked or change.exiled or adjustment
        kind, xp = "upgrade" if moved else "same", bill.cost + adjustment - used
    same_person = deck.person in _people(character)
    front = _new_front(character, deck) if same_person else None
    untouched = kind != "first" or fresh
    earned = max(total_earned(state.log.members[who]) + sum(one.xp for one in effects), xp_shown(deck) or 0)
    doubts = ([], []) if kind == "returned" else (levels, unpriced)
    return Offer(
        deck, kind, change, bill, adjustment, xp, same_person, front, effects, untouched, *doubts, faults, earned
    )


def _levels(
    state: Playthrough, who: str, ledger: Ledger, old: Deck, deck: Deck, answers: Sequence[str]
) -> list[OpenLevel]:
    """Until the player says, a level that the log has not paid for is new. A veteran paid in another log."""
    paid = state.log.members[who].values["xp_spent"] - ledger.credit() - worth(old)
    levels = open_levels(old, deck, worth(deck) if ledger.seasoned else paid)
    return [
        one._replace(taken=next((card for card in one.among if card.code in answers[n : n + 1]), one.taken))
        for n, one in enumerate(levels)
    ]


def _paid_versions(ledger: Ledger, now: Deck | None, deck: Deck) -> list[Deck]:
    """Of that investigator, oldest first. A deck that was removed was still paid for."""
    changes = [one for one in ledger.spendings if one.before != one.after]
    stored = [one.after for one in changes if not (one.change and one.change.how == "returned")]
    decks = [readable(one) for one in (changes[0].before, *stored)] if changes else [now]
    return [one for one in decks if one and one.person == deck.person]


def _bought(deck: Deck) -> Counter[tuple[str, int]]:
    held = deck.part("slots") + deck.part("extra")
    return Counter({(code, deck.ticks(code)): n for code, n in held.items() if deck.card_at(code).level is not None})


def _goes_back(versions: list[Deck], now: Deck | None, deck: Deck) -> bool:
    """To a version that was here, that its site puts earlier, or that differs only by upgrades undone."""
    last = versions[-1]
    if _bought(deck) == _bought(last):
        return bool(now and _bought(now) != _bought(last))
    known = {key for one in versions for key, _ in one.spending}
    if deck.version != last.version and deck.version in known:
        return True
    if (not deck.version or deck.version in known) and _bought(deck) in map(_bought, versions):
        return True
    numbers = [one.version.partition("/")[0] for one in (last, deck)]
    if all(map(str.isdecimal, numbers)) and int(numbers[1]) > int(numbers[0]):  # ArkhamDB counts upwards.
        return False
    change = change_between(last, _since(last, deck))
    highest = {one.name: one.level or 0 for one in change.went_out}
    undone = all((one.level or 0) < highest.get(one.name, 1) for one in change.came_in)
    return undone and worth(deck) < worth(last) and not (change.ticked or change.exiled)


def _since(old: Deck, new: Deck) -> Deck:
    """A version that is read again has had its exiles counted. A list tells of none, but a card that exiles did."""
    if new.source != "json":
        gone = (old.part("slots") - new.part("slots")).items()
        return new.model_copy(update={"exiled": {code: n for code, n in gone if "exile" in old.card_at(code).flags}})
    counted = Counter(old.exiled if new.version == old.version else {})
    return new.model_copy(update={"exiled": dict(Counter(new.exiled) - counted)})


def _bill(ledger: Ledger, old: Deck, deck: Deck) -> tuple[Price, int, list[str]]:
    """By the rules, one version at a time where the site gives them; what the player has adjusted there; any faults."""
    changes = [one for one in ledger.spendings if one.change and one.change.how in ("attached", "bought") and one.after]
    in_app = bool(changes and changes[-1].change and changes[-1].change.how == "bought")
    breaks = max(ledger.games - (changes[-1].games if changes else 0), int(bool(ledger.games or deck.counts_xp)))
    chain = [*deck.earlier, deck]
    seen = [n for n, one in enumerate(chain) if old.version and one.version == old.version]
    seen = seen or [n for n, one in enumerate(chain) if _bought(one) == _bought(old)]
    steps = chain[seen[0] :] if seen and not in_app else [deck]
    charges, adjustment, faults = Price(), 0, list[str]()
    for before, after in pairwise((old, *steps)):
        again = bool(after.version) and after.version == before.version
        start = start_of_break(ledger, old) if before is old and (again or in_app) else before
        since, times = _since(before, after), min(breaks, 1) if len(steps) > 1 else breaks
        step = further_price(start, before, since, times)
        faults += faults_of_upgrade(start, since, times)
        charges = Price(charges.charges + step.charges)
        adjustment += _adjustment(before, after, step.cost, again)
    return charges, adjustment, faults


def _adjustment(before: Deck, after: Deck, cost: int, again: bool) -> int:
    """The site's figure counts where the player corrected it, and where we lack the facts to work it out."""
    stated = after.spending[-1][1] if after.spending else None
    if stated is not None and again:
        stated -= before.spending[-1][1] or 0
    corrected = after.adjustment - before.adjustment * again
    unknown = (before.source == "json" and not before.back) or any(
        not after.card_at(code).type for code in after.part("slots") - before.part("slots")
    )
    if stated is not None and stated - corrected == cost:
        return 0
    return (max(stated or 0, cost) if corrected or unknown else cost) - corrected - cost


def _keeping_draws(old: Deck, new: Deck) -> Deck:
    """A weakness drawn here stays drawn while the player's own list still has its placeholder."""
    for code in (Counter(old.drawn) - Counter(new.drawn)).elements():
        if new.placeholders and new.slots.get(code, 0) < old.slots.get(code, 1):
            new = new.with_drawn(code)
    return new


def _people(character: Character) -> set[object]:
    """Their id is the card that they joined as, whatever they have turned into since."""
    joined_as = investigator_with_code(character.id)
    return {str(character.facts.get("original")), joined_as and original(joined_as).code, name_key(character.name)}


def _new_front(character: Character, deck: Deck) -> Investigator | None:
    """Only JSON says which front is played, so another kind of deck is no evidence against the log's."""
    now, front = investigator_with_code(str(character.facts.get("code", ""))), deck.card_in_play
    if deck.source != "json" or now is None or front.code == (now.same_as or now.code):
        return None
    return front if front.code == deck.turned_into or front.name == now.name else None


def attaching(
    campaign: Campaign, who: str, offer: Offer, xp: int = 0, ways: Mapping[str, int] = {}, take_front: bool = False
) -> NewAction | None:
    """`xp` is spent, or below 0 given back. `ways` has the effects to take, by card. None if nothing would change."""
    state, character, stored = campaign.state, campaign.state.log.members[who].character, offer.deck.to_json()
    effects = [(one, ways[one.card.code]) for one in offer.effects if one.card.code in ways]
    now = deck_of(state, who)
    made: tuple[Entry, ...] = ()
    if xp or effects or not now or now.to_json() != stored:
        made = recording(state, who, offer.change, {DECK: stored}, xp, effects)
    if front := offer.new_front if take_front else None:
        # A parallel front was played from the start, unless their card has changed since. A transformation is now.
        changes = (one.becomes for one in campaign.journal.entries if isinstance(one, Edit))
        if offer.deck.turned_into or any(card and card.id == who for card in changes):
            made += change_investigator(state, who, front.code, "deck").entries
        else:
            recast = character.model_copy(update={"facts": as_character(front).facts})
            made += amending(campaign.journal.entries, recast, "deck").entries
    return NewAction("deck", made) if made else None


def fate_with_front(campaign: Campaign, who: str, offer: Offer) -> str:
    """The status that the deck's health and sanity would lead to, in words, if it is not the present one."""
    action = attaching(campaign, who, offer, take_front=True)
    after = replay(campaign.guide, [*campaign.journal.entries, *(action.entries if action else ())]).log.members.get(
        who
    )
    changes = after and after.status != campaign.state.log.members[who].status
    return campaign.guide.status_label(after.status) if after and changes else ""


def drawing_weakness(state: Playthrough, who: str) -> NewAction:
    """It takes the place of a placeholder in the deck. The log lists only what the story adds."""
    deck = deck_of(state, who)
    if deck is None or not deck.placeholders:
        name = state.log.members[who].name
        raise UserError(tr("The deck of {name} has no weakness still to draw.").format(name=name))
    drawn = deck.with_drawn(code := draw_weakness(state, who).codes[0])
    change = DeckChange(how="drawn", came_in=card_lines(drawn, {code: 1}))
    effects = [(one, 0) for one in effects_due(state, who, deck, drawn)]
    return NewAction("deck", recording(state, who, change, {DECK: drawn.to_json()}, effects=effects))


def detaching(state: Playthrough, who: str) -> NewAction:
    return NewAction("deck_removal", recording(state, who, DeckChange(how="returned"), {DECK: None}))
