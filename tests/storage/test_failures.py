"""Full disks, read-only files, locks and kills."""

import errno
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from drowned_city.storage import files
from drowned_city.storage.errors import StorageError
from drowned_city.storage.store import Store
from tests.support.stored import action, contents, record, snapshot

LONG = "x" * 200_000
SOAK = Path(__file__).parents[2] / "benchmarks" / "soak.py"


@contextmanager
def files_limited_to(size):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_full_disk_saves_nothing_and_the_step_can_be_repeated(store):
    campaign = store.add(record())
    store.driver.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="is full"):
        store.append(campaign, action(3, LONG), snapshot(3))
    assert store.record(campaign) == record()
    store.driver.execute("PRAGMA max_page_count = 100000")
    store.append(campaign, action(3, LONG), snapshot(3))
    assert store.actions(campaign)[-1] == action(3, LONG)


def test_a_commit_that_the_disk_refuses_saves_nothing(store, database):
    campaign = store.add(record())
    with pytest.raises(StorageError, match="full"), files_limited_to(database.stat().st_size + 10_000):
        store.append(campaign, action(3, LONG), snapshot(3))
    assert store.record(campaign) == record()


def test_a_backup_that_does_not_fit_leaves_nothing_and_stops_a_purge(store, data_folder):
    campaign = store.add(record(shelf="bin"))
    before = contents(data_folder)
    for attempt in (lambda: store.back_up("start"), lambda: store.purge(campaign)):
        with pytest.raises(StorageError, match="full"), files_limited_to(10_000):
            attempt()
    assert contents(data_folder) == before


def test_a_first_start_on_a_full_disk_leaves_no_broken_database(data_folder):
    with pytest.raises(StorageError, match="full"), files_limited_to(10_000):
        Store.open(data_folder)
    assert contents(data_folder) == {}


def test_a_read_only_database_can_be_read_but_says_why_it_cannot_save(store, data_folder, database):
    campaign = store.add(record())
    with Store(files.connect(database, "ro"), data_folder) as read_only:
        with pytest.raises(StorageError, match="read-only"):
            read_only.append(campaign, action(3), snapshot(3))
        assert read_only.record(campaign) == record()


def test_a_file_in_place_of_the_folder_is_named(data_folder):
    data_folder.write_text("mine")
    with pytest.raises(StorageError, match="a file of that name is in the way"):
        Store.open(data_folder)


def test_a_file_system_without_links_works(data_folder, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "no links")

    monkeypatch.setattr(files.os, "link", refuse)
    with Store.open(data_folder) as store:
        assert store.back_up("start").path.exists()


def test_a_lock_is_reported_and_polling_rides_it_out(data_folder, database, monkeypatch):
    monkeypatch.setattr(files, "LOCK_WAIT_MS", 10)
    with Store.open(data_folder) as store, closing(sqlite3.connect(database, isolation_level=None)) as other:
        campaign = store.add(record())
        other.execute("BEGIN EXCLUSIVE")
        other.execute("INSERT INTO checksum VALUES ('draft', '', '', 0)")
        for attempt in (lambda: store.rename(campaign, "Ours"), lambda: store.back_up("start")):
            with pytest.raises(StorageError, match="locked"):
                attempt()
        with pytest.raises(StorageError, match="locked"):
            Store.open(data_folder)
        assert not store.changed_elsewhere()
        other.execute("COMMIT")
        assert store.changed_elsewhere()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete an open file")
def test_a_database_deleted_while_open_is_not_saved_into(store, database):
    campaign = store.add(record())
    database.unlink()
    with pytest.raises(StorageError, match="moved or deleted"):
        store.append(campaign, action(3), snapshot(3))


def test_killed_processes_lose_nothing():
    command = [sys.executable, SOAK, "--kills", "12", "--flips", "0", "--window-kills", "0", "--evenings", "0"]
    soak = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert soak.returncode == 0, soak.stdout + soak.stderr
    assert soak.stdout.startswith("12 kills")
