"""Symbols of a reference card that do more than add a number."""

from drowned_city.views.table.next_draw import tester_view as view_of
from tests.support.look_ups import GUIDE, add_fair, at_the_fair
from tests.support.scripts import ROLAND, save
from tests.table.conftest import Playing


def with_a_skull(library, folder, rule):
    """The bag holds a 0, a -1 and that skull."""
    add_fair(folder, GUIDE + f"table: {{symbols: {{easy: {{skull: {rule}}}}}}}")
    return Playing(save(library, at_the_fair()))


def test_a_symbol_may_succeed_automatically(library, tmp_path):
    table = with_a_skull(library, tmp_path, "{value: -5, succeeds: true}")
    table.do("set_up_test", by=ROLAND, skill="combat", difficulty=9)
    assert view_of(table.live, ROLAND).by_committed[0] == "33%"


def test_a_symbol_may_take_away_every_bonus(library, tmp_path):
    table = with_a_skull(library, tmp_path, "{value: -1, no_bonuses: true}")
    # Roland's printed combat is 4, so the skull leaves him 3 whatever he commits.
    table.do("set_up_test", by=ROLAND, skill="combat", difficulty=4)
    assert view_of(table.live, ROLAND).by_committed[:3] == ("33%", "67%", "67%")
    table.do("set_up_test", by=ROLAND, bonus=1, committed=2)
    table.do("draw", by=ROLAND, token="skull")
    who = table.game.member(ROLAND).id
    assert table.live.history.state.last[who].score.result.total == 3
    table.do("correct_test", by=ROLAND, added=2)
    assert table.live.history.state.last[who].score.result.total == 3


def test_a_symbol_may_cancel_only_what_was_committed(library, tmp_path):
    table = with_a_skull(library, tmp_path, "{value: -1, no_icons: true}")
    # With a weapon's +1 he has 5, and the skull leaves him 4 whatever he commits.
    table.do("set_up_test", by=ROLAND, skill="combat", bonus=1, difficulty=5)
    assert view_of(table.live, ROLAND).by_committed[:3] == ("33%", "67%", "67%")
    table.do("set_up_test", by=ROLAND, committed=3)
    table.do("draw", by=ROLAND, token="skull")
    who = table.game.member(ROLAND).id
    assert table.live.history.state.last[who].score.result.total == 4
    table.do("correct_test", by=ROLAND, added=2)
    assert table.live.history.state.last[who].score.result.total == 6


def test_two_symbols_take_a_bonus_away_only_once(library, tmp_path):
    table = with_a_skull(library, tmp_path, "{value: -1, no_bonuses: true, again: true}")
    table.do("add_tokens", token="skull")
    table.do("set_up_test", by=ROLAND, skill="combat", committed=3)
    table.do("draw", by=ROLAND, token="skull")
    for token in ("skull", "0"):
        table.do("reveal_another", by=ROLAND, token=token)
    assert table.live.history.state.last[table.game.member(ROLAND).id].score.result.total == 2
