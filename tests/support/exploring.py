"""Plays a package at random until every step and option has been reached. It knows nothing of any one package.

Each group has a temperament. For a step still unreached, a campaign that gave the parts of its condition new values is
played again with a few answers changed, and so the search climbs towards it.
"""

import ast
import re
from contextlib import suppress
from random import Random
from typing import NamedTuple

from drowned_city.arkham.investigators import as_character, choosable, find_investigator
from drowned_city.campaigns.actions import founding, standalone_chapters
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import DEFAULT_GUIDE, load_guide, side_story, side_story_ids
from drowned_city.engine.entries import Entries
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Adjustment, Edit, StartAt
from drowned_city.engine.runner import Stop
from drowned_city.folders import CAMPAIGNS, package_folders
from drowned_city.guide.expressions import ExpressionError, parse
from drowned_city.guide.files.loader import bare_guide
from drowned_city.guide.parts import parts
from drowned_city.guide.steps import Ask
from tests.support.coverage import Coverage, Watched
from tests.support.random_play import random_answer, room_for_readings

MOST_ANSWERS = 1500


class Trial(NamedTuple):
    """`detours` are the side stories entered, by the number of the pause."""

    host: str
    party: list
    start: StartAt | None
    detours: dict[int, list[str]]
    answers: dict


class Temperament:
    """Throughout one campaign, a group tends to take all or nothing of a question, and to be careful or not."""

    def __init__(self, rng, common):
        self.rng, self.common, self.habits = rng, common, {}
        self.reckless, self.leaning = rng.random() < 0.35, rng.choice(["most", "most", "least", "any", "any"])

    def readings(self, entries):
        """How many of a look-up's entries it reads in one game."""
        eager = self.leaning == "most" and self.rng.random() < 0.85
        return 2 * entries if eager else self.rng.choice([0, 1, self.rng.randint(0, 2 * entries)])

    def answer(self, question):
        rng = self.rng
        if question.id in self.common and question.default is not None and (not self.reckless or rng.random() < 0.5):
            counts = question.kind == "number" and not question.subjects
            return max(rng.randint(0, 9), question.min) if counts else question.default
        fresh = self.leaning if rng.random() < 0.85 else rng.choice(["most", "least", "any"])
        # Asked again, it may be the way out of a loop.
        habit = (
            "any" if question.id in self.common or "#" in question.key else self.habits.setdefault(question.id, fresh)
        )
        if habit == "any" or question.purses or question.kind not in ("flag", "number", "choices", "characters"):
            everyone = rng.random() < (0.25 if question.id in self.common else 0.6)
            return random_answer(question, rng, everyone=everyone)
        open_to_us = [one.id for one in question.offered if not one.locked]
        most = {"flag": True, "number": min(question.max, question.min + 40)}
        least = {"flag": bool(question.subjects and question.min), "number": question.min}
        some = rng.sample(open_to_us, min(len(open_to_us), question.max if habit == "most" else question.min))
        value = (most if habit == "most" else least).get(question.kind, some)
        return {one.id: value for one in question.subjects} if question.subjects else value


class Gate:
    """The condition of a step that is unreached, or holds one that is; and the trials that came nearest to it."""

    def __init__(self, guide, condition):
        self.guide, self.seen, self.trials, self.chapter = guide, set(), [], ""
        self.pieces = [ast.unparse(node) for node in self._pieces(parse(condition))]

    def _pieces(self, node):
        match node:
            case ast.Name(name) if name in self.guide.terms:
                yield from self._pieces(parse(self.guide.terms[name]))
            case ast.BoolOp(_, operands):
                yield from (piece for one in operands for piece in self._pieces(one))
            case ast.UnaryOp(ast.Not(), operand):
                yield from (node, *self._pieces(operand))
            case ast.Compare(ast.Constant(), _, _):
                yield node
            case ast.Compare(left, _, _):
                yield from (node, left)
            case _:
                yield node

    def try_in(self, scope):
        """How many of its pieces hold, unless they have had these values before."""
        values = [int(scope.moment.standalone), len(scope.moment.log.members) // 2]
        for one in [scope] if scope.me else [scope, *scope.party()][:2]:
            for piece in self.pieces:
                with suppress(ExpressionError):
                    value = one.evaluate(piece)
                    values.append(len(value) if isinstance(value, list | tuple | dict) else value)
        if tuple(values) in self.seen:
            return None
        self.seen.add(tuple(values))
        self.chapter = scope.moment.chapter
        return sum(value is True for value in values)


class _Group(Watched):
    """Answers as it goes, so that a whole campaign takes one replay."""

    def play_out(self, explorer, trial, temperament):
        self.explorer, self.trial, self.temperament = explorer, trial, temperament
        self.only_detours = trial.host != explorer.guide.id
        self.given, self.pauses, self.news = {}, 0, []
        return self.run(None, side_story)

    def runs(self, step, condition, scope):
        if (gate := self.explorer.gates.get(id(step))) and (met := gate.try_in(scope)) is not None:
            self.news.append((gate, met, len(self.given)))
        return super().runs(step, condition, scope)

    def stored_answer(self, question):
        assert question.prompt.strip() and "{" not in question.prompt, f"{question.key} has no proper prompt"
        assert len(self.given) < MOST_ANSWERS, f"The campaign never ended: {question.key}"
        if question.kind in ("choice", "character"):
            assert any(not one.locked for one in question.offered), f"{question.key} leaves nothing to choose"
        try:
            answer = question.accept(self.trial.answers[question.key])
        except (KeyError, Misfit):
            answer = question.accept(self.temperament.answer(question))
        self.entries.place[question.key], self.given[question.key], self.steps_left = len(self.given), answer, 10_000
        return answer

    def readings(self, ask, name):
        earlier = sum(key.startswith(f"{name}#") for key in self.trial.answers)
        return room_for_readings(self, name, earlier or self.temperament.readings(len(ask.options)))

    def begin(self, chapter_id):
        if not self.moment.side_story and not self.moment.standalone:
            pause, self.pauses = self.pauses, self.pauses + 1
            for story_id in self.trial.detours.get(pause, ()):
                if self.scope.holds(self.guide.hosting.if_) and not self.log.result:
                    self.side_story(self.mount(story_id))
            if self.only_detours and self.trial.detours and pause >= max(self.trial.detours):
                raise Stop
        super().begin(chapter_id)

    def close(self, chapter_id):
        """Some fields have steps of their own for an edit by hand, and some change in no other way."""
        rng, fields = self.temperament.rng, self.guide.fields | self.guide.characters.fields
        for name, field in fields.items():
            if (field.on_edit or name in self.explorer.by_hand) and self.log.playing and rng.random() < 0.1:
                who = None if name in self.guide.fields else rng.choice(self.log.playing).id
                value = self.explorer.by_hand.get(name) or rng.choice([*field.items] or [0, 1, 5])
                change = Adjustment(op="add" if field.kind == "pool" else "set", field=name, who=who, value=value)
                self.apply([Edit(id="by hand", at="", adjustments=(change,))])
        super().close(chapter_id)


class Explorer:
    """The investigators and the other packages that a guide's files name are brought in often."""

    def __init__(self, package_id, by_hand=None, seed=1926):
        self.guide, self.rng = load_guide(package_id), Random(seed)
        self.coverage, self.gates, self.by_hand = Coverage(self.guide), {}, by_hand or {}
        text = " ".join(file.read_text("utf-8") for file in sorted(package_folders()[package_id].rglob("*.yaml")))
        quoted = set(re.findall(r"'(\w+)'", text))
        named = sorted(quoted & set(package_folders()) - {package_id})
        self.hosts = [DEFAULT_GUIDE, *(one for one in named if package_folders()[one].parent.name == CAMPAIGNS)]
        self.stories = [one for one in named if one in side_story_ids()]
        self.cast = [one for one in choosable() if one.code in quoted or f"'{one.name}'" in text]
        self.cast.append(find_investigator("11068b"))  # The base has a rule for this one alone.
        base = bare_guide(self.guide.extends)
        self.common = {step.ask for block in base.routines.values() for step in base.walk(block) if type(step) is Ask}

    def party(self):
        guide, rng = self.guide, self.rng
        size = rng.choice([guide.characters.min, guide.characters.max, rng.randint(1, guide.characters.max)])
        size = max(size, guide.characters.min)
        if not guide.characters.roster:
            names = sorted({*guide.characters.suggestions, *(f"Player {number + 1}" for number in range(size))})
            return [character_named(guide, name) for name in rng.sample(names, size)]
        lead = [one for one in choosable() if guide.side_story and one.name == guide.side_story.lead][:1]
        cards = [*lead, *rng.sample(self.cast, rng.randint(0, min(2, len(self.cast)))), *rng.sample(choosable(), 9)]
        party = [as_character(one) for one in list({one.name: one for one in cards}.values())[:size]]
        return rng.sample(party, size)

    def starts_of(self, host):
        alone = standalone_chapters(host) if host is self.guide else []
        return [
            *(StartAt(chapter=one) for one in host.late_starts),
            *(StartAt(chapter=one, standalone=True) for one in alone),
        ]

    def new_trial(self):
        rng, host, detours = self.rng, self.guide, {}
        others = [one for one in self.stories if rng.random() < 0.5]
        if self.guide.side_story and rng.random() < 0.7:
            host = load_guide(rng.choice(self.hosts))
            detours = {rng.choice([0, 1, 1, 2]): [*others, *[self.guide.id] * rng.choice([1, 1, 2])]}
        elif not self.guide.side_story and self.guide.side_story_currency and rng.random() < 0.25:
            detours = {pause: others or ["the_toll_house"] for pause in range(len(host.chapters)) if rng.random() < 0.3}
        starts = self.starts_of(host)
        start = rng.choice(starts) if starts and rng.random() < 0.5 else None
        return Trial(host.id, self.party(), start, detours, {})

    def varied(self, gate):
        """One of the trials that came nearest, or latest, with some answers before that point given afresh."""
        rng = self.rng
        best = sorted(gate.trials, key=lambda one: one[0]) if rng.random() < 0.6 else gate.trials
        _, trial, asked = rng.choice(best[-4:])
        keys = list(trial.answers)[:asked]
        if not keys or rng.random() < 0.25:
            other = self.new_trial()
            here = [start for start in self.starts_of(load_guide(trial.host)) if start.chapter == gate.chapter]
            changes = [{"party": other.party}, {"start": rng.choice([other.start, *here])}, {"detours": other.detours}]
            return trial._replace(**rng.choice(changes)) if other.host == trial.host else other
        few = rng.sample(keys, min(len(keys), rng.choice([1, 3, 10])))
        dropped = keys[-rng.randint(1, min(len(keys), rng.choice([8, 40]))) :] if rng.random() < 0.4 else few
        return trial._replace(answers={key: trial.answers[key] for key in keys if key not in dropped})

    def aim_at(self, missed):
        wanted = {where[:length] for where in missed for length in range(1, len(where) + 1)}
        steps = {id(part): part for where, part in parts(self.guide) if where in wanted}
        tests = {key: getattr(one, "if_", "") or getattr(one, "each", "") for key, one in steps.items()}
        self.gates = {key: self.gates.get(key) or Gate(self.guide, test) for key, test in tests.items() if test}

    def play_one(self):
        rng, near = self.rng, [gate for gate in self.gates.values() if gate.trials]
        trial = self.varied(rng.choice(near)) if near and rng.random() < 0.7 else self.new_trial()
        host = load_guide(trial.host)
        first = Entries(founding(host, trial.party, start=trial.start).entries)
        group = _Group(host, first, self.coverage)
        state = group.play_out(self, trial, Temperament(rng, self.common))
        assert not state.problems, f"{state.problems[0].message}\n{trial.start}, {trial.detours}: {group.given}"
        self.coverage.note(state)
        for gate, met, asked in group.news:
            gate.trials.append((met, trial._replace(answers=group.given), asked))

    def explore(self, is_excused, most=4000):
        """Returns the places that were never reached."""
        for number in range(most):
            if number % 25 == 0:
                if not (missed := [where for where in self.coverage.missed() if not is_excused(where)]):
                    break
                self.aim_at(missed if number >= 25 else [])
            self.play_one()
        self.played = number
        return [".".join(map(str, where)) for where in self.coverage.missed() if not is_excused(where)]
