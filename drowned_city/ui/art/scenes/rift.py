"""A ring of angles opens in the sky above a city."""

from cmath import pi, rect

from drowned_city.look.outlines import polygon
from drowned_city.ui.art.scenery import Backdrop

_BLOCK = "M -22 0 L -22 -70 -14 -70 -14 -86 -6 -86 -6 -100 6 -100 6 -86 14 -86 14 -70 22 -70 22 0 Z"
_SPIRE = "M -14 0 L -14 -52 -8 -58 0 -100 8 -58 14 -52 14 0 Z"
_MILL = "M -40 0 L -40 -48 -20 -62 -20 -48 0 -62 0 -48 22 -48 24 -100 31 -100 33 -48 40 -48 40 0 Z"


def _ring(corners: int, turn: float) -> str:
    rims = ([rect(radius, turn + 2 * pi * step / corners) for step in range(corners)] for radius in (100, 95))
    return " ".join(polygon((point.real, point.imag) for point in rim) for rim in rims)


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#231a38", "#b79af0", "#090612"), light=("#e0dbea", "#fdf6ff", "#544a70"))
    scene.specks(26, 0.008, 0.6)
    scene.glow(0, 0.38, 1.3, 0.7)
    rings = ((7, 0.56, "#5fb88a"), (6, 0.44, "#6f9fe8"), (5, 0.34, "#de7a76"), (7, 0.24, "#9a7ad8"))
    for corners, size, colour in rings:
        scene.shape(_ring(corners, size * 9), 0, 0.38, size, colour=colour)
    scene.disc(0, 0.38, 0.15)
    scene.disc(0, 0.38, 0.135, "#120b22")
    scene.skyline([_BLOCK, _SPIRE], 0.92, 0.38, 0.5, 0.16)
    scene.ridge(0.91, 0.5, rise=0)
    scene.mist(0.6, 1, 0.22)
    scene.skyline([_MILL, _BLOCK, _SPIRE], 1, 0.36, 0.9, 0.22)
    scene.shape(_BLOCK, -0.62, 1.02, 0.55)
    scene.window(-0.66, 0.8, 0.04)
    scene.ridge(0.95, 1, rise=0)
