"""Reads a database of format 1 or 2, whole. It is in plain SQL, since the tables describe only the current format."""

import json
import sqlite3
from datetime import datetime
from typing import Any, NamedTuple, get_args

from drowned_city.engine.journal import Action
from drowned_city.storage.damage import Damage, DamageKind
from drowned_city.storage.files import format_of
from drowned_city.storage.older.campaign import Json, OlderCampaign
from drowned_city.storage.older.lifts import MALFORMED, lift
from drowned_city.storage.older.table_events import lifted_table
from drowned_city.storage.records import CampaignRecord, Shelf, Snapshot, TableEvent


class OlderLibrary(NamedTuple):
    """The campaigns by id, and what belongs to none, all lifted."""

    campaigns: dict[str, CampaignRecord]
    table_events: tuple[TableEvent, ...]
    achievements: dict[str, bool]


def has_older_tables(driver: sqlite3.Connection) -> bool:
    """Whatever its header says. No later format has this column."""
    return bool(driver.execute("SELECT 1 FROM pragma_table_info('journal') WHERE name = 'action_json'").fetchall())


def read_older_database(driver: sqlite3.Connection) -> OlderLibrary:
    try:
        listed = driver.execute("SELECT id, name, guide_id, shelf, revision, card_json FROM campaign ORDER BY rowid")
        campaigns = {row[0]: _campaign(driver, *row) for row in listed.fetchall()}
        return OlderLibrary(campaigns, _events(lifted_table(_table(driver, None))), _ticks(driver, None))
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR:
            raise
        raise Damage(DamageKind.CORRUPT) from error
    except MALFORMED as error:
        raise Damage(DamageKind.UNREADABLE) from error


def _campaign(
    driver: sqlite3.Connection, campaign_id: str, name: str, guide_id: str, shelf: Shelf, revision: int, card: str
) -> CampaignRecord:
    try:
        history = [json.loads(one) for _, one in sorted(_rows(driver, campaign_id, "journal", "sequence, action_json"))]
        if len(history) != revision or shelf not in get_args(Shelf):
            raise ValueError("the history or the shelf is not as it was saved")
        [(fingerprint, log)] = _rows(driver, campaign_id, "snapshot", "fingerprint, log_json")
        last_log = json.loads(log) | {"fingerprint": fingerprint, "card": json.loads(card)}
        typed = _rows(driver, campaign_id, "draft", "key, draft_json") if format_of(driver) > 1 else []
        drafts = {key: json.loads(draft) for key, draft in typed}
        saved = OlderCampaign(format_of(driver), guide_id, history, _table(driver, campaign_id), last_log)
        lift(saved)
        actions, events = tuple(map(Action.model_validate, saved.history)), _events(saved.table)
    except MALFORMED as error:
        raise Damage(DamageKind.UNREADABLE, name) from error
    snapshot = Snapshot(saved.last_log.pop("fingerprint"), saved.last_log.pop("card"), saved.last_log)
    return CampaignRecord(name, guide_id, actions, snapshot, events, _ticks(driver, campaign_id), shelf, drafts)


def _rows(driver: sqlite3.Connection, campaign_id: str | None, table: str, columns: str) -> list[Any]:
    query = f"SELECT {columns} FROM {table} WHERE campaign_id IS ? ORDER BY rowid"
    return driver.execute(query, (campaign_id,)).fetchall()


def _table(driver: sqlite3.Connection, campaign_id: str | None) -> list[Json]:
    rows = _rows(driver, campaign_id, "table_event", "game, sequence, time, payload_json")
    return [{"game": game, "sequence": n, "time": time, "payload": json.loads(one)} for game, n, time, one in rows]


def _events(table: list[Json]) -> tuple[TableEvent, ...]:
    return tuple(
        TableEvent(one["game"], one["sequence"], datetime.fromisoformat(one["time"]), one["payload"]) for one in table
    )


def _ticks(driver: sqlite3.Connection, campaign_id: str | None) -> dict[str, bool]:
    return {key: bool(ticked) for key, ticked in _rows(driver, campaign_id, "achievement", "key, ticked")}
