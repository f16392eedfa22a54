import json
import subprocess
import sys
from dataclasses import replace

import pytest

from drowned_city import __version__
from drowned_city.__main__ import main
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.session import Session
from drowned_city.session.commands.forms import FillIn
from drowned_city.session.commands.reading import TurnPage
from tests.support.scripts import EAST, ROLAND, WEST, changed, log_of, up_to


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main([str(word) for word in words]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in words and not status else out + err

    return run


@pytest.fixture
def script_file(tmp_path):
    def write(script):
        path = tmp_path / "script.json"
        path.write_text(json.dumps(script))
        return path

    return write


def test_play_prints_the_log_and_stores_nothing(run, script_file, data_folder):
    assert run("play", script_file(WEST), "--json")["epilogue"] == 3
    assert "Roland Banks" in run("play", script_file(WEST))
    assert not data_folder.exists()


def test_play_loads_neither_qt_nor_the_database(script_file):
    code = "import sys; from drowned_city.__main__ import main; main(sys.argv[1:]); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code, "play", script_file(WEST)], capture_output=True, encoding="utf-8", check=True
    )
    assert {"PySide6", "sqlmodel", "sqlalchemy"}.isdisjoint(done.stdout.split())


def test_a_saved_script_is_listed_and_shown(run, script_file):
    name = "R&D <b> Kōhaku 🐙'; DROP TABLE"
    played = run("play", script_file(WEST), "--save", name, "--json")
    assert [one["name"] for one in run("list", "--json")] == [name]
    assert run("show", name, "--json") == played
    assert name in run("list")
    assert "already" in run("play", script_file(WEST), "--save", name, status=1)


def test_a_bad_script_stores_nothing(run, script_file):
    message = run("play", script_file(changed(WEST, the_apiary={"resolution": "R3"})), "--save", "Ours", status=1)
    assert "the_apiary.resolution" in message
    assert run("list", "--json") == []


def test_correct_undo_and_redo(run, script_file):
    run("play", script_file(up_to(WEST, "the_grand_vault")), "--save", "Ours")

    def xp():
        return run("show", "ours", "--json")["investigators"][ROLAND]["xp_earned"]

    assert "16 → 18" in run("correct", "Ours", "one_last_job.victory", "5")
    assert xp() == 18
    assert "victory points" in run("undo", "Ours")
    assert xp() == 16
    run("redo", "Ours")
    assert xp() == 18
    assert "nothing to redo" in run("redo", "Ours", status=1)


def test_undo_of_a_saved_script_takes_back_its_last_answer(run, script_file):
    run("play", script_file(up_to(WEST, "the_drowned_quarter")), "--save", "Ours")
    run("undo", "Ours")
    assert run("show", "Ours", "--json")["waiting_on"] == "the_western_wall.next"


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("the_western_wall.next", "the_apiary", "the_apiary"),
        ("the_western_wall.glyphs", '["v", "w", "z"]', ["v", "w", "z"]),
        ("the_grand_vault.vault_core", "null", None),
        ("one_last_job.alien_language", "false", False),
        ("obsidian_canyons.resolution", "no_resolution", "no_resolution"),
        ("expedition_to_rlyeh.ally", "01002", "01002"),
        ("expedition_to_rlyeh.route", "east", "east"),
    ],
)
def test_correct_gives_the_log_of_a_script_that_said_so(run, script_file, key, typed, value):
    script = up_to(WEST, "the_doom_of_arkham_part_1")
    run("play", script_file(script), "--save", "Ours")
    run("correct", "Ours", key, typed)
    chapter, question = key.split(".")
    expected = changed(script, **{chapter: {question: value}})
    if value == "east":
        expected = changed(expected, obsidian_canyons={"resolution": None})
    assert run("show", "Ours", "--json") | {"problems": []} == log_of(expected)


def test_correct_names_what_is_allowed(run, script_file):
    run("play", script_file(WEST), "--save", "Ours")
    assert "one_last_job.victory" in run("correct", "Ours", "one_last_job.victry", "5", status=1)
    assert "west, east" in run("correct", "Ours", "expedition_to_rlyeh.route", "north", status=1)
    assert "“Ours”" in run("show", "Theirs", status=1)


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"drowned-city {__version__}\n"


def test_correct_takes_a_key_from_the_top_of_the_script(run, script_file):
    run("play", script_file(WEST), "--save", "Ours")
    assert run("correct", "Ours", "difficulty", "hard", "--json")["chaos_bag"]["-5"] == 1


def test_correct_to_null_gives_the_default(run, script_file):
    run("play", script_file(up_to(WEST, "the_drowned_quarter")), "--save", "Ours")
    assert run("correct", "Ours", "one_last_job.victory", "null", "--json")["investigators"][ROLAND]["xp_earned"] == 4
    assert "no default" in run("correct", "Ours", "expedition_to_rlyeh.route", "null", status=1)


def test_correcting_one_task_keeps_the_others(run, script_file):
    run("play", script_file(up_to(WEST, "the_drowned_quarter")), "--save", "Ours")
    log = run("correct", "Ours", "an_offer_you_cant_refuse.tasks", '{"Daisy Walker": "good_money"}', "--json")
    assert [one["task"] for one in log["investigators"].values()] == ["do_no_harm", "good_money"]


def test_correct_says_which_later_answer_no_longer_fits(run, script_file):
    run("play", script_file(WEST), "--save", "Ours")
    said = run("correct", "Ours", "the_doom_of_arkham_part_1.artifacts", "[]")
    assert "“There must be another way” is no longer offered. This needs 5 artifacts" in said


def test_correct_lists_the_chapters_when_it_knows_no_such_one(run, script_file):
    run("play", script_file(WEST), "--save", "Ours")
    assert "one_last_job, an_offer_you_cant_refuse" in run("correct", "Ours", "victory", "5", status=1)
    assert "Log page" in run("correct", "Ours", "the_apiary.join", "01003", status=1)


def test_a_name_is_the_same_however_its_accents_are_encoded(run, script_file):
    run("play", script_file(WEST), "--save", "K\u014dhaku")
    assert run("show", "Ko\u0304haku", "--json")["result"] == "win"
    assert "already" in run("play", script_file(WEST), "--save", "Ko\u0304haku", status=1)


def test_an_error_prints_no_control_characters(run):
    assert "\x1b" not in run("show", "\x1b[2JOurs", status=1)


def test_a_file_in_place_of_the_data_folder_is_named_as_the_cause(run, data_folder):
    data_folder.write_text("")
    assert "a file of that name is in the way" in run("list", status=1)


def test_commands_stand_where_the_screens_do(run, script_file, library, tmp_path):
    def agreed():
        saved = library.campaign(library.find("Ours").id).state
        shown, [listed] = run("show", "Ours", "--json"), run("list", "--json")
        assert shown == public_log(saved) and listed["where"] in run("show", "Ours")
        return shown["waiting_on"], shown["investigators"][ROLAND]["xp"]

    script = up_to(EAST, "the_grand_vault", toe_the_line="old_job")
    before = run("play", script_file(script), "--save", "Ours", "--json")["investigators"][ROLAND]["xp"]
    run("correct", "Ours", "the_grand_vault.resolution", "R2")
    run("correct", "Ours", "one_last_job.victory", "3")
    waiting, xp = agreed()
    assert waiting.startswith("the_grand_vault.") and xp == before + 1
    run("export", "Ours", tmp_path / "story.md")
    assert "**Resolution" not in (tmp_path / "story.md").read_text("utf-8").partition("## The Grand Vault\n")[2]
    assert "the_grand_vault.defeated was recorded as" in run("correct", "Ours", "the_grand_vault.victory", "5")
    run("correct", "Ours", "the_grand_vault.good_money", "safe")
    assert agreed() == ("the_apiary.walk_in_faith", before + 1 + 5)


def test_a_command_takes_no_default_and_turns_no_page_for_a_group_that_is_reading(run, script_file, library):
    run("play", script_file(up_to(WEST, "one_last_job")), "--save", "Ours")
    session = Session.of(library.campaign(library.find("Ours").id))
    session.send(TurnPage())
    run("correct", "Ours", "one_last_job.resolution", "R1")
    assert run("correct", "Ours", "one_last_job.victory", "4", "--json")["waiting_on"].startswith("one_last_job.")
    session.catch_up()
    session.send(FillIn(key="one_last_job.defeated", part=ROLAND, value="mental"))
    tasks = json.dumps(WEST["chapters"]["an_offer_you_cant_refuse"]["tasks"])
    roland = run("correct", "Ours", "an_offer_you_cant_refuse.tasks", tasks, "--json")["investigators"][ROLAND]
    assert (roland["xp"], roland["mental"], roland["task"]) == (4, 1, "do_no_harm")


def test_what_a_corrected_guide_changed_is_said_until_a_command_plays_on(run, script_file, library):
    run("play", script_file(WEST), "--save", "Ours")
    saved = library.store.snapshot(campaign_id := library.find("Ours").id)
    saved.log["values"]["characters"][ROLAND]["fields"]["xp_earned"] = 1
    library.store.save_snapshot(campaign_id, replace(saved, fingerprint="older"))
    said = ["Roland Banks: XP earned: 1 →" in run(command, "Ours") for command in ("show", "show", "undo", "show")]
    assert said == [True, True, True, False]


def test_correct_names_a_later_answer_that_it_rules_out_and_waits_there(run, script_file):
    run("play", script_file(WEST), "--save", "Ours")
    said = run("correct", "Ours", "the_doom_of_arkham_part_2.plan", "stand")
    assert "No longer possible" in said
    assert "resolution: Resolution 2" in said
    assert "Waiting on the_doom_of_arkham_part_2.resolution" in said
