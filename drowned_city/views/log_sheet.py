"""What goes on the log sheet, whatever it is drawn with. It holds nothing that the group has not yet come to."""

import dataclasses
from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal

from drowned_city.engine.fields import MARKED, item_words, value_words
from drowned_city.engine.log import Member
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ACTIVE, LogField
from drowned_city.text import capitalised
from drowned_city.views.summary import card_of, shown_fields, value_of, whereabouts


@dataclass(frozen=True)
class Entry:
    text: str
    crossed_out: bool = False


@dataclass(frozen=True)
class Figure:
    label: str
    value: str


@dataclass(frozen=True)
class Spot:
    id: str
    label: str
    x: float
    y: float
    state: Literal["unvisited", "current", "visited", "crossed"]


@dataclass(frozen=True)
class Chart:
    spots: tuple[Spot, ...]
    route: tuple[str, ...]


@dataclass(frozen=True)
class Token:
    id: str
    label: str
    count: int


@dataclass(frozen=True)
class Section:
    """`entries` say in words what `chart` or `tokens` show, for where nothing can be drawn."""

    title: str
    entries: tuple[Entry, ...]
    chart: Chart | None = None
    tokens: tuple[Token, ...] = ()


@dataclass
class Panel:
    """One character's fields, or the campaign's. `figures` are numbers, and `facts` a word or two."""

    title: str
    subtitle: str = ""
    faction: str = ""
    figures: list[Figure] = dataclasses.field(default_factory=list)
    facts: list[Figure] = dataclasses.field(default_factory=list)
    sections: list[Section] = dataclasses.field(default_factory=list)


@dataclass(frozen=True)
class LogSheet:
    name: str
    guide: str
    standing: str
    people: list[Panel]
    campaign: Panel


def resolution_words(resolution: str) -> str:
    if resolution[:1] == "R" and resolution[1:].isdecimal():
        return f"Resolution {resolution[1:]}"
    return resolution.replace("_", " ").capitalize()


def log_sheet(name: str, state: Playthrough) -> LogSheet:
    guide, log = state.guide, state.log
    campaign = _filled(Panel("The campaign"), state, None)
    notes = tuple(Entry(capitalised(note.text), note.crossed_out) for note in log.notes.values())
    played = tuple(Entry(f"{guide.chapter_title(one)}: {resolution_words(end)}") for one, end in log.resolutions)
    campaign.sections[:0] = [Section("Campaign notes", notes), *([Section("Played", played)] if played else [])]
    if log.effects and state.open:
        campaign.sections.append(Section("For the next game", tuple(map(Entry, log.effects))))
    standing = "  ·  ".join(filter(None, (card_of(state)["mode"], whereabouts(state))))
    return LogSheet(name, guide.title, standing, [_person(state, one) for one in log.members.values()], campaign)


def _person(state: Playthrough, member: Member) -> Panel:
    status = "" if member.status == ACTIVE else state.guide.status_label(member.status)
    subtitle = "  ·  ".join(filter(None, (member.character.player, status)))
    return _filled(Panel(member.name, subtitle, str(member.character.facts.get("faction", ""))), state, member.id)


def _filled(panel: Panel, state: Playthrough, who: str | None) -> Panel:
    for name, field in shown_fields(state, who).items():
        value = value_of(state, name, who)
        if field.kind == "number":
            panel.figures.append(Figure(field.label, figure_words(field, value)))
        elif value and field.kind in ("flag", "choice"):
            panel.facts.append(Figure(field.label, value_words(field, value)))
        elif value:
            is_bag = who is None and name == state.guide.table.bag
            tokens = tuple(Token(one, field.items[one].label, count) for one, count in value.items()) if is_bag else ()
            panel.sections.append(Section(field.label, _entries(field, value), _chart(state, field, value), tokens))
    return panel


def figure_words(field: LogField, value: Any) -> str:
    return (f"{value} / {field.goal}" if field.goal else str(value)).replace("-", "−")


def _entries(field: LogField, value: Any) -> tuple[Entry, ...]:
    if field.kind == "checklist":
        return tuple(Entry(item_words(field, item), value[item] != MARKED) for item in field.items if item in value)
    if field.kind in ("pool", "list"):
        counts = Counter(value) if field.kind == "list" else {field.items[item].label: n for item, n in value.items()}
        return tuple(Entry(text if count == 1 else f"{text} × {count}") for text, count in counts.items())
    return (Entry(value),)


def _chart(state: Playthrough, field: LogField, value: Any) -> Chart | None:
    if field.kind != "checklist":
        return None
    here = state.upcoming or (state.visits[-1].chapter if state.open else None)
    spots = []
    for name, item in field.items.items():
        if item.place:
            seen: Any = "current" if name == here else "visited" if name in state.route else "unvisited"
            seen = "crossed" if name in value else seen
            spots.append(Spot(name, "Uncharted" if seen == "unvisited" else item.label, *item.place, seen))
    return Chart(tuple(spots), tuple(state.route)) if spots else None
