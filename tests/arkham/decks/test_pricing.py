"""Each price is worked out by hand from the Rules Reference, the FAQ and the cards."""

import pytest

from drowned_city.arkham.decks.pricing import price
from drowned_city.exchange.decks.reading import read_deck
from tests.support.decks import OCTGN, ROLANDS, TEXT, codes, deck_json, deck_of

HOLE, RESEARCH = "Down the Rabbit Hole", "Arcane Research"
ACID, GLYPHS_3, ARMOR, WORD = "02263", "03192", "cus_09021", "cus_09081"


def cost(before, after, both="", old=None, **new):
    return price(deck_of(f"{before}; {both}", **old or {}), deck_of(f"{after}; {both}", **new)).cost


@pytest.mark.parametrize(
    ("before", "after", "both", "xp"),
    [
        ("2 Knife", "2 Shotgun 4", "", 8),
        ("Knife", "Machete", "", 1),
        ("2 Magnifying Glass", "2 Magnifying Glass 1", "", 2),
        ("Shrivelling; Shrivelling 3", "2 Shrivelling 5", "", 5 + 2),
        ("Shrivelling", "2 Shrivelling 3", "", 3 + 3),
        ("Shrivelling 5", "Shrivelling 3", "", 3),
        ("01009", "60233", "", 5),  # Daisy's Necronomicon is no lower level of the other.
        ("", "Charon's Obol", "", 2),
        ("The Red Clock 2", "The Red Clock 5", "", 10 - 4),
        ("3 Knife", "3 Three Aces", "", 1),
        ("2 Three Aces; Knife", "3 Three Aces", "", 1),  # The free copies come only with the purchase.
        ("3 Knife", "06241; 06242; 06243", "", 2),
        ("Knife", "Amnesia; Ruby Standish; 77001", "", 0),
        ("01016", "01516", "", 0),
        ("Streetwise", "Streetwise 3; Guts", "", 3),
        ("", "Versatile; 2 Guts; 2 Knife; 2 Machete", "", 2 + 1),
        ("2 Leo De Luca", "53010; 2 Guts", "", 6),  # On Your Own forces allies out, and their places fill for free.
        ("2 Knife; Kukri", "2 Guts; Machete", "Adaptable", 1),
        ("2 Knife", "2 Guts; Adaptable", "", 1),
        ("2 Shotgun 4", "2 Guts", "Adaptable", 2),
        ("2 Knife", "Shrewd Analysis; 2 Guts", "2 Adaptable", 1),
        ("2 Knife; Kukri", "3 Open Gate", "Adaptable", 1),
        ("2 Shrivelling", "2 Shrivelling 3", f"2 {RESEARCH}", 6 - 2),
        ("2 Fearless", "2 Fearless 2", RESEARCH, 4),
        ("Shrivelling; Knife", "Shrivelling; Shrivelling 3", f"2 {RESEARCH}", 3 - 2 + 1),
        ("2 Shrivelling", f"2 Shrivelling 3; {RESEARCH}", "", 7),
        ("Archaic Glyphs", GLYPHS_3, RESEARCH, 3),
        ("Ward of Protection; Shrivelling", "Ward of Protection 2; Shrivelling 5", f"2 {RESEARCH}", 7 - 2),
        ("2 Fearless; 2 Knife", "2 Fearless 2; Shotgun 4; Guts", HOLE, 4 - 2 + 5 + 1),
        ("3 Knife", "3 Three Aces", HOLE, 2),
        ("", "Versatile; 2 Guts", HOLE, 3),
        # The first Spell is also one of the first two cards, so one point of the four is lost.
        (
            "2 Ward of Protection; Rite of Seeking",
            "2 Ward of Protection 2; Rite of Seeking 2",
            f"{HOLE}; 2 {RESEARCH}",
            3,
        ),
        ("2 Fearless; Ward of Protection", "2 Fearless 2; Ward of Protection 2", f"{HOLE}; 2 {RESEARCH}", 2),
        ("2 Strange Solution", f"{ACID}; 02262", "Shrewd Analysis", 4),
        ("Strange Solution; Archaic Glyphs", f"{ACID}; {GLYPHS_3}", "Shrewd Analysis", 7),
    ],
)
def test_buying_and_upgrading(before, after, both, xp):
    assert cost(before, after, both) == xp


@pytest.mark.parametrize(
    ("after", "exiled", "both", "xp"),
    [
        ("2 Flare; 2 Stroke of Luck", "2 Flare", "", 2),
        ("2 Guts; 2 Stroke of Luck", "2 Flare", "", 0),
        ("2 Flare; 2 Stroke of Luck", "2 Flare; 2 Stroke of Luck", "Déjà Vu", 6 - 3),
        ("2 Flare; 2 Stroke of Luck", "2 Stroke of Luck", "2 Déjà Vu", 0),
        ("Flare; Guts; 2 Stroke of Luck", "Flare", HOLE, 0),
    ],
)
def test_exile(after, exiled, both, xp):
    assert cost("2 Flare; 2 Stroke of Luck", after, both, exiled=exiled) == xp


def test_an_exiled_card_cannot_be_upgraded_and_its_gap_waits():
    assert cost("Fire Extinguisher 1", "Fire Extinguisher 3", exiled="Fire Extinguisher 1") == 3
    short = ROLANDS.replace("2 Knife", "Knife")
    assert cost(short, ROLANDS, old={"exiled": "Flare"}) == 0
    assert cost(short, ROLANDS) == 1


@pytest.mark.parametrize(
    ("taboo", "before", "after", "xp"),
    [(None, "", "Key of Ys", 5), (1, "", "Key of Ys", 10), (1, "Knife", "Machete", 2), (10, "Knife", "Machete", 1),
     (10, "Knife", "Underworld Market", 6), (10, "Scavenging", "Scavenging 2", 2), (10, "Knife", "Signum Crucis", 1),
     (4, "", "Flute of the Outer Gods", 8), (5, "", "Flute of the Outer Gods", 4), (3, "Double or Nothing", "Guts", 0)],
)  # fmt: skip
def test_taboo_lists(taboo, before, after, xp):
    assert cost(before, after, taboo_id=taboo) == xp


@pytest.mark.parametrize(
    ("before", "was", "after", "now", "both", "xp"),
    [
        ("2 Hunter's Armor", "0|1", "2 Hunter's Armor", "0|1,1|2", "", 2),
        ("2 Knife", "", "2 Hunter's Armor", "", "", 2),
        ("2 Knife", "", "2 Hunter's Armor", "5|3", "", 3),
        ("2 Knife", "", "2 Hunter's Armor", "5|3", HOLE, 4),
        ("Hunter's Armor; Knife", "5|3", "2 Hunter's Armor", "5|3", "Adaptable", 1),
        ("2 Hunter's Armor", "", "2 Hunter's Armor", "5|3", HOLE, 2),
        ("2 Hunter's Armor", "5|3", "2 Hunter's Armor", "0|1", "", 1),
    ],
)
def test_customizable_cards(before, was, after, now, both, xp):
    assert cost(before, after, both, {"meta": {ARMOR: was}}, meta={ARMOR: now}) == xp


def test_a_spells_boxes_are_an_upgrade_of_it():
    assert cost("", "", f"2 Power Word; {RESEARCH}", meta={WORD: "5|3"}) == 2


def test_copies_outside_the_deck_limit():
    assert cost("Shrivelling 3", "Shrivelling 3; Shrivelling 5", HOLE, ignored="Shrivelling 3") == 5 - 1
    assert cost("", "2 Ace of Rods", ignored="Ace of Rods") == 1


def test_a_spirit_deck_is_upgraded_apart():
    def spirits(cards):
        return {"who": "02004", "meta": {"alternate_back": "90049", "extra_deck": ",".join(codes(cards))}}

    assert cost("", "", "Knife", spirits("Beat Cop; Guard Dog"), **spirits("Beat Cop 2; Stray Cat")) == 2 + 1
    assert cost("", "Versatile", "Knife", spirits("Guard Dog"), **spirits("Stray Cat")) == 2 + 1


def test_each_charge_has_its_reason():
    new = deck_of(f"{HOLE}; 2 Fearless 2; Charon's Obol")
    charges = price(deck_of(f"{HOLE}; 2 Fearless"), new).charges
    assert sorted((one.card.name, one.copies, one.xp, one.reason(new)) for one in charges) == [
        ("Charon's Obol", 1, 1, HOLE),
        ("Charon's Obol", 1, 2, "a new card, exceptional"),
        ("Fearless", 2, -2, HOLE),
        ("Fearless", 2, 4, "upgraded from level 0"),
    ]


def test_allowances_come_once_for_each_break_and_a_starting_deck_has_none_to_need():
    old, new = deck_of("Adaptable; 2 Knife; 2 Kukri"), deck_of("Adaptable; 2 Guts; 2 Machete")
    assert [price(old, new, breaks).cost for breaks in (0, 1, 2)] == [0, 2, 0]
    assert price(deck_of("Shotgun 4"), deck_of("Beat Cop 2"), 0).cost == -2


@pytest.mark.parametrize("text", [TEXT, OCTGN], ids=["text", "octgn"])
def test_the_same_cards_in_another_format_cost_nothing(text):
    assert price(read_deck(deck_json()), read_deck(text)) == price(read_deck(text), read_deck(deck_json())) == ((),)


def test_a_text_list_keeps_its_level_where_it_gives_no_subtitle():
    old = read_deck(TEXT.replace("1x Do No Harm", "1x Dream Diary [3]"))
    new = old.changed(slots=old.slots, unsure=(), source="json")
    lower = deck_of("Dream Diary").slots
    [diary] = (key for key in old.unsure if old.card_at(key).name == "Dream Diary")
    before = new.changed(slots={key: n for key, n in old.slots.items() if key != diary} | lower)
    assert (price(before, old).cost, price(new, old).cost) == (3, 0)
