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
      - {ask: card, kind: text, prompt: Which card, default: ''}
      - {add: {hands: ana}}
      - {of: "'ana'", add: {kit: Long Rope}}
      - {play: [], resolutions: {R1: {}}}
      - {next: barn, by_way_of: [curse_of_the_rougarou]}
  barn:
    title: The Barn
    steps: [add: {cards: {Lady Esprit: 1}}, end: Done.]
"""
WELL = """
id: the_well
title: The Well
extends: arkham
first: well
chapters:
  well: {title: The Well, steps: [%s, end: Done.]}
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


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        ("Amnesia", ["amnesia"]),
        ("[Mob Enforcer, paranoia]", ["mob_enforcer", "paranoia"]),
        ("{AMNESIA: 2}", ["amnesia", "amnesia"]),
        ("Lady Esprit", ["Lady Esprit"]),
        (
            "[Tom's map, 'A \"fine\" hat', 'a = b', 'a\\b']",
            ["Tom's map", 'A "fine" hat', "a = b", "a\\b"],
        ),
    ],
)
def test_a_step_gives_a_card_by_its_name_and_other_text_as_written(tmp_path, written, cards):
    guide = add_guide(write_guide(tmp_path / "well", {"guide.yaml": WELL % f"{{add: {{cards: {written}}}}}"}))
    played = play_script({"guide": guide.id, "investigators": [ROLAND]})
    assert list(played.state.log.members[ROLAND].values["cards"]) == cards


@pytest.mark.parametrize(
    "step",
    [
        """{each: "true", then: [add: {xp_earned: "2 if 'Amnesia' in cards else 0"}]}""",
        """{ask: n, kind: number, prompt: N, default: "2*how_many('Amnesia' in cards)"}, add: {xp_earned: answer.n}""",
    ],
)
def test_any_expression_may_look_for_a_name_in_a_list(tmp_path, step):
    guide = add_guide(write_guide(tmp_path / "well", {"guide.yaml": WELL % f"add: {{cards: Amnesia}}, {step}"}))
    assert log_of({"guide": guide.id, "investigators": [ROLAND]})["investigators"][ROLAND]["xp"] == 2


def test_the_name_is_an_id_as_soon_as_the_guide_is_read(tmp_path):
    step = "{then: [{add: {cards: [Amnesia]}, remove: {cards: Mob Enforcer}}]}"
    guide = add_guide(write_guide(tmp_path / "well", {"guide.yaml": WELL % step}))
    [change] = guide.chapters["well"].steps[0].then
    assert (change.add, change.remove) == ({"cards": ["amnesia"]}, {"cards": "mob_enforcer"})


@pytest.mark.parametrize("amount", ["=answer", "=split(answer)", "'{answer}'", "['{answer}']", "{'{answer}': 1}"])
@pytest.mark.parametrize(("typed", "held"), [("mob ENFORCER", "mob_enforcer"), ("My own card", "My own card")])
def test_a_typed_answer_is_recognised_where_a_step_writes_it(tmp_path, amount, typed, held):
    step = f"{{ask: card, kind: text, prompt: Which card, then: [add: {{cards: {amount}}}]}}"
    guide = add_guide(write_guide(tmp_path / "well", {"guide.yaml": WELL % step}))
    played = play_script({"guide": guide.id, "investigators": [ROLAND], "chapters": {"well": {"card": typed}}})
    assert played.state.log.members[ROLAND].values["cards"] == (held,)


def test_a_typed_answer_is_recognised_where_an_effect_writes_it(tmp_path, library):
    campaign = save(library, barn(tmp_path, "answer.card", yard={"card": "Mob Enforcer"}))
    Session.of(campaign).send(PressButton(button="fall"))
    assert campaign.state.log.members[ROLAND].values["cards"] == ("mob_enforcer",)


def test_a_save_with_a_former_boon_opens_and_still_tells_of_it():
    entries = play_script({"difficulty": "easy", "investigators": [ROLAND], "boons": ["hades"]}).entries
    history = [Action(sequence=1, time="2026-01-01T00:00:00Z", entries=entries).model_dump(mode="json")]
    next(one for one in history[0]["entries"] if one.get("key") == "campaign.boons")["value"] = ["the_child", "hades"]
    former_boons(OlderCampaign(2, "drowned_city", history, [], {}))
    state = replay(load_guide("drowned_city"), Journal.of(map(Action.model_validate, history)).entries)
    assert (state.problems, list(state.log.values["boons"])) == ([], ["hades"])
    assert [one.reason for one in state.visits[0].blocks if isinstance(one, Edit)] == ["Boon of the Child"]
