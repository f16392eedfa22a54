"""Cypresses hung with moss, standing in still water under a full moon."""

from drowned_city.ui.art.scenery import Backdrop

_CYPRESS = (
    "M -13 0 Q -3 -10 -3 -40 L -3 -66 -18 -72 -20 -52 -23 -72 -28 -60 -31 -75 Q -40 -80 -26 -87 Q -18 -100 0 -98 "
    "Q 20 -102 28 -88 Q 42 -82 32 -76 L 29 -56 26 -74 19 -63 17 -73 3 -64 3 -40 Q 3 -10 13 0 Z"
)
_SHACK = "M -50 0 L -50 -66 -62 -66 0 -100 62 -66 50 -66 50 0 44 0 44 -22 3 -22 3 0 -3 0 -3 -22 -44 -22 -44 0 Z"


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#16291f", "#c4d49a", "#050f0a"), light=("#dfe6cf", "#fdfbe0", "#48664c"))
    scene.glow(-0.1, 0.34, 1.6, 0.55)
    scene.disc(-0.1, 0.34, 0.19)
    scene.skyline([_CYPRESS], 0.76, 0.42, 0.3, 0.24, 0.04)
    scene.water(0.74, 0.45)
    scene.mist(0.5, 0.8, 0.22)
    scene.shape(_SHACK, -0.55, 0.84, 0.26, 0.8)
    scene.window(-0.59, 0.75, 0.05, width=0.8)
    scene.shape(_CYPRESS, 0.42, 0.98, 0.95)
    scene.shape(_CYPRESS, -1.15, 0.92, 0.7, 0.8)
    scene.specks(10, 0.008, 0.85, "#e6f09a")
