"""Leaning towers beyond a lake, under twin suns and black stars."""

from drowned_city.ui.art.scenery import Backdrop

_SPIRE = "M -9 0 Q -3 -30 -8 -56 L -12 -60 Q -2 -76 5 -100 Q 4 -76 10 -61 L 6 -56 Q 11 -28 10 0 Z"
_DOMED = "M -10 0 L -8 -58 Q -19 -70 -7 -81 Q -2 -86 -3 -100 Q 2 -86 7 -81 Q 19 -70 8 -58 L 11 0 Z"
_ARCH = "M -30 0 L -28 -66 -22 -100 -17 -64 Q 0 -76 17 -62 L 24 -88 28 -60 30 0 15 0 Q 16 -46 0 -54 Q -16 -46 -15 0 Z"
_STAR = "M 0 0 L -9 -41 -50 -50 -9 -59 0 -100 9 -59 50 -50 9 -41 Z"
_KING = (
    "M -34 0 L -25 -9 -27 -22 -19 -38 -18 -62 -9 -73 -9 -86 -11 -97 -5 -91 0 -100 5 -91 11 -97 9 -86 9 -73 19 -63 "
    "24 -42 42 -30 32 -28 48 -13 33 -15 40 0 Z"
)
_MASK = "M 0 0 Q -38 -20 -36 -66 Q -32 -100 0 -100 Q 32 -100 36 -66 Q 38 -20 0 0 Z O -15 -60 8 O 15 -60 8"
_STARS = ((-0.95, 0.2, 0.08), (-0.72, 0.33, 0.055), (-0.5, 0.16, 0.1), (-1.3, 0.34, 0.06), (0.42, 0.15, 0.07))


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#2b2414", "#e6c24a", "#0b0906"), light=("#ebe3c6", "#fff3b8", "#5b5034"))
    scene.glow(-0.1, 0.45, 1.9, 0.65)
    scene.disc(-0.3, 0.42, 0.15)
    scene.disc(0.2, 0.3, 0.08)
    for x, y, size in _STARS:
        scene.shape(_STAR, x, y, size)
    scene.skyline([_SPIRE, _DOMED, _ARCH], 0.76, 0.36, 0.35, 0.16, lean=0.12)
    scene.shape(_SPIRE, 0.02, 0.76, 0.7, 0.7)
    scene.shape(_DOMED, -0.13, 0.76, 0.48, 0.7)
    scene.shape(_ARCH, 0.22, 0.76, 0.33, 0.7)
    scene.mist(0.6, 0.78, 0.3)
    scene.water(0.75, 0.6)
    scene.shape(_KING, -0.72, 1, 0.52, colour="#a07c1c")
    scene.shape(_MASK, -0.72, 1 - 0.385 / scene.tall, 0.068, colour="#f4efdc")
    scene.ridge(0.97, 1, rise=0.02)
