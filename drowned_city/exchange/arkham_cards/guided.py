"""Walks our guide with the answers of a guided campaign, as far as they go."""

from collections.abc import Mapping, Sequence
from typing import Any

from drowned_city.campaigns.actions import NewAction, answering, founding
from drowned_city.catalogue.guides import replay
from drowned_city.engine.entries import visit_of
from drowned_city.engine.journal import Adjustment
from drowned_city.engine.questions import BEGIN, Question
from drowned_city.exchange.arkham_cards import by_hand
from drowned_city.exchange.arkham_cards.answers import TheirChapter, Unreadable
from drowned_city.exchange.arkham_cards.backup import Answers, Input, Record
from drowned_city.exchange.arkham_cards.differences import XpDifference, keep_their_xp, paid_by, paid_to_the_lost
from drowned_city.exchange.arkham_cards.mapping import ChapterRules, mapping
from drowned_city.exchange.arkham_cards.party import Party
from drowned_city.exchange.arkham_cards.recorder import Recorder, Totals
from drowned_city.exchange.arkham_cards.side_stories import enter_side_story, is_official, title_of
from drowned_city.guide.schema import OPENING, Guide
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import tr


class Walk:
    """A question that cannot be answered gets a stand-in, so that the answers after it can still be read.

    Stand-ins are never stored: the campaign waits at that question, and goes on by itself once it is answered.
    `attempt` picks which option stands in. `extras` are the results of official side stories, by their id.
    `ends` has the totals at the end of each chapter and side story, by their id.
    """

    def __init__(
        self,
        guide: Guide,
        record: Record,
        answers: Answers,
        party: Party,
        attempt: int = 0,
        extras: Mapping[str, Sequence[Adjustment]] | None = None,
    ) -> None:
        self._record, self._inputs, self._party = record, answers.by_scenario, party
        self.attempt, self._extras = attempt, extras or {}
        self._started = [name for name, inputs in self._inputs.items() if any(map(_is_play, inputs))]
        self.stand_ins: list[NewAction] = []
        self.differences: list[XpDifference] = []
        self.ends: dict[str, Totals] = {}
        self.official: dict[str, str] = {}
        self._read: set[str] = set()
        founders = party.in_order(self._theirs(OPENING).party()) or party.listed()[: guide.characters.max]
        self.recorder = Recorder(guide, founding(guide, [party.character(code) for code in founders]))
        chapter: str | None = OPENING
        while chapter and self._play(chapter):
            chapter = self._begin_next()
        self.unread = [name for name in self._started if name not in self._read]

    def _chapter(self, name: str, rules: ChapterRules) -> TheirChapter:
        return TheirChapter(self._inputs.get(name, []), rules, left=name in self._started[:-1])

    def _theirs(self, chapter: str) -> TheirChapter:
        return self._chapter(mapping().theirs(chapter), mapping().chapters[chapter])

    def _begin_next(self) -> str | None:
        anchor = self.recorder.state.anchor
        chapter = visit_of(anchor)
        if anchor != f"{chapter}.{BEGIN}" or mapping().theirs(chapter) not in self._started:
            return None
        by_hand.seat_players(self.recorder, self._party, self._theirs(chapter))
        if not self.recorder.state.upcoming:
            return None
        self.recorder.answer({anchor: True})
        return chapter

    def _play(self, chapter: str) -> bool:
        """Whether it was played to its end."""
        recorder, theirs, name = self.recorder, self._theirs(chapter), mapping().theirs(chapter)
        self._read.add(name)
        self._report_unknown(recorder.guide.chapter_title(chapter), theirs.unknown_steps())
        while not (over := bool(recorder.state.upcoming or recorder.state.finished)):
            before = recorder.state
            if not self._answer_open(theirs):
                break
            for ruling in theirs.rules.rulings:
                amounts = paid_by(ruling, before, recorder.state, self._record)
                self.differences += keep_their_xp(recorder, amounts, ruling.cause)
        if chapter == OPENING:
            by_hand.enter_events(recorder, theirs)
        self.differences += keep_their_xp(recorder, paid_to_the_lost(recorder.state), "lost")
        recorder.edit(by_hand.deck_step_changes(recorder, theirs), by_hand.entered_there())
        if over:
            for ended in (name, *theirs.rules.followed_by):
                self._pause_after(ended)
        return over

    def _pause_after(self, name: str) -> None:
        self._read.add(name)
        by_hand.enter_corrections(self.recorder, self._chapter(name, ChapterRules()))
        self.ends[name] = self.recorder.totals()
        for start in (one for inputs in self._inputs.values() for one in inputs if one.type == "start_side_scenario"):
            if start.previous_scenario_id == name and start.scenario not in self._read:
                self._play_side_story(start)

    def _play_side_story(self, start: Input) -> None:
        recorder, theirs = self.recorder, self._chapter(start.scenario, ChapterRules())
        by_hand.seat_players(recorder, self._party, theirs)
        if not recorder.state.upcoming:
            return
        title, rules = title_of(recorder.guide, start), mapping().side_story
        if is_official(start):
            self.official[start.scenario] = title
        else:
            self._report_unknown(title, theirs.unknown_steps((*rules.status_steps, *rules.xp_steps)))
        enter_side_story(recorder, start, theirs, self._extras.get(start.scenario, ()))
        self._pause_after(start.scenario)

    def _report_unknown(self, title: str, steps: list[str]) -> None:
        message = tr("{chapter}: the step “{step}” is not known here, or its answer is not. It was left out.")
        for step in steps[:10]:
            self.recorder.warn(message.format(chapter=title, step=step[:80]))

    def _answer_open(self, theirs: TheirChapter) -> bool:
        """Whether the story could go on."""
        recorder = self.recorder
        questions = recorder.state.open
        held_back = questions[0].id == RESOLUTION and not self._enter_game(theirs)
        if recorder.state.finished:
            return True
        found = {question.key: self._answer_to(question, theirs) for question in questions}
        answers = {key: answer for key, answer in found.items() if answer is not None}
        if held_back:
            return bool(answers) and self._stand_in(answers)
        missing = [question for question in questions if question.key not in answers]
        defaults = {question.key: question.default for question in missing if question.default is not None}
        needed = [question for question in missing if question.key not in defaults or _is_needed(question, theirs)]
        if not needed or (answers and len(defaults) == len(missing) and self._ends_in_defeat(answers | defaults)):
            recorder.answer(answers | defaults)
            return True
        if theirs.closed:
            answers |= {key: value for key, value in defaults.items() if all(key != one.key for one in needed)}
        if answers:
            recorder.answer(answers)
        if not all(map(theirs.came_to, needed)):
            return False
        for question in needed:
            self._report_open(question)
        return self._stand_in({question.key: _some_answer(question, self.attempt) for question in needed})

    def _enter_game(self, theirs: TheirChapter) -> bool:
        """Whether all that happened in it could be read. If not, the game is left unfinished."""
        recorder, whole = self.recorder, True
        by_hand.undo_unwanted_healing(recorder, theirs)
        for question in recorder.state.during_play:
            try:
                if answer := theirs.answer_to(question):
                    recorder.answer({question.key: answer})
            except Unreadable as unreadable:
                self._report_unknown(recorder.guide.chapter_title(question.chapter), [unreadable.step])
                self._report_open(question)
                whole = False
        by_hand.enter_events(recorder, theirs)
        return whole

    def _answer_to(self, question: Question, theirs: TheirChapter) -> Any:
        try:
            return theirs.answer_to(question)
        except Unreadable as unreadable:
            self._report_unknown(self.recorder.guide.chapter_title(question.chapter), [unreadable.step])
            self._report_open(question)
            return None

    def _report_open(self, question: Question) -> None:
        message = tr("{chapter}: this question is left open for you to answer: {question}")
        title = self.recorder.guide.chapter_title(question.chapter)
        self.recorder.warn(message.format(chapter=title, question=question.prompt))

    def _ends_in_defeat(self, answers: dict[str, Any]) -> bool:
        """They ask nothing more of a group that the story has wiped out, whereas our form is filled in whole."""
        recorder = self.recorder
        entries = [*recorder.entries, *answering(recorder.state, answers).entries]
        after = replay(recorder.guide, entries, like=recorder.state)
        return after.log.result == "lose" and not after.stranded

    def _stand_in(self, answers: dict[str, Any]) -> bool:
        if None in answers.values():
            return False
        self.stand_ins.append(self.recorder.answer(answers))
        return True


def _is_play(one: Input) -> bool:
    return one.type != "inter_scenario"


def _is_needed(question: Question, theirs: TheirChapter) -> bool:
    """Not if their app has no such question, or passed over it."""
    rule = theirs.questions.get(question.id)
    if rule is None:
        return False
    return not (rule.optional and theirs.closed and not theirs.at(rule.steps) and not theirs.unknown_steps())


def _some_answer(question: Question, attempt: int) -> Any:
    if question.default is not None:
        return question.default
    options = [choice.id for choice in question.choices if not choice.locked]
    if question.kind == "draw":
        return _first_draws(question)
    if question.subjects:
        return {subject.id: option for subject, option in zip(question.subjects, options, strict=False)}
    return options[attempt % len(options)] if options else None


def _first_draws(question: Question) -> list[str]:
    drawn: list[str] = []
    while len(drawn) < question.count and (possible := question.next_draws(None, drawn)):
        drawn.append(possible[0].id)
    return drawn
