import json

import pytest

from drowned_city.__main__ import main
from drowned_city.arkham.drawing.cards import optional_abilities
from drowned_city.arkham.investigators import as_character, find_investigator, shown_name
from drowned_city.arkham.player_cards import player_card
from drowned_city.campaigns.card_words import card_words, weakness_words
from drowned_city.campaigns.decks.deck_words import story_words
from drowned_city.campaigns.party import change_investigator
from drowned_city.campaigns.roster import identify
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.sheet.log_sheet import player_sheet
from drowned_city.campaigns.snapshots import snapshot_of
from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.engine.journal import Character
from drowned_city.engine.scope import Scope
from drowned_city.errors import UserError
from drowned_city.exchange.script import play_script
from drowned_city.languages import choose
from drowned_city.text import set_card_language
from tests.support.decks import deck_of
from tests.support.scripts import save

SCRIPT = {
    "difficulty": "hard",
    "investigators": ["01002", "04004"],
    "chapters": {"one_last_job": {"resolution": "R1", "victory": 3}},
}


def played(cards):
    entries = [entry for action in play_script(SCRIPT).actions for entry in action.entries]
    set_card_language(cards)
    return replay(load_guide("drowned_city"), entries)


@pytest.mark.parametrize(
    ("cards", "code", "printed"),
    [
        ("ru", "01002", "Дейзи Уокер"),
        ("ko", "01002", "데이지 워커"),
        ("zh_CN", "11008", "阿加莎·克雷恩"),
        ("de", "01003", "„Skids“ O’Toole"),
        ("es", "04004", "Padre Mateo"),
        ("ru", "90081", "Отец Матео"),  # A parallel that the table lacks has its original's name.
        ("ko", "11001", "Marion Tavares"),
    ],
)
def test_the_printed_name(cards, code, printed):
    set_card_language(cards)
    assert shown_name(as_character(find_investigator(code))) == printed


def test_a_name_that_a_player_typed_stays():
    set_card_language("ru")
    assert shown_name(Character(id="own", name="Daisy Walker")) == "Daisy Walker"
    assert shown_name(Character(id="01002", name="Aunt Daisy", facts={"code": "01002"})) == "Aunt Daisy"


def test_texts_have_the_printed_name_and_conditions_the_english():
    state = played("ru")
    daisy = Scope(state.moment, state.log.members["01002"])
    assert player_sheet(state, "04004").title == "Отец Матео"
    assert daisy.text("{name}; {names(true)}") == "Дейзи Уокер; Дейзи Уокер and Отец Матео"
    assert daisy.holds("name == 'Daisy Walker'")
    assert identify([daisy.me.character], "Дейзи Уокер") == identify([daisy.me.character], "Daisy Walker") == "01002"


def test_json_and_snapshot_are_the_same():
    english = played("en")
    saved = public_log(english), snapshot_of(english)
    russian = played("ru")
    assert (public_log(russian), snapshot_of(russian)) == saved


def test_another_card_is_stored_in_english():
    state = played("ru")
    (edit,) = change_investigator(state, "01002", "01001").entries
    assert edit.becomes.name == "Roland Banks"
    assert replay(state.guide, (*state.request.entries, edit)).log.members["01002"].name == "Роланд Бэнкс"
    with pytest.raises(UserError, match="Отец Матео is already"):
        change_investigator(state, "01002", "90081")


def test_a_deck_list_has_the_names_that_we_know():
    set_card_language("ru")
    assert card_words(player_card("01096"), 1) == "1× Амнезия"
    assert card_words(player_card("01030"), 2) == "2× Лупа"
    assert weakness_words(["Amnesia"], 0) == "Амнезия"
    assert story_words(deck_of("Lita Chantler; Dr. Henry Armitage")) == "Доктор Генри Армитедж, Лита Чентлер"


def test_what_a_program_reads_is_the_same(library, tmp_path, capsys):
    (script := tmp_path / "script.json").write_text(json.dumps(SCRIPT))
    save(library, SCRIPT, "1")

    def output(cards):
        choose("cards", cards)
        export = tmp_path / f"{cards}.json"
        assert main(["export", "1", str(export)]) == 0
        capsys.readouterr()
        odds = ["odds", "--campaign", "1", "--investigator", "04004", "--skill", "4", "--difficulty", "3"]
        for words in (["play", str(script)], ["show", "1"], ["list"], odds):
            assert main([*words, "--json"]) == 0
        return capsys.readouterr().out, export.read_bytes()

    assert output("en") == output("ru")
    assert main(["show", "1"]) == 0
    assert "Дейзи Уокер" in capsys.readouterr().out


def test_the_search_and_the_table_name_an_investigators_card():
    set_card_language("ru")
    assert find_investigator("90001").label == "Дейзи Уокер (parallel)"
    assert find_investigator("Daisy Walker (parallel)").code == "90001"
    assert [card.title for card in optional_abilities("04004")] == ["Отец Матео"]
