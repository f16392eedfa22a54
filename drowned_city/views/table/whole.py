"""All of the table at once, for a screen that is sent it."""

from dataclasses import dataclass

from drowned_city.table.live import LiveTable
from drowned_city.views.table.bag import BagView, bag_view
from drowned_city.views.table.cards import AbilityView, CardsView, ability_views, cards_view
from drowned_city.views.table.counters import CounterView, TallyView, counter_views, tally_views
from drowned_city.views.table.dice import DiceView, dice_view
from drowned_city.views.table.heading import HeadingView, heading_view
from drowned_city.views.table.maps import MapView, StandingView, map_view, standing_view
from drowned_city.views.table.odds import OddsView, odds_view
from drowned_city.views.table.testers import TesterView, tester_view, tester_views
from drowned_city.views.table.tests import TakenView, taken_views
from drowned_city.views.table.tracking import CourseView, course_view

_LATEST = 8


@dataclass(frozen=True)
class TableView:
    """`tester`, `odds`, `counters` and `dice` are those of the phone's investigator, or of the window's tester."""

    heading: HeadingView
    bag: BagView | None
    tester: TesterView | None
    testers: tuple[TesterView, ...]
    odds: OddsView | None
    cards: CardsView | None
    abilities: tuple[AbilityView, ...]
    tests: tuple[TakenView, ...]
    counters: tuple[CounterView, ...]
    tallies: tuple[TallyView, ...]
    dice: DiceView | None
    map: MapView | None
    standing: StandingView | None
    course: CourseView | None


def table_view(table: LiveTable, phone: str | None = None) -> TableView:
    game, bag = table.campaign_game, table.has_bag
    return TableView(
        heading=heading_view(table),
        bag=bag_view(table, phone) if bag else None,
        tester=tester_view(table, phone, phone) if bag else None,
        testers=tester_views(table) if bag else (),
        odds=odds_view(table, phone) if bag else None,
        cards=cards_view(table, phone) if bag else None,
        abilities=ability_views(table) if bag else (),
        tests=taken_views(table, _LATEST) if bag else (),
        counters=counter_views(game, phone) if game else (),
        tallies=tally_views(game) if game else (),
        dice=dice_view(game, phone) if game and game.table.dice else None,
        map=map_view(game) if game else None,
        standing=standing_view(game, phone) if game and phone else None,
        course=course_view(game) if game else None,
    )
