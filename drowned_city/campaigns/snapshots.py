"""What is saved beside the journal, and what a corrected guide has changed since."""

from typing import Any

from drowned_city.campaigns.differences import differences
from drowned_city.campaigns.saved.english import in_english
from drowned_city.campaigns.saved.library_card import card_of
from drowned_city.campaigns.saved.plain_sheet import plain_sheet
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.saved.sheet_values import sheet_values
from drowned_city.engine.transcript import Playthrough
from drowned_city.storage.records import Snapshot
from drowned_city.storage.store import Store
from drowned_city.text import ENGLISH, speaking

# The draft that keeps a correction's changes once a later step has replaced the snapshot that showed them.
UNSEEN = "guide_changes"


def snapshot_of(state: Playthrough) -> Snapshot:
    """Only `values` is ever compared. `log` and `sheet` are there to be read when the guide is gone."""
    state = in_english(state)
    with speaking(ENGLISH):
        log: dict[str, Any] = {"log": public_log(state), "values": sheet_values(state), "sheet": plain_sheet(state)}
        return Snapshot(state.guide.fingerprint, card_of(state), log)


def unseen_changes(store: Store, campaign_id: str, state: Playthrough) -> list[Any]:
    """The sheet before and after each correction of the guide that the players have yet to acknowledge."""
    saved, kept = store.snapshot(campaign_id), store.drafts(campaign_id).get(UNSEEN)
    log: dict[str, Any] = saved.log
    changes: list[Any] = kept if isinstance(kept, list) else []
    if saved.fingerprint == state.guide.fingerprint or not log.get("values"):
        return changes
    sheets = log["values"], sheet_values(in_english(state))
    return [*changes, [*sheets]] if differences(state.guide, *sheets) else changes
