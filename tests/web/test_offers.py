"""Whatever a fresh page offers can be done."""

from random import Random, SystemRandom

import pytest

from tests.support.scripts import WENDY
from tests.support.table import started_at
from tests.support.tapping import Tapping

# Their abilities redraw, reveal several tokens, and add Bless and Curse.
INVESTIGATORS = (WENDY, "60401", "10012", "07001")
PLAYERS = ("Player 1", "Player 2", "Player 3", "Player 4")


@pytest.fixture
def rng(monkeypatch):
    """The app's own draws follow the seed too."""
    rng = Random(1)
    monkeypatch.setattr(SystemRandom, "random", lambda _: rng.random())
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: rng.getrandbits(bits))
    return rng


@pytest.mark.parametrize(
    ("guide_id", "party", "pace", "kind"),
    [
        ("drowned_city", INVESTIGATORS, (40, 2), "advance"),
        ("the_scarlet_keys", INVESTIGATORS, (40, 2), "change_record"),
        ("edge_of_the_earth", INVESTIGATORS, (40, 2), "change_record"),
        ("legends_untold", PLAYERS, (8, 8), "take_back_roll"),
        ("runescape_kingdoms", PLAYERS, (8, 8), "correct_roll"),
    ],
)
def test_no_offer_is_refused_through_a_campaign(library, rng, guide_id, party, pace, kind):
    phones = Tapping.founded(library, guide_id, party, rng)
    phones.play(150, *pace)
    assert phones.refused == []
    assert phones.tapped[kind]


def test_no_offer_is_refused_as_four_tests_cross_in_a_bag_that_runs_out(library, rng):
    phones = Tapping(started_at(library, "one_last_job", party=INVESTIGATORS), rng)
    phones.only = {"draw", "draw_several", "reveal_another", "keep", "cancel", "use_card", "switch_card"}
    phones.only |= {"seal", "seal_drawn", "return_tokens", "take_back_test"}
    for _ in range(100):
        phones.tap()
    assert phones.refused == []
    assert phones.tapped.keys() == phones.only
