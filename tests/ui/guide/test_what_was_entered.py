"""What the players entered stands, whatever else happens meanwhile."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from drowned_city.errors import NotAllowed
from drowned_city.session import Session
from drowned_city.session.commands.forms import FillIn
from drowned_city.session.commands.rounds import SetTracked
from drowned_city.session.commands.skill_checks import Draw
from drowned_city.session.commands.spending import Spend
from drowned_city.session.forms import open_form
from drowned_city.ui.kit.choices import CheckRow
from tests.support.guided import starting
from tests.support.player import click, in_dialog, named, settle, shows, type_into, visible
from tests.support.scripts import AGNES, DAISY, ROLAND, WEST, save, save_before, up_to

VICTORY, PROGRESS = "the_western_wall.victory", "the_western_wall.task_progress"


def victory(window):
    return named(window.page, "Victory points", QSpinBox)


def entered(window):
    return victory(window).value(), [starting(window.page, name, CheckRow).isChecked() for name in NAMES]


NAMES = ("Roland Banks", "Daisy Walker")


@pytest.fixture
def window(library, open_window):
    """The form after The Western Wall, with 6 victory points and Roland's Task entered."""
    window = open_window(save(library, up_to(WEST, "the_western_wall", do_no_harm="help")))
    click(window.page, "Resolution 1")
    type_into(victory(window), 6)
    click(starting(window.page, NAMES[0], CheckRow))
    return window


def test_the_table_changes_nothing_that_was_entered_and_says_what_it_has(window):
    field = victory(window)
    window.session.core.send(Draw(by=DAISY))
    window.session.core.send(SetTracked(by=DAISY, what="other_points", value=3))
    assert entered(window) == (6, [True, False]) and victory(window) is field
    assert shows(window.page, "The table has: ")
    click(window.page, "Use that")
    assert victory(window).value() >= 3 and victory(window).value() != 6 and not shows(window.page, "The table has: ")


def test_a_phone_fills_in_its_own_part_alone(window):
    window.session.core.send(FillIn(by=DAISY, key=PROGRESS, part=DAISY, value=True))
    assert entered(window) == (6, [True, True])
    for part in ({"key": PROGRESS, "part": ROLAND, "value": False}, {"key": VICTORY, "value": 1}):
        with pytest.raises(NotAllowed):
            window.session.core.send(FillIn(by=DAISY, **part))
    assert entered(window) == (6, [True, True])


@pytest.mark.parametrize("typed, points", [("1", 12), ("", 2)])
def test_typing_goes_on_where_it_was_when_a_phone_changes_the_form(window, qtbot, typed, points):
    with qtbot.waitActive(window):
        window.activateWindow()
    type_into(victory(window), typed)
    window.session.core.send(FillIn(by=DAISY, key="the_western_wall.extra_xp", part=DAISY, value=1))
    QTest.keyClicks(QApplication.focusWidget(), "2")
    assert victory(window).value() == points


@pytest.mark.parametrize("detour", ["chapter", "library", "undo", "confirm_and_undo"])
def test_the_form_is_there_on_coming_back(window, detour):
    campaign = window.session.campaign
    if detour == "chapter":
        click(window.page, "Previous chapter")
        click(window.page, "Back to where we are")
    elif detour == "library":
        window.show_page("library")
        window.open_campaign(campaign.id, "guide")
    elif detour == "undo":
        window.menu["undo"].trigger()
        window.menu["redo"].trigger()
    else:
        click(window.page, "Confirm")
        window.menu["undo"].trigger()
    assert entered(window) == (6, [True, False])


def test_the_form_is_on_the_disk_at_once_and_gone_once_confirmed(window, library):
    after_a_kill = Session.of(library.campaign(window.session.campaign.id))
    assert open_form(after_a_kill).values == {VICTORY: 6, PROGRESS: [ROLAND]}
    click(window.page, "Confirm")
    assert not any("victory" in key for key in library.store.drafts(window.session.campaign.id))


def test_the_turn_stays_where_it_was_put_while_a_phone_picks(library, open_window):
    script = up_to(WEST, "an_offer_you_cant_refuse") | {"investigators": [ROLAND, DAISY, AGNES]}
    window = open_window(save(library, script))
    core, key = window.session.core, "an_offer_you_cant_refuse.tasks"
    click(window.page, "Agnes Baker")
    core.send(FillIn(by=DAISY, key=key, part=DAISY, value="good_money"))
    click(window.page, "Do No Harm")
    assert open_form(core).values[key] == {DAISY: "good_money", AGNES: "do_no_harm"}


def test_a_task_that_is_taken_cannot_be_picked_on_another_phone(library):
    session, key = Session.of(save(library, up_to(WEST, "an_offer_you_cant_refuse"))), "an_offer_you_cant_refuse.tasks"
    session.send(FillIn(by=ROLAND, key=key, part=ROLAND, value="good_money"))
    for task, why in (("good_money", "Taken by Roland Banks"), ("no_such_task", "not allowed")):
        with pytest.raises(NotAllowed, match=why):
            session.send(FillIn(by=DAISY, key=key, part=DAISY, value=task))
    assert open_form(session).values == {key: {ROLAND: "good_money"}}


def test_a_chore_is_one_tick_and_outlasts_paging_back(library, open_window):
    page = open_window(save_before(library, WEST, "the_western_wall")).page
    click(page, "Put in the bag: Cultist.")
    assert named(page, "The group: Put in the bag: Cultist.").isChecked()
    click(page, "Previous chapter")
    click(page, "Next chapter")
    assert named(page, "Put in the bag: Cultist.").isChecked()


def test_the_second_half_of_a_double_click_answers_nothing(library, open_window):
    window = open_window(save(library, up_to(WEST, "the_western_wall")))
    click(window.page, window.session.state.open[0].choices[0].label)
    QTest.mouseDClick(named(window.page, "Resolution 1"), Qt.MouseButton.LeftButton)
    assert window.session.state.open[0].id == "resolution"


def test_enter_leads_into_a_group_named_for_the_question(library, open_window):
    window = open_window(save(library, up_to(WEST, "the_western_wall", do_no_harm="help")))
    window.page.setFocus()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    node = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert node.text(QAccessible.Text.Name) == "Resolution 1"
    assert node.parent().role() == QAccessible.Role.Grouping
    assert node.parent().text(QAccessible.Text.Name) == window.session.state.open[0].prompt


def test_continue_on_the_overview_begins_the_chapter(library, open_window):
    window = open_window(save_before(library, WEST, "the_western_wall"), "overview")
    click(window.page, "Continue")
    assert (window.workspace.name, window.session.state.route[-1]) == ("guide", "the_western_wall")


def test_taking_a_task_tells_neither_its_reward_nor_an_outcome(library, open_window):
    window = open_window(save(library, up_to(WEST, "an_offer_you_cant_refuse")))
    said = " ".join(one.accessibleDescription() for one in visible(window.page))
    assert "Marks progress" in said and "Completed" not in said and not shows(window.page, "5 progress")
    window.session.answer({"an_offer_you_cant_refuse.tasks": {ROLAND: "do_no_harm", DAISY: "good_money"}})
    assert shows(window.page, "Task: Good Money") and not shows(window.page, "Task outcome")


def test_a_phones_purchase_moves_nothing_in_the_window_and_is_not_undone_unasked(window):
    def place():
        settle()
        return victory(window).mapTo(window, victory(window).rect().center())

    before = place()
    window.session.core.send(Spend(by=DAISY, amount=1))
    assert place() == before and entered(window) == (6, [True, False])
    with in_dialog(lambda dialog: click(dialog, "Cancel" if shows(dialog, "Daisy Walker’s phone") else "Undo")):
        window.menu["undo"].trigger()
    assert window.session.state.log.sheet(DAISY)["xp_spent"] == 1


def test_what_the_table_has_is_still_said_once_the_rare_questions_are_shown(window):
    window.session.core.send(SetTracked(by=DAISY, what="other_points", value=3))
    click(window.page, "Did a card do something more?")
    assert shows(window.page, "The table has: ")
