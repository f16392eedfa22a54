"""The log sheet, for the window, the reports and the phones. It holds nothing that the group has not yet come to.

It is plain data in the reader's language.
"""

import dataclasses
from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from drowned_city.campaigns.sheet.checklists import SecretBox, boxes_of, missing_for, needs_words
from drowned_city.campaigns.sheet.fields import fatal_at, warnings_of
from drowned_city.campaigns.sheet.records import Record, records_in
from drowned_city.campaigns.sheet.values import shown_fields, value_of
from drowned_city.campaigns.sheet.whereabouts import mode_words, whereabouts
from drowned_city.engine.fields import MARKED, item_words, value_words
from drowned_city.engine.questions import resolution_words
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ACTIVE, NOTES, LogField
from drowned_city.text import capitalised, tr

FigureTone = Literal["neutral", "warning", "danger"]
RECORDS = "records"


class SheetEntry(NamedTuple):
    """`id` is an item's or a note's, or the players' own text. `text` says how many, if there are several.

    `needs` says what an item still waits for, or that it is complete; or what stands in a record. `missing` is how
    many things it waits for.
    """

    text: str
    crossed_out: bool = False
    id: str = ""
    needs: str = ""
    missing: int = 0
    is_record: bool = False

    @property
    def with_needs(self) -> str:
        waits = self.needs and (self.is_record or not self.crossed_out)
        return tr("{item} ({needs})").format(item=self.text, needs=self.needs) if waits else self.text


class Figure(NamedTuple):
    """`value` is in words. `limit` is the number's goal, or where it is fatal. `show` is the guide's own list."""

    label: str
    value: str
    field: str = ""
    number: int | None = None
    limit: int | None = None
    tone: FigureTone = "neutral"
    warning: str = ""
    computed: bool = False
    show: tuple[str, ...] = ()


class ChartSpot(NamedTuple):
    id: str
    label: str
    x: float
    y: float
    state: Literal["unvisited", "current", "visited", "crossed"]


class Chart(NamedTuple):
    spots: tuple[ChartSpot, ...]
    route: tuple[str, ...]
    scene: str = ""


@dataclass(frozen=True)
class Token:
    id: str
    label: str
    count: int


class SheetSection(NamedTuple):
    """`entries` say in words what `chart` or `tokens` show, for where nothing can be drawn."""

    title: str
    entries: tuple[SheetEntry, ...]
    chart: Chart | None = None
    tokens: tuple[Token, ...] = ()
    field: str = ""
    kind: str = ""
    boxes: tuple[SecretBox, ...] = ()
    records: tuple[Record, ...] = ()


@dataclass
class SheetPanel:
    """One character's fields, or the campaign's (`who` is None). `figures` are numbers, and `facts` a word or two."""

    title: str
    subtitle: str = ""
    faction: str = ""
    figures: list[Figure] = dataclasses.field(default_factory=list)
    facts: list[Figure] = dataclasses.field(default_factory=list)
    sections: list[SheetSection] = dataclasses.field(default_factory=list)
    who: str | None = None
    player: str = ""
    status: str = ACTIVE


class LogSheet(NamedTuple):
    name: str
    guide: str
    whereabouts: str
    people: list[SheetPanel]
    campaign: SheetPanel


def log_sheet(name: str, state: Playthrough, *, blanks: bool = False) -> LogSheet:
    """With `blanks`, it also has the fields that are in sight and still empty."""
    guide, log = state.guide, state.log
    campaign = _filled(SheetPanel(tr("The campaign")), state, blanks)
    notes = tuple(SheetEntry(capitalised(note.text), note.crossed_out, note.id) for note in log.notes.values())
    form = tr("{chapter}: {resolution}")
    played = tuple(
        SheetEntry(form.format(chapter=visit.title, resolution=resolution_words(end)), id=visit.chapter)
        for visit, end in state.games
    )
    if played:
        campaign.sections.insert(0, SheetSection(tr("Played"), played, kind="played"))
    campaign.sections.insert(0, SheetSection(tr("Campaign notes"), notes, field=NOTES, kind=NOTES))
    if state.open and (effects := tuple(map(SheetEntry, log.effects))):
        campaign.sections.append(SheetSection(tr("For the next game"), effects, kind="effects"))
    where = "  ·  ".join(filter(None, (mode_words(state), whereabouts(state))))
    people = [player_sheet(state, who, blanks=blanks) for who in log.members]
    return LogSheet(name, guide.title, where, people, campaign)


def player_sheet(state: Playthrough, who: str, *, blanks: bool = False) -> SheetPanel:
    member = state.log.members[who]
    player, faction = member.character.player, member.character.faction
    status = "" if member.status == ACTIVE else state.guide.status_label(member.status)
    subtitle = "  ·  ".join(filter(None, (player, status)))
    panel = SheetPanel(member.name, subtitle, faction, who=who, player=player, status=member.status)
    return _filled(panel, state, blanks)


def _filled(panel: SheetPanel, state: Playthrough, blanks: bool) -> SheetPanel:
    warnings = warnings_of(state, panel.who)
    for name, field in shown_fields(state, panel.who).items():
        value = value_of(state, name, panel.who)
        if field.kind == "number":
            panel.figures.append(_figure(name, field, value, fatal_at(state, name, panel.who), warnings.get(name, "")))
        elif field.fields:
            if (records := records_in(state, name)) or blanks:
                lines = tuple(SheetEntry(one.name, one.crossed_out, one.id, one.words, 0, True) for one in records)
                panel.sections.append(SheetSection(field.label, lines, field=name, kind=RECORDS, records=records))
        elif not value and not blanks:
            continue
        elif field.kind in ("flag", "choice"):
            words, computed = value_words(field, value), bool(field.formula)
            panel.facts.append(Figure(field.label, words, name, computed=computed, show=tuple(field.show)))
        else:
            is_bag = panel.who is None and name == state.guide.table.bag
            tokens = tuple(Token(one, field.items[one].label, count) for one, count in value.items()) if is_bag else ()
            entries, chart = _entries(state, field, value, panel.who), _chart(state, field, value)
            boxes = boxes_of(state, name, panel.who) if field.kind == "checklist" else ()
            panel.sections.append(SheetSection(field.label, entries, chart, tokens, name, field.kind, boxes))
    return panel


def _figure(name: str, field: LogField, value: Any, fatal: int | None, warning: str) -> Figure:
    number = value if isinstance(value, int) else 0
    tone: FigureTone = "warning" if field.tone == "bad" and number else "neutral"
    if warning or (fatal is not None and number >= fatal - 1):
        tone = "danger"
    limit, words = field.goal if fatal is None else fatal, figure_words(field, value)
    return Figure(field.label, words, name, number, limit, tone, warning, bool(field.formula), tuple(field.show))


def figure_words(field: LogField, value: Any) -> str:
    return (f"{value} / {field.goal}" if field.goal else str(value)).replace("-", "−")


def _entries(state: Playthrough, field: LogField, value: Any, who: str | None) -> tuple[SheetEntry, ...]:
    if field.kind == "checklist":
        return tuple(
            SheetEntry(
                item_words(field, name),
                value[name] != MARKED,
                name,
                needs_words(state, item, who),
                len(missing_for(state, item, who)),
            )
            for name, item in field.items.items()
            if name in value
        )
    if field.kind in ("pool", "list"):
        return tuple(
            SheetEntry(item_words(field, one) + ("" if count == 1 else f" × {count}"), id=one)
            for one, count in Counter(value).items()
        )
    return (SheetEntry(str(value)),) if value else ()


def _chart(state: Playthrough, field: LogField, value: Any) -> Chart | None:
    if field.kind != "checklist":
        return None
    here = state.upcoming or (state.visits[-1].chapter if state.open else None)
    spots = []
    for name, item in field.items.items():
        if item.place:
            seen: Any = "current" if name == here else "visited" if name in state.route else "unvisited"
            seen = "crossed" if name in value else seen
            spots.append(ChartSpot(name, tr("Uncharted") if seen == "unvisited" else item.label, *item.place, seen))
    # A log begun on paper has places marked that no chapter here has been through.
    walked = dict.fromkeys((*(name for name in value if name not in state.route), *state.route, here))
    drawn = {spot.id for spot in spots}
    route = tuple(name for name in walked if name and name in drawn)
    return Chart(tuple(spots), route, state.guide.scene) if spots else None
