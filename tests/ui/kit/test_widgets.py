import pytest
from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QPushButton, QWidget

from drowned_city.ui.kit.buttons import Chip, Segmented, button
from drowned_city.ui.kit.choices import CheckRow, ChoiceCard
from drowned_city.ui.kit.counters import Pips, Stepper
from drowned_city.ui.kit.dialogs import Dialog, ask_text, confirm
from drowned_city.ui.kit.layouts import CardGrid, FlowLayout, row
from drowned_city.ui.kit.painting import draw_lines_of_text
from drowned_city.ui.kit.panels import Banner, Card, EmptyState, ReceiptPill, StoryPanel
from drowned_city.ui.kit.text import label, plain_tooltip
from drowned_city.ui.kit.theme import apply_theme
from drowned_city.ui.shell.rail import SideRail

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
TYPED = "<img src=x> R&D"


def story(text):
    return StoryPanel(label(text, "story"))


@pytest.mark.parametrize("zoom", [1, 2])
@pytest.mark.parametrize(
    "make", [label, button, Chip, CheckRow, ChoiceCard, ReceiptPill, Card, Banner, EmptyState, story]
)
def test_a_long_name_does_not_widen_the_page(themed, show, make, zoom):
    apply_theme(themed, "dark", zoom)
    widget = make("W" * 60)
    page = show(widget, size=(500, 600))
    assert page.horizontalScrollBar().maximum() == 0
    assert widget.geometry().right() < 500
    assert widget.height() >= widget.heightForWidth(widget.width())


def test_a_word_too_long_for_its_line_is_broken(show):
    long, short = label("W" * 60), label("W")
    show(long, short, size=(400, 600))
    assert long.height() >= 2 * short.height()


def test_typed_text_is_neither_markup_nor_a_shortcut(themed):
    pressed = button(TYPED)
    assert pressed.shortcut().isEmpty()
    assert pressed.accessibleName() == TYPED
    assert QTextDocumentFragment.fromHtml(plain_tooltip(TYPED)).toPlainText() == TYPED


def test_enter_presses_a_button_and_keeps_a_lambdas_default(show, qtbot):
    calls = []
    pressed = button("Go", on_click=lambda who="Roland": calls.append(who))
    show(pressed)
    qtbot.keyClick(pressed, Key.Key_Return)
    assert calls == ["Roland"]


def test_a_locked_choice_says_why_and_cannot_be_taken(show, qtbot):
    card = ChoiceCard("Open", locked="Needs a key")
    show(card)
    with qtbot.assertNotEmitted(card.clicked):
        qtbot.mouseClick(card, LEFT)
    assert "Needs a key" in card.accessibleDescription()


def test_segments_report_clicks_and_arrow_keys_but_not_set_value(show, qtbot):
    switch, seen = Segmented({"a": "Easy", "b": "Standard", "c": "Hard"}, "c"), []
    switch.changed.connect(seen.append)
    show(switch)
    qtbot.mouseClick(switch.buttons["a"], LEFT)
    switch.buttons["a"].setFocus()
    qtbot.keyClick(switch.buttons["a"], Key.Key_Right)
    switch.set_value("c")
    assert (seen, switch.value()) == (["a", "b"], "c")


def test_a_stepper_commits_at_once_and_stops_at_its_limit(show, qtbot):
    stepper, seen = Stepper(0, 0, 10, "XP"), []
    stepper.changed.connect(seen.append)
    show(stepper)
    stepper.field.selectAll()
    qtbot.keyClicks(stepper.field, "9")
    for side in (stepper.plus, stepper.plus, stepper.minus):
        qtbot.mouseClick(side, LEFT)
    stepper.set_value(2)
    assert seen == [9, 10, 9]


def test_pips_fill_to_a_click_and_empty_at_a_second(show, qtbot):
    pips, seen = Pips(0, 5, editable=True), []
    pips.changed.connect(seen.append)
    show(pips)
    for _ in range(2):
        qtbot.mouseClick(pips, LEFT, pos=pips.pip_rect(2).center().toPoint())
    qtbot.keyClick(pips, Key.Key_Left)
    assert seen == [3, 2, 1]


@pytest.mark.parametrize(("width", "rows"), [(1100, 2), (700, 3), (400, 6)])
def test_a_grid_has_as_many_columns_as_fit(show, width, rows):
    cards = [Card("Card") for _ in range(6)]
    show(CardGrid(*cards, min_width=280), size=(width, 600))
    assert len({card.y() for card in cards}) == rows


def test_a_button_can_clear_the_page_it_is_on(show, qtbot):
    pressed = button("Clear")
    page = show(row(FlowLayout(pressed, Chip("Chip"))), CardGrid(ChoiceCard("Card")))
    pressed.on_click(page.clear)
    qtbot.mouseClick(pressed, LEFT)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert page.findChildren(QPushButton) == []


def test_the_page_scrolls_to_a_new_control_that_takes_the_focus(show, qtbot):
    page, last = show(button("First")), button("Last")
    page.add(*(label("Line") for _ in range(60)), last)
    last.setFocus()
    qtbot.waitUntil(lambda: page.verticalScrollBar().value() > 0)
    assert last.visibleRegion().boundingRect() == last.rect()


def test_a_long_dialog_scrolls_and_fits_a_small_screen(themed, qtbot):
    dialog = Dialog(None, "Title")
    qtbot.addWidget(dialog)
    dialog.add(*(label("Line") for _ in range(80)))
    dialog.add_buttons("Save")
    dialog.show()
    assert dialog.height() <= 680
    qtbot.waitUntil(lambda: dialog.page.verticalScrollBar().maximum() > 0)


def press_in_dialog(qtbot, key, text=""):
    def press():
        focused = QApplication.activeModalWidget().focusWidget()
        qtbot.keyClicks(focused, text)
        qtbot.keyClick(focused, key)

    QTimer.singleShot(0, press)


@pytest.mark.parametrize(("key", "answer"), [(Key.Key_Return, "New"), (Key.Key_Escape, None)])
def test_asking_for_text(themed, qtbot, key, answer):
    press_in_dialog(qtbot, key, " New ")
    assert ask_text(None, "Rename", "Name", "Old") == answer


@pytest.mark.parametrize("danger", [False, True])
def test_enter_confirms_only_what_is_safe(themed, qtbot, danger):
    press_in_dialog(qtbot, Key.Key_Return)
    assert confirm(None, "Sure?", TYPED, "Do it", danger=danger) is not danger


def test_the_rail_works_by_keyboard_and_collapses(themed, qtbot):
    window, seen = QWidget(), []
    rail = SideRail(window)
    rail.selected.connect(seen.append)
    window.setLayout(row(rail, label("Page")))
    qtbot.addWidget(window)
    window.resize(1280, 720)
    window.show()
    rail.buttons["guide"].setEnabled(False)
    rail.buttons["overview"].setFocus()
    qtbot.keyClick(window.focusWidget(), Key.Key_Down)
    qtbot.keyClick(window.focusWidget(), Key.Key_Return)
    assert (seen, rail.current(), rail.collapsed) == (["log"], "log", False)
    window.resize(800, 600)
    qtbot.waitUntil(lambda: rail.collapsed)


@pytest.mark.parametrize("zoom", [1, 1.5, 2])
@pytest.mark.parametrize("with_field", [False, True])
def test_a_short_dialog_needs_no_scroll_bar(themed, qtbot, zoom, with_field):
    apply_theme(themed, "dark", zoom)
    dialog = Dialog(None, "Rename", width=480)
    qtbot.addWidget(dialog)
    dialog.add(label("A sentence that is long enough to need a second line in so narrow a dialog."))
    dialog.add(QLineEdit() if with_field else None)
    dialog.add_buttons("Save")
    dialog.show()
    qtbot.wait(10)
    assert dialog.page.verticalScrollBar().maximum() == 0


def test_list_rows_do_not_overlap(show):
    names = QListWidget()
    names.addItems(["One", "Two"])
    names.setCurrentRow(0)
    show(names)
    assert not names.visualItemRect(names.item(0)).intersects(names.visualItemRect(names.item(1)))


def test_adding_to_an_open_page_leaves_hidden_widgets_hidden(show):
    page, shown, hidden = show(), label("Shown"), label("Hidden")
    hidden.hide()
    page.add(shown, hidden)
    assert (shown.isVisible(), hidden.isVisible()) == (True, False)


def test_wrapped_text_shrinks_for_a_word_that_cannot_be_broken(themed):
    image, font, key = QImage(8, 8, QImage.Format.Format_RGB32), QFont(), "#" + "0123456789abcdef" * 2
    font.setPixelSize(32)
    room = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(key) * 0.8, 500)
    with QPainter(image) as painter:
        draw_lines_of_text(painter, room, key, font, "white")
        assert QFontMetricsF(painter.font()).horizontalAdvance(key) <= room.width()
