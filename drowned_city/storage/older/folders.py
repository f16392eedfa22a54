"""Brings along what an earlier release kept in a folder that is no longer used. That folder is left as it is."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from drowned_city.errors import UserError
from drowned_city.storage import files
from drowned_city.storage.backups import restore
from drowned_city.storage.failures import explained
from drowned_city.storage.records import Backup
from drowned_city.storage.store import Store
from drowned_city.text import tr

_NOT_WORTH_COPYING = ("cache", "logs", "window.lock")


def bring_along(formers: Iterable[Path], folder: Path) -> Iterator[str]:
    """Each is brought once. Yields a warning for one that could not be, which is tried again at the next start."""
    done = folder / "brought-along.txt"
    with explained(folder):
        # Resolved, since the Store's Python sees one library under two names.
        found = {path.resolve() for path in map(files.database_path, formers) if path.exists()}
        found -= {files.database_path(folder).resolve()}
        found -= set(map(Path, done.read_text("utf-8").splitlines())) if done.exists() else set()
        for database in sorted(found, key=lambda path: path.stat().st_mtime, reverse=True):
            if warning := _bring(database.parent, folder):
                yield warning
            else:
                with done.open("a", encoding="utf-8") as file:
                    print(database, file=file)


def _bring(former: Path, folder: Path) -> str:
    """The first library becomes this folder's. Any other's campaigns are added to it."""
    theirs, ours = files.database_path(former), files.database_path(folder)
    is_first = not ours.exists() and not files.damaged_folder(folder).exists()
    # Another library's backups must never be offered as this one's.
    left = (*_NOT_WORTH_COPYING, theirs.name, *(() if is_first else ("backups", files.journal_path(theirs).name)))
    for path in former.rglob("*"):
        if path.is_file() and (inside := path.relative_to(former)).parts[0] not in left:
            _copy_unless_there(path, folder / inside)
    if is_first:
        _copy_unless_there(theirs, ours)  # Last, so that a copy cut short is taken up again.
        return ""
    try:
        with Store.open(folder) as store:
            restore(store, Backup(theirs, datetime.now(UTC), "former"))
    except UserError as error:
        return tr("The campaigns in {folder} could not be brought along. {cause}").format(folder=former, cause=error)
    return ""


def _copy_unless_there(source: Path, target: Path) -> None:
    if not target.exists():
        with files.draft_in(target.parent) as draft, suppress(FileExistsError):
            shutil.copy2(source, draft)
            files.publish(draft, target)
