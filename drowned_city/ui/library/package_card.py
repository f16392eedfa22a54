"""A campaign, side story or other game to pick: its scene, title, length and one line."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from drowned_city.catalogue.packages import Package
from drowned_city.guide.schema import Manifest
from drowned_city.text import ENGLISH, dotted, language, tr
from drowned_city.ui.art.scenes import paint_scene
from drowned_city.ui.kit.layouts import STRETCH, column
from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.library.tile import LibraryTile


def language_note(package: Package) -> str:
    """Empty unless the reader would be surprised."""
    return tr("English only") if package.manifest.language == ENGLISH and not package.is_in(language()) else ""


class SceneStrip(Painted, QWidget):
    def __init__(self, scene: str, height: int) -> None:
        super().__init__()
        self._scene = scene
        self.setFixedHeight(px(height))

    def paint(self, painter: QPainter) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(self.rect(), px(6), px(6))
        painter.setClipPath(frame)
        paint_scene(painter, self.width(), self.height(), colours(), self._scene)


class PackageCard(LibraryTile):
    outlined = True

    def __init__(self, manifest: Manifest, facts: list[str], on_click: Callable[[], object]) -> None:
        super().__init__(manifest.title)
        said = dotted(*facts)
        lines = ((manifest.title, "subheading"), (said, "small"), (manifest.about, "muted"))
        words = column(*(label(text, role) for text, role in lines if text), spacing=3, margins=(10, 0, 10, 7))
        self.fill(column(SceneStrip(manifest.scene, 72), words, STRETCH, margins=5), said, manifest.about)
        self.on_click(on_click)
