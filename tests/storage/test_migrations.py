import shutil
from pathlib import Path

import pytest

from drowned_city.storage import migrations
from drowned_city.storage.backups import back_up, campaigns_in, list_backups
from drowned_city.storage.errors import StorageError
from drowned_city.storage.files import database_path
from drowned_city.storage.store import Store
from tests.support.stored import action, query, record

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("database-v*.sqlite"))
VERSION = migrations.current_version()


def shout(connection):
    connection.execute("UPDATE campaign SET name = upper(name)")


def rebuild_campaigns(connection):
    (definition,) = connection.execute("SELECT sql FROM sqlite_master WHERE name = 'campaign'").fetchone()
    connection.execute(definition.replace("campaign", "rebuilt", 1))
    connection.execute("INSERT INTO rebuilt SELECT * FROM campaign")
    connection.execute("DROP TABLE campaign")
    connection.execute("ALTER TABLE rebuilt RENAME TO campaign")


def shape(path):
    tables = "FROM sqlite_master AS t, {} WHERE t.type = 'table'"
    parts = {
        'c.name, c.type, c."notnull", c.pk': "pragma_table_info(t.name) AS c",
        'i."unique", i.partial, c.seqno, c.name': "pragma_index_list(t.name) AS i, pragma_index_info(i.name) AS c",
        'k."table", k."from", k.on_delete': "pragma_foreign_key_list(t.name) AS k",
    }
    return [set(query(path, f"SELECT t.name, {what} {tables.format(source)}")) for what, source in parts.items()]


@pytest.fixture
def add_migrations(monkeypatch):
    return lambda *steps: monkeypatch.setattr(migrations, "MIGRATIONS", migrations.MIGRATIONS + steps)


@pytest.fixture
def campaign(data_folder):
    with Store.open(data_folder) as store:
        return store.add(record(events=2))


def test_every_format_has_a_sample():
    assert {path.name: query(path, "PRAGMA user_version") for path in SAMPLES} == {
        f"database-v{version}.sqlite": [(version,)] for version in range(1, VERSION + 1)
    }


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_saved_database_opens_plays_on_and_ends_in_the_current_shape(sample, data_folder, database, tmp_path):
    data_folder.mkdir()
    shutil.copyfile(sample, database)
    [(stored_actions,)] = query(database, "SELECT count(*) FROM journal")
    with Store.open(data_folder) as store:
        records = {info.id: store.record(info.id) for info in store.campaigns()}
        assert sum(len(saved.actions) for saved in records.values()) == stored_actions > 0
        for campaign, saved in records.items():
            store.append(campaign, action(len(saved.actions) + 1), saved.snapshot)
        assert back_up(store, "start")
    Store.open(tmp_path / "fresh").close()
    assert shape(database) == shape(database_path(tmp_path / "fresh"))


def test_migrations_run_once_in_order_after_a_backup(data_folder, database, campaign, add_migrations):
    add_migrations(
        shout, rebuild_campaigns, lambda connection: connection.execute("UPDATE campaign SET name = name || ' x'")
    )
    for _ in range(2):
        with Store.open(data_folder) as store:
            assert store.record(campaign) == record("FRIDAY GROUP x", events=2)
            assert store.database.driver.execute("PRAGMA foreign_keys").fetchone() == (1,)
    assert query(database, "PRAGMA user_version") == [(VERSION + 3,)]

    [backup] = list_backups(data_folder)
    assert backup.reason == "migration"
    assert [info.name for info in campaigns_in(backup)] == ["FRIDAY GROUP x"]
    assert query(backup.path, "SELECT name, user_version FROM campaign, pragma_user_version") == [
        ("Friday group", VERSION)
    ]


@pytest.mark.parametrize(
    "failing",
    [
        lambda connection: connection.execute("SELECT * FROM nowhere"),
        lambda connection: 1 / 0,
        lambda connection: connection.execute("DELETE FROM campaign"),
        lambda connection: connection.executescript("SELECT 1"),
    ],
    ids=["bad SQL", "exception", "orphans", "commits"],
)
def test_a_failed_migration_changes_nothing(data_folder, database, campaign, add_migrations, failing):
    before = database.read_bytes()
    add_migrations(shout, rebuild_campaigns, failing)
    for _ in range(2):
        with pytest.raises(StorageError, match="could not be upgraded"):
            Store.open(data_folder)
    assert database.read_bytes() == before
    assert [backup.reason for backup in list_backups(data_folder)] == ["migration"]
