"""Each character's tally towards their goal for this game."""

from collections.abc import Hashable
from functools import partial

from drowned_city.table.game import MAX_TALLY, Progress, TableGame
from drowned_city.text import tr
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say


class TallyPanel(Panel):
    def __init__(self, link: TableLink, game: TableGame) -> None:
        super().__init__(link, spacing=8)
        self._game = game

    def shape(self) -> Hashable:
        return tuple((progress.id, progress.member.id) for progress in self._game.tallies())

    def build(self) -> None:
        self._rows = []
        tallies = list(self._game.tallies())
        for progress in tallies:
            member, tally = progress.member, progress.tally
            goal, verdict = label(), label("", "muted")
            count = Stepper(progress.count, 0, MAX_TALLY, f"{member.name}: {tally.label}")
            count.changed.connect(partial(self._count, progress))
            self._rows.append((goal, count, verdict))
            card = Card(f"{member.name}: {tally.title}", stripe=str(member.character.facts.get("faction", "")))
            self.body.add(card.add(goal, row(count, spacing=12).add(label(tally.label), stretch=1).add(verdict)))
        if any(progress.tally.fills for progress in tallies):
            self.body.add(label(tr("Those met are ticked for you when the game ends."), "muted"))

    def _count(self, progress: Progress, count: int) -> None:
        self.link.do(lambda: self._game.set_tally(progress.id, progress.member, count))

    def show_state(self) -> None:
        for progress, (goal, count, verdict) in zip(self._game.tallies(), self._rows, strict=True):
            say(goal, progress.goal)
            count.set_value(progress.count)
            if verdict.text() != (words := tr("Met") if progress.met else tr("Not met")):
                verdict.setText(words)
                verdict.set_role("good" if progress.met else "muted")
