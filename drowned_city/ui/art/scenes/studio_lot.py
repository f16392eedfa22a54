"""A film lot under searchlights: a camera, and behind it a rocket, a dinosaur and a castle."""

from drowned_city.ui.art.scenery import Backdrop

_CAMERA = (
    "M -24 0 L -4 -46 -18 -46 -18 -53 -34 -48 -34 -68 -18 -63 -18 -72 20 -72 20 -46 6 -46 26 0 22 0 3 -40 3 0 -1 0 "
    "-1 -40 -20 0 Z O -10 -85 13 O -10 -85 4 O 16 -85 13 O 16 -85 4"
)
_ROCKET = "M -20 0 L -18 -20 -10 -32 Q -14 -72 0 -100 Q 14 -72 10 -32 L 18 -20 20 0 8 -14 -8 -14 Z O 0 -62 4"
_CASTLE = (
    "M -40 0 L -40 -52 -44 -52 -32 -78 -20 -52 -24 -52 -24 -40 -10 -40 -10 -68 -14 -68 0 -100 14 -68 10 -68 10 -40 "
    "22 -40 22 -56 27 -56 27 -51 32 -51 32 -56 38 -56 38 0 Z"
)
_DINOSAUR = (
    "M -22 0 L -24 -26 Q -40 -40 -42 -84 L -58 -84 Q -62 -96 -44 -100 Q -32 -100 -31 -86 Q -28 -56 -8 -54 "
    "Q 26 -60 42 -34 Q 56 -14 86 -10 Q 52 -4 32 -22 L 30 0 19 0 17 -20 -10 -20 -11 0 Z"
)
_BEAMS = ("M 0 0 L -52 -100 -34 -100 Z", "M 0 0 L 24 -100 42 -100 Z")


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#26242a", "#d8d0c0", "#09080a"), light=("#e2dfda", "#ffffff", "#55505a"))
    scene.specks(16, 0.007, 0.45)
    scene.glow(-0.15, 0.8, 1.5, 0.5)
    for beam, x in zip(_BEAMS, (0.1, -0.45), strict=True):
        scene.shape(beam, x, 0.9, scene.tall, colour="#30fff4d8" if scene.dark else "#b0ffffff")
    scene.shape(_ROCKET, -0.95, 0.88, 0.44, 0.55)
    scene.shape(_DINOSAUR, -0.5, 0.88, 0.42, 0.65)
    scene.shape(_CASTLE, -0.04, 0.88, 0.56, 0.55)
    scene.ridge(0.87, 0.7, rise=0.01)
    scene.shape(_CAMERA, 0.3, 0.98, 0.66)
    scene.ridge(0.97, 1, rise=0)
