"""One open database: creating it, opening it safely, and its transactions."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, StaticPool, create_engine

from drowned_city.storage import files
from drowned_city.storage.backup_files import is_backed_up, list_backups, write_backup
from drowned_city.storage.checks import check_quickly, refuse_newer, result_code
from drowned_city.storage.errors import StorageError
from drowned_city.storage.failures import explained
from drowned_city.storage.migrations import current_version, migrate, version_of
from drowned_city.storage.orm import tables
from drowned_city.storage.records import Backup
from drowned_city.text import tr


class Database:
    def __init__(self, driver: sqlite3.Connection, folder: Path, backup: Path | None = None) -> None:
        self.driver = driver
        self.folder = folder
        self._backup = backup
        self._connection = _through_sqlalchemy(driver)
        self._data_version = self._read_data_version()

    @classmethod
    def open(cls, folder: Path) -> "Database":
        path = files.database_path(folder)
        with explained(folder), ExitStack() as on_failure:
            if not path.exists() and not _has_been_used(folder):
                with files.draft_in(folder) as draft:
                    create(draft)
                    with suppress(FileExistsError):  # Another process got there first.
                        files.publish(draft, path)
            version = check_quickly(path)
            driver = on_failure.enter_context(closing(files.connect(path, "rw")))
            for setting in ("journal_mode = DELETE", "synchronous = EXTRA", "fullfsync = ON", "foreign_keys = ON"):
                driver.execute(f"PRAGMA {setting}").fetchall()
            if version < current_version():
                if not is_backed_up(driver, folder, "migration"):
                    write_backup(driver, folder, "migration")
                _upgrade(driver, version)
            database = cls(driver, folder)
            on_failure.pop_all()
            return database

    @classmethod
    def open_backup(cls, path: Path) -> "Database":
        """The file is only read: one of an earlier format is upgraded in memory."""
        folder = path.parent.parent
        with explained(folder, path), ExitStack() as on_failure:
            version = check_quickly(path)
            driver = on_failure.enter_context(closing(files.connect(path, "ro")))
            if version < current_version():
                with closing(driver) as source:
                    driver = on_failure.enter_context(closing(sqlite3.connect(":memory:", isolation_level=None)))
                    files.copy_database(source, driver)
                _upgrade(driver, version)
            database = cls(driver, folder, path)
            on_failure.pop_all()
            return database

    def close(self) -> None:
        self._connection.close()
        self.driver.close()

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN IMMEDIATE")

    def back_up(self, reason: str, only_if_changed: bool = False) -> Backup | None:
        with explained(self.folder, saving=False):
            if only_if_changed and is_backed_up(self.driver, self.folder, reason):
                return None
            return write_backup(self.driver, self.folder, reason)

    @property
    def has_written(self) -> bool:
        return self.driver.total_changes > 0

    def changed_elsewhere(self) -> bool:
        """Never waits: a write still under way is reported by a later call."""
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
        return int(self.driver.execute("PRAGMA data_version").fetchone()[0])

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with explained(self.folder, self._backup):
            if self.driver.in_transaction:
                yield self._connection
                return
            with self.driver:  # Commits; rolls back if the block or the commit fails.
                self.driver.execute(begin)
                refuse_newer(version_of(self.driver))  # A later release may have upgraded it since we opened it.
                changes = self.driver.total_changes
                yield self._connection
                if self.driver.total_changes != changes:
                    self.driver.execute("REPLACE INTO stamp (id, token) VALUES (1, ?)", (uuid.uuid4().hex,))


def create(path: Path) -> None:
    """Writes an empty database of the current format."""
    with closing(files.connect(path, "rwc")) as driver, _through_sqlalchemy(driver) as connection, driver:
        driver.execute("BEGIN IMMEDIATE")
        tables.SCHEMA.create_all(connection, checkfirst=False)
        driver.execute(f"PRAGMA application_id = {files.APPLICATION_ID}")
        driver.execute(f"PRAGMA user_version = {current_version()}")


def _through_sqlalchemy(driver: sqlite3.Connection) -> Connection:
    return create_engine(
        "sqlite://", creator=lambda: driver, poolclass=StaticPool, isolation_level="AUTOCOMMIT"
    ).connect()


def _has_been_used(folder: Path) -> bool:
    """With no database, any of these means that it was lost, and that this is no first start."""
    journal = files.journal_path(files.database_path(folder))
    return bool(list_backups(folder)) or journal.exists() or files.damaged_folder(folder).exists()


def _upgrade(driver: sqlite3.Connection, version: int) -> None:
    try:
        migrate(driver)
    except Exception as error:
        raise StorageError(
            tr(
                "The campaigns could not be upgraded from format {version} to format {current}: {error}. "
                "They are unchanged, and the release that saved them still opens them."
            ).format(version=version, current=current_version(), error=error)
        ) from error
