"""What goes into the store and comes out of it."""

import unicodedata
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import AwareDatetime, JsonValue, PositiveInt

from drowned_city.engine.journal import Action

Shelf = Literal["active", "archived", "bin", "standalone"]


@dataclass(frozen=True)
class CampaignInfo:
    """A line of the library. `played` is its last action or table event; `revision` its last action's sequence.

    The two halves of one campaign have the same `link`, and any other has none.
    """

    id: str
    name: str
    guide_id: str
    shelf: Shelf
    created: datetime
    played: datetime
    revision: int
    card: dict[str, JsonValue]
    link: str = ""


@dataclass(frozen=True)
class Snapshot:
    """The last computed log, its summary for the library, and the fingerprint of the guide that gave them."""

    fingerprint: str
    card: dict[str, JsonValue]
    log: dict[str, JsonValue]


@dataclass(frozen=True)
class TableEvent:
    """Something that happened at the table. `sequence` counts from 1 in each game."""

    game: str
    sequence: PositiveInt
    time: AwareDatetime
    payload: dict[str, JsonValue]


@dataclass(frozen=True)
class CampaignRecord:
    """A whole campaign, as created, duplicated, exported, imported or restored."""

    name: str
    guide_id: str
    actions: tuple[Action, ...]
    snapshot: Snapshot
    table_events: tuple[TableEvent, ...] = ()
    achievements: dict[str, bool] = field(default_factory=dict)
    shelf: Shelf = "active"
    drafts: dict[str, JsonValue] = field(default_factory=dict)
    link: str = field(default="", compare=False)

    @property
    def card(self) -> dict[str, JsonValue]:
        return self.snapshot.card


def usual_shelf(card: Mapping[str, JsonValue]) -> Shelf:
    """Where the campaign with this card is, unless it has been put away."""
    return "standalone" if card.get("standalone") else "active"


def together(records: Sequence[CampaignRecord]) -> list[CampaignRecord]:
    """Two are linked with each other, and with nothing that is stored already. One is linked with none."""
    link = uuid.uuid4().hex if records[1:] else ""
    return [replace(one, link=link) for one in records]


class AchievementTick(NamedTuple):
    """A tick set or cleared by hand. `campaign_id` is None outside any campaign."""

    campaign_id: str | None
    key: str
    ticked: bool


class Backup(NamedTuple):
    """`number` counts the backups of a folder, since a clock can be wrong. Those of format 1 have none, and get 0."""

    path: Path
    time: datetime
    reason: str
    number: int = 0


def campaign_name_key(name: str) -> str:
    """An accent may come as part of its letter or after it, depending on the system it was typed on."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()
