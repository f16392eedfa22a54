"""The invitation's QR code."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.theme import px


class QrView(Painted, QWidget):
    """Black on white in both themes, since not every camera reads the reverse. With no address it draws nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._url, self._image = "", QImage()
        self.setAccessibleName(tr("QR code of the invitation"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_url(self, url: str) -> None:
        if url != self._url:
            self._url, self._image = url, _code(url) if url else QImage()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(270), px(270))

    def paint(self, painter: QPainter) -> None:
        if self._image.isNull():
            return
        room = min(self.width(), self.height())
        side = room - room % self._image.width() or room  # Every square gets the same number of pixels.
        place = QRect(0, 0, side, side)
        place.moveCenter(self.rect().center())
        painter.drawImage(place, self._image)


def _code(url: str) -> QImage:
    from drowned_city.web.qr_code import qr_rows

    rows = qr_rows(url)
    image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
    for y, squares in enumerate(rows):
        for x, dark in enumerate(squares):
            image.setPixelColor(x, y, QColor("black" if dark else "white"))
    return image
