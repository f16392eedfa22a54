"""The reading mode, and the order in which the Guide page tells things."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.starting import CampaignPlan
from drowned_city.catalogue.guides import load_guide
from drowned_city.ui.art.tokens import TokenView
from drowned_city.ui.forms.form import QuestionForm
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.choices import CheckRow, ChoiceCard
from drowned_city.ui.pages.guide.chapter_text import ChapterText
from drowned_city.ui.pages.guide.passages import PassageView
from drowned_city.ui.reading.passage_text import FittedPassage
from drowned_city.ui.reading.story_screen import LargeChoice
from tests.support.guided import starting
from tests.support.menus import press
from tests.support.player import click, named, settle, shows, texts, visible
from tests.support.scripts import EAST, ROLAND, WEST, save, save_before, up_to
from tests.support.table import carry_on

TASKS = EAST["chapters"]["an_offer_you_cant_refuse"]["tasks"]


@pytest.fixture
def at_the_form(library, open_window):
    def at_the_form(chapter, resolution, **answers):
        window = open_window(save(library, up_to(WEST, chapter, **answers)))
        click(window.page, resolution)
        return window

    return at_the_form


def turn_to_the_end(window):
    """Returns the paragraphs of story that were on the screen."""
    reading, read = window.session.core.reading, []
    while True:
        read += [paragraph for text in visible(window, FittedPassage) for paragraph in text.paragraphs]
        if reading.place.number == reading.place.count:
            return read
        press(window, "Space")


def top_of(widget, page):
    settle()
    return widget.mapTo(page, QPoint()).y()


def passage_titled(page, title):
    [found] = [one for one in visible(page, PassageView) if one.passage.title.startswith(title)]
    return found


def test_every_paragraph_comes_once_and_a_choice_is_answered_under_its_passage(library, open_window):
    window = open_window(save_before(library, WEST, "the_western_wall"))
    click(window.page, "Continue")
    on_the_page = [paragraph for one in visible(window.page, PassageView) for paragraph in one.text.paragraphs]
    click(window.page, "Reading mode")
    assert window.isFullScreen()
    assert turn_to_the_end(window) == on_the_page != []
    [question] = window.session.state.open
    press(window, "Space")
    assert window.session.state.open == (question,)
    assert [one.caption for one in visible(window, LargeChoice)] == [one.label for one in question.offered]
    press(window, "Return")
    press(window, "Return")
    assert window.session.state.answered[question.key].answer == question.offered[0].id
    turn_to_the_end(window)
    assert shows(window.page, "Setup") and shows(window.page, "You are ready to play")
    press(window, "Left")
    assert not shows(window.page, "You are ready to play")
    press(window, "Esc")
    assert len(visible(window.page, PassageView)) > 1 and not visible(window, FittedPassage)


def test_a_resolution_is_read_before_what_it_records(at_the_form):
    window = at_the_form("the_apiary", "Resolution 2", lost_pilgrims=True)
    assert not shows(window.page, "Parasitic Transformation to their deck")
    press(window, "F11")
    click(window.page, "Confirm")
    assert shows(window.page, "Resolution 2") and not shows(window.page, "Parasitic")
    turn_to_the_end(window)
    assert "Roland Banks and Daisy Walker each add Parasitic Transformation to their deck." in texts(window.page)


def test_it_opens_at_the_passage_that_the_player_has_scrolled_to(library, open_window):
    window = open_window(save(library, up_to(EAST, "an_offer_you_cant_refuse", tasks=TASKS)))
    passage, bar = (
        passage_titled(window.page, "Agnes Baker: Walk"),
        visible(window.page, QScrollArea)[0].verticalScrollBar(),
    )
    bar.setValue(bar.value() + top_of(passage, window.page))
    press(window, "F11")
    assert visible(window, FittedPassage)[0].paragraphs[0] == passage.text.paragraphs[0]
    press(window, "Space")
    assert "Agnes Baker adds Walk in Faith to their deck." in visible(window, FittedPassage)[0].paragraphs


def test_ticks_and_a_half_filled_form_outlive_the_reading_mode(at_the_form):
    window = at_the_form("the_apiary", "Resolution 1")
    mask = named(window.page, "Someone held the Grisly", CheckRow)
    click(mask)
    press(window, "F11")
    assert mask.isVisible()
    press(window, "F11")
    assert mask.isVisible() and mask.isChecked()


def test_a_form_grows_with_the_screen_and_leaving_puts_all_back(at_the_form, monkeypatch):
    window = at_the_form("the_apiary", "Resolution 1")
    monkeypatch.setattr(window, "screen", lambda: SimpleNamespace(size=lambda: QSize(1920, 1080)))
    confirm = named(window.page, "Confirm", QAbstractButton)
    height = confirm.sizeHint().height()
    press(window, "F11")
    assert confirm.sizeHint().height() == pytest.approx(1.5 * height, abs=2)
    assert shows(window, "Press Esc")
    press(window, "Esc")
    assert confirm.sizeHint().height() == height and window.settings.zoom == 100
    assert not shows(window, "Press Esc")


def test_scrolling_up_to_its_button_does_not_take_the_group_back_to_the_first_page(at_the_form):
    window = at_the_form("the_apiary", "Resolution 1", lost_pilgrims=True)
    click(window.page, "Confirm")
    visible(window.page, QScrollArea)[0].verticalScrollBar().setValue(0)
    click(window.page, "Reading mode")
    assert shows(window.page, "The Apiary · Resolution 1")


def test_the_form_previews_only_what_was_entered(at_the_form):
    window = at_the_form("the_doom_of_arkham_part_2", "Resolution 2", plan="ritual")
    before = texts(window.page)
    click(named(window.page, "Roland Banks: who was defeated", Segmented), "Physical trauma")
    assert [one for one in texts(window.page) if one not in before] == [
        "This will be recorded",
        "Roland Banks: +1 physical trauma",
    ]


def test_confirm_lands_on_the_first_unread_passage(at_the_form):
    page = at_the_form("the_apiary", "Resolution 1", lost_pilgrims=True).page
    click(page, "Confirm")
    assert 0 <= top_of(passage_titled(page, "Resolution 1"), page) < page.height() / 2
    assert "Who was defeated: Nobody" in texts(page)
    assert page.window().menu["undo"].text() == "Undo: results of The Apiary"


def test_a_form_stays_still_and_confirm_stays_in_view(at_the_form):
    page = at_the_form("the_doom_of_arkham_part_1", "Resolution 1", ally=ROLAND).page
    confirm, bar = named(page, "Confirm", QAbstractButton), visible(page, QScrollArea)[0].verticalScrollBar()
    assert bar.value() < bar.maximum()
    assert 0 < top_of(confirm, page) <= page.height() - confirm.height()
    defeat = named(page, "Roland Banks: who was defeated", Segmented)
    click(defeat, "Mental trauma")
    bar.setValue(bar.maximum())
    box = starting(page, "Barrier Node", CheckRow)
    place = top_of(box, page), top_of(confirm, page)
    for control in (box, defeat.buttons[""], starting(page, "Horror in Clay", CheckRow), box):
        click(control)
        assert (top_of(box, page), top_of(confirm, page)) == place


def test_confirm_does_not_cover_a_form_that_has_only_begun_to_show(at_the_form):
    page = at_the_form("the_doom_of_arkham_part_1", "Resolution 1", ally=ROLAND).page
    [form], area = visible(page, QuestionForm), visible(page, QScrollArea)[0]
    bar, view = area.verticalScrollBar(), area.viewport()
    for showing in (100, 160, 220):
        bar.setValue(bar.value() + top_of(form, view) - view.height() + showing)
        assert top_of(named(page, "Confirm", QAbstractButton), view) > view.height()


def test_tasks_stay_still_while_they_are_chosen(library, open_window):
    page = open_window(save(library, up_to(EAST, "an_offer_you_cant_refuse"))).page
    places = [top_of(card, page) for card in visible(page, ChoiceCard)]
    for task in ("Dreams of Destruction", "No Place Like Home", "Plumb the Depths", "Prove Your Worth"):
        click(starting(page, task, ChoiceCard))
        assert [top_of(card, page) for card in visible(page, ChoiceCard)] == places


def test_a_change_to_the_bag_is_a_checklist_line_with_its_token(library, open_window):
    page = open_window(save(library, up_to(WEST, "the_apiary"))).page
    line = starting(page, "Put in the bag: Cultist.", CheckRow)
    assert [token.token for token in visible(line.parentWidget(), TokenView)] == ["cultist"]


def test_only_the_first_passage_says_that_it_is_a_retelling(library, open_window):
    page = open_window(save_before(library, WEST, "prologue")).page
    click(page, "Begin")
    assert sum("retelling" in text for text in texts(page)) == 1
    click(page, "Continue")
    assert not shows(page, "retelling")


def test_scrolling_as_far_as_everyone_s_xp_counts_as_reading_the_resolution(library, open_window, qtbot):
    guide = load_guide("the_innsmouth_conspiracy")
    party = [character_named(guide, code) for code in ("01001", "01002", "01003", "01004")]
    campaign = library.create("Friday", guide, [CampaignPlan(guide, party).first_action({})])
    carry_on(campaign, lambda state: state.open[0].id == "resolution")
    window = open_window(campaign, "guide")
    window.resize(1280, 720)
    click(window.page, "Resolution 1")
    click(window.page, "Increase Victory points")
    click(window.page, "Confirm")
    reading, text = window.session.core.reading, window.page.findChild(ChapterText)
    assert reading.blocks_read is not None
    text.ensureWidgetVisible(named(window.page, "Upgrades for Roland Banks"), 0, 0)
    assert text.verticalScrollBar().value() < text.verticalScrollBar().maximum()
    qtbot.waitUntil(lambda: reading.blocks_read is None)
