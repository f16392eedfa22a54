"""One campaign, or the two halves of one, as a JSON file, and back. See docs/contributors/storage.md."""

import hashlib
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import AwareDatetime, ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from drowned_city import __version__
from drowned_city.campaigns.library import Library
from drowned_city.campaigns.saved.sheet_values import SheetValues
from drowned_city.engine.journal import Action, Link, Stored
from drowned_city.errors import UserError
from drowned_city.exchange.erased_text import shared_history
from drowned_city.exchange.reading import CAMPAIGN_KIND, parse_json, read_text
from drowned_city.exchange.typed_answers import plain_key
from drowned_city.exchange.writing import write_file
from drowned_city.guide.steps import Verdict
from drowned_city.storage.older.exports import lift_export, true_format, undo_splices
from drowned_city.storage.older.lifts import MALFORMED
from drowned_city.storage.records import CampaignRecord, Snapshot, TableEvent
from drowned_city.storage.store import Store
from drowned_city.storage.tables import FORMAT
from drowned_city.text import tr

_CHECKED = ("guide", "history", "table", "achievements", "last_log")
_DECK_KEYS = {"investigator_code", "investigator_name", "slots"}
_TIME = TypeAdapter(AwareDatetime)


class _SheetPart(Stored):
    title: str
    rows: dict[str, int | str | list[str]]


class _Titles(Stored):
    guide: str
    chapter: str
    choices: list[str]
    fates: dict[str, str]
    game: str = ""
    half: str = ""
    other_half: str = ""


class _Card(Stored):
    """The library shows this without a replay, so one of the wrong shape would spoil it for every campaign."""

    model_config = ConfigDict(extra="allow", strict=True)

    result: Verdict | None
    standalone: bool
    party: list[dict[str, str]]
    proven: list[str]
    stage: str
    chapter: str
    choices: dict[str, str]
    titles: _Titles


class _LastLog(Stored):
    fingerprint: str
    card: _Card
    log: dict[str, JsonValue]
    values: SheetValues | None = None
    sheet: dict[str, _SheetPart]


class _File(Stored):
    kind: str
    format: int
    written_by: str = ""
    name: str
    guide: str = Field(pattern=r"^[a-z][a-z0-9_]{0,59}$")
    shelf: Literal["active", "archived", "standalone"] = "active"
    checksum: str
    achievements: dict[str, bool]
    history: tuple[Action, ...] = Field(min_length=1)
    table: tuple[TableEvent, ...]
    drafts: dict[str, JsonValue] = Field(default_factory=dict)
    last_log: _LastLog
    other_half: dict[str, JsonValue] | None = None


def checksum_of(document: dict[str, Any]) -> str:
    """Of the play alone, and blind to layout and time zone, so that a file may be renamed or saved another way."""
    play = {key: document.get(key) for key in _CHECKED}
    if "drafts" in document:
        play["drafts"] = document["drafts"]
    if "other_half" in document:
        play["other_half"] = checksum_of(document["other_half"])
    for key in ("history", "table"):
        play[key] = [step | {"time": int(_TIME.validate_python(step["time"]).timestamp())} for step in document[key]]
    return hashlib.sha256(json.dumps(play, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def campaign_text(record: CampaignRecord, other_half: CampaignRecord | None = None) -> str:
    """Fit to share: it has no drafts, and no text that was erased."""
    return _laid_out(_document(record, other_half)) + "\n"


def _document(record: CampaignRecord, other_half: CampaignRecord | None = None) -> dict[str, Any]:
    snapshot = record.snapshot
    document: dict[str, Any] = {
        "kind": CAMPAIGN_KIND,
        "format": FORMAT,
        "written_by": __version__,
        "name": record.name,
        "guide": record.guide_id,
        "shelf": "active" if record.shelf == "bin" else record.shelf,
        "checksum": "",
        "achievements": record.achievements,
        "history": shared_history(record),
        "table": [{**vars(event), "time": event.time.isoformat()} for event in record.table_events],
        "last_log": {"fingerprint": snapshot.fingerprint, "card": snapshot.card, **snapshot.log},
        **({"other_half": _document(other_half)} if other_half else {}),
    }
    return document | {"checksum": checksum_of(document)}


def _laid_out(document: dict[str, Any]) -> str:
    """The history and the table get a line for each step."""
    lines = []
    for key, value in document.items():
        if isinstance(value, list) and value:
            text = "[\n" + ",\n".join(f"  {json.dumps(step, ensure_ascii=False)}" for step in value) + "\n]"
        else:
            text = _laid_out(value) if key == "other_half" else json.dumps(value, ensure_ascii=False, indent=2)
        lines.append(f'  "{key}": ' + text.replace("\n", "\n  "))
    return "{\n" + ",\n".join(lines) + "\n}"


def export_file(record: CampaignRecord, path: Path, other_half: CampaignRecord | None = None) -> None:
    text = campaign_text(record, other_half)
    parse_json(text, tr("The campaign"))  # A file past the limits of import would be no safe copy.
    write_file(path, text)


def export_saved_file(store: Store, campaign_id: str, path: Path) -> None:
    record, *other_half = store.records(campaign_id)
    export_file(record, path, *other_half)


def import_file(library: Library, path: Path, name: str | None = None) -> str:
    """Returns the new campaign's id. A `name` that is taken is refused; with none given, a free one is found."""
    records = _read_campaigns(path)
    library.store.back_up("import", only_if_changed=True)
    return library.add_together(records, name)[0]


def _read_campaigns(path: Path) -> list[CampaignRecord]:
    """The campaign, and its other half if it has one. Needs no guide."""
    text, what = read_text(path), f"“{path.name}”"
    if text.lstrip().startswith("<"):
        refusal = tr("{file} is a web page or an XML deck, not an exported campaign. Choose the .json export.")
        raise UserError(refusal.format(file=what))
    document = parse_json(text, what)
    record = _record(document, what)
    if not (other_half := document.get("other_half")):
        return [record]
    other = _record(other_half, what)
    halves = {one.half for half in (record, other) for one in half.actions[0].entries if isinstance(one, Link)}
    if len(halves) != 2 or other.guide_id != record.guide_id:
        raise UserError(tr("{file} is damaged: its two campaigns are not halves of one.").format(file=what))
    return [record, replace(other, shelf=record.shelf)]


def _record(document: Any, what: str) -> CampaignRecord:
    document["format"] = _format_of(document, what)
    if (lifted := _lifted_if_intact(document)) is None:
        if document["format"] == FORMAT:
            _validated(document, what)  # What is of the wrong shape can be named.
        refusal = tr(
            "{file} was edited or damaged after it was exported: its checksum does not match. "
            "Use the file as it was written, and make changes in the app."
        )
        raise UserError(refusal.format(file=what))
    file, log = _validated(lifted, what), dict(lifted["last_log"])
    snapshot = Snapshot(log.pop("fingerprint"), log.pop("card"), log)
    return CampaignRecord(
        file.name, file.guide, file.history, snapshot, file.table, file.achievements, file.shelf, file.drafts
    )


def _lifted_if_intact(document: dict[str, Any]) -> dict[str, Any] | None:
    is_older = document["format"] < FORMAT
    with suppress(*MALFORMED):
        if is_older:
            undo_splices(document)
        if document["checksum"].strip().lower() == checksum_of(document):
            return lift_export(document) if is_older else document
    return None


def _format_of(document: Any, what: str) -> int:
    """Refuses what is no export, or one that this release cannot read."""
    top = document if isinstance(document, dict) else {}
    if plain_key(str(top.get("kind"))) != plain_key(CAMPAIGN_KIND):
        raise UserError(_what_else(top).format(file=what, kind=CAMPAIGN_KIND))
    version = top.get("format")
    if isinstance(version, bool) or not isinstance(version, int) or version < 1:
        refusal = tr("{file} is damaged: “format” must be a whole number from 1. Export the campaign again.")
        raise UserError(refusal.format(file=what))
    version = true_format(top, version)
    if version > FORMAT:
        refusal = tr(
            "{file} was exported by a newer release of Drowned City (format {format}; this release reads up to "
            "format {most}). Update the app to import it."
        )
        raise UserError(refusal.format(file=what, format=version, most=FORMAT))
    return version


def _what_else(top: dict[str, Any]) -> str:
    if _DECK_KEYS & top.keys():
        return tr("{file} is a deck, not an exported campaign. Attach it to an investigator on the Log page.")
    if "waiting_on" in top:
        return tr("{file} is a printed log, which holds no history. Use the file that Export writes.")
    if {"chapters", "investigators", "characters"} & top.keys():
        return tr(
            "{file} is a play script, not an exported campaign. Enter it with: drowned-city play FILE --save NAME"
        )
    return tr("{file} is not a campaign exported by Drowned City: its “kind” is not “{kind}”.")


def _validated(document: dict[str, Any], what: str) -> _File:
    try:
        return _File.model_validate(document)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
    place = ".".join(str(part)[:40] for part in fault["loc"])
    if fault["type"] == "missing":
        refusal = tr("{file} is damaged: “{place}” is missing. Export the campaign again.")
    elif fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        refusal = tr("{file} is damaged: “{place}” is not part of the format. Export the campaign again.")
    else:
        refusal = tr("{file} is damaged: at “{place}”, {fault}. Export the campaign again.")
    raise UserError(refusal.format(file=what, place=place, fault=fault["msg"][0].lower() + fault["msg"][1:200]))
