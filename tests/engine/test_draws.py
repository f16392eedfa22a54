"""Draws from a list in the log, of a computed number, and with each draw put back."""

import pytest

from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import checked_guide, replay
from drowned_city.engine.asking import MAX_DRAWS
from tests.support.guide_files import write_guide

GUIDE = """
id: pockets
title: Pockets
first: search
characters: {fields: {pocket: {label: Pocket, kind: list}}}
chapters:
  search:
    title: Search
    steps:
      - add: {pocket: ["{name}’s key", coin, coin]}
      - {ask: found, kind: draw, prompt: Draw, from: pocket, per_character: true, MORE}
      - end: Done
"""


def asked(folder, more):
    guide = checked_guide(write_guide(folder, {"guide.yaml": GUIDE.replace("MORE", more)}))
    return replay(guide, founding(guide, [character_named(guide, name) for name in "AB"]).entries, "skim").open


def left(question, who, drawn):
    return {choice.id: choice.weight for choice in question.next_draws(who, drawn)}


def test_each_character_draws_from_their_own_list(tmp_path):
    [question] = asked(tmp_path, "count: players")
    assert question.count == 2
    assert left(question, "A", []) == {"A’s key": 1, "coin": 2}
    assert left(question, "B", ["coin"]) == {"B’s key": 1, "coin": 1}


def test_a_draw_that_repeats_is_put_back(tmp_path):
    [question] = asked(tmp_path, "repeats: true")
    assert left(question, "A", ["coin", "A’s key"]) == {"A’s key": 1, "coin": 2}


@pytest.mark.parametrize(("count", "counts"), [("players - 2", []), ("-1", []), ("1000000", [MAX_DRAWS])])
def test_the_count_is_kept_within_bounds(tmp_path, count, counts):
    assert [question.count for question in asked(tmp_path, f"count: {count}")] == counts
