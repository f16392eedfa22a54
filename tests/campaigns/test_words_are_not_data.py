"""Rewording a guide, or reading it in another language, changes nothing that is saved."""

import json
import shutil
import sqlite3
from contextlib import closing
from gettext import NullTranslations
from pathlib import Path

import pytest

from drowned_city import text
from drowned_city.arkham.weaknesses import all_weaknesses
from drowned_city.campaigns import campaign as campaign_module
from drowned_city.campaigns.actions import NewAction, editing
from drowned_city.campaigns.library import Library
from drowned_city.campaigns.saved.library_card import card_words
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.engine.journal import Adjustment, Answer, Edit
from drowned_city.exchange.script import play_script
from drowned_city.guide.schema import id_of_name
from drowned_city.guide.strings import translated
from tests.support.scripts import DAISY, ROLAND, WEST, save, save_before, up_to

SAMPLE = Path(__file__).parents[1] / "samples" / "database-v1.sqlite"


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"


@pytest.fixture
def released(data_folder):
    data_folder.mkdir()
    shutil.copy(SAMPLE, data_folder / "campaigns.sqlite")
    with Library.open() as library:
        yield library


@pytest.fixture
def reworded(monkeypatch):
    guide = translated(load_guide("drowned_city"), Bracketed()).model_copy(update={"fingerprint": "reworded"})
    monkeypatch.setattr(campaign_module, "load_guide", lambda _: guide)


@pytest.fixture
def bracketed(monkeypatch):
    monkeypatch.setitem(text._catalogues, "xx", Bracketed())
    return lambda: monkeypatch.setattr(text, "_usual", "xx")


def test_a_released_campaign_reports_no_change_after_every_word_is_reworded(released, reworded):
    for info in released.campaigns():
        campaign = released.campaign(info.id)
        assert campaign.guide.characters.fields["xp_earned"].label == "«XP earned»"
        assert campaign.state.log.notes and campaign.guide_changes == []


def test_a_campaign_saved_now_reports_no_change_after_rewording(library, request):
    saved = save(library, WEST)
    request.getfixturevalue("reworded")
    assert library.campaign(saved.id).guide_changes == []


def test_a_real_change_since_the_release_is_still_reported(data_folder):
    data_folder.mkdir()
    database = shutil.copy(SAMPLE, data_folder / "campaigns.sqlite")
    with closing(sqlite3.connect(database)) as old, old:
        [(campaign_id,)] = old.execute("SELECT id FROM campaign WHERE name = 'East, finished'")
        saved = json.loads(
            old.execute("SELECT log_json FROM snapshot WHERE campaign_id = ?", [campaign_id]).fetchone()[0]
        )
        roland = saved["log"]["investigators"][ROLAND]
        roland["xp_earned"], roland["xp"] = 30, roland["xp"] - 2
        roland["cards"].append("Hunting Parasite")
        saved["log"]["notes"].remove("the expedition headed east")
        old.execute("UPDATE snapshot SET log_json = ? WHERE campaign_id = ?", [json.dumps(saved), campaign_id])
    with Library.open() as library:
        changes = {one.who: one.lines for one in library.campaign(campaign_id).guide_changes}
    assert changes[ROLAND][0] == "XP earned: 30 → 32 (+2)"
    assert changes[ROLAND][-1] == "Story cards and weaknesses: remove Hunting Parasite"
    assert changes[""] == ("Campaign notes: add the expedition headed east",)


def test_nothing_stored_depends_on_the_language(library, bracketed):
    def stored(name):
        campaign = save(library, WEST, name)
        typed = campaign.guide.characters.fields["cards"].items["amnesia"].label
        campaign.do(editing(campaign.state, [Adjustment(op="add", field="cards", who=DAISY, value=typed)]))
        record = library.store.record(campaign.id)
        actions = [
            one.model_dump(mode="json", exclude={"time": True, "entries": {"__all__": {"id"}}})
            for one in record.actions
        ]
        return campaign, json.dumps([actions, vars(record.snapshot), public_log(campaign.state)])

    english, in_english = stored("One")
    assert english.name_of(english.journal.next_undo) == "Story cards and weaknesses of Daisy Walker"
    with text.speaking("xx"):  # As a phone does, in an English window.
        assert stored("Two")[1] == in_english
    bracketed()
    other, in_other = stored("Three")
    assert other.name_of(other.journal.next_undo) == "««Story cards and weaknesses» of Daisy Walker»"
    assert card_words("drowned_city", library.store.info(english.id).card).guide == "«The Drowned City»"
    assert in_other == in_english


def _cards_edit(op, value):
    return Adjustment(op=op, field="cards", who=ROLAND, value=value)


def test_a_card_is_the_same_by_id_or_english_name_and_other_text_stays_as_typed(library):
    campaign = save(library, WEST)
    campaign.do(editing(campaign.state, [_cards_edit("add", ["Amnesia", "paranoia", "Amnesia?", "Lucky coin"])]))
    assert campaign.journal.entries[-1].adjustments[0].value == ["amnesia", "paranoia", "Amnesia?", "Lucky coin"]
    assert public_log(campaign.state)["investigators"][ROLAND]["cards"][-2:] == ["Amnesia?", "Lucky coin"]


def test_the_engine_takes_text_as_text_and_a_saved_name_is_read_as_its_id(library):
    played = play_script(WEST)
    changes = [
        ("add", ["Amnesia", "paranoia", "Amnesia?", "Lucky coin"]),
        ("remove", "Paranoia"),
        ("remove", "do_no_harm"),
    ]
    anchor = replay(played.guide, played.entries).anchor
    edit = Edit(id="e", at=anchor, adjustments=[_cards_edit(*one) for one in changes])
    as_given = replay(played.guide, [*played.entries, edit]).log.members[ROLAND].values["cards"]
    assert as_given[-4:] == ("Amnesia", "paranoia", "Amnesia?", "Lucky coin")
    state = library.create("Saved", played.guide, [*played.actions, NewAction("edit", (edit,))]).state
    assert state.log.members[ROLAND].values["cards"][-3:] == ("amnesia", "Amnesia?", "Lucky coin")
    assert public_log(state)["investigators"][ROLAND]["cards"][-3:] == ["Amnesia", "Amnesia?", "Lucky coin"]
    assert state.scope(ROLAND).holds("'amnesia' in cards and 'paranoia' not in cards")


def test_text_can_be_removed_once_a_side_story_has_a_card_of_that_name(library):
    campaign = save_before(library, WEST, "the_apiary")
    campaign.do(editing(campaign.state, [_cards_edit("add", "Lady Esprit")]))
    campaign.do(entering_side_story(campaign.state, "curse_of_the_rougarou"))
    assert "Lady Esprit" in campaign.state.log.members[ROLAND].values["cards"]
    campaign.do(editing(campaign.state, [_cards_edit("remove", ["Lady Esprit"])]))
    assert "Lady Esprit" not in library.campaign(campaign.id).state.log.members[ROLAND].values["cards"]


def test_a_weakness_that_a_script_draws_by_name_is_stored_by_id():
    script = {"difficulty": "easy", "investigators": [ROLAND], "ultimatums": ["disaster"]}
    played = play_script(script | {"chapters": {"prologue": {"weaknesses": {ROLAND: "Through the Gates"}}}})
    assert Answer(key="prologue.weaknesses", value={ROLAND: ["through_the_gates"]}) in played.entries


def test_the_library_is_listed_in_spanish_with_no_guide_loaded(library, monkeypatch):
    card = library.store.info(save(library, up_to(WEST, "the_apiary")).id).card
    text.set_language("es")
    guide = load_guide("drowned_city")
    monkeypatch.setattr("drowned_city.catalogue.guides._bundled", None)
    words = card_words("drowned_city", card)
    assert (words.guide, words.where) == (guide.title, guide.chapter_title("the_apiary"))
    assert (words.mode, words.statuses["killed"]) == ("Normal", "Ha muerto")


def test_every_basic_weakness_is_a_known_card():
    cards = load_guide("drowned_city").characters.fields["cards"].items
    assert [one.name for one in all_weaknesses() if id_of_name(one.name) not in cards] == []
