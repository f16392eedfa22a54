"""Finds what a window shows, and which of it has too little room."""

from unittest.mock import patch

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QScrollArea, QTabBar, QWidget

from tests.support.player import visible
from tests.support.screen_reader import painted_texts

_SLACK = 2


def look_at(window):
    """Returns every text that is drawn or read out, and each kind of widget with a text that it cuts off."""
    widgets, shortened, elide = visible(window), {}, QFontMetrics.elidedText

    def spy(metrics, whole, *args):
        if (drawn := elide(metrics, whole, *args)) != whole:
            shortened[drawn] = whole
        return drawn

    with patch.object(QFontMetrics, "elidedText", spy):
        painted = [(type(widget).__name__, one) for widget, texts in painted_texts(window).items() for one in texts]
    shown = {shortened.get(one, one) for _, one in painted}
    cut = {(kind, shortened[one]) for kind, one in painted if one in shortened}
    for widget in widgets:
        shown.update(_texts(widget))
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width() + _SLACK:
            cut.add((type(widget).__name__, "is too wide"))
        if isinstance(widget, QLabel | QAbstractButton) and widget.text() and _lacks_room(widget):
            cut.add((type(widget).__name__, widget.text()))
    return shown - {""}, cut


def _texts(widget: QWidget):
    yield widget.accessibleName()
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))


def _lacks_room(widget):
    if widget.geometry().right() > widget.parentWidget().width() + _SLACK:
        return True
    if widget.hasHeightForWidth():
        return widget.heightForWidth(widget.width()) > widget.height() + _SLACK
    return isinstance(widget, QLabel) and widget.sizeHint().width() > widget.width() + _SLACK
