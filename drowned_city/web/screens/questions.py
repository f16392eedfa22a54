"""The open questions: a player answers what is theirs, and is told where the group answers the rest."""

from collections.abc import Sequence
from typing import Any

from drowned_city.campaigns.sheet.whereabouts import result_sentence
from drowned_city.engine.journeys import Survey
from drowned_city.engine.questions import Choice, Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.mounting import owner_of
from drowned_city.guide.steps import RESOLUTION
from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.session.commands.forms import FillIn
from drowned_city.session.commands.own_lines import (
    ConfirmLines,
    PickOwn,
    answers_so_far,
    as_shown,
    players_asked,
    still_to_answer,
)
from drowned_city.text import listed, tr
from drowned_city.views.story.complaints import complaint_about
from drowned_city.views.story.pages import answered_in_place, questions_put
from drowned_city.views.world import world_view
from drowned_city.web.screens.blocks import Maybe, Sent, banner, button, captioned, card, fold, menu, sent, text
from drowned_city.web.screens.edition import Edition
from drowned_city.web.screens.own_line import own_line, own_value


def _put(edition: Edition) -> Sequence[Question]:
    return questions_put(edition.state, edition.session.reading.place.interlude)


def _is_for(question: Question, seat: str) -> bool:
    volunteers = question.kind == "characters" and not (question.min or question.purses or question.who)
    people = question.subjects or (question.offered if volunteers else ())
    return question.who == seat or question.is_anyones or any(one.id == seat for one in people)


def is_asked(edition: Edition, seat: str) -> bool:
    """Also while there are pages to turn before the question."""
    put = _put(edition)
    if seat in players_asked(put) and not answered_in_place(put):
        return seat in (still_to_answer(edition.session) or [seat])
    return any(_is_for(one, seat) for one in put)


def asked(edition: Edition, seat: str) -> list[Maybe]:
    state, put = edition.state, _put(edition)
    if not put:  # A campaign's own last line gives its result. A side story's cannot.
        away = owner_of(state.guide, state.visits[-1].chapter).id != state.guide.id
        return [banner(result_sentence(state.log.result))] if away and state.log.result and not state.stranded else []
    if state.typed_game:
        words = tr("You are playing {title}. When it is over, the group records the results on the computer.")
        return [banner(words.format(title=state.typed_game))]
    if state.waiting:
        words = tr("It is the turn of {half}. The group goes there on the computer, and this phone follows.")
        return [banner(words.format(half=state.other_half_name))]
    if state.upcoming:
        words = tr("Next: {chapter}. The group begins it on the computer.")
        return [banner(words.format(chapter=state.guide.chapter_title(state.upcoming)))]
    if put[0].id == RESOLUTION:
        return [banner(tr("When the game is over, the group says how it ended on the computer, under Guide."))]
    return [*answering(edition, put, seat), *(_places_to_go(one.prompt, one.journey) for one in put if one.journey)]


def _places_to_go(prompt: str, journey: Survey) -> Maybe:
    """While the group picks its next stop, each phone can read what is known of every place that is open."""
    view = world_view(journey)
    places = (
        fold(
            one.id,
            f"{one.label} · {one.words}",
            text(one.detail, "small"),
            text(view.route_words(one.journeys[0]), "muted"),
            *(part for title, words in one.leads for part in (text(title, "strong"), text(words))),
        )
        for one in view.sites
        if one.status == "open"
    )
    return card(prompt, text(view.calendar_words, "muted"), *places)


def in_play(edition: Edition, key: str, seat: str) -> list[Maybe]:
    """What can be said to have happened under that key, or with none, what the entry being read asks."""
    state = edition.state
    put = [one for one in state.during_play if one.key == key] if key else [one for one in state.open if one.within]
    return answering(edition, put, seat) if put else []


def answering(edition: Edition, put: Sequence[Question], seat: str) -> list[Maybe]:
    if question := answered_in_place(put):
        return _one_choice(edition.state, question, seat)
    values, own = answers_so_far(edition.session, put), [one for one in put if _is_for(one, seat)]
    rare = [one for one in own if one.tucked and len(put) > 1]
    controls = {one.key: own_line(one, seat, values[one.key]) for one in own}
    used = any(own_value(one, seat, values[one.key]) for one in rare)
    return [
        *(controls[one.key] for one in own if one not in rare),
        fold("rare", tr("Did a card do something more?"), *(controls[one.key] for one in rare), open=used),
        *_confirming(edition, put, seat, values),
    ]


def _one_choice(state: Playthrough, question: Question, seat: str) -> list[Maybe]:
    heading = [text(question.prompt, "title"), text(question.detail, "muted")]
    if question.who == seat or question.is_anyones:
        return [*heading, *(_choice(question, one) for one in question.offered)]
    choices = (captioned(one.label, one.locked or one.detail) for one in question.offered)
    if question.who:
        whose = tr("{name} chooses, on their phone or the computer.").format(name=state.log.members[question.who].name)
    else:
        whose = tr("The group answers this on the computer, under Guide.")
    return [card("", *heading, *choices), banner(whose)]


def _choice(question: Question, choice: Choice) -> Maybe:
    """It takes a second tap, since only the window can take an answer back."""
    if choice.locked:
        return button(choice.label, None, "choice", detail=choice.locked)
    confirm = button(tr("Confirm"), sent(AnswerQuestions, answers={question.key: choice.id}, at_table=True), "primary")
    return menu(choice.label, choice.label, text(choice.detail), confirm, style="choice", detail=choice.detail)


def _as_it_is(question: Question, seat: str, answer: Any) -> Sent:
    fill = sent(FillIn, key=question.key, part=seat if question.subjects else "")
    return {**fill, "value": own_value(question, seat, answer)}


def _confirming(edition: Edition, put: Sequence[Question], seat: str, values: dict[str, Any]) -> list[Maybe]:
    members, players = edition.state.log.members, players_asked(put)
    missing = complaint_about(put, values)
    if all(one.is_anyones for one in put):
        if put[0].during_play and put[0].kind == "text":
            return []
        command = sent(AnswerQuestions, answers=values, at_table=True)
        return [button(tr("Confirm"), None if missing else command, "primary", detail=missing, follows=True)]
    if not players or put[0].during_play:
        shared = listed(one.name for one in put if not (one.tucked or one.optional or _is_for(one, seat)))
        words = tr("The group answers this on the computer, under Guide: {questions}.")
        return [banner(words.format(questions=shared) if shared else tr("The group confirms this on the computer."))]
    waiting = still_to_answer(edition.session)
    if seat in waiting and (bought := [one for one in put if one.purses and _is_for(one, seat)]):
        words = tr("That is all for me")
        return [button(f"{words}: {one.name}" if bought[1:] else words, sent(PickOwn, key=one.key)) for one in bought]
    due = [one for one in put if seat in still_to_answer(edition.session, [one])]
    half_drawn = any(one.kind == "draw" and own_value(one, seat, values[one.key]) for one in due)
    if due and not half_drawn and all(as_shown(one) is not None or one.blank for one in due):
        words = tr("Leave mine as it is")
        return [
            button(f"{words}: {one.name}" if due[1:] else words, _as_it_is(one, seat, values[one.key])) for one in due
        ]
    if due:
        return [banner(tr("Still to answer: {name}.").format(name=listed(one.name for one in due)))]
    if waiting or seat not in players:
        names = listed(members[who].name for who in waiting or players)
        return [banner(tr("Waiting for {names}. They can answer on a phone or the computer.").format(names=names))]
    ready = len(players) > 1 and not missing and text(tr("Everyone has answered."), "strong", "good")
    confirm = None if missing else sent(ConfirmLines, key=put[0].key)
    return [ready, button(tr("Confirm"), confirm, "primary", detail=missing)]
