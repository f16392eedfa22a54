"""Outlines are written in SVG's absolute M, L, Q, C and Z, with "O x y radius" for a circle."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from math import dist

Point = tuple[float, float]


def steps_of(outline: str) -> Iterator[tuple[str, list[float]]]:
    for command, figures in re.findall(r"([A-Z])([^A-Z]*)", outline):
        yield command, [float(figure) for figure in figures.split()]


def polygon(corners: Iterable[Point]) -> str:
    first, *rest = (f"{x:.2f} {y:.2f}" for x, y in corners)
    return f"M{first} L{' '.join(rest)} Z"


def points_along(curve: str, count: int) -> list[Point]:
    """Evenly spaced, on an outline of one M and then only C."""
    fine: list[Point] = []
    for command, values in steps_of(curve):
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if command == "M":
            start = points[0]
            continue
        first, second, end = points
        for t in (step / 150 for step in range(151)):
            at = (1 - t) ** 3 * start + 3 * (1 - t) * t * ((1 - t) * first + t * second) + t**3 * end
            fine.append((at.real, at.imag))
        start = end
    lengths = [0, *accumulate(dist(*pair) for pair in pairwise(fine))]
    return [fine[bisect_left(lengths, lengths[-1] * (step / (count - 1)))] for step in range(count)]


def as_svg(outline: str) -> str:
    def circle(match: re.Match[str]) -> str:
        x, y, radius = map(float, match[1].split())
        half = f"a{radius:g} {radius:g} 0 1 0"
        return f"M{x - radius:g} {y:g} {half} {2 * radius:g} 0 {half} {-2 * radius:g} 0 Z "

    return re.sub(r"O([^A-Z]*)", circle, outline).strip()
