import json

import pytest

from drowned_city.arkham.investigators import originals_named
from drowned_city.arkham.player_cards import all_player_cards, name_languages, printed_on
from drowned_city.arkham.printed_names import printed_names
from drowned_city.errors import UserError
from drowned_city.exchange.decks.named import AmbiguousInvestigator
from drowned_city.exchange.decks.reading import read_deck
from tests.support.decks import OCTGN, SLOTS, TEXT, deck_json, fan_made_deck


def listed(deck):
    return [(copies, card.name, card.type, card.level) for card, copies in deck.listed()]


def as_text(investigator, *cards):
    return f"Deck\n\n{investigator}\nPacks: Box\n\nAssets\n" + "".join(f"1x {card} (Box)\n" for card in cards)


def as_octgn(investigator, *cards):
    held = "".join(f'<card qty="1">{card}</card>' for card in cards)
    return f'<deck><section name="Investigator"><card>{investigator}</card></section><section>{held}</section></deck>'


NAMED = pytest.mark.parametrize("written", [as_text, as_octgn])


def test_cards_are_listed_by_name_type_and_level_and_an_unknown_one_by_its_code():
    deck = read_deck(deck_json(slots={"01016": 1, "01516": 1, "01026": 2, "01007": 1, "77001": 1, "01088": 0}))
    assert listed(deck) == [
        (2, ".45 Automatic", "asset", 0),
        (1, "77001", "", None),
        (1, "Cover Up", "treachery", None),
        (2, "Extra Ammunition", "event", 1),
    ]


def test_a_text_list_tells_levels_apart_and_an_octgn_list_does_not_claim_to():
    text = as_text("Daisy Walker", "Magnifying Glass", "Magnifying Glass [1]", "Strange Solution :Acidic Ichor [4]")
    assert set(read_deck(text).slots) == {"01030", "01040", "02263"}
    octgn = as_octgn("Daisy Walker", "Magnifying Glass", "Charon's Obol")
    assert listed(read_deck(octgn)) == [(1, "Charon's Obol", "asset", 1), (1, "Magnifying Glass", "asset", None)]


def test_the_parasites_and_either_side_of_a_task_are_story_cards():
    deck = read_deck(deck_json(slots={"11535": 1, "11583": 1, "11753b": 1}))
    assert deck.story_cards == ("Hunting Parasite", "No Place Like Home", "Parasitic Transformation")


@NAMED
def test_a_german_list_gives_its_weakness_and_says_what_was_not_recognised(written):
    deck = read_deck(written("Roland Banks", "Gummiente", "Amnesie", "Zufällige Grundschwäche"))
    assert (deck.cards, deck.weaknesses, deck.placeholders) == (3, ("Amnesia",), 1)
    assert [warning[:39] for warning in deck.warnings] == ["1 card was not recognised: “Gummiente”."]
    assert "Gummiente" in [card.name for card, _ in deck.listed()]


@pytest.mark.parametrize("language", ["en", *name_languages()])
def test_every_card_of_this_cycle_is_read_in_every_language(language):
    cards = [card for card in all_player_cards() if "tdcp" in card.packs and "hidden" not in card.flags]
    names = [printed_on(card, language) for card in cards]
    lines = [
        f"{name} :{subtitle} [{card.level or 0}]".replace(" : ", " ")
        for card, (name, subtitle, *_) in zip(cards, names, strict=True)
    ]
    deck = read_deck(as_text("Roland Banks", *lines))
    assert (set(deck.slots), deck.warnings) == ({card.code for card in cards}, ())


def test_german_names_give_their_codes():
    deck = read_deck(
        as_text("Marion Tavares", "Bollwerk [2]", "Charons Obolus [1]", "Seltsame Lösung :Ätzendes Sekret [4]")
    )
    assert list(deck.slots) == ["11028", "03308", "02263"]


@NAMED
def test_an_investigator_is_found_by_a_printed_name(written):
    assert read_deck(written("Роланд Бэнкс", "Knife")).investigator == "01001"
    assert read_deck(written("黛西·沃克", "Knife")).investigator == "01002"
    with pytest.raises(AmbiguousInvestigator) as asked:
        read_deck(written(printed_names("ru")["11007"], "Knife"))
    assert asked.value.candidates == originals_named("Agatha Crane")


@NAMED
def test_an_oath_without_its_subtitle_is_some_oath(written):
    deck = read_deck(written("Roland Banks", "Unspeakable Oath"))
    assert deck.weaknesses == ("Unspeakable Oath",)


@pytest.mark.parametrize("heading", ["Side Deck", "SIDEBOARD:", "## Side deck (3 cards)", "Side Deck\nAssets"])
def test_a_side_deck_does_not_count(heading):
    assert read_deck(f"{TEXT}\n{heading}\n1x Haunted (Core Set)\n2x Knife (Core Set)\n") == read_deck(TEXT)
    assert read_deck(OCTGN.replace("Sideboard", "Side Deck")) == read_deck(OCTGN)


@pytest.mark.parametrize("hidden", [False, True])
def test_a_fan_made_investigator_and_their_cards_are_read(hidden):
    deck = read_deck(fan_made_deck(hidden))
    card = deck.card
    assert (card.name, card.faction, card.health, card.sanity, card.agility) == ("The Diver", "survivor", 8, 5, 4)
    assert (card.traits, deck.weaknesses, deck.warnings) == (("Wayfarer", "Cursed"), ("The Bends",), ())
    assert listed(deck) == [(2, "Air Hose", "asset", 2), (2, "Knife", "asset", 0), (1, "The Bends", "treachery", None)]


def test_hidden_slots_can_belong_to_a_printed_investigator():
    deck = read_deck(deck_json(meta=json.dumps({"hidden_slots": {"slots": {"77001": 2}, "investigator_code": None}})))
    assert (deck.investigator, deck.cards) == ("01001", sum(SLOTS.values()) + 2)


def test_a_fan_made_investigator_without_their_card_is_explained():
    with pytest.raises(UserError, match="fan-made investigator, whose card is not in it"):
        read_deck(deck_json(investigator_code="0b7e2c1a-55d0-4c6e-9f3b-7a1d2e3f4a5b"))


def test_a_parallel_front_is_no_transformation():
    assert read_deck(deck_json(meta={"transform_into": "11068b"})).turned_into == "11068b"
    assert read_deck(deck_json(meta={"alternate_front": "90024"})).turned_into is None


def test_a_spirit_deck_and_upgrade_sheets_are_read():
    deck = read_deck(deck_json(meta={"extra_deck": "90053, 01518", "cus_09042": "0|0|01060,3|2,4|0"}))
    assert (deck.extra, deck.sheets) == ({"90053": 1, "01018": 1}, {"09042": {0: (0, "01060"), 3: (2, "")}})
    with pytest.raises(UserError, match=r"upgrade sheet of The Raven Quill has “9\|1”"):
        read_deck(deck_json(meta={"cus_09042": "9|1"}))


def test_a_file_with_no_cards_gives_a_deck_that_lists_none():
    assert read_deck(deck_json()).lists_cards and not read_deck(deck_json(slots=[])).lists_cards


def test_a_deck_saved_without_its_cards_can_still_draw_a_weakness():
    saved = read_deck(deck_json(slots={"01000": 2, "01097": 1})).model_copy(update={"slots": {}})
    drawn = saved.with_drawn("01096")
    assert (drawn.weaknesses, drawn.placeholders, drawn.cards, drawn.slots) == (("Amnesia", "Paranoia"), 1, 3, {})
