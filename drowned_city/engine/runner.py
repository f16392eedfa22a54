"""Where a replay stands among a guide's steps, and the loop that runs a block of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from drowned_city.engine.asking import Piles
from drowned_city.engine.by_hand import apply_entry
from drowned_city.engine.entries import Entries
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Anchored
from drowned_city.engine.journeys import calendar_of
from drowned_city.engine.log import Naming, Source
from drowned_city.engine.log_writer import LogWriter
from drowned_city.engine.questions import Question
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Block, Line, Manner, Playthrough
from drowned_city.guide.expressions import Compiled
from drowned_city.guide.schema import OPENING, Hosting
from drowned_city.guide.steps import MAX_STEPS, Step
from drowned_city.text import tr

_NOT_HOSTED = Hosting.model_construct()


class Stop(Exception):
    """The story goes no further: a question is open, or the campaign is over."""


class Jump(NamedTuple):
    section: str | None = None
    chapter: str | None = None
    by_way_of: Sequence[str] = ()


Run = Callable[[Any, Any, Scope], Jump | None]
# A step as it is read once for every replay: its condition, the method that runs it, and what that is given.
Ready = tuple[Step, Compiled | None, Run, Any]


class Runner(ABC):
    """Carries on from `out`, the playthrough so far."""

    def __init__(
        self, out: Playthrough, entries: Entries, piles: Piles, manner: Manner, naming: Naming | None = None
    ) -> None:
        self.out, self.entries, self.piles, self.manner = out, entries, piles, manner
        self.guide, self.moment, self.log = out.guide, out.moment, out.log
        self.visit, self.world = out.visits[-1], out.guide.world
        self.writer = LogWriter(out, naming)
        self.scope = Scope(self.moment)
        self.source = Source(len(out.visits) - 1, self.visit.title)
        self.askings: dict[str, int] = {}
        self.steps_left = MAX_STEPS
        self.hosting = _NOT_HOSTED  # What the campaign adds to the side story that is on.
        self.game_just_ended = False
        self.within = ""  # The key of the look-up whose entry is being read.

    def emit(self, block: Block) -> None:
        self.visit.blocks.append(block)

    def numbered(self, name: str) -> str:
        count = self.askings[name] = self.askings.get(name, 0) + 1
        return name if count == 1 else f"{name}#{count}"

    def need_players(self, key: str) -> None:
        if not self.log.playing and self.log.result is None:
            self.log.result, self.out.stranded, self.out.anchor = "lose", True, key
            ending = tr("No {character} is left to go on. The campaign is lost.")
            self.emit(Line("end", ending.format(character=self.guide.characters.one)))
            raise Stop

    def stop_at(self, questions: list[Question]) -> None:
        if self.manner == "skim":
            self.need_players(questions[0].key)
        self.out.open, self.out.anchor = tuple(questions), questions[0].key
        raise Stop

    def apply(self, entries: list[Anchored]) -> None:
        for entry in entries:
            apply_entry(entry, self.writer, self.steps_by_hand, self.entries.doubted)

    def steps_by_hand(self, block: list[Step], scope: Scope, source: Source) -> None:
        outer, self.source = self.source, source
        try:
            self.block(block, scope)
        finally:
            self.source = outer

    @abstractmethod
    def ready(self, block: list[Step]) -> Sequence[Ready]: ...

    def block(self, block: list[Step], scope: Scope) -> Jump | None:
        if not block:
            return None
        self.steps_left -= len(block)
        if self.steps_left < 0:
            raise Misfit(tr("it ran {most:,} steps without a question").format(most=MAX_STEPS))
        for _, condition, run, given in self.ready(block):
            if (condition is None or condition(scope)) and (jump := run(self, given, scope)):
                return jump
        return None

    def fall_due(self, *, telling: bool) -> None:
        """Passes each date that the clock has reached. Those on a paper log are passed without `telling`."""
        world, outer = self.world, self.source
        if not world or outer.by_hand or (telling and self.moment.chapter == OPENING):
            return
        while date := next((one for one in calendar_of(world, self.scope) if not one.past), None):
            if date.at > self.scope.value(world.clock):
                break
            self.source = Source(outer.visit, date.label)
            self.writer.write("add", world.past, None, date.id, self.source)
            if date.id not in self.scope.value(world.past):
                raise Misfit(tr("“{name}” cannot be written in").format(name=world.past))
            self.block(world.calendar[date.id].then if telling else [], self.scope)
        self.source = outer
