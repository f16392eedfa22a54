"""The story as it is read aloud."""

import re

from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.questions import Passage
from drowned_city.guide.parts import parts
from drowned_city.guide.steps import Story
from tests.support.scripts import DAISY, ROLAND
from tests.support.transcripts import DOOM_1, GLYPHS, SEPULCHRE, WALL, blocks, from_paper

STORIES = [part for _, part in parts(load_guide("drowned_city")) if isinstance(part, Story)]


def told(state, chapter):
    return "\n".join(passage.text for passage in blocks(state, chapter, Passage))


def test_the_123_passages_are_scenes_of_about_the_printed_length():
    scenes = [one.story for one in STORIES if one.if_ != "the_lost"]
    assert len(set(scenes)) == 123
    assert 11_000 <= sum(len(scene.split()) for scene in scenes) <= 14_000
    assert sum("“" in scene for scene in scenes) > len(scenes) / 3


def test_no_paragraph_is_too_long_to_say():
    assert [text for one in STORIES for text in one.story.split("\n") if len(text.split()) > 100] == []


def test_every_passage_gives_its_page():
    assert [one.story[:40] for one in STORIES if not re.fullmatch(r"\d+(–\d+)?", one.page)] == []


def test_andy_produces_the_note_and_tillinghast_threw_out_all_three():
    beach = from_paper(SEPULCHRE, artifacts=["barrier_node"], glyphs=GLYPHS[:10])
    assert re.search("Andy peels apart.*brown with blood.*I found this", told(beach, SEPULCHRE), re.DOTALL)
    assert "threw out all three of us" in told(from_paper(DOOM_1), DOOM_1)


def test_the_story_speaks_to_the_living_and_remembers_the_dead():
    fallen = {"resolution": "R2", "defeated": {ROLAND: "physical"}}
    state = from_paper(WALL, fallen, route="east", physical={ROLAND: 8, DAISY: 0})
    assert "He comes to Roland Banks, and waits" in told(state, SEPULCHRE)
    assert "Daisy Walker is the first to get a foot flat" in told(state, "the_awakening")
    assert "calling the roll" not in told(from_paper(WALL, {"resolution": "R2"}, route="east"), SEPULCHRE)
