import pytest

from drowned_city.arkham.glossary import glossary
from drowned_city.arkham.search import search_investigators
from drowned_city.catalogue.guides import load_guide
from drowned_city.folders import package_folders
from drowned_city.guide.expressions import PLACEHOLDER
from drowned_city.guide.strings import strings_of
from drowned_city.languages import choose, speak
from drowned_city.text import CARD_LANGUAGES, ENGLISH, card_language, set_card_language, speaking
from drowned_city.views.reference import search


@pytest.mark.parametrize(
    ("english", "role", "printed"),
    [
        ("Chilling Cold", "Gather.items", "Grabeskälte"),
        ("Set aside Graveyard and Your House.", "Do.do", "Set aside Friedhof and Dein Haus."),
        ("Set aside the whole Pilgrims set.", "Do.do", "Set aside the whole Pilger set."),
        ("Flood here", "Counter.label", "Flood here"),
        ("Doomed", "Rule.title", "Doomed"),
        ("{'Your House' in cards}", "Do.do", "{'Your House' in cards}"),
    ],
)
def test_only_names_are_replaced(english, role, printed):
    assert glossary("de", package_folders()["drowned_city"]).put_in(english, english, role) == printed


@pytest.mark.parametrize(
    ("cards", "english", "role", "printed"),
    [
        ("es", "Everyone starts at Great Stair.", "Do.do", "Everyone starts at La gran escalera."),
        ("es", "Leave by the Great Stair.", "Do.do", "Leave by La gran escalera."),
        ("es", "The Court of the Ancients fell.", "Remark.recap", "La corte de los antiguos fell."),
        ("es", "Discard the Gang Enforcer.", "Do.do", "Discard the Sicaria de banda."),
        ("es", "Set aside both Gang Enforcers.", "Do.do", "Set aside both Sicaria de banda."),
        ("es", "Hoary Wings", "Counter.label", "Alas ancestrales"),
        ("es", "Ruined locations", "Counter.label", "Ruined locations"),
        ("ru", "Grisly “Mask”", "Item.label", "Жуткая «маска»"),
        ("ru", "You stole the Barrier Node.", "Remark.recap", "You stole the Узел барьера."),
        ("ru", "Escape the Tower", "Stage.title", "Побег из башни"),
        ("de", "The Apiary", "Item.label", "Das Apiarium"),
        ("de", "The Doom of Arkham, Part II", "Chapter.title", "Arkhams Verderben (Teil II)"),
        ("pt", "The Doom of Arkham, Part II", "Chapter.title", "The Doom of Arkham, Part II"),
    ],
)
def test_a_name_is_known_as_the_guide_writes_it(cards, english, role, printed):
    assert glossary(cards, package_folders()["drowned_city"]).put_in(english, english, role) == printed


@pytest.mark.parametrize("cards", CARD_LANGUAGES[1:])
def test_every_language_keeps_the_placeholders(cards):
    written = strings_of(load_guide("drowned_city"))
    set_card_language(cards)
    printed = strings_of(load_guide("drowned_city"))
    assert printed != written
    assert [PLACEHOLDER.findall(one.text) for one in printed] == [PLACEHOLDER.findall(one.text) for one in written]


def test_what_is_saved_is_english_but_an_english_phone_has_our_cards(data_folder):
    written = load_guide("drowned_city")
    choose("cards", "de")
    speak(ENGLISH)
    with speaking(ENGLISH):
        assert load_guide("drowned_city") is written
    with speaking(ENGLISH, with_our_cards=True):
        assert card_language() == "de"
        note = load_guide("drowned_city").notes["arkham_annihilated"]
    assert note.text == "Cthulhu hat die Stadt Arkham ausgelöscht"


def test_searches_find_either_name():
    set_card_language("ru")
    assert search_investigators("Дейзи")[0].name == search_investigators("Daisy")[0].name == "Daisy Walker"
    guide = load_guide("drowned_city")
    assert search(guide, guide.rules, "Obsidian Claw")
