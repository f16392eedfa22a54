"""The views of the log: plain data, one set of receipts, and limits read from the expression tree."""

import json
from dataclasses import asdict

import pytest

from drowned_city.campaigns.sheet.fields import fatal_at, parts_of
from drowned_city.campaigns.sheet.log_sheet import log_sheet
from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.exchange.script import play_script
from drowned_city.guide.schema import Fate
from drowned_city.views.receipts import receipts
from tests.support.scripts import AGNES, DAISY, ROLAND

BEGUN = {"difficulty": "easy", "investigators": [ROLAND, DAISY, AGNES], "chapters": {}}


@pytest.mark.parametrize(
    ("fate", "limit"),
    [
        ("physical >= health", 9),
        ("health <= physical", 9),
        ("physical > health - 2", 8),
        ("mental > 20 or (health + 1) < physical", 11),
        ("physical >= health and mental", None),
        ("name == 'physical >= 3'", None),
    ],
)
def test_the_fatal_value_is_found_however_the_fate_is_written(fate, limit):
    """Roland has 9 health."""
    played = play_script(BEGUN)
    people = played.guide.characters.model_copy(update={"fates": {"killed": Fate(label="Killed", when=fate)}})
    state = replay(played.guide.model_copy(update={"characters": people}), played.entries)
    assert fatal_at(state, "physical", ROLAND) == limit


def test_the_parts_of_a_formula_come_in_its_order():
    assert parts_of(load_guide("drowned_city"), "xp") == ["xp_earned", "xp_spent"]


def test_a_change_to_several_is_one_receipt_and_a_repeated_one_is_two():
    played = play_script(BEGUN)
    changes = [
        ("xp_earned", ROLAND),
        ("mental", ROLAND),
        ("xp_earned", DAISY),
        ("mental", AGNES),
        ("xp_earned", AGNES),
        ("mental", AGNES),
    ]
    adjustments = [Adjustment(op="add", field=field, who=who, value=1) for field, who in changes]
    edit = Edit(id="e", at=replay(played.guide, played.entries).anchor, adjustments=adjustments)
    state = replay(played.guide, [*played.entries, edit])
    assert [(one.text, one.tone) for one in receipts(state, state.ledger[-6:])] == [
        ("Everyone: +1 XP", "good"),
        ("Roland Banks and Agnes Baker: +1 mental trauma", "warning"),
        ("Agnes Baker: +1 mental trauma", "warning"),
    ]


def test_the_sheet_is_json_and_tells_nothing_that_lies_ahead():
    played = play_script(BEGUN)
    sheet = json.dumps(log_sheet("Ours", replay(played.guide, played.entries), blanks=True), default=asdict)
    assert "Roland Banks" in sheet
    assert [word for word in ("Barrier Node", "Depths", "The Apiary", "Hunting Parasite") if word in sheet] == []
