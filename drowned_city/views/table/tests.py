"""The skill tests that have been taken, as each was judged."""

from dataclasses import dataclass

from drowned_city.arkham.bag import Drawn, choosing, counting
from drowned_city.arkham.odds import ChainResult, TokenEffect
from drowned_city.arkham.tokens import numeric_value, token_name
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_test import SkillTest
from drowned_city.table.state import Score, TakenTest
from drowned_city.text import signed, tr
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


def effect_words(effect: TokenEffect, *, short: bool = False) -> str:
    if effect.fails:
        return tr("Fails")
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
    outcome, verdict = _verdict(result)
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
        total=tr("Skill value {total} after the draw").format(total=result.total)
        if result and not result.automatic
        else "",
        remarks=_remarks(test, score, tester) if tester else (),
        line=line.format(name=name, test=words, tokens=names, verdict=verdict),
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
    effect = score.effects.get(drawn.token) if score else None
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


def _remarks(test: TakenTest, score: Score, tester: SkillTest) -> tuple[str, ...]:
    """What the tokens do besides their values."""
    if choosing(test.hand) or score.result is None:
        return ()
    said = []
    for token in counting(test.hand):
        meaning = tester.meanings[token]
        why = meaning.rule if score.effects[token].fails and not meaning.overridden else ""
        texts = (why, meaning.always, "" if score.result.passed else meaning.on_fail)
        said += [tr("{token}: {effect}").format(token=token_name(token), effect=text) for text in texts if text]
    if tester.boon_ready and "auto_fail" in counting(test.hand):
        said.append(tr("Boon of Athena: you may redraw this, once a game."))
    return tuple(dict.fromkeys(said))
