"""A guided campaign as a journal of ours: our guide is walked through its scenarios, as far as their answers go."""

from collections.abc import Sequence

from drowned_city.campaigns.actions import NewAction, founding
from drowned_city.campaigns.linking import links_between
from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.engine.entries import visit_of
from drowned_city.engine.journal import Answer, Link, StartAt
from drowned_city.engine.questions import BEGIN
from drowned_city.engine.transcript import Playthrough
from drowned_city.exchange.arkham_cards.answers import Reader
from drowned_city.exchange.arkham_cards.chapter import ChapterWalk, Progress
from drowned_city.exchange.arkham_cards.differences import check_totals, take_back_unpaid, take_back_unrecorded
from drowned_city.exchange.arkham_cards.events import (
    enter_corrections,
    keep_in_play,
    note_tarot,
    seat_players,
    spend_xp,
)
from drowned_city.exchange.arkham_cards.mapping import StepRules, common
from drowned_city.exchange.arkham_cards.recorder import Recorder, Totals, adding
from drowned_city.exchange.arkham_cards.scenarios import DECKS, GAME_OVER, Reply, TheirScenario, party_in
from drowned_city.exchange.arkham_cards.side_stories import enter_typed, fee_for
from drowned_city.exchange.arkham_cards.theirs import TheirCampaign
from drowned_city.guide.schema import OPENING
from drowned_city.text import listed, tr, trn

_SETUP = "$campaign_setup"
_MOST_OPTIONS = 4


def convert_guided(halves: Sequence[TheirCampaign]) -> list[Recorder]:
    """One campaign, or two in the order of the guide's halves. What one told the other is worked out anew."""
    if len(halves) == 1:
        return [_convert(halves[0])]
    links = links_between(halves[0].guide.halves, lambda side, link: Walk(halves[side], link=link).recorder.state)
    return [_convert(theirs, links[side]) for side, theirs in enumerate(halves)]


def _convert(theirs: TheirCampaign, link: Link | None = None) -> Recorder:
    walk = Walk(theirs, link=link)
    for attempt in range(1, _MOST_OPTIONS):
        if len(walk.recorder.stand_ins) > 1 or (walk.recorder.stand_ins and walk.unread):
            other = Walk(theirs, attempt, link)
            walk = min(walk, other, key=lambda one: (len(one.unread), len(one.recorder.stand_ins)))
    recorder, results = walk.recorder, theirs.record.scenario_results
    cached_at = results[-1].scenario_code if results else ""
    if cached_at in walk.ends and not recorder.stand_ins and walk.ends[cached_at] == list(walk.ends.values())[-1]:
        check_totals(recorder, theirs.record, walk.ends[cached_at])
    if owing := [member.name for member in recorder.state.log.playing if member.values["owed"]]:
        message = tr("A weakness that is missing from the backup, or not allowed, is listed as still to draw: {names}.")
        recorder.warn(message.format(names=listed(owing)))
    if walk.unread:
        message = trn(
            "{count} chapter or side story in the backup could not be reached, and was left out: {names}.",
            "{count} chapters or side stories in the backup could not be reached, and were left out: {names}.",
            len(walk.unread),
        )
        recorder.warn(message.format(count=len(walk.unread), names=listed(one.id[:40] for one in walk.unread[:20])))
    elif recorder.stand_ins:
        recorder.warn(tr("Your later answers are kept, and count again once you have answered."))
    spend_xp(recorder, theirs.party, walk.banked)
    exiled = tr("{name} exiled {cards}. To have any of them again, they pay for it anew.")
    for name, cards in recorder.exiled.items():
        recorder.remarks.append(exiled.format(name=name, cards=listed(dict.fromkeys(cards))))
    note_tarot(recorder, theirs)
    recorder.withdraw(recorder.stand_ins)
    return recorder


class Walk:
    """`unread` are their scenarios that were not reached, and `ends` has the totals after each of the others.

    `banked` has the totals when their decks were last saved.
    """

    def __init__(self, theirs: TheirCampaign, attempt: int = 0, link: Link | None = None) -> None:
        self._theirs, self._attempt = theirs, attempt
        self.unread = list(theirs.scenarios)
        self.ends: dict[str, Totals] = {}
        self.banked: Totals = {}
        self._everything = [reply for scenario in theirs.scenarios for reply in scenario.replies]
        self._used: set[int] = set()
        self._entered: set[int] = set()
        self._seatings = [reply for reply in self._everything if party_in(reply)]
        self._unseated: list[str] = []
        self._open: list[TheirScenario] = []
        self._travelled: set[str] = set()
        self._walks: list[ChapterWalk] = []
        self._closed: list[tuple[str, list[ChapterWalk]]] = []
        guide, party = theirs.guide, theirs.party
        founders = party.in_order(party_in(self._seatings[0])) if self._seatings else party.listed()
        late = theirs.alone and not (guide.side_story and theirs.alone == guide.first)
        start = StartAt(chapter=theirs.alone, standalone=True) if theirs.alone and late else None
        characters = [party.character(code) for code in founders[: guide.characters.max]]
        self.recorder = Recorder(guide, founding(guide, characters, start=start, link=link))
        self._take(self.unread[:1] if theirs.alone else [one for one in self.unread if one.id == _SETUP])
        chapter: str | None = OPENING
        while chapter and self._play(chapter):
            chapter = self._begin_next(chapter)
        self._close()
        self._report_unused()

    def _take(self, scenarios: list[TheirScenario]) -> None:
        self._open = scenarios
        self.unread = [one for one in self.unread if one not in scenarios]

    def _walk(self, rules: StepRules, names: dict[str, str]) -> ChapterWalk:
        theirs, ids = self._theirs, {one.id for one in self._open}
        own = [reply for scenario in self._open for reply in scenario.replies]
        reader = Reader(rules, names, [*theirs.facts, *own], self._everything)
        reader.used = self._used
        left = bool(theirs.scenarios) and bool(ids) and theirs.scenarios[-1].id not in ids
        complete = bool(self._open) and self._open[-1].id in theirs.completed
        origins = [*rules.every_origin(), *theirs.origins_in(self._open)]
        answers = {reply.place for origin in origins for reply in reader.found(origin)}
        progress = Progress(left, complete, answers)
        self._walks.append(ChapterWalk(self.recorder, reader, progress, self._attempt, self._entered))
        return self._walks[-1]

    def _play(self, chapter: str) -> bool:
        """Whether it was played to its end."""
        before = self.recorder.state
        over = self._walk(*self._theirs.rules(chapter)).play()
        take_back_unpaid(self.recorder, self._unseated)
        if over and (rules := self._theirs.mapping.chapters.get(chapter)):
            take_back_unrecorded(self.recorder, rules.unrecorded)
        if over and self._open and self._theirs.is_a_journey(chapter):
            self._arrive(self._open[0], before)
        return over

    def _arrive(self, scenario: TheirScenario, before: Playthrough) -> None:
        """The time that they marked stands. It includes the fee of a side story, unless time ran out before that."""
        state = self.recorder.state
        carried_off = any(self._is_a_chapter(one) and not one.journey for one in self.unread[:1])
        played = not carried_off or any(one.step == GAME_OVER for one in scenario.replies)
        self._travelled.add(scenario.id)
        fee = 0
        if scenario.start and scenario.is_side_story and played and self._theirs.is_a_journey(self._upcoming() or ""):
            fee = fee_for(state, scenario.start, self._theirs.importable.side_story(scenario.name))
            self.unread, self._open = [scenario, *self.unread], []
        if (world := state.guide.world) and scenario.journey:
            ours = state.log.values[world.clock] - before.log.values[world.clock] + fee
            self.recorder.edit([adding(world.clock, None, scenario.journey.time - ours)])

    def _covers(self, chapter: str, scenario: TheirScenario) -> bool:
        """A journey's chapter reads the start of whichever scenario they set out for."""
        if self._theirs.is_a_journey(chapter):
            return bool(scenario.journey) and scenario.id not in self._travelled
        return self._theirs.covers(chapter, scenario)

    def _upcoming(self) -> str | None:
        """Also where the story waits only for someone to play."""
        anchor = self.recorder.state.anchor
        return visit_of(anchor).partition("#")[0] if anchor.endswith(f".{BEGIN}") else None

    def _begin_next(self, played: str) -> str | None:
        theirs, chapter = self._theirs, self._upcoming()
        if chapter and theirs.has_no_equal(chapter):
            shared = bool(self.unread)
        else:
            shared = chapter not in (None, played) and any(self._covers(chapter or "", one) for one in self._open)
        if not shared:
            if self._open or not self._walks:  # A journey's walk stays with the side story that it led to.
                self._close()
            self._pause()
            if not (chapter := self._upcoming()):
                return None
            self._take(self._scenarios_for(chapter))
            if not self._open and not (self.unread and theirs.is_a_journey(chapter)):
                return None
        ids = {one.id for one in self._open}
        here = [one for one in self._seatings if one.scenario in ids]
        self._seat(here[:1])
        if here or not self._seatings:
            self._unseated = []
        elif not self.recorder.state.upcoming:
            # Their interludes go on with nobody left, and ours do not.
            self._unseated = party_in(self._seatings[0])
            seat_players(self.recorder, theirs.party, self._unseated)
        if not self.recorder.state.upcoming:
            return None
        # Their app lets a group open an interlude that it must then wait to read.
        if self.recorder.state.waiting and not any(reply.written for one in self._open for reply in one.replies):
            self._open = []
            return None
        self.recorder.do(NewAction("answer", (Answer(key=self.recorder.state.anchor, value=True),)))
        return chapter

    def _scenarios_for(self, chapter: str) -> list[TheirScenario]:
        """The first that is left, with any other parts of the chapter that follow it. A replay is a visit by itself."""
        if self._theirs.is_a_journey(chapter):
            return [one for one in self.unread[:1] if self._covers(chapter, one)]
        parts: list[TheirScenario] = []
        for scenario in self.unread:
            if self._theirs.covers(chapter, scenario) and all(scenario.name != one.name for one in parts):
                parts.append(scenario)
            elif parts and not scenario.is_side_story:
                break
        return parts

    def _seat(self, seatings: list[Reply]) -> None:
        for reply in seatings:
            self._seatings.remove(reply)
            seat_players(self.recorder, self._theirs.party, party_in(reply))

    def _close(self, title: str = "") -> None:
        """Enters all that is left of the open scenarios."""
        recorder, ids = self.recorder, [one.id for one in self._open]
        over = recorder.state.upcoming or recorder.state.finished
        for walk in reversed(self._walks):
            walk.enter_events()
            walk.report_lost()
        for scenario in self._open if over else ():
            self._seat([one for one in self._seatings if one.scenario == scenario.id])
            for correction in scenario.corrections:
                enter_corrections(recorder, correction)
        keep_in_play(recorder, party_in(self._seatings[0]) if self._seatings else [])
        self.ends |= dict.fromkeys(ids if over else (), recorder.totals())
        if any(reply.step == DECKS for scenario in self._open for reply in scenario.replies):
            self.banked = recorder.totals()
        if self._walks:
            self._closed.append((title or recorder.chapter, self._walks))
        self._open, self._walks = [], []

    def _report_unused(self) -> None:
        """Only now, since a question may take its answer from an earlier scenario."""
        for title, walks in self._closed:
            first, *others = (walk.unexplained() for walk in walks)
            unused = [reply for reply in first if all(reply in other for other in others)]
            self.recorder.leave_out(*unused, chapter=title)

    def _pause(self) -> None:
        """Between two chapters: enters their side stories, and passes over any scenario that is only a page to read."""
        theirs, recorder = self._theirs, self.recorder
        while self.unread and (upcoming := self._upcoming()) and not self._covers(upcoming, scenario := self.unread[0]):
            if scenario.start and scenario.is_side_story:
                self._seat([one for one in self._seatings if one.scenario == scenario.id][:1])
                if not recorder.state.upcoming or recorder.state.moment.side_story:
                    return
                if story := theirs.importable.side_story(scenario.name):
                    # Their fee is a step and no input, so ours is the only one paid.
                    recorder.do(entering_side_story(recorder.state, story.id, on_record=True))
                    return
                self._take([scenario])
                reader = self._walk(StepRules(ignored=["earn_xp", "$status"]).over(common()), {}).reader
                self._close(enter_typed(recorder, scenario.start, reader, left=bool(self.unread)))
            elif any(one.written for one in scenario.replies) or self._is_a_chapter(scenario):
                return
            else:
                self._take([scenario])
                self._close()

    def _is_a_chapter(self, scenario: TheirScenario) -> bool:
        return any(self._theirs.covers(chapter, scenario) for chapter in self.recorder.state.guide.chapters)
