"""An export holds what the campaign holds now, however long it is, and nothing that was erased."""

from dataclasses import replace

import pytest

from drowned_city.__main__ import main
from drowned_city.campaigns.actions import NewAction, editing
from drowned_city.campaigns.party import amending
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.engine.journal import Adjustment, SideStory
from drowned_city.errors import UserError
from drowned_city.exchange import reading
from drowned_city.exchange.campaign_file import campaign_text, export_file, import_file
from drowned_city.session import Session
from drowned_city.session.commands.from_json import read_command
from drowned_city.session.commands.journal import WithdrawEntry
from tests.support.scripts import ROLAND, WEST, save, up_to


@pytest.fixture
def campaign(library):
    return save(library, up_to(WEST, "the_apiary"))


def edit(campaign, op, field, value, who=None, reason=""):
    campaign.do(editing(campaign.state, [Adjustment(op=op, field=field, who=who, value=value)], reason))
    return campaign.journal.entries[-1]


def name_the_player(campaign, player):
    campaign.do(amending(campaign.state, ROLAND, "player", player=player))


def test_what_was_erased_is_left_out_and_the_log_is_the_same(library, campaign, tmp_path):
    for note in ("secret", "A secret, at length. " * 30, "", "Kept note"):
        edit(campaign, "set", "memo", note)
    edit(campaign, "add", "cards", ["A secret card", "Kept card"], ROLAND)
    edit(campaign, "remove", "cards", ["A secret card"], ROLAND)
    withdrawn = edit(campaign, "add", "xp_spent", 1, ROLAND, "A secret, withdrawn")
    Session.of(campaign).send(WithdrawEntry(entry=withdrawn.id))
    spent = edit(campaign, "add", "xp_spent", 1, ROLAND, "A secret reason")
    campaign.do(NewAction("reason", (spent.model_copy(update={"reason": "Kept reason"}),)))
    for notes in ("Secret notes", "Kept story"):
        story = SideStory(id="s", at=campaign.state.anchor, title="Ours", results=(), notes=notes)
        campaign.do(NewAction("side_story_results", (story,)))
    for player in ("Secret player", "Kept player"):
        name_the_player(campaign, player)
    edit(campaign, "set", "memo", "A secret, undone")
    campaign.undo()
    library.store.save_drafts(campaign.id, {"memo:": "A secret draft"})

    export_file(record := library.store.record(campaign.id), file := tmp_path / "ours.json")
    text = file.read_text("utf-8")
    assert "secret" not in text.lower()
    assert all(f"Kept {what}" in text for what in ("note", "card", "reason", "story", "player"))
    copy = library.campaign(import_file(library, file))
    assert public_log(copy.state) == public_log(campaign.state)
    assert len(copy.journal.actions) == len(record.actions) and copy.journal.next_redo


def test_an_erased_note_is_left_out_even_without_the_guide(library, campaign):
    for note in ("A secret note", "Kept note"):
        edit(campaign, "set", "memo", note)
    text = campaign_text(replace(library.store.record(campaign.id), guide_id="gone"))
    assert "secret" not in text and "Kept note" in text


def test_ids_that_were_replaced_are_not_taken_for_notes(library, campaign, tmp_path):
    for op in ("add", "remove"):
        edit(campaign, op, "cards", ["amnesia"], ROLAND)
    for task in ("good_money", "do_no_harm"):
        edit(campaign, "set", "task", task, ROLAND)
    export_file(record := library.store.record(campaign.id), tmp_path / "ours.json")
    assert library.store.record(import_file(library, tmp_path / "ours.json")).actions == record.actions


def test_a_campaign_of_27000_draws_exports_and_imports_whole(library, campaign, tmp_path):
    Session.of(campaign).send(read_command({"kind": "draw"}, by=ROLAND))
    record = library.store.record(campaign.id)
    draws = tuple(replace(record.table_events[-1], sequence=n + 1) for n in range(27_000))
    export_file(replace(record, table_events=draws), file := tmp_path / "long.json")
    assert main(["import", str(file), "--name", "Again"]) == 0
    again = library.store.record(library.find("Again").id)
    assert (again.actions, again.table_events) == (record.actions, draws)


def test_an_export_may_be_ten_times_as_large_as_any_other_file(library, campaign, tmp_path, monkeypatch):
    """A tenth of the real limits, and of a campaign of 27,000 draws."""
    monkeypatch.setattr(reading, "MAX_BYTES", 2**20)
    monkeypatch.setattr(reading, "_MAX_VALUES", 50_000)
    Session.of(campaign).send(read_command({"kind": "draw"}, by=ROLAND))
    record = library.store.record(campaign.id)
    record = replace(record, table_events=tuple(replace(record.table_events[-1], sequence=n + 1) for n in range(2700)))
    export_file(record, file := tmp_path / "long.json")
    assert file.stat().st_size > 2**20
    assert main(["import", str(file), "--name", "Again"]) == 0
    assert library.store.record(library.find("Again").id).table_events == record.table_events
    file.write_text(file.read_text("utf-8").replace("drowned-city campaign", "something else"), "utf-8")
    with pytest.raises(UserError, match="the limit is 1 MB"):
        import_file(library, file)
