"""A guide reads the same however it was saved, and reads nothing outside its folder."""

import os

import pytest

from drowned_city.catalogue.guides import checked_guide
from drowned_city.errors import UserError
from tests.support.guide_files import SAMPLE, faults_of, files_of, sample_with, write_guide

needs_links = pytest.mark.skipif(os.name == "nt", reason="Links need a privilege on Windows.")

SAVED = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "spaces and tabs at line ends": lambda text: text.replace("\n", " \t\n"),
    "empty lines": lambda text: text.replace("\n", "\n\n"),
    "document marks": lambda text: f"---\n{text}...\n",
}


def content(guide):
    return guide.model_copy(update={"fingerprint": ""})


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved(tmp_path, way):
    write_guide(tmp_path, {name: SAVED[way](text) for name, text in files_of(SAMPLE).items()})
    assert content(checked_guide(tmp_path)) == content(checked_guide(SAMPLE))


@pytest.mark.parametrize("way", ["UTF-16", "CRLF", "CR"])
def test_lines_are_counted_however_it_was_saved(tmp_path, way):
    files = files_of(SAMPLE)
    write_guide(tmp_path, files | {"guide.yaml": SAVED[way](files["guide.yaml"].replace("game:", "gaem:"))})
    assert faults_of(tmp_path)[0].line == 5


def test_a_file_that_is_not_text_is_named(tmp_path):
    write_guide(tmp_path, files_of(SAMPLE) | {"more.yaml": bytes(range(255))})
    assert str(faults_of(tmp_path)[0]) == "more.yaml, line 1: this is not plain text; save the file as UTF-8"


def test_names_and_stray_files(tmp_path):
    files = files_of(SAMPLE)
    files["Guide.YML"] = files.pop("guide.yaml")
    strays = {"README.txt": "[", "._Guide.yaml": b"\0\5", "notes.yaml": "# To do\n", "old/guide.yaml": "["}
    assert content(checked_guide(write_guide(tmp_path, files | strays))) == content(checked_guide(SAMPLE))


@pytest.mark.parametrize("word", ["no", "+1", "01001", "1:30", "null", "2025-03-07", "1e3"])
def test_a_scalar_means_what_it_says(tmp_path, word):
    assert checked_guide(sample_with(tmp_path, "guide.yaml", "A sample", word)).game == word


def test_the_fingerprint_follows_the_text(tmp_path):
    copy = write_guide(tmp_path / "copy", files_of(SAMPLE))
    edited = sample_with(tmp_path / "edited", "chapters/ford.yaml", "wounds < 2", "wounds < 3")
    assert checked_guide(SAMPLE).fingerprint == checked_guide(copy).fingerprint != checked_guide(edited).fingerprint


@pytest.mark.parametrize(("path", "cause"), [("", "no guide.yaml"), ("gone", "is a folder"), ("a.txt", "is a folder")])
def test_what_is_not_a_guide(tmp_path, path, cause):
    (tmp_path / "a.txt").write_text("id: a")
    with pytest.raises(UserError, match=cause):
        checked_guide(tmp_path / path)


@needs_links
@pytest.mark.parametrize(
    ("link", "target", "named"),
    [
        ("more.yaml", "../outside/a.yaml", "more.yaml"),
        ("chapters", "../outside", "chapters/a.yaml"),
        ("more.yaml", "more.yaml", "more.yaml"),
        ("more.yaml", "gone.yaml", "more.yaml"),
    ],
)
def test_a_link_must_lead_to_a_file_in_the_folder(tmp_path, link, target, named):
    write_guide(tmp_path, {"outside/a.yaml": "private: words", "guide/guide.yaml": "id: a"})
    (tmp_path / "guide" / link).symlink_to(target)
    [fault] = faults_of(tmp_path / "guide")
    assert str(fault) == f"{named}, line 1: this is not a plain file inside the guide's folder"


@needs_links
def test_the_folder_itself_may_be_a_link(tmp_path):
    (tmp_path / "link").symlink_to(SAMPLE)
    assert checked_guide(tmp_path / "link").id == "the_crossing"
