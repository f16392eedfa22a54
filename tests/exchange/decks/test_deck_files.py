import json
import random

import pytest

from drowned_city.arkham.decks.deck import Deck
from drowned_city.errors import UserError
from drowned_city.exchange.decks.named import AmbiguousInvestigator
from drowned_city.exchange.decks.reading import read_deck, read_deck_file
from drowned_city.exchange.reading import decode
from tests.support.decks import OCTGN, SLOTS, TEXT, deck_json

FORMATS = pytest.mark.parametrize("text", [deck_json(), TEXT, OCTGN], ids=["json", "text", "octgn"])


@FORMATS
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_every_format_gives_the_same_deck_whatever_its_extension(tmp_path, text, encoding):
    path = tmp_path / "deck.dat"
    path.write_bytes(("\n" + text).replace("\n", " \r\n").encode(encoding))
    deck = read_deck_file(path)
    assert (deck.investigator, deck.front, deck.cards, deck.placeholders) == ("01001", "01001", 7, 1)
    assert (deck.weaknesses, deck.story_cards) == (("Amnesia",), ("Andy Van Nortwick", "Do No Harm"))
    assert (deck.unspent, deck.warnings) == (3 if deck.source == "json" else None, ())
    assert Deck.from_json(json.loads(json.dumps(deck.to_json()))) == deck


@pytest.mark.parametrize(
    "text",
    [
        deck_json(investigator_code=1001, xp="7", xp_spent=5.0, meta={}),
        deck_json(slots={f" {code.lstrip('0').upper()} ": str(count) for code, count in SLOTS.items()}),
        deck_json().replace('"investigator_code"', '"Investigator_Code "'),
        f'{{"type": "deck", "data": {deck_json()}}}',
        f"[{deck_json()}, {deck_json(xp=0, next_deck=1)}]",
        f"```json\n{deck_json()}\n```\n",
    ],
    ids=["numbers", "codes", "keys", "wrapped", "history", "fenced"],
)
def test_untidy_json_reads_like_clean(text):
    deck = read_deck(text)
    assert deck.model_copy(update={"spending": deck.spending[-1:], "earlier": ()}) == read_deck(deck_json())


@pytest.mark.parametrize(
    ("code", "meta", "front", "plays", "warns"),
    [
        ("01501", "", "01501", "01001", False),
        ("98004", "{}", "98004", "01001", False),
        ("01504", '{"alternate_front": "90017"}', "90017", "90017", False),
        ("01004", '{"alternate_front": "", "alternate_back": "90017"}', "01004", "01004", False),
        ("01001", '{"alternate_front": "90017"}', "01001", "01001", True),
        ("01001", '{"transform_into": "99999"}', "99999", "01001", True),
        ("01001", '{"alternate', "01001", "01001", True),
    ],
)
def test_the_front_is_resolved(code, meta, front, plays, warns):
    deck = read_deck(deck_json(investigator_code=code, meta=meta))
    assert (deck.investigator, deck.front, deck.card.code, bool(deck.warnings)) == (code, front, plays, warns)


def test_odd_figures_are_kept_with_a_warning():
    deck = read_deck(deck_json(slots={"01000": -1, "01006": 1}, xp=3, xp_spent=4, xp_adjustment=None))
    assert (deck.cards, deck.placeholders, deck.unspent, len(deck.warnings)) == (1, 0, -1, 2)


@pytest.mark.parametrize("name", ["[Solo] Roland", "<b>Fed</b>", "2x the fun", "Assets", "Daisy Walker"])
def test_a_text_deck_can_have_any_name(name):
    deck = read_deck(TEXT.replace("Night shift", name))
    assert (deck.name, deck.investigator, deck.cards) == (name, "01001", 7)


def test_subtitles_are_read_in_both_forms():
    more = "1x Unspeakable Oath (Curiosity) (Return to the Path to Carcosa)\n1x Dendromorphosis :Natural [1] (Pack)\n"
    assert read_deck(TEXT + more).weaknesses == ("Amnesia", "Dendromorphosis", "Unspeakable Oath (Curiosity)")


def test_a_line_that_is_no_card_is_pointed_out():
    assert read_deck(TEXT.replace("2x Flashlight", "two Flashlights")).warnings[0].startswith("Line 8 ")


def test_a_shared_name_is_settled_by_the_packs_or_the_player():
    assert read_deck(TEXT.replace("Roland Banks", "Joe Diamond")).investigator == "12004"
    agatha = OCTGN.replace("Roland Banks", "Agatha Crane")
    with pytest.raises(AmbiguousInvestigator) as asked:
        read_deck(agatha, "01001")
    assert [card.code for card in asked.value.candidates] == ["11007", "11008"]
    assert read_deck(agatha, "11008").investigator == "11008"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<deck><section name="Chaos Bag" shared="True"><card qty="1">+1</card></section></deck>', "a chaos bag"),
        ('<!DOCTYPE deck [<!ENTITY a "b">]><deck>&a;</deck>', "entities"),
        ("<deck>" * 51, "nested too deeply"),
        ("<deck>" + "<a/>" * 6000, "5000 elements"),
        ("<svg/>", "not an OCTGN deck"),
        ("<!DOCTYPE html><html>", "web page"),
        (OCTGN.replace("a6d114c7", "00000000"), "another game"),
        (OCTGN.replace('qty="2"', 'qty="two"'), "“two”.*Flashlight"),
        (OCTGN[:400], "cut off"),
        (TEXT[:-5], "cut off"),
        (TEXT[:-14], "cut off"),
        (deck_json()[:-9], "cut off"),
        (deck_json(investigator_code="01006"), "code 01006"),
        (deck_json(investigator_code=None), "investigator_code"),
        (deck_json(slots="none"), "slots"),
        (deck_json(slots={"01006": 1.5}), "1.5.*01006"),
        (deck_json(slots={"01006": None}), "null.*01006"),
        (deck_json(xp=True), "xp.*whole number"),
        (f"[{deck_json()}, {deck_json(investigator_code='01002')}]", "2 different decks"),
        ('{"investigators": ["01001"]}', "play script"),
        ('{"campaigns": [], "decks": []}', "backup"),
        ("[]", "not a deck"),
        ("2x Flashlight", "no investigator"),
        ("# My deck\n- Flashlight x2", "Markdown"),
        ("https://arkhamdb.com/deck/view/1", "a link"),
        ("Milk, eggs", "not a deck"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_is_not_a_deck_is_refused_with_its_cause(text, message):
    with pytest.raises(UserError, match=message):
        read_deck(text)


def survives(data):
    """True for a deck that can be stored and False for a refusal; any other exception fails the test."""
    try:
        deck = read_deck(decode(data))
    except UserError:
        return False
    assert Deck.from_json(json.loads(deck.model_dump_json())).card == deck.card
    return True


@FORMATS
def test_damaged_files_are_read_or_refused_but_never_crash(text):
    chance = random.Random(1926)
    splinters = [b"", b"\0", b"\xff", b'"', b"\\", b"[", b"}", b"<", b"&", b"(", b"-", b"0", b"\n", b"\\ud800", b"e999"]
    outcomes = set()
    for _ in range(600):
        data = bytearray(text.encode(chance.choice(["utf-8", "utf-8", "utf-16"])))
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(data) + 1)
            data[start : start + chance.choice([0, 1, 2, 30, 999])] = chance.choice(splinters)
        outcomes.add(survives(bytes(data)))
    assert outcomes == {True, False}


def test_a_value_of_any_type_in_any_field_never_crashes():
    values = [None, True, -1, 1e20, "", "x", "[]", [], [[]], {}, {"01006": {}}, {"alternate_front": [1]}]
    fields = json.loads(deck_json())
    outcomes = {survives(deck_json(**{key: value}).encode()) for key in fields for value in values}
    assert outcomes == {True, False}
