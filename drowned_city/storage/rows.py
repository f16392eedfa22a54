"""Records to table rows and back."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import RowMapping

from drowned_city.engine.journal import Action
from drowned_city.storage import columns
from drowned_city.storage.errors import UnstorableData
from drowned_city.storage.records import CampaignInfo, CampaignRecord, Snapshot, TableEvent
from drowned_city.text import tr

Values = dict[str, Any]


def campaign(campaign_id: str, record: CampaignRecord) -> Values:
    if stray := _out_of_order(action.sequence for action in record.actions):
        message = tr("The campaign's actions are out of order: number {found} stands where {expected} should.")
        raise UnstorableData(message.format(**stray))
    games = defaultdict(list)
    for event in record.table_events:
        games[event.game].append(event.sequence)
    for game, sequences in games.items():
        if stray := _out_of_order(sorted(sequences)):
            message = tr("The table events of {game} are out of order: number {found} stands where {expected} should.")
            raise UnstorableData(message.format(game=repr(game), **stray))
    times = [action.time for action in record.actions] or [datetime.now(UTC)]
    return {
        "id": campaign_id,
        "name": name(record.name),
        "guide_id": columns.dump_text(record.guide_id, tr("The guide's id")),
        "shelf": columns.dump_shelf(record.shelf),
        "created": columns.dump_time(times[0]),
        "played": max(map(columns.dump_time, [times[-1], *(event.time for event in record.table_events)])),
        "revision": len(record.actions),
        "card_json": card(record.snapshot),
    }


def name(text: str) -> str:
    return columns.dump_text(text, tr("The campaign's name"))


def game(text: str) -> str:
    return columns.dump_text(text, tr("The game's name"))


def card(snapshot: Snapshot) -> str:
    return columns.dump_json(snapshot.card, tr("The campaign's summary"))


def snapshot(campaign_id: str, snapshot: Snapshot) -> Values:
    return {
        "campaign_id": campaign_id,
        "fingerprint": columns.dump_text(snapshot.fingerprint, tr("The guide's fingerprint")),
        "log_json": columns.dump_json(snapshot.log, tr("The campaign log")),
    }


def action(campaign_id: str, action: Action) -> Values:
    return {"campaign_id": campaign_id, "sequence": action.sequence, "action_json": columns.dump_action(action)}


def table_event(campaign_id: str | None, event: TableEvent) -> Values:
    return {
        "campaign_id": campaign_id,
        "game": game(event.game),
        "sequence": event.sequence,
        "time": columns.dump_time(event.time),
        "payload_json": columns.dump_json(event.payload, tr("The change at the table")),
    }


def achievement(campaign_id: str | None, key: str, ticked: bool) -> Values:
    return {"campaign_id": campaign_id, "key": columns.dump_text(key, tr("The achievement's name")), "ticked": ticked}


def to_info(row: RowMapping) -> CampaignInfo:
    return CampaignInfo(
        id=row["id"],
        name=row["name"],
        guide_id=row["guide_id"],
        shelf=columns.load_shelf(row["shelf"]),
        created=columns.load_time(row["created"]),
        played=columns.load_time(row["played"]),
        revision=row["revision"],
        card=columns.load_json(row["card_json"]),
    )


def to_table_event(row: RowMapping) -> TableEvent:
    return TableEvent(
        row["game"], row["sequence"], columns.load_time(row["time"]), columns.load_json(row["payload_json"])
    )


def _out_of_order(sequences: Iterable[int]) -> dict[str, int] | None:
    for expected, sequence in enumerate(sequences, 1):
        if sequence != expected:
            return {"found": sequence, "expected": expected}
    return None
