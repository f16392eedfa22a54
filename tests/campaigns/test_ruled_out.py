"""What a change to the past rules out: answers of each kind, and what was entered for someone now dead."""

import pytest

from drowned_city.campaigns.actions import editing
from drowned_city.campaigns.party import change_investigator
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.sheet.side_stories import side_stories_of
from drowned_city.catalogue.own_guides import add_guide
from drowned_city.engine.journal import Adjustment
from drowned_city.session import Session
from drowned_city.session.commands.decks import AttachDeck
from drowned_city.session.commands.journal import CorrectAnswer, EditLog, WithdrawEntry
from drowned_city.session.commands.members import JoinParty
from drowned_city.session.commands.side_stories import EnterSideStory, RecordSideStory
from drowned_city.session.forms import open_form
from drowned_city.views.set_aside import described, dormant, undone
from tests.support.decks import ROLANDS, deck_of
from tests.support.guide_files import write_guide
from tests.support.scripts import DAISY, ROLAND, WENDY, WEST, save, save_before

GUIDE = """
id: cave
title: The Cave
extends: arkham
first: shop
opening: [use: difficulty_and_variants]
routines:
  starting_bag: [add: {chaos_bag: [0]}]
fields: {lamps: {label: Lamps}, gems: {label: Gems}}
chapters:
  shop:
    title: The Shop
    steps:
      - {ask: lamps, kind: number, prompt: Lamps, then: [add: {lamps: answer}]}
      - {if: lamps == 0, ask: sure, kind: flag, prompt: "Sure?"}
      - next: cave
  cave:
    title: The Cave
    steps:
      - ask: finds
        kind: choices
        prompt: Finds
        options: {rope: {label: Rope}, map: {label: Map, offered: lamps >= 2}}
      - play:
          - ask: wall
            look_up: listed
            prompt: The wall
            options: {runes: {label: Runes, offered: lamps >= 4, then: [add: {gems: 1}]}}
        resolutions: {R1: {offered: lamps >= 3}, R2: {}}
      - end: Over.
"""
PLAYED = {"cave.finds": ["rope", "map"], "cave.wall#1": "runes", "cave.resolution": "R1"}


@pytest.fixture
def play(library, tmp_path):
    add_guide(write_guide(tmp_path / "cave", {"guide.yaml": GUIDE}))

    def play(lamps, by_hand=0):
        campaign = save(library, {"guide": "cave", "difficulty": "easy", "investigators": [ROLAND]})
        campaign.answer({"shop.lamps": lamps})
        campaign.do(editing(campaign.state, [Adjustment(op="add", field="lamps", value=by_hand)]))
        for key, value in ({"cave.begin": True} | PLAYED).items():
            campaign.answer({key: value})
        return Session.of(campaign)

    return play


def correct(session, lamps, **how):
    command = CorrectAnswer(key="shop.lamps", value=lamps, **how)
    changes = {one.title: one.lines for one in command.plan(session.campaign).follow.changes}
    session.send(command)
    return changes.get("No longer possible", ())


def asked(session):
    return [one.key for one in session.campaign.state.open]


def test_each_is_named_and_asked_again_in_its_turn(play):
    session = play(4)
    assert correct(session, 0) == (
        "The Cave, finds: Rope and Map",
        "The Cave, wall: Runes",
        "The Cave, resolution: Resolution 1",
    )
    session.campaign.answer({"shop.sure": True})
    assert open_form(session).values == {"cave.finds": ["rope"]}
    session.campaign.answer({"cave.finds": ["rope"]})
    assert asked(session) == ["cave.resolution"]
    session.campaign.answer({"cave.resolution": "R2"})
    assert (asked(session), session.campaign.state.problems) == ([], [])


def test_an_entry_that_could_not_have_been_read_gives_nothing(play):
    session = play(4)
    assert correct(session, 3) == ("The Cave, wall: Runes",)
    assert (asked(session), session.campaign.state.log.values["gems"]) == ([], 0)


def test_changing_it_back_brings_them_all_back(play):
    session = play(4)
    correct(session, 1)
    assert correct(session, 4) == ()
    assert (asked(session), session.campaign.state.log.values["gems"]) == ([], 1)


def test_the_story_can_be_kept_as_played(play):
    session = play(4)
    correct(session, 1, keep_story=True)
    assert (asked(session), session.campaign.state.log.values["lamps"]) == ([], 1)


def test_one_that_was_never_offered_or_is_given_again_stands(play):
    session = play(2)
    assert correct(session, 1) == ("The Cave, finds: Rope and Map",)
    session.campaign.answer({"cave.finds": ["map"]})
    assert asked(session) == []


def test_withdrawing_an_edit_rules_out_what_it_allowed(play):
    session = play(2, by_hand=2)
    session.send(WithdrawEntry(entry=next(one.id for one in session.campaign.journal.entries if one.kind == "edit")))
    assert asked(session) == ["cave.resolution"]
    session.campaign.undo()
    assert (asked(session), len(undone(session.campaign.journal))) == ([], 1)


def hand_edit(session, field, value, op="add"):
    session.send(EditLog(adjustments=(Adjustment(op=op, field=field, who=ROLAND, value=value),)))


def sheet(session, who=ROLAND):
    return public_log(session.campaign.state)["investigators"][who]


def kill_roland(session):
    """At the Western Wall, two scenarios back. Returns the preview."""
    command = CorrectAnswer(key="the_western_wall.defeated", value={ROLAND: "killed"})
    changes = {one.title: one.lines for one in command.plan(session.campaign).follow.changes}
    session.send(command)
    return changes


@pytest.fixture
def later(library):
    """After the Drowned Quarter, with 3 + 4 + 2 XP each."""
    return Session.of(save_before(library, WEST, "the_apiary"))


@pytest.mark.parametrize("story", [{"title": "Venice", "cost": 2}, {"story": "murder_at_the_excelsior_hotel"}])
def test_someone_who_turns_out_to_have_died_pays_no_later_fee(later, story):
    later.send(EnterSideStory(**story))
    before, fee = public_log(later.campaign.state), story.get("cost", 3)
    defeated = later.campaign.state.answered["the_western_wall.defeated"].answer
    [line] = kill_roland(later)["No longer possible"]
    assert line.endswith(f"+{fee} XP spent (Roland Banks)")
    assert (sheet(later)["xp_spent"], sheet(later, DAISY)["xp_spent"]) == (0, fee)
    later.send(CorrectAnswer(key="the_western_wall.defeated", value=defeated))
    assert public_log(later.campaign.state) == before


def test_nor_do_they_spend_heal_retire_or_change_their_deck_or_card(later):
    later.send(AttachDeck(who=ROLAND, deck=deck_of(ROLANDS)))
    hand_edit(later, "xp_spent", 9)
    hand_edit(later, "cards", "A lucky coin")
    later.campaign.do(change_investigator(later.campaign.state, ROLAND, "90024"))
    hand_edit(later, "status", "retired", "set")
    assert len(kill_roland(later)["No longer possible"]) == 5
    roland = later.campaign.state.log.members[ROLAND]
    assert (roland.status, roland.values["xp_spent"], roland.character.slots) == ("killed", 0, {})
    assert "A lucky coin" not in roland.values["cards"] and roland.character.facts["code"] == ROLAND
    state, journal = later.campaign.state, later.campaign.journal
    assert sum(one.title == "Edited by hand" for one in described(state, journal, dormant(state, journal))) == 3


def test_what_was_entered_for_someone_who_was_already_dead_stands(later):
    hand_edit(later, "status", "killed", "set")
    hand_edit(later, "xp_spent", 1)
    kill_roland(later)
    hand_edit(later, "xp_spent", 2)
    later.send(CorrectAnswer(key="one_last_job.victory", value=5))
    assert sheet(later)["xp_spent"] == 3


def test_amended_results_of_a_side_story_can_be_the_death(later):
    for title in ("Venice", "Cairo"):
        later.send(EnterSideStory(title=title, cost=2))
        later.send(RecordSideStory(story=side_stories_of(later.campaign.state)[-1], results=()))
    fatal = Adjustment(op="add", field="physical", who=ROLAND, value=9)
    later.send(RecordSideStory(story=side_stories_of(later.campaign.state)[0], results=(fatal,)))
    assert (sheet(later)["status"], sheet(later)["xp_spent"], sheet(later, DAISY)["xp_spent"]) == ("killed", 2, 4)


def test_xp_that_can_no_longer_be_afforded_is_named_and_stays_spent(later):
    hand_edit(later, "xp_spent", 9)
    changes = later.campaign.plan_correction("one_last_job.victory", 1).follow.changes
    assert changes[-1][1:] == ("To put right afterward", ("Roland Banks has spent 2 XP more than they earned.",))


@pytest.mark.parametrize(("story", "fee"), [({"title": "Venice", "cost": 2}, 2), ({"story": "read_or_die"}, 1)])
def test_someone_who_turns_out_to_have_lived_pays_the_fee_too(later, story, fee):
    """Read or Die costs Daisy 3 XP, and anyone else 1."""
    kill_roland(later)
    later.send(EnterSideStory(**story))
    later.send(CorrectAnswer(key="the_western_wall.defeated", value={}))
    assert (sheet(later)["status"], sheet(later)["xp_spent"]) == ("active", fee)
    kill_roland(later)
    assert sheet(later)["xp_spent"] == 0


def test_a_preview_says_when_too_many_would_be_playing(later):
    kill_roland(later)
    for name in ("Wendy Adams", "Zoey Samaras", "Rex Murphy"):
        later.send(JoinParty(character=character_named(later.campaign.guide, name)))
    changes = later.campaign.plan_correction("the_western_wall.defeated", {}).follow.changes
    assert changes[-1].lines == ("5 investigators are playing, and at most 4 can. Have one sit out or retire.",)


def test_a_challenge_says_so_when_its_lead_turns_out_to_have_died(later):
    later.send(EnterSideStory(story="by_the_book"))
    warning = "By the Book cannot be played without Roland Banks, out of play by then. Withdraw it in the History."
    assert kill_roland(later)["To put right afterward"] == (warning,)
    assert [one.message for one in later.campaign.state.problems] == [warning]
    later.send(WithdrawEntry(entry=side_stories_of(later.campaign.state)[0].id))
    assert (later.campaign.state.problems, later.campaign.state.upcoming) == ([], "the_apiary")


@pytest.mark.parametrize("story", ["read_or_die", "enthralling_encore"])
def test_one_that_daisy_can_play_alone_goes_on_without_him(later, story):
    later.send(EnterSideStory(story=story))
    assert "To put right afterward" not in kill_roland(later)


def test_a_side_story_says_so_when_nobody_is_left_who_meets_its_terms(later):
    """Enthralling Encore needs someone with a parallel card, and Leo has none."""
    later.send(JoinParty(character=character_named(later.campaign.guide, "Leo Anderson")))
    later.send(EditLog(adjustments=(Adjustment(op="set", field="status", who=DAISY, value="retired"),)))
    later.send(EnterSideStory(story="enthralling_encore"))
    [warning] = kill_roland(later)["To put right afterward"]
    assert warning.startswith("Enthralling Encore cannot be played without Roland Banks,")


def test_what_moves_out_of_a_withdrawn_side_story_still_comes_after_the_one_before(later):
    later.send(EnterSideStory(title="Venice", cost=2))
    later.send(RecordSideStory(story=side_stories_of(later.campaign.state)[0], results=()))
    later.send(EnterSideStory(story="read_or_die"))
    later.campaign.answer({"read_or_die.begin": True})
    hand_edit(later, "status", "killed", "set")
    later.send(JoinParty(character=character_named(later.campaign.guide, "Wendy Adams")))
    later.send(WithdrawEntry(entry=side_stories_of(later.campaign.state)[1].id))
    assert (sheet(later)["status"], sheet(later)["xp_spent"], sheet(later, WENDY)["xp_spent"]) == ("killed", 2, 0)
