"""A test that has been drawn, with the controls that put it right, and those before it."""

from collections.abc import Sequence

from drowned_city.arkham.skills import SKILLS, skill_name
from drowned_city.session.commands.skill_checks import (
    CancelToken,
    CorrectTest,
    IgnoreToken,
    KeepToken,
    ReturnTokens,
    SealDrawn,
    TakeBackTest,
)
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.text import tr
from drowned_city.views.table.results import CardOffer, DrawnView, TakenView
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    button,
    fold,
    group,
    headline,
    icon,
    lines,
    menu,
    options,
    sent,
    stepper,
    text,
    token,
)
from drowned_city.web.screens.table.bag import sealing

_TONES = {"passed": "good", "failed": "danger"}
_MOST_OFFERS = 4


def stage(test: TakenView | None, *, mine: bool) -> list[Maybe]:
    if test is None:
        return [group("stage", group("row", icon("table", "large"), text(tr("No token drawn"), "title")), live=True)]
    tone, size = _TONES.get(test.outcome, ""), "large" if len(test.tokens) == 1 else "medium"
    tokens = (_drawn(test, place, size, mine=mine) for place in range(len(test.tokens)))
    words = lines(
        text(tr("Your test") if mine else test.name, "overline"),
        text(test.verdict, "verdict", tone),
        text(" ".join(filter(None, (f"{test.test}.", test.total))) if test.test else test.line, "small"),
    )
    remarks = (text(remark, "remark") for remark in test.remarks)
    result = group("stack", group("row", group("flow", *tokens), words), *remarks, live=True)
    calls = f"{test.number}/{len(test.tokens)}" if mine and (test.open or test.offers) else None
    return [group("stage", result, *(_controls(test) if mine else ()), tone=tone, calls=calls)]


def _controls(test: TakenView) -> list[Maybe]:
    correct, limits = sent(CorrectTest, test=test.number), (-MAX_VALUE, MAX_VALUE)
    skills = {one: skill_name(one) for one in SKILLS}
    correcting = menu(
        tr("Correct…"),
        tr("Your last test"),
        text(test.line, "muted"),
        options(tr("Skill"), skills, test.skill, correct, "skill", "pairs"),
        stepper(tr("Difficulty"), test.difficulty, (0, MAX_VALUE), correct, "difficulty"),
        button(tr("Use the symbols’ values as they are now"), {**correct, "revalue": True}),
        test.open and button(tr("Return the tokens"), sent(ReturnTokens, test=test.number)),
        button(tr("Take it back"), sent(TakeBackTest, test=test.number), detail=tr("The bag goes back to how it was.")),
    )
    added = stepper(tr("Add after"), test.added, limits, correct, "added", signed=True)
    # A long list of picks is under the primary button, and only the best of them here.
    offers = [one for one in test.offers if one.best or len(test.offers) <= _MOST_OFFERS or test.outcome != "choosing"]
    return [*_offers(offers), group("after", added, correcting, key=test.number)]


def _offers(offers: Sequence[CardOffer]) -> list[Maybe]:
    """What the tester's cards let them do now."""
    return [button(one.words, one.command, "best" if one.best else "") for one in offers]


def picks(test: TakenView) -> list[Maybe]:
    offered = ((place, one) for place, one in enumerate(test.tokens) if one.role == "offered")
    return _offers(test.offers) or [
        button(one.name, sent(KeepToken, place=place), "choice", picture=token(one.token), detail=one.note)
        for place, one in offered
    ]


def _picture(drawn: DrawnView, size: str, caption: str = "", key: str = "") -> Block:
    return token(drawn.token, size, caption, faded=drawn.role in ("ignored", "cancelled"), key=key)


def _drawn(test: TakenView, place: int, size: str, *, mine: bool) -> Block:
    # A new key turns the coin, so that the same token twice still reads as a new draw.
    drawn, at = test.tokens[place], {"test": test.number, "place": place}
    picture = _picture(drawn, size, drawn.note, key := f"{test.number}/{place}/{drawn.token}")
    if not mine or not drawn.commands:
        return picture
    if drawn.role == "offered":
        name = tr("Keep {token}").format(token=drawn.name)
        return button("", sent(KeepToken, **at), "bare", picture=picture, name=name, key=key)
    actions = {
        "cancel": button(tr("Cancel it, and draw another"), sent(CancelToken, **at)),
        "ignore": button(tr("Ignore it"), sent(IgnoreToken, **at)),
        "keep": button(tr("Count it after all"), sent(KeepToken, **at)),
        "seal_drawn": sealing(sent(SealDrawn, **at)),
    }
    name = tr("{token}: cancel, ignore or seal").format(token=drawn.name)
    return menu("", drawn.name, *map(actions.get, drawn.commands), style="bare", picture=picture, name=name, key=key)


def _in_a_line(test: TakenView) -> Maybe:
    outcome = text(test.verdict, "strong", _TONES.get(test.outcome, ""))
    words = lines(text(f"{test.name} · {test.test}", "small"), outcome or text(test.line))
    return group("row", words, group("flow", *(_picture(one, "tiny") for one in test.tokens)), key=test.number)


def ticker(test: TakenView | None) -> Maybe:
    """The latest draw, for the head of every tab."""
    if not (test and test.tokens):
        return None
    words = lines(text(test.name, "small"), headline(test.verdict, _TONES.get(test.outcome, "")))
    return group("ticker", words, token(test.token), key=f"{test.number}/{len(test.tokens)}")


def recent(tests: Sequence[TakenView]) -> Maybe:
    return fold("recent", tr("Recent tests"), *map(_in_a_line, tests))
