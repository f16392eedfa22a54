"""The app as four players and a terminal use it: a window, phones on its server, and commands. It knows no rules."""

import json
import re
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import nullcontext, redirect_stderr, redirect_stdout
from io import StringIO
from itertools import cycle

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QSpinBox

from drowned_city.__main__ import main
from drowned_city.campaigns.library import Library
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.shell.main_window import MainWindow
from drowned_city.web.invitation import Invitation, invitation_path
from tests.evening.model import NAMES, PARTY, SCRIPT
from tests.support.guided import starting
from tests.support.phones import LOOPBACK, Client
from tests.support.player import click, in_dialog, named, settle, type_into
from tests.support.scripts import save

NAME = "Evening"
CHORE = "Put in the bag: Cultist."


def blocks_in(part):
    if isinstance(part, dict):
        yield part
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from blocks_in(inner)


class Driver:
    def __init__(self):
        self._network, self.phones, self._turns = ThreadPoolExecutor(1), {}, cycle(PARTY)
        with Library.open() as library:
            self._id = save(library, SCRIPT, NAME).id
        self._start()

    def _start(self):
        self.window = MainWindow(Library.open())
        self.window.resize(1280, 720)
        self.window.show()
        self._open_and_share()

    def _open_and_share(self):
        self.window.open_campaign(self._id, "guide")
        hosting, kept = self.window.companions().phones, Invitation.saved(invitation_path(self._session.campaign))
        hosting.start(kept or Invitation(), LOOPBACK, 0)
        for who in PARTY:
            earlier, phone = self.phones.get(who), Client(hosting.url)
            if earlier:
                earlier.close()
                phone.id = phone.headers["X-Phone"] = earlier.id
            self.phones[who] = self._meanwhile(phone.listen if earlier else lambda p=phone, who=who: p.sit(who))

    @property
    def _session(self):
        return self.window.session.core

    def _meanwhile(self, work):
        """A phone waits for the server, which waits for the window's event loop."""
        outcome = self._network.submit(work)
        while wait([outcome], 0.001).not_done:
            QApplication.processEvents()
        return outcome.result()

    def stop(self):
        """As a kill does: the window gets no chance to save anything."""
        self.window.companions().phones.pause()
        self.window.upkeep.stop()
        self.window.session.close()
        self.window.library.store.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self):
        self.stop()
        self._start()

    def close(self):
        self.stop()
        for phone in self.phones.values():
            phone.close()
        self._network.shutdown()

    # The window

    def press(self, caption):
        click(starting(self.window.page, caption))

    def type_victory(self, points):
        type_into(named(self.window.page, "Victory points", QSpinBox), points)

    def click_task(self, who):
        click(starting(self.window.page, NAMES[who], CheckRow))

    def form(self):
        ticks = {who: starting(self.window.page, NAMES[who], CheckRow).isChecked() for who in PARTY}
        return {"victory": named(self.window.page, "Victory points", QSpinBox).value()} | ticks

    def visit(self, place):
        """And comes back."""
        if place == "earlier chapter":
            click(self.window.page, "Previous chapter")
            click(self.window.page, "Back to where we are")
        else:
            self.window.show_page(place)
            settle()
            self._open_and_share() if place == "library" else self.window.show_page("guide")

    def step(self, verb):
        asks = verb == "undo" and self._session.campaign.journal.next_undo.by
        with in_dialog(lambda dialog: click(dialog, "Undo")) if asks else nullcontext():
            self.window.menu[verb].trigger()

    def chore_in_passage(self):
        """Whether it is ticked there, after a click."""
        click(self.window.page, "Previous chapter")
        click(tick := named(self.window.page, CHORE, CheckRow))
        done = tick.isChecked()
        click(self.window.page, "Back to where we are")
        return done

    def tests(self):
        return [(test.who, test.score.result.margin) for test in self._session.table.history.state.tests()]

    # The phones

    def tap_of(self, who, kind, **fields):
        return self.phones[who].tap_of(kind, **fields)

    def send(self, who, tap):
        """Returns the refusal, if any."""
        return self._meanwhile(lambda: self.phones[who].send(tap))

    def look(self):
        """Waits until every screen shows all that has happened."""
        self._session.catch_up()
        settle()
        who = next(self._turns)
        with self._meanwhile(lambda: self.phones[who].request("/here", Connection="close")) as heard:
            assert heard.status < 300  # The page does this too, or the server would drop its stream.
        self.send(who, self.tap_of(who, "turn_page", page="none"))
        latest = self.phones[who].parts["moment"]["version"]
        for phone in self.phones.values():
            self._meanwhile(lambda one=phone: one.until(lambda: one.parts["moment"]["version"] >= latest))

    def page_on(self, who):
        """Its id, its number and how many there are."""
        parts = self.phones[who].parts
        turns = (one["page"] for one in blocks_in(parts["turning"]) if one.get("kind") == "turn_page")
        place = re.search(r'"(\d+) of (\d+)"', json.dumps(parts["turning"]))
        return next(turns, ""), *(map(int, place.groups()) if place else (1, 1))

    def xp_on(self, who):
        figures = blocks_in(self.phones[who].parts["figures"])
        return int(next(one["value"] for one in figures if one.get("text") == "Unspent XP").replace("−", "-"))

    def chore_on(self, who):
        """The tick on their checklist, if it is there."""
        lines = blocks_in(self.phones[who].parts["checklist"])
        return next((one for one in lines if one.get("text") == CHORE and "command" in one), None)

    def words_on(self, who):
        return self.phones[who].words()

    # The command line

    def run(self, *words):
        with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
            assert main(list(map(str, words))) == 0, err.getvalue()
        return json.loads(out.getvalue()) if "--json" in words else out.getvalue()
