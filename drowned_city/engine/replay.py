"""The replay: walks the guide, chapter by chapter, as far as the journal's answers go."""

from collections.abc import Callable, Iterable

from drowned_city.engine.asking import Piles
from drowned_city.engine.checkpoint import checkpoint_before, serves
from drowned_city.engine.entries import Entries
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Entry
from drowned_city.engine.log import Naming, Source
from drowned_city.engine.questions import BEGIN, Question
from drowned_city.engine.step_runner import StepRunner, Stop
from drowned_city.engine.transcript import Checkpoint, Manner, Playthrough, Problem, Request, Visit
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import OPENING, Guide
from drowned_city.guide.steps import Step
from drowned_city.text import tr, wording

__all__ = ["Manner", "run_replay"]


def run_replay(
    guide: Guide,
    entries: Iterable[Entry],
    piles: Piles,
    manner: Manner = "ask",
    *,
    until: str | None = None,
    watch: Callable[[Step], None] | None = None,
    like: Playthrough | None = None,
    naming: Naming | None = None,
) -> Playthrough:
    """Never raises on a stored journal. `until` is the key of the last visit to play; `watch` sees each step run.

    `like` is a replay of nearly the same entries. It changes nothing but the time taken.
    """
    journal = Entries(entries)
    earlier = like.checkpoint if like and like.guide is guide and like.is_in(wording()) else None
    resumed = earlier if earlier and serves(earlier, journal, until) else None
    so_far = resumed.so_far.copy() if resumed else Playthrough.unbegun(guide)
    so_far.request = Request(journal.all, manner, until, wording())
    return _Replay(so_far, journal, piles, manner, watch, naming).run(until, resumed)


class _Replay(StepRunner):
    def run(self, until: str | None, resumed: Checkpoint | None = None) -> Playthrough:
        try:
            if resumed:
                self.askings.update(resumed.askings)
                self.entries.keep_only(resumed.unapplied)
            chapter: str | None = resumed.next_chapter if resumed else self.opening()
            while chapter and self.visit.key != until:
                if self.manner == "ask":
                    self.out.checkpoint = checkpoint_before(chapter, self.out, self.entries, self.askings)
                chapter = self.chapter(chapter)
        except Stop:
            pass
        except (ExpressionError, Misfit) as error:
            message = tr("The guide cannot go on in {chapter}: {fault}.")
            self.out.problems.append(Problem(message.format(chapter=self.visit.title, fault=error)))
        if not self.out.anchor:
            self.out.anchor = f"{self.visit.key}.end"
            self.apply(self.entries.take_left_in(self.visit.key))
        self.moment.fading.clear()
        self.take_stock()
        return self.out

    def take_stock(self) -> None:
        unused = (answer for key, answer in self.entries.answers.items() if key not in self.out.answered)
        self.out.dormant = [answer for answer in unused if answer.key.partition(".")[2] != BEGIN]
        self.out.dormant += self.entries.unapplied.values()
        people = self.guide.characters
        if len(self.log.playing) > people.max:
            message = tr("{count} {characters} are playing, and at most {most} can. Have one sit out or retire.")
            excess = message.format(count=len(self.log.playing), characters=people.many, most=people.max)
            self.out.problems.append(Problem(excess))

    def opening(self) -> str:
        start = self.entries.start
        if start and start.chapter not in self.guide.chapters:
            fault = tr("the campaign began at “{chapter}”, a chapter that this guide no longer has")
            raise Misfit(fault.format(chapter=start.chapter))
        if start:
            self.moment.start, self.moment.standalone = start.chapter, start.standalone
        self.apply(self.entries.take_at(f"{OPENING}.{BEGIN}"))
        self.block(self.guide.opening, self.scope)
        if start:
            self.block(self.guide.catch_up, self.scope)
        if start and start.standalone:
            self.block(self.guide.chapters[start.chapter].standalone or [], self.scope)
        self.apply(self.entries.take_left_in(OPENING))
        return start.chapter if start else self.guide.first

    def chapter(self, chapter_id: str) -> str | None:
        chapter = self.guide.chapters[chapter_id]
        key = self.numbered(chapter_id)
        self.begin(key, chapter_id)
        self.out.visits.append(Visit(key, chapter_id, chapter.title))
        self.source = Source(len(self.out.visits) - 1, chapter.title)
        self.moment.chapter, self.moment.answers, self.moment.outcomes = chapter_id, {}, {}
        jump = self.block(chapter.steps, self.scope)
        while jump and jump.section:
            jump = self.block(chapter.sections[jump.section], self.scope)
        if jump is None and self.manner != "skip":
            raise Misfit(tr("the question that decides where to go next has nothing to offer this group"))
        self.moment.fading.clear()
        self.moment.played.append(chapter_id)
        self.out.during_play = ()
        self.apply(self.entries.take_left_in(key))
        return jump.chapter if jump and not self.moment.standalone else None

    def begin(self, visit: str, chapter_id: str) -> None:
        """The pause between two chapters, where the party changes and side stories are played."""
        key, title = f"{visit}.{BEGIN}", self.guide.chapters[chapter_id].title
        self.apply(self.entries.take_carried_to(visit, self.visit.key, self.guide))
        self.apply(self.entries.take_at(key))
        self.need_players(key)
        if self.manner == "ask" and visit not in self.entries.first_answer:
            name = tr("begin {chapter}").format(chapter=title)
            self.stop_at([Question(key, BEGIN, chapter_id, BEGIN, name, title, default=True)])
