"""`drowned-city correct`: changes a past answer and keeps later play."""

import argparse
from typing import Any

from drowned_city.campaigns.entry_words import answer_words
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.cli.printing import add_json_flag, difference_lines, print_json
from drowned_city.cli.saved import add_name, session_of
from drowned_city.cli.terminal import say, say_indented, warn
from drowned_city.engine.entries import visit_of
from drowned_city.engine.questions import Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.exchange.reading import parse_json
from drowned_city.exchange.script import JOIN
from drowned_city.exchange.typed_answers import plain_key, read_answer
from drowned_city.guide.schema import OPENING
from drowned_city.session.as_scripted import following, leading_to
from drowned_city.session.commands.journal import CorrectAnswer
from drowned_city.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    parser.add_argument("key", metavar="CHAPTER.KEY", help=tr("the answer to change, as a play script names it"))
    parser.add_argument("value", metavar="VALUE", help=tr("JSON, or a bare word"))
    parser.add_argument("--keep-story", action="store_true", help=tr("if the route would change, fix only the log"))
    add_json_flag(parser)


def _value(text: str) -> Any:
    try:
        return parse_json(text, tr("The value"))
    except UserError:
        if text.lstrip().startswith(("{", "[")):
            raise
        return text


def _question(state: Playthrough, key: str) -> Question:
    """A key that stands at the top of a script, such as `difficulty`, needs no chapter."""
    if question := state.question(key) or state.question(f"{OPENING}.{key}"):
        return question
    if key.partition(".")[2] == JOIN:
        refusal = tr("{key} cannot be corrected here. Change who plays on the Log page of the window.")
        raise UserError(refusal.format(key=key))
    asked = [*state.answered, *(question.key for question in state.open)]
    if allowed := [one for one in asked if visit_of(one) == visit_of(key)]:
        refusal = tr("This campaign has not been asked {key}; allowed: {allowed}.")
        raise UserError(refusal.format(key=key, allowed=", ".join(allowed)))
    refusal = tr("This campaign has not been asked {key}. Give CHAPTER.KEY, with one of these chapters: {chapters}.")
    raise UserError(refusal.format(key=key, chapters=", ".join(dict.fromkeys(map(visit_of, asked)))))


def _answer(question: Question, text: str, state: Playthrough) -> Any:
    """As in a script, null is an answer left out. Where everyone needs an answer, those not named keep theirs."""
    typed = _value(text)
    if typed is None:
        if question.default is None and not question.during_play:
            raise UserError(tr("{key} has no default, so it needs an answer.").format(key=question.key))
        return None if question.during_play else question.default
    answer = read_answer(question, typed, state)
    if question.subjects and not question.blank:
        earlier = state.answered[question.key].answer if question.key in state.answered else question.default
        return (earlier or {}) | answer
    return answer


def run(args: argparse.Namespace) -> None:
    with session_of(args.name) as session:
        key = plain_key(args.key)
        before, state = leading_to(session, [key, f"{OPENING}.{key}"])
        question = _question(state, key)
        answer = _answer(question, args.value, state)
        then = following(session, before, state, question.key, answer)
        command = CorrectAnswer(key=question.key, value=answer, keep_story=args.keep_story, before=before, then=then)
        correction = command.plan(session.campaign)
        outcome = correction.keep if args.keep_story and correction.keep else correction.follow
        session.send(command)
        after = session.campaign.state
    for taken in (*before, *then):
        if (given := after.answered.get(taken.key)) and taken.key != question.key:
            warn(tr("{key} was recorded as: {answer}").format(key=taken.key, answer=answer_words(after, *given)))
    warn(*(problem.message for problem in after.problems))
    if args.json:
        print_json(public_log(after))
        return
    follows = outcome is correction.follow
    say(tr("Corrected {key}.").format(key=question.key) if follows else tr("The story stands as played."))
    if follows and correction.keep:
        if correction.left_behind or not correction.rules_out:
            say(tr("The route changes. Answers that no longer apply are kept, and return if the route does."))
        say(tr("To keep the story as played and fix only the log, undo this and add --keep-story."))
    say_indented(difference_lines(outcome.changes) or [tr("Nothing else in the log changes.")])
    if after.open:
        say(tr("Waiting on {key}.").format(key=after.open[0].key))
