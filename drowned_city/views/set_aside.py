"""What was entered and counts for nothing now. It is all still in the journal."""

from dataclasses import dataclass
from datetime import datetime

from drowned_city.campaigns.action_names import action_name
from drowned_city.campaigns.entry_words import adjustment_words, answer_words, entry_title, entry_words
from drowned_city.catalogue.guides import replay
from drowned_city.engine.by_hand import reason_of
from drowned_city.engine.entries import visit_of
from drowned_city.engine.journal import (
    UNOFFERED,
    Action,
    Anchored,
    Answer,
    Edit,
    Entry,
    Journal,
    Link,
    Retraction,
    StartAt,
    Tick,
    changes_of,
)
from drowned_city.engine.questions import BEGIN, Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import capitalised, tr

# Each entry with the action that made it.
Made = list[tuple[Entry, Action]]


@dataclass(frozen=True)
class SetAside:
    chapter: str
    title: str
    words: str
    time: datetime


def dormant(state: Playthrough, journal: Journal) -> Made:
    """Off the route, waiting behind a question that a correction opened, or for someone whom it took out."""
    made_by = {id(entry): action for action in journal.in_force for entry in action.entries}
    return sorted(((entry, made_by[id(entry)]) for entry in state.dormant), key=lambda made: made[1].sequence)


def withdrawn(journal: Journal) -> Made:
    """Each with the action that withdrew it."""
    live: dict[str, Anchored] = {}
    found: Made = []
    for action in journal.in_force:
        for entry in action.entries:
            if isinstance(entry, Retraction) and entry.id in live:
                found.append((live.pop(entry.id), action))
            elif isinstance(entry, Anchored):
                live[entry.id] = entry
    return found


def undone(journal: Journal) -> Made:
    """Those that redo would bring back, and those that later play has put out of its reach."""
    in_force = {action.sequence for action in journal.in_force}
    taken_back = (action for action in journal.actions if action.verb == "do" and action.sequence not in in_force)
    made = ((entry, action) for action in taken_back for entry in action.entries)
    return [(one, action) for one, action in made if not (type(one) is Retraction and one.id.startswith(UNOFFERED))]


def _questions(state: Playthrough, journal: Journal, made: Made) -> dict[str, Question]:
    """A question that is no longer asked is found by replaying the campaign as it was. The latest finds most."""
    questions: dict[str, Question] = {}
    replayed = set()
    for entry, action in reversed(made):
        unknown = isinstance(entry, Answer) and entry.key not in questions and not entry.key.endswith(f".{BEGIN}")
        if unknown and action.sequence not in replayed:
            replayed.add(action.sequence)
            then = replay(state.guide, Journal.of(journal.actions[: action.sequence]).entries)
            questions = {key: one.question for key, one in then.answered.items()} | questions
    return questions


def _chapter(state: Playthrough, key: str) -> str:
    return state.guide.chapter_title(visit_of(key).partition("#")[0])


def _describe(state: Playthrough, entry: Entry, name: str, action: Action, questions: dict[str, Question]) -> SetAside:
    if isinstance(entry, Answer):
        question = questions.get(entry.key)
        title = question.prompt if question else name
        words = "" if entry.key.endswith(f".{BEGIN}") else answer_words(state, question, entry.value)
        return SetAside(_chapter(state, entry.key), title if words else tr("Began the chapter"), words, action.time)
    if isinstance(entry, Retraction | StartAt | Tick | Link):
        return SetAside("", capitalised(name), "", action.time)
    reason = reason_of(state, entry) if isinstance(entry, Edit) else entry_words(state, entry)
    words = "\n".join(filter(None, (adjustment_words(state, changes_of(entry)), reason)))
    return SetAside(_chapter(state, entry.at), entry_title(state, entry), words, action.time)


def described(state: Playthrough, journal: Journal, made: Made) -> list[SetAside]:
    questions = _questions(state, journal, made)
    return [_describe(state, entry, action_name(state, journal, action), action, questions) for entry, action in made]
