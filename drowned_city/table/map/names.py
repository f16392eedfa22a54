"""What the places of a map are called."""

from drowned_city.guide.maps import Location
from drowned_city.table.map.spots import GameMap, Spot
from drowned_city.text import tr


def location_name(location: Location) -> str:
    if not location.subtitle:
        return location.name
    return tr("{name} ({subtitle})").format(name=location.name, subtitle=location.subtitle)


def spot_name(board: GameMap, spot: Spot) -> str:
    if spot.card:
        return board.game.table.locations[spot.card].name
    if spot.side == "empty":
        return board.layout.empty or spot.cell.name
    return board.layout.back or tr("Location") if board.is_dealt(spot) else spot.cell.name


def row_name(board: GameMap, row: int) -> str:
    return next(iter(board.layout.row_labels[row:]), "") or tr("Row {number}").format(number=row + 1)


def told_apart(board: GameMap, spot: Spot) -> str:
    """Its name, with where it lies if another has the same."""
    name = spot_name(board, spot)
    if sum(spot_name(board, one) == name for one in board.spots.values()) == 1:
        return name
    if len(row := board.in_row(spot.row)) == 1:
        return tr("{name} ({row})").format(name=name, row=row_name(board, spot.row))
    words = tr("{name} ({row}, {place} from the left)")
    return words.format(name=name, row=row_name(board, spot.row), place=row.index(spot) + 1)


def figure_name(board: GameMap, figure: str) -> str:
    return piece.label if (piece := board.layout.pieces.get(figure)) else board.game.name_of(figure)
