"""Each character's tally towards their goal for this game."""

from collections.abc import Hashable
from functools import partial

from drowned_city.session.commands.counters import SetTally
from drowned_city.table.game import MAX_TALLY
from drowned_city.text import tr
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import STRETCH, column, row
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say
from drowned_city.views.table.counters import TallyView, tally_views


class TallyPanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=5)

    def shape(self) -> Hashable:
        self._tallies = tally_views(self.link.table.game)
        return tuple((tally.id, tally.who) for tally in self._tallies)

    def build(self) -> None:
        self._rows = []
        for tally in self._tallies:
            goal, verdict = label("", "small"), label("", "muted")
            count = Stepper(tally.count, 0, MAX_TALLY, tr("{name}: {value}").format(name=tally.name, value=tally.label))
            count.changed.connect(partial(self._count, tally))
            self._rows.append((goal, count, verdict))
            title = label(tr("{name}: {value}").format(name=tally.name, value=tally.title), "strong")
            words = column(title, goal, STRETCH, spacing=0)
            counted = column(
                count, row(spacing=4).add(label(tally.label, "small"), stretch=1).add(verdict), STRETCH, spacing=0
            )
            self.body.add(row(spacing=10).add(words, stretch=3).add(counted, stretch=2), Divider())
        if any(tally.fills for tally in self._tallies):
            self.body.add(label(tr("Those met are ticked for you when the game ends."), "muted"))

    def _count(self, tally: TallyView, count: int) -> None:
        self.link.send(SetTally(who=tally.who, tally=tally.id, count=count))

    def show_state(self) -> None:
        for tally, (goal, count, verdict) in zip(self._tallies, self._rows, strict=True):
            say(goal, tally.goal)
            count.set_value(tally.count)
            if verdict.text() != (words := tr("Met") if tally.met else tr("Not met")):
                verdict.setText(words)
                verdict.set_role("good" if tally.met else "muted")
