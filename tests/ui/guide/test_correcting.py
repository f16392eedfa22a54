"""Changing an answer from a chapter already read."""

from PySide6.QtWidgets import QSpinBox

from drowned_city.catalogue.own_guides import add_guide
from drowned_city.session.commands.journal import CorrectAnswer
from drowned_city.ui.dialogs.correcting import correct_answer
from tests.support.guide_files import write_guide
from tests.support.guided import starting
from tests.support.look_ups import GUIDE
from tests.support.player import click, in_dialog, named, shows, texts, type_into
from tests.support.scripts import DAISY, ROLAND, WEST, save, save_before, up_to


def leaf_back_to(page, title):
    while texts(page).count(title) == 0:
        click(page, "Previous chapter")


def test_the_preview_comes_first_and_later_play_survives(library, open_window):
    window = open_window(save_before(library, WEST, "the_grand_vault"))
    leaf_back_to(window.page, "One Last Job")

    def correct(dialog, button):
        assert not starting(dialog, "Make the change").isEnabled()
        type_into(named(dialog, "Victory points", QSpinBox), 5)
        assert texts(dialog).count("XP earned: 16 → 18 (+2)") == 2
        click(dialog, button)

    for button, xp in (("Cancel", 16), ("Make the change", 18)):
        with in_dialog(lambda dialog, button=button: correct(dialog, button)):
            click(window.page, "Change victory points")
        assert window.session.state.log.members[DAISY].values["xp_earned"] == xp
    assert window.session.state.upcoming == "the_grand_vault"
    assert shows(window.page, "Victory points: 5")
    click(window.page, "Back to where we are")
    assert shows(window.page, "Continue: The Grand Vault")


def go_east(window, way):
    def correct(dialog):
        click(dialog, "East, with Ruby")
        assert shows(dialog, "It leads away from The Western Wall and The Drowned Quarter.")
        click(dialog, way)
        click(dialog, "Make the change")

    leaf_back_to(window.page, "Expedition to R’lyeh")
    with in_dialog(correct):
        click(window.page, "Change route")


def test_a_new_route_can_be_followed(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"))
    go_east(window, "Follow the new route")
    assert shows(window.page, "Continue: Obsidian Canyons")
    assert window.session.state.log.members[ROLAND].values["xp_earned"] == 3


def test_or_the_story_kept_and_only_the_log_fixed(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"))
    go_east(window, "Keep the story as played")
    state = window.session.state
    assert (state.upcoming, state.log.members[ROLAND].values["xp_earned"]) == ("the_apiary", 9)
    assert state.log.has_note("headed_east")


def test_a_question_opened_in_the_past_is_asked_and_then_the_page_goes_on(library, open_window):
    window = open_window(save(library, up_to(WEST, "the_doom_of_arkham_part_1")))
    leaf_back_to(window.page, "Obsidian Canyons")

    def correct(dialog):
        click(dialog, "No resolution")
        assert shows(dialog, "You will then be asked, in Obsidian Canyons")
        click(dialog, "Make the change")

    with in_dialog(correct):
        click(window.page, "Change resolution")
    assert shows(window.page, "random Madness or Omen")
    click(window.page, "Confirm")
    assert shows(window.page, "Who adds John Raymond Legrasse")


def test_a_forgotten_glyph_is_added_to_a_scenario_already_played(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"))
    leaf_back_to(window.page, "The Western Wall")

    def correct(dialog):
        click(dialog, "Undersea Vault")
        click(dialog, "Make the change")

    with in_dialog(correct):
        click(window.page, "Change glyphs")
    assert set(window.session.state.log.values["glyphs"]) == set("avwxz")


def test_an_ending_that_the_new_answer_rules_out_is_named_and_asked_again(library, open_window):
    window = open_window(save(library, WEST))

    def correct(dialog):
        click(dialog, "Make a last stand")
        assert shows(dialog, "No longer possible")
        assert shows(dialog, "resolution: Resolution 2")
        click(dialog, "Make the change")

    with in_dialog(correct):
        correct_answer(window, window.session, "the_doom_of_arkham_part_2.plan")
    assert shows(window, "“Resolution 2” is no longer offered")


def test_something_in_a_past_game_that_is_ruled_out_can_be_taken_back_from_its_notice(library, open_window, tmp_path):
    guide = GUIDE.replace(
        "look_up: listed, prompt: Visions, options: {one: {", "prompt: Visions, options: {one: {offered: ticket, "
    )
    add_guide(write_guide(tmp_path / "fair", {"guide.yaml": guide}))
    chapters = {"gate": {"pay": "pay"}, "midway": {"vision": "one", "resolution": "R1"}}
    campaign = save(library, {"guide": "fair", "difficulty": "easy", "investigators": [ROLAND], "chapters": chapters})
    campaign.do(campaign.plan_correction("gate.pay", "climb").follow.action)
    window = open_window(campaign)
    with in_dialog(lambda dialog: (click(dialog, "This never happened"), click(dialog, "Make the change"))):
        click(window, "Answer it again")
    assert window.session.state.problems == []


def test_an_answer_that_no_longer_fits_is_told_by_name_and_never_by_id(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"))
    window.session.send(CorrectAnswer(key="one_last_job.defeated", value={ROLAND: "killed"}))
    assert shows(window, "(expedition leader) no longer fits: “Roland Banks” is no longer offered.")
    window.session.go_to("log")
    click(window.page, "Answer it again")
    assert shows(window, "no longer fits") and not shows(window, "Answer it again")
    click(window.page, "Daisy Walker")
    window.session.go_to("history")
    click(window.page, "Expedition to R’lyeh")
    assert shows(window, "Roland Banks") and not shows(window, ROLAND)


def test_a_preview_counts_tokens_that_are_alike(library):
    correction = save_before(library, WEST, "the_grand_vault").plan_correction("expedition_to_rlyeh.route", "east")
    assert "Chaos bag: remove 2 × Cultist" in [line for one in correction.follow.changes for line in one.lines]
