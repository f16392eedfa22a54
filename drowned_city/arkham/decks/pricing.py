"""What it costs to go from one version of a deck to the next."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from drowned_city.arkham.decks.deck import PARTS, Deck, Part, less
from drowned_city.arkham.decks.legality import BRANDED, size_of
from drowned_city.arkham.decks.levels import is_lower
from drowned_city.arkham.decks.rules import CardOption, possible_rules, rules_in_cards, under_taboo
from drowned_city.arkham.player_cards import PlayerCard, card_name, card_title, namesakes
from drowned_city.text import tr, tr_later

ADAPTABLE, ARCANE_RESEARCH, DEJA_VU, RABBIT_HOLE, SHREWD_ANALYSIS = "02110", "04109", "60531", "08059", "04106"
PELT_SHIPMENT, REFINE = "10109", "09121"
UNRESEARCHED = ("Unidentified", "Untranslated")

_REASONS = {
    "new": tr_later("a new card"),
    "upgrade": tr_later("upgraded from level {level}"),
    "kept": tr_later("upgraded at full price, keeping the lower level"),
    "rebought": tr_later("bought back after exile"),
    "boxes": tr_later("boxes ticked"),
    "with_boxes": tr_later("comes with its boxes"),
    "gap": tr_later("fills a gap in the deck"),
    "given": tr_later("given by the story"),
    "building": tr_later("in the starting deck"),
    "returned": tr_later("taken out of the starting deck"),
    "undone": tr_later("no longer as it was paid for"),
}


class Charge(NamedTuple):
    """`why` is a key of _REASONS, or the code of the card that changes the price. `level` is what it was before."""

    card: PlayerCard
    copies: int
    xp: int
    why: str
    level: int = 0

    @property
    def key(self) -> tuple[str, str, int]:
        """Charges that share it are one line of a price."""
        return self.card.code, self.why, self.level

    def reason(self, deck: Deck) -> str:
        if self.why not in _REASONS:
            return card_name(deck.card_at(self.why))
        notes = [tr(_REASONS[self.why]).format(level=self.level)]
        if self.xp > 0 and self.why != "boxes":
            notes += [tr("exceptional")] * ("exceptional" in self.card.flags)
            notes += [tr("myriad")] * ("myriad" in self.card.flags) + [tr("Taboo List")] * bool(self.card.chained)
        return ", ".join(notes)


class Price(NamedTuple):
    charges: tuple[Charge, ...] = ()

    @property
    def cost(self) -> int:
        return sum(charge.xp for charge in self.charges)

    def beyond(self, paid: "Price") -> "Price":
        """What is still owed, or comes back, once that has been paid."""
        owed = {one.key: one for one in self.charges}
        for one in paid.charges:
            now = owed.get(one.key, one._replace(copies=0, xp=0))
            why = one.why if now.copies > one.copies or one.why not in _REASONS else "undone"
            owed[one.key] = now._replace(copies=abs(now.copies - one.copies), xp=now.xp - one.xp, why=why)
        return Price(tuple(one for one in owed.values() if one.xp or (one.copies and one.why != "undone")))


@dataclass
class _Purchase:
    """One copy, or all that one price buys. `lower` is the card that it upgrades."""

    card: PlayerCard
    copies: int
    xp: int
    why: str
    lower: PlayerCard | None = None

    @property
    def is_spell(self) -> bool:
        """It is the card being upgraded that counts, not what it becomes."""
        return bool(self.lower and "Spell" in self.lower.traits)


def price(old: Deck, new: Deck, breaks: int = 1) -> Price:
    """The least that the rules allow. `breaks` is how many times between games there were to do it in.

    With none, the deck is still being built: a card costs its XP alone, and one taken out gives that back.
    """
    old, new = old.completed_by(new), new.completed_by(old)
    if not breaks:
        return _building(old, new)
    if old.taboo != new.taboo:
        old = old.model_copy(update={"taboo": new.taboo})
    bill = _Bill(old, new, breaks, {})
    # With a discount, it can be cheaper to upgrade a copy that is to stay, and buy its level 0 card again.
    for one in bill.charges if ARCANE_RESEARCH in old.slots or RABBIT_HOLE in old.slots else ():
        alike = namesakes(one.card.name) if one.why == "new" and one.card.level else ()
        staying = [old.card_at(card.code) for card in alike if card.code in old.slots and card.code in new.slots]
        if lower := _take_lower(one.card, staying):
            other = _Bill(old, new, breaks, bill.renewed | {lower.code: bill.renewed.get(lower.code, 0) + 1})
            bill = min(bill, other, key=lambda bill: sum(charge.xp for charge in bill.charges))
    merged: dict[tuple[str, str, int], Charge] = {}
    for one in bill.charges:
        same = merged.get(one.key)
        merged[one.key] = one._replace(copies=one.copies + same.copies, xp=one.xp + same.xp) if same else one
    order = list(dict.fromkeys(code for code, _, _ in merged))
    return Price(tuple(sorted(merged.values(), key=lambda one: order.index(one.card.code))))


def faults_of_purchase(bill: Price, breaks: int) -> Iterator[str]:
    """Over several games, a Researched card may have come by way of its level 0 card."""
    for one in bill.charges:
        if "researched" in one.card.flags and one.why in ("new", "building") and breaks <= 1:
            yield tr("{card} can only be upgraded from its level 0 card.").format(card=card_title(one.card))
        elif "at_creation" in one.card.flags and one.why == "new":
            yield tr("{card} can only be taken in a starting deck.").format(card=card_title(one.card))


def worth(deck: Deck) -> int:
    """The XP that its cards hold."""
    return sum(charge.xp for charge in _holdings(deck).values())


def xp_shown(deck: Deck) -> int | None:
    """All the XP that it has had, as far as it tells. None for a list, or where its first versions are missing."""
    first = (*deck.earlier, deck)[0]
    if deck.source != "json" or first.follows:
        return None
    spent = sum(xp or 0 for _, xp in deck.spending) + (worth(first) if deck.earlier else 0)
    return max(worth(deck), spent) + max(deck.unspent or 0, 0)


def _holdings(deck: Deck) -> dict[tuple[str, int], Charge]:
    held: dict[tuple[str, int], Charge] = {}
    for code, copies in deck.both_parts().items():
        card = under_taboo(deck, code)
        myriad = "myriad" in card.flags
        xp = deck.ticks(code) if card.sheet else card.xp * (1 if myriad else copies)
        held[card.name if myriad else code, card.level or 0] = Charge(card, copies, xp, "building")
    return held


def _building(old: Deck, new: Deck) -> Price:
    before, after = _holdings(old), _holdings(new)
    charges = []
    for key, one in (before | after).items():
        was, now = (side.get(key, Charge(one.card, 0, 0, "")) for side in (before, after))
        if xp := now.xp - was.xp:
            why = "boxes" if one.card.sheet else "building" if xp > 0 else "returned"
            charges.append(Charge(one.card, abs(xp if one.card.sheet else now.copies - was.copies), xp, why))
    return Price(tuple(charges))


class _Bill:
    """Adaptable and Déjà Vu work as soon as they are bought. The other two must have been there for the game."""

    def __init__(self, old: Deck, new: Deck, breaks: int, renewed: dict[str, int]) -> None:
        self.old, self.new, self.breaks = old, new, breaks
        self.charges: list[Charge] = []
        self.upgrades: list[_Purchase] = []
        self.swaps = 2 * new.slots.get(ADAPTABLE, 0) * breaks
        self.recalls = 3 * new.slots.get(DEJA_VU, 0)
        self.exiled, self.renewed = new.exiled, renewed
        for part in PARTS if new.extra else PARTS[:1]:
            self.buy(part)
        self.discount_upgrades()

    def card(self, code: str) -> PlayerCard:
        return under_taboo(self.new if code in self.new.slots or code in self.new.extra else self.old, code)

    def each(self, copies: Mapping[str, int]) -> list[PlayerCard]:
        return [card for code, count in copies.items() for card in [self.card(code)] * count]

    def buy(self, part: Part) -> None:
        had, after = getattr(self.old, part), getattr(self.new, part)
        exiled = {code: min(copies, had[code]) for code, copies in self.exiled.items() if code in had}
        self.exiled, before = less(self.exiled, exiled), less(had, exiled)
        went_out, came = less(before, after), less(after, before)
        for code, copies in self.renewed.items() if part == "slots" else ():
            for side in (went_out, came) if code in before else ():
                side[code] = side.get(code, 0) + min(copies, before[code])
        went = sorted(self.each(went_out), key=lambda card: -card.xp)
        gaps = sum(card.fills_deck for card in self.each(exiled))
        gaps += self._room_made(went) if part == "slots" else 0
        purchases = [*self._boxes(before, came, after), *self._cards(came, went, exiled)]
        gaps += sum(bool(one.lower and one.lower.fills_deck and not one.card.fills_deck) for one in purchases)
        self._fill_for_free(purchases, gaps, swappable=sum(card.level == 0 and card.fills_deck for card in went))
        for one in purchases:
            self._charge(one)
        if self.new.used and part == "slots":
            self._discount_earned(purchases)

    def _fill_for_free(self, purchases: list[_Purchase], gaps: int, swappable: int) -> None:
        """A gap can take all that a myriad purchase brings, where Adaptable needs a swap for each copy."""
        fresh = (one for one in purchases if one.why in ("new", "rebought") and one.card.fills_deck)
        level_0 = [one for one in fresh if not one.card.xp and not self.new.ticks(one.card.code)]
        level_0.sort(key=lambda one: -one.copies)
        for one in level_0[:gaps]:
            one.xp, one.why = 0, "gap"
        for one in reversed(level_0[gaps:]):
            if min(self.swaps, swappable) >= one.copies:
                self.swaps, swappable = self.swaps - one.copies, swappable - one.copies
                one.xp, one.why = 0, ADAPTABLE

    def _discount_earned(self, purchases: list[_Purchase]) -> None:
        """Every Pelt Shipment goes to the next new card, so the dearest is bought first. Refine marks one box."""
        for code, why in ((PELT_SHIPMENT, "new"), (REFINE, "boxes")):
            if one := max((one for one in purchases if one.why == why), key=lambda one: one.xp, default=None):
                self._reduce(one, min(self.new.used.get(code, 0), one.xp), code)

    def _room_made(self, went: list[PlayerCard]) -> int:
        """By a larger deck, by cards that may no longer stay, and by exiles that the last version left unfilled."""
        old, new = rules_in_cards(self.old), rules_in_cards(self.new)
        growth = sum(one.get("size", 0) for one in new) - sum(one.get("size", 0) for one in old)
        added = (CardOption(**option) for one in new if one not in old for option in one.get("options", ()))
        bans = [option for option in added if option.bans]
        branded = self.new.meta.get(BRANDED) if self.new.meta.get(BRANDED) != self.old.meta.get(BRANDED) else None
        forced = sum(
            card.fills_deck and (not card.limit or card.code == branded or any(ban.takes(card) for ban in bans))
            for card in went
        )
        rules = next(possible_rules(self.old), None) if self.old.exiled else None
        unfilled = min(sum(self.old.exiled.values()), rules.size - size_of(self.old)) if rules else 0
        return max(growth, 0) + forced + max(unfilled, 0)

    def _boxes(self, before: dict[str, int], came: dict[str, int], after: dict[str, int]) -> list[_Purchase]:
        """Copies that come in as boxes are ticked cost nothing more. A box that was ticked is never paid back."""
        bought = []
        for code in filter(self.new.sheets.__contains__, after):
            lines = self.new.sheets[code].items()
            if ticks := sum(max(count - self.old.on_line(code, place)[0], 0) for place, (count, _) in lines):
                card, copies = self.card(code), came.pop(code, 0)
                bought.append(_Purchase(card, ticks, ticks, "boxes", card if code in before else None))
                bought += [_Purchase(card, copies, 0, "with_boxes")] * bool(copies)
        return bought

    def _cards(self, came: dict[str, int], went: list[PlayerCard], exiled: dict[str, int]) -> list[_Purchase]:
        """Takes out of `went` the cards that were upgraded."""
        uncounted = less(self.new.ignored, self.old.ignored)
        given = {code: min(copies, came[code]) for code, copies in uncounted.items() if code in came}
        kept = self.each(less(uncounted, given))
        bought = [_Purchase(self.card(code), copies, 0, "given") for code, copies in given.items()]
        sets: dict[tuple[str, int | None], _Purchase] = {}
        for card in sorted(self.each(less(came, given)), key=lambda card: -card.xp):
            one = _Purchase(card, 1, max(card.xp, 1), "new")
            if lower := _take_lower(card, went):
                one = _Purchase(card, 1, max(card.xp - lower.xp, 1), "upgrade", lower)
            elif lower := _take_lower(card, kept):
                one.why, one.lower = "kept", lower
            elif card.code in exiled:
                exiled, one.why = less(exiled, {card.code: 1}), "rebought"
            first = sets.setdefault((card.name, card.level), one) if "myriad" in card.flags else one
            if first is not one and first.copies < 3:
                first.copies += 1
            else:
                bought.append(one)
        return [one for one in bought if one.card.level is not None and not one.card.is_weakness]

    def _charge(self, one: _Purchase) -> None:
        level = one.lower.level or 0 if one.lower else 0
        self.charges.append(Charge(one.card, one.copies, one.xp, one.why, level))
        if one.lower:
            self.upgrades.append(one)
        elif one.why == "rebought":
            if saved := min(self.new.slots.get(DEJA_VU, 0), self.recalls, one.xp):
                self.recalls -= saved
                self._reduce(one, saved, DEJA_VU)
        # A level 0 card costs 0 + 1, which is also the least that it could.
        elif RABBIT_HOLE in self.old.slots and (one.why == "boxes" or (one.why == "new" and one.card.xp)):
            self._reduce(one, -1, RABBIT_HOLE)

    def _reduce(self, one: _Purchase, xp: int, by: str) -> None:
        if xp:
            one.xp -= xp
            self.charges.append(Charge(one.card, 1, -xp, by))

    def discount_upgrades(self) -> None:
        if SHREWD_ANALYSIS in self.new.slots:
            paid: dict[str, _Purchase] = {}
            for one in sorted(self.upgrades, key=lambda one: -one.xp):
                if one.lower and one.lower.subtitle in UNRESEARCHED and paid.setdefault(one.card.name, one) is not one:
                    self._reduce(one, one.xp, SHREWD_ANALYSIS)
        research, rabbit = self.old.slots.get(ARCANE_RESEARCH, 0), 2 * (RABBIT_HOLE in self.old.slots)
        waiting = sorted((one for one in self.upgrades if one.xp), key=lambda one: -one.xp)
        for _ in range(self.breaks if waiting and (research or rabbit) else 0):
            # Both go to whatever is upgraded first, so the order is the player's to choose.
            firsts = permutations(waiting[:30], min(rabbit, len(waiting)))
            options = (_savings(first, waiting, research) for first in firsts)
            savings = max(options, key=lambda savings: sum(xp for _, xp, _ in savings))
            for one, xp, by in savings:
                self._reduce(one, xp, by)
            waiting = [one for one in waiting if all(one is not done for done, _, _ in savings)]


def _savings(first: tuple[_Purchase, ...], rest: list[_Purchase], research: int) -> list[tuple[_Purchase, int, str]]:
    savings = [(one, 1, RABBIT_HOLE) for one in first]
    if research and (spell := next((one for one in (*first, *rest) if one.is_spell), None)):
        left = spell.xp - sum(one is spell for one, _, _ in savings)
        savings.append((spell, min(research, left), ARCANE_RESEARCH))
    return savings


def _take_lower(card: PlayerCard, among: list[PlayerCard]) -> PlayerCard | None:
    for place, one in enumerate(among):
        if is_lower(one, card):
            return among.pop(place)
    return None
