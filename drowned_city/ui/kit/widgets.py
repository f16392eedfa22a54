"""Setting up Qt's own objects in one expression."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMenu, QWidget

_Widget = TypeVar("_Widget", bound=QWidget)


def application() -> QApplication:
    return cast(QApplication, QApplication.instance())


def named(widget: _Widget, name: str) -> _Widget:
    """With the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def hidden(widget: _Widget) -> _Widget:
    """Out of sight until it is shown."""
    widget.hide()
    return widget


def timer(parent: QObject, ms: int, action: Callable[[], object], *, repeats: bool = False) -> QTimer:
    """Not yet started."""
    result = QTimer(parent, singleShot=not repeats, interval=ms)
    result.timeout.connect(action)
    return result


def popup_menu(parent: QWidget) -> QMenu:
    """It is deleted when it closes."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu
