"""Making backups, looking into them, restoring from them, and starting again after damage."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import count, islice, product
from pathlib import Path

from drowned_city.errors import UserError
from drowned_city.storage import files
from drowned_city.storage.backup_files import TIME_IN_NAMES, backup_path, newest_good_backup
from drowned_city.storage.checks import check_thoroughly
from drowned_city.storage.failures import explained
from drowned_city.storage.records import (
    AchievementTick,
    Backup,
    CampaignInfo,
    CampaignRecord,
    TableEvent,
    campaign_name_key,
    together,
    usual_shelf,
)
from drowned_city.storage.store import Store
from drowned_city.text import tr

# Leaves room for "(restored 99)" in the longest name that a campaign may have.
_LONGEST_STEM = 170


@dataclass(frozen=True)
class Restored:
    """Where a campaign of the backup now is. `added` is False if an identical one was there already."""

    id: str
    name: str
    added: bool


def campaigns_in(backup: Backup) -> list[CampaignInfo] | None:
    """What a backup holds, or None if it cannot be read."""
    with suppress(UserError), Store.open_backup(backup.path) as saved:
        return saved.campaigns()
    return None


def restore(store: Store, backup: Backup, campaign_id: str | None = None) -> list[Restored]:
    """Copies one campaign of the backup, or everything, into the store in one transaction. Nothing is overwritten.

    Linked campaigns come back together.
    """
    wholes: dict[str, dict[str, CampaignRecord]] = {}
    with Store.open_backup(backup.path) as saved:
        for info in saved.linked(campaign_id) if campaign_id else saved.campaigns():
            record = saved.record(info.id)
            # Someone who picks out a campaign wants it back, and not back in the bin.
            if campaign_id and record.shelf == "bin":
                record = replace(record, shelf=usual_shelf(record.card))
            wholes.setdefault(info.link or info.id, {})[info.id] = record
        ticks, events = ([], []) if campaign_id else (saved.achievement_ticks(), saved.all_table_events(None))
    store.back_up("restore", only_if_changed=True)
    with store.transaction():
        unmatched = {info.id: info for info in store.campaigns()}
        restored = [one for whole in wholes.values() for one in _restore_whole(store, unmatched, whole)]
        _restore_outside_campaigns(store, ticks, events)
    return restored


def _restore_whole(
    store: Store, unmatched: dict[str, CampaignInfo], records: dict[str, CampaignRecord]
) -> Iterator[Restored]:
    """One campaign, or two that are linked. If either of those has been played on since, both are copied."""
    twins = _twins(store, unmatched, records)
    for twin, record in zip(twins, records.values(), strict=False):
        del unmatched[twin.id]
        name = twin.name
        if twin.shelf == "bin" and record.shelf != "bin":
            name = _free_name(name, [one for one in store.campaigns() if one.shelf != "bin" and one.id != twin.id])
            store.rename(twin.id, name)
            store.shelve(twin.id, record.shelf)
        yield Restored(twin.id, name, added=False)
    for record in () if twins else together(list(records.values())):
        name = _free_name(record.name, store.campaigns())
        yield Restored(store.add(replace(record, name=name)), name, added=True)


def recover(folder: Path, backup: Backup | None) -> Path | None:
    """Starts again from a backup, or from none, keeping each campaign that is still whole.

    Close any Store on the folder first. The damaged database is moved aside untouched; returns where to, or None
    if there was nothing to move.
    """
    database = files.database_path(folder)
    with explained(folder), files.draft_in(folder) as draft:
        if backup:
            with explained(folder, backup.path):
                check_thoroughly(backup.path)
            with closing(files.connect(backup.path, "ro")) as source, closing(files.connect(draft, "rwc")) as target:
                files.copy_database(source, target)
        else:
            Store.create(draft)
        aside = _move_aside(database)
        files.publish(draft, database)
        if backup is None and (last := newest_good_backup(folder)):
            # Backups of the fresh start must not thin away the last trace of the old campaigns.
            last.path.rename(backup_path(folder, last.number, last.time, "recovery"))
    if aside:
        with suppress(UserError):  # It may not open at all.
            _salvage(aside, folder)
    return aside


def _salvage(damaged: Path, folder: Path) -> None:
    """A campaign that still matches its checksums loses nothing to damage in another, or in the file's header."""
    with (
        explained(folder, damaged),
        closing(files.connect(damaged, "ro")) as driver,
        Store(driver, folder, damaged) as wreck,
        Store.open(folder) as store,
    ):
        ids = [info.id for info in store.campaigns()]
        with suppress(UserError):
            ids += wreck.unchecked_ids()
        for campaign_id in dict.fromkeys(ids):
            with suppress(UserError):
                store.add(wreck.record(campaign_id), campaign_id)


def _move_aside(database: Path) -> Path | None:
    present = [path for path in (database, files.journal_path(database)) if path.exists()]
    if not present:
        return None
    damaged = files.damaged_folder(database.parent)
    damaged.mkdir(exist_ok=True)
    aside = Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):{TIME_IN_NAMES}}_", dir=damaged))
    for path in present:
        path.rename(aside / path.name)
    return aside / present[0].name


def _twins(store: Store, live: dict[str, CampaignInfo], records: dict[str, CampaignRecord]) -> list[CampaignInfo]:
    found = product(*(_unchanged(store, live, *saved) for saved in records.items()))
    return next((list(twins) for twins in found if len({one.link for one in twins}) == 1), [])


def _unchanged(
    store: Store, live: dict[str, CampaignInfo], saved_id: str, record: CampaignRecord
) -> Iterator[CampaignInfo]:
    """The campaign itself, and earlier restored copies of it, if they have not been played on since."""
    its_names = set(islice(_names_for(record.name), len(live) + 2))
    for info in sorted(live.values(), key=lambda info: info.id != saved_id):
        if info.revision == len(record.actions) and (info.id == saved_id or info.name in its_names):
            found = store.record(info.id)
            if replace(found, name=record.name, snapshot=record.snapshot, shelf=record.shelf) == record:
                yield info


def _free_name(name: str, others: list[CampaignInfo]) -> str:
    taken = {campaign_name_key(info.name) for info in others}
    return next(candidate for candidate in _names_for(name) if campaign_name_key(candidate) not in taken)


def _names_for(name: str) -> Iterator[str]:
    yield name
    name = name[:_LONGEST_STEM]
    yield tr("{name} (restored)").format(name=name)
    for number in count(2):
        yield tr("{name} (restored {number})").format(name=name, number=number)


def _restore_outside_campaigns(store: Store, ticks: list[AchievementTick], events: list[TableEvent]) -> None:
    """These cannot exist twice, so they only fill gaps."""
    decided = {tick.key for tick in store.achievement_ticks() if tick.campaign_id is None}
    for tick in ticks:
        if tick.campaign_id is None and tick.key not in decided:
            store.tick_achievement(None, tick.key, tick.ticked)
    begun = {event.game for event in store.all_table_events(None)}
    for event in events:
        if event.game not in begun:
            store.append_table_event(None, event)
