"""A test that has been drawn, with the controls that put it right."""

from drowned_city.arkham.skills import SKILLS, skill_name
from drowned_city.session.commands.skill_checks import (
    CorrectTest,
    ReturnTokens,
    SealDrawn,
    TakeBackTest,
)
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.text import spaced, tr
from drowned_city.views.table.results import TakenView
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    button,
    buttons,
    group,
    menu,
    options,
    sent,
    stepper,
    text,
    token,
)
from drowned_city.web.screens.table import results
from drowned_city.web.screens.table.bag import sealing

_MOST_OFFERS = 4


def stage(test: TakenView | None, *, mine: bool) -> Maybe:
    if test is None:
        return results.empty_stage("table", tr("No token drawn"))
    tokens = (_drawn(test, place, mine=mine) for place in range(len(test.tokens)))
    detail = spaced(f"{test.test}.", test.total)
    if not mine:
        return results.stage(test, test.name, detail, tokens)
    calls = f"{test.number}/{len(test.tokens)}" if test.open or test.offers else None
    return results.stage(test, tr("Your test"), detail, tokens, *_controls(test), calls=calls)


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
    return [*buttons(offers), group("after", added, correcting, key=test.number)]


def picks(test: TakenView) -> list[Maybe]:
    offered = (one for one in test.tokens if one.role == "offered" and one.offers)
    return buttons(test.offers) or [
        button(one.name, one.offers[0].command, "choice", picture=token(one.token), detail=one.note) for one in offered
    ]


def _drawn(test: TakenView, place: int, *, mine: bool) -> Block:
    # A new key turns the coin, so that the same token twice still reads as a new draw.
    drawn = test.tokens[place]
    size, key = "large" if len(test.tokens) == 1 else "medium", f"{test.number}/{place}/{drawn.token}"
    picture = token(drawn.token, size, drawn.note, faded=drawn.faded, key=key)
    if not mine or not (drawn.offers or drawn.can_seal):
        return picture
    if drawn.role == "offered":
        return button("", drawn.offers[0].command, "bare", picture=picture, name=drawn.offers[0].words, key=key)
    actions = *buttons(drawn.offers), drawn.can_seal and sealing(sent(SealDrawn, test=test.number, place=place))
    name = tr("{token}: cancel, ignore or seal").format(token=drawn.name)
    return menu("", drawn.name, *actions, style="bare", picture=picture, name=name, key=key)
