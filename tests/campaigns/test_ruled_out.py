"""An answer that a change to the past leaves unoffered, of each kind."""

import pytest

from drowned_city.campaigns.actions import editing
from drowned_city.catalogue.own_guides import add_guide
from drowned_city.engine.journal import Adjustment
from drowned_city.session import Session
from drowned_city.session.commands.journal import CorrectAnswer, WithdrawEntry
from drowned_city.session.forms import open_form
from drowned_city.views.set_aside import undone
from tests.support.guide_files import write_guide
from tests.support.scripts import ROLAND, save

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
