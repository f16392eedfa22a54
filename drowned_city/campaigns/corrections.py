"""Works out what changing a past answer would do, before anything is changed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from drowned_city.campaigns.actions import NewAction, answering
from drowned_city.campaigns.differences import LogDifference, differences_between
from drowned_city.catalogue.guides import replay
from drowned_city.engine.entries import Entries, visit_of
from drowned_city.engine.journal import KEPT, Answer, Edit, Entry, Journal, Retraction
from drowned_city.engine.moves import adjustments_between_logs
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.steps import RESOLUTION


class CorrectionWay(NamedTuple):
    """One way to make a correction. `changes` look past any question that it opens, so they show its whole reach."""

    action: NewAction
    state: Playthrough
    changes: list[LogDifference]


class Correction(NamedTuple):
    """`follow` plays the story as the new answer leads. Where that leaves a route already played, `keep` is the
    other way: the story stands, and the log is put right by an edit.

    `left_behind` are the titles of the chapters that fall off the route.
    """

    follow: CorrectionWay
    keep: CorrectionWay | None
    left_behind: list[str]


def has_kept_correction(entries: Sequence[Entry], key: str) -> bool:
    """Whether this answer was corrected in the log alone. Any later correction of it replaces that one."""
    return KEPT + key in Entries(entries).unapplied


def looking_past(before: Playthrough, after: Playthrough) -> Playthrough:
    """A question newly opened in the past stops a replay short, and would hide the rest of what a change does."""
    if after.request and after.open and after.anchor != before.anchor and len(after.dormant) > len(before.dormant):
        return replay(before.guide, after.request.entries, "skip", before.visits[-1].key)
    return after


def plan_correction(
    state: Playthrough, entries: Sequence[Entry], key: str, value: Any, then: Sequence[Entry] = ()
) -> Correction:
    """`state` is what the entries give. `then` are answers to questions that the new one opens."""
    guide, answer = state.guide, answering(state, {key: value})
    kept_id = KEPT + key
    undo_kept = [Retraction(id=kept_id)] if has_kept_correction(entries, key) else []
    follow = NewAction("correction", (*answer.entries, *undo_kept, *then))
    after = replay(guide, [*entries, *follow.entries])
    ending = f"{visit_of(key)}.{RESOLUTION}"
    if key != ending and _is_hidden(after, ending) and not _is_hidden(state, ending):
        # The two answers tell of one game, and cannot both be true. Later games stand as they were played.
        follow = NewAction("correction", (*follow.entries, Answer(key=ending, value=None)))
        after = replay(guide, [*entries, *follow.entries])
    reach = looking_past(state, after)
    fork = _fork(state, reach)
    if fork is None:
        return Correction(CorrectionWay(follow, after, differences_between(state, reach)), None, [])
    visit = visit_of(key)
    fixes = adjustments_between_logs(
        guide,
        replay(guide, [*entries, *undo_kept], "skip", visit).log,
        replay(guide, [*entries, *follow.entries], "skip", visit).log,
    )
    keep = NewAction("correction", (Edit(id=kept_id, at=state.anchor, adjustments=tuple(fixes), cause="correction"),))
    kept = replay(guide, [*entries, *keep.entries])
    still_visited = {one.key for one in (*after.visits, *reach.visits)}
    return Correction(
        CorrectionWay(follow, after, differences_between(state, after)),
        CorrectionWay(keep, kept, differences_between(state, kept)),
        [one.title for one in state.visits[fork:] if one.key not in still_visited],
    )


def _is_hidden(state: Playthrough, key: str) -> bool:
    """Whether the answer is one that its question accepts without offering it."""
    given = state.answered.get(key)
    return given is not None and any(one.id == given.answer and not one.offered for one in given.question.choices)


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
