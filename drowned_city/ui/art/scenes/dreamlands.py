"""A castle on a far peak, against a great moon that a web has begun to cover. A cat watches from the rooftops."""

from itertools import pairwise
from math import cos, radians, sin

from drowned_city.ui.art.scenery import LAMPLIGHT, Backdrop

_PEAK = "M -190 0 L -120 -30 -92 -36 -58 -72 -40 -78 -22 -100 24 -100 38 -80 62 -66 84 -38 124 -26 200 0 Z"
_CASTLE = (
    "M -56 0 L -56 -34 -49 -58 -42 -34 -42 -24 -30 -24 -30 -52 -22 -80 -14 -52 -14 -40 -8 -40 -8 -66 1 -100 "
    "10 -66 10 -34 22 -34 22 -48 30 -72 38 -48 38 -20 46 -20 46 -28 52 -48 58 -28 58 0 Z"
)
_ROOF = "M -150 0 L -150 -40 -110 -78 -84 -54 -84 -92 -70 -92 -70 -44 -40 -44 -10 -100 70 -100 104 -48 150 -48 150 0 Z"
_CAT = (
    "M -26 0 Q -36 -30 -16 -56 Q -12 -62 -14 -68 Q -20 -78 -17 -86 L -17 -100 -6 -91 6 -91 17 -100 17 -86 "
    "Q 20 -76 13 -67 Q 24 -40 22 -8 Q 48 -6 46 -30 Q 45 -44 54 -46 Q 58 -40 54 -30 Q 56 2 20 0 Z"
)
_WINDOW = "M -30 0 L -30 -70 0 -100 30 -70 30 0 Z"
_SPOKES = (3, 25, 47, 69, 90, 111, 133, 155, 177)


def _web() -> str:
    """Threads from one point, at (0, -100), with rings that sag between them."""

    def at(angle: float, reach: float) -> str:
        return f"{reach * cos(radians(angle)):.1f} {reach * sin(radians(angle)) - 100:.1f}"

    threads = [f"M {at(one - 90, 0.3)} L {at(one, 104)} {at(one + 90, 0.3)} Z" for one in _SPOKES]
    rings = [
        f"M {at(a, reach)} Q {at((a + b) / 2, reach * 0.86)} {at(b, reach)} "
        f"Q {at((a + b) / 2, reach * 0.86 + 1.1)} {at(a, reach)} Z"
        for reach in (24, 42, 60, 78, 94)
        for a, b in pairwise(_SPOKES)
    ]
    return " ".join(threads + rings)


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#1d1b45", "#c9bdf5", "#090820"), light=("#e2e0f2", "#fffaf0", "#4b477e"))
    scene.specks(46, 0.008, 0.7)
    scene.glow(0, 0.4, 1.5, 0.65)
    scene.disc(0, 0.42, 0.28, "#9d92d4" if scene.dark else "")  # A long name may run over it.
    scene.shape(_web(), 0.55, 0.62, 0.62 * scene.tall, colour="#8f86c9" if scene.dark else "#9894c4")
    scene.ridge(0.8, 0.3, span=0.5, rise=0.2, jagged=True)
    scene.shape(_PEAK, 0, 1, 0.5 * scene.tall, 0.62)
    scene.shape(_CASTLE, 0, 0.505, 0.2, 0.62)
    scene.mist(0.62, 1, 0.3)
    scene.shape(_ROOF, -0.72, 1, 0.2 * scene.tall)
    scene.shape(_CAT, -0.66, 0.805, 0.2)
    for x in (-0.675, -0.645):
        scene.shape(_WINDOW, x, 0.805 - 0.15 / scene.tall, 0.016, colour="#f2cf4e")
    for x in (-0.92, -0.66):
        scene.shape(_WINDOW, x, 0.97, 0.05, colour=LAMPLIGHT)
    scene.ridge(0.98, 1, rise=0.02)
