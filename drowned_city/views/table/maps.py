"""The map as it lies now, and where one investigator stands on it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from drowned_city.engine.transcript import Board
from drowned_city.table.live import LiveTable
from drowned_city.table.map.events import NEWS, REVEALED
from drowned_city.table.map.names import distinct_names, location_name, row_name, spot_name
from drowned_city.table.map.spots import GameMap, Side, Spot, map_of, offered_layouts
from drowned_city.text import tr
from drowned_city.views.table.offers import TableOffer, offer
from drowned_city.views.table.remembered import remembered_between_draws


@dataclass(frozen=True)
class PlaceMarkView:
    id: str
    label: str
    on: bool
    fixed: bool = True


@dataclass(frozen=True)
class PlaceView:
    """`x` is its column as drawn, which may be a half. `label` tells it from others of its `name`.

    It is `dealt` if the players say what lies there: one of `could_be`. `card` is the one that they named.
    `note` says which place it faces, if it is one that does. `changes` move it, turn it or take it away.
    """

    id: str
    row: int
    x: float
    name: str
    label: str
    side: Side
    level: int
    level_name: str
    marks: tuple[PlaceMarkView, ...]
    start: bool = False
    subtitle: str = ""
    note: str = ""
    highest: int = 0
    leads_to: tuple[str, ...] = ()
    dealt: bool = False
    card: str | None = None
    could_be: tuple[TableOffer, ...] = ()
    changes: tuple[TableOffer, ...] = ()


@dataclass(frozen=True)
class FigureView:
    """An investigator still in the game, or a mark that `roams`, such as an enemy. The window's tester is `active`."""

    id: str
    name: str
    initials: str
    faction: str
    place: str
    roams: bool = False
    active: bool = False

    def move_to(self, place: str) -> TableOffer:
        words = tr("Move {name} here").format(name=self.name)
        if self.roams:
            return offer(words, "set_mark", mark=self.id, place=place)
        return offer(words, "move_to", who=self.id, place=place)


@dataclass(frozen=True)
class MapView:
    """With `by_rows`, every place connects to all of the next row. `news` is what the last change calls for."""

    id: str
    title: str
    caption: str
    rows: int
    columns: int
    row_labels: tuple[str, ...]
    levels: tuple[str, ...]
    water: bool
    places: tuple[PlaceView, ...]
    figures: tuple[FigureView, ...] = ()
    news: str = ""
    layouts: tuple[TableOffer, ...] = ()
    by_rows: bool = False
    empty: str = ""
    additions: tuple[TableOffer, ...] = ()

    def place(self, place_id: str) -> PlaceView:
        return self._by_id[place_id]

    def could_move_to(self, place: PlaceView) -> list[FigureView]:
        return [one for one in self.figures if one.place != place.id and (one.roams or place.side != "empty")]

    def place_of(self, who: str) -> PlaceView | None:
        """None once they have left the game."""
        return next((self.place(one.place) for one in self.figures if one.id == who), None)

    @cached_property
    def testers_place(self) -> PlaceView | None:
        return next((self.place(one.place) for one in self.figures if one.active), None)

    @cached_property
    def _by_id(self) -> dict[str, PlaceView]:
        return {one.id: one for one in self.places}


@remembered_between_draws
def map_view(table: LiveTable) -> MapView | None:
    if (game := table.campaign_game) is None or (board := map_of(game)) is None or not board.spots:
        return None
    layout, spots, labels = board.layout, board.spots.values(), distinct_names(board)
    top, left = min(one.row for one in spots), min(one.column for one in spots)
    rows = max(one.row for one in spots) + 1 - top
    if layout.centred:
        columns = max(len(board.in_row(one.row)) for one in spots)
        across = {one.id: (row := board.in_row(one.row)).index(one) + (columns - len(row)) / 2 for one in spots}
    else:
        columns, across = max(one.column for one in spots) + 1 - left, {one.id: one.column - left for one in spots}
    return MapView(
        id=board.id,
        title=layout.title,
        caption=board.scope.text(layout.caption),
        news=_news(board),
        layouts=tuple(
            offer(one.title, "choose_board", ticked=key == board.id, board=key)
            for key, one in offered_layouts(game).items()
        ),
        rows=rows,
        columns=columns,
        row_labels=tuple(layout.row_labels[top : top + rows]),
        by_rows=layout.connects == "rows",
        levels=tuple(layout.levels),
        water=layout.water,
        empty=layout.empty,
        places=tuple(_place(board, one, one.row - top, across[one.id], labels[one.id]) for one in spots),
        figures=_figures(board),
        additions=tuple(_additions(board)),
    )


def setup_map(board: Board) -> MapView:
    """A layout as a setup shows it."""
    columns = max(map(len, board.rows), default=1)
    sides: dict[str, Side] = {"hidden": "down", "empty": "empty"}
    places = tuple(
        PlaceView(
            id=f"{y}/{x}",
            row=y,
            x=x + (columns - len(row)) / 2 * board.centred,
            name=one.name,
            label=one.name,
            side=sides.get(one.kind, "up"),
            level=one.level,
            level_name=board.levels[one.level] if 0 < one.level < len(board.levels) else "",
            marks=tuple(PlaceMarkView(label, label, True) for label in one.marks),
            start=one.kind == "start",
        )
        for y, row in enumerate(board.rows)
        for x, one in enumerate(row)
        if one
    )
    rows = len(board.rows)
    return MapView(
        board.id, board.title, board.caption, rows, columns, board.row_labels, board.levels, board.water, places
    )


def _additions(board: GameMap) -> Iterator[TableOffer]:
    for key, (y, cell) in board.additions().items():
        name = tr("{name} ({row})").format(name=cell.name, row=row_name(board, y)) if cell.near else cell.name
        yield offer(name, "add_place", place=key)


def _news(board: GameMap) -> str:
    news = board.state.picks.get(NEWS, "")
    reaction = board.layout.on_reveal if news == REVEALED else board.game.table.buttons.get(news)
    return board.scope.text(reaction.says) if reaction else ""


def _place(board: GameMap, spot: Spot, row: int, x: float, label: str) -> PlaceView:
    layout, locations, faced = board.layout, board.game.table.locations, board.spots.get(board.faced(spot) or "")
    return PlaceView(
        id=spot.id,
        row=row,
        x=x,
        name=spot_name(board, spot),
        subtitle=locations[spot.card].subtitle if spot.card else "",
        note=tr("To {place}").format(place=spot_name(board, faced)) if faced else "",
        label=label,
        side=spot.side,
        level=spot.level,
        level_name=layout.levels[spot.level] if layout.levels and spot.side != "empty" else "",
        highest=spot.highest,
        marks=tuple(
            PlaceMarkView(key, one.label, key in spot.marks, fixed)
            for key, one in board.marks.items()
            if not one.roams and (not (fixed := spot.id in one.fixed or spot.side == "empty") or key in spot.marks)
        ),
        leads_to=tuple(board.connections.get(spot.id, ())),
        dealt=board.is_dealt(spot),
        card=spot.card,
        could_be=tuple(
            offer(location_name(locations[key]), "name_place", ticked=key == spot.card, place=spot.id, card=key)
            for key in board.could_be(spot)
        ),
        changes=tuple(_changes(board, spot)),
    )


def _changes(board: GameMap, spot: Spot) -> Iterator[TableOffer]:
    for row, column in board.shifts(spot):
        yield offer(_shift_name(board, spot, row, column), "shift_place", place=spot.id, row=row, column=column)
    for key in (one for one in spot.cell.faces if one in board.spots):
        words = tr("Connect it with {place}").format(place=spot_name(board, board.spots[key]))
        yield offer(words, "turn_place", ticked=key in board.connections.get(spot.id, ()), place=spot.id, towards=key)
    if spot.cell.optional:
        yield offer(tr("Take it off the map"), "remove_place", place=spot.id)


def _shift_name(board: GameMap, spot: Spot, row: int, column: int) -> str:
    if spot.cell.moves == "column":
        return tr("Move it to {row}").format(row=row_name(board, row))
    if row != spot.row:
        return tr("Swap it with the place above") if row < spot.row else tr("Swap it with the place below")
    return (
        tr("Swap it with the place to its left") if column < spot.column else tr("Swap it with the place to its right")
    )


def initials_of(names: Sequence[str]) -> list[str]:
    """No two alike: the start of the first name, or else a number, tells apart those who share theirs."""

    def ways(name: str, seat: int) -> tuple[str, str, str]:
        words = re.findall(r"(?:^|\s)\W*(\w+)", name) or [name or "?"]
        return "".join(word[0] for word in words[:1] + words[1:][-1:]), words[0][:2], f"{words[0][0]}{seat}"

    every = [ways(name, seat) for seat, name in enumerate(names, 1)]
    taken = Counter(way for own in every for way in set(own))
    usual = Counter(own[0] for own in every)
    return [
        first if usual[first] == 1 else start if taken[start] == 1 else numbered for first, start, numbered in every
    ]


def _figures(board: GameMap) -> tuple[FigureView, ...]:
    game = board.game
    initials = dict(zip((one.id for one in game.party), initials_of([one.name for one in game.party]), strict=True))
    people = (
        FigureView(
            one.id,
            one.name,
            initials[one.id],
            one.character.faction,
            spot.id,
            active=one is game.active,
        )
        for one in game.remaining
        if (spot := board.where(one.id))
    )
    roaming = (
        FigureView(key, board.marks[key].label, "", "", spot.id, roams=True)
        for spot in board.spots.values()
        for key in spot.marks
        if board.marks[key].roams
    )
    return (*people, *roaming)
