"""What the first releases let a guide or a save say by name."""

import pytest

from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.catalogue.own_guides import add_guide
from drowned_city.engine.journal import Action, Edit, Journal
from drowned_city.exchange.script import play_script
from drowned_city.session import Session
from drowned_city.session.commands.counters import PressButton
from drowned_city.storage.older.campaign import OlderCampaign
from drowned_city.storage.older.journals import former_boons
from tests.support.guide_files import write_guide
from tests.support.scripts import ROLAND, log_of, save

GUIDE = """
id: the_old_mill
title: The Old Mill
extends: arkham
script_keys: [anything]
first: mill
notes: {forgot: you forgot, blessed: the child smiled}
terms:
  forgetful: anyone('Amnesia' in cards)
chapters:
  mill:
    title: The Mill
    steps:
      - add: {cards: Amnesia, boons: the_child}
      - {if: forgetful, record: forgot}
      - {if: "'the_child' in boons", record: blessed}
      - {each: "'Paranoia' not in cards", then: [add: {xp_earned: 1}]}
      - end: The cards spell out 'Amnesia'.
"""


def test_such_a_guide_plays_as_it_did(tmp_path):
    guide = add_guide(write_guide(tmp_path / "mill", {"guide.yaml": GUIDE}))
    log = log_of({"guide": guide.id, "investigators": [ROLAND]})
    assert (log["notes"], log["investigators"][ROLAND]["xp"]) == (["you forgot", "the child smiled"], 1)
    assert guide.chapters["mill"].steps[-1].end == "The cards spell out 'Amnesia'."


LISTS = """
id: the_barn
title: The Barn
extends: arkham
first: yard
fields:
  hands:
    label: Hands
    kind: checklist
    items: {ana: Ana}
    fields: {kit: {label: Kit, kind: list, items: {long_rope: Long Rope}}}
table:
  buttons: {fall: {label: Fall, then: {add: {cards: "%s"}}}}
chapters:
  yard:
    title: The Yard
    steps:
      - {add: {hands: ana}}
      - {of: "'ana'", add: {kit: Long Rope}}
      - {play: [], resolutions: {R1: {}}}
      - {next: barn, by_way_of: [curse_of_the_rougarou]}
  barn:
    title: The Barn
    steps: [add: {cards: {Lady Esprit: 1}}, end: Done.]
"""


def barn(tmp_path, effect="'amnesia'", **chapters):
    add_guide(write_guide(tmp_path / "barn", {"guide.yaml": LISTS % effect}))
    return {"guide": "the_barn", "investigators": [ROLAND], "chapters": chapters}


def test_a_step_may_name_an_item_of_a_record_or_of_a_side_story(tmp_path):
    story = {"resolution": "R2", "esprit": []}
    played = play_script(barn(tmp_path, yard={"resolution": "R1"}, curse_of_the_rougarou=story))
    log = replay(played.guide, played.entries).log
    assert (log.values["ana_kit"], log.members[ROLAND].values["cards"][-1]) == (("long_rope",), "lady_esprit")


@pytest.mark.parametrize("effect", ["'amnesia'", "'Amnesia'", "['Amnesia']"])
def test_an_effect_at_the_table_gives_a_card_by_its_id_or_its_name(tmp_path, library, effect):
    campaign = save(library, barn(tmp_path, effect))
    Session.of(campaign).send(PressButton(button="fall"))
    assert campaign.state.log.members[ROLAND].values["cards"] == ("amnesia",)


def test_a_save_with_a_former_boon_opens_and_still_tells_of_it():
    entries = play_script({"difficulty": "easy", "investigators": [ROLAND], "boons": ["hades"]}).entries
    history = [Action(sequence=1, time="2026-01-01T00:00:00Z", entries=entries).model_dump(mode="json")]
    next(one for one in history[0]["entries"] if one.get("key") == "campaign.boons")["value"] = ["the_child", "hades"]
    former_boons(OlderCampaign(2, "drowned_city", history, [], {}, {}))
    state = replay(load_guide("drowned_city"), Journal.of(map(Action.model_validate, history)).entries)
    assert (state.problems, list(state.log.values["boons"])) == ([], ["hades"])
    assert [one.reason for one in state.visits[0].blocks if isinstance(one, Edit)] == ["Boon of the Child"]
