"""Works out what changing a past answer would do, before anything is changed."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Any, NamedTuple

from drowned_city.campaigns.actions import NewAction, answering
from drowned_city.campaigns.differences import LogDifference, differences_between
from drowned_city.catalogue.guides import replay
from drowned_city.engine.entries import Entries, visit_of
from drowned_city.engine.journal import KEPT, UNOFFERED, Answer, Edit, Entry, Journal, Retraction
from drowned_city.engine.moves import adjustments_between_logs
from drowned_city.engine.transcript import Answered, Playthrough
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import tr


class CorrectionWay(NamedTuple):
    """One way to make a correction. `changes` look past any question that it opens, so they show its whole reach."""

    action: NewAction
    state: Playthrough
    changes: list[LogDifference]


class Correction(NamedTuple):
    """`follow` plays the story as the new answer leads. Where that leaves a route already played, or rules out a
    later chapter's answer, `keep` is the other way: the story stands, and the log is put right by an edit.

    `left_behind` are the titles of the chapters that fall off the route. `ruled_out` names answers that cannot stand.
    """

    follow: CorrectionWay
    keep: CorrectionWay | None
    left_behind: list[str]
    ruled_out: list[LogDifference]


def has_kept_correction(entries: Sequence[Entry], key: str) -> bool:
    """Whether this answer was corrected in the log alone. Any later correction of it replaces that one."""
    return KEPT + key in Entries(entries).unapplied


def looking_past(before: Playthrough, after: Playthrough) -> Playthrough:
    """A question newly opened in the past stops a replay short, and would hide the rest of what a change does."""
    if after.request and after.open and after.anchor != before.anchor and len(after.dormant) > len(before.dormant):
        return replay(before.guide, after.request.entries, "skip", before.visits[-1].key)
    return after


def changes_to(before: Playthrough, reach: Playthrough) -> list[LogDifference]:
    """A replay that looks past questions stops at a chapter's end, so it is held against one that does the same."""
    if before.request and reach.request and reach.request.manner == "skip":
        before = replay(before.guide, before.request.entries, "skip", reach.request.until, like=before)
    return differences_between(before, reach)


def plan_correction(
    state: Playthrough, entries: Sequence[Entry], key: str, value: Any, then: Sequence[Entry] = ()
) -> Correction:
    """`state` is what the entries give. `then` are answers to questions that the new one opens."""
    guide, answer = state.guide, answering(state, {key: value})
    kept_id = KEPT + key
    undo_kept = [Retraction(id=kept_id)] if has_kept_correction(entries, key) else []
    follow = NewAction("correction", (*answer.entries, *undo_kept, *then))
    after = replay(guide, [*entries, *follow.entries])
    reach = looking_past(state, after)
    lost, fork = _ruled_out(state, reach, key), _fork(state, reach)
    if doubts := _doubts(state, after, key):
        follow = NewAction("correction", (*follow.entries, *doubts))
        after = replay(guide, [*entries, *follow.entries])
        reach = looking_past(state, after)
    way = CorrectionWay(follow, after, changes_to(state, reach if fork is None else after))
    lines = tuple(_answer_line(state, one) for one in lost)
    ruled_out = [LogDifference("", tr("No longer possible"), lines)] if lost else []
    if fork is None and all(visit_of(one.question.key) == visit_of(key) for one in lost):
        return Correction(way, None, [], ruled_out)
    visit = visit_of(key)
    fixes = adjustments_between_logs(
        guide,
        replay(guide, [*entries, *undo_kept], "skip", visit).log,
        replay(guide, [*entries, *follow.entries], "skip", visit).log,
    )
    keep = NewAction("correction", (Edit(id=kept_id, at=state.anchor, adjustments=tuple(fixes), cause="correction"),))
    kept = replay(guide, [*entries, *keep.entries])
    still_visited = {one.key for one in (*after.visits, *reach.visits)}
    left_behind = [] if fork is None else [one.title for one in state.visits[fork:] if one.key not in still_visited]
    return Correction(way, CorrectionWay(keep, kept, differences_between(state, kept)), left_behind, ruled_out)


def _picked_as_offered(state: Playthrough, but: str) -> dict[str, Answered]:
    """A script or a backup may give an answer that was never offered. That one is meant, and stands."""
    picks = {key: one for key, one in state.answered.items() if one.answer and one.question.choices and key != but}
    return {key: one for key, one in picks.items() if not one.question.unoffered(one.answer)}


def _is_hidden(state: Playthrough, key: str) -> bool:
    return key in state.answered and bool(state.answered[key].question.unoffered(state.answered[key].answer))


def _doubts(state: Playthrough, after: Playthrough, corrected: str = "") -> list[Retraction]:
    """For every pick from the first that is no longer offered, or is not reached: what follows is not known yet."""
    waiting = {one.key for one in after.dormant if isinstance(one, Answer)}
    picks = _picked_as_offered(state, corrected)
    doubted = dropwhile(lambda key: key not in waiting and not _is_hidden(after, key), picks)
    return [Retraction(id=UNOFFERED + key) for key in doubted]


def _ruled_out(state: Playthrough, reach: Playthrough, corrected: str) -> list[Answered]:
    """An entry that can no longer be read is passed over in its game, where another answer would be a misfit."""
    lost = []
    for key, one in _picked_as_offered(state, corrected).items():
        unread = one.question.look_up and not (key in reach.answered and reach.answered[key].answer)
        if (
            key in reach.misfits
            or _is_hidden(reach, key)
            or (unread and reach.question(f"{visit_of(key)}.{RESOLUTION}"))
        ):
            lost.append(one)
    return lost


def _answer_line(state: Playthrough, given: Answered) -> str:
    question, line = given.question, tr("{chapter}, {question}: {answer}")
    chapter = state.guide.chapter_title(question.chapter)
    return line.format(chapter=chapter, question=question.name, answer=question.words(given.answer))


def with_doubts(state: Playthrough, journal: Journal, action: NewAction) -> NewAction:
    """A withdrawal changes the past as a correction does, so what it rules out is asked again too."""
    after = replay(state.guide, [*journal.entries, *action.entries])
    return NewAction(action.kind, (*action.entries, *_doubts(state, after)))


def leaves_dormant(state: Playthrough, journal: Journal, action: NewAction) -> bool:
    return any(entry not in state.dormant for entry in replay(state.guide, [*journal.entries, *action.entries]).dormant)


def _fork(before: Playthrough, after: Playthrough) -> int | None:
    """The first visit already played that the new route does not come to in its turn."""
    for place, visit in enumerate(before.visits):
        if place >= len(after.visits):
            return place if after.log.result or after.upcoming not in (None, visit.chapter) else None
        if after.visits[place].key != visit.key:
            return place
    return None
