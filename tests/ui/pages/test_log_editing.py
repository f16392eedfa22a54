import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.exchange.sample import open_sample
from drowned_city.ui.kit.counters import Pips
from tests.support.player import click, in_dialog, named, settle, shows, texts, type_into, visible
from tests.support.scripts import DAISY, ROLAND, WEST, changed, save_before
from tests.support.sheet import (
    choose_from_menu,
    edit,
    fill,
    log_in,
    number_shown,
    open_details,
    pick,
    press,
    sheet_of,
    undo,
)


@pytest.fixture
def before(library, open_window):
    return lambda chapter, script=WEST: open_window(save_before(library, script, chapter), "log")


def steps(window):
    return len(window.session.campaign.journal.in_force)


def test_the_sheet_shows_the_campaign_and_nothing_ahead(before):
    window = before("the_drowned_quarter")
    assert number_shown(window, "Unspent XP, Roland Banks") == "7"
    assert number_shown(window, "Mental trauma, Daisy Walker") == "1 of 9"
    assert shows(window.page, "The expedition headed west")
    assert shows(window.page, "“Stranger” (Shattered Ruins)")
    assert shows(window.page, "The Western Wall: crossed out")
    assert shows(window.page, "The Drowned Quarter: you are here")
    for spoiler in ("City”", "Sum", "Court Keeper", "Grand Vault", "Tidal Tablet", "Flooded", "headed east"):
        assert not shows(window.page, spoiler)


def test_starting_trauma_and_xp_go_in_before_the_prologue(before):
    window = before("prologue")
    edit(window, "Physical trauma, Roland Banks: 0", {"Physical trauma": 2}, reason="In the Thick of It")
    edit(window, "Unspent XP, Roland Banks: 0", {"XP earned": 3})
    assert (sheet_of(window, ROLAND)["physical"], sheet_of(window, ROLAND)["xp"]) == (2, 3)
    assert window.session.state.upcoming == "prologue"
    assert [line.source.why for line in window.session.state.ledger if line.field == "physical"] == [
        "In the Thick of It"
    ]


@pytest.mark.parametrize(("by_hand", "passes"), [(["Undersea Vault"], True), ([], False)])
def test_a_tenth_glyph_added_by_hand_passes_the_first_gate(before, by_hand, passes):
    window = before("sepulchre_of_the_sleeper")
    assert len(log_in(window)["glyphs"]) == 9
    for card in by_hand:
        edit(window, f"{card}: not recorded", clicks=["Recorded"])
    assert shows(window.page, "“City” (Undersea Vault)") == passes
    window.session.campaign.answer({"sepulchre_of_the_sleeper.begin": True})
    [visit] = [visit for visit in window.session.state.visits if visit.chapter == "sepulchre_of_the_sleeper"]
    assert ("Sepulchre of the Sleeper 2" in [getattr(block, "title", "") for block in visit.blocks]) == passes


def test_a_burst_of_steps_is_one_undo_step_and_takes_a_reason(before, qtbot):
    window = before("the_apiary")
    taken = steps(window)
    press(named(window.page, "Physical trauma, Roland Banks: 0"), Qt.Key.Key_Plus, 3)
    click(window.page, "Decrease Physical trauma, Roland Banks")
    assert number_shown(window, "Physical trauma, Roland Banks") == "2 of 9"
    qtbot.waitUntil(lambda: sheet_of(window, ROLAND)["physical"] == 2)
    assert steps(window) == taken + 1
    assert shows(window.page, "Roland Banks: +2 physical trauma")
    fill(window.page, {"Reason": "A bad fall"})
    press(named(window.page, "Reason", QLineEdit), Qt.Key.Key_Return)
    assert window.session.state.ledger[-1].source.why == "A bad fall"
    assert sheet_of(window, ROLAND)["physical"] == 2


def test_steps_on_two_boxes_are_both_kept_and_the_last_can_be_undone(before):
    window = before("the_apiary")
    press(named(window.page, "Physical trauma, Roland Banks: 0"), Qt.Key.Key_Plus, 2)
    press(named(window.page, "Physical trauma, Daisy Walker: 0"), Qt.Key.Key_Plus, 2)
    window.workspace.flush()
    assert (sheet_of(window, ROLAND)["physical"], sheet_of(window, DAISY)["physical"]) == (2, 2)
    click(window.page, "Undo this")
    assert (sheet_of(window, ROLAND)["physical"], sheet_of(window, DAISY)["physical"]) == (2, 0)
    assert named(window.page, "Physical trauma, Daisy Walker: 0")
    assert not shows(window.page, "Undo this")


def test_an_edit_is_a_difference_so_a_correction_shows_through(before):
    window = before("the_drowned_quarter")
    edit(window, "Unspent XP, Roland Banks: 7", {"XP earned": 8})
    window.session.campaign.answer({"one_last_job.victory": 5})
    assert number_shown(window, "Unspent XP, Roland Banks") == "10"


def test_a_number_lists_its_sources_and_each_leads_to_its_moment(before):
    window = before("the_drowned_quarter")
    wanted = []
    window.session.page_wanted.connect(lambda *place: wanted.append(place))

    def follow(dialog):
        assert [text for text in texts(dialog) if text.startswith("+")] == [
            "+3 · Victory display · One Last Job",
            "+4 · Victory display · The Western Wall",
        ]
        click(dialog, "One Last Job")

    with in_dialog(follow):
        click(window.page, "Unspent XP, Daisy Walker: 7")
    [(page, target)] = wanted
    line = window.session.state.ledger[int(target.removeprefix("line:"))]
    assert (page, line.who, line.after) == ("guide", DAISY, 3)


def test_a_token_count_is_explained_and_warns_past_the_supply(before):
    window = before("prologue")

    def add_skulls(dialog):
        assert shows(dialog, "+2 · Difficulty · Campaign setup")
        fill(dialog, {"Skull": 5})
        assert shows(dialog, "only 4 × Skull")
        click(dialog, "Save the change")

    with in_dialog(add_skulls):
        click(window.page, "Skull ×2")
    edit(window, "Edit Chaos bag", {"Cultist": 1, "Tablet": 0})
    bag = log_in(window)["chaos_bag"]
    assert (bag["skull"], bag["cultist"], "tablet" in bag) == (5, 1, False)
    assert shows(window.page, "only 4 × Skull")


def test_an_old_edit_can_be_withdrawn_from_its_list(before):
    window = before("the_apiary")
    edit(window, "Mental trauma, Roland Banks: 0", {"Mental trauma": 1})
    edit(window, "Physical trauma, Roland Banks: 0", {"Physical trauma": 1})
    with in_dialog(lambda dialog: click(dialog, "Withdraw this edit")):
        click(window.page, "Mental trauma, Roland Banks: 1")
    assert (sheet_of(window, ROLAND)["mental"], sheet_of(window, ROLAND)["physical"]) == (0, 1)


def test_cards_tasks_artifacts_and_the_map_are_edited(before):
    window = before("the_apiary")
    click(window.page, "Andy Van Nortwick")
    edit(window, "Edit Story cards and weaknesses, Roland", {"Add to Story": "Amnesia"}, ["Remove Andy Van Nortwick"])
    assert "Amnesia" in sheet_of(window, ROLAND)["cards"]
    assert "Andy Van Nortwick" not in sheet_of(window, ROLAND)["cards"]
    with in_dialog(lambda dialog: (pick(dialog, "Task", "Good Money"), click(dialog, "Save the change"))):
        click(window.page, "Task, Daisy Walker")
    assert sheet_of(window, DAISY)["cards"] == ["Good Money"]
    edit(window, "Edit Artifacts earned", clicks=["Tidal Tablet"])
    assert named(window.page, "Barrier Node").accessibleDescription() == "needs G K Q S"
    edit(window, "Barrier Node", clicks=["Crossed out"])
    assert log_in(window)["artifacts"] == {"barrier_node": "crossed_out", "tidal_tablet": "earned"}
    edit(window, "The Drowned Quarter: crossed out", clicks=["Not recorded"])
    assert log_in(window)["map"] == ["the_western_wall"]


def test_an_empty_field_can_be_written_in_but_one_that_does_not_apply_is_not_offered(before):
    window = before("prologue")
    click(window.page, "Fields not in use")
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == [
        "Veterans came by…",
        "Ultimatums…",
        "Boons…",
        "Defeats of The Inescapable…",
    ]
    menu.close()
    with in_dialog(lambda dialog: (click(dialog, "Ultimatum of the Scream"), click(dialog, "Save the change"))):
        choose_from_menu(window, "Fields not in use", "Ultimatums…")
    assert log_in(window)["ultimatums"] == ["the_scream"]
    assert shows(window.page, "Allies banned by the Scream")


def test_notes_are_recorded_without_spoilers_crossed_out_and_erased(before):
    window = before("the_apiary")

    def record(dialog):
        notes = named(dialog, "Notes that can be recorded", QListWidget)

        def offered():
            return [notes.item(row).text() for row in range(notes.count()) if not notes.isRowHidden(row)]

        assert offered() == []
        fill(dialog, {"Find a note": "daisy bank"})
        assert offered() == ["Daisy Walker made bank"]
        click(dialog, "Record it")

    with in_dialog(record):
        click(window.page, "Record a note")
    assert "Daisy Walker made bank" in log_in(window)["notes"]
    edit(window, "Daisy Walker made bank", clicks=["Crossed out"])
    assert "Daisy Walker made bank" not in log_in(window)["notes"]
    edit(window, "Daisy Walker made bank, crossed out", clicks=["Not recorded"])
    assert not shows(window.page, "made bank")


def test_free_notes_are_one_step_and_survive_closing_mid_sentence(before, open_window):
    window = before("the_apiary")
    taken = steps(window)
    open_details(window)
    type_into(named(window.page, "Notes, Roland Banks", QPlainTextEdit), "Owes Daisy a drink")
    type_into(named(window.page, "Our notes", QPlainTextEdit), "<b>Bring snacks</b>")
    window.close()
    window = open_window(window.session.campaign, "log")
    assert steps(window) == taken + 2
    assert named(window.page, "Our notes", QPlainTextEdit).toPlainText() == "<b>Bring snacks</b>"
    undo(window)
    assert named(window.page, "Our notes", QPlainTextEdit).toPlainText() == ""
    assert sheet_of(window, ROLAND)["player_memo"] == "Owes Daisy a drink"


class QueuedCalls(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.MetaCall
        return False


def test_the_window_settles_after_a_note_wraps(library, open_window):
    """A full line once set the field's two scroll bars showing and hiding each other, until the window froze."""
    window = open_window(open_sample(library), "log")
    window.resize(800, 760)
    notes, calls = named(window.page, "Our notes", QPlainTextEdit), QueuedCalls()
    notes.setFocus()
    notes.installEventFilter(calls)
    QTest.keyClick(notes, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    for key in "The quick brown fox jumps over the lazy dog. " * 2:
        calls.count = 0
        QTest.keyClicks(notes, key)
        settle()
        assert calls.count < 20
    assert notes.document().size().height() > 1 and notes.verticalScrollBar().maximum() == 0


def test_a_weakness_left_for_later_is_drawn_from_the_sheet(before):
    script = {**WEST, "ultimatums": ["disaster"]}
    window = before("the_western_wall", script)
    assert sheet_of(window, ROLAND)["owed"] == ["a random basic weakness"]
    cards = len(sheet_of(window, ROLAND)["cards"])

    def draw(dialog):
        roland = next(one for one in visible(dialog, QAbstractButton) if one.accessibleName().startswith("Draw at"))
        click(roland)
        click(dialog, "Make the change")

    with in_dialog(draw):
        click(window.page, "Disaster, Weaknesses still to draw, Roland Banks")
    assert (sheet_of(window, ROLAND)["owed"], len(sheet_of(window, ROLAND)["cards"])) == ([], cards + 1)
    assert sheet_of(window, DAISY)["owed"] == ["a random basic weakness"]


def test_the_focus_stays_put_when_its_part_is_rebuilt_and_old_parts_are_freed(before):
    window = before("the_apiary")

    def widgets():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return len(window.page.findChildren(QWidget))

    counts = []
    for _ in range(3):
        named(window.page, "Skull ×2").setFocus()
        window.session.core.do(editing(window.session.state, [Adjustment(op="add", field="chaos_bag", value="skull")]))
        settle()
        assert window.focusWidget().accessibleName() == "Skull ×3"
        undo(window)
        counts.append(widgets())
    assert len(set(counts)) == 1


def test_tab_goes_through_the_sheet_in_reading_order(before):
    window = before("the_apiary")
    choose_from_menu(window, "More for Roland Banks", "Sit out")
    window.activateWindow()
    named(window.page, "More for Roland Banks").setFocus()
    passed = []
    while "Skull ×2" not in passed and len(passed) < 150:
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        passed.append(window.focusWidget().accessibleName())
    landmarks = ["XP spent by Roland Banks", "More for Daisy Walker", "Record a note", "Our notes", "Skull ×2"]
    assert [name for name in passed if name in landmarks] == landmarks


class TestSpending:
    NINE_EARNED = changed(WEST, one_last_job={"victory": 9})

    def test_what_is_typed_is_kept_though_the_window_closes_on_it(self, before, open_window):
        window = before("the_western_wall", self.NINE_EARNED)
        fill(window.page, {"XP spent by Roland Banks": "9"})
        window.close()
        window = open_window(window.session.campaign, "log")
        assert number_shown(window, "Unspent XP, Roland Banks") == "0"
        edit(window, "Unspent XP, Roland Banks: 0", {"XP earned": 16})
        window.close()
        assert sheet_of(open_window(window.session.campaign, "log"), ROLAND)["xp"] == 7

    def test_it_is_counted_once_with_its_note(self, before):
        window = before("the_western_wall", self.NINE_EARNED)
        fill(window.page, {"XP spent by Roland Banks": "4", "What Roland Banks bought": "Shotgun"})
        press(named(window.page, "What Roland Banks bought"), Qt.Key.Key_Return, 2)
        press(named(window.page, "What Roland Banks bought"), Qt.Key.Key_Tab)
        window.workspace.flush()
        assert sheet_of(window, ROLAND)["xp"] == 5
        assert window.session.state.ledger[-1].source.why == "Shotgun"

    def test_leaving_the_field_saves_and_overspending_warns(self, before):
        window = before("the_western_wall", self.NINE_EARNED)
        fill(window.page, {"XP spent by Daisy Walker": "11"})
        assert shows(window.page, "Daisy Walker has spent 2 XP more than they earned.")
        named(window.page, "Our notes", QPlainTextEdit).setFocus()
        assert number_shown(window, "Unspent XP, Daisy Walker") == "−2"
        assert shows(window.page, "See why")


def test_task_progress_is_shown_without_the_number_that_it_must_reach(before):
    window = before("the_apiary")
    assert named(window.page, "Task progress, Daisy Walker").accessibleName().endswith(": 1")
    assert not visible(window.page, Pips)
    edit(window, "Task progress, Daisy Walker", {"Task progress": 3})
    assert named(window.page, "Task progress, Daisy Walker").caption == "3"
