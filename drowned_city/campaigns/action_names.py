"""The name of an undo step, made from the action's kind and entries in the reader's language."""

from typing import Literal

from drowned_city.arkham.investigators import shown_name
from drowned_city.campaigns.entry_words import adjustment_words
from drowned_city.engine.by_hand import named_in, title_of
from drowned_city.engine.entries import visit_of
from drowned_city.engine.journal import (
    KEPT,
    Action,
    Anchored,
    Answer,
    Edit,
    Entry,
    Join,
    Journal,
    Retraction,
    SideStory,
)
from drowned_city.engine.log import Member
from drowned_city.engine.questions import BEGIN
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import NOTES, OPENING
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import listed, tr

# Kinds are stored, so none is ever renamed or dropped.
ActionKind = Literal[
    "new_campaign",
    "answer",
    "correction",
    "edit",
    "reason",
    "join",
    "player",
    "withdrawal",
    "side_story",
    "side_story_results",
    "deck",
    "deck_removal",
    "upgrade",
    "spending",
    "starting_xp",
    "change_of_card",
    "tick",
]


def _form(kind: str) -> str:
    """`{subject}` is the question, field, character or side story that the first entry is about."""
    forms: dict[str, str] = {
        "new_campaign": tr("new campaign"),
        "correction": tr("correction of {subject}"),
        "reason": tr("reason for the edit"),
        "join": tr("{subject} joins"),
        "player": tr("player of {subject}"),
        "withdrawal": tr("withdrawal of {subject}"),
        "side_story_results": tr("results of {subject}"),
        "deck": tr("deck of {subject}"),
        "deck_removal": tr("removing the deck of {subject}"),
        "upgrade": tr("upgrade of {subject}"),
        "spending": tr("change to what {subject} spent"),
        "change_of_card": tr("new card of {subject}"),
        "tick": tr("tick on the checklist"),
        "starting_xp": tr("starting XP of {subject}"),
    }
    return forms.get(kind, "{subject}")


def action_name(state: Playthrough, journal: Journal, action: Action) -> str:
    """It completes "Undo: …"."""
    subject = _subject(state, journal, action.kind, action.entries[0]) if action.entries else tr("nothing")
    if action.kind == "answer" and len(action.entries) > 1:
        subject = _form_name(state, [entry.key for entry in action.entries if isinstance(entry, Answer)]) or subject
    name = _form(action.kind).format(subject=subject)
    if member := state.log.members.get(action.by or ""):
        return tr("{step} (on {name}’s phone)").format(step=name, name=member.name)
    return name


def _form_name(state: Playthrough, keys: list[str]) -> str:
    """A whole form is not named after its first question."""
    visit = visit_of(keys[0]) if keys else ""
    if f"{visit}.{RESOLUTION}" in state.answered and f"{visit}.{RESOLUTION}" not in keys:
        return tr("results of {subject}").format(subject=next(one.title for one in state.visits if one.key == visit))
    return listed(question_name(state, key) for key in keys) if len(keys) <= 3 else ""


def _subject(state: Playthrough, journal: Journal, kind: str, entry: Entry) -> str:
    if isinstance(entry, Retraction):
        made = (one for action in journal.actions for one in action.entries if isinstance(one, Anchored))
        entry = {one.id: one for one in made}.get(entry.id, entry)
    match entry:
        case Answer():
            return question_name(state, entry.key)
        case Join():
            return shown_name(entry.character)
        case SideStory():
            return title_of(state, entry)
        case Edit() if entry.becomes:
            return shown_name(entry.becomes)
        case Edit() if kind == "correction":
            return question_name(state, entry.id.removeprefix(KEPT))
        case Edit() if kind == "withdrawal" and entry.adjustments:
            return adjustment_words(state, entry.adjustments[:1])
        case Edit() if named := named_in(entry):
            return _edited(state, kind, entry, state.log.members.get(named[0] or ""))
    return tr("nothing")


def _edited(state: Playthrough, kind: str, edit: Edit, member: Member | None) -> str:
    """An edit by hand is named after its field, and any other after whom it is for."""
    if not edit.adjustments or (member and kind != "edit"):
        return member.name if member else tr("nothing")
    field = state.guide.field(name := edit.adjustments[0].field)
    what = field.label if field else tr("campaign notes") if name == NOTES else tr("status")
    return tr("{field} of {name}").format(field=what, name=member.name) if member else what


def question_name(state: Playthrough, key: str) -> str:
    """Also for a question that is no longer on the route."""
    if question := state.question(key):
        return question.name
    guide, chapter = state.guide, visit_of(key).partition("#")[0]
    name = key.partition(".")[2].partition("#")[0]
    if name == BEGIN:
        return tr("begin {chapter}").format(chapter=guide.chapter_title(chapter))
    ask = guide.questions_of(chapter).get(name) if chapter == OPENING or chapter in guide.chapters else None
    return ask.name if ask and ask.name else tr("resolution") if name == RESOLUTION else name.replace("_", " ")
