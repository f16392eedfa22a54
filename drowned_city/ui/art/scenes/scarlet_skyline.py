"""The roofs of many nations under a red sun, which has a keyhole in it. A steamer crosses in front."""

from drowned_city.ui.art.scenery import Backdrop

_DOME = (
    "M -34 0 L -34 -78 -31 -100 -28 -78 -28 -30 -22 -30 Q -22 -58 -1 -62 L 0 -72 1 -62 Q 22 -58 22 -30 L 28 -30 "
    "28 -78 31 -100 34 -78 34 0 Z"
)
_CLOCK_TOWER = "M -9 0 L -9 -58 -12 -60 -12 -76 -8 -78 0 -100 8 -78 12 -76 12 -60 9 -58 9 -26 40 -26 40 0 Z"
_PAGODA = (
    "M -18 0 L -18 -20 -32 -24 -15 -32 -15 -44 -27 -48 -12 -56 -12 -66 -22 -70 -2 -82 0 -100 2 -82 22 -70 12 -66 "
    "12 -56 27 -48 15 -44 15 -32 32 -24 18 -20 18 0 Z"
)
_PYRAMID = "M -56 0 L 0 -58 56 0 Z"
_KEYHOLE = "M -22 0 L -10 -50 Q -26 -60 -24 -78 Q -20 -100 0 -100 Q 20 -100 24 -78 Q 26 -60 10 -50 L 22 0 Z"
_STEAMER = (
    "M -190 0 L -215 -42 -120 -36 -120 -58 -70 -58 -64 -100 -40 -100 -44 -58 0 -58 6 -100 30 -100 26 -58 110 -58 "
    "110 -36 190 -36 175 0 Z"
)


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#24121a", "#c2413c", "#0b0509"), light=("#f3e2d2", "#e8846c", "#5c3038"))
    scene.glow(0, 0.42, 1.7, 0.6)
    scene.disc(0, 0.38, 0.3, "#d9473f" if scene.dark else "#d9584a")
    scene.shape(_KEYHOLE, 0, 0.38 + 0.16 / scene.tall, 0.32, 0.9)
    scene.skyline([_PYRAMID, _PAGODA, _DOME], 0.8, 0.24, 0.35, 0.3)
    scene.shape(_DOME, -0.56, 0.8, 0.5, 0.75)
    scene.shape(_PAGODA, 0.37, 0.8, 0.42, 0.75)
    scene.shape(_CLOCK_TOWER, -1.12, 0.8, 0.56, 0.65)
    scene.water(0.79, 0.4)
    scene.glow(-0.05, 0.9, 0.5, 0.3)
    scene.shape(_STEAMER, -0.08, 0.93, 0.13)
