"""Start-up is mostly the loading of modules, so one stray import can cost it its limit."""

import subprocess
import sys

LIBRARIES = {"aiohttp", "babel", "miniaudio", "wakepy", "yaml", "PySide6.QtNetwork"}
OF_OTHER_PAGES = {
    *("arkham.decks", "arkham.drawing", "arkham.odds", "exchange", "narration", "session.reading", "table"),
    *("ui.game_night", "ui.library", "ui.pages.guide", "ui.tv", "views.table", "web"),
}


def test_the_window_and_its_overview_load_no_other_page():
    code = "import sys, drowned_city.ui.startup.app, drowned_city.ui.pages.overview.page; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.removeprefix("drowned_city.") for name in loaded} & (LIBRARIES | OF_OTHER_PAGES) == set()
