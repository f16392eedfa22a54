import json

import pytest

from drowned_city.__main__ import main
from drowned_city.storage.backup_files import list_backups
from drowned_city.storage.backups import campaigns_in
from drowned_city.storage.files import backups_folder, database_path
from tests.support.scripts import WEST, up_to


@pytest.fixture
def save(tmp_path):
    script = tmp_path / "script.json"
    script.write_text(json.dumps(up_to(WEST, "the_western_wall")))
    return lambda: main(["play", str(script), "--save", "Friday"])


def test_a_command_that_writes_makes_a_backup_and_one_that_reads_does_not(save, data_folder):
    save()
    (first,) = list_backups(data_folder)
    assert [info.name for info in campaigns_in(first)] == ["Friday"]
    assert (main(["list"]), main(["show", "Friday"]), list_backups(data_folder)) == (0, 0, [first])
    assert main(["undo", "Friday"]) == 0
    assert campaigns_in(list_backups(data_folder)[0])[0].revision == campaigns_in(first)[0].revision + 1


@pytest.mark.parametrize("command", [["list"], ["show", "Friday"], ["undo", "Friday"]])
def test_damage_is_told_with_the_backup_to_carry_on_from(save, data_folder, capsys, command):
    save()
    database_path(data_folder).write_bytes(b"")
    assert main(command) == 1
    said = capsys.readouterr().err
    assert "is an empty file" in said
    assert str(list_backups(data_folder)[0].path) in said


def test_a_backup_that_fails_does_not_fail_the_command(save, data_folder, capsys):
    main(["list"])
    backups_folder(data_folder).touch()
    assert save() == 0
    assert "A backup could not be made" in capsys.readouterr().err
