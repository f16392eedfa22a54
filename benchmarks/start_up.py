"""Process start to a usable window, each kind of start taken in turn so that they share the machine's mood."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter, time

from benchmarks.campaigns import longest_script
from drowned_city.campaigns.library import Library
from drowned_city.catalogue.guides import prepare_next_start
from drowned_city.exchange.script import play_script
from drowned_city.session import Session

ROUNDS = 25
CAMPAIGNS, DRAWS = 200, 50_000


def _fill(folder: Path, campaigns: int, draws: int) -> Path:
    """Leaves the folder as closing the window on its last campaign does."""
    os.environ["DROWNED_CITY_DATA_DIR"] = str(folder)
    played = play_script(longest_script(4))
    with Library.open() as library:
        campaign = library.create("Finished", played.guide, played.actions)
        Session.of(campaign).table.testing.draw()
        record = library.store.record(campaign.id)
        events = tuple(replace(record.table_events[0], sequence=n + 1) for n in range(draws // campaigns))
        with library.store.transaction():
            for number in range(campaigns - 1):
                campaign_id = library.store.add(replace(record, name=f"Copy {number}", table_events=events))
    prepare_next_start(played.guide)
    chosen = campaign_id if campaigns > 1 else campaign.id
    (folder / "settings.ini").write_text(f"[General]\ncampaign={chosen}\npage=overview\nlast_seen={int(time())}\n")
    return folder


def _start(kind: str, data: Path, bytecode: Path) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment |= {"DROWNED_CITY_DATA_DIR": str(data), "PYTHONPYCACHEPREFIX": str(bytecode)}
    (data / "window.lock").unlink(missing_ok=True)
    began = perf_counter()
    with subprocess.Popen([sys.executable, "-m", "benchmarks.first_paint", kind], env=environment, stdout=-1) as child:
        kilobytes = int(child.stdout.readline() if child.stdout else "")
        return perf_counter() - began, kilobytes / 1024


def measure(scratch: Path) -> dict[str, tuple[float, float]]:
    """The median seconds and megabytes of a bare window, of the app with one campaign, and with many."""
    one, many = _fill(scratch / "one", 1, 0), _fill(scratch / "many", CAMPAIGNS, DRAWS)
    starts = {"bare": ("bare", one), "one": ("app", one), "many": ("app", many)}
    # The first round only fills the bytecode cache, as installing does.
    rounds = [{name: _start(*start, scratch / "bytecode") for name, start in starts.items()} for _ in range(ROUNDS + 1)]
    return {
        name: (median(one[name][0] for one in rounds[1:]), median(one[name][1] for one in rounds[1:]))
        for name in starts
    }
