"""The drafts of a campaign: edits that are still being typed. Unlike the journal, they are overwritten."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, insert

from drowned_city.engine.journal import Edit
from drowned_city.storage import columns
from drowned_city.storage.damage import Damage, Fault
from drowned_city.storage.orm import tables
from drowned_city.text import tr


def read_drafts(sql: Connection, campaign_id: str) -> dict[str, Edit]:
    rows = sql.exec_driver_sql("SELECT key, draft_json FROM draft WHERE campaign_id = ?", (campaign_id,)).all()
    try:
        return {row.key: Edit.model_validate_json(row.draft_json) for row in rows}
    except ValueError as error:
        raise Damage(Fault.UNREADABLE) from error


def write_drafts(sql: Connection, campaign_id: str, drafts: Mapping[str, Edit]) -> None:
    """They replace all that the campaign had."""
    sql.execute(delete(tables.DraftRow).where(tables.col(tables.DraftRow.campaign_id) == campaign_id))
    what = tr("What was entered")
    for key, edit in drafts.items():
        values = {"key": columns.dump_text(key, what), "draft_json": columns.dump_json(edit.model_dump(), what)}
        sql.execute(insert(tables.DraftRow), {"campaign_id": campaign_id, **values})
