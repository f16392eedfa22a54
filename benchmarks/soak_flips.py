"""Flips one bit of a database at a time. Whatever is then read, or backed up, must be what was saved."""

import random
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from benchmarks.campaigns import longest_script
from drowned_city.campaigns.library import Library
from drowned_city.errors import UserError
from drowned_city.exchange.script import play_script
from drowned_city.storage.errors import DamagedDatabase
from drowned_city.storage.files import backups_folder, database_path, journal_path
from drowned_city.storage.records import TableEvent
from drowned_city.storage.store import Store

_GAMES = ("one_last_job", "the_apiary")
_PAGE, _PAGE_HEAD = 4096, 128


def _fill(store: Store) -> list[str]:
    """Something in every table, some of it written over, for two campaigns and for none."""
    ids = []
    for players in (1, 4):
        played = play_script(longest_script(players))
        ids.append(Library(store).create(f"For {players}", played.guide, played.actions).id)
    with store.transaction():
        for owner in (*ids, None):
            for number in range(1, 21):
                for game in _GAMES:
                    store.append_table_event(owner, TableEvent(game, number, datetime.now(UTC), {"draw": number}))
                store.save_drafts(owner, {f"form {number % 3}": {"victory": number}})
                store.tick_achievement(owner, f"feat {number % 3}", number % 2 == 0)
    return ids


def _readings(ids: list[str]) -> list[Callable[[Store], object]]:
    """Each on its own, so that one which notices the damage cannot excuse another that does not."""
    readings: list[Callable[[Store], object]] = [Store.campaigns, Store.achievement_ticks]
    readings += [partial(read, campaign_id=one) for read in (Store.info, Store.actions, Store.snapshot) for one in ids]
    for owner in (*ids, None):
        readings += [partial(read, campaign_id=owner) for read in (Store.drafts, Store.all_table_events)]
        readings += [partial(Store.table_events, campaign_id=owner, game=game) for game in _GAMES]
    return readings


def flip_bits(folder: Path, flips: int, chance: random.Random) -> Counter[str]:
    """Half fall on any byte that is not 0, and half near the start of a page, where SQLite's own structure is."""
    with Store.open(folder) as store:
        readings = _readings(_fill(store))
        saved = [read(store) for read in readings]
        good = store.back_up("start")
    assert good
    database, whole = database_path(folder), database_path(folder).read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    heads = [place for place in range(len(whole)) if place % _PAGE < _PAGE_HEAD]
    found: Counter[str] = Counter()
    for flip in range(flips):
        place, bit = chance.choice(heads if flip % 2 else used), chance.randrange(8)
        database.write_bytes(whole[:place] + bytes([whole[place] ^ 1 << bit]) + whole[place + 1 :])
        errors, silent = _try_everything(folder, readings, saved)
        if damage := [one for one in errors if isinstance(one, DamagedDatabase)]:
            silent = silent or ("" if all(one.backup == good for one in damage) else "the good backup was not offered")
        if silent:
            raise SystemExit(f"FAILED: with bit {bit} of byte {place} flipped, {silent}")
        found["named" if damage else "refused" if errors else "harmless"] += 1
        for path in {*backups_folder(folder).iterdir(), journal_path(database)} - {good.path}:
            path.unlink(missing_ok=True)
    return found


def _try_everything(
    folder: Path, readings: list[Callable[[Store], object]], saved: list[object]
) -> tuple[list[UserError], str]:
    """The refusals, and what went wrong without one."""
    errors: list[UserError] = []
    try:
        with Store.open(folder) as store:
            for read, expected in zip(readings, saved, strict=True):
                try:
                    if read(store) != expected:
                        return errors, "something else was read than was saved"
                except UserError as error:
                    errors.append(error)
            backup = store.back_up("scenario")
    except UserError as error:
        return [*errors, error], ""
    assert backup
    with Store.open_backup(backup.path) as copy:
        is_sound = not errors and [read(copy) for read in readings] == saved
    return errors, "" if is_sound else "a damaged database became a backup"
