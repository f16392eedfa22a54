"""The cards that a tester can switch on, and the abilities that add tokens to the bag."""

from dataclasses import dataclass

from drowned_city.arkham.abilities import bag_actions
from drowned_city.arkham.tokens import token_name
from drowned_city.table.cards import code_of
from drowned_city.table.events.bag import AbilityUsed
from drowned_city.table.events.tracking import Tracked
from drowned_city.table.live import LiveTable
from drowned_city.table.tracking.course import Course
from drowned_city.text import tr


@dataclass(frozen=True)
class CardView:
    """A `suggested` one is an ability, or is in a deck. One `at_hand` deserves a switch beside the test.

    An ability that is offered after each draw anyway is at hand only once it has been switched on.
    """

    id: str
    title: str
    line: str
    copies: int
    most: int
    suggested: bool
    at_hand: bool
    used_up: bool


@dataclass(frozen=True)
class CardsView:
    """`always` says what counts anyway. `nameable` are the symbols that a Defiance may name, by token."""

    cards: tuple[CardView, ...]
    always: tuple[str, ...]
    nameable: dict[str, str]
    named: str


@dataclass(frozen=True)
class AbilityView:
    who: str
    name: str
    id: str
    label: str
    possible: bool


def cards_view(table: LiveTable, phone: str | None = None) -> CardsView:
    test = table.testing.next_test(phone, phone)
    held = test.cards
    cards = tuple(
        CardView(
            id=card.id,
            title=tr("{name}’s ability").format(name=card.title) if card.kind == "ability" else card.title,
            line=tr(card.line),
            copies=held.switched_on.count(card),
            most=card.copies,
            suggested=(suggested := card in held.abilities or card in held.in_decks),
            at_hand=held.copies(card) is not None or (suggested and card not in held.unasked),
            used_up=held.used_up(card),
        )
        for card in held.switchable
    )
    always = tuple(tr("{name}: {value}").format(name=card.title, value=tr(card.line)) for card in held.always)
    return CardsView(cards, always, {token: token_name(token) for token in test.attempt.nameable}, test.attempt.named)


def ability_views(table: LiveTable) -> tuple[AbilityView, ...]:
    """Those that can be used at any time. An Elder Sign's are offered with its test."""
    return tuple(
        AbilityView(one.id, one.name, action.id, tr(action.label), bool(table.bag.changes_by(action)))
        for one in (table.game.party if table.campaign_game else ())
        for action in bag_actions(code_of(one))
        if action.when == "any_time"
    )


def round_abilities(table: LiveTable) -> tuple[AbilityView, ...]:
    """Those that the last end of a round allows, until they are used."""
    due = [(one, action) for one in table.game.party for action in bag_actions(code_of(one)) if action.each_round]
    used = set()
    for step in reversed(table.history.steps if due and table.has_bag else []):
        if isinstance(step, AbilityUsed) and step.test is None:
            used.add(step.who)
        elif isinstance(step, Tracked) and step.what == "end_of_round":
            return tuple(
                AbilityView(one.id, one.name, action.id, tr(action.label), bool(table.bag.changes_by(action)))
                for one, action in due
                if one.id not in used and not Course(table.game).exit_of(one)
            )
    return ()
