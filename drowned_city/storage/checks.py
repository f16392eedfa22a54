"""Whether a database file can be trusted. Nothing here changes the file it looks at."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from drowned_city.storage.checksums import check_all, schema_matches
from drowned_city.storage.damage import Damage, DamageKind
from drowned_city.storage.errors import NewerDatabase
from drowned_city.storage.files import APPLICATION_ID, connect, format_of, journal_path, pragma, session_on
from drowned_city.storage.older.databases import has_older_tables, read_older_database
from drowned_city.storage.tables import FORMAT
from drowned_city.text import tr


def result_code(error: BaseException) -> int | None:
    """SQLite's primary result code, if the error came from SQLite itself."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def refuse_newer(driver: sqlite3.Connection) -> None:
    """It is damage instead if the tables are older, or have our schema's checksum under a number one bit from ours."""
    version = format_of(driver)
    one_bit_off = (version ^ FORMAT).bit_count() == 1
    if version > FORMAT and not has_older_tables(driver) and not (one_bit_off and _has_sound_schema(driver)):
        raise NewerDatabase(
            tr(
                "These campaigns were saved by a newer release of Drowned City (format {version}; this release reads "
                "up to format {current}). Update the app to open them. Nothing was changed."
            ).format(version=version, current=FORMAT)
        )


def check_quickly(path: Path) -> int:
    """Returns the file's format version. Except after a crash, reads only the header and the schema."""
    if not path.exists():
        raise Damage(DamageKind.MISSING)
    if path.stat().st_size == 0:
        raise Damage(DamageKind.EMPTY)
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
        check_thoroughly(copy)  # A journal can put a sound header on a ruined file.
    return version


def _check_outline(connection: sqlite3.Connection, path: Path) -> int:
    connection.execute("BEGIN")  # Keeps writers out while the header is compared with the file's size.
    version = format_of(connection)
    if pragma(connection, "application_id") != APPLICATION_ID or version < 1:
        raise Damage(DamageKind.FOREIGN)
    refuse_newer(connection)
    if version > FORMAT or not _has_sound_schema(connection):
        raise Damage(DamageKind.CORRUPT)
    if path.stat().st_size < pragma(connection, "page_count") * pragma(connection, "page_size"):
        raise Damage(DamageKind.CUT_SHORT)
    return version


def _has_sound_schema(connection: sqlite3.Connection) -> bool:
    """That of an older format has no checksum, and need only be readable."""
    try:
        connection.execute("SELECT sql FROM sqlite_master").fetchall()
        return format_of(connection) < FORMAT or schema_matches(connection)
    except (sqlite3.OperationalError, UnicodeDecodeError) as error:
        if result_code(error) not in (None, sqlite3.SQLITE_ERROR):
            raise
        return False


def check_thoroughly(path: Path) -> int | None:
    """Reads every page and every record. Returns the total of the checksums, or None for a format that has none."""
    version = check_quickly(path)
    with closing(connect(path, "ro")) as connection, session_on(connection) as sql:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damage(DamageKind.CORRUPT)
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise Damage(DamageKind.LOST_CAMPAIGN)
        if version < FORMAT:
            read_older_database(connection)
            return None
        return check_all(sql)
