"""The current format. Any change here needs a step in migrations.py.

Times are ISO 8601 text. A column named `*_json` is checked for valid JSON whenever a backup is made.
"""

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel
from sqlmodel import col as col

SCHEMA = SQLModel.metadata


class Row(SQLModel):
    # Rows are never validated, so building their validators would only slow start-up.
    model_config = SQLModel.model_config | {"defer_build": True}


class CampaignRow(Row, table=True):
    """All that the library lists, so that listing reads no other table."""

    __tablename__ = "campaign"

    id: str = Field(primary_key=True)
    name: str
    guide_id: str
    shelf: str
    created: str
    played: str
    revision: int
    card_json: str


class SnapshotRow(Row, table=True):
    __tablename__ = "snapshot"

    campaign_id: str = Field(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    fingerprint: str
    log_json: str


class ActionRow(Row, table=True):
    __tablename__ = "journal"

    campaign_id: str = Field(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    sequence: int = Field(primary_key=True)
    action_json: str


class DraftRow(Row, table=True):
    """What is being typed, and is not yet a step of the journal."""

    __tablename__ = "draft"

    campaign_id: str = Field(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    key: str = Field(primary_key=True)
    draft_json: str


def _unique_for_each_campaign(table: str, *columns: str) -> tuple[Index, Index]:
    # NULLs never clash in a unique index, so the rows that belong to no campaign need one of their own.
    return (
        Index(f"{table}_in_campaign", "campaign_id", *columns, unique=True),
        Index(f"{table}_outside_campaigns", *columns, unique=True, sqlite_where=text("campaign_id IS NULL")),
    )


class TableEventRow(Row, table=True):
    __tablename__ = "table_event"
    __table_args__ = _unique_for_each_campaign("table_event", "game", "sequence")

    id: int | None = Field(default=None, primary_key=True)
    campaign_id: str | None = Field(foreign_key="campaign.id", ondelete="CASCADE")
    game: str
    sequence: int
    time: str
    payload_json: str


class AchievementRow(Row, table=True):
    __tablename__ = "achievement"
    __table_args__ = _unique_for_each_campaign("achievement", "key")

    id: int | None = Field(default=None, primary_key=True)
    campaign_id: str | None = Field(foreign_key="campaign.id", ondelete="CASCADE")
    key: str
    ticked: bool


class StampRow(Row, table=True):
    """One row, renewed by every write: a backup with the same stamp has the same contents."""

    __tablename__ = "stamp"

    id: int = Field(primary_key=True)
    token: str
