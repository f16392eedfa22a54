"""Gables and a steeple under a late moon, with the woods behind."""

from drowned_city.ui.art.scenery import PINE, Backdrop

_GABLE = "M -38 0 L -38 -56 -44 -56 0 -100 16 -84 16 -98 25 -98 25 -75 44 -56 38 -56 38 0 Z"
_GAMBREL = "M -52 0 L -52 -50 -40 -78 -22 -84 -22 -100 -13 -100 -13 -87 0 -92 40 -78 52 -50 52 0 Z"
_CHURCH = "M -9 0 L -9 -52 -11 -52 -6 -62 0 -100 6 -62 11 -52 9 -52 9 -34 30 -34 42 -22 42 0 Z O 0 -46 4.5"


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#1d2238", "#c9c08a", "#080a14"), light=("#dcdce6", "#fff8dc", "#4d5370"))
    scene.specks(24, 0.008, 0.45)
    scene.glow(0.3, 0.3, 1.5, 0.5)
    scene.disc(0.3, 0.3, 0.16)
    scene.skyline([PINE], 0.8, 0.42, 0.35, 0.13)
    scene.ridge(0.8, 0.35, rise=0.02)
    scene.mist(0.55, 0.9, 0.2)
    scene.shape(_CHURCH, 0.12, 0.95, 0.85, 0.7)
    scene.skyline([_GABLE, _GAMBREL], 0.97, 0.3, 0.7, 0.3)
    scene.shape(_GAMBREL, -0.45, 1.02, 0.46)
    scene.window(-0.53, 0.86, 0.07)
    scene.ridge(0.97, 1, rise=0.02)
