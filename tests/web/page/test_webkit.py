"""The page's main paths, in the engine that iPhones have."""

import shutil
from contextlib import closing

import pytest

from tests.support.browsers import SlowLink
from tests.support.webkit import PROGRAMS, webkit


@pytest.mark.skipif(not all(map(shutil.which, PROGRAMS)), reason="needs Debian's webkit2gtk-driver, dbus and xvfb")
def test_the_main_paths(table, tmp_path):
    with closing(SlowLink(table.port)) as link, webkit(tmp_path, link) as page:
        page.open(table.sharing.url)
        assert page.run("return [isSecureContext, innerWidth]") == [False, 390]
        page.tap("Roland Banks")
        link.delay = 0.4
        page.tap("Combat 4", "Committed +1")
        page.tap("Draw", again_after=200)
        page.shows(".stage", "Combat 5 against 3")
        page.shows("#dock .primary:not([aria-disabled])", "Draw")
        link.delay = 0
        page.tap("Correct…", "Agility", "Close")
        page.shows(".stage", "Agility 3 against 3")
        page.tap("Game", "Increase Doom", "Victory display", "Another card…")
        page.type("The card’s name", "zzz")
        page.shows("dialog[open]", "No other card of this game has that name.")
        page.tap("Close", "Rules")
        page.type("Search rules and cards", "fight")
        page.shows("#main details[open]", "Test combat")
        assert len(table.tests) == 1
        table.stop()
        page.shows("#link", "Not connected")
        table.start()
        page.tap("Story", "Log", "Me")
        page.shows("body[data-link=live] #main", "Unspent XP")
        assert page.run("return [faults, document.getElementById('main').scrollWidth <= innerWidth]") == [[], True]
