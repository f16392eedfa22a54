"""The cards that a tester can switch on, and the abilities that add tokens to the bag."""

from collections.abc import Iterable
from dataclasses import dataclass

from drowned_city.arkham.abilities import BagAction
from drowned_city.arkham.drawing.attempt import Naming
from drowned_city.engine.log import Member
from drowned_city.table.bag.events import AbilityUsed
from drowned_city.table.live import LiveTable
from drowned_city.table.rounds.events import Tracked
from drowned_city.table.skill_checks.coming import ComingTest
from drowned_city.text import labelled, tr
from drowned_city.views.table.offers import TableOffer


@dataclass(frozen=True)
class CardView:
    """An `own` one is in the tester's deck. A `suggested` one may also be an ability, or another's that can help.

    One `at_hand` deserves a switch beside the test: an ability that is offered after each draw anyway only once it has
    been switched on. `counts` says what the `copies` stand for, if not for copies.
    `clash` says why no more of it can be on.
    """

    id: str
    title: str
    line: str
    copies: int
    most: int
    usual: int
    counts: str
    own: bool
    suggested: bool
    at_hand: bool
    used_up: bool
    clash: str


@dataclass(frozen=True)
class CardsView:
    """`always` says what counts anyway. `named` has what the player chose for the `namings`, by key."""

    cards: tuple[CardView, ...]
    always: tuple[str, ...]
    namings: tuple[Naming, ...]
    named: dict[str, str]


def cards_view(table: LiveTable, who: str | None = None) -> CardsView:
    test = table.checks.coming(who)
    return table.memo.get((CardsView, test.who), test, lambda: _cards_view(test))


def _cards_view(test: ComingTest) -> CardsView:
    held = test.cards
    cards = tuple(
        CardView(
            id=card.code,
            title=tr("{name}’s ability").format(name=card.title) if card.kind == "ability" else card.title,
            line=tr(card.line),
            copies=(copies := held.switched_on.count(card)),
            most=card.copies,
            usual=card.usual,
            counts=card.counts and tr(card.counts),
            own=card in held.own,
            suggested=(suggested := card in (*held.own, *held.abilities, *held.helping)),
            at_hand=held.copies(card) is not None or (suggested and card not in held.unasked),
            used_up=held.used_up(card),
            clash=held.clash(card, copies + 1) if card.reveals and copies < card.copies else "",
        )
        for card in held.switchable
    )
    always = tuple(labelled(card.title, tr(card.line)) for card in held.always)
    return CardsView(cards, always, test.attempt.namings, test.attempt.answers)


def _abilities(table: LiveTable, found: Iterable[tuple[Member, BagAction]], who: str | None) -> tuple[TableOffer, ...]:
    """One investigator's; or with no `who` everyone's, each with their name."""
    return tuple(
        TableOffer(
            tr(action.label) if who else labelled(member.name, tr(action.label)),
            {"kind": "use_ability", "who": member.id, "ability": action.id},
            possible=bool(table.bag.changes_by(action)),
        )
        for member, action in found
        if who in (None, member.id)
    )


def any_time_abilities(table: LiveTable, who: str | None = None) -> tuple[TableOffer, ...]:
    """An Elder Sign's are offered with its test."""
    return _abilities(table, ((one, action) for one, action in table.bag.abilities if action.when == "any_time"), who)


def round_abilities(table: LiveTable, who: str | None = None) -> tuple[TableOffer, ...]:
    """Those that the last end of a round allows, until they are used."""
    due = [(one, action) for one, action in (table.bag.abilities if table.has_bag else ()) if action.each_round]
    for step, _ in table.history.backwards() if due else ():
        if isinstance(step, AbilityUsed) and step.test is None:
            due = [(one, action) for one, action in due if one.id != step.who]
        elif isinstance(step, Tracked) and step.what == "end_of_round":
            return _abilities(table, ((one, action) for one, action in due if not table.game.exit_of(one)), who)
    return ()
