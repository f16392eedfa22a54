"""A guide past a stated limit is refused before the work is done, and one within them all can be played."""

import pytest

from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import checked_guide, replay
from tests.support.guide_files import faults_of, write_guide


def guide(steps="", rest=""):
    return f"id: big\ntitle: Big\nfirst: a\nchapters:\n  a:\n    title: A\n    steps: [{steps}end: Over.]\n{rest}"


def section(name, lines):
    return f"{name}:\n" + "".join(f"  {line}\n" for line in lines)


def routines(count, uses=1, last="say: Hello"):
    lines = [f"r{n}: [{', '.join([f'use: r{n + 1}'] * uses)}]" for n in range(count)]
    return section("routines", [*lines, f"r{count}: [{last}]"])


def terms(count):
    """The simplest first, so that each is already known when the next is checked."""
    return section("terms", ["t0: 1", *(f"t{n + 1}: t{n}" for n in range(count))])


def doubling(first, times):
    return f"x0: &x0 {first}\n" + "".join(f"x{n + 1}: &x{n + 1} [*x{n}, *x{n}]\n" for n in range(times))


def played(folder):
    checked = checked_guide(folder)
    return replay(checked, founding(checked, [character_named(checked, "Player 1")]).entries, "skim")


PAST_A_LIMIT = {
    "bytes": ("#" * 2_000_001, "2,000,000 bytes"),
    "text": (guide(f"say: {'a' * 10_001}, "), "10,000 characters"),
    "values": ("a: [" + "1," * 100_001 + "]", "100,000 values"),
    "nesting": ("a: " + "[" * 100_000, "nested more than 40 deep"),
    "nesting by aliases": (
        "x0: &x0 a\n" + "".join(f"x{n + 1}: &x{n + 1} {'[' * 30}*x{n}{']' * 30}\n" for n in range(90)),
        "nested more than 40 deep",
    ),
    "aliases": ("a: &a 1\nb: [" + "*a, " * 101 + "]", "100 YAML aliases"),
    "values by aliases": (doubling("a", 30), "counting each alias in full"),
    "text by aliases": (doubling("a" * 9_000, 9), "counting each alias in full"),
    "chapters": (guide(rest="".join(f"  c{n}: {{title: C, steps: []}}\n" for n in range(200))), "200 chapters"),
    "steps": (guide("use: r0, ", routines(30, uses=2)), "over 10,000 steps"),
    "checklist lines": (guide("use: r0, ", routines(7, 2, f"do: [{'a, ' * 100}]")), "over 10,000 steps"),
    "steps in the opening": (guide(rest=f"opening: [{'use: r0, ' * 9}]\n" + routines(9, 2)), "over 10,000 steps"),
    "steps in all": (
        guide(rest="    sections:\n" + "".join(f"      s{n}: [use: r0]\n" for n in range(99)) + routines(10, 2)),
        "200,000 steps",
    ),
    "routines in routines": (guide("use: r0, ", routines(3_000)), "nest at most 40 deep"),
    "terms in terms": (guide(rest=terms(1_500)), "nests over 50 deep"),
    "expression": (guide(f"{{if: {'1 + ' * 100}1, say: a}}, "), "400 characters"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit(tmp_path, limit):
    text, cause = PAST_A_LIMIT[limit]
    assert cause in faults_of(write_guide(tmp_path, {"guide.yaml": text}))[0].cause


def test_too_many_files(tmp_path):
    files = {"guide.yaml": guide()} | {f"more_{number}.yaml": "" for number in range(200)}
    assert "200 files" in faults_of(write_guide(tmp_path, files))[0].cause


def test_the_files_share_one_allowance_of_values(tmp_path):
    files = {f"{name}.yaml": f"{name}: [" + "1," * 60_000 + "]" for name in ("guide", "more")}
    [fault] = faults_of(write_guide(tmp_path, files))
    assert (fault.file, "100,000 values" in fault.cause) == ("more.yaml", True)


def test_the_deepest_guide_allowed_can_be_played(tmp_path):
    text = guide("use: r0, ", routines(38, last="{if: t48, result: win}") + terms(48))
    assert played(write_guide(tmp_path, {"guide.yaml": text})).log.result == "win"


@pytest.mark.parametrize(
    ("steps", "rest", "problem"),
    [
        (
            "go: b",
            "sections: {b: [{if: false, ask: q, kind: flag, prompt: Q}, {if: true, go: b}, end: Over.]}",
            "10,000",
        ),
        ("{ask: q, prompt: Q, options: {x: {if: false, then: [end: Over.]}}}", "", "nothing to offer"),
        (
            "{if: false, play: [], resolutions: {x: {}}}, go: resolution",
            "sections: {x: [end: Over.]}",
            "before any game",
        ),
        ("{if: 1 // (players - 1), say: Hello}, end: Over.", "", "division by zero"),
    ],
)
def test_what_only_play_can_show_stops_the_story_with_a_reason(tmp_path, steps, rest, problem):
    files = {"guide.yaml": "id: big\ntitle: Big\nfirst: a\n", "chapters/a.yaml": f"title: A\nsteps: [{steps}]\n{rest}"}
    [found] = played(write_guide(tmp_path, files)).problems
    assert problem in found.message
