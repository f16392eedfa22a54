"""Reads a command that came as JSON, from a phone or from a view's offer."""

from typing import get_args

from pydantic import ValidationError

from drowned_city.errors import UserError
from drowned_city.session.commands import (
    answers,
    bag,
    cards,
    counters,
    decks,
    dice,
    forms,
    maps,
    next_time,
    own_lines,
    own_sheet,
    party,
    reading,
    rounds,
    skill_checks,
    spending,
    steps,
)
from drowned_city.text import tr

AnyCommand = (
    answers.Commands
    | bag.Commands
    | cards.Commands
    | counters.Commands
    | decks.Commands
    | dice.Commands
    | forms.Commands
    | maps.Commands
    | next_time.Commands
    | own_lines.Commands
    | own_sheet.Commands
    | party.Commands
    | reading.Commands
    | skill_checks.Commands
    | spending.Commands
    | steps.Commands
    | rounds.Commands
)
_BY_KIND: dict[str, type[AnyCommand]] = {one.model_fields["kind"].default: one for one in get_args(AnyCommand)}


def read_command(data: object, by: str | None) -> AnyCommand:
    """`by` is whose phone sent it, whatever the data says."""
    if not (isinstance(data, dict) and (command := _BY_KIND.get(str(data.get("kind"))))):
        raise UserError(tr("That is not a command that this release knows."))
    try:
        return command.model_validate(data | {"by": by})
    except ValidationError as error:
        part = ".".join(map(str, error.errors()[0]["loc"]))[:80]
        raise UserError(tr("The command’s “{part}” is missing or not allowed.").format(part=part)) from None
