"""Kills a process that is saving, again and again, and checks that every acknowledged step is still there.
Then flips single bits in a database, and ends the real window
while someone types in it (not on Windows, which sends no signals).

python -m benchmarks.soak [--kills 500] [--flips 2000] [--window-kills 40] [--seed 1]
"""

import argparse
import multiprocessing
import random
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.soak_flips import flip_bits
from benchmarks.soak_window import NOTES, XP, end_while_typing
from drowned_city.engine.journal import Action, Answer
from drowned_city.storage.backup_files import list_backups
from drowned_city.storage.files import database_path, journal_path
from drowned_city.storage.records import CampaignRecord, Snapshot, TableEvent
from drowned_city.storage.store import Store

KILLS_PER_FOLDER = 25
LONGEST_LIFE = 0.08
PROCESSES = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")


def campaign_after(steps: int) -> CampaignRecord:
    """Odd steps are actions and even ones table events, so the number of steps decides the whole campaign."""
    actions = tuple(action(number) for number in range(1, (steps + 1) // 2 + 1))
    events = tuple(event(number) for number in range(1, steps // 2 + 1))
    return CampaignRecord("Soak", "soak", actions, snapshot(len(actions)), events)


def moment(number: int) -> datetime:
    return datetime(2025, 1, 1, tzinfo=UTC) + timedelta(seconds=number)


def action(number: int) -> Action:
    return Action(sequence=number, time=moment(number), entries=(Answer(key=f"soak.q{number}", value="x" * 900),))


def snapshot(number: int) -> Snapshot:
    return Snapshot("soak", {"revision": number}, {"log": [number] * (number % 7 * 2000)})


def event(number: int) -> TableEvent:
    return TableEvent("soak", number, moment(number), {"draw": number})


def play(folder: Path, steps: int, report: Connection) -> None:
    """Saves until killed, reporting each step once the store has returned from it."""
    report.send(steps)
    with Store.open(folder) as store:
        campaign = store.campaigns()[0].id if steps else None
        while True:
            steps += 1
            number = (steps + 1) // 2
            if campaign is None:
                campaign = store.add(campaign_after(1))
            elif steps % 2:
                store.append(campaign, action(number), snapshot(number))
            else:
                store.append_table_event(campaign, event(number))
            report.send(steps)
            if steps % 20 == 0:
                store.back_up("scenario")


def kill_while_playing(folder: Path, steps: int, life: float) -> int:
    """Returns the last step acknowledged."""
    reports, report = PROCESSES.Pipe(duplex=False)
    player = PROCESSES.Process(target=play, args=(folder, steps, report))
    player.start()
    report.close()
    acknowledged: int = reports.recv()
    time.sleep(life)
    survived = player.is_alive()
    player.kill()
    player.join()
    require(survived, "the process failed before it was killed")
    try:
        while True:
            acknowledged = reports.recv()
    except (EOFError, OSError):
        reports.close()
    return acknowledged


def steps_saved(folder: Path) -> int:
    with Store.open(folder) as store:
        records = [store.record(info.id) for info in store.campaigns()]
    steps = sum(len(record.actions) + len(record.table_events) for record in records)
    require(records == ([campaign_after(steps)] if steps else []), "a step was saved in part")
    for path in (database_path(folder), *(backup.path for backup in list_backups(folder)[:1])):
        with closing(sqlite3.connect(path)) as connection:
            require(connection.execute("PRAGMA integrity_check").fetchone() == ("ok",), f"{path.name} is corrupt")
            require(connection.execute("PRAGMA page_count").fetchone() > (1,), f"{path.name} is empty")
    return steps


def require(condition: bool, failure: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {failure}")


def soak_window(kills: int, chance: random.Random) -> None:
    """Half are SIGKILL, and a quarter fall on XP typed without Enter."""
    caught = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
    typed, lost, longest = 0, 0, 0.0
    with tempfile.TemporaryDirectory() as scratch:
        for kill in range(kills):
            ending = caught[kill // 2 % 3] if kill % 2 else signal.SIGKILL
            field = XP if kill % 8 > 5 else NOTES
            ended = end_while_typing(Path(scratch), field, ending, 12 if kill < 2 else chance.uniform(0, 2))
            require(ending == signal.SIGKILL or not ended.lost, f"{ending.name} lost {ended.lost} keys")
            require(ended.lost_seconds <= 1, f"a key typed {ended.lost_seconds:.2f} s before the kill was lost")
            typed, lost, longest = typed + ended.typed, lost + ended.lost, max(longest, ended.lost_seconds)
    print(
        f"{kills} endings of the window over {typed} keys: no signal that can be caught lost any. SIGKILL lost {lost}, "
        f"none typed more than {longest:.2f} s before it."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--flips", type=int, default=2000)
    parser.add_argument("--window-kills", type=int, default=0 if sys.platform == "win32" else 40)
    parser.add_argument("--evenings", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    seen: Counter[str] = Counter()
    steps = 0
    with tempfile.TemporaryDirectory() as scratch:
        for kill in range(options.kills):
            # A new folder now and then, so that some kills land while the database is being created.
            folder = Path(scratch, str(kill // KILLS_PER_FOLDER))
            before = steps if kill % KILLS_PER_FOLDER else 0
            acknowledged = kill_while_playing(folder, before, chance.uniform(0, LONGEST_LIFE))
            seen["mid-write"] += journal_path(database_path(folder)).exists()
            steps = steps_saved(folder)
            require(steps - acknowledged in (0, 1), f"{acknowledged} steps were acknowledged and {steps} saved")
            seen["just after"] += steps - acknowledged
            seen["steps"] += steps - before
    print(
        f"{options.kills} kills over {seen['steps']} saved steps: none lost or torn. {seen['mid-write']} left a "
        f"journal behind, and {seen['just after']} fell between a commit and its acknowledgement."
    )
    if options.flips:
        with tempfile.TemporaryDirectory() as scratch:
            found = flip_bits(Path(scratch), options.flips, chance)
        print(
            f"{options.flips} flipped bits: none silent. {found['named']} were named as damage and not backed up, "
            f"{found['refused']} were refused for another cause, and {found['harmless']} changed nothing stored."
        )
    if options.window_kills:
        soak_window(options.window_kills, chance)
    if options.evenings:
        command = [sys.executable, "-m", "tests.evening.play", str(options.evenings), "250", str(100 * options.seed)]
        require(not subprocess.run(command, cwd=Path(__file__).parents[1]).returncode, "an evening broke a rule")


if __name__ == "__main__":
    main()
