"""A tall hotel at night, with one window on the second floor lit red."""

from drowned_city.ui.art.scenery import LAMPLIGHT, Backdrop

_HOTEL = (
    "M -46 0 L -46 -72 -49 -72 -42 -84 -14 -84 -14 -90 0 -100 14 -90 14 -84 42 -84 49 -72 46 -72 46 0 Z O 0 -88 3.5"
)
_BLOCK = "M -34 0 L -34 -88 -20 -88 -20 -100 -12 -100 -12 -88 34 -88 34 0 Z"
_DOOR = "M -42 0 L -42 -60 C -42 -112 42 -112 42 -60 L 42 0 Z"
_LAMP_POST = "M -4 0 L -1.5 -14 -1.5 -84 -6 -86 -6 -88 6 -88 6 -86 1.5 -84 1.5 -14 4 0 Z"
_BLOOD = "#d8402e"


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#1b2630", "#a8bcc0", "#070b10"), light=("#dae2e4", "#ffffff", "#44545e"))
    scene.glow(-0.5, 0.26, 1.5, 0.45)
    scene.disc(-0.56, 0.24, 0.11)
    scene.skyline([_BLOCK], 0.97, 0.5, 0.4, 0.24)
    scene.mist(0.6, 1, 0.2)
    scene.shape(_HOTEL, 0, 0.97, 0.86)
    # Windows keep their places on the building, whatever the picture's shape.
    storey = 0.112 / scene.tall
    for floor in range(1, 5):
        for room in range(-3, 4):
            lit = _BLOOD if (floor, room) == (1, 2) else LAMPLIGHT if scene.chance.random() < 0.22 else ""
            scene.window(room * 0.1, 0.97 - storey * (floor + 0.6), 0.066, colour=lit or scene.ink(0.6).name())
    scene.glow(0.2, 0.97 - storey * 1.9, 0.14, 0.6, _BLOOD)
    scene.shape(_DOOR, 0, 0.97, 0.12, colour=LAMPLIGHT)
    scene.shape(_LAMP_POST, -0.62, 0.97, 0.3)
    scene.glow(-0.62, 0.97 - storey * 2.55, 0.16, 0.6, LAMPLIGHT)
    scene.disc(-0.62, 0.97 - storey * 2.55, 0.024, LAMPLIGHT)
    scene.ridge(0.965, 1, rise=0)
