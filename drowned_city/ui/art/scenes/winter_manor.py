"""A manor with every window lit, in falling snow."""

from drowned_city.ui.art.scenery import LAMPLIGHT, PINE, Backdrop

_MANOR = (
    "M -84 0 L -84 -44 -88 -44 -66 -70 -56 -58 -48 -58 -48 -74 -42 -74 -42 -58 -16 -58 -16 -72 -20 -72 0 -100 20 -72 "
    "16 -72 16 -58 42 -58 42 -74 48 -74 48 -58 56 -58 66 -70 88 -44 84 -44 84 0 Z"
)
_WINDOWS = " ".join(
    f"M {x} {y} L {x} {y - 11} {x + 7} {y - 11} {x + 7} {y} Z" for x in (-72, -52, -32, 25, 45, 65) for y in (-11, -32)
)
_DOOR = "M -7 0 L -7 -18 Q 0 -28 7 -18 L 7 0 Z O 0 -62 5"
_SNOW = "M -900 0 L -900 -4 Q -200 -8 -90 -20 Q 0 -26 90 -20 Q 200 -8 900 -4 L 900 0 Z"


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#172338", "#a9c2e0", "#060a14"), light=("#d5dfea", "#ffffff", "#3f4e68"))
    scene.glow(-0.7, 0.24, 1.5, 0.5)
    scene.disc(-0.7, 0.24, 0.11)
    scene.skyline([PINE], 0.97, 0.5, 0.35, 0.14)
    scene.glow(0, 0.75, 0.9, 0.35, LAMPLIGHT)
    scene.shape(_MANOR, -0.1, 0.91, 0.7, 0.9)
    scene.shape(f"{_WINDOWS} {_DOOR}", -0.1, 0.88, 0.7, colour="#f0bd58")
    scene.shape(_SNOW, -0.1, 1.01, 0.8, colour="#7d92b0" if scene.dark else "#f7fafd")
    scene.shape(PINE, -1.0, 1, 0.6)
    scene.shape(PINE, 0.78, 1, 0.72)
    scene.specks(70, 0.009, 0.95)
