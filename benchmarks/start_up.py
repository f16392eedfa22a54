"""Process start to the first input handled, each kind of start taken in turn so that they share the machine's mood."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from time import perf_counter, time

from benchmarks.campaigns import longest_script
from drowned_city.campaigns.library import Library
from drowned_city.catalogue.guides import DEFAULT_GUIDE, prepare_next_start
from drowned_city.exchange.script import play_script
from drowned_city.folders import package_folders
from drowned_city.session import Session
from drowned_city.session.commands.skill_checks import Draw

ROUNDS = 40
CAMPAIGNS, DRAWS = 200, 50_000


def _fill(folder: Path, campaigns: int, draws: int, until: str = "") -> Path:
    """Leaves the folder as closing the window on its last campaign does. `until` is the key of its last answer."""
    os.environ["DROWNED_CITY_DATA_DIR"] = str(folder)
    played = play_script(longest_script(4))
    with Library.open() as library:
        keys = [{getattr(entry, "key", None) for entry in action.entries} for action in played.actions]
        end = next((n + 1 for n, answered in enumerate(keys) if until in answered), None)
        campaign = library.create("Thursdays", played.guide, played.actions[:end])
        Session.of(campaign).send(Draw())
        record = library.store.record(campaign.id)
        events = tuple(replace(record.table_events[0], sequence=n + 1) for n in range(draws // campaigns))
        with library.store.transaction():
            for number in range(campaigns - 1):
                campaign_id = library.store.add(replace(record, name=f"Copy {number}", table_events=events))
    prepare_next_start(played.guide)
    chosen = campaign_id if campaigns > 1 else campaign.id
    (folder / "settings.ini").write_text(f"[General]\ncampaign={chosen}\npage=overview\nlast_seen={int(time())}\n")
    return folder


def _install(tree: Path, *, every_package: bool) -> Path:
    """A copy of the checkout, with all of its packages or with The Drowned City alone."""
    left_out = set() if every_package else {at for name, at in package_folders().items() if name != DEFAULT_GUIDE}
    for part in ("drowned_city", "resources", "benchmarks"):
        shutil.copytree(
            Path(__file__).parents[1] / part,
            tree / part,
            ignore=lambda folder, names: [one for one in names if Path(folder, one) in left_out],
        )
    return tree


def _python(tree: Path, data: Path, *arguments: str) -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment |= {"DROWNED_CITY_DATA_DIR": str(data), "PYTHONPYCACHEPREFIX": str(tree.parent / "bytecode")}
    return subprocess.Popen([sys.executable, *arguments], cwd=tree, env=environment, stdout=subprocess.PIPE)


def _start(kind: str, tree: Path, data: Path) -> tuple[float, float]:
    """Seconds, with the longest pause that follows; and megabytes at the peak."""
    (data / "window.lock").unlink(missing_ok=True)
    began = perf_counter()
    with _python(tree, data, "-m", "benchmarks.first_input", kind) as child:
        assert child.stdout
        kilobytes = int(child.stdout.readline())
        seconds = perf_counter() - began
        return seconds + float(child.stdout.readline()), kilobytes / 1024


def measure(scratch: Path, rounds: int = ROUNDS) -> dict[str, tuple[float, float]]:
    """The mean seconds and megabytes of a bare window, and of the app: with one campaign, finished or under way,
    with many, and with one campaign and no other package.

    On a shared machine a start is either quick or slow, and a median jumps between the two.
    """
    one, many = _fill(scratch / "one", 1, 0), _fill(scratch / "many", CAMPAIGNS, DRAWS)
    whole, alone = _install(scratch / "whole", every_package=True), _install(scratch / "alone", every_package=False)
    starts = {
        "bare": ("bare", whole, one),
        "one": ("app", whole, one),
        "under way": ("app", whole, _fill(scratch / "playing", 1, 0, "the_doom_of_arkham_part_1.ally")),
        "many": ("app", whole, many),
        "one package": ("app", alone, one),
    }
    # The first round only fills the bytecode cache, as installing does.
    taken = [{name: _start(*start) for name, start in starts.items()} for _ in range(rounds + 1)][1:]
    return {name: (fmean(one[name][0] for one in taken), fmean(one[name][1] for one in taken)) for name in starts}


def guides_loaded_by_listing(scratch: Path) -> int:
    """By listing every package and the saved campaigns, in English and in Spanish. Call `measure` first."""
    code = """
import os, sys
from drowned_city.__main__ import main
from drowned_city.catalogue.guides import _bundled
for os.environ["DROWNED_CITY_LANGUAGE"] in ("en", "es"):
    assert main(["guides"]) == main(["list"]) == 0
print(_bundled.cache_info().currsize)"""
    with _python(scratch / "whole", scratch / "one", "-c", code) as child:
        return int(child.communicate()[0].splitlines()[-1])
