"""Puts a chapter's questions, answers them from the journal, and runs what each answer leads to."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from drowned_city.engine.asking import Asking, resolution_question
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journeys import Survey
from drowned_city.engine.log import Source
from drowned_city.engine.questions import Choice, Question
from drowned_city.engine.runner import Jump, Runner
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Answered, Problem
from drowned_city.guide import steps
from drowned_city.guide.schema import ABSENT, RETIRED
from drowned_city.guide.steps import MAX_STEPS, RESOLUTION, Step
from drowned_city.text import capitalised, tr

WAIT = "wait"  # The kind of a question that only the other half can answer.


def _no_longer_fits(question: Question, gone: list[Choice]) -> str:
    if not gone:
        return tr("Your earlier answer ({question}) no longer fits.").format(question=question.name)
    fault = tr("“{given}” is no longer offered").format(given=gone[0].label)
    words = tr("Your earlier answer ({question}) no longer fits: {fault}.").format(question=question.name, fault=fault)
    return f"{words} {gone[0].locked}".rstrip()


class QuestionRunner(Runner):
    def ask(self, ask: Asking, scope: Scope) -> Jump | None:
        return self.form([(ask, scope)])

    def ask_together(self, step: steps.Form, scope: Scope) -> Jump | None:
        added, self.game_just_ended = self.hosting.form if self.game_just_ended else [], False
        return self.form(self.asks(step.form, scope) + self.asks(added, scope))

    def asks(self, block: list[Step], scope: Scope) -> list[tuple[Asking, Scope]]:
        asks = []
        for step, condition, _, given in self.ready(block) if block else ():
            if condition is None or condition(scope):
                if type(step) is steps.Ask:
                    asks.append((given, scope))
                elif type(step) is steps.Use:
                    routine, arguments = given
                    asks += self.asks(routine, scope.passing(arguments))
        return asks

    def put(
        self, asks: Iterable[tuple[Asking, Scope]], *, during_play: bool = False
    ) -> list[tuple[Asking, Scope, Question]]:
        # An answer inside an entry stays with its own reading, whichever others are taken back.
        put, reading = [], f"#{self.within.partition('.')[2]}" if self.within else ""
        for ask, scope in asks:
            key = self.numbered(f"{self.visit.key}.{ask.id}{reading}")
            self.apply(self.entries.take_at(key))
            if scope.me and scope.me.status in (ABSENT, RETIRED):
                continue
            if question := ask.question(key, scope, self.piles, during_play, self.within):
                put.append((ask, scope, question))
        return put

    def stored_answer(self, question: Question) -> Any:
        if (key := question.key) in self.entries.answers:
            stored, self.steps_left = self.entries.answers[key].value, MAX_STEPS
            try:
                answer = question.reuse(stored)
            except Misfit:  # Its words are for whoever writes a script, and give ids.
                party = (Choice(one.id, one.name) for one in self.log.members.values())
                gone = [one for one in (*question.choices, *party) if one.id == stored]
            else:
                # A replay that looks ahead keeps it, having no better guess at what will be said in its place.
                strict = key in self.entries.doubted and (self.manner != "skip" or question.during_play)
                if not (strict and (gone := question.unoffered(answer))):
                    return answer
            self.out.misfits[key] = stored
            self.out.problems.append(Problem(_no_longer_fits(question, gone), key))
        elif self.manner == "skim" and question.default is not None and not question.during_play:
            return question.accept(question.default)
        return None

    def answers(self, questions: list[Question]) -> list[Any]:
        answers = [self.stored_answer(question) for question in questions]
        unanswered = [question for question, answer in zip(questions, answers, strict=True) if answer is None]
        needed = [one for one in unanswered if not one.optional or one.key in self.out.misfits]
        if needed and self.manner != "skip":
            # A form that opens again does not bring back the optional questions that the group passed over.
            if any(one.key in self.entries.answers for one in questions):
                unanswered = [one for one in unanswered if one in needed or one.id in (ask.unless for ask in needed)]
            for question, answer in zip(questions, answers, strict=True):
                if question not in unanswered:
                    self.out.answered[question.key] = Answered(question, question.default if answer is None else answer)
            self.stop_at(unanswered)
        return answers

    def form(self, asks: list[tuple[Asking, Scope]]) -> Jump | None:
        put = self.put(asks)
        answers = self.answers([question for _, _, question in put])
        self.out.during_play = ()
        self.moment.answers.update({question.id: answer for (_, _, question), answer in zip(put, answers, strict=True)})
        for (ask, scope, question), answer in zip(put, answers, strict=True):
            if question.optional and answer in (None, question.default):
                # Nothing happened, so the transcript says nothing; it can still be corrected.
                self.moment.answers[question.id] = question.default
                self.out.answered[question.key] = Answered(question, question.default)
            elif answer is not None and (jump := self.follow(ask, scope, question, answer)):
                return jump
        return None

    def hear(self, ask: Asking, scope: Scope) -> Jump | None:
        """The other half answers it. The group does so only where there is none, or nothing more can come from it."""
        link, key = self.moment.link, f"{self.visit.key}.{ask.id}"
        if link and ask.id in link.heard and (question := ask.question(key, scope, self.piles)):
            self.apply(self.entries.take_at(key))
            return self.follow(ask, scope, question, question.reuse(link.heard[ask.id]), heard=True)
        if link and self.manner != "skip" and self.entries.value(key) is None:
            self.out.awaited = True
            if not link.silent:
                self.apply(self.entries.take_at(key))
                name = tr("Waiting for {half}").format(half=self.out.other_half_name)
                self.stop_at([Question(key, ask.id, self.moment.chapter, WAIT, name, name)])
        return self.form([(ask, scope)])

    def play(self, step: steps.Play, scope: Scope) -> Jump | None:
        key = self.numbered(f"{self.visit.key}.{RESOLUTION}")
        self.moment.fading.clear()
        during_play = self.during_play(self.asks(step.play, scope) + self.asks(self.hosting.play, scope), key)
        self.need_players(key)
        self.out.during_play = during_play
        question = resolution_question(step, key, scope)
        [resolution] = self.answers([question])
        if resolution is None:
            return Jump()
        self.note_answer(question, resolution)
        self.game_just_ended = True
        self.log.resolutions.append((self.moment.chapter, resolution))
        self.source = Source(self.source.visit, self.source.why, key, *self.source[3:])
        return self.block(step.resolutions[resolution].then, scope)

    def during_play(self, asks: list[tuple[Asking, Scope]], game: str) -> tuple[Question, ...]:
        """Runs what has happened in the game, in the order that it was entered. Returns what can be answered now."""
        happened: dict[str, Callable[[], object]] = {}
        events = self.put((one for one in asks if not one[0].look_up), during_play=True)
        for ask, scope, question in events:
            if (answer := self.stored_answer(question)) is not None:
                happened[question.key] = partial(self.follow, ask, scope, question, answer)
        coming = []
        for ask, scope in (one for one in asks if one[0].look_up):
            self.moment.answers[ask.id], name = {}, self.numbered(f"{self.visit.key}.{ask.id}")
            numbers = self.readings(ask, name)
            happened |= {f"{name}#{n}": partial(self.look_up, ask, scope, f"{name}#{n}") for n in numbers}
            coming.append((ask, f"{name}#{max(numbers, default=0) + 1}", scope))
        for key in sorted(happened, key=self.entries.place.__getitem__):
            self.apply(self.entries.take_at(game, before=key))
            happened[key]()
        self.apply(self.entries.take_at(game))
        look_ups = filter(None, (ask.question(key, scope, self.piles, True) for ask, key, scope in coming))
        questions = (*look_ups, *(question for _, _, question in events))
        for question in questions:
            if question.key not in self.out.answered:
                self.note_answer(question, None)
        return questions

    def readings(self, ask: Asking, name: str) -> list[int]:
        """The numbers of those that stand in the journal. Each is keyed `name#number`."""
        ends = (key.removeprefix(name) for key in self.entries.answers if key.startswith(name))
        return [int(end[1:]) for end in ends if re.fullmatch(r"#[1-9][0-9]{0,5}", end)]

    def look_up(self, ask: Asking, scope: Scope, key: str) -> None:
        """A past reading has its own entry as its only choice. If that no longer applies, it lies dormant."""
        stored = self.entries.value(key)
        question = (ask if stored is None else ask.offering(stored, self.guide)).question(key, scope, self.piles, True)
        stands = stored and key not in self.entries.doubted
        possible = question and any(not one.locked and (one.offered or stands) for one in question.choices)
        if question and possible and (entry := self.stored_answer(question)) is not None:
            self.within = key
            self.follow(ask, scope, question, entry)
            self.within = ""

    def note_answer(self, question: Question, answer: Any) -> None:
        if not question.look_up:
            self.moment.answers[question.id] = answer
        elif answer is not None:
            times = self.moment.answers[question.id]
            self.moment.answers[question.id] = times | {answer: times.get(answer, 0) + 1}
        if answer is not None:
            self.moment.called = None
        answered = self.out.answered[question.key] = Answered(question, answer)
        self.visit.blocks.append(answered)

    def follow(self, ask: Asking, scope: Scope, question: Question, answer: Any, *, heard: bool = False) -> Jump | None:
        """Runs what an answer leads to: once, or once for each character that it names.

        One that was `heard` is corrected where it was given, so it is not among this campaign's answers.
        """
        if question.intro:
            self.emit(question.intro)
        if heard:
            self.moment.answers[question.id] = answer
        else:
            self.note_answer(question, answer)
        if not (ask.then or ask.otherwise or ask.options or question.journey or ask.kind == "draw"):
            return None
        members, kind = self.log.members, ask.kind
        turns: list[tuple[Scope, Any]] = [(scope, answer)]
        if question.subjects:
            turns = [(scope.of(members[one.id]), answer.get(one.id)) for one in question.subjects]
        elif kind in ("character", "characters"):
            turns = [(scope.of(members[who]), who) for who in ([answer] if kind == "character" else answer)]
        outer, jump = self.source, None
        why = question.words(answer) if question.look_up else capitalised(question.name)
        source = Source(outer.visit, why, question.key)
        for inner, value in turns:
            self.source = source
            if question.journey:
                jump = self.travel(ask.step, inner, question.journey, value)
                continue
            if kind == "draw":
                drawn = question.drawn(value, inner.me.id if question.subjects and inner.me else None) if value else []
                self.moment.outcomes[ask.id] = [choice.outcome for choice in drawn]
            nothing = value is None or value is False or value == [] or value == ""
            blocks = [ask.otherwise if nothing else ask.then]
            if ask.options and not nothing:
                blocks += [ask.options[one] for one in ([value] if kind == "choice" else value) if one in ask.options]
            for block in filter(None, blocks):
                jump = jump or self.block(block, inner.having({"answer": value}))
        self.source = outer
        return jump

    def travel(self, ask: steps.Ask, scope: Scope, survey: Survey, answer: str) -> Jump | None:
        """What falls due on the way comes first, and the question's own steps may then turn the group aside."""
        world, (place, way, route, stops) = survey.world, survey.journeys[answer]
        self.moment.answers[ask.ask], self.moment.outcomes[ask.ask] = place, way
        self.writer.write("add", world.clock, None, route.time, self.source)
        self.writer.write("set", world.here, None, place, self.source)
        self.fall_due(telling=True)
        scope = scope.having({"answer": place})
        if (jump := self.block(ask.then, scope)) or not stops:
            return jump
        self.writer.write("add", world.stops, None, place, self.source)
        return self.block(ask.options[place].then, scope) if place in ask.options else None
