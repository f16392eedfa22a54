"""The current format. A change here, or in what the JSON holds, raises `FORMAT` and needs a lift in `older/`."""

from datetime import datetime
from typing import Any

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel, Table

from drowned_city.engine.journal import Action
from drowned_city.storage.columns import ActionColumn, JsonColumn, ShelfColumn, TextColumn, TimeColumn
from drowned_city.text import tr_later

FORMAT = 3
SCHEMA = SQLModel.metadata


class Row(SQLModel):
    # Rows are never validated, so building their validators would only slow start-up.
    model_config = SQLModel.model_config | {"defer_build": True}


def sql_table(kind: type[Row]) -> Table:
    return SCHEMA.tables[str(kind.__tablename__)]


def _column(kind: TextColumn, **options: Any) -> Any:
    return Field(**{"sa_type": kind, **options})


def _campaign_id(**options: Any) -> Any:
    return Field(foreign_key="campaign.id", ondelete="CASCADE", **options)


def _unique_for_each_campaign(table: str, *columns: str) -> tuple[Index, Index]:
    # NULLs never clash in a unique index, so the rows that belong to no campaign need one of their own.
    return (
        Index(f"{table}_in_campaign", "campaign_id", *columns, unique=True),
        Index(f"{table}_outside_campaigns", *columns, unique=True, sqlite_where=text("campaign_id IS NULL")),
    )


class CampaignRow(Row, table=True):
    """All that the library lists, so that listing reads no other table."""

    __tablename__ = "campaign"

    id: str = _column(TextColumn(tr_later("The campaign's id")), primary_key=True)
    name: str = _column(TextColumn(tr_later("The campaign's name")))
    guide_id: str = _column(TextColumn(tr_later("The guide's id")))
    shelf: str = _column(ShelfColumn())
    created: datetime = _column(TimeColumn())
    played: datetime = _column(TimeColumn())
    revision: int
    card: dict[str, Any] = _column(JsonColumn(tr_later("The campaign's summary")))
    link: str = _column(TextColumn())


class SnapshotRow(Row, table=True):
    __tablename__ = "snapshot"

    campaign_id: str = _campaign_id(primary_key=True)
    fingerprint: str = _column(TextColumn(tr_later("The guide's fingerprint")))
    log: dict[str, Any] = _column(JsonColumn(tr_later("The campaign log")))


class ActionRow(Row, table=True):
    __tablename__ = "journal"

    campaign_id: str = _campaign_id(primary_key=True)
    sequence: int = Field(primary_key=True)
    action: Action = _column(ActionColumn())


class DraftRow(Row, table=True):
    """What is being typed or filled in, and is not yet a step of the journal. Unlike those, it is overwritten."""

    __tablename__ = "draft"
    __table_args__ = _unique_for_each_campaign("draft", "key")

    id: int | None = Field(default=None, primary_key=True)
    campaign_id: str | None = _campaign_id()
    key: str = _column(TextColumn())
    value: object = _column(JsonColumn())


class TableEventRow(Row, table=True):
    __tablename__ = "table_event"
    __table_args__ = _unique_for_each_campaign("table_event", "game", "sequence")

    id: int | None = Field(default=None, primary_key=True)
    campaign_id: str | None = _campaign_id()
    game: str = _column(TextColumn(tr_later("The game's name")))
    sequence: int
    time: datetime = _column(TimeColumn())
    payload: dict[str, Any] = _column(JsonColumn(tr_later("The change at the table")))


class AchievementRow(Row, table=True):
    __tablename__ = "achievement"
    __table_args__ = _unique_for_each_campaign("achievement", "key")

    id: int | None = Field(default=None, primary_key=True)
    campaign_id: str | None = _campaign_id()
    key: str = _column(TextColumn(tr_later("The achievement's name")))
    ticked: bool


class ChecksumRow(Row, table=True):
    """The sum of the CRC-32s of one table's rows, for one campaign and game. Where there is none of those, it is ""."""

    __tablename__ = "checksum"

    subject: str = Field(primary_key=True)
    campaign_id: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    total: int


CONTENTS: tuple[type[Row], ...] = (CampaignRow, SnapshotRow, ActionRow, DraftRow, TableEventRow, AchievementRow)
