from collections import Counter

import pytest

from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.decks.legality import faults_of_upgrade, may_take, verdict_on
from drowned_city.arkham.decks.rules import possible_rules
from drowned_city.arkham.investigators import all_investigators
from drowned_city.arkham.player_cards import all_player_cards, player_card
from drowned_city.exchange.decks.reading import read_deck
from tests.support.decks import NEUTRAL, ROLANDS, code_of, deck_of, fan_made_deck


def problems(cards, who="01001", **fields):
    return list(verdict_on(deck_of(cards, who, **fields)).problems)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("2 Knife", "2 Knife; Ruby Standish; Charisma; Paranoia", None),
        ("2 Knife", "Knife", "The deck has 29 cards, and needs 30."),
        ("2 Knife", "2 Knife; Versatile", "The deck has 30 cards, and needs 35."),
        ("2 Knife", "2 Shrivelling", "Roland Banks may not take Shrivelling."),
        ("2 Knife", "2 Cryptic Research", "Roland Banks may not take Cryptic Research (4)."),
        ("2 Knife", "Knife; Beat Cop 2", "It has 3 copies of Beat Cop, and may hold 2."),
        ("2 Knife", "2 Knife; 01008", "Roland Banks may not take Daisy's Tote Bag."),
        ("2 Knife", "2 Library Pass 1", "Roland Banks may not take Library Pass (1)."),
        ("2 Knife", "2 Knife; Sacred Covenant; Blasphemous Covenant", "It may hold only one Covenant."),
        (
            "2 Knife",
            "2 Knife; Soothing Melody",
            "Soothing Melody is bonded, and is set aside rather than put in a deck.",
        ),
        ("01006", "90030", None),
        ("01006; 01007", "98005; 98006", None),
        ("01006", "98005", "These replacement cards go together: Mysteries Remain and The Dirge of Reason."),
        ("01006", "", "It needs Roland's .38 Special."),
        ("Amnesia", "", "It needs a random basic weakness."),
        ("Amnesia", "Accursed Fate", None),
    ],
)
def test_rolands_deck(old, new, problem):
    assert problems(ROLANDS.replace(old, new))[:1] == [problem] * bool(problem)


def test_a_taboo_list_forbids_and_limits():
    burning = ROLANDS.replace("01006; 01007", "01014; 01015").replace("2 Knife", "2 Burn After Reading")
    forbidden = "The Taboo List forbids Burn After Reading (1)."
    assert [forbidden in problems(burning, "01005", taboo_id=taboo) for taboo in (8, 10)] == [False, True]
    keys = ROLANDS.replace("2 Knife", "2 Key of Ys")
    assert (problems(keys), problems(keys, taboo_id=1)) == ([], ["It has 2 copies of Key of Ys, and may hold 1."])


def test_boxes_raise_a_cards_level():
    deck = ROLANDS.replace("2 Knife", "2 Empirical Hypothesis")
    assert problems(deck, meta={"cus_09041": "4|2,5|2"}) == []
    assert problems(deck, meta={"cus_09041": "4|2,6|3"}) == ["Roland Banks may not take Empirical Hypothesis (3)."]


def test_limited_places_are_shared_out_so_that_all_fit():
    """Carolyn's 15 places take Seeker and Mystic cards; only Versatile's one place takes a Rogue card."""
    seekers = "2 Deduction; 2 Magnifying Glass; 2 Shortcut; 2 Eureka!; 2 Barricade; 2 Scrying; 2 Shrivelling; Fieldwork"
    deck = f"Versatile; 05007; 05008; Amnesia; {seekers}; Burglary; {NEUTRAL.replace('2 Knife', 'Knife')}"
    assert problems(deck, "05001") == []
    assert problems(deck.replace("Knife", "Backstab"), "05001") == [
        "It may hold 1 of these cards, and has 2: Backstab and Burglary."
    ]


def test_a_choice_that_the_deck_leaves_open_is_made_in_its_favour():
    deck = f"{NEUTRAL}; 2 Magnifying Glass; 2 Deduction; 2 Shortcut; 2 Eureka!; 2 Lucky!; 06008; 06009; Amnesia"
    assert problems(deck, "06002") == []
    assert problems(deck, "06002", meta={"faction_selected": "rogue"}) == ["Mandy Thompson may not take Lucky!."]
    assert "The deck has 30 cards, and needs 50." in problems(deck, "06002", taboo_id=10)


@pytest.mark.parametrize(
    ("who", "back", "card", "allowed"),
    [
        ("02002", "02002", "Lucky!", False), ("02002", "90078", "Faustian Bargain", True),
        ("02002", "90078", "Keep Faith", False), ("03004", "03004", "Decorated Skull", True),
        ("05001", "05001", "Liquid Courage", True), ("05001", "05001", "Shotgun 4", False),
        ("05003", "05003", "Lockpicks", False), ("08004", "08004", "Deduction 2", False),
        ("08004", "08004", "Shrivelling 5", True), ("10009", "10009", "Persuasion", True),
        ("11011", "11011", "Lightning Gun", True), ("11011", "11011", "Extra Ammunition", True),
        ("04004", "90081", "Holy Spear", True), ("02003", "90084", "Higher Education 3", False),
        ("89001", "89001", "Charisma", False), ("01002", "01002", "Library Pass 1", True),
        ("09004", "09004", "Runic Axe", True),
    ],
)  # fmt: skip
def test_who_may_take_what(who, back, card, allowed):
    assert may_take(deck_of("", who, meta={"alternate_back": back}))(player_card(code_of(card))) == allowed


@pytest.mark.parametrize("card", all_investigators(), ids=lambda card: card.code)
def test_every_investigator_can_have_a_legal_deck_and_needs_all_of_it(card):
    deck = Deck(investigator=card.code, front=card.code, back=card.code, source="json")
    rules = next(possible_rules(deck))

    def filled(rules, copies):
        slots = Counter({next(iter(group)): next(iter(group.values()))[0] for group in rules.signatures})
        slots.update(code for pick in rules.picks for code in pick["among"][: pick["least"]])
        plain = [
            one for one in all_player_cards() if one.level == 0 and one.fills_deck and one.limit == 2 and not one.only
        ]
        plain = [one for one in plain if any(not rules.options[n].limit for n in rules.options_for(one))]
        needed = [
            one
            for need in rules.at_least
            for kind in [need._replace(classes=[name]) for name in need.classes] or [need]
            for one in [one for one in plain if kind.takes(one)][: (need.needs + 1) // 2]
        ]
        titles = list({one.name: one.code for one in (*needed, *plain)}.values())
        return slots + Counter([code for code in titles for _ in range(copies)][: rules.size])

    slots = filled(rules, 2) + Counter({"01000": rules.weaknesses})
    deck = deck.changed(slots=dict(slots), extra=dict(filled(rules.extra, 1)) if rules.extra else {})
    assert verdict_on(deck).problems == ()
    for code in slots:
        assert code == "09006" or verdict_on(deck.changed(slots=dict(slots - Counter([code])))).problems


def test_the_rules_of_a_fan_made_investigator_are_not_known():
    assert verdict_on(read_deck(fan_made_deck())) == (None, ())


@pytest.mark.parametrize(
    ("bought", "breaks", "allowed"),
    [
        ("Beat Cop 2; Shotgun 4; Shrivelling; Emergency Cache 2", 1, True),
        ("Beat Cop 2; Shrivelling 3", 1, False),
        ("Beat Cop 2; Shrivelling 3", 2, True),
        ("Brand of Cthugha 1; Shrivelling 3", 1, True),  # It is both Guardian and Mystic.
        ("Brand of Cthugha 1; Deduction 2", 1, False),
        ("Beat Cop 2", 0, False),
        ("Emergency Cache 2", 0, True),
    ],
)
def test_subject_5u_21_upgrades_from_one_class_after_each_game(bought, breaks, allowed):
    for who, expected in (("89001", allowed), ("03006", True)):
        old, new = deck_of("Lucky! 2; Beat Cop", who), deck_of(f"Lucky! 2; {bought}", who)
        assert (not any(faults_of_upgrade(old, new, breaks))) == expected
