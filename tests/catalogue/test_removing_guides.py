"""An added guide can be removed, and its campaigns wait for it."""

import json

import pytest

from drowned_city.__main__ import main
from tests.support.guide_files import SAMPLE, SAMPLE_SCRIPT


def test_a_removed_guide_leaves_its_campaign_and_its_source(tmp_path, capsys):
    (tmp_path / "script.json").write_text(json.dumps(SAMPLE_SCRIPT))
    assert main(["guides", "--add", str(SAMPLE)]) == 0
    assert main(["play", str(tmp_path / "script.json"), "--save", "Ours"]) == 0
    capsys.readouterr()
    assert main(["guides", "--remove", "the_crossing"]) == 0
    assert "the_crossing" not in capsys.readouterr().out
    assert main(["show", "Ours"]) == 0
    assert "is not installed" in capsys.readouterr().err
    assert main(["guides", "--add", str(SAMPLE)]) == main(["undo", "Ours"]) == 0


@pytest.mark.parametrize(
    ("guide_id", "cause"),
    [("drowned_city", "comes with the app"), ("the_crosing", "did you mean “the_crossing”?"), ("..", "not installed")],
)
def test_only_an_added_guide_is_removed(guide_id, cause, capsys, data_folder):
    main(["guides", "--add", str(SAMPLE)])
    assert main(["guides", "--remove", guide_id]) == 1
    assert cause in capsys.readouterr().err
    assert (data_folder / "guides" / "the_crossing" / "guide.yaml").is_file()
