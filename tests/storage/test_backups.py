import os
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from drowned_city.storage import backup_files
from drowned_city.storage.backup_files import list_backups, newest_good_backup, surplus
from drowned_city.storage.backups import Restored, campaigns_in, restore
from drowned_city.storage.errors import StorageError, UnknownCampaign
from drowned_city.storage.records import Backup
from drowned_city.storage.store import Store
from tests.support.stored import action, event, record, snapshot, spoil_table, varied_record

NOW = datetime(2025, 6, 15, 20, 30, tzinfo=UTC)


def names(store):
    return sorted(info.name for info in store.campaigns())


def test_a_backup_is_listed_with_what_it_holds(store):
    store.add(record())
    first, held = store.back_up("start"), store.campaigns()
    store.add(record("Later"))
    second = store.back_up("an odd/reason_")
    assert list_backups(store.folder) == [second, first]
    assert campaigns_in(first) == held
    assert sorted(first.path.parent.iterdir()) == [first.path, second.path]


def test_only_if_changed_sees_every_kind_of_change(store, data_folder):
    assert store.back_up("start", only_if_changed=True) is None
    campaign = store.add(record())
    for change in (
        lambda: store.append(campaign, action(3), snapshot(3)),
        lambda: store.rename(campaign, "Renamed"),
        lambda: store.shelve(campaign, "bin"),
        lambda: store.append_table_event(None, event(1)),
        lambda: store.tick_achievement(None, "feat", True),
        lambda: store.purge(campaign),
    ):
        change()
        with Store.open(data_folder) as restarted:
            assert restarted.back_up("start", only_if_changed=True)
            restarted.campaigns()
            assert restarted.back_up("start", only_if_changed=True) is None


def test_a_routine_backup_does_not_stand_in_for_a_precaution(store):
    store.add(record())
    store.back_up("start")
    assert store.back_up("import", only_if_changed=True)
    assert store.back_up("import", only_if_changed=True) is None


def test_a_damaged_backup_is_listed_as_unreadable_and_made_again(store):
    store.add(record())
    backup = store.back_up("start")
    backup.path.write_bytes(backup.path.read_bytes()[:-9])
    assert [campaigns_in(listed) for listed in list_backups(store.folder)] == [None]
    assert store.back_up("start", only_if_changed=True)


def test_thinning_keeps_one_an_hour_then_a_day_then_a_month():
    def aged(reason="start", **age):
        return Backup(Path(), NOW - timedelta(**age), reason)

    kept = [
        *(aged(seconds=seconds) for seconds in range(10)),
        aged(hours=1),
        aged(hours=2),
        *(aged(days=days) for days in (2, 3, 8, 14, 20, 26, 32, 48, 78, 108, 900)),
        *(aged(reason, days=51) for reason in ("migration", "import", "restore", "purge")),
    ]
    dropped = [aged(minutes=5), aged(minutes=65), aged(days=2, hours=3)]
    dropped += [aged(days=days) for days in (38, 44, 54, 60, 66, 72, 84, 90, 96)] + [aged("import", days=102)]
    assert surplus(sorted(kept + dropped, key=lambda backup: backup.time, reverse=True), NOW) == dropped


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(time):
        class Clock(datetime):
            @classmethod
            def now(cls, zone=None):
                return time

        monkeypatch.setattr(backup_files, "datetime", Clock)

    return set_to


@pytest.mark.parametrize("days", [365, -365])
def test_the_last_backup_made_is_the_newest_whatever_the_clock_said(store, set_clock, days):
    made = []
    for time in (NOW, NOW + timedelta(days=days), NOW + timedelta(minutes=1)):
        set_clock(time)
        made.insert(0, store.back_up("scenario"))
        assert newest_good_backup(store.folder) == made[0]
    assert list_backups(store.folder) == made


def test_a_clock_a_year_ahead_thins_away_no_recent_day_and_no_precaution(store, set_clock):
    made = []
    for day, reason in ((0, "import"), (1, "start"), (2, "start")):
        set_clock(NOW + timedelta(days=day))
        made.append(store.back_up(reason))
    set_clock(NOW + timedelta(days=365))
    for _ in range(11):
        store.back_up("scenario")
    assert set(made) <= set(list_backups(store.folder))


def test_backups_without_numbers_come_after_the_others_and_one_from_the_future_last(store):
    numbered = store.back_up("start")
    old = [numbered.path.with_name(f"{year}0101T000000.000000Z_start.sqlite") for year in (2021, 2020, 2999)]
    for path in old:
        path.write_bytes(numbered.path.read_bytes())
    assert [backup.path for backup in list_backups(store.folder)] == [numbered.path, *old]


@pytest.mark.parametrize("newcomer", ["Caf\u00e9 group", "CAFE\u0301 GROUP"])
def test_a_campaign_restored_from_the_bin_does_not_share_a_name(store, newcomer):
    campaign = store.add(record("Caf\u00e9 group"))
    backup = store.back_up("start")
    store.shelve(campaign, "bin")
    store.add(record(newcomer, actions=3))
    assert restore(store, backup) == [Restored(campaign, "Caf\u00e9 group (restored)", added=False)]
    assert names(store) == [newcomer, "Caf\u00e9 group (restored)"]


def test_making_backups_thins_the_folder_but_spares_what_is_not_ours(store):
    precaution = store.back_up("import")
    theirs, abandoned = (precaution.path.with_name(name) for name in ("XYZ_mine.sqlite", "old.partial"))
    for path in (theirs, abandoned):
        path.touch()
        os.utime(path, (0, 0))
    made = [store.back_up("scenario") for _ in range(15)]
    left = list_backups(store.folder)
    assert left[:10] == made[:4:-1]
    assert left[-1] == precaution
    assert len(left) <= 12  # One more if the hour turned meanwhile.
    assert theirs.exists()
    assert not abandoned.exists()


def test_restoring_adds_a_copy_beside_the_campaign_played_since(store):
    campaign = store.add(record())
    store.add(record("Another"))
    backup = store.back_up("start")
    store.append(campaign, action(3), snapshot(3))
    [copy] = restore(store, backup, campaign)
    assert store.record(copy.id) == record("Friday group (restored)")
    assert store.record(campaign) == record(actions=3)
    assert list_backups(store.folder)[0].reason == "restore"

    assert restore(store, backup, campaign) == [replace(copy, added=False)]
    store.append_table_event(copy.id, event(1))
    restore(store, backup)
    assert names(store) == ["Another", "Friday group", "Friday group (restored 2)", "Friday group (restored)"]


def test_restoring_what_is_there_brings_it_out_of_the_bin(store):
    campaign = store.add(record())
    backup = store.back_up("start")
    store.rename(campaign, "Renamed")
    store.shelve(campaign, "bin")
    assert restore(store, backup) == [Restored(campaign, "Renamed", added=False)]
    assert [info.shelf for info in store.campaigns()] == ["active"]


def test_a_purged_campaign_comes_back_to_the_library(store):
    campaign = store.add(record(shelf="bin"))
    store.purge(campaign)
    [restored] = restore(store, list_backups(store.folder)[0], campaign)
    assert store.record(restored.id) == record()


def test_restoring_everything_brings_back_everything_once(store, tmp_path):
    for added in (varied_record("Varied"), record(), record()):
        store.add(added)
    store.append_table_event(None, event(1))
    store.tick_achievement(None, "lost", True)
    store.tick_achievement(None, "cleared since", True)
    backup = store.back_up("start")
    with Store.open(tmp_path / "new") as fresh:
        fresh.tick_achievement(None, "cleared since", False)
        ids = {restored.name: restored.id for restored in restore(fresh, backup)}
        restore(fresh, backup)
        assert names(fresh) == ["Friday group", "Friday group (restored)", "Varied"]
        assert fresh.record(ids["Varied"]) == varied_record("Varied")
        assert fresh.table_events(None, "chapter") == [event(1)]
        assert {(None, "lost", True), (None, "cleared since", False)} <= set(fresh.achievement_ticks())


def test_a_bad_restore_blames_the_backup_and_changes_nothing(store):
    store.add(record())
    backup = store.back_up("start")
    with pytest.raises(UnknownCampaign):
        restore(store, backup, "abc")
    spoil_table(backup.path, "journal")
    with pytest.raises(StorageError, match="The backup"):
        restore(store, backup)
    assert names(store) == ["Friday group"]
