"""Databases that cannot be trusted, and starting again."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from benchmarks.soak_flips import flip_bits
from drowned_city.storage.backup_files import list_backups, newest_good_backup
from drowned_city.storage.backups import campaigns_in, recover
from drowned_city.storage.errors import DamagedDatabase, NewerDatabase, StorageError
from drowned_city.storage.files import journal_path
from drowned_city.storage.store import Store
from tests.support.stored import action, contents, event, record, run_sql, snapshot, spoil_table

TABLES = ("campaign", "journal", "snapshot", "table_event", "draft", "achievement")


def cut(path, size):
    path.write_bytes(path.read_bytes()[:size])


def someone_elses(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name); PRAGMA user_version = 7")


DAMAGE = {
    "zero length": lambda path: cut(path, 0),
    "one byte": lambda path: cut(path, 1),
    "half a header": lambda path: cut(path, 50),
    "whole pages lost": lambda path: cut(path, -8192),
    "last byte lost": lambda path: cut(path, -1),
    "text": lambda path: path.write_text("Dear diary\n" * 999),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "garbled schema": lambda path: path.write_bytes(path.read_bytes().replace(b"CREATE TABLE", b"\xffREATE TABLE")),
    "table lost": lambda path: run_sql(path, "DROP TABLE journal"),
    "format raised by a bit": lambda path: run_sql(path, "PRAGMA user_version = 7"),
    "format lowered by a bit": lambda path: run_sql(path, "PRAGMA user_version = 2"),
    "not ours": someone_elses,
    "missing": lambda path: path.unlink(),
}


@pytest.fixture
def saved(data_folder):
    """A closed database of one campaign, and a backup of it."""
    with Store.open(data_folder) as store:
        return store.add(record(events=3)), store.back_up("start")


def interrupt_a_write(database):
    """Leaves the files as a kill in mid-write does: the database part written, its journal beside it."""
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE campaign SET name = hex(zeroblob(200000))")
        caught = {path: path.read_bytes() for path in (database, journal_path(database))}
    for path, data in caught.items():
        path.write_bytes(data)


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_refused_unchanged_and_recovered_from(data_folder, database, saved, damage):
    campaign, backup = saved
    DAMAGE[damage](database)
    before = contents(data_folder)
    with pytest.raises(DamagedDatabase) as refusal:
        Store.open(data_folder)
    assert contents(data_folder) == before
    assert refusal.value.backup == backup

    aside = recover(data_folder, refusal.value.backup)
    assert (aside and aside.read_bytes()) == before.get(database)
    assert backup.path.read_bytes() == before[backup.path]
    with Store.open(data_folder) as store:
        assert store.record(campaign) == record(events=3)


def test_an_interrupted_write_is_not_damage(data_folder, database, saved):
    whole = database.read_bytes()
    interrupt_a_write(database)
    assert database.read_bytes() != whole
    with Store.open(data_folder) as store:
        assert store.record(saved[0]) == record(events=3)


@pytest.mark.parametrize("damage", ["zero length", "text"])
def test_a_journal_is_kept_untouched_with_its_damaged_database(data_folder, database, saved, damage):
    interrupt_a_write(database)
    DAMAGE[damage](database)
    before = contents(data_folder)
    with pytest.raises(DamagedDatabase):
        Store.open(data_folder)
    aside = recover(data_folder, saved[1])
    assert aside.read_bytes() == before[database]
    assert journal_path(aside).read_bytes() == before[journal_path(database)]
    assert not journal_path(database).exists()


def test_the_offer_skips_damaged_backups(data_folder, database, saved):
    with Store.open(data_folder) as store:
        spoil_table(store.back_up("start").path, "journal")
        cut(store.back_up("start").path, 5000)
    cut(database, 0)
    with pytest.raises(DamagedDatabase) as refusal:
        Store.open(data_folder)
    assert refusal.value.backup == saved[1]


def test_recovering_from_a_damaged_backup_changes_nothing(data_folder, saved):
    spoil_table(saved[1].path, "journal")
    before = contents(data_folder)
    with pytest.raises(StorageError, match="The backup"):
        recover(data_folder, saved[1])
    assert contents(data_folder) == before


def test_starting_empty_protects_the_last_good_backup(data_folder, database, saved):
    cut(database, 0)
    recover(data_folder, None)
    with Store.open(data_folder) as store:
        assert store.campaigns() == []
        for _ in range(12):
            store.back_up("start")
    assert [info.id for info in campaigns_in(list_backups(data_folder)[-1])] == [saved[0]]


def test_a_second_recovery_keeps_the_first_casualty(data_folder, database, saved):
    kept = []
    for text in ("first", "second"):
        database.write_text(text)
        kept.append(recover(data_folder, None))
    assert [path.read_text() for path in kept] == ["first", "second"]


def test_a_recovery_cut_short_does_not_start_empty(data_folder, database, saved):
    recover(data_folder, None)
    database.unlink()
    shutil.rmtree(saved[1].path.parent)
    with pytest.raises(DamagedDatabase, match="missing") as refusal:
        Store.open(data_folder)
    assert refusal.value.backup is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: spoil_table(path, "journal"),
        lambda path: path.write_bytes(path.read_bytes().replace(b'"kind":"', bytes(8))),
        lambda path: path.write_bytes(path.read_bytes().replace(b'"kind":"', b"\xff" * 8)),
    ],
)
def test_damage_met_later_is_reported_and_never_backed_up(data_folder, database, saved, damage):
    campaign, backup = saved
    damage(database)
    before = contents(data_folder)
    with Store.open(data_folder) as store:
        for attempt in (lambda: store.actions(campaign), lambda: store.back_up("start")):
            with pytest.raises(DamagedDatabase) as refusal:
                attempt()
            assert refusal.value.backup == backup
    assert contents(data_folder) == before


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE campaign SET name = 'Friday groop'",
        "UPDATE campaign SET shelf = 'bin'",
        "UPDATE journal SET action = replace(action, 'west', 'east')",
        "UPDATE snapshot SET log = replace(log, 'note 2', 'note 3')",
        "UPDATE table_event SET game = 'other' WHERE sequence = 3",
        "UPDATE draft SET value = '4'",
        "UPDATE achievement SET ticked = 0",
        "UPDATE checksum SET total = total + 1 WHERE subject = 'journal'",
        *(f"DELETE FROM {table} WHERE rowid = (SELECT max(rowid) FROM {table})" for table in TABLES),
    ],
)
def test_a_value_changed_or_a_row_lost_is_named_and_never_backed_up(data_folder, database, change):
    with Store.open(data_folder) as store:
        campaign = store.add(record(events=3, drafts={"page": 3}, achievements={"feat": True}))
        backup = store.back_up("start")
    run_sql(database, change)
    with Store.open(data_folder) as store:
        for attempt in (lambda: store.record(campaign), lambda: store.back_up("start", only_if_changed=True)):
            with pytest.raises(DamagedDatabase, match=r"checksum|lost their campaign") as refusal:
                attempt()
            assert refusal.value.backup == backup
            assert "campaign " in change or "in the campaign “Friday group”" in str(refusal.value)
    assert list_backups(data_folder) == [backup]


@pytest.mark.parametrize(
    "change", ["journal SET sequence = 9 WHERE sequence = 3 AND campaign_id", "campaign SET name = 'x' WHERE id"]
)
def test_recovery_rolls_back_only_the_campaign_that_is_damaged(data_folder, database, change):
    with Store.open(data_folder) as store:
        sound, spoiled = store.add(record("Sound")), store.add(record("Spoiled"))
        backup = store.back_up("start")
        for campaign in (sound, spoiled):
            store.append(campaign, action(3), snapshot(3))
    run_sql(database, f"UPDATE {change} = '{spoiled}'")
    before = database.read_bytes()
    assert recover(data_folder, backup).read_bytes() == before
    with Store.open(data_folder) as store:
        assert [store.record(sound), store.record(spoiled)] == [record("Sound", actions=3), record("Spoiled")]
        assert store.back_up("start")


@pytest.mark.parametrize(
    "damage",
    [
        "PRAGMA user_version = 259",
        "PRAGMA application_id = 1",
        "UPDATE campaign SET name = 'x' WHERE name = 'Friday group'",
    ],
)
@pytest.mark.parametrize("from_backup", [True, False])
def test_recovery_keeps_a_whole_campaign_that_no_backup_has(data_folder, database, saved, damage, from_backup):
    with Store.open(data_folder) as store:
        newer = store.add(record("Newer"))
    run_sql(database, damage)
    recover(data_folder, saved[1] if from_backup else None)
    with Store.open(data_folder) as store:
        assert store.record(newer) == record("Newer")
        assert "x" not in [info.name for info in store.campaigns()]


def test_writing_over_damage_does_not_hide_it(data_folder, database, saved):
    run_sql(database, "UPDATE campaign SET guide_id = 'drowned_citz'")
    with Store.open(data_folder) as store:
        store.append_table_event(saved[0], event(4))
        with pytest.raises(DamagedDatabase, match="checksum"):
            store.back_up("scenario")


def test_a_backup_that_has_rotted_is_not_offered_and_is_made_again(data_folder, database, saved):
    run_sql(saved[1].path, "UPDATE journal SET action = replace(action, 'west', 'east')")
    assert newest_good_backup(data_folder) is None
    with Store.open(data_folder) as store:
        assert store.back_up("start", only_if_changed=True) == newest_good_backup(data_folder) is not None


def test_no_flipped_bit_passes_in_silence(tmp_path):
    found = flip_bits(tmp_path, 60, random.Random(1))
    assert found.total() == 60 and found["named"] > 40


def test_a_newer_database_is_refused_unchanged(data_folder, database, saved):
    run_sql(database, "DROP TABLE journal; PRAGMA user_version = 99")
    before = contents(data_folder)
    with pytest.raises(NewerDatabase, match="format 99"):
        Store.open(data_folder)
    assert contents(data_folder) == before


def test_a_newer_format_with_the_same_tables_is_not_taken_for_damage(data_folder, monkeypatch):
    with monkeypatch.context() as newer:
        for module in ("checks", "checksums", "database", "store"):
            newer.setattr(f"drowned_city.storage.{module}.FORMAT", 7)
        Store.open(data_folder).close()
    with pytest.raises(NewerDatabase, match="format 7"):
        Store.open(data_folder)


def test_a_database_upgraded_while_open_is_no_longer_written(store, database):
    run_sql(database, "PRAGMA user_version = 99")
    before = database.read_bytes()
    with pytest.raises(NewerDatabase):
        store.add(record())
    assert database.read_bytes() == before
