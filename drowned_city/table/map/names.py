"""What the places of a map are called."""

from collections import Counter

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


def distinct_names(board: GameMap) -> dict[str, str]:
    """Each place's name, with where it lies if another has the same."""
    names = {key: spot_name(board, one) for key, one in board.spots.items()}
    shared = {name for name, count in Counter(names.values()).items() if count > 1}
    for row in range(len(board.layout.rows)):
        spots = board.in_row(row)
        words = tr("{name} ({row}, {place} from the left)") if len(spots) > 1 else tr("{name} ({row})")
        for place, spot in enumerate(spots, 1):
            if names[spot.id] in shared:
                names[spot.id] = words.format(name=names[spot.id], row=row_name(board, row), place=place)
    return names
