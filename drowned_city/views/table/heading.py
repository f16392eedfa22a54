"""Which game is on the table, who is playing, and what Undo would take back."""

from dataclasses import dataclass

from drowned_city.table.events.step import Step
from drowned_city.table.live import LiveTable
from drowned_city.text import tr


@dataclass(frozen=True)
class Seat:
    who: str
    name: str
    active: bool


@dataclass(frozen=True)
class HeadingView:
    """`turns` counts the tests and rolls. `notice` says what could not be read or worked out."""

    title: str
    party: tuple[Seat, ...]
    turns: int
    undo: str | None
    redo: str | None
    notice: str


def heading_view(table: LiveTable) -> HeadingView:
    history = table.history
    undo, redo = step_name(table, history.next_undo), step_name(table, history.next_redo)
    return HeadingView(table_title(table), seats(table), history.state.turns, undo, redo, _notice(table))


def seats(table: LiveTable) -> tuple[Seat, ...]:
    game = table.campaign_game
    return tuple(Seat(one.id, one.name, one is game.active) for one in game.party) if game else ()


def step_name(table: LiveTable, step: Step | None) -> str | None:
    if step is None:
        return None
    try:
        words = step.label or step.words(table.campaign_game)
    except LookupError:
        words = tr("A step at the table")
    if step.phone and table.campaign_game:
        return tr("{step} (on {name}’s phone)").format(step=words, name=table.game.name_of(step.phone))
    return words


def table_title(table: LiveTable) -> str:
    game = table.campaign_game
    if game is None:
        return tr("Chaos bag")
    if game.visit and game.state.moment.standalone and game.table.bag:
        return tr("{scenario} (approximate bag)").format(scenario=game.visit.title)
    if game.visit:
        return game.visit.title
    if upcoming := game.state.upcoming:
        return tr("Before {chapter}").format(chapter=game.state.guide.chapter_title(upcoming))
    return game.state.guide.title


def _notice(table: LiveTable) -> str:
    faults = sorted(table.campaign_game.problems) if table.campaign_game else []
    notes = [tr("Part of the guide’s table cannot be worked out: {fault}.").format(fault=fault) for fault in faults]
    if count := table.history.unreadable:
        lost = tr("Steps saved at this table that could not be read, and were passed over: {count}.")
        notes.append(lost.format(count=count))
    return " ".join(notes)
