"""Whether a database file can be trusted. Nothing here changes the file it looks at."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from drowned_city.storage.damage import Damage, Fault
from drowned_city.storage.errors import NewerDatabase
from drowned_city.storage.files import APPLICATION_ID, connect, journal_path
from drowned_city.storage.migrations import current_version, version_of
from drowned_city.text import tr

TABLE_NAMES = {"campaign", "snapshot", "journal", "draft", "table_event", "achievement", "stamp"}


def result_code(error: BaseException) -> int | None:
    """SQLite's primary result code, if the error came from SQLite itself."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def refuse_newer(version: int) -> None:
    if version > current_version():
        raise NewerDatabase(
            tr(
                "These campaigns were saved by a newer release of Drowned City (format {version}; this release reads "
                "up to format {current}). Update the app to open them. Nothing was changed."
            ).format(version=version, current=current_version())
        )


def check_quickly(path: Path) -> int:
    """Returns the file's format version. Except after a crash, reads only the header and the schema."""
    if not path.exists():
        raise Damage(Fault.MISSING)
    if path.stat().st_size == 0:
        raise Damage(Fault.EMPTY)
    try:
        with closing(connect(path, "ro")) as connection:
            return _check_outline(connection, path)
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorname", "") != "SQLITE_READONLY_ROLLBACK":
            raise
    # A write was cut short. Rolling it back changes the file, so see first on a copy whether that mends it.
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, path.name)
        with suppress(FileNotFoundError):  # Another process has just rolled it back.
            shutil.copyfile(journal_path(path), journal_path(copy))
        shutil.copyfile(path, copy)
        with closing(connect(copy, "rw")) as connection:
            version = _check_outline(connection, copy)
            _check_contents(connection)  # A journal can put a sound header on a ruined file.
    return version


def _check_outline(connection: sqlite3.Connection, path: Path) -> int:
    connection.execute("BEGIN")  # Keeps writers out while the header is compared with the file's size.
    version = version_of(connection)
    if _pragma(connection, "application_id") != APPLICATION_ID or version < 1:
        raise Damage(Fault.FOREIGN)
    refuse_newer(version)
    try:
        names = _table_names(connection)
    except (sqlite3.OperationalError, UnicodeDecodeError) as error:
        if result_code(error) not in (None, sqlite3.SQLITE_ERROR):
            raise
        raise Damage(Fault.CORRUPT) from error
    if path.stat().st_size < _pragma(connection, "page_count") * _pragma(connection, "page_size"):
        raise Damage(Fault.CUT_SHORT)
    if version == current_version() and not names >= TABLE_NAMES:
        raise Damage(Fault.LOST_TABLES)
    return version


def check_thoroughly(path: Path) -> None:
    """Reads every page and every stored document."""
    check_quickly(path)
    with closing(connect(path, "ro")) as connection:
        _check_contents(connection)


def _check_contents(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damage(Fault.CORRUPT)
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        raise Damage(Fault.LOST_CAMPAIGN)
    # SQLite checks its own structure, but not what a long value holds.
    for table in _table_names(connection):
        columns = connection.execute("SELECT name FROM pragma_table_info(?) WHERE name GLOB '*_json'", (table,))
        for (column,) in columns.fetchall():
            if connection.execute(f'SELECT 1 FROM "{table}" WHERE NOT json_valid("{column}")').fetchone():
                raise Damage(Fault.UNREADABLE)


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _table_names(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
