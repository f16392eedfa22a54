"""SQLite files on disk: where they are, how to connect to one, and how to put one in place whole."""

import os
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

APPLICATION_ID = int.from_bytes(b"DrCi")
LOCK_WAIT_MS = 5000
PARTIAL_SUFFIX = ".partial"


def database_path(folder: Path) -> Path:
    return folder / "campaigns.sqlite"


def backups_folder(folder: Path) -> Path:
    return folder / "backups"


def damaged_folder(folder: Path) -> Path:
    return folder / "damaged"


def journal_path(database: Path) -> Path:
    return database.with_name(f"{database.name}-journal")


def connect(path: Path, mode: Literal["ro", "rw", "rwc"]) -> sqlite3.Connection:
    """Transactions are the caller's to begin: the driver's own would leave out schema changes."""
    # An empty authority, so that the server of a Windows network path is read as part of the path.
    location = path.absolute().as_uri().removeprefix("file://")
    uri = f"file://{location}" if location.startswith("/") else f"file:////{location}"
    return sqlite3.connect(f"{uri}?mode={mode}", uri=True, isolation_level=None, timeout=LOCK_WAIT_MS / 1000)


def stamp_of(connection: sqlite3.Connection) -> str | None:
    """Changes with every write. None until the first."""
    row = connection.execute("SELECT token FROM stamp").fetchone()
    return row[0] if row else None


def copy_database(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    with source:
        # Take the read lock first: this gives up after a while, whereas backup() would wait for ever.
        source.execute("BEGIN")
        source.execute("PRAGMA user_version").fetchall()
        source.backup(target)


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A name to build a file under, so that its real name never holds half a database."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{uuid.uuid4().hex}{PARTIAL_SUFFIX}"
    try:
        yield draft
    finally:
        for leftover in (draft, journal_path(draft)):
            with suppress(OSError):
                leftover.unlink()


def publish(draft: Path, path: Path) -> None:
    """Gives a finished draft its real name. Raises FileExistsError rather than overwrite."""
    try:
        os.link(draft, path)
    except OSError:
        if path.exists():
            raise FileExistsError(path) from None
        draft.rename(path)  # Some file systems, such as a memory stick's, have no links.
    # Makes the name survive a power cut. Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
