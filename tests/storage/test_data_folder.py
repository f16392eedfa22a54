"""Where the data lives on each system, and bringing along what was kept elsewhere."""

import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from drowned_city import folders
from drowned_city.__main__ import main
from drowned_city.storage.backup_files import list_backups
from drowned_city.storage.store import Store
from tests.support.stored import contents

SAMPLE = Path(__file__).parents[1] / "samples" / "database-v2.sqlite"
STORE_PYTHON = "/Program Files/WindowsApps/PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
APART = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.{}_qbz5n2kfra8p0/LocalCache/Local/drowned-city"
USUAL, SAFE = "AppData/Local/drowned-city", "Saved Games/drowned-city"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.delenv("DROWNED_CITY_DATA_DIR")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(folders, "user_data_path", lambda *_, **__: tmp_path / "unset")
    return tmp_path


@pytest.fixture
def run_on(home, monkeypatch):
    """`usual` is what platformdirs answers there."""

    def run_on(platform, usual, python=sys.base_prefix):
        monkeypatch.setattr(folders, "sys", SimpleNamespace(platform=platform, base_prefix=python))
        monkeypatch.setattr(folders, "user_data_path", lambda *_, **__: home / usual)
        return folders.data_folder()

    return run_on


def library_in(folder, only=None):
    folder.mkdir(parents=True)
    shutil.copyfile(SAMPLE, folder / "campaigns.sqlite")
    if only:
        with Store.open(folder) as store:
            for number, info in enumerate(store.campaigns()):
                store.rename(info.id, f"{only} {number}")
                store.tick_achievement(info.id, only, True)
    return folder


def listed(capsys):
    assert main(["list"]) == 0
    return sorted(line.split("  (")[0] for line in capsys.readouterr().out.splitlines())


def test_an_ordinary_python_on_windows_keeps_to_appdata(home, run_on):
    assert run_on("win32", USUAL) == home / USUAL


def test_the_stores_python_keeps_nothing_in_appdata(home, run_on, capsys):
    assert run_on("win32", USUAL, STORE_PYTHON) == home / SAFE
    listed(capsys)
    assert not (home / "AppData").exists()
    assert run_on("win32", USUAL) == home / SAFE


@pytest.mark.parametrize("python", [STORE_PYTHON, "/Python312"])
def test_campaigns_outlive_the_stores_python(home, run_on, capsys, python):
    former = library_in(home / APART.format(11))
    (former / "guides" / "mine").mkdir(parents=True)
    (former / "guides" / "mine" / "guide.yaml").write_text("id: mine")
    before = contents(former)
    run_on("win32", USUAL, python)
    assert listed(capsys) == ["East, finished", "West, mid-game"]
    assert contents(former) == before
    shutil.rmtree(home / "AppData")
    assert listed(capsys) == ["East, finished", "West, mid-game"]
    assert (home / SAFE / "guides" / "mine" / "guide.yaml").read_text() == "id: mine"


def test_several_libraries_become_one_and_only_once(home, run_on, capsys):
    for folder, name in ((APART.format(11), "A"), (APART.format(12), "B"), (USUAL, "C")):
        with Store.open(library_in(home / folder, name)) as store:
            store.back_up(name)
    run_on("win32", USUAL, STORE_PYTHON)
    assert [name[0] for name in listed(capsys)] == list("AABBCC")
    assert len({one.reason for one in list_backups(home / SAFE)} & set("ABC")) == 1
    with Store.open(home / SAFE) as store:
        for info in store.campaigns():
            store.rename(info.id, f"Z{info.name}")
    assert [name[0] for name in listed(capsys)] == list("ZZZZZZ")


def test_a_second_library_that_is_damaged_is_named_and_stops_nothing(home, run_on, capsys):
    library_in(home / SAFE)
    (library_in(home / APART.format(11)) / "campaigns.sqlite").write_text("ruined")
    run_on("win32", USUAL)
    assert main(["list"]) == 0
    said = capsys.readouterr()
    assert "East, finished" in said.out and "could not be brought along" in said.err


def test_the_shell_and_the_finder_open_one_library(home, run_on, capsys):
    finders = library_in(home / "Library/Application Support/drowned-city", "Finder")
    library_in(home / "xdg/drowned-city", "Shell")
    assert run_on("darwin", "xdg/drowned-city") == finders
    from_shell = listed(capsys)
    assert run_on("darwin", finders) == finders
    assert listed(capsys) == from_shell and [name[0] for name in from_shell] == list("FFSS")


def test_a_folder_chosen_by_the_player_takes_in_nothing(home, run_on, monkeypatch, capsys):
    library_in(home / APART.format(11))
    monkeypatch.setenv("DROWNED_CITY_DATA_DIR", str(home / "mine"))
    assert run_on("win32", USUAL, STORE_PYTHON) == home / "mine"
    assert listed(capsys) == ["No campaigns are saved yet."]
