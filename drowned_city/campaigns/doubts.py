"""What a change to the past puts in doubt, and what of that it rules out.

A script or a backup may give an answer that was never offered, and a player may edit the sheet of the dead. Those are
meant, and stand. So only what was in order until the change is doubted, and counts from then on only while it still is.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from drowned_city.campaigns.actions import NewAction
from drowned_city.campaigns.differences import LogDifference
from drowned_city.campaigns.entry_words import adjustment_words, entry_title
from drowned_city.engine.by_hand import named_in
from drowned_city.engine.entries import Entries, visit_of
from drowned_city.engine.journal import UNOFFERED, Anchored, Answer, Edit, Retraction, SideStory, changes_of
from drowned_city.engine.transcript import Answered, Playthrough, Visit
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import labelled, tr


def with_doubts(state: Playthrough, action: NewAction) -> NewAction:
    """For an action that changes the past. It doubts all from the first chapter that it touches, but not itself."""
    answers = {one.key for one in action.entries if isinstance(one, Answer)}
    ids = {one.id for one in action.entries if isinstance(one, Anchored | Retraction)}

    def untouched(visit: Visit) -> bool:
        entered = (one.id for one in visit.blocks if isinstance(one, Anchored))
        return visit.key not in map(visit_of, answers) and ids.isdisjoint(entered)

    doubts = doubts_about(state, list(dropwhile(untouched, state.visits)))
    others = (one for one in doubts if one.id.removeprefix(UNOFFERED) not in answers)
    return NewAction(action.kind, (*action.entries, *others))


def doubts_about(state: Playthrough, visits: Sequence[Visit]) -> list[Retraction]:
    """Less those that have been cast already."""
    keys = {visit.key for visit in visits}
    picks = [key for key in _picked_as_offered(state) if visit_of(key) in keys]
    parts = [f"{entry.id}/{who}" for visit in visits for entry, who in _parts_in(state, visit.blocks)]
    for story in (one for visit in visits for one in visit.blocks if isinstance(one, SideStory)):
        there = (*state.in_play_for[story.id], *named_in(story))
        parts += [f"{story.id}/{who}" for who in state.log.members if who not in there]  # They may turn out to owe it.
    cast = Entries(state.entries).doubted
    return [Retraction(id=UNOFFERED + one) for one in (*picks, *parts) if one not in cast]


def _picked_as_offered(state: Playthrough) -> dict[str, Answered]:
    picks = {key: one for key, one in state.answered.items() if one.answer and one.question.choices}
    return {key: one for key, one in picks.items() if not one.question.unoffered(one.answer)}


def _parts_in(state: Playthrough, blocks: Iterable[object]) -> Iterator[tuple[Edit | SideStory, str]]:
    """Each edit and side story, with each of those whom it names and who were in play for it in that `state`."""
    for block in blocks:
        if isinstance(block, SideStory) or (isinstance(block, Edit) and block.cause != "correction"):
            yield from ((block, who) for who in state.in_play_for.get(block.id, ()) if who in named_in(block))


def answers_ruled_out(before: Playthrough, reach: Playthrough, corrected: str = "") -> list[Answered]:
    """An entry that can no longer be read is passed over in its game, where another answer would be a misfit."""
    lost = []
    for key, one in _picked_as_offered(before).items():
        now = reach.answered.get(key)
        hidden = now and now.question.unoffered(now.answer)
        unread = one.question.look_up and not (now and now.answer) and reach.question(f"{visit_of(key)}.{RESOLUTION}")
        if key != corrected and (key in reach.misfits or hidden or unread):
            lost.append(one)
    return lost


def no_longer_possible(before: Playthrough, reach: Playthrough, corrected: str = "") -> list[LogDifference]:
    """Names those answers, and what was entered for someone who is now out of play by then."""
    lines, form = [], tr("{chapter}, {question}: {answer}")
    for question, answer in answers_ruled_out(before, reach, corrected):
        chapter = before.guide.chapter_title(question.chapter)
        lines.append(form.format(chapter=chapter, question=question.name, answer=question.words(answer)))
    for entry, who in _parts_in(before, (*reach.blocks(), *reach.dormant)):
        if entry.id in reach.in_play_for and who not in reach.in_play_for[entry.id]:
            theirs = adjustment_words(before, (one for one in changes_of(entry) if one.who == who))
            lines.append(labelled(entry_title(before, entry), theirs or before.log.members[who].name))
    return [LogDifference(None, tr("No longer possible"), tuple(lines))] if lines else []
