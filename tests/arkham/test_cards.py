import pytest

from drowned_city.arkham.investigators import all_investigators, as_character, choosable, find_investigator, original
from drowned_city.arkham.tokens import SUPPLY, TOKENS, numeric_value, parse_token, token_name
from drowned_city.arkham.weaknesses import all_weaknesses, known_weakness, weaknesses_with
from drowned_city.errors import UserError


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (1001, "01001"),
        (" 1001 ", "01001"),
        ("  roland   BANKS", "01001"),
        ("“Skids” O’Toole", "01003"),
        ("skids otoole", "01003"),
        ("Kohaku Narukami", "10012"),
        ("Andre\u0301 Patel", "60351"),
        ("Subject 5U-21", "89001"),
        ("Agatha Crane (mystic)", "11008"),
        ("98004", "98004"),
    ],
)
def test_an_investigator_is_found_as_people_type_it(typed, code):
    assert find_investigator(typed).code == code


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Agatha Crane", "11007.*11008"),
        ("Rolland Bank", "did you mean “Roland Banks”"),
        ("Daisy", "did you mean “Daisy Walker”"),
        ("01006", "code 01006"),
        ("", "No investigator"),
    ],
)
def test_an_unclear_investigator_gets_help(typed, message):
    with pytest.raises(UserError, match=message):
        find_investigator(typed)


def test_every_choosable_card_has_a_label_that_finds_it():
    assert all(find_investigator(card.label) == card for card in choosable())
    assert {"01501", "98004"}.isdisjoint(card.code for card in choosable())


def test_every_printing_leads_to_an_original_of_the_same_name():
    for card in all_investigators():
        first = original(card)
        assert (first.name, first.same_as, first.parallel_of) == (card.name, None, None)


def test_a_parallel_character_has_its_own_figures_and_knows_its_original():
    character = as_character(find_investigator("90017"), "Player 1")
    assert (character.id, character.name, character.player) == ("90017", "Agnes Baker", "Player 1")
    assert [character.facts[fact] for fact in ("original", "health", "sanity", "willpower")] == ["01004", 8, 6, 5]


def test_reprints_of_a_weakness_are_one_card():
    assert known_weakness(1096) == known_weakness("12097") == known_weakness(" amnesia")
    assert known_weakness("Amnesia").copies() == 2
    assert known_weakness("the tower xvi").codes == ("05042",)
    assert known_weakness("Unspeakable Oath") is None


def test_weaknesses_are_offered_by_trait_class_and_party_size():
    def names(traits, faction="guardian", players=1):
        return {weakness.name for weakness in weaknesses_with(traits, faction=faction, players=players)}

    assert names(["omen", "Criminal"]) == {
        "The 13th Vision",
        "The Tower • XVI",
        "Damned",
        "The Devil • XV",
        "Mob Enforcer",
    }
    assert names(["Madness"], players=2) - names(["Madness"]) == {"Kleptomania", "Narcolepsy"}
    assert names([]) - names([], faction="seeker") == {"Lurker in the Dark"}
    assert len(names([], faction="neutral", players=4)) == len(all_weaknesses()) - 5


@pytest.mark.parametrize(
    ("typed", "token"),
    [("1", "+1"), ("−2", "-2"), ("– 3", "-3"), ("+0", "0"), ("Auto-Fail", "auto_fail"), (" elder sign", "elder_sign")],
)
def test_a_token_is_read_as_people_type_it(typed, token):
    assert parse_token(typed) == token


@pytest.mark.parametrize("typed", ["2", "-9", "", "elder", "1.5"])
def test_other_words_are_not_tokens(typed):
    with pytest.raises(UserError, match="not a chaos token"):
        parse_token(typed)


def test_tokens_have_names_values_and_a_core_set_supply():
    assert [parse_token(token_name(token)) for token in TOKENS] == list(TOKENS)
    assert [numeric_value(token) for token in ("+1", "0", "-8", "skull")] == [1, 0, -8, None]
    assert sum(SUPPLY.values()) == 44
