"""The app as real processes."""

import os
import subprocess
import sys
import time

import pytest

from drowned_city.errors import UserError
from drowned_city.storage.backup_files import list_backups
from drowned_city.ui.startup.instance import Instance
from tests.support.menus import press
from tests.support.player import shows
from tests.support.scripts import WEST, save
from tests.support.stored import run_sql

APP = [sys.executable, "-m", "drowned_city"]


def run(*arguments):
    return subprocess.run([*APP, *arguments], capture_output=True, encoding="utf-8", timeout=90, check=False)


def wait_for(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)


@pytest.fixture
def launch():
    started = []

    def launch(*arguments):
        started.append(subprocess.Popen([*APP, *arguments], stderr=subprocess.DEVNULL))
        return started[-1]

    yield launch
    for process in started:
        process.kill()
        process.wait()


@pytest.mark.parametrize("flags", [(), ("--demo",)])
def test_the_smoke_test_paints_and_exits(library, flags):
    done = run("--smoke-test", *flags)
    assert done.returncode == 0, done.stderr
    assert len(library.campaigns()) == len(flags)


def test_a_second_launch_hands_over_and_a_killed_window_blocks_nothing(qapp, library, data_folder, launch):
    save(library, WEST)
    first = launch()
    wait_for(lambda: [backup.reason for backup in list_backups(data_folder)] == ["start"])
    assert run("--demo").returncode == 0
    wait_for(lambda: len(library.campaigns()) == 2)
    assert first.poll() is None
    first.kill()
    first.wait()
    assert (data_folder / "window.lock").exists()
    after = launch()
    wait_for(lambda: len(list_backups(data_folder)) == 2)
    assert run().returncode == 0 and after.poll() is None


def test_each_data_folder_has_its_own_window(qapp, tmp_path):
    one, other = Instance(tmp_path / "one"), Instance(tmp_path / "other")
    assert one.claim(demo=False) and other.claim(demo=False)


def test_a_call_that_nobody_answered_says_so_and_reaches_no_later_window(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr("drowned_city.ui.startup.instance._PATIENCE_S", 0)
    stuck, later = Instance(tmp_path), Instance(tmp_path)
    assert stuck.claim(demo=False)
    with pytest.raises(UserError, match="already open, but is not answering"):
        Instance(tmp_path).claim(demo=True)
    stuck.release()
    assert later.claim(demo=False)
    with qtbot.assertNotEmitted(later.called, wait=400):
        later.listen()
    later.release()


def test_the_window_catches_up_with_the_command_line(open_window, library, qtbot, tmp_path):
    campaign = save(library, WEST, "Ours")
    steps = campaign.info.revision
    window = open_window(campaign, "overview")
    assert run("undo", "Ours").returncode == 0
    qtbot.waitUntil(lambda: shows(window.top_bar, "Redo: "))
    press(window, "Ctrl+Z")
    assert library.store.info(campaign.id).revision == steps + 2
    press(window, "Ctrl+L")
    assert run("export", "Ours", str(tmp_path / "ours.json")).returncode == 0
    assert run("import", str(tmp_path / "ours.json"), "--name", "Theirs").returncode == 0
    qtbot.waitUntil(lambda: shows(window, "Theirs"))


def test_a_newer_database_is_refused_unchanged(library, data_folder):
    database = data_folder / "campaigns.sqlite"
    run_sql(database, "PRAGMA user_version = 99")
    before = database.read_bytes()
    done = run("--smoke-test")
    assert done.returncode == 1 and "newer release" in done.stderr and database.read_bytes() == before


def test_an_unexpected_error_in_a_command_is_one_line_and_a_log(data_folder):
    broken = "import sys, drowned_city.cli.list as l, drowned_city.__main__ as m; l.run = lambda _: 1 / 0; "
    command = [sys.executable, "-c", broken + "sys.exit(m.main(['list']))"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    [log] = data_folder.glob("logs/*.log")
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "ZeroDivisionError" in line and str(log) in line
    assert "Traceback" in log.read_text("utf-8")


@pytest.mark.parametrize(("paper", "box"), [("A4", b"595.000000 842.000000"), ("letter", b"612.000000 792.000000")])
def test_a_pdf_needs_no_display(library, tmp_path, monkeypatch, paper, box):
    save(library, WEST, "Ours")
    for name in {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} & os.environ.keys():
        monkeypatch.delenv(name)
    done = run("export", "Ours", str(tmp_path / "log.PDF"), "--paper", paper)
    assert (done.returncode, done.stderr) == (0, "")
    assert box in (tmp_path / "log.PDF").read_bytes()


def test_the_demo_opens_at_the_table(qapp, data_folder, launch):
    launch("--demo")
    settings = data_folder / "settings.ini"
    wait_for(lambda: settings.exists() and "page=" in settings.read_text("utf-8"))
    assert "page=table" in settings.read_text("utf-8")
