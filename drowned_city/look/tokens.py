"""Chaos tokens: our own coins, each told by its shape as well as its colour."""

from functools import cache
from itertools import pairwise
from math import atan2, cos, dist, pi, sin
from typing import NamedTuple

from drowned_city.look.outlines import Point, points_along, polygon
from drowned_city.look.palette import mix

# Face and ink. Tokens are objects on the table, so they look the same in both themes and in print.
_NUMBER_COIN = ("#e6d9b8", "#1d2b2c")
_COINS = {
    "skull": ("#5a2f2a", "#f6ead0"),
    "cultist": ("#28503a", "#e3f0d2"),
    "tablet": ("#2b4668", "#e2ebf4"),
    "elder_thing": ("#4a3564", "#eee2f7"),
    "auto_fail": ("#962420", "#ffe9d9"),
    "elder_sign": ("#14747a", "#f4fff4"),
    "bless": ("#e2b448", "#3b2604"),
    "curse": ("#2a1733", "#dba6f0"),
    "frost": ("#bfe0ee", "#143c5c"),
}

# Symbols lie on a grid of 100. A shape inside another is a hole.
_SHAPES = {
    "skull": "M50 21 C33 21 25 32 25 45 C25 51 28 54 27 59 Q28 65 36 65 L37 75 Q38 78 43 78 L43.5 70 46 70 46 79 "
    "54 79 54 70 56.5 70 57 78 Q62 78 63 75 L64 65 Q72 65 73 59 C72 54 75 51 75 45 C75 32 67 21 50 21 Z "
    "M32 46 Q33 41 39 43 L46 47 Q46 56 38 56 Q32 55 32 46 Z M68 46 Q67 41 61 43 L54 47 Q54 56 62 56 Q68 55 68 46 Z "
    "M50 55 L54 64 50 63 46 64 Z",
    "cultist": "M50 16 C40 25 31 38 31 55 L35 60 Q27 64 24 71 Q35 82 48.5 82 L48.5 70 C42 64 38 57 38 50 Q42 39 50 34 "
    "Q58 39 62 50 C62 57 58 64 51.5 70 L51.5 82 Q65 82 76 71 Q73 64 65 60 L69 55 C69 38 60 25 50 16 Z "
    "M42 49 L48 51.5 Q43 55 42 49 Z M58 49 L52 51.5 Q57 55 58 49 Z",
    "tablet": "M31 73 L30 38 Q30 20 49 19 L53 19.5 51 26 57 31 61 29 60 22 Q70 27 70 39 L69 50 66.5 53 "
    "69.5 56 69 70 62 72 57 79 48 76 41 79 Z M35 35 L41 35 38 45 Z M43 35 L49 35 46 45 Z M52 36 L65 39.5 52 43 Z "
    "M35 49 L48 52.5 35 56 Z M50 48 L56 48 53 58 Z M58 48 L64 48 61 58 Z "
    "M36 61 L42 61 39 71 Z M45 61.5 L62 65 45 68.5 Z",
    "elder_thing": "M46 36 L54 36 Q65 51 55 67 Q59 73 68 73 Q60 80 53 71 L50 83 47 71 Q40 80 32 73 Q41 73 45 67 "
    "Q35 51 46 36 Z M47.5 41 Q42 51 47.5 62 Q46 51 47.5 41 Z M52.5 41 Q58 51 52.5 62 Q54 51 52.5 41 Z "
    "M50 15 L52.7 22.5 60.5 22.7 54.3 27.5 56.5 34.5 50 30.6 43.5 34.5 45.7 27.5 39.5 22.7 47.3 22.5 Z "
    "M38 50 Q35 38 23 32 Q25 41 17 47 Q24 52 21 62 Q30 55 38 56 Z M62 50 Q65 38 77 32 Q75 41 83 47 Q76 52 79 62 "
    "Q70 55 62 56 Z",
    "curse": "M33 23 C10 42 23 78 50 78 C77 78 90 42 67 23 C78 42 68 64 50 64 C32 64 22 42 33 23 Z "
    "M50 22 C53 33 59 39 59 47 C59 59 41 59 41 47 C41 39 47 33 50 22 Z",
}
_MIDDLE = (50.0, 50.0)
_TENTACLES = {
    "M50 90 C55 66 40 52 43 34 C46 17 64 19 62 30 C61 36 54 35 54 30": 7,
    "M37 88 C42 68 35 62 31 52 C26 38 15 46 22 52": 5.5,
    "M63 88 C61 72 61 58 66 49 C73 38 85 48 77 55 C74 57 71 54 73 52": 5.5,
}
# The right half of one arm of the snowflake, from its middle to its tip.
_FROST_ARM = (
    (2, 0),
    (2, 9),
    (11, 18),
    (8.4, 20.6),
    (2, 14.4),
    (2, 21),
    (7, 26),
    (4.6, 28.4),
    (2, 26),
    (2, 32),
    (0, 35),
)


class Coin(NamedTuple):
    """The face shades from `lit` to `shaded`."""

    ink: str
    lit: str
    shaded: str
    rim: str
    ring: str
    beads: str


class Symbol(NamedTuple):
    """In a `solid` one, shapes that overlap make no hole."""

    outline: str
    solid: bool = False


def coin(token: str) -> Coin:
    face, ink = _COINS.get(token, _NUMBER_COIN)
    lit, shaded = mix(face, "#ffffff", 0.16), mix(face, "#000000", 0.24)
    return Coin(ink, lit, shaded, mix(face, ink, 0.5), mix(face, ink, 0.3), mix(face, ink, 0.45))


def _turned(across: float, up: float, turn: float, middle: Point = _MIDDLE) -> Point:
    return middle[0] + across * cos(turn) + up * sin(turn), middle[1] + across * sin(turn) - up * cos(turn)


def _star(points: int, outer: float, inner: float, y: float = 50) -> str:
    return polygon(_turned(0, inner if step % 2 else outer, step * pi / points, (50, y)) for step in range(2 * points))


def _within(point: Point, radius: float) -> Point:
    share = min(1, radius / dist(point, _MIDDLE))
    return 50 + (point[0] - 50) * share, 50 + (point[1] - 50) * share


def _tentacle(spine: str, girth: float) -> str:
    left, right = [], []
    for step, ((x, y), (next_x, next_y)) in enumerate(pairwise(points_along(spine, 50))):
        turn, width = atan2(next_y - y, next_x - x), girth * (1 - step / 48) + 0.5
        left.append(_turned(0, width, turn, (x, y)))
        right.append(_turned(0, -width, turn, (x, y)))
    return polygon(_within(point, 36) for point in left + right[::-1])


@cache
def symbol(token: str) -> Symbol | None:
    """None for a token that shows its number."""
    match token:
        case "auto_fail":
            return Symbol(" ".join(_tentacle(*one) for one in _TENTACLES.items()), solid=True)
        case "elder_sign":
            return Symbol(_star(5, 36, 17.5, 51) + " M36 51 Q50 37 64 51 Q50 65 36 51 Z O50 51 4.3")
        case "bless":
            return Symbol(_star(8, 35, 19) + " O50 50 15 O50 50 11")
        case "frost":
            arm = [*_FROST_ARM, *((-across, up) for across, up in _FROST_ARM[::-1])]
            arms = (polygon(_turned(*point, step * pi / 3) for point in arm) for step in range(6))
            return Symbol(" ".join(arms), solid=True)
    return Symbol(_SHAPES[token]) if token in _SHAPES else None


@cache
def beads() -> str:
    """The dots round the rim of a large coin."""
    return " ".join("O{:.2f} {:.2f} 0.75".format(*_turned(0, 44.2, step * pi / 24)) for step in range(48))
