"""An upgrade in progress. Every choice in it comes with the move to send, in `PlanUpgrade`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from drowned_city.arkham.decks.deck import PARTS
from drowned_city.arkham.decks.legality import faults_of_upgrade, size_of, verdict_on
from drowned_city.arkham.decks.pricing import faults_of_purchase
from drowned_city.arkham.decks.rules import taboo_lists
from drowned_city.arkham.player_cards import card_name, card_title, printed_on
from drowned_city.campaigns.card_words import card_words
from drowned_city.campaigns.decks.changes import with_log_cards
from drowned_city.campaigns.decks.deck_words import PriceLine, deck_groups, price_lines
from drowned_city.campaigns.decks.upgrading import Upgrading
from drowned_city.campaigns.veterans import total_earned
from drowned_city.text import tr
from drowned_city.views.decks.upgrade_cards import CardRow, MoveOffer, held_row, level_words, offer_of


@dataclass(frozen=True)
class UpgradeView:
    """Each of `choices` is a set of offers to pick one from. `refusal` says why it cannot be confirmed yet.

    `problems` do not stop it. With `left` below 0, ask before sending `ConfirmUpgrade(cost, anyway=True)`.
    """

    has_deck: bool
    size: str
    groups: tuple[tuple[str, tuple[CardRow, ...]], ...]
    lines: tuple[PriceLine, ...]
    leaving: str
    choices: tuple[tuple[MoveOffer, ...], ...]
    taboos: tuple[MoveOffer, ...]
    correction: int
    problems: tuple[str, ...]
    balance: int
    cost: int
    left: int
    refusal: str
    begun: bool


def upgrade_view(upgrading: Upgrading) -> UpgradeView:
    state, who, plan, before = upgrading.state, upgrading.who, upgrading.plan, upgrading.before
    whole = with_log_cards(state, who, upgrading.after) if upgrading.attached else upgrading.after
    earned = total_earned(state.log.members[who]) + upgrading.gain
    rules, problems = verdict_on(whole, earned) if upgrading.attached else (None, ())
    shown: dict[str, dict[str, int]] = {
        part: dict.fromkeys(before.part(part) - upgrading.after.part(part), 0) | whole.part(part) for part in PARTS
    }
    groups = deck_groups(whole.model_copy(update=shown))
    went = before.both_parts() - upgrading.after.both_parts()
    leaving = ", ".join(card_words(*one) for one in before.listed(went))
    size = tr("{count} of {size} cards").format(count=size_of(whole), size=rules.size) if rules else ""
    dates = {0: tr("No Taboo List")} | {
        n: tr("Taboo List of {date}").format(date=day) for n, day in reversed(taboo_lists().items())
    }
    return UpgradeView(
        has_deck=upgrading.attached,
        size=size,
        groups=tuple(
            (heading, tuple(held_row(upgrading, *one, part) for one in cards)) for heading, part, cards in groups
        ),
        lines=tuple(_price_lines(upgrading)),
        leaving=tr("Out: {cards}").format(cards=leaving) if leaving else "",
        choices=tuple(_choices(upgrading)),
        taboos=tuple(offer_of(words, "taboo", (whole.taboo or 0) == n, number=n) for n, words in dates.items()),
        correction=plan.correction,
        problems=(*problems, *_faults_of_change(upgrading, went)),
        balance=upgrading.balance,
        cost=upgrading.cost,
        left=upgrading.balance + upgrading.gain - upgrading.cost,
        refusal=upgrading.refusal,
        begun=not upgrading.is_empty,
    )


def _price_lines(upgrading: Upgrading) -> Iterator[PriceLine]:
    correction, credit = upgrading.plan.correction, upgrading.credit_used
    yield from price_lines(upgrading.price, upgrading.after, credit, (tr("Your correction"), correction))
    if unpaid := upgrading.cost - (upgrading.price.cost + correction - credit):
        yield PriceLine(tr("Not paid for since the last game"), "", unpaid)


def _choices(upgrading: Upgrading) -> Iterator[tuple[MoveOffer, ...]]:
    plan, copies = upgrading.plan, Counter[str]()
    for ask, copy in upgrading.levels.items():
        copies[copy.key] += 1
        form, name = tr("{card}, copy {number}: {level}"), printed_on(copy.taken)[0]
        levels = [form.format(card=name, number=copies[copy.key], level=level_words(one)) for one in copy.among]
        yield _one_of(levels, "level", ask, plan.ways.get(ask))
    for effect in upgrading.effects:
        yield _one_of(effect.words(upgrading.state.guide), "way", effect.card.code, plan.ways.get(effect.card.code, 0))
    for code, most in upgrading.usable.items():
        name = card_name(upgrading.start.card_at(code))
        savings = [tr("{card} in the last game: {xp} XP off").format(card=name, xp=xp) for xp in range(most + 1)]
        yield _one_of(savings, "way", code, upgrading.after.used.get(code, 0))
    if upgrading.credit:
        yield (
            offer_of(tr("The XP that was typed in was for this"), "credit", plan.uses_credit, number=1),
            offer_of(tr("The XP that was typed in was for something else"), "credit", not plan.uses_credit),
        )


def _one_of(labels: list[str], verb: str, card: str, chosen: int | None) -> tuple[MoveOffer, ...]:
    return tuple(offer_of(words, verb, n == chosen, card=card, number=n) for n, words in enumerate(labels))


def _faults_of_change(upgrading: Upgrading, went: Counter[str]) -> Iterator[str]:
    """What the rules forbid in a change, although the deck that comes of it may be legal."""
    start = upgrading.start if upgrading.attached else upgrading.before
    yield from faults_of_upgrade(start, upgrading.after, upgrading.breaks)
    yield from faults_of_purchase(upgrading.price, upgrading.breaks)
    upgraded = {one.card.name for one in upgrading.price.charges if one.why == "upgrade"}
    for card, _ in upgrading.before.listed((went - Counter(upgrading.plan.exiled)) & Counter(upgrading.start.slots)):
        if upgrading.ledger.games and card.type and not card.fills_deck and card.name not in upgraded:
            yield tr("{card} leaves a deck only when a card or the story says so.").format(card=card_title(card))
