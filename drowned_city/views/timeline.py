"""A campaign's history: what was entered in each chapter, when, and what came of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

from drowned_city.campaigns.entry_words import adjustment_words, answer_words, entry_title, entry_words
from drowned_city.engine.journal import Action, Anchored, Answer, Edit, Entry, Join, Journal, Link, SideStory, StartAt
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import BEGIN, Question
from drowned_city.engine.transcript import Answered, Playthrough, Visit
from drowned_city.views.receipts import is_bookkeeping


@dataclass(frozen=True)
class TimelineEvent:
    """`key` is an answer's key, an entry's id, or `line:N` for what the story did unasked.

    `replaced` is what was entered before, each with the time when it gave way. `who` is the one who joined.
    """

    kind: Literal["answer", "edit", "join", "side_story", "story"]
    key: str
    title: str
    lines: list[LedgerLine]
    words: str = ""
    time: datetime | None = None
    replaced: Sequence[tuple[str, datetime]] = ()
    who: str = ""


# What an event is made from, before it has any words: an answer, an entry, or the first line that the story wrote.
Happening = tuple[Answered | Anchored | LedgerLine, list[LedgerLine]]


def _could_be_answered(block: Answered) -> bool:
    """One that had nothing to offer was never shown."""
    return bool(block.answer or block.question.offered or not block.question.choices)


class Timeline:
    """A chapter may hold thousands of edits, so finding its happenings is kept apart from putting them in words."""

    def __init__(self, state: Playthrough, journal: Journal) -> None:
        self._state, self._journal = state, journal
        self._versions: dict[str, list[tuple[Entry, Action]]] = defaultdict(list)
        for action in journal.in_force:
            for entry in action.entries:
                if not isinstance(entry, StartAt | Link):
                    self._versions[entry.key if entry.kind == "answer" else entry.id].append((entry, action))

    @cached_property
    def _line_numbers(self) -> dict[int, int]:
        return {id(line): number for number, line in enumerate(self._state.ledger)}

    def _entered(self, key: str) -> datetime | None:
        return self._versions[key][0][1].time if self._versions.get(key) else None

    def span(self, visit: Visit) -> tuple[datetime, datetime] | None:
        """When a chapter was played: its first and last answers, whatever was corrected or added since."""
        keys = [f"{visit.key}.{BEGIN}"]
        keys += [one.question.key for one in visit.blocks if isinstance(one, Answered) and not one.question.during_play]
        times = [time for key in keys if (time := self._entered(key))]
        if not times and visit is self._state.visits[0]:
            times = [action.time for action in self._journal.in_force[:1]]
        return (min(times), max(times)) if times else None

    def happenings(self, visit: Visit) -> list[Happening]:
        found: list[Happening] = []
        by_key: dict[str, list[LedgerLine]] = {}
        for block in visit.blocks:
            if type(block) is LedgerLine:
                lines = by_key.get(block.source.key)
                if lines is None and is_bookkeeping(self._state.guide, block):
                    continue
                if lines is None:
                    last = found[-1][0] if found else None
                    if type(last) is not LedgerLine or last.source.why != block.source.why:
                        found.append((block, []))
                    lines = found[-1][1]
                lines.append(block)
            elif isinstance(block, Answered) and _could_be_answered(block):
                found.append((block, by_key.setdefault(block.question.key, [])))
            elif isinstance(block, Anchored):
                found.append((block, by_key.setdefault(block.id, [])))
        if visit is self._state.visits[-1]:
            # A form that waits on one question holds its other answers, which have yet to take effect.
            held = (one for key, one in self._state.answered.items() if key.startswith(f"{visit.key}."))
            found += [(one, []) for one in held if one.question.key not in by_key and _could_be_answered(one)]
        return found

    def is_blank(self, happening: Happening) -> bool:
        """A question to which the answer has always been nothing or nobody, and which changed nothing."""
        block, lines = happening
        if not isinstance(block, Answered) or lines or len(self._versions.get(block.question.key, ())) > 1:
            return False
        unasked = block.question.optional or block.question.during_play
        return block.answer in (None, [], {}, "") or (unasked and block.answer == block.question.default)

    def event(self, happening: Happening) -> TimelineEvent:
        block, lines = happening
        if isinstance(block, LedgerLine):
            return TimelineEvent("story", f"line:{self._line_numbers[id(block)]}", block.source.why, lines)
        if isinstance(block, Answered):
            question, key = block.question, block.question.key
            words, earlier = answer_words(self._state, question, block.answer), list(self._earlier_answers(question))
            return TimelineEvent("answer", key, question.prompt, lines, words, self._entered(key), earlier)
        words, earlier = entry_words(self._state, block), list(self._earlier_changes(block.id))
        title, who = entry_title(self._state, block), block.character.id if isinstance(block, Join) else ""
        return TimelineEvent(block.kind, block.id, title, lines, words, self._entered(block.id), earlier, who)

    def _earlier_answers(self, question: Question) -> Iterator[tuple[str, datetime]]:
        versions = [(one.value, action) for one, action in self._versions[question.key] if isinstance(one, Answer)]
        for (old, _), (new, action) in pairwise(versions):
            if old != new and not (question.during_play and _only_adds(old, new)):
                yield answer_words(self._state, question, old), action.time

    def _earlier_changes(self, entry_id: str) -> Iterator[tuple[str, datetime]]:
        for (old, _), (new, action) in pairwise(self._versions[entry_id]):
            changes = old.adjustments if isinstance(old, Edit) else old.results if isinstance(old, SideStory) else ()
            if changes and old != new:
                yield adjustment_words(self._state, changes), action.time


def _only_adds(old: Any, new: Any) -> bool:
    return old is None or (isinstance(old, list) and isinstance(new, list) and all(one in new for one in old))


def charted(state: Playthrough) -> dict[str, str]:
    """The label of each field that the guide wants a chart of."""
    fields = state.guide.characters.fields | state.guide.fields
    return {
        name: field.label
        for name, field in fields.items()
        if "chart" in field.show and field.kind == "number" and not field.formula
    }


def _totals(state: Playthrough, name: str, start: int) -> Iterator[dict[str | None, int]]:
    totals: dict[str | None, int] = {None: start} if name in state.guide.fields else {}
    for visit in state.visits:
        for block in visit.blocks:
            if type(block) is Join and None not in totals:
                totals[block.character.id] = start
            elif type(block) is LedgerLine and block.field == name:
                totals[block.who] = block.after
        yield dict(totals)


def chart(state: Playthrough, name: str) -> tuple[list[str], dict[str | None, list[int | None]]]:
    """A field as each chapter left it, by character, or under None for the campaign's own. None is before they joined.

    A chapter has a column if a game was finished in it, or any charted field changed.
    """
    field, fields = state.guide.field(name), charted(state)
    games = {chapter for chapter, _ in state.log.resolutions}
    columns = [
        (visit.title, totals)
        for visit, totals in zip(state.visits, _totals(state, name, field.start if field else 0), strict=True)
        if visit is state.visits[0]
        or visit.chapter in games
        or any(isinstance(block, LedgerLine) and block.field in fields for block in visit.blocks)
    ]
    return [title for title, _ in columns], {who: [totals.get(who) for _, totals in columns] for who in columns[-1][1]}
