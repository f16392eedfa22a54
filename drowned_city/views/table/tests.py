"""The skill tests that have been taken, as each was judged."""

from dataclasses import dataclass, replace

from drowned_city.arkham.bag import Drawn, choosing
from drowned_city.arkham.drawing.cards import card_with_id
from drowned_city.arkham.drawing.draw import Choice
from drowned_city.arkham.odds import ChainResult, TokenEffect
from drowned_city.arkham.tokens import numeric_value, token_name
from drowned_city.table.judging import Judged, attempt_of
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_test import SkillTest
from drowned_city.table.state import Score, TakenTest
from drowned_city.text import listed, percent, signed, tr
from drowned_city.views.table.testers import words_for_test


@dataclass(frozen=True)
class DrawnView:
    """`commands` are the kinds of command that it can be the `place` of."""

    token: str
    name: str
    role: str
    note: str
    commands: tuple[str, ...]


@dataclass(frozen=True)
class Offer:
    """Something that the tester may do now. `command` is what to send."""

    words: str
    best: bool
    command: dict[str, object]


@dataclass(frozen=True)
class TakenView:
    """`outcome` is passed, failed, choosing or owed; it is empty for a test that the first release finished.

    An `open` test still has its tokens out. `line` tells all of it in one sentence.
    """

    number: int
    who: str
    name: str
    by_phone: bool
    open: bool
    tokens: tuple[DrawnView, ...]
    test: str
    outcome: str
    verdict: str
    total: str
    remarks: tuple[str, ...]
    line: str
    offers: tuple[Offer, ...] = ()


def effect_words(effect: TokenEffect, *, short: bool = False) -> str:
    if effect.fails:
        return tr("Fails")
    if effect.reads and not effect.modifier:
        return tr("Varies")
    value = tr("Succeeds") if effect.succeeds else signed(effect.modifier)
    if effect.again and not short:
        return tr("{value}, and reveal another").format(value=value)
    return value


def taken_views(table: LiveTable, latest: int) -> tuple[TakenView, ...]:
    """That many, and any older one that is still open. The latest is first."""
    state = table.history.state
    return tuple(
        taken_view(table, test)
        for age, test in enumerate(state.tests)
        if age < latest or test.number in state.bag.hands
    )


def taken_view(table: LiveTable, test: TakenTest) -> TakenView:
    is_open = test.number in table.history.state.bag.hands
    tester = table.testing.tester_of(test) if is_open else None
    score = table.testing.score_of(test) if is_open else test.score
    who = tester.who if tester and not test.who else test.who
    name = table.game.name_of(who) if who else ""
    tokens = tuple(_drawn_view(one, score, is_open=is_open) for one in test.hand)
    names = ", ".join(one.name for one in tokens if one.role in ("counts", "offered")) or tr("No token")
    if score is None:
        return TakenView(test.number, who, name, False, False, tokens, "", "", "", "", (), f"{names} · {test.about}")
    result, words = score.result, words_for_test(score.skill if who else None, score.value, score.difficulty)
    judged = table.testing.judged(test) if is_open else None
    outcome, verdict = _verdict(result)
    if judged and judged.draw.picking and (picker := judged.draw.attempt.picker):
        outcome, verdict = (
            ("owed", tr("Reveal another token")) if judged.owed else ("choosing", tr("Pick what to keep"))
        )
        tokens = tuple(replace(one, commands=()) if picker.keeps > 1 else one for one in tokens)
    line = tr("{name}, {test}: {tokens}. {verdict}.") if name else tr("{test}: {tokens}. {verdict}.")
    return TakenView(
        number=test.number,
        who=who,
        name=name,
        by_phone=test.by is not None,
        open=is_open,
        tokens=tokens,
        test=words,
        outcome=outcome,
        verdict=verdict,
        total=tr("Final skill value: {total}.").format(total=result.total) if result and not result.automatic else "",
        remarks=_remarks(judged, tester) if judged and tester else (),
        line=line.format(name=name, test=words, tokens=names, verdict=verdict),
        offers=_offers(table, test, judged) if judged else (),
    )


def _verdict(result: ChainResult | None) -> tuple[str, str]:
    if result is None:
        return "choosing", tr("Keep one")
    if result.reveal_another:
        return "owed", tr("Reveal another token")
    if result.automatic:
        words = tr("Automatic success, by {n}") if result.passed else tr("Automatic failure, by {n}")
    else:
        words = tr("Passed by {n}") if result.passed else tr("Failed by {n}")
    return "passed" if result.passed else "failed", words.format(n=abs(result.margin))


def _drawn_view(drawn: Drawn, score: Score | None, *, is_open: bool) -> DrawnView:
    card = card_with_id(drawn.card) if drawn.card else None
    effect = attempt_of(score, {}).effect_with(drawn.token, card if card and card.reacts else None) if score else None
    if drawn.role in ("ignored", "cancelled"):
        note = tr("ignored") if drawn.role == "ignored" else tr("cancelled")
    elif not drawn.out:
        note = tr("sealed")
    else:
        as_printed = effect is None or (
            effect == TokenEffect(effect.modifier) and effect.modifier == numeric_value(drawn.token)
        )
        note = "" if effect is None or as_printed else effect_words(effect, short=True)
    commands = {"counts": ["cancel", "ignore"], "ignored": ["keep"], "offered": ["keep"]}.get(drawn.role, [])
    commands += ["seal_drawn"] if drawn.out and drawn.role != "offered" else []
    return DrawnView(drawn.token, token_name(drawn.token), drawn.role, note, tuple(commands) if is_open else ())


def _remarks(judged: Judged, tester: SkillTest) -> tuple[str, ...]:
    """What the tokens do besides their values."""
    result, attempt, said = judged.score.result, judged.draw.attempt, []
    for token in judged.draw.counting if result else ():
        meaning = tester.meanings[token]
        why = meaning.rule if attempt.effects[token].fails and not meaning.overridden else ""
        own = tr(tester.sign.line) if token == "elder_sign" and tester.sign and tester.sign.line else ""
        texts = (why, own, meaning.always, meaning.on_fail if result and not result.passed else "")
        if not attempt.is_blank(token):
            said += [tr("{token}: {effect}").format(token=token_name(token), effect=text) for text in texts if text]
    return tuple(dict.fromkeys(said))


def _offers(table: LiveTable, test: TakenTest, judged: Judged) -> tuple[Offer, ...]:
    chances, best = judged.advice
    who: dict[str, object] = {"who": test.who or None}
    offers = [
        Offer(
            _choice_words(judged, choice, percent(chances[choice], 0) if choice in chances else ""),
            choice == best,
            who | {"kind": "use_card", "card": choice.card, "places": list(choice.places)},
        )
        for choice in judged.choices
    ]
    abilities = (action for action in table.testing.elder_sign_actions(test) if table.bag.changes_by(action))
    offers += [Offer(tr(one.label), True, who | {"kind": "use_ability", "ability": one.id}) for one in abilities]
    return tuple(offers)


def _choice_words(judged: Judged, choice: Choice, chance: str) -> str:
    tokens = listed(token_name(judged.hand[place].token) for place in choice.places)
    if choosing(judged.hand) or (card := card_with_id(choice.card)) is None:
        words = tokens
    else:
        several = sum(one.card == choice.card for one in judged.choices) > 1
        form = tr("{card}, on {token}: {action}") if several else tr("{card}: {action}")
        words = form.format(card=card.title, token=tokens, action=tr(card.label))
    return tr("{choice} ({chance})").format(choice=words, chance=chance) if chance else words
