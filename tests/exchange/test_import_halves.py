"""A linked campaign of Arkham Cards comes in as two that are linked."""

import pytest

from drowned_city.exchange.arkham_cards.backup import read_backup
from drowned_city.exchange.arkham_cards.importing import Chosen, import_chosen, review
from tests.support.arkham_cards import Phone, backup_of
from tests.support.halves import GUIDE, add_heist, reopened


@pytest.fixture(autouse=True)
def guide(tmp_path):
    return add_heist(tmp_path, f"{GUIDE}extends: arkham\n")


def phones(signal=0, boxes=4):
    parent = Phone("Friday", cycleCode="z", linkUuid={"campaignIdA": "a", "campaignIdB": "b"})
    outside = Phone("Friday (Fuera)", cycleCode="zout", uuid="a", linkedCampaignUuid="b")
    outside.start("street").choose("look", signal).add("campaign_link", "signal", decision="x").start("bridge")
    inside = Phone("Friday (Dentro)", cycleCode="zin", uuid="b", linkedCampaignUuid="a")
    inside.start("street").start("vault").add("count", "boxes", count=boxes)
    return parent, inside, outside


def bring(library, *some):
    found = review(library, read_backup(backup_of(*some)))
    import_chosen(library, [Chosen(one) for one in found.candidates if one.is_new])
    return found.candidates


def test_both_come_in_linked_and_only_once(library):
    candidates = bring(library, *phones())
    assert [one.recorder.warnings for one in candidates] == [[], []]
    outside = reopened(library, "Friday (Outside)")
    assert (outside.other_half.name, outside.state.log.values["share"]) == ("Friday (Inside)", 7)
    assert [one.is_new for one in bring(library, *phones())] == [False, False]
    assert [one.is_new for one in bring(library, *phones(boxes=6))] == [True, True]
    assert reopened(library, "Friday (2) (Outside)").state.log.values["share"] == 8


def test_a_half_without_its_other_comes_in_alone(library):
    bring(library, phones()[2])
    alone = reopened(library, "Friday (Fuera)")
    assert (alone.other_half, alone.state.open[0].prompt) == (None, "What did they bring?")


def test_a_half_that_nobody_has_joined_does_not_keep_the_other_out(library):
    parent, _, outside = phones()
    inside = Phone("Friday (Dentro)", party=(), cycleCode="zin", uuid="b", linkedCampaignUuid="a")
    found = review(library, read_backup(backup_of(parent, inside, outside)))
    assert [one.name for one in found.candidates] == ["Friday (Fuera)"]
    assert found.refused == [("Friday (Dentro)", "Nobody has been added to it yet.")]


@pytest.mark.parametrize(("boxes", "noted"), [(2, False), (3, True)])
def test_a_note_that_their_app_fails_to_write_is_left_out_and_named(library, boxes, noted):
    remarks = bring(library, *phones(1, boxes))[1].recorder.remarks
    assert reopened(library, "Friday (Inside)").state.log.has_note("caught") == noted != bool(remarks)


@pytest.mark.parametrize(("tally", "ticks"), [(2, []), (3, ["heist.greedy"])])
def test_a_tally_earns_its_achievement_only_when_full(library, tally, ticks):
    parent, inside, outside = phones()
    inside.achievements.append({"id": "greedy", "type": "count", "value": tally})
    assert bring(library, parent, inside, outside)[1].achievements == ticks
