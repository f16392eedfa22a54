from types import SimpleNamespace

import pytest

from drowned_city.arkham.weaknesses import known_weakness
from drowned_city.campaigns.actions import NewAction, editing
from drowned_city.campaigns.campaign import Campaign
from drowned_city.engine.journal import Adjustment, Tick
from drowned_city.errors import NotAllowed
from drowned_city.exchange.campaign_file import export_file, import_file
from drowned_city.session import Session
from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.session.commands.from_json import read_command
from drowned_city.session.commands.next_time import DrawOwed, TickTodo
from drowned_city.session.commands.reading import TurnPage, TurnTo
from drowned_city.session.ticks import is_ticked
from drowned_city.storage.older.journals import a_tick_for_each_copy
from drowned_city.views.next_time.todo import chat_text, next_time
from tests.support.scripts import DAISY, ROLAND, WEST, save, save_before, up_to


def todos(campaign, who):
    return next_time(campaign.state).of(who).todos


def lines(campaign, who):
    return [todo.text for todo in todos(campaign, who)]


def edit(campaign, op, field, value, who=ROLAND):
    campaign.do(editing(campaign.state, [Adjustment(op=op, field=field, who=who, value=value)]))


@pytest.fixture
def campaign(library):
    return save_before(library, WEST, "the_western_wall")


def test_it_lists_what_the_last_game_and_the_interludes_since_left_to_do(campaign):
    assert lines(campaign, ROLAND) == [
        "Add Do No Harm to your deck",
        "Add Andy Van Nortwick to your deck",
    ]
    put_in, take_out, gather = lines(campaign, None)
    assert (put_in, take_out) == ("Put in the bag: Cultist.", "Take out of the bag: Tablet.")
    assert gather.startswith("Gather these encounter sets: The Western Wall, ")


def test_what_was_done_for_an_earlier_game_is_not_asked_again(library):
    campaign = save_before(library, WEST, "the_apiary")
    assert lines(campaign, DAISY) == []
    assert not any("bag" in line for line in lines(campaign, None))


def test_there_is_none_after_the_end(library):
    assert next_time(save(library, WEST, "Over").state) is None


def test_reading_on_to_the_next_setup_keeps_it(library):
    campaign = save(library, up_to(WEST, "the_drowned_quarter"))
    assert lines(campaign, ROLAND) == ["Add Hunting Parasite to your deck"]
    assert lines(campaign, None)[-1].startswith("Gather these encounter sets: The Drowned Quarter, ")


def test_it_follows_the_log(campaign):
    edit(campaign, "remove", "cards", "Andy Van Nortwick")
    assert lines(campaign, ROLAND) == ["Add Do No Harm to your deck"]


def test_a_tick_is_saved_exported_and_undone(library, campaign, tmp_path):
    log = campaign.state.log
    Session.of(campaign).send(TickTodo(key=todos(campaign, ROLAND)[1].key))
    assert campaign.state.log == log
    export_file(library.store.record(campaign.id), tmp_path / "ours.json")
    for copy in (
        Campaign(campaign.store, campaign.id),
        library.campaign(import_file(library, tmp_path / "ours.json", "Copy")),
    ):
        assert [todo.done for todo in todos(copy, ROLAND)] == [False, True]
    assert campaign.undo() == "tick on the checklist"
    assert not any(todo.done for todo in todos(campaign, ROLAND))


def chores_read(session):
    """The key of each tick under the chapter's passages, by its words."""
    found = {}
    session.send(TurnTo(number=1))
    for _ in range(session.reading.place.count):
        view = session.reading.view()
        found |= {line.text: line.tick for line in view.lines if line.tick}
        session.send(TurnPage())
    return found


def test_a_chore_under_a_passage_and_on_the_checklist_is_one_tick(campaign):
    session = Session.of(campaign)
    put_in, take_out, _ = todos(campaign, None)
    read = chores_read(session)
    session.send(TickTodo(key=read[put_in.text]))
    assert [todo.done for todo in todos(campaign, None)] == [True, False, False]
    session.send(TickTodo(key=take_out.key, by=DAISY))
    assert is_ticked(session, read[take_out.text])


def test_a_later_change_of_the_bag_leaves_an_earlier_tick_alone(library):
    campaign = save_before(library, WEST, "return_to_arkham")
    session, tablets = Session.of(campaign), next(one for one in todos(campaign, None) if "2 × Tablet" in one.text)
    session.send(TickTodo(key=tablets.key))
    session.send(AnswerQuestions(answers={"return_to_arkham.begin": True}))
    put_in = {todo.text: todo.done for todo in todos(campaign, None) if "Put in" in todo.text}
    assert put_in == {"Put in the bag: 2 × Tablet.": True, "Put in the bag: Skull.": False}


def test_gathering_the_sets_is_one_tick_and_the_rest_of_a_setup_no_undo_step(library):
    campaign = save(library, up_to(WEST, "the_drowned_quarter"))
    session, gather = Session.of(campaign), todos(campaign, None)[-1]
    session.send(TickTodo(key=gather.key))
    read, steps = chores_read(session), len(campaign.journal.actions)
    assert is_ticked(session, read[gather.text])
    session.send(TickTodo(key=(line := list(read.values())[-1]), by=DAISY))
    again = Session.of(library.campaign(campaign.id))
    assert is_ticked(again, line) and len(again.campaign.journal.actions) == steps


def test_a_game_that_has_begun_keeps_only_the_lists_with_something_left_to_do(library):
    campaign = save(library, up_to(WEST, "the_drowned_quarter"))
    assert [todo.text for todo in next_time(campaign.state, playing=True).of(ROLAND).todos] == lines(campaign, ROLAND)
    assert not any("Gather" in todo.text for todo in next_time(campaign.state, playing=True).group.todos)
    Session.of(campaign).send(TickTodo(key=todos(campaign, ROLAND)[0].key))
    assert not next_time(campaign.state, playing=True).of(ROLAND).todos


def test_there_is_none_once_the_last_game_is_played(library):
    assert next_time(save_before(library, WEST, "the_doom_of_arkham_part_2").state)
    assert next_time(save_before(library, WEST, "epilogue", "Won").state) is None


def test_a_phone_ticks_only_its_own(campaign):
    session = Session.of(campaign)
    for key in (todos(campaign, DAISY)[0].key, "no such line"):
        with pytest.raises(NotAllowed):
            session.send(read_command({"kind": "tick_todo", "key": key}, by=ROLAND))
    session.send(read_command({"kind": "tick_todo", "key": todos(campaign, ROLAND)[0].key}, by=ROLAND))
    assert todos(campaign, ROLAND)[0].done


def test_an_owed_weakness_is_drawn_by_its_traits_once(campaign):
    edit(campaign, "add", "owed", "a_random_madness_or_omen_basic_weakness")
    session, owed = Session.of(campaign), todos(campaign, ROLAND)[-1]
    assert (owed.text, owed.draw) == ("Draw a random Madness or Omen basic weakness", "log")
    for _ in range(8):
        session.send(DrawOwed(key=owed.key, by=ROLAND))
        sheet = campaign.state.log.sheet(ROLAND)
        card = known_weakness(sheet["cards"][-1])
        assert not sheet["owed"] and {"Madness", "Omen"} & set(card.traits)
        assert lines(campaign, ROLAND)[-1] == f"Add {card.name} to your deck"
        with pytest.raises(NotAllowed):
            session.send(DrawOwed(key=owed.key))
        campaign.undo()


def test_an_owed_weakness_that_was_drawn_elsewhere_is_not_drawn_again(library, campaign):
    edit(campaign, "add", "owed", "a_random_madness_or_omen_basic_weakness")
    draw, behind = DrawOwed(key=todos(campaign, ROLAND)[-1].key), Session.of(library.campaign(campaign.id))
    Session.of(campaign).send(draw)
    with pytest.raises(NotAllowed, match="no longer on the checklist"):
        behind.send(draw)
    assert behind.campaign.journal == campaign.journal


def test_it_is_copied_as_plain_text(campaign):
    edit(campaign, "set", "memo", "Friday at <b>8</b>", None)
    Session.of(campaign).send(TickTodo(key=todos(campaign, DAISY)[0].key))
    text = chat_text("Ours", next_time(campaign.state))
    assert text.startswith("Ours: before next time\nAfter One Last Job\n\nRoland Banks\n☐ Add Do No Harm")
    assert "Daisy Walker\n☑ Add Plumb the Depths to your deck\n\nThe group\n" in text
    assert text.endswith("Our notes\nFriday at <b>8</b>")


def test_the_last_releases_ticks_still_count(campaign):
    old = ["one_last_job//chaos_bag/+/cultist*1,skull*2", "one_last_job//chaos_bag/-/tablet*1", "a/01001/cards/x/-2"]
    saved = SimpleNamespace(history=[{"entries": [{"kind": "tick", "id": key, "done": True} for key in old]}])
    a_tick_for_each_copy(saved)
    entries = saved.history[0]["entries"]
    assert [one["id"] for one in entries[-2:]] == ["a/01001/cards/x/-1", "a/01001/cards/x/-2"] and len(entries) == 6
    campaign.do(NewAction("tick", tuple(Tick(**one) for one in entries)))
    assert [todo.done for todo in todos(campaign, None)] == [True, True, False]
