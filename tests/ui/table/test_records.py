from PySide6.QtWidgets import QLabel, QLineEdit

from tests.support.player import click, in_dialog, named, shows, type_into, visible
from tests.support.records import porters
from tests.support.scripts import save
from tests.support.sheet import edit


def test_records_are_kept_at_the_table_and_corrected_on_the_log(sit, library, tmp_path):
    seat = sit(save(library, porters(tmp_path)))
    window = seat.window
    assert shows(window.page, "With: Roland Banks") and not shows(window.page, "Cy")
    click(window, "Increase Ana: Wounds")
    seat.draw("skull")
    assert "−1" in seat.hand[0]
    seat.choose("Crossed out", under="More for Bo")

    click(window.rail.buttons["log"])
    assert shows(window.page, "1/2") and shows(window.page, "Bo, crossed out") and not shows(window.page, "Stranger")
    edit(window, "Ana", {"Wounds": 2}, ["Hardy"])
    assert shows(window.page, "2/3")

    def look(dialog):
        assert shows(dialog, "Cy") and not shows(dialog, "Stranger")
        click(dialog, "Close")

    with in_dialog(look):
        click(window.page, "Edit Porters")


def test_a_records_list_and_text_are_written_at_the_table(sit, library, tmp_path):
    seat = sit(save(library, porters(tmp_path)))
    for entry, field, words in (("Add to: Load…", "Load", "a coil of rope"), ("Edit Motto…", "Motto", "<b>Up</b>")):

        def write(dialog, field=field, words=words):
            type_into(named(dialog, field, QLineEdit), words)
            click(dialog, "OK")

        with in_dialog(write):
            seat.choose(entry, under="More for Ana")
    assert shows(seat.window.page, "A coil of rope · <b>Up</b>")
    seat.choose("Remove A coil of rope", under="More for Ana")
    assert not shows(seat.window.page, "A coil of rope")


def test_what_is_said_of_a_lost_record_takes_the_room_of_its_numbers(sit, library, tmp_path):
    seat = sit(save(library, porters(tmp_path)))
    seat.choose("Crossed out", under="More for Bo")
    page = seat.window.page
    [said] = [one for one in visible(page, QLabel) if one.text().startswith("Crossed out")]
    numbers = named(page, "Increase Ana: Wounds")
    assert said.mapTo(page, said.rect().topRight()).x() > numbers.mapTo(page, numbers.rect().topLeft()).x()
