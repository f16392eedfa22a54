"""What a TV shows: the game in progress, or where the campaign stands between games."""

from dataclasses import dataclass, replace

from drowned_city.campaigns.sheet.log_sheet import Chart, Figure, SheetPanel, log_sheet
from drowned_city.campaigns.sheet.records import Record
from drowned_city.campaigns.sheet.whereabouts import mode_words, stage_of, whereabouts
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.mounting import owner_of
from drowned_city.guide.schema import ACTIVE
from drowned_city.table.live import LiveTable
from drowned_city.text import dotted, labelled, tr
from drowned_city.views.paper_sheet import overline
from drowned_city.views.table.bag import bag_view
from drowned_city.views.table.counters import counter_views, tally_views
from drowned_city.views.table.dice import dice_view
from drowned_city.views.table.next_draw import tester_view
from drowned_city.views.table.records import record_views
from drowned_city.views.table.reference import reference_view

_MOST_FIGURES = 4


@dataclass(frozen=True)
class Gauge:
    """A counter or a tally."""

    name: str
    value: str
    met: bool = False


@dataclass(frozen=True)
class RestView:
    """Each of the `party` has only the figures to see at a glance."""

    overline: str
    title: str
    scene: str
    whereabouts: str = ""
    party: tuple[SheetPanel, ...] = ()
    chart: Chart | None = None
    records: tuple[Record, ...] = ()
    invitation: str = ""


def has_game(table: LiveTable) -> bool:
    return table.has_bag or bool(table.game.table.dice or table.game.table.counters)


def coming_up(table: LiveTable) -> tuple[str, str] | None:
    """The test or the roll that is set up, and its chance."""
    if table.has_bag:
        tester = tester_view(table)
        return labelled(tester.name, tester.test) if tester.name else tester.test, tester.chance
    dice = dice_view(table)
    return (dice.offered[dice.chosen], dice.chance) if dice.chosen else None


def coin_values(table: LiveTable) -> dict[str, str]:
    """What each symbol is worth; or where there is no reference card, how many there are of each token."""
    symbols = reference_view(table).listed
    if symbols and not any(one.unset for one in symbols):
        return {one.token: one.worth + " ↻" * one.again for one in symbols}
    return {one.token: tr("×{count}").format(count=one.inside) for one in bag_view(table).tokens if one.inside}


def gauges(table: LiveTable) -> tuple[Gauge, ...]:
    shared = [one for one in counter_views(table) if not one.personal and (one.of == "track" or table.has_bag)]
    counters = (
        Gauge(one.label, " · ".join(part.words for part in shared if one.id in (part.id, part.beside)))
        for one in shared
        if not one.beside and (one.of != "victory" or one.value)
    )
    tallies = (
        Gauge(
            labelled(one.name, one.label),
            str(one.count) if one.target is None else f"{one.count}/{one.target}",
            one.met,
        )
        for one in tally_views(table)
    )
    records = (_record_gauge(one) for _, own in record_views(table) for one in own if not one.crossed_out)
    return (*counters, *tallies, *records)


def _record_gauge(record: Record) -> Gauge:
    if record.numbers or not record.held_by:
        return Gauge(record.name, " · ".join(one.words for one in record.numbers) or record.remarks)
    flags = (one.words for one in record.values if one.kind == "flag" and one.words)
    return Gauge(" · ".join((record.name, *flags)), record.held_by)


def rest_view(name: str, state: Playthrough) -> RestView:
    sheet = log_sheet(name, state, blanks=True)
    party = tuple(
        replace(one, figures=_at_a_glance(one.figures))
        for one in sheet.people
        if one.status == ACTIVE or state.finished
    )
    chart = next((one.chart for one in sheet.campaign.sections if one.chart), None)
    records = tuple(record for one in sheet.campaign.sections for record in one.records)
    scene = owner_of(state.guide, stage_of(state)[1]).scene or state.guide.scene
    return RestView(
        dotted(overline(name, sheet.guide), mode_words(state)), name, scene, whereabouts(state), party, chart, records
    )


def _at_a_glance(figures: list[Figure]) -> list[Figure]:
    return ([one for one in figures if "overview" in one.show] or figures)[:_MOST_FIGURES]
