"""Slips that the checker names without refusing the guide, and the near misses that it suggests."""

import pytest

from drowned_city.catalogue.guides import checked_guide, warnings_about
from drowned_city.errors import UserError
from drowned_city.folders import package_folders
from tests.support.guide_files import SAMPLE, faults_of, files_of, write_guide

GUIDE = """\
id: rock
title: The Rock
extends: arkham
first: shore
fields:
  held: {label: Held, kind: checklist, items: {lamp: Lamp, rope: Rope}}
notes:
  wet: "{name} got wet"
chapters:
  shore:
    title: Shore
    steps:
      - ask: way
        prompt: How?
        options: {row: {}, wait: {}}
        then: [{if: answer == 'row', say: Pull.}]
      - {ask: took, kind: choices, from: held, where: item != 'rope', prompt: What?}
      - {ask: seat, per_character: true, prompt: Where?, options: {bow: {}, stern: {}}}
      - play: []
        resolutions: {R1: {}, no_resolution: {}}
      - {if: "true", say: "Hello, {players}."}
      - next: morning
    table:
      symbols: {easy: {skull: {value: -1}}}
  morning: {title: Morning, steps: [end: Done.]}
""".replace("?", "")


def warnings(tmp_path, old="Done.", new="Done."):
    assert GUIDE.count(old) == 1
    folder = write_guide(tmp_path, {"guide.yaml": GUIDE.replace(old, new)})
    assert checked_guide(folder).id == "rock"
    return warnings_about(folder)


@pytest.mark.parametrize("folder", [SAMPLE, *package_folders().values()], ids=lambda folder: folder.name)
def test_our_guides_have_none(folder):
    assert warnings_about(folder) == []


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("answer.way == 'wait'", "answer.way == 'wiat'", "no option “wiat”; did you mean “wait”?"),
        ("answer.way in ['row', 'wait']", "answer.way in ['row', 'swim']", "no option “swim”"),
        ("'lamp' in answer.took", "'lmap' in answer.took", "no option “lmap”"),
        ("anyone(answer.seat[id] == 'bow')", "anyone(answer.seat[id] == 'prow')", "no option “prow”"),
        ("answer.resolution == 'R1'", "answer.resolution == 'r1'", "no resolution “r1”; did you mean “R1”?"),
        ("resolution.shore != 'R1'", "resolution.shore != 'R2'", "no resolution “R2”"),
        ("'shore' in played", "'shor' in played", "no chapter “shor”; did you mean “shore”?"),
        ("start == ''", "start == 'noon'", "no chapter “noon”"),
        ("anyone(status == 'killed')", "anyone(status == 'dead')", "no status “dead”"),
        ("result == 'win'", "result == 'won'", "no result “won”"),
        ("shares(held, ['lamp'])", "shares(ever(held), ['lamps'])", "no held item “lamps”"),
        ("chaos_bag['skull']", "chaos_bag['skul']", "no chaos_bag item “skul”"),
    ],
)
def test_a_misspelt_id_in_a_condition(tmp_path, right, wrong, cause):
    assert warnings(tmp_path, '"true"', f'"{right}"') == []
    [warning] = warnings(tmp_path, '"true"', f'"{wrong}"')
    assert warning.startswith("guide.yaml, line 21: ") and cause in warning


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("answer == 'row'", "answer == 'rwo'", "no option “rwo”"),
        ("item != 'rope'", "item != 'roep'", "“roep”; did you mean “rope”?"),
        ("{easy:", "{standard:", "never “standard”, so these token values are never used; the sides are: easy, hard"),
        ("title: Morning", 'title: "Morning of {players}"', "{players} will print as it stands: “title” takes no"),
        ("{name} got wet", "{name} lost {held}", "{held} will print as it stands: a note takes only {name}"),
        ("Hello, {players}.", "Hello, {{players}}.", "a brace will print"),
    ],
)
def test_other_slips(tmp_path, old, new, cause):
    [warning] = warnings(tmp_path, old, new)
    assert cause in warning


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ("next: morning", "next: mornign", "morning"),
        ("prompt: How", "prompt: How\n        detial: x", "detail"),
        ("label: Held,", "label: Held, detial: x,", "detail"),
        ("next: morning", "nxet: morning", "next"),
        ('"true"', "playres", "players"),
        ('"true"', "answer.wya == 'row' or answer.seats", None),
    ],
)
def test_a_fault_suggests_the_near_miss(tmp_path, old, new, meant):
    [fault] = faults_of(write_guide(tmp_path, {"guide.yaml": GUIDE.replace(old, new)}))
    assert f"did you mean “{meant}”?" in fault.cause if meant else "did you mean" not in fault.cause


@pytest.mark.parametrize(
    ("old", "new", "asked", "advice"),
    [
        ("guide.yaml", "guide.yaml.txt", "crossing", "Should “guide.yaml.txt” have that name?"),
        ("ford.yaml", "ford.yaml.txt", "crossing", "rename it “ford.yaml”"),
        ("", "", "crosing", "did you mean .*crossing"),
        ("", "", "", "did you mean .*crossing"),
        ("", "", "crossing/guide.yaml", "did you mean .*crossing"),
    ],
)
def test_a_misnamed_file_or_folder(tmp_path, old, new, asked, advice):
    write_guide(tmp_path / "crossing", {name.replace(old, new): text for name, text in files_of(SAMPLE).items()})
    with pytest.raises(UserError, match=advice):
        checked_guide(tmp_path / asked)
