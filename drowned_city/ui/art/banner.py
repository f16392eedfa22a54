"""A page header: words over a scene."""

from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.ui.art.scenes import paint_scene
from drowned_city.ui.kit.layouts import STRETCH, column
from drowned_city.ui.kit.painting import Painted, draw_box, faded
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, px


class HeaderBanner(Painted, QWidget):
    def __init__(
        self, title: str = "", subtitle: str = "", overline: str = "", *, scene: str = "", slim: bool = False
    ) -> None:
        super().__init__()
        self._scene = scene
        self.overline, self.title, self.subtitle = label(role="overline"), label(role="title"), label(role="muted")
        spacing, margins = (0, (18, 8, 18, 8)) if slim else (3, (28, 34, 28, 34))
        self.setLayout(
            column(STRETCH, self.overline, self.title, self.subtitle, STRETCH, spacing=spacing, margins=margins)
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.set_text(title, subtitle, overline)

    def set_text(self, title: str, subtitle: str = "", overline: str = "") -> None:
        for line, text in ((self.title, title), (self.subtitle, subtitle), (self.overline, overline)):
            line.setText(text)
            line.setVisible(bool(text) or line is self.title)

    def set_roomy(self, roomy: bool) -> None:
        """A slim banner grows where its page has height to spare."""
        self.title.set_role("title" if roomy else "heading")
        self.setMinimumHeight(px(150) if roomy else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setContentsMargins(0, 0, self.width() // 3, 0)  # the words stay clear of the picture

    def paint(self, painter: QPainter) -> None:
        c = colours()
        paint_scene(painter, self.width(), self.height(), c, self._scene)
        veil = QLinearGradient(0, 0, self.width(), 0)  # keeps the words readable
        veil.setColorAt(0.3, faded(c.surface, 1))
        veil.setColorAt(0.76, faded(c.surface, 0))
        painter.fillRect(self.rect(), veil)
        # Clipping is not antialiased, so the corners are rounded by painting over them.
        corners = QPainterPath()
        corners.addRect(self.rect())
        corners.addRoundedRect(self.rect(), px(12), px(12))
        painter.fillPath(corners, QColor(c.window))
        draw_box(painter, self.rect(), px(12), None, c.border)
