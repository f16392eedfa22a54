"""Answers, edits, corrections, undo, redo and reopening, in any order."""

import tempfile
from pathlib import Path
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from drowned_city.campaigns.actions import bar_to_joining, editing, joining
from drowned_city.campaigns.corrections import has_kept_correction
from drowned_city.campaigns.library import Library
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.engine.journal import Adjustment, Answer, Edit, Join
from drowned_city.storage.store import Store
from tests.support.random_play import random_answer, random_move
from tests.support.scripts import EAST, WEST, save_before

seeds = st.integers(0, 10_000)


class Group(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.library = Library(Store.open(Path(self.folder.name)))

    def teardown(self):
        self.library.store.close()
        self.folder.cleanup()

    @initialize(script=st.sampled_from([WEST, EAST]), chapter=st.sampled_from(["one_last_job", "the_grand_vault"]))
    def start(self, script, chapter):
        self.campaign = save_before(self.library, script, chapter)
        self.entered = list(self.campaign.journal.entries)
        self.before, self.undone = [], []

    def picture(self):
        state = self.campaign.state
        return public_log(state), state.open, [visit.blocks for visit in state.visits]

    def do(self, action):
        self.before.append(self.picture())
        self.undone.clear()
        self.campaign.do(action)
        self.entered += action.entries

    def past_answers(self):
        return [one for one in self.campaign.state.answered.values() if one.answer is not None]

    @precondition(lambda self: self.campaign.state.open)
    @rule(seed=seeds, times=st.integers(1, 4))
    def answer(self, seed, times):
        rng = Random(seed)
        for _ in range(times):
            if self.campaign.state.open:
                self.do(random_move(self.campaign.state, rng))

    @rule(seed=seeds, field=st.sampled_from(["xp_earned", "xp_spent", "mental", "progress"]), amount=st.integers(1, 5))
    def edit(self, seed, field, amount):
        who = Random(seed).choice(list(self.campaign.state.log.members))
        was = self.campaign.state.log.members[who].values[field]
        self.do(editing(self.campaign.state, [Adjustment(op="add", field=field, who=who, value=amount)], "a card"))
        assert self.campaign.state.log.members[who].values[field] > was or was == 12

    @precondition(lambda self: len(self.campaign.state.log.playing) < 4 and not self.has_joined())
    @precondition(lambda self: not bar_to_joining(self.campaign.state))
    @rule()
    def join(self):
        self.do(joining(self.campaign.state, character_named(self.campaign.guide, "Stella Clark")))

    def has_joined(self):
        return any(isinstance(one, Join) and one.character.id == "60501" for one in self.entered)

    @rule(seed=seeds, keep_story=st.booleans())
    def correct(self, seed, keep_story):
        rng, route = Random(seed), self.campaign.state.route
        question = rng.choice([one for one in self.past_answers() if one.question.id != "ultimatums"]).question
        correction = self.campaign.plan_correction(question.key, random_answer(question, rng))
        outcome = correction.keep if keep_story and correction.keep else correction.follow
        self.do(outcome.action)
        assert public_log(self.campaign.state) == public_log(outcome.state)
        if outcome is correction.keep:
            assert self.campaign.state.route[: len(route)] == route

    @rule(seed=seeds)
    def correct_and_correct_back(self, seed):
        rng, was = Random(seed), self.picture()
        answered = rng.choice(self.past_answers())
        key = answered.question.key
        stored = [one.value for one in self.campaign.journal.entries if isinstance(one, Answer) and one.key == key]
        if has_kept_correction(self.campaign.state, key) or stored[-1:] != [answered.answer]:
            return
        self.do(self.campaign.plan_correction(key, random_answer(answered.question, rng)).follow.action)
        self.do(self.campaign.plan_correction(key, answered.answer).follow.action)
        assert self.picture() == was

    @precondition(lambda self: self.before)
    @rule()
    def undo(self):
        self.undone.append(self.picture())
        self.campaign.undo()
        assert self.picture() == self.before.pop()

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.before.append(self.picture())
        self.campaign.redo()
        assert self.picture() == self.undone.pop()

    @rule()
    def reopen(self):
        was = self.picture()
        self.library.store.close()
        self.library = Library(Store.open(Path(self.folder.name)))
        self.campaign = self.library.campaign(self.campaign.id)
        assert self.picture() == was

    @invariant()
    def nothing_entered_is_dropped(self):
        assert [
            one for action in self.library.store.actions(self.campaign.id) for one in action.entries
        ] == self.entered

    @invariant()
    def whatever_stands_is_in_the_story_or_listed_as_dormant(self):
        state, standing = self.campaign.state, self.campaign.journal.entries
        shown = [block for visit in state.visits for block in visit.blocks] + state.dormant
        for entry in standing:
            if isinstance(entry, Answer) and not entry.key.endswith(".begin"):
                assert entry.key in state.answered or any(getattr(one, "key", "") == entry.key for one in state.dormant)
            elif isinstance(entry, Join) or (isinstance(entry, Edit) and not entry.id.startswith("kept:")):
                assert entry in shown


TestGroup = Group.TestCase
TestGroup.settings = settings(max_examples=20, stateful_step_count=20)
