import json

import pytest

from drowned_city.__main__ import main
from tests.support.scripts import save

BAG = "--bag=0,-2,skull,auto_fail,elder_sign"


@pytest.fixture
def odds(capsys):
    def odds(*words):
        status = main(["odds", "--skill=3", "--difficulty=3", *words])
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out) if "--json" in words else printed.out + printed.err

    return odds


@pytest.mark.parametrize(
    ("words", "success"),
    [
        (["--investigator=Jim Culver"], "3/5"),
        (["--investigator=90049"], "2/5"),  # his parallel front leaves skulls alone
        (["--investigator=Jim Culver", "--value=elder_sign=-1"], "2/5"),
        (["--investigator=04004", "--with=Father Mateo"], "3/5"),
        (["--investigator=01005"], "2/5"),
        (["--investigator=01005", "--with=01005"], "16/25"),  # 1 - (3/5)²
        (["--with=Grotesque Statue"], "7/10"),  # 3 of the 10 pairs hold nothing that passes
        (["--with=Ritual Candles", "--with=02029"], "3/5"),
        (["--with=Athena", "--redraw-auto-fail"], "12/25"),
    ],
)
def test_the_chance_with_an_investigator_or_a_card(odds, words, success):
    assert odds(BAG, "--value=skull=-2", "--json", *words)["success"] == success


def test_the_chance_without_the_cards_and_the_symbol_to_name_are_given(odds):
    report = odds(BAG, "--value=skull=-2", "--with=Defiance", "--json")
    assert (report["success"], report["without_cards"], report["symbol_to_name"]) == ("3/5", "2/5", "skull")
    assert "Without: 40.0% (2/5).\nThe symbol to name is Skull." in odds(BAG, "--value=skull=-2", "--with=Defiance")


def test_a_variable_elder_sign_says_what_it_counts(odds):
    assert "varies (Clues here)" in odds(BAG, "--investigator=01001")


def test_two_cards_that_are_not_computed_together_are_refused(odds):
    assert "not computed together" in odds(BAG, "--with=04197", "--with=Jacqueline Fine")


def test_jims_skulls_are_zero_in_a_campaign(odds, library):
    script = {"difficulty": "standard", "investigators": ["02004"], "start_at": "the_western_wall", "route": "west"}
    save(library, script, "Jim")
    # +1, two 0s, two skulls and the Elder Sign, of 16.
    assert odds("--campaign=Jim", "--investigator=02004", "--json")["success"] == "3/8"
