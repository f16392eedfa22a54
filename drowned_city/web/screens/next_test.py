"""A player's next skill test: their skill, bonus and difficulty, their chance, and the buttons that draw."""

from drowned_city.session.commands.skill_tests import (
    Draw,
    DrawSeveral,
    KeepToken,
    ReturnTokens,
    RevealAnother,
    SetBoon,
    SetTokenValue,
    SetUpTest,
)
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_test import MAX_VALUE
from drowned_city.text import tr, trc
from drowned_city.views.table.counters import counter_views
from drowned_city.views.table.odds import OddsView, SymbolView, odds_view
from drowned_city.views.table.testers import TesterView, tester_view
from drowned_city.views.table.tests import TakenView
from drowned_city.web.screens.bag import bag_folds
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    button,
    card,
    fold,
    group,
    menu,
    options,
    stepper,
    text,
    tick,
    token,
)
from drowned_city.web.screens.cards import abilities, cards_fold
from drowned_city.web.screens.counters import counter, game_fold
from drowned_city.web.screens.draws import offers, token_actions
from drowned_city.web.screens.edition import sent


def setup(table: LiveTable, seat: str, place: Maybe) -> list[Maybe]:
    tester, odds = tester_view(table, seat, seat), odds_view(table, seat)
    counters, set_up = counter_views(table.game, seat), sent(SetUpTest)
    skills = (
        {"value": one.skill, "text": str(one.printed), "detail": one.name, "name": f"{one.name} {one.printed}"}
        for one in tester.skills
    )
    # A bonus belongs to its skill, so that one tapped for Combat is never shown for Agility.
    bonus = sent(SetUpTest, skill=tester.skill)
    return [
        options(tr("Skill"), skills, tester.skill, set_up, "skill", "figures"),
        group(
            "columns",
            stepper(tr("Bonus"), tester.bonus, (-MAX_VALUE, MAX_VALUE), bonus, "bonus", signed=True),
            stepper(tr("Difficulty"), tester.difficulty, (0, MAX_VALUE), set_up, "difficulty"),
        ),
        _chance(tester),
        text(tester.about_cards, "small"),
        card(
            "",
            *(counter(one) for one in counters if one.of != "track"),
            *(_asked_value(one) for one in odds.symbols if one.asks),
            *(_success_switch(one) for one in odds.symbols if one.switch),
            *abilities(table, seat),
            odds.boon_ready is not None
            and tick(tr("Boon of Athena is ready"), odds.boon_ready, sent(SetBoon), "ready"),
        ),
        place,
        cards_fold(table, seat),
        *bag_folds(table, seat),
        _reference(odds),
        game_fold([one for one in counters if one.of == "track"]),
    ]


def _chance(tester: TesterView) -> Maybe:
    words = group("lines", text(tester.test, "strong"), text(tester.without_cards or tester.one_more, "small"))
    return group("row", words, text(tester.chance, "figure"), key="chance", live=True)


def _asked_value(symbol: SymbolView) -> Block:
    command = sent(SetTokenValue, token=symbol.token, again=symbol.again, for_all=not symbol.personal)
    picture = token(symbol.token, "tiny")
    return stepper(
        symbol.asks, symbol.modifier, (-MAX_VALUE, MAX_VALUE), command, "modifier", picture=picture, signed=True
    )


def _success_switch(symbol: SymbolView) -> Block:
    command = sent(SetTokenValue, token=symbol.token, automatic="succeeds")
    return tick(symbol.switch, symbol.automatic != "succeeds", command, "restore", (True, False))


def _reference(odds: OddsView) -> Maybe:
    lines = (
        group("row", token(one.token), group("lines", text(one.words, "strong"), text(one.detail, "small")))
        for one in odds.symbols
        if one.listed
    )
    return fold("reference", odds.side, *lines)


def actions(mine: TakenView | None) -> list[Maybe]:
    """The primary button is whatever the player's own test needs next. It is under the right thumb."""
    tokens = list(enumerate(mine.tokens)) if mine else []
    draw, another = button(trc("token", "Draw"), sent(Draw), "primary"), sent(RevealAnother)
    if mine and mine.outcome == "owed":
        draw = button(tr("Reveal another"), another, "primary")
    elif mine and mine.outcome == "choosing":
        keep = (
            button(one.name, sent(KeepToken, place=place), "choice", picture=token(one.token), detail=one.note)
            for place, one in tokens
            if one.role == "offered"
        )
        picks = offers(mine) or [*keep]
        draw = menu(mine.verdict, mine.verdict, *picks, style="primary")
    each = (
        fold(f"token {place}", one.name, *token_actions(one, place), picture=token(one.token, "tiny"))
        for place, one in tokens
        if one.role != "offered"
    )
    more = menu(
        tr("More"),
        tr("Your test"),
        *each,
        button(tr("Draw several, and keep one"), sent(DrawSeveral)),
        button(
            tr("Draw, and leave others’ tokens out"), sent(Draw, alongside=True), detail=tr("For a test within a test")
        ),
        mine is not None and button(tr("Return the tokens"), sent(ReturnTokens)),
    )
    return [group("actions", more, button(trc("token", "Another"), another if mine else None), draw)]
