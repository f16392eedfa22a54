"""Reference cards, layouts, glyphs and retellings, against the printed facts."""

import pytest

from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.boards import board_for
from tests.support.scripts import ROLAND
from tests.support.transcripts import (
    APIARY,
    CANYONS,
    COURT,
    DOOM_1,
    DOOM_2,
    QUARTER,
    SEPULCHRE,
    VAULT,
    WALL,
    from_paper,
    played,
    titles,
)

GUIDE = load_guide("drowned_city")


@pytest.fixture(scope="module")
def scopes():
    return {route: from_paper(VAULT, route=route).scope() for route in ("west", "east")}


# Skull, cultist, tablet and elder thing. "+" draws another token, "F" fails, and "." has no entry.
@pytest.mark.parametrize(
    ("chapter", "counters", "easy", "hard"),
    [
        ("one_last_job", {"criminals": 0, "criminal_here": 0}, "0 . -2 -3", "-1 . -3 -4"),
        ("one_last_job", {"criminals": 5, "criminal_here": 1}, "-4 . -4 -3", "-6 . -5 -4"),
        (WALL, {"level": 1, "flood": 1}, "-1 -3 -3 -3", "-3 -5 -5 -5"),
        (WALL, {"level": 5, "flood": 2}, "-5 -3 -3 -5", "-7 -5 -5 F"),
        (QUARTER, {"revealed": 1, "flood": 0}, "0 -2 -4 -5", "-1 -3 -4 -6"),
        (QUARTER, {"revealed": 9, "flood": 1}, "-4 -2 -4 -3", "-9 -3 -4 -4"),
        (APIARY, {"doom": 3, "cultist_here": 0}, "-1 -1 -3 -4", "-3 -3 -5 -6"),
        (APIARY, {"doom": 12, "cultist_here": 1}, "-4 -1+ -3 -4", "-8 -3+ -5 -6"),
        (VAULT, {"activated": 3, "flood": 0}, "-1 -3 -2 -4", "-3 -4 -3 -5"),
        (VAULT, {"activated": 6, "flood": 2}, "-3 -3 -4 -4", "-6 -4 -5 -5"),
        (COURT, {"glyph_cards": 0, "stowaway_here": 0, "flooded_here": 0}, "0 -2 -2 -4", "-1 -3 -3 -5"),
        (COURT, {"glyph_cards": 3, "stowaway_here": 1, "flooded_here": 1}, "-3 -4 -2+ -4", "-4 -5 -3+ -5"),
        (CANYONS, {"storm": 1, "sky": 0, "enemy_here": 0}, "-1 -4 0 -2", "-3 -6 0 -4"),
        (CANYONS, {"storm": 4, "sky": 3, "enemy_here": 1}, "-4 -4 -3 -2+", "-6 -6 -6 -4+"),
        (SEPULCHRE, {"disturbance": 7}, "-6 -4 -4 -3+", "-7 -6 -6 -4+"),
        (DOOM_1, {"searched": 1, "flooded_here": 0}, "-1 -3 -3 -2", "-1 -5 -5 -4"),
        (DOOM_1, {"searched": 5, "flooded_here": 1}, "-3 -3 -3 -2+", "-5 -5 -5 -4+"),
        (DOOM_2, {"rage": 3}, "-3 -3 -3 -1+", "-5 -5 -5 -3+"),
    ],
)
def test_reference_cards(scopes, chapter, counters, easy, hard):
    scope = scopes["west"].having(counters)

    def reading(symbol):
        if symbol is None:
            return "."
        return "F" if scope.holds(symbol.fails) else f"{scope.number(symbol.value)}{'+' * scope.holds(symbol.again)}"

    for side, expected in (("easy", easy), ("hard", hard)):
        card = GUIDE.chapters[chapter].table.symbols[side]
        assert " ".join(reading(card.get(one)) for one in ("skull", "cultist", "tablet", "elder_thing")) == expected


# A place is its initial, then its flood level if any. "O" alone in the Canyons is open sky.
@pytest.mark.parametrize(
    ("chapter", "route", "pictures"),
    [
        ("one_last_job", "west", [".NDE/TMR."]),
        (WALL, "west", ["W/?1/?1?1/?2?2?2/?2?2?2"]),
        (WALL, "east", ["???/?1?1?1/?1?1/?2/O2"]),
        (QUARTER, "west", ["???/?B?/???"]),
        (VAULT, "west", [".???./GMC?S/.?1?1?1."]),
        (COURT, "west", ["T.?./?.?./?.?./WGEA"]),
        (COURT, "east", ["TG?./?.?./?1.?1./W2.E2A2"]),
        (CANYONS, "west", ["?O??/O?O?/RO??", "?O??O/C?O??/O???O", "FO?O?/O????/?O???/??O??"]),
        (CANYONS, "east", ["?O??/O?O?/RO??", "?O??O/C?O??/O???O"]),
        (DOOM_1, "west", ["NDE/MR./SS."]),
        (DOOM_2, "west", [".NDE/WMRE/.SS."]),
    ],
)
def test_layouts(scopes, chapter, route, pictures):
    scope, layouts = scopes[route], GUIDE.chapters[chapter].table.layouts
    shown = [board_for(name, layout, scope) for name, layout in layouts.items() if scope.holds(layout.if_)]
    assert [
        "/".join("".join(f"{one.name[0]}{one.level or ''}" if one else "." for one in row) for row in board.rows)
        for board in shown
    ] == pictures


@pytest.mark.parametrize(
    ("chapter", "words"),
    [
        ("one_last_job", "a Depths"),
        (CANYONS, "b Plant, c Elder Thing, d Wave, e Darkness, f Stars"),
        (COURT, "g Life, h Y’ch’lecht, i Cthulhu, j Sleep, k Dreams"),
        (VAULT, "l Arm, m Earth, n Doom, o Power, p Weather"),
        (APIARY, "q Hand, r Time, s Machine, t Air, u Daughters"),
        (WALL, "v Stranger, w Parasite, z City"),
        (QUARTER, "x Sum, y Knowledge"),
    ],
)
def test_each_scenario_holds_its_glyphs(chapter, words):
    glyphs = GUIDE.fields["glyphs"].items
    assert ", ".join(f"{letter} {one.secret}" for letter, one in glyphs.items() if one.group == chapter) == words


def test_the_glyphs_that_each_artifact_needs():
    assert {name: "".join(one.needs["glyphs"]) for name, one in GUIDE.fields["artifacts"].items.items()} == {
        "barrier_node": "gkqsx",
        "grisly_mask": "bcjms",
        "tidal_tablet": "dkl",
        "shard_of_ychlecht": "bkox",
        "obsidian_claw": "abcemp",
        "horror_in_clay": "dfouxz",
    }


@pytest.mark.parametrize(("code", "asides"), [("01005", 1), ("01505", 1), ("90037", 1), (ROLAND, 0)])
def test_every_printing_of_wendy_has_her_aside(code, asides):
    state = played({"difficulty": "easy", "investigators": [code]})
    assert len(titles(state, "one_last_job")) == 2 + asides


@pytest.mark.parametrize(("route", "asides"), [("west", 1), ("east", 0)])
def test_ursula_has_her_aside_only_with_andy(route, asides):
    assert titles(from_paper(APIARY, route=route, party=["04002"]), APIARY).count("Ursula Downs") == asides
