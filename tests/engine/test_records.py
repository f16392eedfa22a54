import json

import pytest

from drowned_city.campaigns.differences import differences_between
from drowned_city.campaigns.saved.plain_sheet import plain_sheet
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.transcript import Instruction
from drowned_city.errors import NotAllowed
from drowned_city.guide.strings import reworded, strings_of
from drowned_city.session import Session
from drowned_city.session.commands.counters import ChangeRecord
from drowned_city.session.commands.steps import UndoAtTable
from drowned_city.views.story.chores import chores
from drowned_city.views.tv import gauges, rest_view
from tests.support.guide_files import faults_of, write_guide
from tests.support.records import GUIDE, porters
from tests.support.scripts import changed, log_of, save, state_of


def test_steps_and_texts_reach_each_record(tmp_path):
    state = state_of(porters(tmp_path, resolution="R1"))
    lines = [block.text for block in state.visits[1].blocks if isinstance(block, Instruction)]
    assert lines == ["Ana goes with Roland Banks.", "Bo goes with Daisy Walker."]
    assert [one.detail for one in state.question("climb.porter").choices] == ["Grit 2", "Grit 4"]
    assert plain_sheet(state)[""]["rows"]["Porters"] == [
        "Ana (Wounds 1/2 · With: Roland Banks)",
        "Bo (Wounds 2/5 · Hardy · With: Daisy Walker)",
        "Cy (crossed out)",
        "The Stranger (Wounds 0 · With: The Yeti)",
    ]


def test_a_list_takes_counts_and_what_has_already_moved_is_no_chore(tmp_path):
    state = state_of(porters(tmp_path, resolution="R1"))
    assert [one.values["cards"].count("amnesia") for one in state.log.playing] == [1, 3]
    to_do = chores(state, (line for line in state.ledger if line.field == "cards"))
    assert [one.text for one in to_do] == ["Roland Banks removes 2 × Amnesia from their deck."]


def test_nothing_names_a_record_before_it_is_met(tmp_path):
    script = porters(tmp_path)
    log, state = log_of(script), state_of(script)
    assert log["porters"]["ana"] == {
        "name": "Ana",
        "crossed_out": False,
        "wounds": 0,
        "hardy": False,
        "led_by": "01001",
        "load": [],
        "motto": "",
    }
    assert (log["sheet"]["Porters"], log["sheet"]["Ana"]) == (["Ana", "Bo"], 0)
    shown = json.dumps([log, plain_sheet(state)]) + repr(rest_view("", state))
    assert "Cy" in shown and "tranger" not in shown and "Yeti" not in shown


def test_a_comparison_names_the_record_and_the_character(tmp_path):
    script = porters(tmp_path)
    other = changed(script, climb={"porter": {"01002": "ana"}})
    [campaign] = differences_between(state_of(script), state_of(other))
    assert campaign.lines == ("Ana · With: Roland Banks → Daisy Walker", "Bo · With: Daisy Walker → none")


def test_a_records_fields_follow_the_guides_words(tmp_path):
    porters(tmp_path)
    guide = load_guide("the_porters")
    assert reworded(guide, lambda string: string.text.upper()).fields["bo_wounds"].label == "BO · WOUNDS"
    assert [one.text for one in strings_of(guide) if one.where[0] == "fields"].count("Wounds") == 1


def test_a_paper_log_asks_for_the_records_that_earlier_chapters_write(tmp_path):
    script = porters(tmp_path) | {"start_at": "summit", "chapters": {}}
    log = log_of(script | {"porters": ["ana"], "ana_wounds": 1, "ana_led_by": ["01002"]})
    assert (log["porters"]["ana"]["wounds"], log["porters"]["ana"]["led_by"]) == (1, "01002")


def test_a_phone_changes_its_own_records_and_the_table_undoes_it(tmp_path, library):
    session = Session.of(save(library, porters(tmp_path)))

    def change(by, record, field=None, **how):
        session.send(ChangeRecord(by=by, records="porters", record=record, field=field, **how))

    change("01001", "ana", "ana_wounds", more=1)
    change("01001", "ana", "ana_wounds", more=1)
    assert [(one.name, one.value) for one in gauges(session.table)] == [("Ana", "2/2"), ("Bo", "0/4")]
    refused = [("bo", "bo_wounds", 1), ("stranger", None, True), ("ana", "ana_grit", 9), ("ana", "ana_led_by", "yeti")]
    for record, field, value in refused:
        with pytest.raises(NotAllowed):
            change("01001", record, field, value=value)
    session.send(UndoAtTable())
    assert session.campaign.state.log.values["ana_wounds"] == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{of: porters, add:", "{add:", "say which with “of”"),
        ("if: bo_wounds > 1", "if: wounds > 1", "as in wounds[item]"),
        ("if: bo_wounds > 1", 'if: "wounds[item]"', "where there is a current record"),
        ("start: {grit: 2}", "start: {girt: 2}", "girt"),
        ("    kind: checklist", "    kind: list", "only a checklist"),
        ("  porter: first(those(porters", "  porter: first(those(cards", "those() takes the name of a checklist"),
        ("  porter: first", "  hardy: 1\n  porter: first", "already used"),
        ("fields:\n  porters:", "fields:\n  bo_grit: {label: Grit}\n  porters:", "already used"),
        ("records: {porters:", "records: {porter:", "porter"),
        ('limit: "grit[item] + hardy[item]"', 'formula: "wounds[item]"', "by way of itself"),
        ("      stranger:", "".join(f"      p{n}: P\n" for n in range(99)) + "      stranger:", "at most 400"),
    ],
)
def test_the_checker_refuses(tmp_path, old, new, cause):
    assert GUIDE.count(old) == 1
    faults = faults_of(write_guide(tmp_path / "guide", {"guide.yaml": GUIDE.replace(old, new)}))
    assert any(cause in fault.cause for fault in faults), faults
