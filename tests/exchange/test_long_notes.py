"""Whatever notes the app stores, it can export and import."""

import copy
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drowned_city.campaigns import long_texts
from drowned_city.campaigns.actions import editing
from drowned_city.campaigns.long_texts import pack, unpack
from drowned_city.engine.journal import Action, Adjustment, Edit
from drowned_city.errors import UserError
from drowned_city.exchange.campaign_file import campaign_text, export_file, import_file, read_campaign
from tests.support.scripts import WEST, save


def with_notes(record, texts):
    time, first = record.actions[-1].time, len(record.actions) + 1
    edits = (
        Edit(id=str(n), at="", adjustments=[Adjustment(op="set", field="memo", value=t)]) for n, t in enumerate(texts)
    )
    actions = (Action(sequence=n, time=time, kind="edit", entries=[edit]) for n, edit in enumerate(edits, first))
    return replace(record, actions=(*record.actions, *actions))


def test_a_note_saved_whole_past_the_size_of_a_file_still_exports(library, tmp_path):
    """1,100 versions of 19,000 characters and more are over 20 MB."""
    record = with_notes(library.store.record(save(library, WEST).id), ["é" * 19_000 + str(n) for n in range(1100)])
    export_file(record, tmp_path / "long.json")
    assert (tmp_path / "long.json").stat().st_size < 1_000_000
    assert library.store.record(import_file(library, tmp_path / "long.json")).actions == record.actions


@given(st.lists(st.tuples(st.text("ab😀", max_size=4), st.integers(0, 300), st.text("ab", max_size=4)), max_size=6))
def test_packing_loses_nothing(versions):
    adjustments = [{"op": "set", "field": "memo", "value": head + "a" * n + tail} for head, n, tail in versions]
    history = [{"entries": [{"kind": "edit", "adjustments": [one]}]} for one in adjustments]
    packed = copy.deepcopy(history)
    pack(packed)
    unpack(packed)
    assert packed == history


@pytest.mark.parametrize("splice", [[400, "", 0], [-1, "", 0], [0, 1, 0], "all", [300, "x" * 20_000, 0]])
def test_a_splice_that_does_not_fit_is_damage(library, splice):
    document = json.loads(
        campaign_text(with_notes(library.store.record(save(library, WEST).id), ["a" * 300, "a" * 301]))
    )
    document["history"][-1]["entries"][0]["adjustments"][0]["splice"] = splice
    with pytest.raises(UserError, match="is damaged"):
        read_campaign(json.dumps(document), "It")


def test_text_that_no_export_could_carry_is_refused_and_play_goes_on(library, monkeypatch):
    campaign = save(library, WEST)
    monkeypatch.setattr(long_texts, "MOST_PACKED_BYTES", 60_000)

    def write(text):
        campaign.do(editing(campaign.state, [Adjustment(op="set", field="memo", value=text)]))

    for n in range(5):
        write("a" * 19_000 + str(n))
    with pytest.raises(UserError, match="as much text as an export can carry"):
        for letter in "bcd":
            write(letter * 19_000)
    write("Short")
    assert campaign.state.log.values["memo"] == "Short"
