"""What goes on the log sheet, whatever it is drawn with. It holds nothing that the group has not yet come to."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from drowned_city.engine.fields import MARKED, capitalised, item_words, value_words
from drowned_city.engine.log import Member
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ACTIVE, LogField
from drowned_city.views.summary import boxes_of, card_of, value_of, whereabouts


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
    """One character's boxes, or the campaign's. `figures` are numbers, and `facts` a word or two."""

    title: str
    subtitle: str = ""
    faction: str = ""
    figures: list[Figure] = field(default_factory=list)
    facts: list[Figure] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)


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
    for name, box in boxes_of(state, who).items():
        value = value_of(state, name, who)
        if box.kind == "number":
            panel.figures.append(Figure(box.label, figure_words(box, value)))
        elif value and box.kind in ("flag", "choice"):
            panel.facts.append(Figure(box.label, value_words(box, value)))
        elif value:
            is_bag = who is None and name == state.guide.table.bag
            tokens = tuple(Token(one, box.items[one].label, count) for one, count in value.items()) if is_bag else ()
            panel.sections.append(Section(box.label, _entries(box, value), _chart(state, box, value), tokens))
    return panel


def figure_words(box: LogField, value: Any) -> str:
    return (f"{value} / {box.goal}" if box.goal else str(value)).replace("-", "−")


def _entries(box: LogField, value: Any) -> tuple[Entry, ...]:
    if box.kind == "checklist":
        return tuple(Entry(item_words(box, item), value[item] != MARKED) for item in box.items if item in value)
    if box.kind in ("pool", "list"):
        counts = Counter(value) if box.kind == "list" else {box.items[item].label: n for item, n in value.items()}
        return tuple(Entry(text if count == 1 else f"{text} × {count}") for text, count in counts.items())
    return (Entry(value),)


def _chart(state: Playthrough, box: LogField, value: Any) -> Chart | None:
    if box.kind != "checklist":
        return None
    here = state.upcoming or (state.visits[-1].chapter if state.open else None)
    spots = []
    for name, item in box.items.items():
        if item.place:
            seen: Any = "current" if name == here else "visited" if name in state.route else "unvisited"
            seen = "crossed" if name in value else seen
            spots.append(Spot(name, "Uncharted" if seen == "unvisited" else item.label, *item.place, seen))
    return Chart(tuple(spots), tuple(state.route)) if spots else None
