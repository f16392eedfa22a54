"""A stepped temple above the rainforest, with a blue light in its door and a serpent hanging from the leaves."""

from drowned_city.ui.art.scenery import Backdrop

_TEMPLE = (
    "M -78 0 L -72 -19 -64 -19 -58 -37 -50 -37 -45 -54 -37 -54 -33 -70 -19 -70 -19 -88 -23 -88 -21 -94 -12 -94 -11 -100"
    " 11 -100 12 -94 21 -94 23 -88 19 -88 19 -70 33 -70 37 -54 45 -54 50 -37 58 -37 64 -19 72 -19 78 0 Z"
)
_DOOR = "M -45 0 L -34 -100 34 -100 45 0 Z"
_STEP = "M -620 0 L -600 -100 600 -100 620 0 Z"
_CROWN = "M -75 0 Q -95 -50 -50 -62 Q -40 -98 0 -92 Q 35 -108 52 -66 Q 98 -52 75 0 Z"
_PALM = (
    "M -3 0 Q -6 -45 2 -78 Q -20 -82 -36 -58 Q -30 -88 -4 -84 Q -22 -98 -40 -88 Q -20 -108 3 -88 Q 14 -108 38 -96"
    " Q 18 -96 9 -85 Q 38 -88 44 -62 Q 28 -82 6 -78 Q 0 -45 3 0 Z"
)
_SERPENT = (
    "M -6 -100 Q -24 -80 -6 -62 Q 10 -46 2 -32 Q -4 -22 -14 -23 Q -22 -29 -32 -22 L -39 -16 -47 -17 -42 -14 -45 -10"
    " -38 -14 -30 -13 Q -20 -11 -14 -16 Q 4 -13 11 -30 Q 19 -50 2 -68 Q -11 -82 5 -100 Z"
)
_VINE = "M -1 -100 Q 5 -70 -1 -45 Q -5 -20 1 0 Q -3 -22 1 -45 Q 8 -70 2 -100 Z"
_VINES = ((-1.15, 0.2), (-0.98, 0.33), (-0.86, 0.16), (0.2, 0.14))
_RELIC = "#7fdcff"


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#14302a", "#d8dc96", "#04100c"), light=("#dfe8d2", "#fffbe2", "#35604a"))
    scene.glow(-0.2, 0.35, 1.6, 0.55)
    scene.disc(-0.33, 0.3, 0.13)
    scene.ridge(0.66, 0.22, span=0.7, rise=0.08)
    scene.skyline((_CROWN,), 0.8, 0.2, 0.4, 0.17)
    scene.ridge(0.79, 0.4, rise=0)
    scene.mist(0.5, 0.9, 0.25)
    scene.shape(_TEMPLE, 0, 0.92, 0.72, 0.78)
    door = 0.92 - 0.505 / scene.tall
    scene.glow(0, door - 0.05 / scene.tall, 0.26, 0.6, _RELIC)
    scene.shape(_DOOR, 0, door, 0.095, colour=_RELIC)
    for step in range(1, 13):
        scene.shape(_STEP, 0, door + step * 0.038 / scene.tall, 0.009 + step * 0.0009, 0.42 + step * 0.015)
    scene.ridge(0.92, 0.78, span=0.3, rise=0.015)
    scene.skyline((_PALM, _CROWN), 1, 0.3, 0.9, 0.3, 0.12)
    scene.skyline((_CROWN,), 1.02, 0.15, 1, 0.14)
    scene.shape(_PALM, -0.78, 1, 0.62)
    for x, length in _VINES:
        scene.shape(_VINE, x, length / scene.tall, length)
    scene.shape(_SERPENT, 0.41, 0.42 / scene.tall, 0.42)
    scene.specks(14, 0.007, 0.9, "#e9f7a0")
