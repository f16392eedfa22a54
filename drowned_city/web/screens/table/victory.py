"""The victory display, the guide's other marks, and what else is recorded or called for during play."""

from drowned_city.arkham.spelling import LEAST_TYPED
from drowned_city.engine.questions import Question
from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.session.commands.counters import Claim, TickOption
from drowned_city.session.commands.reading import OpenInterlude
from drowned_city.table.from_the_log import carried, effects_due, holdings
from drowned_city.table.live import LiveTable
from drowned_city.text import capitalised, tr
from drowned_city.views.table.counters import counters_with
from drowned_city.views.table.victory import MarkView, OptionView, questions_off_cards, unmet_cards, victory_view
from drowned_city.web.screens.blocks import (
    Maybe,
    button,
    captioned,
    card,
    fetched,
    fold,
    group,
    lines,
    menu,
    pair,
    search,
    sent,
    stepper,
    text,
    tick,
)
from drowned_city.web.screens.table.counters import counters
from drowned_city.web.screens.table.rounds import tracked


def victory(table: LiveTable, seat: str) -> list[Maybe]:
    if (view := victory_view(table)) is None:
        return []
    nothing = tr("Type at least {count} letters of a word in its name.").format(count=LEAST_TYPED)
    finding = menu(tr("Another card…"), tr("Which card?"), search("victory", tr("The card’s name"), nothing))
    display = fold(
        "victory",
        tr("Victory display"),
        *map(_mark, view.cards),
        *counters(counters_with(table, "victory", seat)),
        view.more and finding,
        tracked(tr("Other points"), "other_points", view.other),
        detail=tr("Victory {points}").format(points=view.total),
    )
    return [
        view.scores and display,
        *(card(one.label, *map(_mark, one.items)) for one in view.marks),
        not view.scores and view.more and finding,
    ]


def found(table: LiveTable, query: str) -> list[Maybe]:
    if not (cards := unmet_cards(table, query)) and len(query.strip()) >= LEAST_TYPED:
        return [text(tr("No other card of this game has that name."), "muted")]
    return [button(one.words, sent(Claim, card=one.id, count=1), detail=tr("Claim it")) for one in cards]


def _mark(mark: MarkView) -> Maybe:
    command, outcome = sent(Claim, card=mark.id), mark.records.outcome if mark.records else ""
    if mark.copies > 1 and not mark.automatic:
        control = stepper(mark.words, mark.count, (0, mark.copies), command, "count")
    else:
        detail = f"“{outcome}”" if outcome else ""
        control = tick(mark.words, mark.count, command, "count", (0, 1), disabled=mark.automatic, detail=detail)
    return lines(control, group("inset", *map(_option, mark.gives)), key=mark.id)


def _option(one: OptionView) -> Maybe:
    command = sent(TickOption, question=one.question, option=one.id)
    return tick(one.label, one.ticked, command, "on", detail=f"“{one.outcome}”" if one.outcome else one.about)


def notes(table: LiveTable) -> list[Maybe]:
    state = table.game.state
    held = (pair(one.item.label, f"{len(one.had)} / {len(one.had) + one.missing}") for one in holdings(state))
    return [
        card(tr("During the game"), *(_happening(table, one) for one in questions_off_cards(table))),
        card(tr("From earlier in the story"), *map(text, effects_due(state)), *held),
        *(card(title, *(pair(*one) for one in own.items())) for title, own in carried(state).items()),
    ]


def _happening(table: LiveTable, question: Question) -> Maybe:
    given, is_flag = table.game.state.answered[question.key].answer, question.kind == "flag" and not question.subjects
    if question.kind == "choices" and not (question.subjects or question.min or question.intro):
        ticked = ((one, one.id in (given or ())) for one in question.offered)
        ticks = (
            _option(OptionView(question.id, one.id, one.detail, one.label, on, one.outcome * on)) for one, on in ticked
        )
        return lines(text(question.prompt, "strong"), text(question.detail, "small"), *ticks, key=question.key)
    answering, no, yes = sent(AnswerQuestions, at_table=True), {question.key: False}, {question.key: True}
    if is_flag and not question.intro:
        return tick(question.prompt, given, answering, "answers", (no, yes), detail=question.detail)
    recorded = tr("Recorded: {answer}").format(answer=question.words(given)) if given else ""
    if not question.intro:
        return fold(question.key, capitalised(question.name), fetched("in play", question.key), detail=recorded)
    if given:
        return captioned(question.prompt, recorded, key=question.key)
    opening = {**answering, "answers": yes} if is_flag else sent(OpenInterlude, key=question.key)
    confirm = button(tr("Confirm"), opening, "primary", detail=tr("Then read it under Story."))
    return menu(question.prompt, question.prompt, text(question.detail), confirm, style="choice", key=question.key)
