import gc

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidgetItem
from shiboken6 import Shiboken

from drowned_city.ui.kit.layouts import FlowLayout, column, holder, row
from drowned_city.ui.kit.tab_order import tab_stops
from drowned_city.ui.kit.text import label


def test_stops_come_in_reading_order_whatever_order_they_were_made_in(show):
    fourth, third, second, first = (QLineEdit() for _ in range(4))
    page = show(row(label("Name"), second), holder(column(FlowLayout(third))), fourth)
    page.body.insertWidget(0, first)
    assert list(tab_stops(page.body)) == [first, second, third, fourth]


def test_finding_the_stops_leaves_no_wrapper_of_a_freed_layout_item(show):
    """One left behind is taken for the next object at its address, which corrupts the heap."""

    def wrappers():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return sum(isinstance(one, QWidgetItem) for one in Shiboken.getAllValidWrappers())

    doomed = QLineEdit()
    page = show(doomed, QLineEdit())
    before = wrappers()
    assert len(list(tab_stops(page.body))) == 2
    doomed.deleteLater()
    assert wrappers() <= before
