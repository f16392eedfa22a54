"""Two clients of one campaign, each with a connection of its own, and phones that share one session."""

import json
from importlib import import_module
from pkgutil import iter_modules
from typing import get_args

import pytest

from drowned_city.campaigns.library import Library
from drowned_city.errors import NotAllowed, UserError
from drowned_city.session import Changed, Session, commands
from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.session.commands.bag import AddTokens, SealTokens
from drowned_city.session.commands.command import Command
from drowned_city.session.commands.from_json import AnyCommand, read_command
from drowned_city.session.commands.members import RenamePlayer, WithdrawCharacter
from drowned_city.session.commands.own_sheet import WriteOnSheet
from drowned_city.session.commands.skill_checks import Draw, DrawSeveral, SetUpTest
from drowned_city.session.commands.steps import ClearTable, RedoAtTable, UndoAtTable
from drowned_city.views.table import next_draw
from drowned_city.views.table.results import last_test, taken_views
from drowned_city.views.table.step_names import step_name
from tests.support.scripts import DAISY, ROLAND
from tests.support.table import all_that_shows, campaign_at, started_at

RESOLUTION = "one_last_job.resolution"


@pytest.fixture
def one(library):
    return Session.of(started_at(library, "one_last_job"))


@pytest.fixture
def other(one):
    with Library.open() as second:
        session = Session.of(second.campaign(one.campaign.id))
        all_that_shows(session.table)
        yield session


def test_each_sees_the_others_draws_and_answers_and_hears_once(one, other):
    heard = []
    other.listeners.append(heard.append)
    one.send(Draw(token="-1"))
    other.catch_up()
    assert last_test(other.table).line == "Roland Banks, Willpower 3 against 3: −1. Failed by 1."
    other.send(Draw(who=DAISY, token="+1"))
    one.send(AddTokens(token="bless"))
    assert last_test(one.table).verdict == "Passed by 1"
    one.send(AnswerQuestions(answers={RESOLUTION: "R1"}))
    other.catch_up()
    assert other.campaign.state.answered[RESOLUTION].answer == "R1"
    assert heard == [Changed.TABLE, Changed.TABLE, Changed.TABLE | Changed.CAMPAIGN]


def test_a_second_answer_is_refused_with_the_first(one, other):
    one.send(AnswerQuestions(answers={RESOLUTION: "R1"}))
    with pytest.raises(NotAllowed, match=r"already been answered: .*Resolution 1"):
        other.send(AnswerQuestions(answers={RESOLUTION: "no_resolution"}))
    assert other.campaign.state.answered[RESOLUTION].answer == "R1"


@pytest.mark.parametrize(
    "command",
    [RenamePlayer(who=DAISY, player="Player 3"), WriteOnSheet(by=DAISY, field="physical", op="add", value=1)],
)
def test_a_command_for_someone_who_was_withdrawn_elsewhere_is_refused(one, other, command):
    one.send(WithdrawCharacter(who=DAISY))
    with pytest.raises(NotAllowed, match="no longer in this campaign"):
        other.send(command)


def test_a_tick_made_at_the_table_is_undone_there_in_its_turn(library):
    session = Session.of(campaign_at(library, "the_grand_vault"))
    question = next(one for one in session.campaign.state.during_play if one.kind == "choices")
    before, seen = set(session.campaign.state.log.values["glyphs"]), session.revision
    session.send(Draw(token="0"))
    session.send(AnswerQuestions(answers={question.key: [question.offered[0].id]}, at_table=True))
    ticked = set(session.campaign.state.log.values["glyphs"])
    with pytest.raises(NotAllowed, match="already been answered"):
        session.send(AnswerQuestions(answers={question.key: [question.offered[1].id]}, seen=seen))
    session.send(UndoAtTable())
    assert set(session.campaign.state.log.values["glyphs"]) == before < ticked
    assert step_name(session.table, session.table.history.next_undo) == "Draw 0"
    session.send(RedoAtTable())
    assert set(session.campaign.state.log.values["glyphs"]) == ticked


def test_tests_at_once_never_share_a_token(one):
    one.send(AddTokens(token="bless"))
    seen = one.revision
    one.send(Draw(by=ROLAND, seen=seen, token="bless"))
    with pytest.raises(NotAllowed, match="no Bless"):
        one.send(Draw(by=DAISY, seen=seen, token="bless"))
    one.send(DrawSeveral(by=DAISY, seen=seen))
    assert sum(one.table.bag.inside.values()) == 14
    assert [test.who for test in taken_views(one.table, 9) if test.open] == [DAISY, ROLAND]


def test_a_repeated_tap_draws_once(one):
    tap = Draw(by=DAISY, seen=one.revision)
    one.send(tap)
    with pytest.raises(NotAllowed, match="in the meantime"):
        Session.of(one.campaign).send(tap)  # as after a restart
    assert one.table.history.state.turns == 1


def test_a_phone_changes_only_its_own_and_is_named_by_undo(one):
    one.send(SetUpTest(by=DAISY, skill="intellect", difficulty=5))
    assert [next_draw.tester_view(one.table, who).test for who in (ROLAND, DAISY)] == [
        "Willpower 3 against 3",
        "Intellect 5 against 5",
    ]
    assert step_name(one.table, one.table.history.next_undo) == "Difficulty: 5 (on Daisy Walker’s phone)"
    for command in (
        Draw(by=DAISY, who=ROLAND),
        ClearTable(by=DAISY),
        AnswerQuestions(by=DAISY, answers={RESOLUTION: "R1"}),
    ):
        with pytest.raises(NotAllowed, match="only"):
            one.send(command)


def test_commands_and_views_are_json_and_no_words_are_stored(one):
    for command in (Draw(seen=one.revision), SealTokens(tokens=("skull", "skull")), SetUpTest(bonus=2)):
        assert read_command(json.loads(command.model_dump_json()), None) == command
        one.send(command)
    assert "Daisy Walker" in all_that_shows(one.table, DAISY)
    stored = json.dumps([event.payload for event in one.store.all_table_events(one.campaign.id)])
    assert not {letter for letter in stored if letter.isupper()}
    assert read_command({"kind": "draw", "by": ROLAND}, DAISY).by == DAISY


def test_every_command_that_a_phone_may_send_can_be_read():
    for module in iter_modules(commands.__path__):
        defined = vars(import_module(f"{commands.__name__}.{module.name}")).values()
        for one in defined:
            if isinstance(one, type) and issubclass(one, Command) and one.from_phones:
                assert one in get_args(AnyCommand) or not one.model_fields["kind"].default


@pytest.mark.parametrize("data", [[], {}, {"kind": ["draw"]}, {"kind": "draw", "token": "moon"}, {"kind": "keep"}])
def test_a_malformed_command_is_refused(data):
    with pytest.raises(UserError, match="command"):
        read_command(data, DAISY)
