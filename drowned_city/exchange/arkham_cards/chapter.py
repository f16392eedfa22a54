"""Plays one of our chapters with their answers, taking what else they entered in the order that they entered it."""

from collections.abc import Container, Iterable
from math import inf
from typing import Any, NamedTuple

from drowned_city.campaigns.actions import NewAction, answering, state_after
from drowned_city.engine.questions import Question
from drowned_city.exchange.arkham_cards.answers import Given, Reader, Unreadable, is_at
from drowned_city.exchange.arkham_cards.differences import keep_difference
from drowned_city.exchange.arkham_cards.events import enter_event, event_for, given_so_far
from drowned_city.exchange.arkham_cards.mapping import NOTHING
from drowned_city.exchange.arkham_cards.recorder import Recorder
from drowned_city.exchange.arkham_cards.scenarios import DECKS, GAME_OVER, MENU, Reply, party_in
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import listed, tr

_MOST_PROBES = 5


class Progress(NamedTuple):
    """They have `left` a chapter if they began a later one, and it is `complete` if their app lists its result.

    `answers` are the places of the replies that some question of ours may take, in this chapter or another.
    """

    left: bool
    complete: bool
    answers: Container[int]


class ChapterWalk:
    """A question that cannot be answered gets a stand-in, so that the answers after it can still be read.

    `attempt` picks which option stands in. `entered` has the places of the events that any chapter has entered.
    """

    def __init__(self, recorder: Recorder, reader: Reader, progress: Progress, attempt: int, entered: set[int]) -> None:
        self.recorder, self.reader, self._progress, self._attempt = recorder, reader, progress, attempt
        self._own = [one for one in reader.replies if one.place >= 0]
        self._events = [one for one in self._own if event_for(reader, one) is not None]
        self._entered = entered
        self._worked_out: set[str] = set()  # Questions open during play, whose expressions have been tried.
        self._reached = -1
        # Stand-ins for where they stopped, since they may have answered what we ask later.
        self._probes: list[NewAction] = []

    def play(self) -> bool:
        """Whether it was played to its end."""
        recorder, going = self.recorder, True
        while going and not (recorder.state.upcoming or recorder.state.finished):
            before = recorder.state
            going = not before.waiting and (self._play_on() or self._answer_form())
            for difference in () if self._probes else self.reader.rules.differences:
                keep_difference(recorder, self.reader, difference, before)
        recorder.withdraw(self._probes)
        return going and not self._probes

    def enter_events(self, before: float = inf) -> bool:
        """Whether there were any."""
        due = self._events_before(before)
        for reply in due:
            self._enter(reply)
        return bool(due)

    def _events_before(self, place: float) -> list[Reply]:
        return [one for one in self._events if one.place < place and one.place not in self._entered]

    def _enter(self, event: Reply) -> None:
        self._entered.add(event.place)
        self.reader.used.add(event.place)
        try:
            enter_event(self.recorder, self.reader, event)
        except Unreadable:
            self.recorder.leave_out(event)

    def _unused(self) -> list[Reply]:
        return [one for one in self._own if one.place not in self.reader.used]

    def _first(self, *steps: str) -> float:
        return min((one.place for one in self._unused() if one.step in steps), default=inf)

    def unexplained(self) -> list[Reply]:
        """Picking nobody at a step that we did not come to is no loss."""
        left = (one for one in self._unused() if one.picks != () or one.place not in self._progress.answers)
        ignored = self.reader.rules.ignored
        return [one for one in left if not (party_in(one) or any(is_at(one, step) for step in ignored))]

    def _play_on(self) -> bool:
        """Enters the next thing that happened during the game, if one is on."""
        state, reader = self.recorder.state, self.reader
        if state.open[0].id != RESOLUTION:
            return False
        said = [(*pair, question) for question in state.during_play for pair in reader.waiting(question)]
        events = self._events_before(min([self._first(GAME_OVER), *(reply.place for reply, _, _ in said)]))
        if events:
            self._enter(events[0])
        elif said:
            reply, origin, question = min(said, key=lambda one: one[0].place)
            self._answer_in_play(question, [(reply, origin)])
        elif question_left := next((one for one in state.during_play if one.key not in self._worked_out), None):
            self._worked_out.add(question_left.key)
            self._answer_in_play(question_left, [])
        else:
            return False
        return True

    def _answer_in_play(self, question: Question, given: Given) -> None:
        state = self.recorder.state
        so_far = given_so_far(state, question)
        try:
            answer = self.reader.answer(question, given, state, so_far) if given or not so_far else None
        except Unreadable:
            self.recorder.leave_out(*(reply for reply, _ in given))
            return
        if answer and answer != so_far:
            self.recorder.answer({question.key: answer})

    def _answer_form(self) -> bool:
        """Whether the story could go on."""
        recorder, reader, questions = self.recorder, self.reader, self.recorder.state.open
        given = {question.key: reader.next_for(question) for question in questions}
        places = [reply.place for pairs in given.values() for reply, _ in pairs if reply in self._own]
        if places and self.enter_events(min(*places, self._first(MENU, GAME_OVER))):
            return True
        self._reached = max([self._reached, *places])
        answers, unreadable = self._read(questions, given)
        missing = [question for question in questions if question.key not in answers]
        went_on, passed = self._how_far(begun=bool(answers))
        guessed = {one.key: self._unasked(one, passed=passed) for one in missing if one not in unreadable}
        needed = [question for question in missing if guessed.get(question.key) is None]
        if needed and answers and not unreadable and self._ends_in_defeat(answers, missing):
            guessed, needed = {question.key: question.default for question in missing}, []
        if questions[0].id == RESOLUTION and not needed:
            reader.take(questions[0], [one for one in self._unused() if one.step == GAME_OVER][:1])
        if not self._probes and (passed or went_on or not needed):
            answers |= {key: value for key, value in guessed.items() if value is not None}
        if answers:
            recorder.answer(answers)
        if not self._probes and not needed:
            return True
        if not self._probes and (went_on or self._progress.complete or unreadable):
            message = tr("{chapter}: this question is left open for you to answer: {question}")
            for question in needed:
                recorder.warn(message.format(chapter=recorder.chapter, question=question.prompt))
            return recorder.stand_in({one.key: _some_answer(one, self._attempt) for one in needed}, recorder.stand_ins)
        return self._probe({one.key: _some_answer(one, 0) for one in missing if one in recorder.state.open})

    def _how_far(self, *, begun: bool) -> tuple[bool, bool]:
        """Whether they went on to a later step; and whether they passed the open form, which they may have `begun`."""
        progress, unexplained = self._progress, self.unexplained()
        ahead = [one for one in self._unused() if one.place > self._reached]
        later = (one.step == MENU or (one.place in progress.answers and one in unexplained) for one in ahead)
        went_on = progress.left or any(later)
        ended = any(one.step == GAME_OVER or (begun and one.step == DECKS) for one in ahead)
        # A step that nothing names may be the missing answer, under an older name.
        doubtful = any(one.place not in progress.answers and one not in self._events for one in unexplained)
        return went_on, (went_on or progress.complete or ended) and not doubtful

    def _probe(self, stand_ins: dict[str, Any]) -> bool:
        """Whether there may be more to read."""
        more = any(one.place in self._progress.answers for one in self.unexplained())
        if not more or len(self._probes) >= _MOST_PROBES or any(key.endswith(f".{RESOLUTION}") for key in stand_ins):
            return False
        return not stand_ins or self.recorder.stand_in(stand_ins, self._probes)

    def _read(self, questions: Iterable[Question], given: dict[str, Given]) -> tuple[dict[str, Any], list[Question]]:
        reader, state, answers, unreadable = self.reader, self.recorder.state, {}, []
        for question in questions:
            try:
                answers[question.key] = reader.answer(question, given[question.key], state)
            except Unreadable:
                self.recorder.leave_out(*(reply for reply, _ in given[question.key]))
                unreadable.append(question)
        return {key: answer for key, answer in answers.items() if answer is not None}, unreadable

    def _unasked(self, question: Question, *, passed: bool) -> Any:
        """What stands for a question that their app does not have, or has `passed` over."""
        origins = self.reader.rules.origins(question.id)
        if any(origin.step == NOTHING for origin in origins):
            return _some_answer(question, 0)
        if origins and not passed:
            return None
        try:
            if (computed := self.reader.computed(question, self.recorder.state, passed=True)) is not None:
                return computed
        except Unreadable:
            return None
        only_one = question.kind in ("choice", "character") and sum(not one.locked for one in question.choices) == 1
        return _some_answer(question, 0) if only_one else question.default

    def _ends_in_defeat(self, answers: dict[str, Any], missing: list[Question]) -> bool:
        """They ask nothing more of a group that the story has wiped out, whereas our form is filled in whole."""
        state, defaults = self.recorder.state, {question.key: question.default for question in missing}
        if None in defaults.values():
            return False
        after = state_after(state, answering(state, answers | defaults).entries)
        return after.log.result == "lose" and not after.stranded

    def report_lost(self) -> None:
        if lost := self.reader.lost:
            message = tr("{chapter}: these have no place in our questions, and were left out: {names}.")
            names = listed(one[:60] for one in lost[:10])
            self.recorder.warn(message.format(chapter=self.recorder.chapter, names=names))


def _some_answer(question: Question, attempt: int) -> Any:
    if question.default is not None:
        return question.default
    if not question.subjects:
        return _any_one(question, None, attempt)
    return {one.id: _any_one(question, one.id, attempt + place) for place, one in enumerate(question.subjects)}


def _any_one(question: Question, who: str | None, attempt: int) -> Any:
    options = [choice.id for choice in question.choices if not choice.locked]
    drawn: list[str] = []
    while question.kind == "draw" and len(drawn) < question.count and (possible := question.next_draws(who, drawn)):
        drawn.append(possible[0].id)
    if purse := question.purses.get(who):
        return [one for one in options for _ in range(purse.wares[one].most)][: question.min]
    if question.kind in ("choice", "character"):
        return options[attempt % len(options)] if options else None
    plain = {"draw": drawn, "number": question.min, "flag": not attempt % 2, "text": ""}
    return plain.get(question.kind, options[: question.min])
