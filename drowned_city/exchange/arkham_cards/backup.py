"""The parts of a backup that we read. Their app leaves out what is unset, so nearly every key is optional."""

import re
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, OnErrorOmit, ValidationError, WrapValidator, model_validator

from drowned_city.errors import UserError
from drowned_city.text import tr

VERSION = 1
MAX_CAMPAIGNS = 500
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


class Input(Part):
    """One answer. Which value it holds depends on its `type`."""

    type: str = ""
    scenario: str = ""
    step: str = ""
    choice: Annotated[int | None, _Lenient] = None
    decision: Annotated[bool | None, _Lenient] = None
    count: Annotated[int | None, _Lenient] = None
    text: Annotated[str | None, _Lenient] = None
    choices: Annotated[dict[str, list[str]] | None, _Lenient] = None
    investigator_data: dict[str, Figures] = {}
    campaign_log_entries: list[str] = []
    previous_scenario_id: str = ""
    side_scenario_type: str = ""
    name: str = ""
    xp_cost: _Figure = 0

    @cached_property
    def bare_step(self) -> str:
        """Without its repeat number, or the investigator's code that follows a deck step."""
        return self.step.partition("#")[0] if self.type == "choice_list" else re.sub(r"#\d+", "", self.step[:200])

    def is_one_of(self, steps: tuple[str, ...]) -> bool:
        return any(fnmatchcase(self.bare_step, step) for step in steps)


class Achievement(Part):
    id: str
    value: bool | int = False


class Answers(Part):
    inputs: list[Input] = Field([], max_length=MAX_INPUTS)
    achievements: list[OnErrorOmit[Achievement]] = []

    @cached_property
    def by_scenario(self) -> dict[str, list[Input]]:
        """Of two answers to one step, the last wins."""
        latest = {(one.scenario, one.step, one.type): one for one in self.inputs}
        grouped: dict[str, list[Input]] = {}
        for one in latest.values():
            grouped.setdefault(one.scenario, []).append(one)
        return grouped


class DeckId(Part):
    uuid: str = ""
    local: bool = False


class DeckVersion(Part):
    uuid: str = ""
    investigator_code: str = ""
    spent_xp: _Figure = 0
    next_deck_id: DeckId | None = None


class Result(Part):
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


class Heading(Part):
    """All that is read of a campaign of another cycle. The Dream-Eaters' halves are `linked` to its main record."""

    uuid: str = ""
    name: str = ""
    cycle_code: str = ""
    linked_campaign_uuid: str = ""


class Record(Heading):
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
    scenario_results: list[Result] = Field([], max_length=200)
    campaign_notes: Notes = Field(default_factory=Notes)


class Backup(Part):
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
        return {read_part(Heading, guide).uuid: guide for guide in self.guides}

    def answers_of(self, record: Record) -> Answers:
        return read_part(Answers, self._guides_by_id.get(record.uuid, {}))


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


def read_backup(document: dict[str, Any]) -> Backup:
    if "version" not in map(_plain, document):
        raise UserError(
            tr("This Arkham Cards backup has no version, so it is from before The Drowned City. Make a new one.")
        )
    backup = read_part(Backup, document)
    if backup.version != VERSION:
        message = tr("This Arkham Cards backup has version {version}, and this release reads only version {known}.")
        raise UserError(message.format(version=backup.version, known=VERSION))
    if len(backup.campaigns) > MAX_CAMPAIGNS:
        raise UserError(tr("The backup is too large: it has over {limit} campaigns.").format(limit=MAX_CAMPAIGNS))
    return backup
