"""Veterans and starting XP, from the dialogs that make a party."""

import pytest
from PySide6.QtWidgets import QSpinBox

from drowned_city.campaigns.actions import editing, finishing_side_story, founding, starting_side_story
from drowned_city.campaigns.party import change_investigator
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.side_stories import played_before
from drowned_city.campaigns.veterans import Veteran, as_veteran, last_party, survivors, veteran_of
from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.engine.journal import Adjustment
from drowned_city.errors import UserError
from drowned_city.views.receipts import change_words
from tests.support.front_door import add_investigator, fill, one_after_another, started
from tests.support.player import click, in_dialog, named, shows, type_into
from tests.support.scripts import AGNES, DAISY, ROLAND, WEST, changed, save, save_before, state_of
from tests.support.sheet import pick

MATEO, KYMANI = "04004", "09008"
CARD_XP = "Add the 5 XP that their card starts with"


@pytest.fixture
def earlier(library):
    """Mateo has earned 12 XP and spent 9; Daisy is dead."""
    campaign = save(library, {"difficulty": "hard", "investigators": [MATEO, DAISY]}, "Earlier")
    sheet = {"xp_earned": 12, "xp_spent": 9, "physical": 2, "cards": ["Amnesia", "A friend"], "task": "good_money"}
    changes = [Adjustment(op="set", field=field, who=MATEO, value=value) for field, value in sheet.items()]
    campaign.do(editing(campaign.state, [*changes, Adjustment(op="set", field="status", who=DAISY, value="killed")]))
    return campaign


def values(campaign, who, *fields):
    return [campaign.state.log.members[who].values[field] for field in fields]


def bringing(variant):
    def pick(dialog):
        assert not shows(dialog, "Daisy")
        click(dialog, variant)
        click(dialog, "Bring them")

    def act(dialog):
        with in_dialog(pick):
            click(dialog, "From a campaign…")
        click(dialog, "Start the campaign")

    return act


def test_a_transfer_keeps_unspent_xp_trauma_and_cards_and_nothing_else(view, earlier):
    campaign = started(view, bringing("Transfer"))
    assert values(campaign, MATEO, "xp_earned", "xp_spent", "physical", "task") == [3, 0, 2, None]
    assert {"amnesia", "A friend"} <= set(*values(campaign, MATEO, "cards"))
    assert (campaign.state.log.values["veterans"], *values(campaign, MATEO, "veteran_of")) == ("transfer", "Earlier")


def test_epic_mode_keeps_xp_as_a_score_and_gives_starting_xp_again(view, earlier):
    campaign = started(view, bringing("Epic Campaign Mode"))
    assert values(campaign, MATEO, "xp_earned", "earlier_xp", "physical") == [5, 12, 2]
    [again] = survivors(campaign.state, "Second", "epic", campaign.guide)
    assert again.attachments["veteran"]["earned"] == 12 + 5


def test_a_veteran_is_typed_in_and_joins_under_way(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"), "log")

    def typed(dialog):
        add_investigator(dialog, "agnes baker")
        fill(dialog, "Their last campaign", "Dunwich <b>")
        type_into(named(dialog, "Unspent XP", QSpinBox), 4)
        type_into(named(dialog, "Physical trauma", QSpinBox), 6)
        assert not named(dialog, "Bring them").isEnabled()  # her health is 6
        type_into(named(dialog, "Physical trauma", QSpinBox), 1)
        fill(dialog, "Add to Story cards", "Dr. Henry Armitage")
        click(dialog, "Bring them")

    def pick(dialog):
        with in_dialog(typed):
            click(dialog, "From a campaign…")
        click(dialog, "Continue")

    one_after_another(
        lambda: click(window.page, "Add investigator…"), pick, lambda one: click(one, "Join the campaign")
    )
    brought = values(window.session.campaign, AGNES, "xp_earned", "physical", "cards", "veteran_of")
    assert brought == [4, 1, ("Dr. Henry Armitage",), "Dunwich <b>"]


def test_one_campaign_takes_one_variant(earlier):
    party = [
        as_veteran(character_named(earlier.guide, code), Veteran(variant=variant))
        for code, variant in ((ROLAND, "epic"), (AGNES, "transfer"))
    ]
    with pytest.raises(UserError, match="only one"):
        founding(earlier.guide, party)


def test_a_side_story_played_twice_gets_a_note(library, open_window):
    campaign = save_before(library, WEST, "the_apiary")
    campaign.do(starting_side_story(campaign.state, "Film Fatale", {}))
    campaign.do(finishing_side_story(campaign.journal.entries[-1], []))

    def act(dialog):
        assert not shows(dialog, "Already played")
        pick(dialog, "Side story", "Film Fatale")
        assert shows(dialog, "Already played by Roland Banks and Daisy Walker")
        click(dialog, "Cancel")

    with in_dialog(act):
        click(open_window(campaign).page, "Play a side story")
    party = [survivors(campaign.state, "Ours", "transfer", campaign.guide)[0], character_named(campaign.guide, AGNES)]
    later = library.create("Later", campaign.guide, [founding(campaign.guide, party)])
    assert played_before(later.state, "Film Fatale") == ["Roland Banks"]


@pytest.mark.parametrize(("untick", "xp"), [(False, 5), (True, 0)])
def test_starting_xp_is_offered_ticked(view, untick, xp):
    def act(dialog):
        add_investigator(dialog, "roland banks")
        assert not shows(dialog, CARD_XP)
        add_investigator(dialog, "kymani")
        if untick:
            click(dialog, CARD_XP)
        click(dialog, "Start the campaign")

    assert values(started(view, act), KYMANI, "xp_earned") == [xp]


def test_a_newcomer_is_offered_starting_xp_and_a_script_is_not(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"), "log")
    one_after_another(
        lambda: click(window.page, "Add investigator…"),
        lambda dialog: (add_investigator(dialog, "kymani"), click(dialog, "Continue")),
        lambda dialog: click(dialog, "Join the campaign"),
    )
    assert values(window.session.campaign, KYMANI, "xp_earned") == [5]
    assert values(save(library, {"difficulty": "easy", "investigators": [KYMANI]}, "Script"), KYMANI, "xp_earned") == [
        0
    ]


@pytest.mark.parametrize(("page", "bring"), [("guide", True), ("overview", False)])
def test_the_ending_leads_to_the_next_campaign_with_the_survivors_if_wanted(library, open_window, page, bring):
    party = [{"code": ROLAND, "player": "Player 1"}, {"code": DAISY, "player": "Player 2"}]
    ended = save(library, WEST | {"investigators": party}, "Ended")
    save(library, changed(WEST, the_doom_of_arkham_part_2={"victory": 9}), "Ended since")
    window = open_window(ended, "overview")
    window.show_page(page)

    def set_up(dialog):
        if bring:
            with in_dialog(lambda veterans: click(veterans, "Bring them")):
                click(dialog, "Bring the survivors…")
            assert not shows(dialog, "Bring the survivors")
        else:
            click(dialog, "Remove Daisy Walker")
            add_investigator(dialog, "agnes baker")
        click(dialog, "Start the campaign")

    one_after_another(
        lambda: click(window.page, "The next campaign…"), lambda shelf: click(shelf, "Night of the Zealot"), set_up
    )
    members = window.session.state.log.members
    assert (window.session.guide.id, window.workspace.name) == ("night_of_the_zealot", "guide")
    veterans = {who: one.values["veteran_of"] for who, one in members.items()}
    assert veterans == ({ROLAND: "Ended", DAISY: "Ended"} if bring else {ROLAND: "", AGNES: ""})
    assert [one.character.player for one in members.values()] == ["Player 1", "Player 2"]
    assert bring or members[ROLAND].values["xp_earned"] == 0


def test_the_party_stays_when_the_form_changes_to_another_campaign(library, open_window):
    window = open_window(save(library, WEST, "Ended"), "overview")

    def switch(dialog):
        with in_dialog(lambda veterans: click(veterans, "Bring them")):
            click(dialog, "Bring the survivors…")
        fill(dialog, "Player of Daisy Walker", "Player 9")
        with in_dialog(lambda shelf: click(shelf, "Night of the Zealot")):
            click(dialog, "Play something else…")

    one_after_another(
        lambda: click(window.page, "The next campaign…"),
        lambda shelf: click(shelf, "The Drowned City"),
        switch,
        lambda dialog: click(dialog, "Start the campaign"),
    )
    party = [one.character for one in window.session.state.log.playing]
    assert [(one.id, one.player) for one in party] == [(ROLAND, ""), (DAISY, "Player 9")]
    assert "Andy Van Nortwick" in [card for one in party for card in veteran_of(one).cards]


def test_a_party_that_all_died_is_offered_as_it_last_was(earlier):
    earlier.do(editing(earlier.state, [Adjustment(op="set", field="status", who=MATEO, value="insane")]))
    assert [one.id for one in last_party(earlier.state)] == [MATEO, DAISY]


def test_a_weakness_still_owed_keeps_its_words_in_another_campaign(earlier):
    owed = Adjustment(op="add", field="owed", who=MATEO, value=["an_injury_or_criminal_basic_weakness"])
    earlier.do(editing(earlier.state, [owed]))
    guide = load_guide("night_of_the_zealot")
    state = replay(guide, founding(guide, survivors(earlier.state, "Earlier", "transfer", guide)).entries)
    said = [change_words(state, line) for line in state.ledger]
    assert {"Still to draw: add an Injury or Criminal basic weakness", "Veteran of: Earlier"} <= set(said)


@pytest.mark.parametrize(
    ("fatal", "party"), [("the_doom_of_arkham_part_2", [ROLAND, DAISY]), ("obsidian_canyons", [ROLAND])]
)
def test_a_player_keeps_their_seat_though_their_investigator_fell_in_the_last_game(fatal, party):
    script = changed(WEST, the_doom_of_arkham_part_1={"ally": ROLAND}, **{fatal: {"defeated": {DAISY: "killed"}}})
    assert [one.id for one in last_party(state_of(script))] == party


def test_someone_who_was_transformed_begins_the_next_campaign_as_themselves(earlier):
    earlier.do(change_investigator(earlier.state, MATEO, "11068b"))
    assert last_party(earlier.state)[0].facts["code"] == MATEO
