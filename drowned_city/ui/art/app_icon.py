"""The app's icon. The PNG files are drawn from drowned-city.svg, so that starting up needs no SVG renderer."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from drowned_city.folders import resource


def app_icon() -> QIcon:
    icon = QIcon()
    for size in (16, 32, 48, 128, 256):
        icon.addFile(str(resource("icons", f"drowned-city-{size}.png")), QSize(size, size))
    return icon
