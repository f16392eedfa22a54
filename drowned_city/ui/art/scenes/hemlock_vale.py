"""The effigy in a village of gables, under a red moon and a sky of wrong colours."""

from drowned_city.ui.art.scenery import Backdrop

_FIR = "M -4 0 L -4 -14 -26 -12 -12 -40 -20 -38 -8 -66 -13 -64 0 -100 13 -64 8 -66 20 -38 12 -40 26 -12 4 -14 4 0 Z"
_HOUSE = "M -62 0 L -62 -55 -70 -55 0 -100 30 -81 30 -98 42 -98 42 -73 70 -55 62 -55 62 0 Z"
_CHAPEL = "M -14 0 L -14 -58 -10 -58 0 -100 10 -58 14 -58 14 -40 52 -40 62 -24 62 0 Z"
_EFFIGY = (
    "M -16 0 Q -6 -8 -6 -34 Q -26 -34 -40 -50 L -47 -49 -42 -54 -46 -61 -38 -54 Q -24 -42 -6 -43 L -6 -54 "
    "Q -22 -58 -30 -76 L -37 -78 -31 -80 -32 -88 -27 -78 Q -19 -64 -6 -62 Q -10 -70 -7 -79 L -14 -92 -19 -94 -14 -95 "
    "-12 -100 -11 -93 -4 -83 0 -85 4 -83 11 -93 12 -100 14 -95 19 -94 14 -92 7 -79 Q 10 -70 6 -62 Q 19 -64 27 -78 "
    "L 32 -88 31 -80 37 -78 30 -76 Q 22 -58 6 -54 L 6 -43 Q 24 -42 38 -54 L 46 -61 42 -54 47 -49 40 -50 "
    "Q 26 -34 6 -34 Q 6 -8 16 0 Z M -5 -75 L -1 -73 -4 -71 Z M 5 -75 L 1 -73 4 -71 Z"
)
_CLOAK = "M -26 0 L -14 -66 Q -16 -96 0 -100 Q 16 -96 14 -66 L 26 0 Z"


def paint(scene: Backdrop) -> None:
    scene.sky(dark=("#221733", "#d8707a", "#090610"), light=("#eadfe6", "#fbd9cf", "#5d4a70"))
    for x, colour in ((-1.5, "#4fc9a8"), (-0.8, "#9a6be0"), (0.8, "#4f9fe0")):
        scene.glow(x, 0.45, 0.9, 0.3, colour)
    scene.glow(0, 0.42, 1.1, 0.6)
    scene.disc(0, 0.4, 0.3, "#d4554f" if scene.dark else "#eb9c8c")
    scene.ridge(0.7, 0.3, 1.1)
    scene.skyline([_FIR], 0.8, 0.26, 0.48, 0.1)
    scene.shape(_CHAPEL, -0.78, 0.86, 0.5, 0.78)
    for x in (-1.6, -1.2, 0.62):
        scene.shape(_HOUSE, x, 0.88, 0.22, 0.78)
        scene.window(x - 0.04, 0.84, 0.05, width=0.72, colour="#f0c060")
    scene.ridge(0.92, 1, 2, 0.04)
    scene.shape(_EFFIGY, 0, 0.94, 0.82)
    for x, height in ((-0.46, 0.15), (-0.34, 0.17), (-0.24, 0.11), (0.25, 0.16), (0.37, 0.12)):
        scene.shape(_CLOAK, x, 0.95, height)
    scene.specks(22, 0.007, 0.85, "#c8f0e0")
