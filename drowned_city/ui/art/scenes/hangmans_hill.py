"""A gallows against the moon, with a ruined chapel and leaning headstones in the mist."""

from drowned_city.ui.art.scenery import Backdrop

_GALLOWS = (
    "M -34 0 L -34 -100 30 -100 30 -94 20 -94 20 -68 18 -68 18 -94 -8 -94 -28 -74 -28 0 Z M -28 -94 L -15 -94 -28 -81 Z"
)
_NOOSE = "O 0 -50 50 O 0 -50 34"
_CHAPEL = "M -50 0 L -50 -42 -22 -66 -22 -82 -13 -100 -4 -82 -4 -62 20 -58 28 -46 38 -52 54 -36 54 0 Z O -13 -74 4"
_STONE = "M -30 0 L -30 -70 Q 0 -120 30 -70 L 30 0 Z"
_CROSS = "M -8 0 L -8 -58 -30 -58 -30 -74 -8 -74 -8 -100 8 -100 8 -74 30 -74 30 -58 8 -58 8 0 Z"


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#1a2530", "#b5d6d0", "#060b10"), light=("#d9e2e4", "#fbfff8", "#445862"))
    scene.specks(22, 0.007, 0.5)
    scene.glow(0.05, 0.42, 1.5, 0.5)
    scene.disc(0.05, 0.42, 0.3)
    scene.shape(_CHAPEL, -0.72, 0.87, 0.56, 0.45)
    scene.ridge(0.82, 0.45, rise=0.04)
    scene.skyline([_STONE, _CROSS], 0.88, 0.2, 0.6, 0.17, lean=0.15)
    scene.mist(0.6, 0.92, 0.25)
    scene.ridge(0.9, 0.7, rise=0.02)
    scene.shape(_GALLOWS, 0, 0.98, 0.76)
    scene.shape(_NOOSE, 0.144, 0.98 - 0.445 / scene.tall, 0.075)
    scene.skyline([_CROSS, _STONE, _STONE], 1, 0.3, 1, 0.36, lean=0.2)
    scene.ridge(0.98, 1, rise=0.02)
