"""Opening the library for one command, with the care for backups that the window takes."""

from collections.abc import Iterator
from contextlib import contextmanager

from drowned_city.campaigns.library import Library
from drowned_city.cli.terminal import warn
from drowned_city.errors import UserError
from drowned_city.storage.errors import DamagedDatabase
from drowned_city.text import tr


@contextmanager
def open_library() -> Iterator[Library]:
    try:
        with Library.open() as library:
            yield library
            if library.store.has_written:
                _back_up(library)
    except DamagedDatabase as damage:
        raise UserError(_with_way_back(damage)) from damage


def _back_up(library: Library) -> None:
    """The command's own work is saved by now, so it has not failed."""
    try:
        library.store.back_up("command", only_if_changed=True)
    except DamagedDatabase as damage:
        warn(_with_way_back(damage))
    except UserError as error:
        warn(tr("A backup could not be made. Your campaigns are unharmed. {cause}").format(cause=error))


def _with_way_back(damage: DamagedDatabase) -> str:
    if damage.backup is None:
        advice = tr("There is no good backup. Run drowned-city with no command to set the file aside and start again.")
    else:
        advice = tr(
            "The newest good backup is from {time}: {file}\n"
            "Run drowned-city with no command to carry on from it. The damaged file will be kept."
        ).format(time=f"{damage.backup.time.astimezone():%Y-%m-%d %H:%M}", file=damage.backup.path)
    return f"{damage}\n{advice}"
