"""docs/command-line.md keeps up with the product."""

import json
import re
from pathlib import Path

from drowned_city.__main__ import COMMANDS
from drowned_city.catalogue.guides import load_guide
from drowned_city.exchange.script import play_script
from tests.support.scripts import log_of

PAGE = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text("utf-8")


def test_its_scripts_play_without_a_warning():
    scripts = [json.loads(text) for text in re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)]
    assert [log_of(script)["waiting_on"] for script in scripts] == ["obsidian_canyons.resolution", "demon_slayer.peril"]
    assert [play_script(script).warnings for script in scripts] == [[], []]


def test_it_names_every_command_chapter_and_key():
    guide = load_guide("drowned_city")
    keys = [key for chapter in guide.chapters for key in guide.questions_of(chapter)]
    assert {*COMMANDS, *guide.chapters, *keys} - set(re.findall(r"`([\w-]+)", PAGE)) == set()
