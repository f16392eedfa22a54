"""One open database, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Self

from sqlmodel import Session

from drowned_city.storage import files
from drowned_city.storage.checks import refuse_newer, result_code
from drowned_city.storage.checksums import keep_checksums, record_schema
from drowned_city.storage.failures import explained
from drowned_city.storage.tables import FORMAT, SCHEMA


class Database:
    """`backup` is the file that is being read, if it is not the live database of `folder`."""

    def __init__(self, driver: sqlite3.Connection, folder: Path, backup: Path | None = None) -> None:
        self.driver = driver
        self.folder = folder
        self._backup = backup
        self._sql = files.session_on(driver)
        self._data_version = self._read_data_version()

    def close(self) -> None:
        self._sql.close()
        self.driver.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def reading(self) -> AbstractContextManager[Session]:
        return self._transaction("BEGIN")

    def transaction(self) -> AbstractContextManager[Session]:
        """Joins several writes into one. Let errors leave the block, and make no backup inside it."""
        return self._transaction("BEGIN IMMEDIATE")

    def start_afresh(self) -> None:
        """Replaces whatever tables there are with empty ones of the current format."""
        with self.transaction() as sql:
            tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
            for (name,) in self.driver.execute(tables).fetchall():
                self.driver.execute(f'DROP TABLE "{name}"')
            SCHEMA.create_all(sql.connection(), checkfirst=False)
            self.driver.execute(f"PRAGMA application_id = {files.APPLICATION_ID}")
            self.driver.execute(f"PRAGMA user_version = {FORMAT}")
            record_schema(self.driver, sql)
            keep_checksums(self.driver)

    @property
    def has_written(self) -> bool:
        return self.driver.total_changes > 0

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since this was last asked.

        It never waits, so it is cheap to poll: a write still under way is reported by a later call.
        """
        with explained(self.folder):
            self.driver.execute("PRAGMA busy_timeout = 0")
            try:
                before, self._data_version = self._data_version, self._read_data_version()
            except sqlite3.OperationalError as error:
                if result_code(error) != sqlite3.SQLITE_BUSY:
                    raise
                return False
            finally:
                self.driver.execute(f"PRAGMA busy_timeout = {files.LOCK_WAIT_MS}")
        return before != self._data_version

    def _read_data_version(self) -> int:
        return files.pragma(self.driver, "data_version")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Session]:
        with explained(self.folder, self._backup):
            if self.driver.in_transaction:
                yield self._sql
                return
            with self.driver:  # Commits; rolls back if the block or the commit fails.
                self.driver.execute(begin)
                refuse_newer(self.driver)  # A later release may have upgraded it since we opened it.
                yield self._sql
