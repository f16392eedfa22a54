"""`drowned-city correct`: changes a past answer and keeps later play."""

import argparse
from typing import Any

from drowned_city.campaigns.corrections import plan_correction
from drowned_city.campaigns.summary import public_log
from drowned_city.cli.printing import add_json_flag, difference_lines, print_json, say
from drowned_city.cli.saved import add_name, campaign_called, read_through
from drowned_city.engine.entries import visit_of
from drowned_city.engine.fields import Misfit, listed
from drowned_city.engine.questions import Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.exchange.reading import parse_json
from drowned_city.exchange.typed_answers import plain_key, read_answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    parser.add_argument("key", metavar="CHAPTER.KEY", help="the answer to change, as a play script names it")
    parser.add_argument("value", metavar="VALUE", help="JSON, or a bare word")
    parser.add_argument("--keep-story", action="store_true", help="if the route would change, fix only the log")
    add_json_flag(parser)


def _value(text: str) -> Any:
    try:
        return parse_json(text, "The value")
    except UserError:
        if text.lstrip().startswith(("{", "[")):
            raise
        return text


def _question(state: Playthrough, key: str) -> Question:
    if question := state.question(key):
        return question
    asked = [*state.answered, *(question.key for question in state.open)]
    allowed = [one for one in asked if visit_of(one) == visit_of(key)] or asked
    raise UserError(f"This campaign has not been asked {key}; allowed: {', '.join(allowed)}.")


def run(args: argparse.Namespace) -> int:
    with campaign_called(args.name) as campaign:
        state = read_through(campaign)
        question = _question(state, plain_key(args.key))
        try:
            value = _value(args.value)
            value = None if value is None else read_answer(question, value, state)
        except Misfit as misfit:
            raise UserError(f"{question.key}: {misfit}.") from None
        correction = plan_correction(state, campaign.journal.entries, question.key, value, "skim")
        outcome = correction.keep if args.keep_story and correction.keep else correction.follow
        campaign.do(outcome.move)
        after = read_through(campaign)
    if args.json:
        print_json(public_log(after))
        return 0
    say(f"Corrected {question.key}.")
    if outcome is correction.follow and correction.left_behind:
        say(f"The route changes. Your answers in {listed(correction.left_behind)} are kept, and return if it does.")
        say("To keep the story as played and fix only the log, undo this and add --keep-story.")
    for line in difference_lines(outcome.changes) or ["Nothing in the log changes."]:
        say(f"  {line}")
    if after.open:
        say(f"Waiting on {after.open[0].key}.")
    return 0
