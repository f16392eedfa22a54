"""The backups folder: writing a backup, listing them, and thinning them by age."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import quote, unquote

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
    stamp_of,
)
from drowned_city.storage.migrations import version_of
from drowned_city.storage.records import Backup

# Any other reason marks a precaution, taken before something that a player may regret weeks later.
ROUTINE_REASONS = ("start", "scenario")
PRECAUTIONS_KEPT_FOR = timedelta(days=90)
NEWEST_KEPT = 10
TIME_IN_NAMES = "%Y%m%dT%H%M%S.%fZ"

_UNUSABLE = (Damage, NewerDatabase, sqlite3.Error, OSError, UnicodeDecodeError)


def backup_path(folder: Path, time: datetime, reason: str) -> Path:
    return backups_folder(folder) / f"{time.astimezone(UTC):{TIME_IN_NAMES}}_{quote(reason, safe='')}.sqlite"


def list_backups(folder: Path) -> list[Backup]:
    """Newest first. Only names are read, and a file that is not named as ours is left alone."""
    found = []
    for path in backups_folder(folder).glob("*Z_*.sqlite"):
        time, _, reason = path.stem.partition("_")
        with suppress(ValueError):
            found.append(Backup(path, datetime.fromisoformat(time).astimezone(UTC), unquote(reason)))
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def newest_good_backup(folder: Path) -> Backup | None:
    for backup in list_backups(folder):
        with suppress(*_UNUSABLE):
            check_thoroughly(backup.path)
            return backup
    return None


def is_backed_up(source: sqlite3.Connection, folder: Path, reason: str) -> bool:
    """Whether the newest backup already holds what `source` does, and will be kept as long as `reason` asks."""
    stamp = stamp_of(source)
    if stamp is None:
        return True
    for newest in list_backups(folder)[:1]:
        is_recent_precaution = newest.reason == reason and datetime.now(UTC) - newest.time < timedelta(days=1)
        if reason in ROUTINE_REASONS or is_recent_precaution:
            with suppress(*_UNUSABLE), closing(connect(newest.path, "ro")) as connection:
                version = check_quickly(newest.path)
                return stamp_of(connection) == stamp and version == version_of(source)
    return False


def write_backup(source: sqlite3.Connection, folder: Path, reason: str) -> Backup:
    """The copy is checked in full before it gets its name, so a corrupt database never displaces a good backup."""
    with draft_in(backups_folder(folder)) as draft:
        with closing(connect(draft, "rwc")) as target:
            copy_database(source, target)
        check_thoroughly(draft)
        now = datetime.now(UTC)
        while backup_path(folder, now, reason).exists():  # Some clocks tick only every 16 ms.
            now += timedelta(microseconds=1)
        backup = Backup(backup_path(folder, now, reason), now, reason)
        publish(draft, backup.path)
    _thin(folder, now)
    return backup


def surplus(backups: Sequence[Backup], now: datetime) -> list[Backup]:
    """Of backups listed newest first, those no longer worth keeping."""
    periods_covered = set()
    unwanted = []
    for position, backup in enumerate(backups):
        age = now - backup.time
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
