"""The replay: walks the guide, chapter by chapter, as far as the journal's answers go."""

from collections.abc import Callable, Iterable

from drowned_city.engine.asking import Piles
from drowned_city.engine.checkpoint import checkpoint_before, latest_begun, may_be_last, serves
from drowned_city.engine.entries import Entries, is_guided
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Entry
from drowned_city.engine.log import Naming, Source
from drowned_city.engine.questions import BEGIN, Question
from drowned_city.engine.runner import Jump, Stop
from drowned_city.engine.step_runner import StepRunner
from drowned_city.engine.transcript import Checkpoint, Manner, Playthrough, Problem, Request, Visit
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.mounting import host_of, mounted
from drowned_city.guide.schema import HALF, LINKED, OPENING, Guide
from drowned_city.text import tr, wording

__all__ = ["Manner", "run_replay"]


def run_replay(
    guide: Guide,
    entries: Iterable[Entry],
    piles: Piles,
    manner: Manner = "ask",
    *,
    until: str | None = None,
    like: Playthrough | None = None,
    naming: Naming | None = None,
    side_stories: Callable[[str], Guide | None] = lambda story_id: None,
) -> Playthrough:
    """Never raises on a stored journal. `until` is the key of the last visit to play.

    `like` is a replay of nearly the same entries. It changes nothing but the time taken.
    `side_stories` loads one by its id, when it is entered. The playthrough's guide then has it mounted.
    """
    journal, guide = Entries(entries), host_of(guide)
    earlier = like.checkpoint if like and host_of(like.guide) is guide and like.is_in(wording()) else None
    resumed = earlier if earlier and serves(earlier, journal, until) else None
    so_far = resumed.so_far.copy() if resumed else Playthrough.unbegun(guide)
    so_far.request = Request(journal.all, manner, until, wording())
    return Replay(so_far, journal, piles, manner, naming).run(until, side_stories, resumed)


class Replay(StepRunner):
    def run(
        self, until: str | None, side_stories: Callable[[str], Guide | None], resumed: Checkpoint | None = None
    ) -> Playthrough:
        self.until, self.side_stories = until, side_stories
        try:
            if resumed:
                self.out.checkpoint = resumed
                self.askings.update(resumed.askings)
                self.entries.keep_only(resumed.unapplied)
            chapter: str | None = resumed.next_chapter if resumed else self.opening()
            latest = latest_begun(self.entries, host_of(self.guide))
            while chapter and self.visit.key != until:
                if self.manner == "ask" and may_be_last(chapter, self.askings, self.entries, latest):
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
        self.out.dormant += [answer for answer in unused if answer.key.partition(".")[2] != BEGIN]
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
        elif self.guide.side_story:
            self.moment.start, self.moment.standalone = self.guide.first, True
        if self.guide.halves:
            link = self.moment.link = self.entries.link
            half = link.half if link else self.guide.chapters[start.chapter].half if start else ""
            if link and half not in self.guide.halves:
                raise Misfit(tr("it no longer has the half “{half}”").format(half=half))
            self.log.values |= {LINKED: bool(link)} | ({HALF: half} if half else {})
        self.apply(self.entries.take_at(f"{OPENING}.{BEGIN}"))
        self.block(self.guide.opening, self.scope)
        if start:
            self.block(self.guide.catch_up, self.scope)
        if start and start.standalone:
            self.block(self.guide.chapters[start.chapter].standalone or [], self.scope)
        self.apply(self.entries.take_left_in(OPENING))
        if start:
            self.fall_due(telling=False)
        return start.chapter if start else self.guide.first

    def chapter(self, chapter_id: str) -> str | None:
        """One of the guide's own. Returns the next."""
        self.begin(chapter_id)
        jump = self.run_steps_of(chapter_id)
        self.close(chapter_id)
        if self.moment.standalone and not self.guide.side_story:
            return None
        for story_id in jump.by_way_of if self.visit.key != self.until else ():
            self.side_story(self.mount(story_id))
        return jump.chapter

    def begin(self, chapter_id: str) -> None:
        """The pause between two chapters, where the party changes and side stories are played; then the visit."""
        visit, coming = self.numbered(chapter_id), self.guide.chapters[chapter_id]
        key, title, link = f"{visit}.{BEGIN}", coming.title, self.moment.link
        hosting = not self.moment.side_story and not self.moment.standalone
        while due := self.entries.take_in_pause(visit, self.visit.key, self.guide, hosting=hosting):
            if not is_guided(entered := due[-1]):
                self.apply(due)
                break
            story = self.mount(entered.story)
            self.apply(due)
            # So that it never takes up the answers of an earlier playing, since withdrawn.
            for chapter, visits in self.entries.visits_before(entered).items():
                if chapter in story.chapters:
                    self.askings[chapter] = max(self.askings.get(chapter, 0), visits)
            self.side_story(story)
        if not coming.even_with_nobody:
            self.need_players(key)
        if self.manner == "ask" and visit not in self.entries.first_answer:
            self.out.awaited = bool(link and coming.after and coming.after not in link.heard)
            name = tr("begin {chapter}").format(chapter=title)
            self.stop_at([Question(key, BEGIN, chapter_id, BEGIN, name, title, default=True)])
        self.visit = Visit(visit, chapter_id, title)
        self.out.visits.append(self.visit)
        self.source = Source(len(self.out.visits) - 1, title)
        self.moment.chapter, self.moment.answers, self.moment.outcomes = chapter_id, {}, {}
        self.game_just_ended = False

    def run_steps_of(self, chapter_id: str) -> Jump:
        chapter = self.guide.chapters[chapter_id]
        self.fall_due(telling=True)  # A fee or an edit may have moved the clock.
        jump = self.block(chapter.steps, self.scope)
        while jump and jump.section:
            jump = self.block(chapter.sections[jump.section], self.scope)
        if jump is None and self.manner != "skip":
            raise Misfit(tr("the question that decides where to go next has nothing to offer this group"))
        return jump or Jump()

    def close(self, chapter_id: str) -> None:
        self.moment.fading.clear()
        self.moment.played.append(chapter_id)
        self.out.during_play = ()
        self.apply(self.entries.take_left_in(self.visit.key))

    def mount(self, story_id: str) -> Guide:
        if (story := self.side_stories(story_id)) is None:
            raise Misfit(tr("the side story “{id}” is not installed").format(id=story_id))
        self.guide = mounted(self.guide, story)
        self.writer.mount(self.guide)
        return story

    def side_story(self, story: Guide) -> None:
        """What waits for the campaign's next setup goes on waiting. A result reached here ends the campaign."""
        moment, log, outside, result = self.moment, self.log, self.hosting, self.log.result
        moment.side_story, self.hosting, waiting, log.waiting = story.id, self.guide.hosting, log.waiting, []
        self.begin(chapter := story.first)
        lent = {name: log.values[name] for name in (story.side_story.swaps if story.side_story else ())}
        self.block(self.hosting.before, self.scope)
        while following := self.run_steps_of(chapter).chapter:
            self.close(chapter)
            if self.visit.key == self.until:
                raise Stop
            self.begin(chapter := following)
        self.source = Source(self.source.visit, story.title)
        for name, value in lent.items():
            self.writer.give_back(name, value, self.source)
        log.waiting = waiting + log.waiting
        if log.result == result:
            self.block(self.hosting.after, self.scope)
        moment.side_story, moment.side_stories, self.hosting = "", (*moment.side_stories, story.id), outside
        self.close(chapter)
        if log.result != result or self.visit.key == self.until:
            raise Stop
