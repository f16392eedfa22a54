"""The controls with which a player fills in their own line of a question."""

from collections.abc import Sequence
from typing import Any

from drowned_city.campaigns.random_picks import is_die
from drowned_city.engine.fields import MAX_TEXT
from drowned_city.engine.questions import Choice, Question
from drowned_city.session.commands.forms import FillIn
from drowned_city.session.commands.own_lines import PickOwn
from drowned_city.text import capitalised, listed, tr
from drowned_city.views.story.complaints import no_room
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    Sent,
    button,
    entry,
    form,
    group,
    menu,
    options,
    pair,
    sent,
    stepper,
    text,
    tick,
)

_FITS_A_SCREEN = 5
_MOST_TYPED = min(MAX_TEXT, 1000)


def own_value(question: Question, seat: str, answer: Any) -> Any:
    return (answer or {}).get(seat) if question.subjects else answer


def own_line(question: Question, seat: str, answer: Any) -> Maybe:
    if not (controls := _controls(question, seat, answer)):
        return None
    return group("card", text(question.prompt, "title"), text(question.detail, "small"), *controls, key=question.key)


def _controls(question: Question, seat: str, answer: Any) -> list[Maybe]:
    value = own_value(question, seat, answer)
    fill = sent(FillIn, key=question.key, part=seat if question.subjects else "")
    if question.purses:
        return _buying(question, seat, value)
    match question.kind:
        case "flag":
            name = next((one.label for one in question.subjects if one.id == seat), tr("Yes"))
            return [tick(name, value, fill, "value")]
        case "number":
            return [stepper(capitalised(question.name), value or 0, (question.min, question.max), fill)]
        case "text":
            typed = entry(capitalised(question.name), "value", maxlength=_MOST_TYPED, value=value or "")
            return [form(tr("Save"), fill, typed)]
        case "draw":
            return _drawing(question, seat, value or [])
        case "choice" | "character":
            return [options(question.prompt, _options(question, seat, answer), value, fill, "value", "list")]
    if question.subjects:
        offered = (
            one for one in question.offered if not question.optional or seat in one.suits or one.id in (value or ())
        )
        pick = sent(PickOwn, key=question.key)
        return [_ticked(question, one, value or (), {**pick, "option": one.id}, "on") for one in offered]
    offered = (one for one in question.offered if question.is_anyones or seat in (question.who, one.id))
    return [_ticked(question, one, value or (), {**fill, "part": one.id}, "value") for one in offered]


def _buying(question: Question, seat: str, value: Any) -> list[Maybe]:
    purse = question.purses[seat if question.subjects else None]
    taken, controls = purse.known(value), list[Maybe]()
    for one in question.on_sale(*taken):
        copies, room = taken.count(one.id), purse.room(one.id, taken)
        buy, most = sent(PickOwn, key=question.key, option=one.id), max(purse.wares[one.id].most, copies)
        name = tr("{ware} (costs {cost})").format(ware=one.label, cost=one.cost) if question.is_priced else one.label
        if most > 1:
            controls.append(stepper(name, copies, (0, room), buy, "copies", detail=one.detail))
        elif most:
            controls.append(tick(name, copies, buy, "copies", (0, 1), detail=one.detail, disabled=not room))
    balance = text(purse.balance(taken), "strong")
    return [balance, *controls, balance if len(controls) > _FITS_A_SCREEN else None]


def _ticked(question: Question, choice: Choice, picked: Sequence[str], command: Sent, field: str) -> Maybe:
    full = no_room(question, picked, choice.id)
    detail = choice.locked or (question.kind == "characters" and full) or choice.detail
    return tick(choice.label, choice.id in picked, command, field, detail=detail, disabled=bool(choice.locked or full))


def _options(question: Question, seat: str, answer: Any) -> list[Block]:
    made: list[Block] = [{"value": None, "text": question.blank}] if question.blank and question.subjects else []
    for one in question.offered:
        taker = question.taken_by(answer, seat, one.id)
        locked = tr("Taken by {name}").format(name=taker) if taker else one.locked
        badge = locked or (tr("Suits you") if seat in one.suits else "")
        made.append(
            {"value": one.id, "text": one.label, "detail": one.detail, "badge": badge, "disabled": bool(locked)}
        )
    return made


def _drawing(question: Question, seat: str, drawn: list[str]) -> list[Maybe]:
    who, pick = seat if question.subjects else None, sent(PickOwn, key=question.key)
    labels = [
        next((one.label for one in question.next_draws(who, drawn[:n]) if one.id == got), got)
        for n, got in enumerate(drawn)
    ]
    pile = [one for one in question.next_draws(who, drawn) if one.offered and len(drawn) < question.count]
    title = tr("Enter what you drew") if question.random else tr("Choose")
    at_random = tr("Roll") if is_die(question, who) else tr("Draw at random")
    return [
        pair(capitalised(question.name), listed(labels)) if drawn else None,
        question.random and not drawn and button(at_random, pick, "primary"),
        bool(pile) and menu(title, question.prompt, *(button(one.label, {**pick, "option": one.id}) for one in pile)),
        bool(drawn) and button(tr("Start again"), {**pick, "option": drawn[0], "on": False}, "quiet"),
    ]
