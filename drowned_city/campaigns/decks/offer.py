"""A deck from a file or a link, held against the log and against the versions that were attached before."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from drowned_city.arkham.attached_deck import DeckChange
from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.decks.legality import faults_of_upgrade
from drowned_city.arkham.decks.levels import OpenLevel, hidden_upgrades, levels_forgotten, open_levels, with_levels
from drowned_city.arkham.decks.pricing import Price, faults_of_purchase, price, worth, xp_shown
from drowned_city.arkham.investigators import Investigator, investigator_with_code, original
from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.decks.card_effects import effects_due
from drowned_city.campaigns.decks.changes import change_between, deck_of
from drowned_city.campaigns.decks.ledger import Ledger, held_back, ledger_of, unspent
from drowned_city.campaigns.decks.upgrading import further_price, start_of_break
from drowned_city.campaigns.veterans import total_earned
from drowned_city.engine.journal import Character
from drowned_city.engine.transcript import Playthrough


class Offer:
    """What attaching it would do. `xp` is what is still to pay, after `change.credit` and with `adjustment`.

    It is their `first` deck, has the `same` cards, is a version `returned` to, or is an `upgrade`.
    `untouched` says that the log has no game and nothing typed in that the cards' `effects` might repeat.
    The price rests on `levels`, and leaves out any upgrade to `unpriced`.
    `answers` has the code of what each of those levels was.
    `faults` are what the rules forbid in the change, and `earned` is the XP that the deck is judged by.
    """

    kind: Literal["first", "same", "returned", "upgrade"]

    def __init__(self, state: Playthrough, who: str, deck: Deck, answers: Sequence[str] = ()) -> None:
        self._member, self._ledger, now = state.log.members[who], ledger_of(state, who), deck_of(state, who)
        self.balance = unspent(state, who) or 0
        self.price, self.adjustment, self.xp, self.untouched = Price(), 0, 0, True
        self.faults: list[str] = []
        self.levels: list[OpenLevel] = []
        versions = _paid_versions(self._ledger, now, deck)
        old = versions[-1] if versions else None
        self.unpriced = hidden_upgrades(old, deck) if old and old.lists_cards and self._ledger.games else []
        self.deck = _with_earlier_draws(old, deck.completed_by(old)) if old else deck
        if old:
            old, self.levels = _as_paid_for(old, self.deck, self._ledger, self._member.values["xp_spent"], answers)
        self.effects = effects_due(state, who, old, self.deck)
        self._gain = sum(one.xp for one in self.effects)
        self.earned = max(total_earned(self._member) + self._gain, xp_shown(self.deck) or 0)
        self.same_person = deck.person in _known_as(self._member.character)
        self.new_front = _new_front(self._member.character, self.deck) if self.same_person else None
        if old is None or not old.lists_cards:
            self._price_first(state)
        elif _goes_back(versions, now, self.deck):
            self.kind, self.levels, self.unpriced = "returned", [], []
            self.change = change_between(now or old, self.deck).model_copy(update={"how": "returned", "exiled": ()})
        else:
            self._price_upgrade(old)
        if self.xp > 0 and (locked := held_back(state, who)):  # Only a warning: it may be from before the last game.
            self.faults.append(locked)

    def deck_for(self, xp: int) -> Deck:
        """XP beyond the price may have gone on the `unpriced` cards, whose levels are then no longer known."""
        overpaid = xp > self.xp or self._ledger.credit() > self.change.credit
        return levels_forgotten(self.deck, self.unpriced) if self.unpriced and overpaid else self.deck

    def _price_first(self, state: Playthrough) -> None:
        """What it holds was paid for by what the log has as spent; before the first game, by their starting XP."""
        who, ledger, deck = self._member.id, self._ledger, self.deck
        by_hand = (line for line in state.ledger if line.who == who and line.source.by_hand)
        typed_in = any(line.field != "xp_spent" and line.source.key != f"join:{who}" for line in by_hand)
        self.kind, self.untouched = "first", not (ledger.games or typed_in)
        self.change = DeckChange(credit=ledger.credit() if worth(deck) else 0)
        owed = worth(deck) - self._member.values["xp_spent"]
        if self.untouched and 0 < owed <= self.balance + self._gain:
            self.xp = owed
        if not ledger.seasoned:
            self.faults += faults_of_upgrade(deck.changed(slots={}), deck, ledger.games)

    def _price_upgrade(self, old: Deck) -> None:
        self._price_each_version(old)
        credit = self._ledger.credit()
        if self.deck.counts_xp and self.deck.unspent == self.balance - max(self.price.cost - credit, 0):
            self.adjustment = 0  # It was for XP that the log has already, such as a story's or a side story's.
        cost = self.price.cost + self.adjustment
        used = max(min(credit, cost), 0)
        self.change = change = change_between(old, _with_new_exiles(old, self.deck)).model_copy(update={"credit": used})
        moved = change.came_in or change.went_out or change.ticked or change.exiled or self.adjustment
        self.kind, self.xp = "upgrade" if moved else "same", cost - used

    def _price_each_version(self, old: Deck) -> None:
        """By the rules, one at a time where the site gives them, with what the player has adjusted there."""
        ledger, deck = self._ledger, self.deck
        changes = [one for one in ledger.spendings if one.how in ("attached", "bought") and one.after]
        in_app = bool(changes) and changes[-1].how == "bought"
        breaks = max(ledger.games - (changes[-1].games if changes else 0), int(bool(ledger.games or deck.counts_xp)))
        chain = [*deck.earlier, deck]
        seen = [n for n, one in enumerate(chain) if old.version and one.version == old.version]
        seen = seen or [n for n, one in enumerate(chain) if _bought(one) == _bought(old)]
        steps = chain[seen[0] :] if seen and not in_app else [deck]
        for before, after in pairwise((old, *steps)):
            again = bool(after.version) and after.version == before.version
            start = start_of_break(ledger, old) if before is old and (again or in_app) else before
            since, times = _with_new_exiles(before, after), min(breaks, 1) if len(steps) > 1 else breaks
            step = further_price(start, before, since, times)
            self.faults += [*faults_of_upgrade(start, since, times), *faults_of_purchase(step, times)]
            self.price = Price(self.price.charges + step.charges)
            self.adjustment += _adjustment(before, after, step.cost, again)


def _paid_versions(ledger: Ledger, now: Deck | None, deck: Deck) -> list[Deck]:
    """Of that investigator, oldest first. A deck that was removed was still paid for."""
    changes = [one for one in ledger.spendings if one.changes_deck]
    stored = [one.after for one in changes if one.how != "returned"]
    decks = [Deck.if_sound(one) for one in (changes[0].before, *stored)] if changes else [now]
    return [one for one in decks if one and one.person == deck.person]


def _as_paid_for(
    old: Deck, new: Deck, ledger: Ledger, spent: int, answers: Sequence[str]
) -> tuple[Deck, list[OpenLevel]]:
    """A list hides levels and upgrade sheets. What `new` has of those is new, but for what the log has paid for."""
    if ledger.listed_at_level_0:
        return _with_boxes(old.model_copy(update={"unsure": ()}), new, 0), []
    if old.source == "json":
        return old, []
    unexplained = max(min(spent - ledger.credit() - worth(old), _overpaid(ledger)), 0)
    paid = worth(new) if ledger.seasoned else unexplained  # A veteran paid in another log.
    levels = []
    for place, one in enumerate(open_levels(old, new, paid)):
        answered = (card for card in one.among if card.code in answers[place : place + 1])
        levels.append(one._replace(taken=next(answered, one.taken)))
    settled = with_levels(old, levels)
    return _with_boxes(settled, new, max(paid - (worth(settled) - worth(old)), 0)), levels


def _with_boxes(old: Deck, new: Deck, paid: int) -> Deck:
    """With as many of the boxes that it does not show as `paid` XP could tick."""
    if old.source == "json" or old.back or not (new.back and new.sheets):
        return old
    whole = old.completed_by(new)
    sheets = {code: dict(sheet) for code, sheet in whole.sheets.items()}
    for code, sheet in sheets.items():
        for place, (ticks, written) in sheet.items():
            hidden = max(ticks - old.on_line(code, place)[0], 0)
            sheet[place], paid = (ticks - max(hidden - paid, 0), written), max(paid - hidden, 0)
    return whole.changed(sheets=sheets)


def _overpaid(ledger: Ledger) -> int:
    """What their lists were paid for beyond what they showed. XP that had a known use, such as a fee, is not in it."""
    total = 0
    for one in ledger.spendings:
        before, after = Deck.if_sound(one.before), Deck.if_sound(one.after)
        if after and after.source == "json":
            total = 0
        elif not one.change:
            total += one.xp * (not one.is_loose)
        elif one.how == "attached":
            shown = price(before, after, min(one.games, 1)).cost if before and after else worth(after) if after else 0
            total += max(one.xp + one.credit - shown * one.changes_deck, 0)
    return total


def _bought(deck: Deck) -> Counter[tuple[str, int]]:
    held = deck.both_parts()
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
    change = change_between(last, _with_new_exiles(last, deck))
    highest = {one.name: one.level or 0 for one in change.went_out}
    undone = all((one.level or 0) < highest.get(one.name, 1) for one in change.came_in)
    return undone and worth(deck) < worth(last) and not (change.ticked or change.exiled)


def _with_new_exiles(old: Deck, new: Deck) -> Deck:
    """A version that is read again has had its exiles counted. A list tells of none, but a card that exiles did."""
    if new.source != "json":
        gone = (old.part("slots") - new.part("slots")).items()
        return new.model_copy(update={"exiled": {code: n for code, n in gone if "exile" in old.card_at(code).flags}})
    counted = Counter(old.exiled if new.version == old.version else {})
    return new.model_copy(update={"exiled": dict(Counter(new.exiled) - counted)})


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


def _with_earlier_draws(old: Deck, new: Deck) -> Deck:
    """A weakness drawn here stays drawn while the player's own list still has its placeholder."""
    for code in (Counter(old.drawn) - Counter(new.drawn)).elements():
        if new.placeholders and new.slots.get(code, 0) < old.slots.get(code, 1):
            new = new.with_drawn(code)
    return new


def _known_as(character: Character) -> set[object]:
    """Their id is the card that they joined as, whatever they have turned into since."""
    joined_as = investigator_with_code(character.id)
    return {str(character.facts.get("original")), joined_as and original(joined_as).code, name_key(character.name)}


def _new_front(character: Character, deck: Deck) -> Investigator | None:
    """Only JSON says which front is played, so another kind of deck is no evidence against the log's."""
    now, front = investigator_with_code(str(character.facts.get("code", ""))), deck.card_in_play
    if deck.source != "json" or now is None or front.code == (now.same_as or now.code):
        return None
    return front if front.code == deck.turned_into or front.name == now.name else None
