import hashlib
import pickle
import runpy
import shutil
from pathlib import Path

import pytest

from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.catalogue import guide_cache
from drowned_city.catalogue.guide_cache import cache_guide, cached_guide
from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.exchange.script import play_script
from drowned_city.folders import package_folders
from tests.support.scripts import WEST, log_of


@pytest.fixture
def cache_file(data_folder):
    data_folder.mkdir()
    cache_guide(load_guide("drowned_city"))
    [file] = (data_folder / "cache").iterdir()
    return file


def test_the_cached_guide_plays_like_the_one_read_from_its_files(cache_file):
    guide = cached_guide("drowned_city")
    assert guide == load_guide("drowned_city")
    assert public_log(replay(guide, play_script(WEST).entries, "skim")) == log_of(WEST)


def test_a_damaged_copy_is_passed_over_and_written_again(cache_file):
    cache_file.write_bytes(cache_file.read_bytes().replace(b"Depths", b"Dexths"))
    assert cached_guide("drowned_city") is None
    cache_guide(load_guide("drowned_city"))
    assert cached_guide("drowned_city").fields["glyphs"].items["a"].secret == "Depths"


def test_a_copy_that_holds_anything_but_a_guide_is_passed_over(cache_file):
    data = pickle.dumps(Path("elsewhere"))
    cache_file.write_bytes(hashlib.sha256(data).digest() + data)
    assert cached_guide("drowned_city") is None


def test_a_copy_from_another_release_is_not_used(cache_file, monkeypatch):
    monkeypatch.setattr("drowned_city.catalogue.guide_cache.__version__", "0.0.0")
    assert cached_guide("drowned_city") is None


def test_a_guide_read_before_an_update_is_not_taken_for_the_updated_one(data_folder, tmp_path, monkeypatch):
    data_folder.mkdir()
    guide = load_guide("curse_of_the_rougarou")
    folder = shutil.copytree(package_folders()[guide.id], tmp_path / guide.id)
    monkeypatch.setattr(guide_cache, "package_folders", lambda: {guide.id: folder})
    assert cached_guide(guide.id) is None
    (folder / "guide.yaml").write_text("first: another_chapter")
    cache_guide(guide)  # As the window closes.
    guide_cache._digest.cache_clear()  # The next start.
    assert cached_guide(guide.id) is None


def test_a_guide_first_opened_after_an_update_by_the_code_from_before_it_is_not_kept(
    data_folder, tmp_path, monkeypatch
):
    data_folder.mkdir()
    (source := tmp_path / "steps.py").write_text("before")
    monkeypatch.setattr(guide_cache.steps, "__file__", str(source))
    running = runpy.run_path(guide_cache.__file__)
    source.write_text("after")
    running["cache_guide"](load_guide("curse_of_the_rougarou"))
    assert running["cached_guide"]("curse_of_the_rougarou")
    next_start = runpy.run_path(guide_cache.__file__)
    assert next_start["cached_guide"]("curse_of_the_rougarou") is None
