import argparse
import json

import pytest

from drowned_city.cli import deck, odds
from drowned_city.errors import UserError
from tests.support.decks import OCTGN, ROLANDS, deck_json, written


@pytest.fixture
def run(capsys):
    def run(command, *words):
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        command.run(parser.parse_args(map(str, words)))
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("value", "success"),
    [("skull=−1", "1/3"), ("Skull = 0", "2/3"), ("skull=-1+", "1/2"), ("skull=FAIL", "1/3"), ("skull=success", "2/3")],
)
def test_odds_take_each_kind_of_value(run, value, success):
    printed = run(odds, "--bag=1, Skull ,Auto-Fail,", "--skill=2", "--difficulty=2", "--value", value, "--json")
    assert (json.loads(printed.out)["success"], printed.err) == (success, "")


@pytest.mark.parametrize(("bag", "success"), [("0", "1/1"), ("auto_fail", "0/1")])
def test_certain_odds_are_still_fractions(run, bag, success):
    assert json.loads(run(odds, f"--bag={bag}", "--skill=1", "--difficulty=1", "--json").out)["success"] == success


def test_a_symbol_without_a_value_counts_as_zero_and_says_so(run):
    printed = run(odds, "--bag=skull,-1,-1,auto_fail", "--skill=2", "--difficulty=2")
    assert "25.0% (1/4)\nOne more point of skill adds 50.0%" in printed.out
    assert "--value skull=N" in printed.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--bag="], "empty"),
        (["--bag=" + "0," * 201], "limit is 200"),
        (["--bag=skul"], "did you mean “skull”"),
        (["--value=skull"], "TOKEN=N"),
        (["--value=skull=lots"], "“lots”"),
        (["--value=skull=-1", "--value=skull=-2"], "two different"),
        (["--skill=1.5"], "--skill"),
        (["--difficulty=-1"], "negative"),
    ],
)
def test_bad_odds_questions_name_their_cause(run, words, message):
    with pytest.raises(UserError, match=message):
        run(odds, "--bag=0", "--skill=1", "--difficulty=1", *words)


def test_a_deck_is_printed_as_json_or_for_reading(run, tmp_path):
    path = tmp_path / "deck.json"
    path.write_text(deck_json(meta='{"alternate_front": "90024"}'), encoding="utf-8")
    printed = json.loads(run(deck, path, "--json").out)
    assert [printed[key] for key in ("investigator", "front", "unspent", "cards")] == ["01001", "90024", 3, 7]
    summary = run(deck, path).out
    assert "Kōhaku 🐙 <img src=x> R&D" in summary
    assert "Roland Banks (parallel), 90024: 9 health, 5 sanity" in summary


def test_a_shared_name_is_settled_with_an_option(run, tmp_path):
    path = tmp_path / "deck.o8d"
    path.write_text(OCTGN.replace("Roland Banks", "Agatha Crane"))
    with pytest.raises(UserError, match=r"11007.*11008.*--investigator"):
        run(deck, path)
    assert json.loads(run(deck, path, "--investigator=11008", "--json").out)["investigator"] == "11008"


def test_a_decks_cards_are_listed(run, tmp_path):
    path = tmp_path / "deck.json"
    path.write_text(deck_json(slots={"01026": 2, "77001": 1}), encoding="utf-8")
    assert json.loads(run(deck, path, "--json").out)["card_list"] == [
        {"code": "77001", "name": "77001", "subtitle": None, "type": None, "level": None, "copies": 1},
        {"code": "01026", "name": "Extra Ammunition", "subtitle": None, "type": "event", "level": 1, "copies": 2},
    ]
    assert "Events (2)\n  2× Extra Ammunition (1)\n\nOther cards (1)\n  1× 77001\n" in run(deck, path).out


def test_an_upgrade_is_priced_and_judged(run, tmp_path):
    old, new, other = (tmp_path / name for name in ("old.json", "new.json", "other.json"))
    old.write_text(written(ROLANDS))
    new.write_text(written(ROLANDS.replace("2 Beat Cop", "2 Beat Cop 2; Dodge")))
    other.write_text(written(ROLANDS, "01002"))
    printed = json.loads(run(deck, new, "--after", old, "--json").out)
    assert (printed["cost"], printed["legal"], printed["problems"]) == (
        5,
        False,
        ["The deck has 31 cards, and needs 30."],
    )
    assert [(one["code"], one["xp"], one["reason"]) for one in printed["charges"]] == [
        ("01028", 4, "upgraded from level 0"),
        ("01023", 1, "a new card"),
    ]
    assert "costs 5 XP\n   +4  2× Beat Cop (2): upgraded from level 0\n" in run(deck, new, "--after", old).out
    assert json.loads(run(deck, old, "--json").out)["legal"] is True
    with pytest.raises(UserError, match="Daisy Walker and the other for Roland Banks"):
        run(deck, new, "--after", other)


@pytest.mark.parametrize(
    ("cards", "fields", "earned"),
    [
        ("Knife", {}, 0),
        ("2 Shotgun 4; 2 Beat Cop 2", {"xp": 2}, 14),
        ("2 Shotgun 4; 2 Beat Cop 2", {"xp": 3}, None),
        ("Knife", {"xp": 15, "xp_spent": 15}, None),
        ("Knife", {"xp": 3, "previous_deck": 7}, None),  # What was earned before is not in the file.
    ],
)
def test_lilys_second_discipline_needs_15_xp(run, tmp_path, cards, fields, earned):
    path = tmp_path / "deck.json"
    path.write_text(written(f"{cards}; 08011a; 08012a; 2 08015", "08010", **fields))
    problems = [one for one in json.loads(run(deck, path, "--json").out)["problems"] if "Discipline" in one]
    assert problems == [f"It has 2 copies of Discipline, and with {earned} XP earned may hold 1."] * (
        earned is not None
    )


def test_a_price_names_the_cards_whose_level_a_list_leaves_open(run, tmp_path):
    listed, exact = tmp_path / "deck.o8d", tmp_path / "deck.json"
    listed.write_text(OCTGN.replace("Flashlight", "Beat Cop"))
    for cards, old, new in (("2 Beat Cop 2", listed, exact), ("2 Beat Cop", exact, listed)):
        exact.write_text(written(cards))
        printed = run(deck, new, "--after", old, "--json")
        assert json.loads(printed.out)["unpriced"] == ["Beat Cop"]
        assert "leaves out any upgrade to these cards: Beat Cop." in printed.err


def test_an_upgrade_from_two_classes_is_not_legal_for_subject_5u_21(run, tmp_path):
    old, new = tmp_path / "old.json", tmp_path / "new.json"
    old.write_text(written("Beat Cop; Shrivelling", "89001"))
    new.write_text(written("Beat Cop 2; Shrivelling 3", "89001"))
    problems = json.loads(run(deck, new, "--after", old, "--json").out)["problems"]
    assert problems[-1].endswith("only one class. It has gained Beat Cop (2) and Shrivelling (3).")
