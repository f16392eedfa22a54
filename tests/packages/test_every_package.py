"""What holds for every package. For one alone: pytest tests/packages -k ID. See docs/contributors/packages.md."""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml

from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.sheet.log_sheet import log_sheet
from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.catalogue.guides import (
    DEFAULT_GUIDE,
    checked_guide,
    load_guide,
    replay,
    side_story,
    warnings_about,
)
from drowned_city.catalogue.packages import package
from drowned_city.engine.entries import Entries
from drowned_city.engine.journal import StartAt
from drowned_city.exchange.script import play_halves
from drowned_city.folders import CAMPAIGNS, SIDE_STORIES, package_folders
from drowned_city.guide.files.loader import bare_guide, read_guide
from drowned_city.guide.mounting import host_of
from drowned_city.ui.art.scenes import scene_named
from tests.support.coverage import Watched
from tests.support.exploring import Explorer, Temperament
from tests.support.packages import SAMPLES
from tests.support.random_play import random_move

FOLDERS = dict(sorted(package_folders().items())) | SAMPLES
pytestmark = pytest.mark.usefixtures("sample_packages")


def on_shelf(*shelves):
    ids = [name for name, folder in FOLDERS.items() if not shelves or folder.parent.name in shelves]
    return pytest.mark.parametrize("package_id", ids)


def trials_of(package_id):
    file = Path(__file__).with_name("trials") / f"{package_id}.yaml"
    return yaml.safe_load(file.read_text("utf-8")) if file.exists() else {}


def part_of(whole, like):
    return {key: part_of(whole.get(key), inner) for key, inner in like.items()} if isinstance(like, dict) else whole


@on_shelf()
def test_it_passes_the_checker_with_no_warning(package_id):
    assert checked_guide(FOLDERS[package_id]) == load_guide(package_id)
    assert warnings_about(FOLDERS[package_id]) == []


@on_shelf()
def test_its_manifest_is_whole_and_is_its_guides(package_id):
    manifest, guide = package(package_id).manifest, load_guide(package_id)
    assert (manifest.id, bool(manifest.side_story)) == (package_id, FOLDERS[package_id].parent.name == SIDE_STORIES)
    assert manifest.about and manifest.length and manifest.game
    assert dict(manifest) == {key: getattr(guide, key) for key in dict(manifest)}
    assert scene_named(manifest.scene).__name__.endswith(f".{manifest.scene or 'hills'}")


@pytest.mark.parametrize("package_id", [one for one in on_shelf(CAMPAIGNS, SIDE_STORIES).args[1] if one not in SAMPLES])
def test_its_tables_of_names_are_current(package_id):
    guide, advice = load_guide(package_id), "Run packaging/package_tables.py"
    cards = guide.characters.fields["cards"].items
    own = {name: cards[name].label for name in cards.keys() - bare_guide("arkham").characters.fields["cards"].items}
    assert {name: card.name for name, card in package(package_id).story_cards.items()} == own, advice
    english = json.loads((FOLDERS[package_id] / "printed_names" / "en.json").read_bytes())
    assert english["notes"] == {name: note.text for name, note in guide.notes.items() if "{" not in note.text}, advice


@on_shelf()
def test_every_step_and_option_is_reached(package_id):
    """What it inherits is held to that in the first campaign alone."""
    trials, sources = trials_of(package_id), read_guide(FOLDERS[package_id])[1]
    explorer = Explorer(package_id, trials.get("by_hand"))
    for trial in trials.get("scripts", ()):
        expect = trial.get("expect", {})
        for played, expected in zip(play_halves(trial["script"]), (expect, trial.get("other_half", {})), strict=False):
            state = Watched(host_of(played.guide), Entries(played.entries), explorer.coverage).run(None, side_story)
            explorer.coverage.note(state)
            assert played.warnings == []
            assert part_of(public_log(state), expected) == expected

    @cache
    def is_excused(where):
        listed = any(f"{'.'.join(map(str, where))}.".startswith(f"{one}.") for one in trials.get("unreached", ()))
        return listed or (package_id != DEFAULT_GUIDE and sources.inherits(where))

    assert not (missed := explorer.explore(is_excused)), "Never reached (lists count from 0):\n" + "\n".join(missed)


def play_on(guide, entries, state, choose, is_done):
    """An answer at a time, as the window does."""
    for _ in range(2000):
        if state.finished or is_done(state):
            break
        entries += random_move(state, choose.rng, lambda question, _: choose.answer(question)).entries
        state = replay(guide, entries, like=state)
        assert state.problems == []
    assert public_log(replay(guide, entries)) == public_log(state)
    assert log_sheet("A trial", state).campaign.sections
    return state


@on_shelf()
def test_it_is_played_to_its_end_and_opens_again_the_same(package_id):
    explorer = Explorer(package_id)
    entries = list(founding(explorer.guide, explorer.party()).entries)
    choose = Temperament(Random(1), explorer.common)
    assert play_on(explorer.guide, entries, replay(explorer.guide, entries), choose, lambda _: False).finished


@on_shelf(SIDE_STORIES)
def test_a_side_story_is_entered_and_left_and_gives_back_what_it_swapped(package_id):
    explorer, host = Explorer(package_id), load_guide(DEFAULT_GUIDE)
    entries = list(founding(host, explorer.party(), start=StartAt(chapter="the_apiary")).entries)
    choose = Temperament(Random(2), explorer.common)
    choose.reckless, choose.leaning = False, "least"
    before = play_on(host, entries, replay(host, entries), choose, lambda state: state.upcoming)
    entries += entering_side_story(before, package_id, on_record=True).entries
    after = play_on(host, entries, replay(host, entries), choose, lambda state: not state.moment.side_story)
    assert after.upcoming == "the_apiary" or after.log.result == "lose"
    assert explorer.guide.first in after.route
    for name in explorer.guide.side_story.swaps:
        assert after.log.values[name] == before.log.values[name]


def test_no_id_of_a_side_story_means_something_else_in_a_host_or_in_another():
    base, owners = bare_guide("arkham"), {}
    inherited = {name for names in base.ids().values() for name in names}
    guides = [load_guide(name) for name, folder in FOLDERS.items() if folder.parent.name in (CAMPAIGNS, SIDE_STORIES)]
    for guide in guides:
        for section, names in guide.ids().items():
            declared = getattr(guide.characters if section[1:] else guide, section[-1])
            for name in set(names) - inherited:
                owners.setdefault(name, []).append((guide, declared[name]))
    for name, found in owners.items():
        if found[1:] and any(guide.side_story for guide, _ in found):
            shared = all(guide.side_story and part == found[0][1] for guide, part in found)
            assert shared, f"{name} differs between {[guide.id for guide, _ in found]}"
