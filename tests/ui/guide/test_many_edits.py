from drowned_city.campaigns.actions import NewAction
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.session.commands.decks import AttachDeck
from tests.support.decks import ROLANDS, deck_of
from tests.support.player import click, shows, texts
from tests.support.scripts import ROLAND, WEST, save, save_before, up_to


def test_a_long_run_of_edits_is_built_a_few_at_a_time_and_any_can_be_reached(library, open_window):
    campaign = save(library, up_to(WEST, "the_apiary"))
    more_xp = (Adjustment(op="add", field="xp_earned", who=ROLAND, value=1),)
    edits = [Edit(id=f"e{n}", at=campaign.state.anchor, adjustments=more_xp, reason=f"#{n}") for n in range(1, 101)]
    campaign.do(NewAction("edit", tuple(edits)))
    window = open_window(campaign)

    def shown():
        return [int(text.rpartition("#")[2]) for text in texts(window.page) if text.startswith("Edited by hand")]

    assert shown() == list(range(89, 101))
    assert texts(window.page).count("Roland Banks: +1 XP") == 12
    click(window.page, "Earlier edits")
    assert shown() == list(range(77, 89))
    window.show_page("guide", "e30")
    assert shown() == list(range(30, 42))


def test_an_upgrade_is_told_by_its_cards(library, open_window):
    window = open_window(save_before(library, WEST, "the_drowned_quarter"))
    for cards in (ROLANDS, f"{ROLANDS}; Charisma 3"):
        window.session.send(AttachDeck(who=ROLAND, deck=deck_of(cards)))
    assert shows(window.page, "Roland Banks added: 1× Charisma (3)") and not shows(window.page, "Edited by hand")
