import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drowned_city.errors import UserError
from drowned_city.storage.backup_files import list_backups
from drowned_city.storage.backups import campaigns_in
from drowned_city.storage.errors import StaleWrite, UnknownCampaign, UnstorableData
from drowned_city.storage.records import CampaignInfo, Snapshot
from drowned_city.storage.store import Store
from tests.support.stored import START, action, event, query, record, snapshot, varied_record


def test_a_whole_campaign_survives_a_restart(tmp_path):
    folder = tmp_path / "Kōhaku's 100% #1 folder"
    with Store.open(folder) as store:
        campaign = store.add(varied_record())
    with Store.open(folder) as store:
        assert store.record(campaign) == varied_record()
        assert store.actions(campaign)[0].time.utcoffset() == timedelta(hours=5, minutes=30)


def test_the_connection_is_set_up_for_durability(store):
    wanted = {"journal_mode": "delete", "synchronous": 3, "foreign_keys": 1, "user_version": 3}
    assert {name: store.driver.execute(f"PRAGMA {name}").fetchone()[0] for name in wanted} == wanted


def test_the_library_lists_every_shelf_latest_played_first(store):
    older, newer = store.add(record(actions=2, shelf="bin")), store.add(record(actions=3))
    assert [info.id for info in store.campaigns()] == [newer, older]
    store.append_table_event(older, event(1))
    created, played = START + timedelta(minutes=1), START + timedelta(minutes=61)
    expected = CampaignInfo(older, "Friday group", "drowned_city", "bin", created, played, 2, {"revision": 2})
    assert store.campaigns()[0] == store.info(older) == expected


def test_listing_reads_no_history(store):
    store.add(record(events=3))
    statements = []
    store.driver.set_trace_callback(statements.append)
    store.campaigns()
    read = [statement.split("FROM ")[1].split()[0] for statement in statements if statement.startswith("SELECT")]
    assert read == ["campaign", "checksum"]


def test_append_saves_the_action_and_its_snapshot(store):
    campaign, other = store.add(record()), store.add(record())
    store.append(campaign, action(3), snapshot(3))
    assert store.record(campaign) == record(actions=3)
    assert (store.info(campaign).revision, store.info(campaign).played) == (3, action(3).time)
    assert store.record(other) == record()


@pytest.mark.parametrize("sequence", [1, 2, 4])
def test_only_the_next_action_is_taken(store, sequence):
    campaign = store.add(record())
    with pytest.raises(StaleWrite):
        store.append(campaign, action(sequence), snapshot(9))
    assert store.record(campaign) == record()


def test_a_stale_writer_is_told_and_can_catch_up(store, data_folder):
    campaign = store.add(record())
    assert not store.changed_elsewhere()
    with Store.open(data_folder) as other:
        assert not store.changed_elsewhere()
        other.append(campaign, action(3, "theirs"), snapshot(3))
    with pytest.raises(StaleWrite):
        store.append(campaign, action(3, "ours"), snapshot(3))
    assert store.changed_elsewhere()
    store.append(campaign, action(4, "ours"), snapshot(4))
    assert not store.changed_elsewhere()
    assert store.actions(campaign)[2:] == [action(3, "theirs"), action(4, "ours")]


def test_rename_shelve_and_save_snapshot(store):
    campaign = store.add(record())
    store.rename(campaign, "R&D")
    store.shelve(campaign, "archived")
    store.save_snapshot(campaign, Snapshot("new", {"a": 1}, {"b": 2}))
    assert store.record(campaign) == replace(
        record("R&D", shelf="archived"), snapshot=Snapshot("new", {"a": 1}, {"b": 2})
    )


def test_purge_takes_only_from_the_bin_and_backs_up_first(store, database):
    campaign, other = store.add(varied_record()), store.add(record(events=1))
    with pytest.raises(UserError, match="not in the bin"):
        store.purge(campaign)
    store.shelve(campaign, "bin")
    store.purge(campaign)
    [backup] = list_backups(store.folder)
    assert {info.id for info in campaigns_in(backup)} == {campaign, other}
    assert store.record(other) == record(events=1)
    for table in ("journal", "snapshot", "table_event", "achievement", "checksum"):
        assert query(database, f"SELECT * FROM {table} WHERE campaign_id = '{campaign}'") == []


def test_table_events_count_by_campaign_and_game(store):
    owners = [store.add(record()), store.add(record()), None]
    for owner in owners:
        for added in (event(1), event(1, "other"), event(2)):
            store.append_table_event(owner, added)
        for stale in (event(2), event(4)):
            with pytest.raises(StaleWrite):
                store.append_table_event(owner, stale)
    assert [store.table_events(owner, "chapter") for owner in owners] == [[event(1), event(2)]] * 3
    assert store.info(owners[0]).played == event(2).time


def test_a_later_tick_replaces_an_earlier_one(store):
    campaign = store.add(record())
    for owner, ticked in [(campaign, True), (None, False), (campaign, False), (None, True)]:
        store.tick_achievement(owner, "feat", ticked)
    assert store.achievement_ticks() == [(campaign, "feat", False), (None, "feat", True)]
    assert store.record(campaign).achievements == {"feat": False}


def test_drafts_are_kept_by_key_with_a_campaign_or_none(store, data_folder):
    campaign = store.add(record())
    played = store.info(campaign).played
    for owner in (campaign, None):
        store.save_drafts(owner, {"form": {"name": str(owner)}, "page": 3, "gone": "x"})
        with Store.open(data_folder) as other:
            other.save_drafts(owner, {"page": 0, "gone": None})
    assert store.drafts(campaign) == {"form": {"name": campaign}, "page": 0}
    assert store.drafts(None) == {"form": {"name": "None"}, "page": 0}
    assert store.info(campaign).played == played


def test_a_transaction_is_all_or_nothing(store):
    with pytest.raises(StaleWrite), store.transaction():
        store.append(store.add(record()), action(9), snapshot(9))
    assert store.campaigns() == []


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        *((method, ()) for method in ("info", "record", "actions", "snapshot", "purge")),
        ("rename", ("name",)),
        ("shelve", ("bin",)),
        ("append", (action(1), snapshot(1))),
        ("save_snapshot", (snapshot(1),)),
        ("append_table_event", (event(1),)),
        ("tick_achievement", ("feat", True)),
    ],
)
def test_an_unknown_campaign_is_named(store, method, arguments):
    with pytest.raises(UnknownCampaign, match="abc123"):
        getattr(store, method)("abc123", *arguments)


@pytest.mark.parametrize(("bad", "named"), [("a\0b", "0000"), ("\\\0", "0000"), ("a\ud83db", "D83D")])
def test_what_is_not_text_is_refused_everywhere(store, bad, named):
    campaign = store.add(record())
    for attempt in (
        lambda: store.add(record(bad)),
        lambda: store.rename(campaign, bad),
        lambda: store.info(bad),
        lambda: store.append(campaign, action(3, [bad]), snapshot(3)),
        lambda: store.append(campaign, action(3).model_copy(update={"kind": bad}), snapshot(3)),
        lambda: store.append(campaign, action(3), Snapshot("print", {}, {bad: 1})),
        lambda: store.save_snapshot(campaign, Snapshot("print", {"name": bad}, {})),
        lambda: store.append_table_event(campaign, event(1, bad)),
        lambda: store.append_table_event(campaign, replace(event(1), payload={"note": bad})),
        lambda: store.tick_achievement(campaign, bad, True),
    ):
        with pytest.raises(UnstorableData, match=rf"U\+{named}"):
            attempt()
    assert [store.record(info.id) for info in store.campaigns()] == [record()]


def nested(depth):
    """An action with so deep an answer. It is not validated, since on Windows pydantic stops at a depth of 99."""
    answer = action(1).entries[0].model_copy(update={"value": json.loads("[" * depth + "]" * depth)})
    return action(1).model_copy(update={"entries": (answer,)})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"actions": (action(1), action(3))}, "out of order"),
        ({"table_events": (event(1), event(1))}, "out of order"),
        ({"actions": (action(1, float("nan")),)}, "bad number"),
        ({"actions": (nested(220),)}, "nested too deeply"),
        ({"table_events": (replace(event(1), time=datetime(2025, 1, 1)),)}, "no time zone"),
        ({"table_events": (replace(event(1), time=datetime.fromisoformat("0001-01-01T00:00+05:00")),)}, "range"),
        ({"shelf": "attic"}, "attic"),
    ],
)
def test_a_record_that_would_not_read_back_is_refused(store, change, cause):
    with pytest.raises(UnstorableData, match=cause):
        store.add(replace(record(), **change))
    assert store.campaigns() == []


TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0"))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXT,
    lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner),
    max_leaves=8,
)


@given(name=TEXT, value=JSON)
def test_any_text_and_answer_read_back_as_given(store, name, value):
    given_record = replace(record(name), actions=(action(1, value),), snapshot=Snapshot(name, {}, {name: value}))
    assert store.record(store.add(given_record)) == given_record
