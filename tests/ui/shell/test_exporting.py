"""Exports, imports and printing, from the File menu."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication

from drowned_city.exchange.campaign_file import export_file
from drowned_city.ui.print.page_flow import PageFlow, Strip
from tests.support.menus import choose, press, typing_path
from tests.support.player import click, in_dialog, settle, shows
from tests.support.scripts import WEST, save


@pytest.fixture
def window(open_window, library):
    return open_window(save(library, WEST, "Ours"), "overview")


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(9, 9), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
        QApplication.sendEvent(window, event)
        assert event.isAccepted()
    settle()


@pytest.mark.parametrize(
    ("entry", "suffix", "holds"),
    [
        ("Whole", "json", b'"history"'),
        ("Log sheet as PDF", "pdf", b"612.000000 792.000000"),
        ("Log sheet as a web", "html", b'class="chart" alt="R\xe2\x80\x99lyeh map'),
        ("The story so far as PDF", "pdf", b"Vollkorn"),
        ("The story so far (Markdown", "md", b"## One Last Job"),
    ],
)
def test_each_export(window, tmp_path, entry, suffix, holds):
    choose(window, "File", "Paper size", "US Letter")
    with in_dialog(typing_path(tmp_path / "out")):
        choose(window, "File", "Export", entry)
    assert holds in (tmp_path / f"out.{suffix}").read_bytes() and shows(window, f"out.{suffix}")


def test_import_by_menu_and_by_drop_finds_a_free_name(window, library, tmp_path):
    export_file(library.store.record(window.session.campaign.id), tmp_path / "ours.json")
    with in_dialog(typing_path(tmp_path / "ours.json")):
        press(window, "Ctrl+I")
    assert window.session.campaign.name == "Ours (2)"
    drop(window, tmp_path / "ours.json")
    assert window.session.campaign.name == "Ours (3)" and window.session.state.log.result == "win"


def test_a_wrong_file_dropped_is_named_and_changes_nothing(window, library, tmp_path):
    (tmp_path / "deck.json").write_text('{"investigator_code": "01001", "slots": {}}')

    def read(dialog):
        assert shows(dialog, "is a deck")
        click(dialog, "OK")

    with in_dialog(read):
        drop(window, tmp_path / "deck.json")
    assert window.session.campaign.name == "Ours" and len(library.campaigns()) == 1


def test_copy_for_the_group_chat(window):
    press(window, "Ctrl+Shift+C")
    assert QApplication.clipboard().text().startswith("Ours (The Drowned City)") and shows(window, "Copied")


def test_printing(window, tmp_path, monkeypatch):
    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    press(window, "Ctrl+P")
    assert b"Vollkorn" in (tmp_path / "printed.pdf").read_bytes()


def test_a_long_column_runs_on_and_a_heading_stays_with_its_first_line():
    line, heading = Strip(10, print), Strip(10, print, leads=True)
    flow = PageFlow(35)
    flow.add((0, [line, line, heading, line, line, line]), (50, [line]))
    flow.add((0, [line]))
    assert [[(x, y) for _, x, y in page] for page in flow.pages] == [
        [(0, 0), (0, 10), (50, 0)],
        [(0, 0), (0, 10), (0, 20)],
        [(0, 0), (0, 10)],
    ]
