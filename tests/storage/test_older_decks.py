"""The sample is an export in format 2. Roland attached a deck, upgraded it for 4 XP, and then typed in 1 more.

Daisy typed in 2 XP, and then attached a German list, of which that release knew no card.
"""

from pathlib import Path

from drowned_city.campaigns.decks.ledger import unspent
from drowned_city.campaigns.decks.offer import Offer
from drowned_city.exchange.campaign_file import import_file
from drowned_city.views.decks.spending import spending_view
from tests.support.decks import ROLANDS, deck_of
from tests.support.scripts import DAISY, ROLAND

SAMPLE = Path(__file__).parents[1] / "samples" / "decks-v2.json"


def test_decks_of_format_2_open_whole_and_are_not_charged_for_again(library):
    campaign = library.campaign(import_file(library, SAMPLE))
    state = campaign.state
    assert (unspent(state, ROLAND), unspent(state, DAISY), campaign.guide_changes) == (2, 5, [])
    assert [(one.amount, one.what) for one in spending_view(state, ROLAND).rows] == [
        (1, "Typed in"),
        (4, "1× Ascetic, 2× Beat Cop (2)"),
    ]
    rolands = ROLANDS.replace("2 Beat Cop", "2 Beat Cop 2") + "; Ascetic"
    assert Offer(state, ROLAND, deck_of(rolands, id=2, xp=7, xp_spent=4)).kind == "same"
    assert Offer(state, ROLAND, deck_of(f"{rolands}; Charisma", id=3, xp=3, xp_spent=3)).xp == 3 - 1
    assert Offer(state, DAISY, deck_of("2 Flashlight; 2 Magnifying Glass 1; Charisma", DAISY)).xp == 3
