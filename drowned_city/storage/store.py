"""Every saved campaign. Each method is one transaction: when it returns, the change is on the disk."""

import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from inspect import get_annotations
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import JsonValue
from sqlmodel import bindparam, col, delete, func, insert, select, update

from drowned_city.engine.journal import Action
from drowned_city.errors import UserError
from drowned_city.storage import files
from drowned_city.storage.backup_files import list_backups, write_backup
from drowned_city.storage.checks import check_quickly
from drowned_city.storage.checksums import checked_rows, keep_checksums
from drowned_city.storage.columns import in_utc
from drowned_city.storage.database import Database
from drowned_city.storage.errors import StaleWrite, UnknownCampaign, UnstorableData
from drowned_city.storage.failures import explained
from drowned_city.storage.older.databases import OlderLibrary, read_older_database
from drowned_city.storage.records import (
    AchievementTick,
    Backup,
    CampaignInfo,
    CampaignRecord,
    Shelf,
    Snapshot,
    TableEvent,
)
from drowned_city.storage.tables import (
    CONTENTS,
    FORMAT,
    AchievementRow,
    ActionRow,
    CampaignRow,
    ChecksumRow,
    DraftRow,
    Row,
    SnapshotRow,
    TableEventRow,
    sql_table,
)
from drowned_city.text import tr

Record = TypeVar("Record", CampaignInfo, TableEvent, AchievementTick)

_SETTINGS = (
    "journal_mode = DELETE",
    "synchronous = EXTRA",
    "fullfsync = ON",
    "foreign_keys = ON",
    "temp_store = MEMORY",
)
# Made once, since every phone waits for these.
_CHANGE_CAMPAIGN = update(CampaignRow).where(col(CampaignRow.id) == bindparam("campaign_id"))
_EVENT = sql_table(TableEventRow).c  # The model's own columns would have the first read set up every mapper.
_LAST_EVENT = select(func.max(_EVENT.sequence)).where(
    _EVENT.campaign_id.is_not_distinct_from(bindparam("campaign_id")), _EVENT.game == bindparam("game")
)
_INSERT = {table: insert(table) for table in CONTENTS}
_NO_OBJECTS = {"dml_strategy": "core_only"}


class Store(Database):
    """Use it from the thread that opened it. Other processes may have the same folder open."""

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Creates or upgrades the database as needed. A damaged or newer one is refused, unchanged."""
        path = files.database_path(folder)
        with explained(folder), ExitStack() as on_failure:
            if not path.exists() and not _has_been_used(folder):
                with files.draft_in(folder) as draft:
                    cls.create(draft)
                    with suppress(FileExistsError):  # Another process got there first.
                        files.publish(draft, path)
            is_older = check_quickly(path) < FORMAT
            driver = on_failure.enter_context(closing(files.connect(path, "rw")))
            for setting in _SETTINGS:
                driver.execute(f"PRAGMA {setting}").fetchall()
            store = cls(driver, folder)
            if is_older:
                write_backup(driver, folder, "migration")
            with store.transaction() if is_older else store.reading():
                if files.format_of(driver) < FORMAT:  # Under the lock, as another process may just have upgraded it.
                    store._become(read_older_database(driver))
                    store._end_invitations()
                else:
                    keep_checksums(driver)
            on_failure.pop_all()
            return store

    @classmethod
    def open_backup(cls, path: Path) -> Self:
        """The file is only read: one of an earlier format is upgraded in memory."""
        folder = path.parent.parent
        with explained(folder, path):
            if check_quickly(path) == FORMAT:
                return cls(files.connect(path, "ro"), folder, path)
            with closing(files.connect(path, "ro")) as older:
                contents = read_older_database(older)
            store = cls(files.connect(None), folder, path)
            store._become(contents)
            return store

    @staticmethod
    def create(path: Path) -> None:
        """Writes an empty database."""
        with Database(files.connect(path), path.parent) as database:
            database.start_afresh()

    def _become(self, older: OlderLibrary) -> None:
        with self.transaction():
            self.start_afresh()
            for campaign_id, record in older.campaigns.items():
                self.add(record, campaign_id)
            self._add_to(None, older.table_events, older.achievements)

    def back_up(self, reason: str, only_if_changed: bool = False) -> Backup | None:
        """Returns None if none was needed. A reason that is not routine keeps it from thinning for 90 days."""
        with explained(self.folder, saving=False):
            return write_backup(self.driver, self.folder, reason, only_if_changed)

    def campaigns(self) -> list[CampaignInfo]:
        """Those of every shelf, the latest played first."""
        return sorted(self._records(CampaignRow, CampaignInfo), key=lambda info: info.played)[::-1]

    def unchecked_ids(self) -> list[str]:
        """For saving what can be saved: damage to one campaign keeps `campaigns` from listing any."""
        with self.reading() as sql:
            return list(sql.exec(select(CampaignRow.id)))

    def info(self, campaign_id: str) -> CampaignInfo:
        if found := self._records(CampaignRow, CampaignInfo, campaign_id=campaign_id):
            return found[0]
        raise UnknownCampaign(
            tr("There is no campaign with the id {id}. It may have been deleted.").format(id=campaign_id)
        )

    def add(self, record: CampaignRecord, campaign_id: str = "") -> str:
        """Stores it as a new campaign, or in place of the one with this id. Returns the id."""
        _require_order(record)
        campaign_id, snapshot = campaign_id or uuid.uuid4().hex, record.snapshot
        times = [action.time for action in record.actions] or [datetime.now(UTC)]
        played = max(map(in_utc, [times[-1], *(event.time for event in record.table_events)]))
        info = CampaignInfo(
            campaign_id,
            record.name,
            record.guide_id,
            record.shelf,
            times[0],
            played,
            len(record.actions),
            snapshot.card,
            record.link,
        )
        with self.transaction():
            self._delete(CampaignRow, id=campaign_id)
            self._insert(CampaignRow, [vars(info)])
            self.save_snapshot(campaign_id, snapshot)
            self._insert(ActionRow, ({"sequence": one.sequence, "action": one} for one in record.actions), campaign_id)
            self._add_to(campaign_id, record.table_events, record.achievements)
            self.save_drafts(campaign_id, record.drafts)
        return campaign_id

    def _add_to(self, campaign_id: str | None, events: Iterable[TableEvent], ticks: Mapping[str, bool]) -> None:
        self._insert(TableEventRow, map(vars, events), campaign_id)
        self._insert(AchievementRow, ({"key": key, "ticked": one} for key, one in ticks.items()), campaign_id)

    def record(self, campaign_id: str) -> CampaignRecord:
        with self.reading():
            info = self.info(campaign_id)
            return CampaignRecord(
                name=info.name,
                guide_id=info.guide_id,
                actions=tuple(self.actions(campaign_id)),
                snapshot=self.snapshot(campaign_id),
                table_events=tuple(self.all_table_events(campaign_id)),
                achievements=dict(self._read(AchievementRow, "key", "ticked", campaign_id=campaign_id)),
                shelf=info.shelf,
                drafts=self.drafts(campaign_id),
                link=info.link,
            )

    def linked(self, campaign_id: str) -> list[CampaignInfo]:
        """The campaign, and then its other half if it has one."""
        own = self.info(campaign_id)
        others = self.campaigns() if own.link else []
        return [own, *(one for one in others if one.link == own.link and one.id != own.id)]

    def records(self, campaign_id: str) -> list[CampaignRecord]:
        """Those of `linked`, as of one moment."""
        with self.reading():
            return [self.record(one.id) for one in self.linked(campaign_id)]

    def rename(self, campaign_id: str, name: str) -> None:
        self._change(campaign_id, name=name)

    def shelve(self, campaign_id: str, shelf: Shelf) -> None:
        """Linked campaigns are always on the same shelf."""
        with self.transaction():
            for one in self.linked(campaign_id):
                self._change(one.id, shelf=shelf)
            self._end_invitations()

    def purge(self, campaign_id: str) -> None:
        """Removes a campaign from the bin for good, with its other half, after making a backup."""
        self._require_binned(campaign_id)
        self.back_up("purge")
        with self.transaction():
            self._require_binned(campaign_id)
            for one in self.linked(campaign_id):
                self._delete(CampaignRow, id=one.id)
                self._delete(ChecksumRow, campaign_id=one.id)
            self._end_invitations()

    def _end_invitations(self) -> None:
        """To any campaign that is in the bin or gone. Whoever is sharing it stops at that, before the next tap."""
        shared = {info.link or info.id for info in self.campaigns() if info.shelf != "bin"}
        for invitation in files.invitations_folder(self.folder).glob("*.json"):
            if invitation.stem not in shared:
                invitation.unlink(missing_ok=True)

    def actions(self, campaign_id: str) -> list[Action]:
        with self.reading():
            self.info(campaign_id)
            return [action for (action,) in self._read(ActionRow, "action", campaign_id=campaign_id)]

    def append(self, campaign_id: str, action: Action, snapshot: Snapshot) -> None:
        """Raises StaleWrite unless the action is the campaign's next."""
        with self.transaction():
            if action.sequence != self.info(campaign_id).revision + 1:
                raise StaleWrite(tr("This campaign was changed elsewhere in the meantime, so that step was not saved."))
            self._insert(ActionRow, [{"sequence": action.sequence, "action": action}], campaign_id)
            self._change(campaign_id, revision=action.sequence, played=action.time)
            self.save_snapshot(campaign_id, snapshot)

    def snapshot(self, campaign_id: str) -> Snapshot:
        with self.reading():
            card = self.info(campaign_id).card
            [(fingerprint, log)] = self._read(SnapshotRow, "fingerprint", "log", campaign_id=campaign_id)
            return Snapshot(fingerprint, card, log)

    def save_snapshot(self, campaign_id: str, snapshot: Snapshot) -> None:
        with self.transaction():
            self._change(campaign_id, card=snapshot.card)
            self._delete(SnapshotRow, campaign_id=campaign_id)
            self._insert(SnapshotRow, [{"fingerprint": snapshot.fingerprint, "log": snapshot.log}], campaign_id)

    def drafts(self, campaign_id: str | None) -> dict[str, JsonValue]:
        """With no campaign, those of what is done outside any, such as starting one."""
        return dict(self._read(DraftRow, "key", "value", campaign_id=campaign_id))

    def save_drafts(self, campaign_id: str | None, changes: Mapping[str, JsonValue]) -> None:
        """None deletes a draft. Those not named stay, since another process may be holding them."""
        with self.transaction():
            if campaign_id is not None:
                self.info(campaign_id)
            for key in changes:
                self._delete(DraftRow, campaign_id=campaign_id, key=key)
            kept = ({"key": key, "value": value} for key, value in changes.items() if value is not None)
            self._insert(DraftRow, kept, campaign_id)

    def table_events(self, campaign_id: str | None, game: str) -> list[TableEvent]:
        """In sequence. With no campaign, those of the plain chaos bag."""
        return self._records(TableEventRow, TableEvent, campaign_id=campaign_id, game=game)

    def last_table_sequence(self, campaign_id: str | None, game: str) -> int:
        with self.reading() as sql:
            return sql.exec(_LAST_EVENT, params={"campaign_id": campaign_id, "game": game}).one() or 0

    def all_table_events(self, campaign_id: str | None) -> list[TableEvent]:
        """Those of every game, in the order they were stored."""
        return self._records(TableEventRow, TableEvent, campaign_id=campaign_id)

    def append_table_event(self, campaign_id: str | None, event: TableEvent) -> None:
        """Raises StaleWrite unless the event is its game's next."""
        with self.transaction():
            if campaign_id is not None:
                self._change(campaign_id, played=event.time)
            if event.sequence != self.last_table_sequence(campaign_id, event.game) + 1:
                raise StaleWrite(tr("The table was changed elsewhere in the meantime, so that step was not saved."))
            self._insert(TableEventRow, [vars(event)], campaign_id)

    def achievement_ticks(self) -> list[AchievementTick]:
        """Every tick set or cleared by hand, whatever shelf its campaign is on."""
        return self._records(AchievementRow, AchievementTick)

    def tick_achievement(self, campaign_id: str | None, key: str, ticked: bool) -> None:
        with self.transaction():
            if campaign_id is not None:
                self.info(campaign_id)
            self._delete(AchievementRow, campaign_id=campaign_id, key=key)
            self._add_to(campaign_id, (), {key: ticked})

    def _require_binned(self, campaign_id: str) -> None:
        info = self.info(campaign_id)
        if info.shelf != "bin":
            raise UserError(
                tr("“{name}” is not in the bin. Only a campaign in the bin can be deleted for good.").format(
                    name=info.name
                )
            )

    def _read(self, table: type[Row], *columns: str, **scope: str | None) -> list[Any]:
        with self.reading() as sql:
            return checked_rows(sql, table, columns, **scope)

    def _records(self, table: type[Row], kind: Callable[..., Record], **scope: str | None) -> list[Record]:
        """A record's fields are named as the columns are."""
        return [kind(*row) for row in self._read(table, *get_annotations(kind), **scope)]

    def _insert(self, table: type[Row], rows: Iterable[Mapping[str, Any]], campaign_id: str | None = None) -> None:
        with self.transaction() as sql:
            if values := [{"campaign_id": campaign_id, **row} for row in rows]:
                sql.exec(_INSERT[table], params=values, execution_options={"dml_strategy": "raw"})

    def _delete(self, table: type[Row], **where: str | None) -> None:
        with self.transaction() as sql:
            sql.exec(delete(table).filter_by(**where), execution_options=_NO_OBJECTS)

    def _change(self, campaign_id: str, **values: object) -> None:
        with self.transaction() as sql:
            values["campaign_id"] = campaign_id
            if not sql.exec(_CHANGE_CAMPAIGN, params=values, execution_options=_NO_OBJECTS).rowcount:
                self.info(campaign_id)  # It says whether the campaign is unknown, or lost.


def _has_been_used(folder: Path) -> bool:
    """With no database, any of these means that it was lost, and that this is no first start."""
    journal = files.journal_path(files.database_path(folder))
    return bool(list_backups(folder)) or journal.exists() or files.damaged_folder(folder).exists()


def _require_order(record: CampaignRecord) -> None:
    for expected, action in enumerate(record.actions, 1):
        if action.sequence != expected:
            message = tr("The campaign's actions are out of order: number {found} stands where {expected} should.")
            raise UnstorableData(message.format(found=action.sequence, expected=expected))
    counts: Counter[str] = Counter()
    for event in record.table_events:
        counts[event.game] += 1
        if event.sequence != counts[event.game]:
            message = tr("The table events of {game} are out of order: number {found} stands where {expected} should.")
            raise UnstorableData(
                message.format(game=repr(event.game), found=event.sequence, expected=counts[event.game])
            )
