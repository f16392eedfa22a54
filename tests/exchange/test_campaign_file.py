"""A campaign out to a file and in again."""

import json
import os
import random
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from drowned_city.__main__ import main
from drowned_city.errors import UserError
from drowned_city.exchange.campaign_file import FORMAT, campaign_text, checksum_of, export_file, import_file
from drowned_city.exchange.reports.chat import chat_message
from drowned_city.exchange.reports.story import story_so_far
from drowned_city.exchange.writing import file_name, write_file
from drowned_city.storage.backup_files import list_backups
from drowned_city.storage.backups import campaigns_in
from drowned_city.storage.records import TableEvent
from tests.support.scripts import WEST, save, up_to
from tests.support.stored import varied_record

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def record(library):
    campaign = save(library, up_to(WEST, "the_apiary"), "Kōhaku 🐙 <img src=x> R&D")
    campaign.undo()
    event = TableEvent("the_apiary", 1, datetime(2031, 1, 2, 3, 4, 5, 6, UTC), {"tokens": ["skull"]})
    library.store.append_table_event(campaign.id, event)
    library.store.tick_achievement(campaign.id, "drowned_city.by_hand", True)
    return library.store.record(campaign.id)


@pytest.fixture
def file(record, tmp_path):
    export_file(record, tmp_path / "ours.json")
    return tmp_path / "ours.json"


def signed(document):
    with suppress(TypeError, KeyError, ValueError):  # What is too broken to sign keeps its old checksum.
        document["checksum"] = checksum_of(document)
    return json.dumps(document)


def test_an_import_is_identical_and_follows_a_backup(library, record, file):
    copy = import_file(library, file, "Copy")
    assert library.store.record(copy) == replace(record, name="Copy")
    assert library.campaign(copy).journal.next_redo is not None
    [backup] = list_backups(library.store.folder)
    assert backup.reason == "import" and [info.name for info in campaigns_in(backup)] == [record.name]


def test_every_kind_of_entry_survives(library, record, file):
    varied = replace(varied_record(), snapshot=record.snapshot)
    export_file(varied, file)
    assert library.store.record(import_file(library, file)) == varied


def test_the_file_holds_nothing_of_anything_else(library, record):
    other = save(library, WEST, "Secret")
    library.store.tick_achievement(other.id, "secret.one", True)
    library.store.tick_achievement(None, "secret.two", True)
    library.store.append_table_event(None, replace(record.table_events[0], game="secret"))
    assert main(["export", record.name, str(out := library.store.folder / "out.json")]) == 0
    assert "secret" not in out.read_text("utf-8").lower() and record.name in out.read_text("utf-8")


def test_a_taken_name_is_refused_if_given_and_numbered_if_not(library, record, file, capsys):
    assert main(["import", str(file), "--name", record.name.upper()]) == 1
    assert "already a campaign" in capsys.readouterr().err
    assert main(["import", str(file)]) == 0
    assert {info.name for info in library.campaigns()} == {record.name, f"{record.name} (2)"}


def test_neither_way_needs_the_guide(library, record, file, capsys):
    library.add(replace(record, name="Orphan", guide_id="gone"))
    assert main(["export", "Orphan", str(file)]) == main(["import", str(file), "--name", "Again"]) == 0
    assert "“gone” is not installed" in capsys.readouterr().err
    assert main(["show", "Again"]) == 0 and "Roland Banks" in capsys.readouterr().out


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_file_of_each_format_still_reads(library, version):
    campaign = library.campaign(import_file(library, SAMPLES / f"campaign-v{version}.json"))
    assert campaign.state.log.resolutions == [("one_last_job", "R1")] and not campaign.state.problems
    assert [member.values["xp_earned"] for member in campaign.state.log.members.values()] == [3, 3]
    assert campaign.journal.next_redo is not None and library.store.record(campaign.id).table_events


@pytest.mark.parametrize(("version", "flipped"), [(1, 3), (1, 5), (1, 9), (2, 3), (2, 6), (3, 1), (3, 2)])
def test_a_flipped_bit_in_the_format_changes_nothing_where_the_steps_tell(library, tmp_path, version, flipped):
    sample, file = SAMPLES / f"campaign-v{version}.json", tmp_path / "flipped.json"
    file.write_text(json.dumps(json.loads(sample.read_bytes()) | {"format": flipped}), "utf-8")
    whole, read = (library.store.record(import_file(library, one)) for one in (sample, file))
    assert replace(read, name=whole.name) == whole


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace('Z"', '+00:00"').replace("T03:04:05.000006+00:00", " 08:34:05.000006+0530").encode(),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    ],
)
def test_a_file_saved_another_way_reads_the_same(library, record, file, resave):
    file.with_suffix(".txt").write_bytes(resave(file.read_text("utf-8")))
    assert library.store.record(import_file(library, file.with_suffix(".txt"), "Copy")) == replace(record, name="Copy")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text.replace(f'"format": {FORMAT}', f'"format": {FORMAT + 1}, "new": 0'), "newer release"),
        (lambda text: text.replace(f'"format": {FORMAT}', '"format": true'), "“format” must be"),
        (lambda text: text.replace('"R1"', '"R2"'), "edited or damaged"),
        (lambda text: text.replace('"verb": "undo"', '"verb": "erase"'), r"history\.\d+\.verb"),
        (lambda text: text.replace('"table"', '"tables"'), "“table” is missing"),
        (lambda text: signed(json.loads(text.replace('"sequence": 2,', '"sequence": 7,'))), "out of order"),
        (lambda text: signed(json.loads(text.replace('"drowned_city"', '"../x"'))), "at “guide”"),
        (lambda text: signed(json.loads(text.replace('"proven": [', '"proven": [{}], "x": ['))), "card.proven.0"),
        (lambda text: text.replace('"payload"', '"x": 0, "payload"'), "“table.0.x” is not part"),
        (lambda text: text.replace('"values": {', '"values": {"x": 0,'), "“last_log.values.x” is not part"),
        (lambda text: json.dumps(WEST), "is a play script"),
        (lambda text: json.dumps(json.loads(text)["last_log"]["log"]), "is a printed log"),
        (lambda text: '{"investigator_code": "01001", "slots": {}}', "is a deck"),
        (lambda text: '<?xml version="1.0"?><deck/>', "XML deck"),
        (lambda text: "%PDF-1.4", "is a PDF"),
        (lambda text: "[]", "not a campaign exported"),
        (lambda text: "[" * 51 + "]" * 51, "nested too deeply"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(library, file, spoil, cause):
    before = library.store.campaigns()
    file.write_text(spoil(file.read_text("utf-8")), "utf-8")
    with pytest.raises(UserError, match=cause):
        import_file(library, file)
    assert library.store.campaigns() == before


def test_random_damage_is_refused_or_harmless(library, record, file):
    rng, data, refused = random.Random(5), file.read_bytes(), 0
    for attempt in range(150):
        at = rng.randrange(len(data))
        file.write_bytes(
            data[:at] + rng.choice([rng.randbytes(1), b"", b'"', b"9", b"["]) + data[at + rng.randrange(3) :]
        )
        try:
            assert library.store.record(import_file(library, file, str(attempt))).actions == record.actions
        except UserError:
            refused += 1
    assert refused > 100


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _slots(value[key])


ODD_VALUES = [None, True, -1, 10**25, 1.5, "", "x", "\0", [], [[]], ["x"], {}, {"x": {}}, "0001-01-01T00:00:00+14:00"]


def test_odd_values_under_a_fresh_checksum_are_refused_or_playable(library, record, file):
    rng, text, accepted = random.Random(7), campaign_text(record), 0
    for attempt in range(120):
        document = json.loads(text)
        holder, key = rng.choice(list(_slots(document)))
        holder[key] = rng.choice(ODD_VALUES)
        file.write_text(signed(document))
        try:
            campaign = library.campaign(import_file(library, file, f"Try {attempt}"))
        except UserError:
            continue
        accepted += 1
        for report in (story_so_far, chat_message):
            assert f"Try {attempt}" in report(campaign.name, campaign.state)
    assert 10 < accepted < 110


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_file(tmp_path / "log.md", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        write_file(tmp_path / "log.md", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("log.md", "old")]


@pytest.mark.parametrize(("target", "cause"), [("no/x.json", "folder does not exist"), ("x.docx", "End it in .json")])
def test_a_bad_target_is_named(record, tmp_path, capsys, target, cause):
    assert main(["export", record.name, str(tmp_path / target)]) == 1
    assert cause in capsys.readouterr().err


def test_a_file_name_stays_in_its_folder():
    assert [file_name(name, ".md") for name in ("../a/b: R&D?", "...")] == ["a b R&D.md", "campaign.md"]


def test_long_notes_that_format_2_stored_as_changes_are_read_whole(library):
    campaign = library.campaign(import_file(library, SAMPLES / "long-notes-v2.json"))
    for found in ("two lanterns", "a lantern 🐙", "a rope"):
        assert campaign.state.log.values["memo"] == "We went down. " * 15 + f"We found {found}. We came back."
        campaign.undo()
