"""A player's guide, from adding it to losing it."""

import json
import shutil
from pathlib import Path

import pytest

from drowned_city.__main__ import main
from drowned_city.catalogue.guides import MissingGuide, load_guide
from drowned_city.catalogue.own_guides import add_guide
from drowned_city.catalogue.packages import own_guides
from drowned_city.errors import UserError
from drowned_city.folders import package_folders, resource
from drowned_city.guide.editor_schema import json_schema
from tests.support.guide_files import SAMPLE, SAMPLE_SCRIPT, files_of, sample_with, write_guide
from tests.support.scripts import log_of, save


def printed(capsys, *arguments):
    assert main(list(arguments)) == 0
    out, err = capsys.readouterr()
    return json.loads(out), err


def test_a_guide_of_format_1_still_plays():
    add_guide(SAMPLE)
    log = log_of(SAMPLE_SCRIPT)
    assert (log["result"], log["epilogue"], log["notes"]) == ("win", 2, ["Player 2 led the way"])
    assert (log["coins"], log["toll"], log["seen"], log["stones"]) == (3, 4, ["wet"], {"black": 1, "white": 2})
    assert [(one["wounds"], one["pack"]) for one in log["characters"].values()] == [(1, ["oar"]), (0, ["oar"])]


def test_an_added_guide_is_a_copy_listed_after_ours(tmp_path, capsys):
    folder = write_guide(tmp_path / "mine", files_of(SAMPLE))
    printed(capsys, "guides", "--add", str(folder), "--json")
    shutil.rmtree(folder)
    rows, _ = printed(capsys, "guides", "--json")
    assert (rows[0]["id"], rows[-1]["id"], rows[-1]["bundled"]) == ("drowned_city", "the_crossing", False)


def test_adding_again_replaces_it_unless_the_checker_refuses(tmp_path):
    add_guide(SAMPLE)
    add_guide(sample_with(tmp_path / "second", "guide.yaml", "A sample", "Second edition"))
    with pytest.raises(UserError, match="no chapter “beach”"):
        add_guide(sample_with(tmp_path / "third", "guide.yaml", "first: bank", "first: beach"))
    assert load_guide("the_crossing").game == "Second edition"


def test_a_failed_copy_leaves_the_earlier_one(tmp_path, monkeypatch):
    add_guide(SAMPLE)
    rename = Path.rename

    def full_disk(path, target):
        if path.name.endswith(".new"):
            raise OSError(28, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", full_disk)
    with pytest.raises(UserError, match="No space left"):
        add_guide(sample_with(tmp_path / "second", "guide.yaml", "A sample", "Second edition"))
    assert load_guide("the_crossing").game == "A sample"


def test_it_cannot_take_the_place_of_one_of_ours(tmp_path):
    with pytest.raises(UserError, match="comes with the app"):
        add_guide(sample_with(tmp_path / "mine", "guide.yaml", "the_crossing", "drowned_city"))


def test_one_spoiled_after_it_was_added_is_listed_with_its_fault(data_folder):
    add_guide(SAMPLE)
    sample_with(data_folder / "guides" / "the_crossing", "guide.yaml", "game:", "gaem:")
    guides, faults = own_guides()
    assert guides == []
    assert "guide.yaml, line 5: unknown key “gaem”" in faults["the_crossing"]


def test_a_campaign_outlives_its_guide(library, data_folder, capsys):
    add_guide(SAMPLE)
    campaign_id = save(library, SAMPLE_SCRIPT, "River").id
    before, _ = printed(capsys, "show", "River", "--json")
    shutil.rmtree(data_folder / "guides" / "the_crossing")

    with pytest.raises(MissingGuide):
        library.campaign(campaign_id)
    assert main(["undo", "River"]) != 0
    log, warning = printed(capsys, "show", "River", "--json")
    assert log == before
    assert "as it was last saved" in warning
    assert [row["name"] for row in printed(capsys, "list", "--json")[0]] == ["River"]

    add_guide(SAMPLE)
    assert printed(capsys, "show", "River", "--json") == (before, "")


def test_the_shipped_schema_is_current(capsys):
    shipped = json.loads(resource("guide.schema.json").read_text("utf-8"))
    assert shipped == json_schema(), "Run: drowned-city guides --schema > resources/guide.schema.json"
    assert printed(capsys, "guides", "--schema")[0] == shipped


def test_one_that_was_added_stays_the_players_when_a_release_brings_the_same_id(monkeypatch):
    add_guide(SAMPLE)
    monkeypatch.setitem(package_folders(), "the_crossing", package_folders()["sleeping_dragons"])
    assert load_guide("the_crossing").game == "A sample"
    assert add_guide(SAMPLE).id == "the_crossing"


def test_check_guide_passes_or_names_the_fault_and_adds_nothing(tmp_path, capsys):
    assert main(["check-guide", str(SAMPLE)]) == 0 and "(the_crossing) passes" in capsys.readouterr().out
    broken = sample_with(tmp_path / "broken", "guide.yaml", "first: ", "frist: ")
    assert main(["check-guide", str(broken)]) == 1 and "frist" in capsys.readouterr().err
    assert own_guides() == ([], {})
