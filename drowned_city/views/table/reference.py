"""The reference card, with each symbol's value for one tester."""

from dataclasses import dataclass

from drowned_city.arkham.odds import FIXED_SYMBOLS, TokenEffect
from drowned_city.arkham.tokens import numeric_value, token_name
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_checks.coming import ComingTest, Meaning
from drowned_city.text import listed, signed, spaced, tr


@dataclass(frozen=True)
class SymbolView:
    """`asks` is the name of the number that the players must give it, if any. A `listed` one is on the card.

    `switch` names what makes it an automatic success. `worth` and `words` are with the tester's cards, and `modifier`
    without. `worth` is "?" while it is `unset`.
    """

    token: str
    name: str
    worth: str
    words: str
    detail: str
    modifier: int
    again: bool
    automatic: str | None
    asks: str
    unset: bool
    switch: str
    listed: bool
    personal: bool
    overridden: bool


@dataclass(frozen=True)
class ReferenceView:
    """`symbols` has every token. `boon_ready` is None without the Boon of Athena."""

    side: str
    symbols: tuple[SymbolView, ...]
    boon_ready: bool | None

    @property
    def listed(self) -> tuple[SymbolView, ...]:
        return tuple(one for one in self.symbols if one.listed)


def effect_words(effect: TokenEffect, *, short: bool = False) -> str:
    if effect.fails:
        return tr("Fails")
    if effect.reads and not effect.modifier:
        return tr("Varies")
    value = tr("Succeeds") if effect.succeeds else signed(effect.modifier)
    return tr("{value}, and reveal another").format(value=value) if effect.again and not short else value


def reference_view(table: LiveTable, who: str | None = None) -> ReferenceView:
    test, in_play = table.checks.coming(who), table.bag.in_play

    def make() -> ReferenceView:
        sides = {"": tr("Symbols"), "easy": tr("Easy / Standard"), "hard": tr("Hard / Expert")}
        symbols = (_symbol(test, token, one, in_play=token in in_play) for token, one in test.meanings.items())
        return ReferenceView(sides.get(test.side, tr("Reference card")), tuple(symbols), test.cards.boon_ready)

    return table.memo.get((ReferenceView, test.who), (test, in_play), make)


def _symbol(test: ComingTest, token: str, meaning: Meaning, *, in_play: bool) -> SymbolView:
    effect, name, unset = meaning.effect, token_name(token), token in test.unset
    automatic = "fails" if effect.fails else "succeeds" if effect.succeeds else None
    varies = numeric_value(token) is None and token not in FIXED_SYMBOLS
    sign, worth = test.sign if token == "elder_sign" else None, test.attempt.effects[token]
    asks = tr(sign.counts) if sign and sign.counts else tr("{token} value").format(token=name)
    return SymbolView(
        token=token,
        name=name,
        worth="?" if unset else effect_words(worth, short=True),
        words=tr("{token}: {effect}").format(token=name, effect="?" if unset else effect_words(worth)),
        detail=_detail(test, token, meaning),
        modifier=effect.modifier,
        again=effect.again,
        automatic=automatic,
        asks=asks if meaning.open and in_play and not automatic and (sign or not test.side) else "",
        unset=unset,
        switch=tr(sign.succeeds_if) if sign and sign.succeeds_if and in_play else "",
        listed=meaning.overridden or (in_play and (varies or bool(meaning.rule))),
        personal=meaning.personal,
        overridden=meaning.overridden,
    )


def _detail(test: ComingTest, token: str, meaning: Meaning) -> str:
    rule, sign = meaning.rule, test.sign if token == "elder_sign" else None
    if sign:
        rule = rule or sign.summary or tr("It varies, so set it yourself.")
    changers = [card.title for card in dict.fromkeys(test.attempt.changers(token))]
    by_hand = meaning.overridden and not (sign and (sign.counts or sign.succeeds_if))
    if test.attempt.is_blank(token):
        return tr("With {cards}.").format(cards=listed(changers))
    return spaced(
        tr("Set by you.") if by_hand else rule,
        tr("With {cards}.").format(cards=listed(changers)) if changers else "",
        meaning.on_fail and tr("If you fail: {effect}").format(effect=meaning.on_fail),
        meaning.on_pass and tr("If you pass: {effect}").format(effect=meaning.on_pass),
        meaning.always and tr("Pass or fail: {effect}").format(effect=meaning.always),
    )
