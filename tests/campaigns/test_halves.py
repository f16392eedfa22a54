"""Two linked campaigns: what passes between them, and that the library treats them as one."""

import json

import pytest

from drowned_city.__main__ import main
from drowned_city.campaigns.actions import editing
from drowned_city.campaigns.sheet.whereabouts import whereabouts
from drowned_city.engine.journal import Adjustment, StartAt
from drowned_city.errors import UserError
from drowned_city.exchange.campaign_file import checksum_of, export_saved_file, import_file
from drowned_city.session import Session
from drowned_city.session.commands.journal import CorrectAnswer
from drowned_city.storage.backups import restore
from drowned_city.storage.errors import StorageError
from tests.support.guide_files import faults_of, write_guide
from tests.support.halves import GUIDE, add_heist, linked_heist, played_through, reopened


@pytest.fixture
def guide(tmp_path):
    return add_heist(tmp_path)


def names(library):
    return sorted(info.name for info in library.campaigns())


def lines(changes):
    return [f"{one.title}: {line}" for one in changes for line in one.lines]


def figures(library, name="Friday"):
    inside, outside = (reopened(library, f"{name} ({half})").state.log.values for half in ("Inside", "Outside"))
    return inside["loot"], outside["share"]


def test_each_half_waits_its_turn_and_nothing_is_entered_twice(library, guide):
    inside = linked_heist(library, guide).other_half
    inside = library.campaign(inside.id)
    inside.answer({"street.begin": True})
    assert whereabouts(inside.state) == "Waiting for Outside"
    with pytest.raises(UserError, match="It is the turn of Outside"):
        inside.answer({"vault.begin": True})
    outside = reopened(library, "Friday (Outside)")
    for answer in ({"street.begin": True}, {"street.signal": "police"}, {"bridge.begin": True}):
        outside.answer(answer)
    with pytest.raises(UserError, match="It is the turn of Inside"):
        outside.answer({"bridge.haul": 100})
    inside.catch_up()
    inside.answer({"vault.begin": True})
    assert inside.state.log.has_note("caught") and [one.id for one in inside.state.open] == ["boxes"]
    inside.answer({"vault.boxes": 6})
    assert figures(library) == (6, 3)


def test_a_correction_shows_what_it_changes_in_the_other_half_and_what_comes_back(library, guide):
    outside, _ = played_through(library, guide)
    assert lines(outside.plan_correction("street.signal", "police").follow.changes) == [
        "The campaign: Share: 7 → 2 (−5)",
        "Inside: Loot: 14 → 4 (−10)",
        "Inside: Campaign notes: add the alarm rang",
    ]
    assert figures(library) == (14, 7)
    Session.of(outside).send(CorrectAnswer(key="street.signal", value="police"))
    assert figures(library) == (4, 2)
    assert "Inside: Loot: 4 → 14 (+10)" in lines(outside.step_in_other_half("undo"))
    assert outside.undo() == "correction of signal" and figures(library) == (14, 7)


@pytest.mark.parametrize("by_undo", [False, True])
def test_an_answer_that_the_other_half_no_longer_offers_is_named_and_asked_again(library, tmp_path, by_undo):
    exits = "{ask: exit, prompt: Way out, options: {roof: {label: Roof}, door: {label: Door, offered: loot >= 10}}}"
    outside = linked_heist(
        library, add_heist(tmp_path, GUIDE.replace("- tell: {haul", f"- {exits}\n      - tell: {{haul"))
    )
    outside.answer({"street.begin": True})
    outside.answer({"street.signal": "clear"})
    inside = reopened(library, "Friday (Inside)")
    for answer in ({"street.begin": True}, {"vault.begin": True}, {"vault.boxes": 4}, {"vault.exit": "door"}):
        inside.answer(answer)
    outside.catch_up()
    correction = outside.plan_correction("street.signal", "police")
    assert "Inside: No longer possible: The Vault, exit: Door" in lines(correction.follow.changes)
    if by_undo:
        outside.undo()
        outside.answer({"street.signal": "police"})
    else:
        outside.do(correction.follow.action)
    inside.catch_up()
    assert [one.key for one in inside.state.open] == ["vault.exit"]
    assert "haul" not in outside.state.moment.link.heard
    Session.of(outside).send(CorrectAnswer(key="street.signal", value="clear"))
    assert reopened(library, "Friday (Inside)").state.finished


def test_undo_takes_a_message_back_and_the_other_half_keeps_its_later_answers(library, guide):
    _, inside = played_through(library, guide)
    assert lines(inside.step_in_other_half("undo")) == [
        "Outside: Share: 7 → 0 (−7)",
        "Outside: Goes back to wait in The Bridge. Its later answers are kept.",
    ]
    inside.undo()
    assert reopened(library, "Friday (Outside)").state.waiting
    inside.answer({"vault.boxes": 8})
    assert figures(library) == (18, 9) and reopened(library, "Friday (Outside)").state.finished


def test_hearing_is_no_undo_step_and_leaves_redo_alone(library, guide):
    outside = linked_heist(library, guide)
    outside.do(editing(outside.state, [Adjustment(op="add", field="share", value=1)]))
    outside.undo()
    inside = reopened(library, "Friday (Inside)")
    inside.answer({"street.begin": True})
    outside.catch_up()
    assert outside.journal.actions[-1].verb == "hear" and outside.journal.next_undo is None
    assert outside.redo() == "Share"


def test_both_halves_are_written_or_neither(library, guide, monkeypatch):
    _, inside = played_through(library, guide)
    append = library.store.append

    def fails_second(campaign_id, action, snapshot):
        if action.verb == "hear":
            raise StorageError("The disk is full.")
        append(campaign_id, action, snapshot)

    with monkeypatch.context() as patched, pytest.raises(StorageError):
        patched.setattr(library.store, "append", fails_second)
        inside.undo()
    assert figures(library) == (14, 7) and inside.state.finished


def test_the_group_answers_for_a_half_that_waits_for_it(library, guide):
    """From paper, the signal was given before the record begins."""
    starts = StartAt(chapter="bridge"), StartAt(chapter="vault")
    linked_heist(library, guide, starts=starts).answer({"bridge.begin": True})
    inside = reopened(library, "Friday (Inside)")
    inside.answer({"vault.begin": True})
    assert not inside.state.waiting and inside.state.open[0].prompt == "What did the lookouts signal?"
    inside.answer({"vault.signal": "clear"})
    assert reopened(library, "Friday (Outside)").state.waiting
    inside.answer({"vault.boxes": 2})
    assert figures(library) == (12, 6)


def test_a_half_whose_other_is_lost_can_still_be_played(library, guide):
    outside = linked_heist(library, guide)
    for answer in ({"street.begin": True}, {"street.signal": "clear"}, {"bridge.begin": True}):
        outside.answer(answer)
    [alone] = library.add_together([library.store.record(outside.id)], "Salvaged")
    library.campaign(alone).answer({"bridge.haul": 20})
    assert library.campaign(alone).state.log.values["share"] == 10


def test_they_are_renamed_copied_and_shelved_as_one(library, guide):
    outside, inside = played_through(library, guide)
    library.rename(inside.id, "Sunday")
    copy = library.campaign(library.duplicate(inside.id))
    assert names(library) == ["Sunday (2) (Inside)", "Sunday (2) (Outside)", "Sunday (Inside)", "Sunday (Outside)"]
    Session.of(copy).send(CorrectAnswer(key="vault.boxes", value=0))
    assert (figures(library, "Sunday"), figures(library, "Sunday (2)")) == ((14, 7), (10, 5))
    library.delete(outside.id)
    assert names(library) == ["Sunday (2) (Inside)", "Sunday (2) (Outside)"]
    library.rename(copy.id, "Sunday (Inside)")
    library.bring_back(inside.id)
    assert figures(library, "Sunday (2)") == (14, 7)
    library.delete(copy.id)
    library.store.purge(copy.id)
    assert {info.id for info in library.store.campaigns()} == {inside.id, outside.id}


def test_a_name_that_one_half_cannot_have_makes_neither(library, guide):
    library.add_together([library.store.record(linked_heist(library, guide).id)], "Monday (Inside)")
    with pytest.raises(UserError, match="already a campaign called “Monday \\(Inside\\)”"):
        linked_heist(library, guide, "Monday")
    assert names(library) == ["Friday (Inside)", "Friday (Outside)", "Monday (Inside)"]


def test_one_file_holds_both_and_neither_can_be_left_out(library, guide, tmp_path):
    _, inside = played_through(library, guide)
    export_saved_file(library.store, inside.id, path := tmp_path / "both.json")
    copy = library.campaign(import_file(library, path, "Again"))
    Session.of(copy).send(CorrectAnswer(key="vault.boxes", value=0))
    assert (figures(library), figures(library, "Again")) == ((14, 7), (10, 5))
    document = json.loads(path.read_text("utf-8"))
    alone = {key: value for key, value in document.items() if key != "other_half"}
    twice = alone | {"other_half": alone | {"checksum": checksum_of(alone)}}
    for damaged, fault in ((alone, "checksum"), (twice | {"checksum": checksum_of(twice)}, "not halves of one")):
        path.write_text(json.dumps(damaged), "utf-8")
        with pytest.raises(UserError, match=fault):
            import_file(library, path)


def test_an_export_does_not_keep_typed_text_that_was_told_and_taken_back(library, tmp_path):
    typed = (
        "- {ask: word, kind: text, prompt: Password, then: [tell: {word: answer}]}\n      - ask: signal\n        prompt"
    )
    outside = linked_heist(library, add_heist(tmp_path, GUIDE.replace("- ask: signal\n        prompt", typed)))
    for answer in ({"street.begin": True}, {"street.word": "my first try"}, {"street.word": "open sesame"}):
        outside.answer(answer)
    export_saved_file(library.store, outside.id, path := tmp_path / "both.json")
    assert "my first try" not in path.read_text("utf-8")
    assert library.campaign(import_file(library, path)).other_half.state.moment.link.heard == {"word": "open sesame"}


def test_restoring_one_half_restores_both(library, guide):
    outside, inside = played_through(library, guide)
    backup = library.store.back_up("manual")
    assert [one.added for one in restore(library.store, backup, inside.id)] == [False, False]
    outside.undo()
    first, second = restore(library.store, backup, inside.id)
    assert first.added and library.campaign(first.id).other_half.id == second.id != outside.id
    assert [one.added for one in restore(library.store, backup)] == [False, False]


def test_the_command_line(library, guide, tmp_path, capsys):
    def run(*words):
        assert main(list(map(str, words))) == 0
        return "".join(capsys.readouterr())

    script = {"guide": "heist", "characters": ["Ann"], "chapters": {"street": {"signal": "clear"}}}
    script["other_half"] = {"characters": ["Cy"], "chapters": {"vault": {"boxes": 4}}}
    (path := tmp_path / "script.json").write_text(json.dumps(script), "utf-8")
    log = json.loads(run("play", path, "--save", "Friday", "--json"))
    assert (log["share"], log["waiting_on"], log["other_half"]["loot"]) == (7, "bridge.toast", 14)
    assert "Outside: Share: 7 → 5 (−2)" in run("correct", "Friday (Inside)", "vault.boxes", "0")
    assert "Outside: Share: 5 → 7 (+2)" in run("undo", "Friday (Inside)")
    listed = {one["name"]: one["linked_with"] for one in json.loads(run("list", "--json"))}
    assert listed["Friday (Inside)"] == "Friday (Outside)"


def test_one_half_alone_is_asked_what_it_would_hear(guide, tmp_path, capsys):
    script = {
        "guide": "heist",
        "half": "in",
        "characters": ["Cy"],
        "chapters": {"vault": {"signal": "clear", "boxes": 1}},
    }
    (path := tmp_path / "script.json").write_text(json.dumps(script), "utf-8")
    assert main(["play", str(path), "--json"]) == 0 and json.loads(capsys.readouterr().out)["loot"] == 11


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("tell: {haul: loot}", "tell: {hall: loot}", "nothing ever tells “haul”"),
        ("after: street", "after: stret", "nothing ever tells “stret”"),
        ("half: in\n", "half: inn\n", "inn"),
        ("  in: {name: Inside, title: The Safecrackers}\n", "", "two halves or none"),
        (
            "- {ask: toast, kind: flag,",
            "- form: [{ask: haul, heard: true, prompt: x}]\n      - {ask: toast, kind: flag,",
            "by itself",
        ),
    ],
)
def test_the_checker_refuses_a_wait_that_could_never_end(tmp_path, old, new, fault):
    assert fault in faults_of(write_guide(tmp_path, {"guide.yaml": GUIDE.replace(old, new)}))[0].cause
