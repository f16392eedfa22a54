"""The ending in the window: it closes the Guide page, and opens from the Overview."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from drowned_city.look.palette import DARK, LIGHT
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Button, button
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.painting import painting
from drowned_city.ui.kit.theme import Zoomable, colours, px
from drowned_city.ui.print.ending_page import ending_column
from drowned_city.ui.print.page_flow import Column, draw_column, height_of
from drowned_city.ui.session import WindowSession
from drowned_city.views.ending import Ending, ending_in_words, ending_of


@lru_cache(maxsize=8)
def _column(ending: Ending, width: float, dark: bool) -> Column:
    return ending_column(ending, max(width, 240), DARK if dark else LIGHT)


class EndingPicture(QWidget, Zoomable):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session = session
        self.ending: Ending | None = None
        let_wrap(self)
        self.refresh()

    def refresh(self) -> None:
        self.ending = ending_of(self._session.campaign)
        self.setAccessibleName(ending_in_words(self.ending) if self.ending else "")
        self.rezoom()

    def showEvent(self, event: QShowEvent) -> None:
        """Achievements are ticked, and tokens drawn, on other pages."""
        self.refresh()

    def rezoom(self) -> None:
        self.updateGeometry()
        self.update()

    def _set(self, width: int) -> Column:
        return _column(self.ending, width * 100 / px(100), colours().dark) if self.ending else []

    def heightForWidth(self, width: int) -> int:
        return ceil(height_of(self._set(width)) * px(100) / 100)

    def sizeHint(self) -> QSize:
        return QSize(px(700), self.heightForWidth(px(700)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(240), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom, y = px(100) / 100, 0.0
        with painting(self) as painter:
            painter.scale(zoom, zoom)
            for strip in self._set(self.width()):
                if y * zoom <= event.rect().bottom() and (y + strip.height) * zoom >= event.rect().top():
                    draw_column(painter, [strip], 0, y)
                y += strip.height


def keepsake_buttons(session: WindowSession) -> list[Button]:
    return [_saver(session, tr("Save as a picture…"), "png"), _saver(session, tr("Save the story as a PDF…"), "story")]


def _saver(session: WindowSession, text: str, kind: str) -> Button:
    def save() -> None:
        from drowned_city.ui.shell.exporting import export_campaign

        export_campaign(saver.window(), session.campaign, kind)

    saver = button(text, "normal", save)
    return saver


def show_ending(parent: QWidget, session: WindowSession) -> None:
    dialog = Dialog(parent.window(), tr("How it ended"), width=840)
    dialog.add(EndingPicture(session))
    dialog.footer.add(*keepsake_buttons(session))
    dialog.add_close()
    dialog.page.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the arrows scroll it
    dialog.page.setAccessibleName(dialog.windowTitle())
    dialog.page.setFocus()
    dialog.run()
