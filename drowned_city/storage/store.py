"""Every saved campaign. Each method is one transaction: when it returns, the change is on the disk."""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from sqlalchemy import ColumnElement, Connection, RowMapping, delete, insert, select, update

from drowned_city.engine.journal import Action, Edit
from drowned_city.errors import UserError
from drowned_city.storage import columns, rows
from drowned_city.storage.damage import Damage, Fault
from drowned_city.storage.database import Database
from drowned_city.storage.drafts import read_drafts, write_drafts
from drowned_city.storage.errors import StaleWrite, UnknownCampaign
from drowned_city.storage.orm import tables
from drowned_city.storage.records import AchievementTick, CampaignInfo, CampaignRecord, Shelf, Snapshot, TableEvent
from drowned_city.text import tr

__all__ = ["AchievementTick", "CampaignInfo", "CampaignRecord", "Shelf", "Snapshot", "Store", "TableEvent"]

_CAMPAIGNS = "SELECT id, name, guide_id, shelf, created, played, revision, card_json FROM campaign"
_MARK_PLAYED = "UPDATE campaign SET played = :time WHERE id = :campaign_id"
_LAST_EVENT = "SELECT max(sequence) FROM table_event WHERE campaign_id IS :campaign_id AND game = :game"
_ADD_EVENT = (
    "INSERT INTO table_event (campaign_id, game, sequence, time, payload_json)"
    " VALUES (:campaign_id, :game, :sequence, :time, :payload_json)"
)


class Store:
    """Use it from the thread that opened it. Other processes may have the same folder open."""

    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Creates or upgrades the database as needed. A damaged or newer one is refused, unchanged."""
        return cls(Database.open(folder))

    @property
    def folder(self) -> Path:
        return self.database.folder

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Joins several calls into one transaction. Let errors leave the block, and make no backup inside it."""
        with self.database.writing():
            yield

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since this was last asked. Cheap enough to poll."""
        return self.database.changed_elsewhere()

    def campaigns(self) -> list[CampaignInfo]:
        """Those of every shelf, the latest played first."""
        query = f"{_CAMPAIGNS} ORDER BY played DESC, rowid DESC"
        with self.database.reading() as sql:
            return [rows.to_info(row) for row in sql.exec_driver_sql(query).mappings().all()]

    def info(self, campaign_id: str) -> CampaignInfo:
        with self.database.reading() as sql:
            return rows.to_info(_campaign(sql, campaign_id))

    def add(self, record: CampaignRecord) -> str:
        """Stores it as a new campaign, and returns its id."""
        new_id = uuid.uuid4().hex
        contents: dict[type[tables.Row], list[rows.Values]] = {
            tables.CampaignRow: [rows.campaign(new_id, record)],
            tables.ActionRow: [rows.action(new_id, action) for action in record.actions],
            tables.SnapshotRow: [rows.snapshot(new_id, record.snapshot)],
            tables.TableEventRow: [rows.table_event(new_id, event) for event in record.table_events],
            tables.AchievementRow: [rows.achievement(new_id, *tick) for tick in record.achievements.items()],
        }
        with self.database.writing() as sql:
            for table, values in contents.items():
                if values:
                    sql.execute(insert(table), values)
            write_drafts(sql, new_id, record.drafts)
        return new_id

    def record(self, campaign_id: str) -> CampaignRecord:
        with self.database.reading():
            info = self.info(campaign_id)
            return CampaignRecord(
                name=info.name,
                guide_id=info.guide_id,
                actions=tuple(self.actions(campaign_id)),
                snapshot=self.snapshot(campaign_id),
                table_events=tuple(self.all_table_events(campaign_id)),
                achievements={tick.key: tick.ticked for tick in self._ticks(_ticks_of(campaign_id))},
                shelf=info.shelf,
                drafts=self.drafts(campaign_id),
            )

    def rename(self, campaign_id: str, name: str) -> None:
        with self.database.writing() as sql:
            _change(sql, campaign_id, name=rows.name(name))

    def shelve(self, campaign_id: str, shelf: Shelf) -> None:
        with self.database.writing() as sql:
            _change(sql, campaign_id, shelf=columns.dump_shelf(shelf))

    def purge(self, campaign_id: str) -> None:
        """Removes a campaign from the bin for good, after making a backup."""
        self._require_binned(campaign_id)
        self.database.back_up("purge")
        with self.database.writing() as sql:
            self._require_binned(campaign_id)
            sql.execute(delete(tables.CampaignRow).where(tables.col(tables.CampaignRow.id) == campaign_id))

    def actions(self, campaign_id: str) -> list[Action]:
        query = "SELECT action_json FROM journal WHERE campaign_id = ? ORDER BY sequence"
        with self.database.reading() as sql:
            revision = _campaign(sql, campaign_id)["revision"]
            stored = sql.exec_driver_sql(query, (campaign_id,)).scalars().all()
            if len(stored) != revision:
                raise Damage(Fault.LOST_HISTORY)
            return [columns.load_action(action) for action in stored]

    def append(self, campaign_id: str, action: Action, snapshot: Snapshot) -> None:
        """Raises StaleWrite unless the action is the campaign's next."""
        values = rows.action(campaign_id, action)
        with self.database.writing() as sql:
            if action.sequence != _campaign(sql, campaign_id)["revision"] + 1:
                raise StaleWrite(tr("This campaign was changed elsewhere in the meantime, so that step was not saved."))
            sql.execute(insert(tables.ActionRow), values)
            _change(sql, campaign_id, revision=action.sequence, played=columns.dump_time(action.time))
            self.save_snapshot(campaign_id, snapshot)

    def snapshot(self, campaign_id: str) -> Snapshot:
        with self.database.reading() as sql:
            card = _campaign(sql, campaign_id)["card_json"]
            query = "SELECT fingerprint, log_json FROM snapshot WHERE campaign_id = ?"
            row = sql.exec_driver_sql(query, (campaign_id,)).first()
            if row is None:
                raise Damage(Fault.LOST_LOG)
            return Snapshot(row.fingerprint, columns.load_json(card), columns.load_json(row.log_json))

    def save_snapshot(self, campaign_id: str, snapshot: Snapshot) -> None:
        values = rows.snapshot(campaign_id, snapshot)
        with self.database.writing() as sql:
            _change(sql, campaign_id, card_json=rows.card(snapshot))
            sql.execute(insert(tables.SnapshotRow).prefix_with("OR REPLACE"), values)

    def drafts(self, campaign_id: str) -> dict[str, Edit]:
        with self.database.reading() as sql:
            return read_drafts(sql, campaign_id)

    def save_drafts(self, campaign_id: str, drafts: Mapping[str, Edit]) -> None:
        with self.database.writing() as sql:
            _campaign(sql, campaign_id)
            write_drafts(sql, campaign_id, drafts)

    def table_events(self, campaign_id: str | None, game: str) -> list[TableEvent]:
        """In sequence. With no campaign, those of the plain chaos bag."""
        query = select(tables.TableEventRow).where(
            _events_of(campaign_id), tables.col(tables.TableEventRow.game) == rows.game(game)
        )
        with self.database.reading() as sql:
            found = sql.execute(query.order_by(tables.col(tables.TableEventRow.sequence))).mappings().all()
            return [rows.to_table_event(row) for row in found]

    def all_table_events(self, campaign_id: str | None) -> list[TableEvent]:
        """Those of every game, in the order they were stored."""
        query = (
            select(tables.TableEventRow).where(_events_of(campaign_id)).order_by(tables.col(tables.TableEventRow.id))
        )
        with self.database.reading() as sql:
            return [rows.to_table_event(row) for row in sql.execute(query).mappings().all()]

    def append_table_event(self, campaign_id: str | None, event: TableEvent) -> None:
        """Raises StaleWrite unless the event is its game's next."""
        values = rows.table_event(campaign_id, event)
        columns.dump_text(campaign_id or "", tr("The campaign's id"))
        # Straight to the driver: every phone waits for this, and SQLAlchemy would take longer than SQLite does.
        execute = self.database.driver.execute
        with self.database.writing() as sql:
            if campaign_id is not None and not execute(_MARK_PLAYED, values).rowcount:
                _campaign(sql, campaign_id)  # raises UnknownCampaign
            if event.sequence != (execute(_LAST_EVENT, values).fetchone()[0] or 0) + 1:
                raise StaleWrite(tr("The table was changed elsewhere in the meantime, so that step was not saved."))
            execute(_ADD_EVENT, values)

    def achievement_ticks(self) -> list[AchievementTick]:
        """Every tick set or cleared by hand, whatever shelf its campaign is on."""
        return self._ticks()

    def tick_achievement(self, campaign_id: str | None, key: str, ticked: bool) -> None:
        values = rows.achievement(campaign_id, key, ticked)
        with self.database.writing() as sql:
            if campaign_id is not None:
                _campaign(sql, campaign_id)
            sql.execute(insert(tables.AchievementRow).prefix_with("OR REPLACE"), values)

    def _ticks(self, *conditions: ColumnElement[bool]) -> list[AchievementTick]:
        query = select(tables.AchievementRow).where(*conditions).order_by(tables.col(tables.AchievementRow.id))
        with self.database.reading() as sql:
            return [AchievementTick(row.campaign_id, row.key, row.ticked) for row in sql.execute(query).all()]

    def _require_binned(self, campaign_id: str) -> None:
        info = self.info(campaign_id)
        if info.shelf != "bin":
            raise UserError(
                tr("“{name}” is not in the bin. Only a campaign in the bin can be deleted for good.").format(
                    name=info.name
                )
            )


def _campaign(sql: Connection, campaign_id: str) -> RowMapping:
    wanted = columns.dump_text(campaign_id, tr("The campaign's id"))
    row = sql.exec_driver_sql(f"{_CAMPAIGNS} WHERE id = ?", (wanted,)).mappings().first()
    if row is None:
        raise UnknownCampaign(
            tr("There is no campaign with the id {id}. It may have been deleted.").format(id=campaign_id)
        )
    return row


def _change(sql: Connection, campaign_id: str, **values: object) -> None:
    _campaign(sql, campaign_id)
    sql.execute(update(tables.CampaignRow).where(tables.col(tables.CampaignRow.id) == campaign_id), values)


def _events_of(campaign_id: str | None) -> ColumnElement[bool]:
    return tables.col(tables.TableEventRow.campaign_id) == campaign_id


def _ticks_of(campaign_id: str) -> ColumnElement[bool]:
    return tables.col(tables.AchievementRow.campaign_id) == campaign_id
