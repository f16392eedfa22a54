"""A ring of standing stones on a domed hill, with spheres of light gathering over it."""

from drowned_city.ui.art.scenery import Backdrop

_HILL = "M -330 0 Q -190 -12 -120 -62 Q -70 -100 0 -100 Q 70 -100 120 -62 Q 190 -12 330 0 Z"
_STONE = "M -17 0 L -19 -55 -12 -94 4 -100 16 -84 19 0 Z"
_ALTAR = "M -70 0 L -66 -62 -98 -66 -94 -100 96 -96 98 -64 66 -62 70 0 34 0 32 -62 -32 -62 -34 0 Z"
_FARM = "M -56 0 L -56 -50 -42 -80 0 -100 42 -80 56 -50 56 -44 110 -30 110 0 Z"
_BIRD = "M -110 -100 Q -40 -110 0 -40 Q 40 -110 110 -100 Q 40 -70 0 0 Q -40 -70 -110 -100 Z"
_SPHERES = ((0.1, 0.16, 0.11), (-0.08, 0.24, 0.07), (0.03, 0.35, 0.042), (-0.03, 0.43, 0.022), (0.29, 0.09, 0.05))
_STONES = ((-0.36, 0.67, 0.16), (-0.21, 0.63, 0.19), (0.21, 0.63, 0.2), (0.35, 0.67, 0.15))
_BIRDS = ((-0.62, 0.3, 0.035), (-0.8, 0.2, 0.028), (-0.98, 0.36, 0.024), (0.4, 0.36, 0.03))


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#261b33", "#d9a8d0", "#0b0712"), light=("#e6dce4", "#fff6ea", "#5c4a6c"))
    scene.specks(20, 0.008, 0.45)
    scene.glow(0, 0.3, 1.5, 0.6)
    for x, y, radius in _SPHERES:
        scene.glow(x, y, radius * 2.4, 0.6, "#b9f0d8" if scene.dark else "#b48ac0")
    for x, y, radius in _SPHERES:
        scene.disc(x, y, radius)
    scene.ridge(0.7, 0.3, span=0.6, rise=0.1)
    scene.mist(0.55, 0.95, 0.2)
    scene.shape(_HILL, 0, 1, 0.42 * scene.tall, 0.8)
    scene.shape(_ALTAR, 0, 0.59, 0.08, 0.8)
    for x, y, height in _STONES:
        scene.shape(_STONE, x, y, height, 0.8)
    for x, y, size in _BIRDS:
        scene.shape(_BIRD, x, y, size, 0.9)
    scene.shape(_FARM, -0.95, 0.97, 0.22)
    scene.window(-0.99, 0.89, 0.045, width=0.7)
    scene.ridge(0.96, 1, rise=0.02)
