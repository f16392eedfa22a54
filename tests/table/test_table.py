from collections import Counter
from datetime import UTC, datetime
from math import sqrt
from random import Random

import pytest

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.errors import NotAllowed
from drowned_city.session import Session
from drowned_city.session.commands.bag import ReleaseToken, SealTokens
from drowned_city.session.commands.skill_checks import SetTokenValue, SetUpTest
from drowned_city.session.forms import suggestions
from drowned_city.storage.errors import StaleWrite
from drowned_city.storage.records import TableEvent
from drowned_city.table.live import PLAIN_GAME
from drowned_city.table.skill_checks.events import SetUp
from tests.support.table import campaign_at, started_at


def plain(library):
    return Session(library.store, None).table


def draw(table, token=None):
    tester = table.checks.coming()
    table.checks.draw(SetUp(who=tester.who, skill=tester.skill), token)


def test_draws_hold_to_the_odds(library, monkeypatch):
    monkeypatch.setattr("drowned_city.table.live.SystemRandom", lambda: Random(7))
    session = Session(library.store, None)
    table, tests, passed, first = session.table, 1500, 0, Counter()
    with library.store.transaction():
        for token, count in {"bless": 4, "curse": 6, "frost": 3}.items():
            table.bag.add(token, count)
        session.send(SetTokenValue(token="tablet", modifier=-1, again=True, for_all=True))
        for token in ("skull", "cultist", "elder_thing"):
            session.send(SetTokenValue(token=token, modifier=-2, for_all=True))
        session.send(SetUpTest(bonus=4))
        chance, contents = float(table.checks.coming().odds.chance(4, 3)), table.bag.inside
        for _ in range(tests):
            draw(table)
            passed += table.history.state.latest.score.result.passed
            first[table.history.state.latest.hand[0].token] += 1
            table.history.undo()
    assert abs(passed - tests * chance) < 3 * sqrt(tests * chance * (1 - chance))
    due = {token: tests * count / 29 for token, count in contents.items()}
    # The 99th percentile of chi-squared with 13 degrees of freedom.
    assert sum((first[token] - due[token]) ** 2 / due[token] for token in due) < 27.69


def test_steps_that_cannot_be_read_are_passed_over_and_keep_their_place(library):
    plain(library).bag.add("bless", 2)
    odd = [
        {"kind": "adjust", "version": 3, "token": "curse", "by": 1},
        {"kind": "undo"},
        {"kind": "drew", "who": "", "tokens": ["moon"]},
        {"kind": ["draw"]},
        {"kind": "drew", "who": "", "test": 9, "tokens": ["-8", "-8"], "source": {"0": 1}},
        {"kind": "release", "token": "0", "card": "Nothing"},
        {"kind": "redo"},
    ]
    for sequence, payload in enumerate(odd, 2):
        library.store.append_table_event(None, TableEvent(PLAIN_GAME, sequence, datetime.now(UTC), payload))
    table = plain(library)
    bag = table.bag
    assert (bag.history.unreadable, bag.in_play["bless"], "curse" in bag.in_play) == (3, 2, False)
    draw(table)
    assert table.history.state.latest.score.result is not None


def test_the_table_outlives_a_change_to_the_lasting_bag(library):
    campaign = started_at(library, "one_last_job")
    session = Session.of(campaign)
    session.send(SealTokens(tokens=["elder_sign"], card="The Chthonian Stone"))
    table = session.table
    table.bag.add("skull", -2)
    draw(table, "tablet")
    gone = Adjustment(op="remove", field="chaos_bag", value=["elder_sign", "skull", "tablet"])
    campaign.do(editing(campaign.state, [gone]))
    session = Session.of(campaign)
    table = session.table
    bag = table.bag
    assert sum(table.checks.coming().bag.values()) == 12
    bag.add("skull", 1)
    session.send(ReleaseToken(token="elder_sign", card="The Chthonian Stone"))
    assert (bag.inside["skull"], sum(bag.inside.values())) == (1, 13)


def test_a_step_made_elsewhere_is_not_overwritten(library):
    one, other = plain(library).bag, plain(library).bag
    one.add("bless", 1)
    with pytest.raises(StaleWrite):
        other.add("curse", 1)
    other.add("curse", 1)
    assert {"bless", "curse"} <= set(plain(library).bag.inside)


def test_a_bag_stops_at_200(library):
    table = plain(library)
    bag = table.bag
    bag.add("0", 184)
    with pytest.raises(NotAllowed, match="at most 200"):
        bag.add("-1", 1)


def test_a_chain_ends_when_the_bag_runs_out(library):
    table = plain(library)
    bag = table.bag
    for token, count in bag.inside.items():
        bag.add(token, -count)
    bag.add("bless", 2)
    draw(table)
    result = table.history.state.latest.score.result
    assert (result.total, result.reveal_another) == (7, False)


def test_an_untouched_table_fills_nothing_in(library):
    campaign = campaign_at(library, "the_western_wall")
    campaign.answer({campaign.state.open[0].key: campaign.state.open[0].offered[0].id})
    assert suggestions(Session.of(campaign)) == {}
