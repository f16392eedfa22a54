"""A backup's campaigns, made ready for review, and then added to the library."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from drowned_city.campaigns.actions import MAX_NAME
from drowned_city.campaigns.library import Library, new_record
from drowned_city.engine.journal import Join
from drowned_city.errors import UserError
from drowned_city.exchange.arkham_cards.backup import (
    RecordHeading,
    TheirBackup,
    TheirRecord,
    is_backup,
    read_backup,
    read_part,
)
from drowned_city.exchange.arkham_cards.guided import convert_guided
from drowned_city.exchange.arkham_cards.paper import PaperLog
from drowned_city.exchange.arkham_cards.party import ORIGIN
from drowned_city.exchange.arkham_cards.recorder import Recorder
from drowned_city.exchange.arkham_cards.theirs import Importable, TheirCampaign
from drowned_city.exchange.reading import CAMPAIGN_KIND, parse_json, read_text
from drowned_city.guide.expressions import ExpressionError
from drowned_city.storage.records import CampaignRecord
from drowned_city.text import tr, tr_later

# Told how many campaigns have been read, and how many there are.
Progress = Callable[[int, int], None]

_UPLOADED = tr_later(
    "This campaign was uploaded, so the backup shows it as of the day of upload. "
    "If you have played since, start a new campaign with “Continue from a paper log” instead."
)


class Earlier(NamedTuple):
    """A campaign in the library that came from the same one. It is the `same` if that has not changed since."""

    name: str
    same: bool


@dataclass(frozen=True, eq=False)
class Candidate:
    """A campaign that can be imported. A manual one has a `paper` log, from which `recorder` can be made anew.

    The halves of a linked campaign have one `whole`, and come in together or not at all.
    """

    name: str
    record: TheirRecord
    recorder: Recorder
    achievements: list[str]
    warnings: list[str]
    earlier: Earlier | None
    paper: PaperLog | None
    whole: int

    @property
    def is_new(self) -> bool:
        return not (self.earlier and self.earlier.same)


class Review(NamedTuple):
    """`others` names those that no package takes, and `refused` gives each unusable one's name with the cause."""

    candidates: list[Candidate]
    others: list[str]
    refused: list[tuple[str, str]]


class Chosen(NamedTuple):
    """`declined` are the places of the XP differences in which our figure is to stand."""

    candidate: Candidate
    declined: Collection[int] = ()
    name: str | None = None


def review_file(
    library: Library, path: Path, start: str | None = None, progress: Progress | None = None
) -> Review | None:
    """None for a file that is no backup. Nothing is changed. `start` is the next chapter of a manual campaign."""
    text = read_text(path)
    # One of our own exports may be long, and would be parsed twice.
    if not text.lstrip().startswith("{") or f'"kind": "{CAMPAIGN_KIND}"' in text[:100]:
        return None
    document = parse_json(text, f"“{path.name}”")
    return review(library, read_backup(document), start, progress) if is_backup(document) else None


def review(library: Library, backup: TheirBackup, start: str | None = None, progress: Progress | None = None) -> Review:
    importable, origins = Importable(), _origins(library)
    found = Review([], [], list(importable.faults))
    headings = [read_part(RecordHeading, given) for given in backup.campaigns]
    taken: set[int] = set()
    for place, heading in enumerate(headings):
        if progress:
            progress(place, len(headings))
        if heading.link_uuid or place in taken:
            continue
        if not (package := importable.package_of(heading)):
            found.others.append(_name_of(heading, tr("Unnamed")))
            continue
        try:
            places = _halves(headings, place, importable.mappings[package].cycle) if package.guide.halves else [place]
            taken.update(places)
            records = [read_part(TheirRecord, backup.campaigns[one]) for one in places]
            halves = [TheirCampaign(backup, record, importable, package) for record in records]
            nobody = tr("Nobody has been added to it yet.")
            found.refused.extend((_name_of(one.record, one.guide.title), nobody) for one in halves if one.is_empty)
            if begun := [one for one in halves if not one.is_empty]:
                found.candidates.extend(_candidates(begun, origins, start, place))
        except (UserError, ExpressionError) as error:
            found.refused.append((_name_of(heading, package.manifest.title), str(error)))
    if start and not any(one.paper and start in one.recorder.guide.late_starts for one in found.candidates):
        raise UserError(tr("No manual campaign in this backup can start at “{chapter}”.").format(chapter=start))
    return found


def _halves(headings: list[RecordHeading], place: int, cycles: list[str]) -> list[int]:
    """Its own place; or if the backup has its other half, the places of both, in the order of `cycles`."""
    own = headings[place]
    pair = {
        one.cycle_code.casefold(): at
        for at, one in enumerate(headings)
        if at == place or (own.uuid and (one.uuid, one.linked_campaign_uuid) == (own.linked_campaign_uuid, own.uuid))
    }
    return [pair[cycle] for cycle in cycles[:2]] if len(pair) == 2 and pair.keys() == {*cycles[:2]} else [place]


def _name_of(heading: RecordHeading, otherwise: str) -> str:
    return " ".join(heading.name.split())[:MAX_NAME].strip() or otherwise


def _origins(library: Library) -> dict[str, Any]:
    """By name, the mark of each campaign that came from a backup."""
    origins = {}
    for info in library.campaigns():
        first = library.store.actions(info.id)[0].entries
        marks = (entry.character.attachments.get(ORIGIN) for entry in first if isinstance(entry, Join))
        if isinstance(mark := next(marks, None), list):
            origins[info.name] = mark
    return origins


def _candidates(halves: list[TheirCampaign], origins: dict[str, Any], start: str | None, whole: int) -> list[Candidate]:
    paper = None if halves[1:] or halves[0].record.guided else PaperLog(halves[0])
    recorders = [paper.convert_unasked(paper.start(start))] if paper else convert_guided(halves)
    same = all(any(one.party.has_mark(mark) for mark in origins.values()) for one in halves)
    candidates = []
    for theirs, recorder in zip(halves, recorders, strict=True):
        record, party = theirs.record, theirs.party
        warnings = [tr(_UPLOADED), *party.warnings] if record.server_id else list(party.warnings)
        achievements = _achievements(theirs, warnings)
        twins = [name for name, mark in origins.items() if record.uuid and mark[:1] == [record.uuid]]
        earlier = Earlier(max(twins, key=lambda name: party.has_mark(origins[name])), same) if twins else None
        name = _name_of(record, theirs.guide.title)
        candidates.append(Candidate(name, record, recorder, achievements, warnings, earlier, paper, whole))
    return candidates


def _achievements(theirs: TheirCampaign, warnings: list[str]) -> list[str]:
    guide, mapping, keys = theirs.guide, theirs.mapping, []
    own = f"{theirs.record.cycle_code.casefold()}/"
    renamed = {word.removeprefix(own): ours for word, ours in mapping.achievements.items()}
    for ticked in (one.id for one in theirs.answers.achievements if one.value >= mapping.counted.get(one.id, 1)):
        name, *parts = (renamed.get(word, word) for word in ticked.split("#", 1))
        if name in guide.achievements and all(part in guide.achievements[name].parts for part in parts):
            keys.append(".".join([guide.id, name, *parts]))
        else:
            warnings.append(tr("The achievement “{id}” is not known here, and was left out.").format(id=ticked[:80]))
    return keys


def import_chosen(library: Library, chosen: Sequence[Chosen]) -> list[str]:
    """Adds all of them or none, and returns their ids. A `name` that is taken is refused."""
    library.store.back_up("import", only_if_changed=True)
    with library.store.transaction():
        wholes = (list(halves) for _, halves in groupby(chosen, key=lambda one: one.candidate.whole))
        return [one for halves in wholes for one in library.add_together(_records(halves), halves[0].name)]


def _records(halves: Sequence[Chosen]) -> list[CampaignRecord]:
    archived, records = any(one.candidate.record.archived for one in halves), []
    for candidate, declined, _ in halves:
        dropped = [candidate.recorder.differences[place].edit for place in declined]
        actions = [action for action in candidate.recorder.actions if action not in dropped]
        # Their app ends the name of a half in the phone's language.
        name = re.sub(r"(?<=\S) \([^()]*\)$", "", candidate.name) if halves[1:] else candidate.name
        record = new_record(name, candidate.recorder.guide, actions)
        ticks = dict.fromkeys(candidate.achievements, True)
        records.append(replace(record, achievements=ticks, shelf="archived" if archived else record.shelf))
    return records
