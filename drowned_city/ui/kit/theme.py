"""The look now in force: colours, zoom and motion."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QLayout

from drowned_city.look.palette import DARK, LIGHT, Palette
from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.stylesheet import qt_palette, style_sheet

MIN_ZOOM, MAX_ZOOM = 0.8, 2.0

# role: serif?, pixels, bold?
_FONTS = {
    "title": (True, 32, True),
    "heading": (True, 22, True),
    "subheading": (True, 18, True),
    "story": (True, 20, False),
    "recap": (True, 17, False),
    "number": (True, 28, True),
    "overline": (False, 11, True),
    "small": (False, 12, False),
    "strong": (False, 14, True),
}


class Zoomable:
    """A widget or layout that holds sizes, and takes them again when the zoom changes."""

    def rezoom(self) -> None:
        raise NotImplementedError


@dataclass
class _Look:
    colours: Palette = DARK
    zoom: float = 1.0
    reduce_motion: bool = False
    choice: str = ""  # empty until the app is first dressed


_look = _Look()


def apply_theme(app: QApplication, choice: str = "system", zoom: float = 1.0, reduce_motion: bool = False) -> None:
    """Dress the app in "dark", "light" or the system's choice. Open windows change at once."""
    if not _look.choice:
        app.styleHints().colorSchemeChanged.connect(lambda scheme: _dress(app, scheme, _look.zoom))
    _look.choice, _look.reduce_motion = choice, reduce_motion
    _dress(app, app.styleHints().colorScheme(), min(max(zoom, MIN_ZOOM), MAX_ZOOM))


def _dress(app: QApplication, system: Qt.ColorScheme, zoom: float) -> None:
    palette = {"dark": DARK, "light": LIGHT}.get(_look.choice, LIGHT if system == Qt.ColorScheme.Light else DARK)
    if app.styleSheet() and (palette, zoom) == (_look.colours, _look.zoom):
        return
    _look.colours, _look.zoom = palette, zoom
    font.cache_clear()
    # Widgets under a style sheet ignore a new application font or palette, so it comes off first.
    app.setStyleSheet("")
    app.setPalette(qt_palette(palette))
    app.setFont(font("body"))
    app.setStyleSheet(style_sheet(palette, zoom))
    # On Windows and macOS a new style sheet brings back the system's own fonts for some kinds of widget.
    app.setFont(font("body"))
    for kind in ("QAbstractItemView", "QMenu", "QMenuBar", "QMessageBox", "QStatusBar", "QTipLabel"):
        app.setFont(font("body"), kind)  # type: ignore[arg-type]
    layouts = [layout for window in app.topLevelWidgets() for layout in window.findChildren(QLayout)]
    widgets = app.allWidgets()
    for part in (*layouts, *widgets):
        if isinstance(part, Zoomable):
            part.rezoom()
    for widget in widgets:
        widget.updateGeometry()


def colours() -> Palette:
    return _look.colours


def px(size: float) -> int:
    """A size designed at 100%, at the player's zoom."""
    return round(size * _look.zoom)


def motion_allowed() -> bool:
    return not _look.reduce_motion


@cache
def font(role: str) -> QFont:
    """The zoomed font of a label role. It is shared: copy it before changing it."""
    is_serif, size, bold = _FONTS.get(role, (False, 14, False))
    result = serif(px(size), bold=bold) if is_serif else sans(px(size), bold=bold)
    if role == "overline":
        result.setCapitalization(QFont.Capitalization.AllUppercase)
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1.3 * _look.zoom)
    return result
