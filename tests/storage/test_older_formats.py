"""Databases of earlier releases, lifted as they are opened."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from drowned_city.campaigns.library import Library
from drowned_city.campaigns.saved.library_card import card_words
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.storage.backup_files import backup_path, list_backups
from drowned_city.storage.backups import campaigns_in, recover, restore
from drowned_city.storage.errors import DamagedDatabase, StorageError
from drowned_city.storage.files import database_path
from drowned_city.storage.older.campaign import OlderCampaign
from drowned_city.storage.older.journals import ids_for_names, with_item_ids
from drowned_city.storage.store import Store
from drowned_city.storage.tables import FORMAT
from tests.support.scripts import ROLAND
from tests.support.stored import action, query, run_sql

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("database-v*.sqlite"))


@pytest.fixture
def put(data_folder, database):
    data_folder.mkdir()
    return lambda version: shutil.copyfile(SAMPLES[version - 1], database)


def test_every_format_has_a_sample():
    assert {path.name: query(path, "PRAGMA user_version") for path in SAMPLES} == {
        f"database-v{version}.sqlite": [(version,)] for version in range(1, FORMAT + 1)
    }


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_saved_database_opens_plays_on_and_ends_in_the_current_shape(version, put, data_folder, database, tmp_path):
    put(version)
    before = query(database, "SELECT id, name, shelf, created, played FROM campaign ORDER BY id")
    [(stored_actions,)] = query(database, "SELECT count(*) FROM journal")
    with Store.open(data_folder) as store:
        assert query(database, "SELECT id, name, shelf, created, played FROM campaign ORDER BY id") == before
        records = {info.id: store.record(info.id) for info in store.campaigns()}
        assert sum(len(saved.actions) for saved in records.values()) >= stored_actions > 0
        for campaign, saved in records.items():
            store.append(campaign, action(len(saved.actions) + 1), saved.snapshot)
        assert store.back_up("start")
    Store.open(tmp_path / "fresh").close()
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert query(database, schema) == query(database_path(tmp_path / "fresh"), schema)


@pytest.mark.parametrize("version", range(1, FORMAT))
def test_it_is_lifted_once_after_a_backup_that_still_restores(version, put, data_folder):
    put(version)
    Store.open(data_folder).close()
    with Store.open(data_folder) as store:
        [backup] = list_backups(data_folder)
        assert (backup.reason, query(backup.path, "PRAGMA user_version")) == ("migration", [(version,)])
        assert campaigns_in(backup) == store.campaigns()
        assert [one.added for one in restore(store, backup)] == [False] * 3


def test_a_lift_that_the_disk_refuses_changes_nothing(put, data_folder, database, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = put(2).read_bytes()
    monkeypatch.setattr(Store, "save_drafts", full)
    with pytest.raises(StorageError, match="is full"):
        Store.open(data_folder)
    assert database.read_bytes() == before


def test_an_older_database_that_is_damaged_is_named_unchanged_and_not_backed_up(put, data_folder, database):
    run_sql(put(2), "UPDATE journal SET action_json = replace(action_json, 'entries', 'entrees') WHERE sequence = 30")
    before = database.read_bytes()
    with pytest.raises(DamagedDatabase, match="in the campaign “East, finished”"):
        Store.open(data_folder)
    assert (database.read_bytes(), list_backups(data_folder)) == (before, [])


@pytest.mark.parametrize("version", range(1, FORMAT))
@pytest.mark.parametrize("bit", [0, 1, 2, 30, 31])
def test_a_flipped_bit_in_its_format_is_damage_and_the_backup_is_offered(version, bit, put, data_folder, database):
    backup = backup_path(data_folder, 1, datetime.now(UTC), "start")
    backup.parent.mkdir()
    shutil.copyfile(put(version), backup)
    flipped = bytearray(database.read_bytes())
    flipped[60:64] = (version ^ 1 << bit).to_bytes(4, "big")
    database.write_bytes(flipped)
    with pytest.raises(DamagedDatabase) as refusal:
        Store.open(data_folder)
    assert refusal.value.backup.path == backup
    assert recover(data_folder, refusal.value.backup).read_bytes() == flipped
    with Store.open(data_folder) as store:
        assert len(store.campaigns()) == 3


def test_the_first_formats_words_become_ids(put):
    put(1)
    with Library.open() as library:
        info = library.find("West, mid-game")
        campaign = library.campaign(info.id)
    assert (info.card["stage"], info.card["chapter"]) == ("playing", "the_apiary")
    assert card_words(info.guide_id, info.card)[:3] == ("The Drowned City", "Standard", "The Apiary")
    names = [campaign.name_of(one) for one in campaign.journal.in_force if one.kind != "answer"]
    assert [name for name in names if not name.startswith("correction")] == [
        "new campaign",
        "XP spent of Roland Banks",
        "Wendy Adams joins",
        "Curse of the Rougarou",
        "results of Curse of the Rougarou",
    ]


@pytest.mark.parametrize(("guide", "card"), [("drowned_city", "hunting_parasite"), ("gone", "Hunting Parasite")])
def test_a_cards_english_name_becomes_its_id_and_other_text_stays(guide, card):
    def history(drawn, cards):
        adjustments = [
            {"op": "add", "field": "cards", "who": ROLAND, "value": cards},
            {"op": "set", "field": "memo", "value": "Hunting Parasite"},
        ]
        entries = [
            {"kind": "answer", "key": "obsidian_canyons.weaknesses", "value": {ROLAND: [drawn]}},
            {"kind": "answer", "key": "the_grand_vault.resolution", "value": "R1"},
            {"kind": "edit", "adjustments": adjustments},
        ]
        return [{"entries": entries}]

    saved = OlderCampaign(1, guide, history("Mob Enforcer", ["Hunting Parasite", "My Own Card"]), [], {})
    ids_for_names(saved)
    assert json.dumps(saved.history) == json.dumps(history("mob_enforcer", [card, "My Own Card"]))


def test_opening_copies_only_a_step_that_still_holds_a_name():
    def giving(card):
        edit = Edit(id="1", at="x.y", adjustments=[Adjustment(op="add", field="cards", who=ROLAND, value=[card])])
        return action(1).model_copy(update={"entries": (edit,)})

    stored = [giving("Amnesia"), giving("paranoia"), giving("My Own Card")]
    lifted = list(with_item_ids(stored, load_guide("drowned_city")))
    assert lifted[0] == giving("amnesia") and lifted[1] is stored[1] and lifted[2] is stored[2]
