"""The backups folder: writing a backup, listing them, and thinning them by age."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from sqlalchemy.exc import StatementError

from drowned_city.storage.checks import check_quickly, check_thoroughly
from drowned_city.storage.damage import Damage
from drowned_city.storage.errors import NewerDatabase
from drowned_city.storage.files import (
    PARTIAL_SUFFIX,
    backups_folder,
    connect,
    copy_database,
    draft_in,
    publish,
)
from drowned_city.storage.records import Backup
from drowned_city.storage.tables import FORMAT

# Any other reason marks a precaution, taken before something that a player may regret weeks later.
ROUTINE_REASONS = ("start", "scenario", "command")
PRECAUTIONS_KEPT_FOR = timedelta(days=90)
NEWEST_KEPT = 10
TIME_IN_NAMES = "%Y%m%dT%H%M%S.%fZ"
# No pause between two backups counts for more than this, so a clock that jumps ahead cannot age them away.
LONGEST_PAUSE = timedelta(days=7)

_NAME = re.compile(r"(?:(?P<number>[0-9]+)_)?(?P<time>[0-9T.]+Z)_(?P<reason>.*)")
_UNUSABLE = (Damage, NewerDatabase, sqlite3.Error, StatementError, OSError, UnicodeDecodeError)


def backup_path(folder: Path, number: int, time: datetime, reason: str) -> Path:
    name = f"{number:06}_{time.astimezone(UTC):{TIME_IN_NAMES}}_{quote(reason, safe='')}.sqlite"
    return backups_folder(folder) / name


def list_backups(folder: Path) -> list[Backup]:
    """Newest first. Only names are read, and a file that is not named as ours is left alone."""
    found = []
    for path in backups_folder(folder).glob("*Z_*.sqlite"):
        if name := _NAME.fullmatch(path.stem):
            with suppress(ValueError):
                time = datetime.fromisoformat(name["time"]).astimezone(UTC)
                found.append(Backup(path, time, unquote(name["reason"]), int(name["number"] or 0)))
    # Those without numbers have only their times, and a time still to come says nothing.
    now = datetime.now(UTC)
    return sorted(found, key=lambda backup: (backup.number, backup.time <= now, backup.time), reverse=True)


def newest_good_backup(folder: Path) -> Backup | None:
    for backup in list_backups(folder):
        with suppress(*_UNUSABLE):
            check_thoroughly(backup.path)
            return backup
    return None


def _is_backed_up(contents: int | None, folder: Path, reason: str) -> bool:
    """Whether the newest backup is sound, has the same checksums, and will be kept as long as `reason` asks."""
    for newest in list_backups(folder)[:1] if contents else ():
        is_recent_precaution = newest.reason == reason and abs(datetime.now(UTC) - newest.time) < timedelta(days=1)
        if reason in ROUTINE_REASONS or is_recent_precaution:
            with suppress(*_UNUSABLE):
                return check_quickly(newest.path) == FORMAT and check_thoroughly(newest.path) == contents
    return contents == 0


def write_backup(source: sqlite3.Connection, folder: Path, reason: str, only_if_changed: bool = False) -> Backup | None:
    """The copy is checked in full before it gets its name, so a damaged database never becomes a backup."""
    with draft_in(backups_folder(folder)) as draft:
        with closing(connect(draft, "rwc")) as target:
            copy_database(source, target)
        contents = check_thoroughly(draft)
        if only_if_changed and _is_backed_up(contents, folder, reason):
            return None
        now = datetime.now(UTC)
        for number in count(max((backup.number for backup in list_backups(folder)), default=0) + 1):
            backup = Backup(backup_path(folder, number, now, reason), now, reason, number)
            with suppress(FileExistsError):  # Another process took the name in the same tick of the clock.
                publish(draft, backup.path)
                break
    _thin(folder, now)
    return backup


def surplus(backups: Sequence[Backup], now: datetime) -> list[Backup]:
    """Of backups listed newest first, those no longer worth keeping."""
    periods_covered = set()
    unwanted = []
    age, later = timedelta(), now
    for position, backup in enumerate(backups):
        age += min(max(later - backup.time, timedelta()), LONGEST_PAUSE)
        later = backup.time
        grain = "%Y-%m-%d %H" if age < timedelta(days=1) else "%Y-%m-%d" if age < timedelta(days=30) else "%Y-%m"
        period = backup.time.strftime(grain)
        is_precaution = backup.reason not in ROUTINE_REASONS and age < PRECAUTIONS_KEPT_FOR
        if period in periods_covered and position >= NEWEST_KEPT and not is_precaution:
            unwanted.append(backup)
        periods_covered.add(period)
    return unwanted


def _thin(folder: Path, now: datetime) -> None:
    # A file that will not go now, being open elsewhere, goes next time.
    for backup in surplus(list_backups(folder), now):
        with suppress(OSError):
            backup.path.unlink()
    for draft in backups_folder(folder).glob(f"*{PARTIAL_SUFFIX}*"):
        with suppress(OSError):
            if draft.stat().st_mtime < (now - timedelta(days=1)).timestamp():
                draft.unlink()
