"""The campaigns that the benchmark measures."""

from string import ascii_lowercase
from typing import Any

from drowned_city.catalogue.guides import load_guide

TASKS = {"01001": "do_no_harm", "01002": "plumb_the_depths", "01004": "walk_in_faith", "01005": "good_money"}
ARTIFACTS = ["barrier_node", "grisly_mask", "tidal_tablet", "shard_of_ychlecht", "obsidian_claw"]


def longest_script(players: int) -> dict[str, Any]:
    """West through every scenario but the Sepulchre's, with every glyph, artifact and interlude, to the Epilogue."""
    party = list(TASKS)[:players]
    glyphs = load_guide("drowned_city").fields["glyphs"].items

    def scenario(chapter: str, **answers: object) -> dict[str, Any]:
        found = [letter for letter in ascii_lowercase if glyphs[letter].group == chapter]
        return {chapter: {"resolution": "R1", "victory": 4, "glyphs": found, "task_progress": party, **answers}}

    return {
        "difficulty": "standard",
        "investigators": party,
        "chapters": {
            "one_last_job": {"resolution": "R1", "victory": 3, "alien_language": True},
            "an_offer_you_cant_refuse": {"tasks": {code: TASKS[code] for code in party}, "offer": "accept"},
            "expedition_to_rlyeh": {"route": "west", "ally": party[0]},
            **scenario("the_western_wall", do_no_harm="help", next="the_drowned_quarter"),
            **scenario("the_drowned_quarter", defeated={party[0]: "physical"}),
            **scenario("the_apiary", walk_in_faith="resolve", lost_pilgrims=True, artifact=True),
            **scenario("the_grand_vault", vault_core="push", creature_defeated=True, artifact=True, good_money="safe"),
            **scenario("court_of_the_ancients", plumb_the_depths="seek", artifact=True),
            **scenario("obsidian_canyons", artifact=True),
            "sepulchre_of_the_sleeper": {"confront": False},
            "the_doom_of_arkham_part_1": {"ally": party[0], "resolution": "R1", "victory": 3, "artifacts": ARTIFACTS},
            "the_doom_of_arkham_part_2": {"plan": "ritual", "resolution": "R2", "victory": 5},
        },
    }
