"""An upgrade made in the app: a plan that is kept as a draft, what it comes to, and confirming it."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property

from pydantic import JsonValue

from drowned_city.arkham.attached_deck import DECK, DeckChange
from drowned_city.arkham.decks.deck import Deck, FanMadeInvestigator, Sheet, less
from drowned_city.arkham.decks.legality import BRANDED
from drowned_city.arkham.decks.levels import OpenLevel, with_levels, without_levels
from drowned_city.arkham.decks.pricing import PELT_SHIPMENT, REFINE, Price, price
from drowned_city.arkham.investigators import investigator_with_code
from drowned_city.arkham.player_cards import namesakes
from drowned_city.arkham.skills import SKILLS
from drowned_city.campaigns.actions import NewAction
from drowned_city.campaigns.decks.card_effects import CardEffect, effects_due
from drowned_city.campaigns.decks.changes import card_lines, change_between, deck_edits, deck_of
from drowned_city.campaigns.decks.ledger import Ledger, held_back, ledger_of, unspent
from drowned_city.engine.journal import Character, Stored
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import tr

_MOST_COPIES_ASKED = 4


class Plan(Stored):
    """Copies to add, or below 0 to take out, after the exiles. `taboo` is 0 for no list, and None to keep theirs.

    `ways` says how each card's effect is taken, and answers `Upgrading.levels`. `correction` is added to the price,
    for what the app cannot know.
    """

    slots: dict[str, int] = {}
    extra: dict[str, int] = {}
    exiled: dict[str, int] = {}
    kept: dict[str, int] = {}
    sheets: dict[str, Sheet] = {}
    branded: str = ""
    taboo: int | None = None
    ways: dict[str, int] = {}
    correction: int = 0
    uses_credit: bool = True


def plan_key(who: str) -> str:
    return f"upgrade:{who}"


def read_plan(draft: JsonValue) -> Plan:
    return Plan.if_sound(draft) or Plan()


def start_of_break(ledger: Ledger, deck: Deck) -> Deck:
    """Their deck as it was after the last game, or as it was first attached or put back since."""
    start = deck
    for one in reversed(ledger.this_break):
        if one.changes_deck:
            before = Deck.if_sound(one.before)
            if not (before and before.lists_cards and before.person == deck.person) or one.how == "returned":
                break
            # The change tells which cards were meant, where a list had left that open.
            start = _sure_of_all_but(before.completed_by(_undone(start, one.change or DeckChange())), deck.unsure)
    return start


def _undone(deck: Deck, change: DeckChange) -> Deck:
    came, went = ({one.card: one.copies for one in lines} for lines in (change.came_in, change.went_out))
    return deck.model_copy(update={"slots": _plus(less(deck.slots, came), went)})


def further_price(start: Deck, now: Deck, new: Deck, breaks: int, paid: Price | None = None) -> Price:
    """All that is done between two games is one upgrade, so no discount is had twice and a mistake can be undone."""
    if start is now:
        return price(now, new, breaks)
    exiled = dict(Counter(now.exiled) + Counter(new.exiled))
    whole = new.model_copy(update={"exiled": exiled, "used": now.used | new.used})
    return price(start, whole, breaks).beyond(paid or price(start, now, breaks))


class Upgrading:
    """With no deck attached, `before` holds just the cards that the plan takes out.

    `levels` are the copies that their list gave with no level and that the plan touches, by their keys in its `ways`.
    """

    def __init__(self, state: Playthrough, who: str, plan: Plan) -> None:
        self.state, self.who, self.plan = state, who, plan
        self.ledger = ledger_of(state, who)
        self.breaks = min(self.ledger.games, 1)
        deck = deck_of(state, who)
        self.attached = bool(deck and deck.lists_cards)
        deck = deck if deck and self.attached else _stand_in(state.log.members[who].character)
        self.levels = {} if self.ledger.listed_at_level_0 else _levels_asked(deck, plan)
        self.deck = with_levels(deck, self.levels.values())
        self.start = start_of_break(self.ledger, self.deck) if self.attached else self.deck
        # What was exiled or earned for an earlier upgrade since the last game counts in this one too.
        self._exiled, self._used = (self.deck.exiled, self.deck.used) if self.start is not self.deck else ({}, {})
        self.before, self.after = self.decks_with(plan)
        self.balance = unspent(state, who) or 0

    def decks_with(self, plan: Plan) -> tuple[Deck, Deck]:
        before = self.deck
        if not self.attached:
            held = -Counter(plan.slots) + Counter({code: 1 for code in plan.sheets if code not in plan.slots})
            before = before.model_copy(update={"slots": dict(held)})
        if before.unsure:
            bought = {before.card_at(code).name for code, copies in plan.slots.items() if copies > 0}
            before = _sure_of_all_but(before, [key for key in before.unsure if before.card_at(key).name not in bought])
        exiled = _within(plan.exiled, before.slots)
        spirits = _within(less(plan.exiled, exiled), before.extra)
        slots = _plus(less(before.slots, exiled), plan.slots)
        saved = {code: min(plan.ways[code], most) for code, most in self.usable.items() if code in plan.ways}
        changed = {
            "slots": slots,
            "extra": _plus(less(before.extra, spirits), plan.extra),
            "exiled": _plus(exiled, spirits),
            "ignored": _within(_plus(before.ignored, plan.kept), slots),
            "used": self._used | saved,
            "sheets": before.sheets | {code: before.sheets.get(code, {}) | one for code, one in plan.sheets.items()},
            "taboo": before.taboo if plan.taboo is None else plan.taboo or None,
            "meta": before.meta | ({BRANDED: plan.branded} if plan.branded else {}),
        }
        return before, before.model_copy(update=changed)

    @cached_property
    def usable(self) -> dict[str, int]:
        """The cards that may have earned a discount in the last game, and how often. Only the player knows."""
        return _within({PELT_SHIPMENT: 2, REFINE: 1}, self.start.slots) if self.ledger.games else {}

    def price_with(self, plan: Plan) -> Price:
        before, after = self.decks_with(plan)
        start = _sure_of_all_but(self.start, before.unsure) if self.start is not self.deck else before
        return further_price(start, before, after, self.breaks, self._paid)

    @cached_property
    def _paid(self) -> Price:
        return price(self.start, self.deck, self.breaks)

    @cached_property
    def price(self) -> Price:
        return self.price_with(self.plan)

    @property
    def _full_cost(self) -> int:
        """No more comes back than was paid since the last game."""
        paid = sum(one.xp + one.credit for one in self.ledger.this_break if not one.is_loose)
        return max(self.price.cost + self.plan.correction, -max(paid, 0))

    @property
    def credit(self) -> int:
        """XP typed in since the last game, which may have been for these very cards."""
        return max(min(self.ledger.credit(this_break=True), self._full_cost), 0) if self.attached else 0

    @property
    def credit_used(self) -> int:
        return self.credit if self.plan.uses_credit else 0

    @property
    def cost(self) -> int:
        return self._full_cost - self.credit_used

    @property
    def effects(self) -> list[CardEffect]:
        return effects_due(self.state, self.who, self.before, self.after)

    @property
    def gain(self) -> int:
        """XP that comes with the cards, such as Ascetic's."""
        return sum(one.xp for one in self.effects)

    @property
    def is_empty(self) -> bool:
        return self.after == self.before.model_copy(update={"exiled": {}, "used": self.after.used}) and not self.cost

    @property
    def refusal(self) -> str:
        """Adaptable still works while XP is held back, but no upgrade does, even a free one."""
        spends = self.cost > 0 or any(one.xp > 0 for one in self.price.charges)
        if spends and (locked := held_back(self.state, self.who)):
            return locked
        if not self.plan.ways.keys() >= self.levels.keys():
            return tr("An OCTGN list gives no levels. Say which level each copy had, to get the price.")
        return tr("Nothing has been changed yet.") if self.is_empty else ""

    def action(self) -> NewAction:
        deck = self.after.changed(exiled=_plus(self._exiled, self.after.exiled))
        how, exiled = "bought" if self.attached else "named", card_lines(self.before, self.after.exiled)
        made = {"how": how, "credit": self.credit_used, "exiled": exiled}
        change = change_between(self.before, self.after).model_copy(update=made)
        effects = [(one, self.plan.ways.get(one.card.code, 0)) for one in self.effects]
        attachments: dict[str, JsonValue] = {DECK: deck.to_json()} if self.attached else {}
        return NewAction("upgrade", deck_edits(self.state, self.who, change, attachments, self.cost, effects))


def _levels_asked(deck: Deck, plan: Plan) -> dict[str, OpenLevel]:
    """Until the player says, a copy is taken to be of the lowest level."""
    touched = {deck.card_at(code).name for code in plan.slots}
    levels: dict[str, OpenLevel] = {}
    for key in without_levels(deck):
        name = deck.card_at(key).name
        asks = [f"{key}/{copy}" for copy in range(min(deck.slots[key], _MOST_COPIES_ASKED))]
        if name in touched or not plan.ways.keys().isdisjoint(asks):
            among = tuple(sorted(namesakes(name), key=lambda card: (card.code != key, card.level or 0)))
            levels |= {ask: OpenLevel(key, among, among[plan.ways.get(ask, 0) % len(among)]) for ask in asks}
    return levels


def _plus(copies: dict[str, int], steps: dict[str, int]) -> dict[str, int]:
    total = dict(copies)
    for code, step in steps.items():
        total[code] = total.get(code, 0) + step
        if total[code] <= 0:
            del total[code]
    return total


def _within(copies: dict[str, int], held: dict[str, int]) -> dict[str, int]:
    return {code: min(count, held[code]) for code, count in copies.items() if count > 0 and held.get(code)}


def _sure_of_all_but(deck: Deck, unsure: Collection[str]) -> Deck:
    """The others are taken to be the lowest cards of their names."""
    return deck.model_copy(update={"unsure": tuple(key for key in deck.unsure if key in unsure)})


def _stand_in(character: Character) -> Deck:
    """An empty deck of theirs. A parallel front may go with either back, and a home-made card has no rules."""
    card = investigator_with_code(character.id) or investigator_with_code(str(character.facts.get("code")))
    if card:
        return Deck(investigator=card.code, front=card.code, back="" if card.parallel_of else card.code, source="json")
    figures = dict.fromkeys(("health", "sanity", *SKILLS), 1)
    own = FanMadeInvestigator(name=character.name, title="", faction="neutral", traits=(), **figures)
    return Deck(investigator=character.id, front=character.id, back=character.id, source="json", fan_made=own)
