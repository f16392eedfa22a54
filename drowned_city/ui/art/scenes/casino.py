"""A casino with two towers above the sea, and a roulette wheel rising behind it in place of the moon."""

from math import cos, sin, tau

from drowned_city.look.outlines import polygon
from drowned_city.ui.art.scenery import LAMPLIGHT, Backdrop

_CASINO = (
    "M -112 0 L -112 -40 -104 -48 -66 -48 -66 -72 -62 -72 Q -64 -86 -54 -90 L -52 -100 -50 -90 Q -40 -86 -42 -72 "
    "L -38 -72 -38 -54 -28 -54 Q -24 -76 -2 -78 L 0 -86 2 -78 Q 24 -76 28 -54 L 38 -54 38 -72 42 -72 "
    "Q 40 -86 50 -90 L 52 -100 54 -90 Q 64 -86 62 -72 L 66 -72 66 -48 104 -48 112 -40 112 0 Z"
)
_ARCH = "M -22 0 L -22 -72 C -22 -108 22 -108 22 -72 L 22 0 Z"
_TERRACE = "M -900 0 L -760 -60 -700 -100 4000 -100 4000 0 Z"
_POCKETS = 28


def _pocket(number: int) -> str:
    """On a wheel whose hub is at (0, 0)."""
    first, last = number * tau / _POCKETS, (number + 1) * tau / _POCKETS
    corners = ((first, 94), (last, 94), (last, 66), (first, 66))
    return polygon((reach * cos(angle), reach * sin(angle)) for angle, reach in corners)


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#12302a", "#e0c070", "#04100d"), light=("#d8e6dc", "#fffbe4", "#38604f"))
    scene.specks(20, 0.007, 0.5)
    scene.glow(0, 0.5, 1.6, 0.5)
    scene.disc(0, 0.5, 0.4, "#d9b965")
    for number in range(_POCKETS):
        scene.shape(_pocket(number), 0, 0.5, 0.4, 0.85, "#b0342c" if number % 2 else "")
    scene.water(0.84, 0.5)
    scene.shape(_CASINO, 0, 0.88, 0.47)
    for place in range(-4, 5):
        scene.shape(_ARCH, place * 0.108, 0.86, 0.12 if place else 0.17, colour=LAMPLIGHT)
    scene.shape(_TERRACE, 0.3, 1, 0.125 * scene.tall)
