"""Works out what changing a past answer would do, before anything is changed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from drowned_city.campaigns.actions import NewAction, answering, state_after
from drowned_city.campaigns.differences import LogDifference, differences_between
from drowned_city.campaigns.doubts import answers_ruled_out, no_longer_possible, with_doubts
from drowned_city.campaigns.linking import in_step, news_from, relinked
from drowned_city.campaigns.sheet.fields import current_warnings
from drowned_city.catalogue.guides import replay
from drowned_city.engine.entries import Entries, visit_of
from drowned_city.engine.journal import KEPT, Edit, Entry, Retraction
from drowned_city.engine.moves import adjustments_between_logs
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import labelled, tr


class CorrectionWay(NamedTuple):
    """One way to make a correction. `changes` look past any question that it opens, so they show its whole reach."""

    action: NewAction
    state: Playthrough
    changes: list[LogDifference]


class Correction(NamedTuple):
    """`follow` plays the story as the new answer leads. Where that leaves a route already played, or rules out a
    later chapter's answer, `keep` is the other way: the story stands, and the log is put right by an edit.

    `left_behind` are the titles of the chapters that fall off the route. `rules_out` says that an answer cannot stand.
    """

    follow: CorrectionWay
    keep: CorrectionWay | None
    left_behind: list[str]
    rules_out: bool


class Echo(NamedTuple):
    """Where a change would leave its own half, and what would differ there and in the other, if there is one."""

    state: Playthrough
    own: list[LogDifference]
    other: list[LogDifference]


def has_kept_correction(state: Playthrough, key: str) -> bool:
    """Whether this answer was corrected in the log alone. Any later correction of it replaces that one."""
    return KEPT + key in Entries(state.entries).unapplied


def looking_past(before: Playthrough, after: Playthrough) -> Playthrough:
    """A question newly opened in the past stops a replay short, and would hide the rest of what a change does."""
    if after.open and after.anchor != before.anchor and len(after.dormant) > len(before.dormant):
        return replay(before.guide, after.entries, "skip", before.visits[-1].key)
    return after


def _amiss(state: Playthrough) -> list[str]:
    return [text for _, _, text in current_warnings(state)] + [one.message for one in state.problems if not one.key]


def changes_to(before: Playthrough, reach: Playthrough) -> list[LogDifference]:
    """With any new warning, such as of XP that is no longer there to spend, or of a party too large."""
    # A replay that looks past questions stops at a chapter's end, so it is held against one that does the same.
    if reach.request and reach.request.manner == "skip":
        before = replay(before.guide, before.entries, "skip", reach.request.until, like=before)
    changes, known = differences_between(before, reach), _amiss(before)
    if warnings := tuple(text for text in _amiss(reach) if text not in known):
        changes.append(LogDifference(None, tr("To put right afterward"), warnings))
    return changes


def echo_of(own: Playthrough, changed: Playthrough, other: Playthrough) -> Echo:
    """`changed` would take the place of `own`. The differences look past any question that opens."""
    before, first = (own, other), (changed, other)
    after = in_step(first, lambda side, link: relinked(first[side], link))
    told = [news_from(old).keys() | news_from(new).keys() for old, new in zip(before, after, strict=True)]
    reach = in_step(
        [looking_past(own, changed), other],
        lambda side, link: looking_past(before[side], relinked(first[side], link)),
        lambda side, state: {name: value for name, value in news_from(state).items() if name in told[side]},
    )
    name, theirs = other.half_name, after[1]
    changes = [
        one._replace(title=name if one.who == "" else labelled(name, one.title))
        for one in (*changes_to(other, reach[1]), *no_longer_possible(other, reach[1]))
    ]
    goes_back = len(theirs.dormant) > len(other.dormant) or len(theirs.moment.played) < len(other.moment.played)
    if theirs.open and goes_back:
        back = (
            tr("Goes back to wait in {chapter}. Its later answers are kept.")
            if theirs.waiting
            else tr("Goes back to a question in {chapter}. Its later answers are kept.")
        )
        changes.append(LogDifference("", name, (back.format(chapter=theirs.visits[-1].title),)))
    return Echo(after[0], changes_to(own, reach[0]), changes)


def plan_correction(
    state: Playthrough, other: Playthrough | None, key: str, value: Any, then: Sequence[Entry]
) -> Correction:
    """`other` is the linked half. `then` are answers to questions that the new one opens."""
    guide, visit = state.guide, visit_of(key)
    undo_kept = [Retraction(id=KEPT + key)] if has_kept_correction(state, key) else []
    follow = with_doubts(state, NewAction("correction", (*answering(state, {key: value}).entries, *undo_kept, *then)))
    after = state_after(state, follow.entries)
    reach = looking_past(state, after)
    fork, lost = _fork(state, reach), answers_ruled_out(state, reach, key)
    echo = echo_of(state, after, other) if other else Echo(after, changes_to(state, reach), [])
    own = echo.own if fork is None else changes_to(state, after)
    way = CorrectionWay(follow, echo.state, [*own, *echo.other, *no_longer_possible(state, reach, key)])
    if fork is None and all(visit_of(one.question.key) == visit for one in lost):
        return Correction(way, None, [], bool(lost))
    fixes = adjustments_between_logs(
        guide,
        replay(guide, [*state.entries, *undo_kept], "skip", visit).log,
        replay(guide, after.entries, "skip", visit).log,
    )
    edit = Edit(id=KEPT + key, at=state.anchor, adjustments=tuple(fixes), cause="correction")
    kept = state_after(state, [edit])
    keep = CorrectionWay(NewAction("correction", (edit,)), kept, changes_to(state, kept))
    still_visited = {one.key for one in (*after.visits, *reach.visits)}
    left_behind = [] if fork is None else [one.title for one in state.visits[fork:] if one.key not in still_visited]
    return Correction(way, keep, left_behind, bool(lost))


def leaves_dormant(state: Playthrough, action: NewAction) -> bool:
    return any(entry not in state.dormant for entry in state_after(state, action.entries).dormant)


def _fork(before: Playthrough, after: Playthrough) -> int | None:
    """The first visit already played that the new route does not come to in its turn."""
    for place, visit in enumerate(before.visits):
        if place >= len(after.visits):
            return place if after.log.result or after.upcoming not in (None, visit.chapter) else None
        if after.visits[place].key != visit.key:
            return place
    return None
