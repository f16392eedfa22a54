"""Works out what changing a past answer would do, before anything is changed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from drowned_city.campaigns.actions import NewAction, answering
from drowned_city.catalogue.guides import replay
from drowned_city.engine.entries import visit_of
from drowned_city.engine.fields import MARKED
from drowned_city.engine.journal import Adjustment, Edit, Entry, Journal, Retraction
from drowned_city.engine.log import Log
from drowned_city.engine.replay import Manner
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import NOTES, STATUS, Guide, LogField
from drowned_city.views.summary import Difference, differences, sheet_of


class Outcome(NamedTuple):
    """One way to make a correction. `changes` look past any question that it opens, so they show its whole reach."""

    action: NewAction
    state: Playthrough
    changes: list[Difference]


class Correction(NamedTuple):
    """`follow` plays the story as the new answer leads. Where that leaves a route already played, `keep` is the
    other way: the story stands, and the log is put right by an edit.

    `left_behind` are the titles of the chapters that fall off the route.
    """

    follow: Outcome
    keep: Outcome | None
    left_behind: list[str]


def _kept_id(key: str) -> str:
    return f"kept:{key}"


def has_kept_correction(entries: Sequence[Entry], key: str) -> bool:
    """Whether this answer was corrected in the log alone. Any later correction of it replaces that one."""
    about = [entry for entry in entries if isinstance(entry, Edit | Retraction) and entry.id == _kept_id(key)]
    return bool(about) and isinstance(about[-1], Edit)


def plan_correction(
    state: Playthrough, entries: Sequence[Entry], key: str, value: Any, manner: Manner = "ask"
) -> Correction:
    """`state` is what the entries give when played in this manner."""
    guide, answer = state.guide, answering(state, {key: value})
    kept_id, label = _kept_id(key), f"correction of {answer.label}"
    undo_kept = [Retraction(id=kept_id)] if has_kept_correction(entries, key) else []
    follow = NewAction(label, (*answer.entries, *undo_kept))
    after = replay(guide, [*entries, *follow.entries], manner)
    reach = after
    if after.open and after.anchor != state.anchor and len(after.dormant) > len(state.dormant):
        # A question newly opened in the past stops the replay short and would hide the rest, so look past it.
        reach = replay(guide, [*entries, *follow.entries], "skip", state.visits[-1].key)
    fork = _fork(state, reach)
    if fork is None:
        return Correction(Outcome(follow, after, _changes(state, reach)), None, [])
    visit = visit_of(key)
    fixes = _adjustments(
        guide,
        replay(guide, [*entries, *undo_kept], "skip", visit).log,
        replay(guide, [*entries, *follow.entries], "skip", visit).log,
    )
    reason = f"Correction of {answer.label}, with the story kept as played"
    keep = NewAction(label, (Edit(id=kept_id, at=state.anchor, adjustments=tuple(fixes), reason=reason),))
    kept = replay(guide, [*entries, *keep.entries], manner)
    still_visited = {one.key for one in (*after.visits, *reach.visits)}
    return Correction(
        Outcome(follow, after, _changes(state, after)),
        Outcome(keep, kept, _changes(state, kept)),
        [one.title for one in state.visits[fork:] if one.key not in still_visited],
    )


def leaves_dormant(state: Playthrough, journal: Journal, action: NewAction) -> bool:
    return any(entry not in state.dormant for entry in replay(state.guide, [*journal.entries, *action.entries]).dormant)


def _changes(before: Playthrough, after: Playthrough) -> list[Difference]:
    return differences(sheet_of(before), sheet_of(after))


def _fork(before: Playthrough, after: Playthrough) -> int | None:
    """The first visit already played that the new route does not come to in its turn."""
    for place, visit in enumerate(before.visits):
        if place >= len(after.visits):
            return place if after.log.result or after.upcoming not in (None, visit.chapter) else None
        if after.visits[place].key != visit.key:
            return place
    return None


def _field_adjustments(name: str, field: LogField, who: str | None, old: Any, new: Any) -> Iterator[Adjustment]:
    if field.kind == "number":
        yield Adjustment(op="add", field=name, who=who, value=new - old)
    elif field.kind == "checklist":
        for item in old | new:
            if item not in new:
                yield Adjustment(op="remove", field=name, who=who, value=item)
            elif new[item] != old.get(item):
                yield Adjustment(op="add" if new[item] == MARKED else "cross_out", field=name, who=who, value=item)
    elif field.kind in ("pool", "list"):
        yield Adjustment(op="remove", field=name, who=who, value=list((Counter(old) - Counter(new)).elements()))
        yield Adjustment(op="add", field=name, who=who, value=list((Counter(new) - Counter(old)).elements()))
    else:
        yield Adjustment(op="set", field=name, who=who, value=new)


def _adjustments(guide: Guide, old: Log, new: Log) -> Iterator[Adjustment]:
    """The edits that turn one log into the other."""
    for who in (None, *(who for who in old.members if who in new.members)):
        fields = guide.characters.fields if who else guide.fields
        for name, value in new.sheet(who).items():
            if value != old.sheet(who)[name]:
                yield from _field_adjustments(name, fields[name], who, old.sheet(who)[name], value)
        if who and old.members[who].status != new.members[who].status:
            yield Adjustment(op="set", field=STATUS, who=who, value=new.members[who].status)
    for note_id, who in old.notes | new.notes:
        note = new.notes.get((note_id, who))
        if note is None:
            yield Adjustment(op="remove", field=NOTES, who=who, value=note_id)
        elif note != old.notes.get((note_id, who)):
            yield Adjustment(op="cross_out" if note.crossed_out else "add", field=NOTES, who=who, value=note_id)
