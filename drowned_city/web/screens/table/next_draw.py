"""A player's next skill test: skill, difficulty and what is committed, one tap each, and the buttons that draw."""

from collections.abc import Sequence

from drowned_city.session.commands.skill_checks import (
    Draw,
    DrawSeveral,
    RevealAnother,
    SetBoon,
    SetTokenValue,
    SetUpTest,
)
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.text import signed, spaced, tr, trc
from drowned_city.views.table.counters import counters_with
from drowned_city.views.table.next_draw import tester_view
from drowned_city.views.table.reference import SymbolView, reference_view
from drowned_city.views.table.results import TakenView
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    button,
    captioned,
    card,
    fetched,
    fold,
    group,
    lines,
    menu,
    options,
    sent,
    stepper,
    text,
    tick,
    token,
)
from drowned_city.web.screens.table import cards, taken
from drowned_city.web.screens.table.counters import counters

_ROW = range(8)  # as many as a thumb can tell apart on a narrow phone
_EITHER_WAY = (-MAX_VALUE, MAX_VALUE)


def setting(table: LiveTable, seat: str) -> list[Maybe]:
    """It comes before the result, so nothing in it ever moves."""
    tester = tester_view(table, seat)
    skills = [
        {"value": one.skill, "text": str(one.value), "detail": one.name, "name": f"{one.name} {one.value}"}
        for one in tester.skills
    ]
    return [
        options(tr("Skill"), skills, tester.skill, sent(SetUpTest), "skill", "figures"),
        _row(tr("Difficulty"), "difficulty", tester.difficulty, (0, MAX_VALUE)),
        _row(tr("Committed"), "committed", tester.committed, _EITHER_WAY, tester.by_committed or "–" * len(_ROW)),
        group("row chance", captioned(tester.test, tester.without_cards), text(tester.chance, "figure"), live=True),
        text(tester.note, "small"),
    ]


def _row(label: str, field: str, value: int, limits: tuple[int, int], chances: Sequence[str] = ()) -> Maybe:
    shown = signed if limits[0] else str
    numbers = [
        {"value": n, "text": shown(n), "name": f"{label} {shown(n)}", "detail": chances[n] if chances else ""}
        for n in _ROW
    ]
    any_number = stepper(label, value, limits, sent(SetUpTest), field, signed=bool(limits[0]))
    name, beyond = tr("{name}: another number").format(name=label), value not in _ROW
    other = menu(shown(value) if beyond else "…", label, any_number, name=name, chosen=beyond or None)
    return lines(text(label, "small"), group("numbers", options(label, numbers, value, sent(SetUpTest), field), other))


def circumstances(table: LiveTable, seat: str) -> list[Maybe]:
    """What bears on the chance, and is seldom changed."""
    tester, reference = tester_view(table, seat), reference_view(table, seat)
    skill = next(one for one in tester.skills if one.skill == tester.skill)
    about = spaced(tr("To {skill}, until you change it.").format(skill=skill.name), skill.note)
    listed = (group("row", token(one.token), captioned(one.words, one.detail)) for one in reference.listed)
    return [
        card(
            "",
            stepper(
                tr("Standing bonus"), tester.bonus, _EITHER_WAY, sent(SetUpTest), "bonus", signed=True, detail=about
            ),
            *cards.at_hand(table, seat),
            *counters(counters_with(table, "test", seat)),
            *(_asked_value(one) for one in reference.symbols if one.asks),
            *(_success_switch(one) for one in reference.symbols if one.switch),
            reference.boon_ready is not None
            and tick(tr("Boon of Athena is ready"), reference.boon_ready, sent(SetBoon), "ready"),
        ),
        menu(tr("Cards…"), tr("My cards in play"), fetched("cards")),
        fold("reference", tr("Reference card"), *listed, detail=reference.side),
    ]


def _asked_value(symbol: SymbolView) -> Block:
    command = sent(SetTokenValue, token=symbol.token, again=symbol.again, for_all=not symbol.personal)
    picture, detail = token(symbol.token, "tiny"), tr("Not set yet") if symbol.unset else ""
    return stepper(
        symbol.asks, symbol.modifier, _EITHER_WAY, command, "modifier", picture=picture, signed=True, detail=detail
    )


def _success_switch(symbol: SymbolView) -> Block:
    command = sent(SetTokenValue, token=symbol.token, automatic="succeeds")
    return tick(symbol.switch, symbol.automatic == "succeeds", command, "restore", (True, False))


def actions(table: LiveTable, seat: str, mine: TakenView | None) -> list[Maybe]:
    """The primary button is whatever the player's own test needs next. It is under the right thumb."""
    another = sent(RevealAnother) if mine and mine.can_reveal else None
    draw = button(
        trc("token", "Draw"), sent(Draw) if table.checks.coming(seat).drawable else None, "primary", key="draw"
    )
    if mine and mine.outcome == "owed" and another:
        draw = button(tr("Reveal another"), another, "primary", key="draw", meaning="another")
    elif mine and mine.outcome == "choosing":
        draw = menu(mine.verdict, mine.verdict, *taken.picks(mine), style="primary")
    more = menu(
        tr("More"),
        tr("Other ways to draw"),
        button(tr("Draw several, and keep one"), sent(DrawSeveral) if table.checks.can_draw_several(seat) else None),
        text(tr("With a real bag, tap the token that you drew."), "small"),
        fetched("real bag"),
    )
    return [group("actions", more, button(trc("token", "Another"), another), draw)]
