"""One tester's chance at every margin, and the reference card with each symbol's value for them."""

from dataclasses import dataclass

from drowned_city.arkham.odds import FIXED_SYMBOLS, Odds
from drowned_city.arkham.tokens import numeric_value, token_name
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_test import Meaning, SkillTest
from drowned_city.text import listed, percent, tr, trn
from drowned_city.views.table.tests import effect_words

_FLAT = 0.002  # the chart leaves out the long tails over which the chance changes by less
_LONGEST_FRACTION = 1000


@dataclass(frozen=True)
class SymbolView:
    """`asks` is the name of the number that the players must give it, if any. A `listed` one is on the card.

    `switch` names what makes it an automatic success. `words` are with the tester's cards, and `modifier` without.
    """

    token: str
    name: str
    words: str
    detail: str
    modifier: int
    again: bool
    automatic: str | None
    asks: str
    may_ask: bool
    switch: str
    listed: bool
    personal: bool
    overridden: bool


@dataclass(frozen=True)
class OddsView:
    """`chart` pairs each margin with its chance. `boon_ready` is None without the Boon of Athena."""

    chart: tuple[tuple[int, float], ...]
    margin: int | None
    exact: str
    side: str
    symbols: tuple[SymbolView, ...]
    boon_ready: bool | None


def odds_view(table: LiveTable, phone: str | None = None) -> OddsView:
    test, game = table.testing.next_test(phone, phone), table.campaign_game
    margin = test.value - test.difficulty
    sides = {"easy": tr("Reference card: Easy / Standard"), "hard": tr("Reference card: Hard / Expert")}
    return OddsView(
        _chart(test.odds, margin) if test.odds else (),
        margin if test.difficulty else None,
        _exact(test),
        sides.get(test.side, tr("Reference card")) if game and game.table.symbols else tr("Symbols"),
        symbol_views(table, phone),
        test.cards.boon_ready,
    )


def symbol_views(table: LiveTable, phone: str | None = None) -> tuple[SymbolView, ...]:
    """Of every token."""
    test, in_play = table.testing.next_test(phone, phone), table.bag.in_play
    return tuple(_symbol(test, token, meaning, in_play=token in in_play) for token, meaning in test.meanings.items())


def _symbol(test: SkillTest, token: str, meaning: Meaning, *, in_play: bool) -> SymbolView:
    effect, name = meaning.effect, token_name(token)
    automatic = "fails" if effect.fails else "succeeds" if effect.succeeds else None
    varies = numeric_value(token) is None and token not in FIXED_SYMBOLS
    sign = test.sign if token == "elder_sign" else None
    asks = tr(sign.counts) if sign and sign.counts else tr("{token} value").format(token=name)
    return SymbolView(
        token=token,
        name=name,
        words=tr("{token}: {effect}").format(token=name, effect=effect_words(test.attempt.effects[token])),
        detail=_detail(test, token, meaning),
        modifier=effect.modifier,
        again=effect.again,
        automatic=automatic,
        asks=asks if meaning.open and in_play and not automatic else "",
        may_ask=varies and (meaning.open or token == "elder_sign"),
        switch=tr(sign.succeeds_if) if sign and sign.succeeds_if and in_play else "",
        listed=meaning.overridden or (varies and (in_play or not (meaning.open or meaning.personal))),
        personal=meaning.personal,
        overridden=meaning.overridden,
    )


def _detail(test: SkillTest, token: str, meaning: Meaning) -> str:
    rule, sign = meaning.rule, test.sign if token == "elder_sign" else None
    if sign and test.member:
        summary = sign.summary or tr("It varies, so set it yourself.")
        rule = rule or tr("{name}: {value}").format(name=test.member.name, value=summary)
    unset = meaning.open and not meaning.overridden and token != "elder_sign"
    by_cards = (card for card in dict.fromkeys(test.attempt.cards) if card.always and token in card.tokens)
    changers = [card.title for card in by_cards if not card.names_one or token == test.attempt.named]
    by_hand = meaning.overridden and not (sign and (sign.counts or sign.succeeds_if))
    if test.attempt.is_blank(token):
        return tr("With {cards}.").format(cards=listed(changers))
    parts = (
        tr("Set by you.") if by_hand else rule,
        tr("With {cards}.").format(cards=listed(changers)) if changers else "",
        tr("Counts as 0 until you give it a value.") if unset else "",
        meaning.on_fail and tr("If you fail: {effect}").format(effect=meaning.on_fail),
        meaning.always and tr("Pass or fail: {effect}").format(effect=meaning.always),
    )
    return " ".join(filter(None, parts))


def _chart(odds: Odds, margin: int) -> tuple[tuple[int, float], ...]:
    every = {at: float(chance) for at, chance in odds.chart().items()}
    least, most = min(every.values()), max(every.values())
    first = max(at for at, chance in every.items() if chance <= least + _FLAT)
    last = min(at for at, chance in every.items() if chance >= most - _FLAT)
    shown = range(max(min(first, margin), first - 8), min(max(last, margin), last + 8) + 1)
    return tuple((at, float(chance)) for at, chance in odds.chart(shown).items())


def _exact(test: SkillTest) -> str:
    if (odds := test.odds) is None:
        if test.drawable:
            return tr("The chance is not computed for these cards with this bag.")
        return tr("There are no odds until the bag has a token in it.")
    chance, parts = odds.chance(test.value, test.difficulty), []
    if 1 < chance.denominator <= _LONGEST_FRACTION:
        words = trn("You pass {part} test in {whole}.", "You pass {part} tests in {whole}.", chance.numerator)
        parts.append(words.format(part=chance.numerator, whole=chance.denominator))
    if test.difficulty:
        parts.append(tr("One more point adds {gain}.").format(gain=percent(odds.gain(test.value, test.difficulty))))
    else:
        parts.append(tr("At difficulty 0 only an automatic failure fails."))
    return " ".join(parts)
