"""The parts of a backup that we read. Their app leaves out what is unset, so nearly every key is optional."""

import re
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    OnErrorOmit,
    ValidationError,
    WrapValidator,
    model_validator,
)

from drowned_city.errors import UserError
from drowned_city.text import tr

VERSION = 1
MAX_CAMPAIGNS = 200
MAX_INPUTS = 5000

_Part = TypeVar("_Part", bound="Part")
_Figure = Annotated[int, Field(ge=-999, le=999)]


def _plain(key: str) -> str:
    return re.sub(r"[\W_]", "", key[:100]).lower()


def _or_none(value: Any, validate: Any) -> Any:
    try:
        return validate(value)
    except ValidationError:
        return None


# One unreadable answer is reported by itself, and does not spoil the campaign.
_Lenient = WrapValidator(_or_none)


class Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, alias_generator=_plain, coerce_numbers_to_str=True, str_strip_whitespace=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _with_plain_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {_plain(key): value for key, value in given.items() if value is not None}


class Figures(Part):
    """An investigator's totals. `available_xp` is all XP earned, less the fees of side stories."""

    available_xp: _Figure = 0
    spent_xp: _Figure = 0
    physical: _Figure | None = None
    mental: _Figure | None = None
    killed: bool | None = None
    insane: bool | None = None


class EmbarkData(Part):
    destination: str = ""
    time: _Figure = 0
    fast: bool = False
    transit: bool = False


def _flat(picks: Any) -> Any:
    """Some of their releases stored a list of lists."""
    if not isinstance(picks, list):
        return picks
    return [one for pick in picks for one in (pick if isinstance(pick, list) else [pick])]


class Input(Part):
    """One answer. Which value it holds depends on its `type`."""

    type: str = ""
    scenario: str = ""
    step: str = ""
    choice: Annotated[int | None, _Lenient] = None
    decision: Annotated[bool | str | None, Field(union_mode="left_to_right"), _Lenient] = None
    count: Annotated[int | None, _Lenient] = None
    text: Annotated[str | None, _Lenient] = None
    choices: Annotated[dict[str, Annotated[list[str], BeforeValidator(_flat)]] | None, _Lenient] = None
    supplies: Annotated[dict[str, dict[str, int]] | None, _Lenient] = None
    embark_data: Annotated[EmbarkData | None, _Lenient] = None
    investigator_data: dict[str, Figures] = {}
    campaign_log_entries: list[str] = []
    previous_scenario_id: str = Field("", exclude=True)  # Only for knowing a campaign that was imported before.
    side_scenario_type: str = ""
    name: str = ""
    xp_cost: _Figure = 0


class TheirAchievement(Part):
    id: str
    value: bool | int = False


class Answers(Part):
    inputs: list[Input] = Field([], max_length=MAX_INPUTS)
    achievements: list[OnErrorOmit[TheirAchievement]] = []


class DeckId(Part):
    uuid: str = ""
    local: bool = False


class DeckVersion(Part):
    uuid: str = ""
    xp: _Figure = 0
    xp_adjustment: _Figure = 0
    spent_xp: _Figure = 0
    next_deck_id: DeckId | None = None


class ScenarioResult(Part):
    scenario: str = ""
    scenario_code: str = ""
    resolution: str = ""


class Section(Part):
    title: str = ""
    notes: list[str] = []
    count: int | None = None
    counts: dict[str, _Figure] = {}


class InvestigatorSection(Part):
    title: str = ""
    notes: dict[str, list[str]] = {}


class InvestigatorNotes(Part):
    sections: list[InvestigatorSection] = []
    counts: list[Section] = []


class Notes(Part):
    sections: list[Section] = []
    counts: list[Section] = []
    investigator_notes: InvestigatorNotes = Field(default_factory=InvestigatorNotes)


class StandaloneId(Part):
    campaign_id: str = ""
    scenario_id: str = ""


class TarotReading(Part):
    """`cards` are by scenario, and `inverted` by card."""

    cards: dict[str, str] = Field({}, max_length=100)
    inverted: dict[str, bool] = {}


class RecordHeading(Part):
    """Enough to find a campaign's package. A record with a `link_uuid` only holds two halves together."""

    uuid: str = ""
    name: str = ""
    cycle_code: str = ""
    standalone_id: Annotated[StandaloneId | None, _Lenient] = None
    link_uuid: JsonValue = None
    linked_campaign_uuid: str = ""


class TheirRecord(RecordHeading):
    """In a guided campaign, the difficulty, bag, figures and results are a cached copy, which may lag."""

    guided: bool = False
    guide_version: int = -1
    archived: bool = False
    server_id: str = ""
    non_deck_investigators: list[str] = Field([], max_length=100)
    investigator_printings: dict[str, str] = {}
    deck_ids: list[DeckId] = Field([], max_length=100)
    difficulty: str = ""
    chaos_bag: dict[str, _Figure] = {}
    investigator_data: dict[str, Figures] = {}
    adjusted_investigator_data: dict[str, Figures] = {}
    scenario_results: list[ScenarioResult] = Field([], max_length=200)
    campaign_notes: Notes = Field(default_factory=Notes)
    tarot_reading: TarotReading = Field(default_factory=TarotReading)


class TheirBackup(Part):
    """Its lists are read one entry at a time, so that a fault in one campaign does not keep out the others."""

    version: int
    campaigns: list[dict[str, Any]]
    decks: list[dict[str, Any]] = []
    guides: list[dict[str, Any]] = []

    @cached_property
    def decks_by_id(self) -> dict[str, dict[str, Any]]:
        return {read_part(DeckId, deck).uuid: deck for deck in self.decks}

    @cached_property
    def _guides_by_id(self) -> dict[str, dict[str, Any]]:
        return {read_part(RecordHeading, guide).uuid: guide for guide in self.guides}

    def answers_of(self, uuid: str) -> Answers:
        return read_part(Answers, self._guides_by_id.get(uuid, {}))


def is_backup(document: Any) -> bool:
    keys = {_plain(key) for key in document} if isinstance(document, dict) else set()
    return "campaigns" in keys and not keys.isdisjoint({"decks", "guides", "version"})


def read_part(kind: type[_Part], given: Any) -> _Part:
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        place = ".".join(str(part)[:40] for part in fault["loc"])
        if fault["type"] == "too_long":
            message = tr("The backup is too large: “{place}” has over {limit} entries.")
            raise UserError(message.format(place=place, limit=fault["ctx"]["max_length"])) from None
        message = tr("The backup is damaged: “{place}” cannot be read. Make it again in Arkham Cards.")
        raise UserError(message.format(place=place)) from None


def read_backup(document: dict[str, Any]) -> TheirBackup:
    if "version" not in map(_plain, document):
        raise UserError(tr("This Arkham Cards backup has no version, so it is from before 2021. Make a new one."))
    backup = read_part(TheirBackup, document)
    if backup.version != VERSION:
        message = tr("This Arkham Cards backup has version {version}, and this release reads only version {known}.")
        raise UserError(message.format(version=backup.version, known=VERSION))
    if len(backup.campaigns) > MAX_CAMPAIGNS:
        raise UserError(tr("The backup is too large: it has over {limit} campaigns.").format(limit=MAX_CAMPAIGNS))
    return backup
