"""The skill tests that have been taken, as each was judged."""

from dataclasses import dataclass, replace
from heapq import nlargest
from typing import Any

from drowned_city.arkham.bag import Drawn, choosing, counting
from drowned_city.arkham.drawing.cards import card_with_id
from drowned_city.arkham.drawing.draw import CardChoice
from drowned_city.arkham.odds import ChainResult, TokenEffect
from drowned_city.arkham.tokens import numeric_value, token_name
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_checks.coming import ComingTest
from drowned_city.table.skill_checks.judging import Judged, attempt_of
from drowned_city.table.state import Score, TakenTest
from drowned_city.text import dotted, listed, percent, tr
from drowned_city.views.table.next_draw import words_for_test
from drowned_city.views.table.offers import TableOffer, offer
from drowned_city.views.table.reference import effect_words

_TONES = {"passed": "good", "failed": "danger", "owed": "warning"}


@dataclass(frozen=True)
class DrawnView:
    """`offers` are what can be done with it, apart from sealing it, which asks for a card."""

    token: str
    name: str
    role: str
    note: str
    offers: tuple[TableOffer, ...] = ()
    can_seal: bool = False

    @property
    def faded(self) -> bool:
        return self.role in ("ignored", "cancelled")


@dataclass(frozen=True, kw_only=True)
class ResultView:
    """What any screen tells of a skill test or a roll: `name` says whose it is, and `test` what was tried.

    `tone` is good, danger or warning, or empty for none of them. `remarks` say what follows from it.
    """

    number: int = 0
    who: str = ""
    name: str = ""
    test: str = ""
    verdict: str = ""
    tone: str = ""
    remarks: tuple[str, ...] = ()
    tokens: tuple[DrawnView, ...] = ()

    @property
    def about(self) -> str:
        return dotted(self.name, self.test)

    @property
    def ink(self) -> str:
        """The name of the verdict's colour."""
        return self.tone or "accent"

    @property
    def token(self) -> str:
        """The one to show where there is room for one."""
        counting = [one for one in self.tokens if one.role == "counts"] or self.tokens
        return counting[-1].token if counting else ""


@dataclass(frozen=True, kw_only=True)
class TakenView(ResultView):
    """`outcome` is passed, failed, choosing or owed, or empty for one that has no result. `line` tells all of it.

    A tester's `last` test can still be changed. An `open` one waits for a token or a pick, and has its tokens out.
    """

    by_phone: bool
    last: bool
    open: bool
    line: str = ""
    outcome: str = ""
    total: str = ""
    skill: str = ""
    difficulty: int = 0
    added: int = 0
    can_reveal: bool = False
    offers: tuple[TableOffer, ...] = ()


def no_result() -> ResultView:
    return ResultView(verdict=tr("Ready"), tone="muted")


def last_test(table: LiveTable, who: str | None = None) -> TakenView | None:
    """That tester's, or else the latest of anyone's."""
    state = table.history.state
    test = state.latest if who is None else state.last.get(who)
    return taken_view(table, test) if test else None


def taken_views(table: LiveTable, latest: int) -> tuple[TakenView, ...]:
    """That many, the latest first."""
    tests = nlargest(latest, table.history.state.tests(), key=lambda test: test.number)
    return tuple(taken_view(table, test) for test in tests)


def taken_view(table: LiveTable, test: TakenTest) -> TakenView:
    state = table.history.state
    if state.last.get(test.who) is not test:
        return _taken_view(table, test, None)
    tester = table.checks.tester_of(test)
    source = test, tester, state.seals
    return table.memo.get((TakenView, test.who), source, lambda: _taken_view(table, test, tester))


def _taken_view(table: LiveTable, test: TakenTest, tester: ComingTest | None) -> TakenView:
    """`tester` is given for a last test."""
    judged = table.checks.judged(test) if tester and (test.score or test.open) else None
    score = test.score or (judged.score if judged else None)
    who = test.who or (tester.who if tester else "")
    name, sealed = table.game.name_of(who) if who else "", {one.token for one in table.history.state.seals}
    tokens = tuple(_drawn_view(one, score, sealed) for one in test.hand)
    if judged:
        tokens = tuple(_with_offers(table, test, judged, place, one) for place, one in enumerate(tokens))
    names = ", ".join(one.name for one in tokens if one.role in ("counts", "offered")) or tr("No token")
    view = TakenView(
        number=test.number, tokens=tokens, who=who, by_phone=bool(test.by), last=bool(judged), open=test.open
    )
    if score is None:
        return replace(view, test=dotted(names, test.about), line=dotted(names, test.about))
    result, words = score.result, words_for_test(score.skill if who else None, score.value, score.difficulty)
    outcome, verdict = _verdict(result)
    if test.given_up and outcome not in ("passed", "failed"):
        outcome, verdict = "", tr("Not finished")
    elif outcome in ("passed", "failed") and (unknown := _without_value(test, score)):
        outcome, verdict = "", tr("It depends on {tokens}").format(tokens=listed(map(token_name, unknown)))
    elif judged and judged.picking and judged.attempt.opening.cards:
        outcome, verdict = (
            ("owed", tr("Reveal another token")) if judged.to_reveal else ("choosing", tr("Pick what to keep"))
        )
    line = tr("{name}, {test}: {tokens}. {verdict}.") if name else tr("{test}: {tokens}. {verdict}.")
    return replace(
        view,
        line=line.format(name=name, test=words, tokens=names, verdict=verdict),
        name=name,
        test=words,
        outcome=outcome,
        verdict=verdict,
        tone=_TONES.get(outcome, ""),
        total=tr("Final skill value: {total}.").format(total=result.total)
        if result and outcome in ("passed", "failed") and not result.automatic
        else "",
        skill=score.skill,
        difficulty=score.difficulty,
        added=score.added,
        can_reveal=bool(judged and judged.can_reveal),
        remarks=_remarks(judged, tester) if judged and tester else (),
        offers=_offers(table, test, judged) if judged else (),
    )


def _without_value(test: TakenTest, score: Score) -> list[str]:
    """The symbols drawn whose value nobody had given, if the result turns on them."""
    automatic = score.result and score.result.automatic
    return [token for token in score.unset if token in counting(test.hand) and not automatic]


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


def _with_offers(table: LiveTable, test: TakenTest, judged: Judged, place: int, view: DrawnView) -> DrawnView:
    at: dict[str, Any] = {"test": test.number, "place": place}
    offers = []
    if view.role == "counts":
        offers = [offer(tr("Cancel it, and draw another"), "cancel", **at), offer(tr("Ignore it"), "ignore", **at)]
    elif view.role == "ignored":
        offers = [offer(tr("Count it after all"), "keep", **at)]
    elif view.role == "offered" and judged.can_keep_alone(place):
        offers = [offer(tr("Keep {token}").format(token=view.name), "keep", **at)]
    can_seal = view.role != "offered" and table.checks.can_seal(test, test.hand[place])
    return replace(view, offers=tuple(offers), can_seal=can_seal)


def _drawn_view(drawn: Drawn, score: Score | None, sealed: set[str]) -> DrawnView:
    card = drawn.used
    effect = attempt_of(score).effect_with(drawn.token, card) if score else None
    if drawn.role in ("ignored", "cancelled"):
        note = tr("ignored") if drawn.role == "ignored" and not drawn.pooled else tr("cancelled")
    elif not drawn.out and drawn.token in sealed:
        note = tr("sealed")
    elif card and card.counts_as:
        note = tr("as {token}").format(token=token_name(card.counts_as))
    elif effect is None or (effect == TokenEffect(effect.modifier) and effect.modifier == numeric_value(drawn.token)):
        note = ""
    else:
        note = "?" if score and drawn.token in score.unset else effect_words(effect, short=True)
    return DrawnView(drawn.token, token_name(drawn.token), drawn.role, note)


def _remarks(judged: Judged, tester: ComingTest) -> tuple[str, ...]:
    """What the cards have done, and what the tokens do besides their values."""
    result, attempt, said = judged.score.result, judged.attempt, []
    for token in judged.counting if result else ():
        meaning = tester.meanings[token]
        texts = (
            tr("It had no value when it was drawn.") if token in judged.score.unset else "",
            meaning.rule if attempt.effects[token].fails and not meaning.overridden else "",
            tr(tester.sign.line) if token == "elder_sign" and tester.sign and tester.sign.line else "",
            meaning.always,
            meaning.on_pass if result and result.passed else meaning.on_fail,
        )
        if not attempt.is_blank(token):
            said += [tr("{token}: {effect}").format(token=token_name(token), effect=text) for text in texts if text]
    return (*judged.remarks, *dict.fromkeys(said))


def _offers(table: LiveTable, test: TakenTest, judged: Judged) -> tuple[TableOffer, ...]:
    chances, best = judged.advice
    offers = [
        offer(
            _choice_words(judged, choice, percent(chances[choice], 0) if choice in chances else ""),
            "use_card",
            best=choice == best,
            test=test.number,
            card=choice.card,
            places=list(choice.places),
        )
        for choice in table.checks.choices(test)
    ]
    abilities = (action for action in table.checks.elder_sign_actions(test) if table.bag.changes_by(action))
    offers += [offer(tr(one.label), "use_ability", best=True, who=test.who, ability=one.id) for one in abilities]
    if (unknown := _without_value(test, judged.score)) and {*unknown}.isdisjoint(table.checks.tester_of(test).unset):
        offers.append(
            offer(tr("Use the value that it has now"), "correct_test", best=True, test=test.number, revalue=True)
        )
    return tuple(offers)


def _choice_words(judged: Judged, choice: CardChoice, chance: str) -> str:
    tokens = listed(token_name(judged.hand[place].token) for place in choice.places)
    if choosing(judged.hand) or (card := card_with_id(choice.card)) is None:
        words = tokens
    else:
        several = sum(one.card == choice.card for one in judged.choices) > 1
        form = tr("{card}, on {token}: {action}") if several else tr("{card}: {action}")
        words = form.format(card=card.title, token=tokens, action=tr(card.label))
    return tr("{choice} ({chance})").format(choice=words, chance=chance) if chance else words
