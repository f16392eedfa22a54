"""Sets a table up for a test, with draws and rolls chosen in advance."""

import json
from collections import Counter
from dataclasses import asdict
from random import Random

from drowned_city.campaigns.actions import editing, founding
from drowned_city.campaigns.party import changing_status
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.journal import StartAt
from drowned_city.session import Session
from drowned_city.table.counters.events import Counted
from drowned_city.table.dice.roll import score_odds
from drowned_city.table.dice.rolling import ComingRoll
from drowned_city.views.table import bag, cards, counters, heading, maps, next_draw, reference, results, rounds, victory
from tests.support.built_once import built_once
from tests.support.scripts import DAISY, ROLAND, SKIDS, WEST, save, up_to


class Rigged(Random):
    """Gives the queued die faces or tokens first."""

    def __init__(self):
        super().__init__(1)
        self.queue = []

    def choice(self, tokens):
        if not self.queue:
            return super().choice(tokens)
        assert self.queue[0] in tokens, f"{self.queue[0]} is not in the bag: {Counter(tokens)}"
        return self.queue.pop(0)

    def randint(self, least, most):
        return self.queue.pop(0) if self.queue else super().randint(least, most)


def campaign_at(library, chapter, script=WEST, **changes):
    """Saved with that chapter's game on the table."""
    return save(library, up_to(script, chapter) | changes, library.unused_name("Table"))


def game_of(campaign):
    return Session.of(campaign).table.game


def roll_for(game, dice, member=None):
    return ComingRoll(game, dice, member or game.active).roll


def set_counter(game, name, value, member=None):
    game.history.do(Counted(counter=name, value=value, numbers={game.counter_key(name, member or game.active): value}))


def all_that_shows(table, who=None):
    """Every view of an Arkham game, as JSON."""
    shared = (
        bag.bag_view,
        counters.tally_views,
        heading.seat_views,
        maps.map_view,
        rounds.course_view,
        victory.victory_view,
    )
    own = (cards.cards_view, counters.counter_views, reference.reference_view, next_draw.tester_view)
    views = [*(view(table) for view in shared), *(view(table, who) for view in own), results.taken_views(table, 50)]
    return json.dumps(views, default=asdict, ensure_ascii=False)


def carry_on(campaign, until):
    """Takes defaults and first choices."""
    for _ in range(60):
        if until(campaign.state):
            return
        campaign.answer({question.key: _any_answer(question) for question in campaign.state.open})
    raise AssertionError(f"Never got there: {campaign.state.route}")


def _any_answer(question):
    if question.default is not None:
        return question.default
    picks = [choice.id for choice in question.offered if not choice.locked]
    if question.subjects:
        return {} if question.blank else {one.id: picks[n * question.unique] for n, one in enumerate(question.subjects)}
    return {"flag": False, "number": question.min, "text": ""}.get(question.kind, picks[0] if picks else [])


@built_once
def started_at(library, chapter, difficulty="standard", party=(ROLAND, DAISY), standalone=False, **opening):
    """A Drowned City campaign taken up at that scenario, with its game under way."""
    guide = load_guide("drowned_city")
    standalone = standalone or chapter == "sepulchre_of_the_sleeper"  # its gates are shut to a group with no glyphs
    start = None if chapter == "one_last_job" else StartAt(chapter=chapter, standalone=standalone)
    answers = {f"campaign.{key}": value for key, value in (opening | {"difficulty": difficulty}).items()}
    characters = [character_named(guide, one) if isinstance(one, str) else one for one in party]
    campaign = library.create(library.unused_name("Table"), guide, [founding(guide, characters, {}, start)])
    while campaign.state.open[0].key.startswith("campaign."):
        campaign.answer({one.key: answers.get(one.key) or _any_answer(one) for one in campaign.state.open})
    carry_on(campaign, lambda state: state.route[-1:] == [chapter])
    carry_on(campaign, lambda state: state.open[0].id == "resolution")
    return campaign


@built_once
def rice_is_rescued_and_roland_killed(library):
    """The Dunwich Legacy asks who takes Professor Rice, and has yet to pay the 5 XP. Skids sat the game out."""
    guide = load_guide("the_dunwich_legacy")
    party = [character_named(guide, who) for who in (ROLAND, DAISY, SKIDS)]
    campaign = library.create("Dunwich", guide, [founding(guide, party, {})])
    carry_on(campaign, lambda state: state.upcoming == "extracurricular_activity")
    campaign.do(editing(campaign.state, changing_status(campaign.state, SKIDS, "absent")))
    carry_on(campaign, lambda state: state.in_game)
    for answers in ({"resolution": "R1"}, {"victory": 5, "defeated": {ROLAND: "killed"}}):
        campaign.answer({f"extracurricular_activity.{name}": value for name, value in answers.items()})
    return campaign


def other_game(library, guide_id, chapter, names=("Player 1", "Player 2")):
    """One of the other guides, played as far as the start of that chapter."""
    guide = load_guide(guide_id)
    founded = founding(guide, [character_named(guide, name) for name in names])
    campaign = library.create(library.unused_name("Table"), guide, [founded])
    carry_on(campaign, lambda state: state.route[-1:] == [chapter or guide.first])
    return campaign


def success_chance(roll):
    return sum(chance for score, chance in score_odds(roll).items() if roll.passes(score))
