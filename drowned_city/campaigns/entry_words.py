"""Journal entries in a player's words, whether or not they count for anything now."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from drowned_city.arkham.attached_deck import change_in
from drowned_city.arkham.investigators import shown_name
from drowned_city.campaigns.card_words import change_words
from drowned_city.campaigns.differences import move_words
from drowned_city.engine.by_hand import reason_of, title_of
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Adjustment, Anchored, Character, Edit, Join, SideStory
from drowned_city.engine.questions import Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import NOTES, STATUS
from drowned_city.text import listed, signed, tr


def _loosely(value: Any, labels: dict[str, str]) -> str:
    if isinstance(value, dict):
        pairs = (f"{_loosely(key, labels)}: {_loosely(one, labels)}" for key, one in value.items())
        return "; ".join(pairs) or tr("none")
    if isinstance(value, list):
        return listed(_loosely(one, labels) for one in value) or tr("none")
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    return tr("none") if value in (None, "") else labels.get(str(value), str(value))


def answer_words(state: Playthrough, question: Question | None, value: Any) -> str:
    """An answer that no longer fits its question, or has none, is told as it was stored."""
    if value is None:
        return tr("Nothing recorded")
    names = {who: member.name for who, member in state.log.members.items()}
    if question is None:
        return _loosely(value, names)
    with suppress(Misfit):
        return question.words(question.accept(value))
    return _loosely(value, names | {one.id: one.label for one in (*question.choices, *question.subjects)})


def _change_words(state: Playthrough, change: Adjustment, name: str) -> str:
    guide, field = state.guide, state.worded_field(change.field)
    if change.field == STATUS:
        return guide.status_label(str(change.value))
    if field and isinstance(change.value, int) and field.kind == "number" and change.op != "set":
        amount = signed(change.value if change.op == "add" else -change.value)
        return tr("{amount} {unit}").format(amount=amount, unit=field.unit or field.label)
    if change.field == NOTES:
        notes = {key: note.text.replace("{name}", name) for key, note in guide.notes.items()}
        return move_words(tr("Campaign notes"), change.op, _loosely(change.value, notes))
    items = _loosely(change.value, {key: item.label for key, item in field.items.items()} if field else {})
    if field and field.kind == "checklist" and change.op == "add":
        return tr("{field}: {value}").format(field=field.unit or field.label, value=items)
    return move_words(field.label if field else change.field, change.op, items)


def adjustment_words(state: Playthrough, changes: Iterable[Adjustment]) -> str:
    said = []
    for change in changes:
        member = state.log.members.get(change.who or "")
        words = _change_words(state, change, member.name if member else "")
        said.append(tr("{change} ({name})").format(change=words, name=member.name) if member else words)
    return "; ".join(said)


def card_change_words(new: Character) -> str:
    facts, name = new.facts, shown_name(new)
    card = tr("{name}, {title}").format(name=name, title=facts["title"]) if facts.get("title") else name
    words = tr("Now {card}, with health {health} and sanity {sanity}.")
    return words.format(card=card, health=facts.get("health", "?"), sanity=facts.get("sanity", "?"))


def entry_title(state: Playthrough, entry: Anchored) -> str:
    if isinstance(entry, Edit) and entry.becomes:
        return tr("Another investigator card")
    if isinstance(entry, Edit):
        return tr("From a deck") if entry.cause == "deck" else tr("Edited by hand")
    if isinstance(entry, Join):
        return tr("{name} joined").format(name=shown_name(entry.character))
    return tr("Side story: {title}").format(title=title_of(state, entry))


def _deck_words(state: Playthrough, edit: Edit) -> str:
    changes = ((member.name, change_in(edit, who)) for who, member in state.log.members.items())
    unchanged = tr("The deck of {name} was recorded.")
    return "\n".join(change_words(name, change) or unchanged.format(name=name) for name, change in changes if change)


def entry_words(state: Playthrough, entry: Anchored) -> str:
    """What the players wrote with it. Receipts do not repeat a text field, so that is here too."""
    if isinstance(entry, Join):
        return entry.character.player
    if isinstance(entry, SideStory):
        return tr("Not played yet") if entry.results is None else entry.notes
    if entry.becomes:
        lines = [card_change_words(entry.becomes), entry.reason]
    elif entry.cause == "deck" and (swapped := _deck_words(state, entry)):
        lines = [swapped, entry.reason]
    else:
        texts = [one for one in entry.adjustments if (field := state.guide.field(one.field)) and field.kind == "text"]
        lines = [reason_of(state, entry), *(str(one.value or "") for one in texts)]
    return "\n".join(filter(None, lines))
