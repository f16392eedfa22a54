"""A lighthouse on its cliff over a flooded town, under a red sky with the moon before the sun."""

from drowned_city.ui.art.scenery import Backdrop

_GAMBREL = "M -42 0 L -42 -46 -47 -46 -33 -76 0 -94 14 -86 14 -100 23 -100 23 -81 33 -76 47 -46 42 -46 42 0 Z"
_CUPOLA = "M -40 0 L -40 -50 -45 -50 -22 -70 -9 -70 -9 -86 0 -100 9 -86 9 -70 22 -70 45 -50 40 -50 40 0 Z"
_STEEPLE = "M -9 0 L -9 -46 -11 -46 -6 -52 -6 -64 0 -100 6 -64 6 -52 11 -46 9 -46 9 -28 30 -28 38 -16 38 0 Z"
_CLIFF = "M -78 0 L -64 -18 -66 -38 -54 -56 -58 -78 -50 -96 -20 -100 40 -97 110 -88 220 -92 600 -70 600 0 Z"
_TOWER = (
    "M -13 0 L -8 -68 -12 -70 -12 -75 -7 -75 -7 -87 -9 -87 -1 -95 0 -100 1 -95 9 -87 7 -87 7 -75 12 -75 12 -70 8 -68 "
    "13 0 Z M -5 -76 L 5 -76 5 -86 -5 -86 Z"
)
_LAMP = "M -5 -76 L 5 -76 5 -86 -5 -86 Z"
_DEEP_ONE = (
    "M -110 0 C -100 -24 -70 -30 -52 -36 L -84 -62 -54 -58 -62 -84 -36 -72 C -24 -86 -12 -88 -6 -88 L 0 -112 6 -88 "
    "C 12 -88 24 -86 36 -72 L 62 -84 54 -58 84 -62 52 -36 C 70 -30 100 -24 110 0 Z"
)
_FLAME = "#ffe9a8"


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#33161d", "#e0644a", "#0b080d"), light=("#f0d9d0", "#fff3e4", "#5d4650"))
    scene.glow(-0.4, 0.5, 1.6, 0.6)
    scene.glow(-0.42, 0.27, 0.34, 1, "#ffd2a0" if scene.dark else "#e8865f")
    scene.disc(-0.42, 0.27, 0.135, "#fff0d6")
    scene.disc(-0.416, 0.272, 0.126, scene.ink(1).name())
    scene.skyline([_GAMBREL, _CUPOLA, _GAMBREL], 0.79, 0.22, 0.35, 0.17, lean=0.1)
    scene.shape(_STEEPLE, -0.85, 0.8, 0.44, 0.55)
    scene.skyline([_CUPOLA, _GAMBREL], 0.83, 0.24, 0.6, 0.3, lean=0.16)
    scene.water(0.78, 0.5)
    scene.mist(0.6, 0.85, 0.14)
    top = 1 - 0.39 / scene.tall
    scene.glow(0.24, top - 0.42 / scene.tall, 0.26, 0.75, _FLAME)
    scene.shape(_CLIFF, 0.3, 1, 0.42)
    scene.shape(_GAMBREL, 0.4, top, 0.13)
    scene.shape(_TOWER, 0.24, top, 0.52)
    scene.shape(_LAMP, 0.24, top, 0.52, colour=_FLAME)
    for x, y, height in ((-0.3, 0.96, 0.1), (-0.66, 0.91, 0.065)):
        scene.shape(_DEEP_ONE, x, y, height)
        for side in (-1, 1):
            scene.disc(x + side * height * 0.24, y - height * 0.56 / scene.tall, height * 0.09, _FLAME)
