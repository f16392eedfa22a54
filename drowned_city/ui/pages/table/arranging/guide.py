"""Puts the chapter's notes on the table, and the way on to whatever the guide asks next."""

from functools import partial

from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import tr
from drowned_city.ui.pages.table.contents import Contents, Tab
from drowned_city.ui.pages.table.keys import Keys
from drowned_city.ui.pages.table.notes_panel import NotesPanel, has_notes
from drowned_city.ui.pages.table.parts import KeyButton


def add_to(contents: Contents) -> None:
    link, session = contents.link, contents.session
    if session is None:
        return
    if has_notes(link.table.game):
        title = tr("Scenario") if link.table.has_bag else tr("Notes")
        contents.tabs.append(Tab("notes", title, partial(NotesPanel, link, session), "notes", 60))
    if not (asked := session.state.open):
        return
    if asked[0].id != RESOLUTION:
        words = tr("Back to the guide")
    else:
        words = tr("The game is over") if link.table.has_bag else tr("Record what happened")
    # Before the game, the guide opens where the group had read to.
    go = partial(session.go_to, "guide", asked[0].key if asked[0].id == RESOLUTION else "")
    contents.keys.append(Keys("G", words, {"G": go}))
    contents.buttons.append(partial(KeyButton, words, "G", go))
