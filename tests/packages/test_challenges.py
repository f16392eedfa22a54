"""What the challenge scenarios do beyond their scripts: to a deck, to a host, and at the Table."""

import pytest

from drowned_city.arkham.decks.legality import verdict_on
from drowned_city.arkham.investigators import as_character, find_investigator
from drowned_city.arkham.player_cards import all_player_cards, player_card
from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.decks.changes import deck_of as attached
from drowned_city.campaigns.decks.changes import with_log_cards
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.side_stories import outings
from drowned_city.campaigns.veterans import survivors
from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.exchange.decks.reading import read_deck
from drowned_city.session import Session
from drowned_city.session.commands.decks import AttachDeck
from drowned_city.session.commands.from_json import read_command
from drowned_city.table.form_answers import suggested_answers
from drowned_city.views.next_time.todo import next_time
from drowned_city.views.table.rounds import course_view
from tests.support.decks import ROLANDS, TEXT, deck_of
from tests.support.exploring import Explorer
from tests.support.scripts import DAISY, ROLAND, save, state_of

ADVANCED = [card for card in all_player_cards() if "advanced" in card.flags]
LOST, WON = {"resolution": "R2"}, {"resolution": "R1", "arrests": "six", "grey": True}


def alone(story, party, difficulty="standard", **answers):
    return {"guide": story, "difficulty": difficulty, "investigators": party, "chapters": {story: answers}}


def in_a_host(party=(ROLAND, DAISY), **answers):
    chapters = {
        "the_gathering": {"lead_investigator": party[0], "resolution": "R2", "victory": 3},
        "by_the_book": answers,
        "the_midnight_masks": {"side_stories": ["by_the_book"]},
    }
    return {"guide": "night_of_the_zealot", "difficulty": "easy", "investigators": list(party), "chapters": chapters}


def offered(state):
    return [one.id for one in state.open[0].offered]


def said(state):
    return " ".join(getattr(block, "text", "") for block in state.visits[-1].blocks)


class Game:
    def __init__(self, library, script):
        self.campaign = save(library, script)
        self.session = Session.of(self.campaign)

    def send(self, kind, **fields):
        self.session.send(read_command({"kind": kind, **fields}, next(iter(self.campaign.state.log.members))))

    def advance(self):
        self.send("advance", deck="agenda", sure=True)
        return self.course

    @property
    def course(self):
        return course_view(self.session.table)

    def form_after(self, resolution):
        self.campaign.answer({self.campaign.state.open[0].key: resolution})
        return {key.partition(".")[2]: one for key, one in suggested_answers(self.session.table.game).items()}


def test_every_step_of_the_swaps_is_reached():
    explorer = Explorer("enthralling_encore")
    assert explorer.explore(lambda where: not (where[0] == "routines" and where[1].startswith("signature"))) == []


@pytest.mark.parametrize("card", ADVANCED, ids=lambda card: card.code)
def test_every_advanced_card_is_named_to_its_owner_and_known_in_their_deck(library, card):
    [who], option = card.only, "weakness" if card.is_weakness else "card"
    game = Game(library, alone("enthralling_encore", [who], resolution="no_resolution", defeated={who: "no_trauma"}))
    labels = {one.id: one.label for one in game.campaign.state.open[0].choices}
    assert card.name.replace("'", "’") in labels[option]
    game.session.send(AttachDeck(who=who, deck=deck_of(card.code, who)))
    left = offered(game.campaign.state)
    assert (option in left, "unable" in left) == (not card.is_weakness, card.is_weakness)


def test_a_challenge_is_open_to_any_printing_of_its_investigator_who_pays_more():
    for code in (ROLAND, "01501", "90024", "98004"):
        state = state_of(in_a_host((code, DAISY), **LOST, signature_setback="unable"))
        assert [one.values["xp_spent"] for one in state.log.playing] == [3, 1]
    locked = {one.id: bool(one.locked) for one in outings(state)}
    assert [locked[one] for one in ("read_or_die", "bad_blood", "enthralling_encore")] == [False, True, False]
    guide = load_guide("drowned_city")
    plain = replay(
        guide,
        founding(guide, [as_character(find_investigator("Harvey Walters"))], {"campaign.difficulty": "easy"}).entries,
    )
    assert next(one.locked for one in outings(plain) if one.id == "enthralling_encore")


def test_where_the_campaign_pays_in_time_the_lead_still_pays_their_extra_xp():
    state = state_of({"guide": "the_scarlet_keys", "difficulty": "easy", "investigators": [ROLAND, DAISY]})
    assert next(one.costs for one in outings(state) if one.id == "read_or_die") == {None: 1, DAISY: 2}


def test_a_swap_reaches_the_checklist_the_deck_and_the_next_campaign(library):
    game = Game(library, in_a_host(**LOST))
    assert offered(game.campaign.state) == ["weakness", "card", "unable"]
    game.session.send(AttachDeck(who=ROLAND, deck=deck_of(ROLANDS)))
    assert offered(game.campaign.state) == ["weakness"]
    game.campaign.answer({"by_the_book.signature_setback": "weakness"})
    state = game.campaign.state
    deck = with_log_cards(state, ROLAND, attached(state, ROLAND))
    assert [code for code in deck.slots if player_card(code).only] == ["01006", "90031"]
    assert verdict_on(deck).problems == ()
    assert "Swap Cover Up for Cover Up (Advanced)" in [one.text for one in next_time(state).of(ROLAND).todos]
    guide = load_guide("drowned_city")
    later = replay(guide, founding(guide, survivors(state, "Before", "transfer", guide)).entries)
    assert public_log(later)["investigators"][ROLAND]["signature_weakness"] == "advanced"


def test_a_downgrade_brings_back_the_original(library):
    game = Game(library, in_a_host(**WON))
    game.session.send(AttachDeck(who=ROLAND, deck=deck_of("90030; 90031; 2 Knife")))
    assert offered(game.campaign.state) == ["weakness", "keep"]
    game.campaign.answer({"by_the_book.signature_reward": "weakness"})
    state = game.campaign.state
    assert with_log_cards(state, ROLAND, attached(state, ROLAND)).slots == {"90030": 1, "01007": 1, "01086": 2}


def test_a_list_of_names_does_not_say_which_version_is_held(library):
    game = Game(library, in_a_host(**LOST))
    game.session.send(AttachDeck(who=ROLAND, deck=read_deck(TEXT)))
    assert "card" in offered(game.campaign.state)


@pytest.mark.parametrize("written", [TEXT, '{"investigator_code": "01501", "slots": {"01506": 1, "01507": 1}}'])
def test_an_upgrade_reaches_a_list_of_names_and_a_reprint(library, written):
    game = Game(library, in_a_host(**WON, signature_reward="card"))
    game.session.send(AttachDeck(who=ROLAND, deck=read_deck(written)))
    deck = with_log_cards(game.campaign.state, ROLAND, attached(game.campaign.state, ROLAND))
    assert {"01006", "01506", "90030"} & {*deck.slots, *deck.unsure} == {"90030"}


def test_the_arrests_count_at_the_hosts_next_setup():
    state = state_of(in_a_host(**WON, enemy_points=4, location_points=1, signature_reward="keep"))
    assert "Roland Banks starts with extra cards in hand, for the arrests: 2." in said(state)
    assert [one.values["own_xp"] for one in state.log.playing] == [0, 0]


@pytest.mark.parametrize(
    ("players", "difficulty", "doom", "monster"),
    [(1, "easy", 0, 0), (2, "standard", 1, 0), (3, "easy", 2, 0), (4, "standard", 0, 1), (1, "hard", 1, 0),
     (3, "hard", 0, 1), (4, "hard", 1, 1), (1, "expert", 2, 0), (2, "expert", 0, 1), (4, "expert", 2, 1)],
)  # fmt: skip
def test_innsmouth_is_set_up_by_party_and_difficulty(library, players, difficulty, doom, monster):
    game = Game(library, alone("red_tide_rising", ["01005", ROLAND, DAISY, "01003"][:players], difficulty))
    assert ("Shuffle 1 of the set-aside Monsters" in said(game.campaign.state), game.course.doom) == (monster, doom)
    for _ in range(2 - monster):
        assert (game.advance().agenda.title, game.course.doom) == ("The New Girl", 0)
    assert game.advance().agenda.title == "Trail Goes Cold"


@pytest.mark.parametrize(
    ("story", "who", "turns", "resolution"),
    [("laid_to_rest", "02004", 4, "R2"), ("enthralling_encore", ROLAND, 5, "no_resolution")],
)
def test_an_agenda_that_turns_back_ends_the_game_in_time(library, story, who, turns, resolution):
    game = Game(library, alone(story, [who]))
    reached = [game.advance().resolution for _ in range(turns)]
    assert reached == [*[None] * (turns - 1), resolution]


def test_doom_on_the_ruins_outlasts_the_first_agenda(library):
    game = Game(library, alone("relics_of_the_past", ["08007"]))
    game.send("set_tracked", what="spare_doom", more=2)
    assert game.advance().spare_doom == 2


def test_the_table_keeps_the_points_on_enemies_apart_from_those_on_locations(library):
    game = Game(library, alone("by_the_book", [ROLAND, DAISY]))
    for card in ("ruth_turner", "peter_warren", "mr_grey", "relentless_dark_young", "graveyard"):
        game.send("claim", card=card, count=1)
    game.send("set_counter", counter="nameless", value=2)
    assert game.form_after("R1") == {"enemy_points": 4, "location_points": 1, "arrests": "four", "grey": True}


@pytest.mark.parametrize(("resources", "tier"), [(19, "0"), (20, "1"), (119, "5"), (300, "6")])
def test_the_winnings_are_counted_for_each_investigator(library, resources, tier):
    game = Game(library, alone("all_or_nothing", ["01003", DAISY]))
    game.send("advance", deck="act")
    game.send("set_counter", counter="winnings", value=resources)
    assert game.form_after("R1")["winnings"] == tier
