"""What a screen may ask of the session, as data.

To add one, subclass `Command` with a new `kind`, in any module of this folder.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from pydantic import ValidationError

from drowned_city.errors import UserError
from drowned_city.session.commands.command import KINDS, Command
from drowned_city.text import tr


@cache
def command_kinds() -> Mapping[str, type[Command]]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return KINDS


def read_command(data: object, by: str | None) -> Command:
    """From parsed JSON. `by` is whose phone sent it, whatever the data says."""
    if not isinstance(data, dict) or not (kind := command_kinds().get(str(data.get("kind")))):
        raise UserError(tr("That is not a command that this release knows."))
    try:
        return kind.model_validate(data | {"by": by})
    except ValidationError as error:
        part = ".".join(map(str, error.errors()[0]["loc"]))[:80]
        raise UserError(tr("The command’s “{part}” is missing or not allowed.").format(part=part)) from None
