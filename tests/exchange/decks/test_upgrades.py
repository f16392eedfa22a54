import pytest

from drowned_city.exchange.decks import read_deck
from drowned_city.exchange.decks.upgrades import keeping_draws, upgrade_between, with_drawn
from tests.support.decks import OCTGN, TEXT, deck_json

GLASS, GLASS_1, SHOTGUN_4, KNIFE, OBOL_1 = "01030", "01040", "01029", "01086", "03308"
SHRIVELLING, SHRIVELLING_3, SHRIVELLING_5, THREE_ACES_1 = "01060", "02154", "02306", "06199"
AMNESIA, PARANOIA, PLACEHOLDER, RUBY = "01096", "01097", "01000", "11765"


def deck(slots, **changes):
    return read_deck(deck_json(**{"slots": {"01006": 1} | slots, "xp_spent": None} | changes))


@pytest.mark.parametrize(
    ("before", "after", "xp"),
    [
        ({KNIFE: 2}, {SHOTGUN_4: 2}, 8),
        ({GLASS: 1}, {KNIFE: 1}, 1),
        ({GLASS: 2}, {GLASS_1: 2}, 2),
        ({SHRIVELLING: 1, SHRIVELLING_3: 1}, {SHRIVELLING: 1, SHRIVELLING_5: 1}, 2),
        ({SHRIVELLING: 1, SHRIVELLING_3: 1}, {SHRIVELLING_5: 2}, 7),
        ({}, {OBOL_1: 1}, 2),
        ({}, {THREE_ACES_1: 3}, 1),
        ({THREE_ACES_1: 2}, {THREE_ACES_1: 3}, 0),
        ({KNIFE: 1}, {AMNESIA: 1, RUBY: 1, "77001": 1}, 0),
    ],
    ids=["new", "level 0", "upgrade", "difference", "both", "exceptional", "myriad", "more myriad", "no level"],
)
def test_the_estimate_follows_the_rules_for_buying_cards(before, after, xp):
    upgrade = upgrade_between(deck(before), deck(after))
    assert (upgrade.xp, upgrade.estimated) == (xp, True)


def test_what_came_in_and_went_out():
    upgrade = upgrade_between(deck({GLASS: 2, KNIFE: 2}), deck({GLASS: 1, GLASS_1: 1, "01586": 2}))
    assert [(card.code, copies) for card, copies in upgrade.came_in] == [(GLASS_1, 1)]
    assert [(card.code, copies) for card, copies in upgrade.went_out] == [(GLASS, 1)]


@pytest.mark.parametrize("text", [TEXT, OCTGN], ids=["text", "octgn"])
def test_the_same_cards_in_another_format_are_no_upgrade(text):
    assert upgrade_between(read_deck(deck_json()), read_deck(text)) is None


def test_the_decks_own_figure_counts_each_point_once():
    old = deck({}, id=1, xp_spent=2)
    assert upgrade_between(old, deck({KNIFE: 1}, id=2, xp_spent=6)).xp == 6
    assert upgrade_between(old, deck({KNIFE: 1}, id=1, xp_spent=6)).xp == 4
    versions = [deck_json(id=n, xp_spent=xp, next_deck=n + 1 if n < 3 else None) for n, xp in enumerate((9, 2, 3, 5))]
    for order in (versions, versions[::-1]):
        upgrade = upgrade_between(old, read_deck(f"[{','.join(order)}]"))
        assert (upgrade.xp, upgrade.estimated) == (8, False)


def test_a_deck_saved_without_its_cards_gives_no_upgrade_but_can_draw():
    old = deck({PLACEHOLDER: 2, PARANOIA: 1}).model_copy(update={"slots": {}})
    assert upgrade_between(old, deck({KNIFE: 1})) is None
    drawn = with_drawn(old, AMNESIA)
    assert (drawn.weaknesses, drawn.placeholders, drawn.cards, drawn.slots) == (("Amnesia", "Paranoia"), 1, 4, {})


@pytest.mark.parametrize("listed", [{PLACEHOLDER: 2}, {PLACEHOLDER: 1, AMNESIA: 1}], ids=["not entered", "entered"])
def test_a_drawn_weakness_stays_drawn_once(listed):
    old = with_drawn(deck({PLACEHOLDER: 2}), AMNESIA)
    new = keeping_draws(old, deck(listed))
    assert (new.weaknesses, new.placeholders, upgrade_between(old, new)) == (("Amnesia",), 1, None)
