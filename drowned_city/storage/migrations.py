"""Brings a database of an earlier format up to the current one: all the way, or not at all."""

import sqlite3
from collections.abc import Callable

Migration = Callable[[sqlite3.Connection], object]


def _add_drafts(connection: sqlite3.Connection) -> None:
    """Format 2 also widens what actions and snapshots may hold. Those of format 1 are read as they are."""
    connection.execute(
        "CREATE TABLE draft (campaign_id VARCHAR NOT NULL REFERENCES campaign (id) ON DELETE CASCADE, "
        '"key" VARCHAR NOT NULL, draft_json VARCHAR NOT NULL, PRIMARY KEY (campaign_id, "key"))'
    )


# The first takes format 1 to format 2, and so on. Write plain SQL: tables.py describes only the latest format.
MIGRATIONS: tuple[Migration, ...] = (_add_drafts,)


def current_version() -> int:
    return len(MIGRATIONS) + 1


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    # Rebuilding a table would cascade-delete its children, and the switch is ignored inside a transaction.
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Read under the lock, since another process may just have done the work.
            due = MIGRATIONS[version_of(connection) - 1 :]
            for migration in due:
                _run(migration, connection)
            if connection.execute("PRAGMA foreign_key_check").fetchone():
                raise sqlite3.IntegrityError("some records would lose their campaign")
            if due:
                connection.execute(f"PRAGMA user_version = {current_version()}")
    finally:
        connection.execute("PRAGMA foreign_keys = ON")


def _run(migration: Migration, connection: sqlite3.Connection) -> None:
    # A step that commits, as executescript silently does, would make half an upgrade permanent.
    connection.set_authorizer(
        lambda action, *_: sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK
    )
    try:
        migration(connection)
    finally:
        connection.set_authorizer(None)
