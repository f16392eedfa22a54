"""What a group can do, each checked against the campaign as it stands and turned into journal entries."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from drowned_city.catalogue.guides import replay
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Adjustment, Answer, Character, Edit, Entry, Join, SideStory, StartAt
from drowned_city.engine.questions import BEGIN
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.guide.schema import ABSENT, ACTIVE, NOTES, OPENING, STATUS, Guide
from drowned_city.views.summary import safely

MAX_NAME = 200


class NewAction(NamedTuple):
    """One undo step. `label` completes "Undo: …"."""

    label: str
    entries: tuple[Entry, ...]


def clean_name(name: str, what: str) -> str:
    name = " ".join(name.split())
    if not name or len(name) > MAX_NAME:
        raise UserError(f"{what} needs a name of 1 to {MAX_NAME} characters.")
    return name


def answering(state: Playthrough, answers: Mapping[str, Any]) -> NewAction:
    """Answers questions by key, open or past. None takes back something that was said to happen during play."""
    entries, names = [], []
    for key, value in answers.items():
        question = state.question(key)
        if question is None:
            raise UserError(f"{key} is not a question that this campaign has come to.")
        try:
            entries.append(
                Answer(key=key, value=None if value is None and question.during_play else question.accept(value))
            )
        except Misfit as misfit:
            raise UserError(f"{key}: {misfit}.") from None
        names.append(question.name)
    return NewAction(names[0] if names else "nothing", tuple(entries))


def founding(
    guide: Guide,
    characters: Sequence[Character],
    answers: Mapping[str, Any] | None = None,
    start: StartAt | None = None,
) -> NewAction:
    """The first action of a campaign. `answers` are to the guide's opening form, by key."""
    people = guide.characters
    if not people.min <= len(characters) <= people.max:
        raise UserError(f"{guide.title} takes {people.min} to {people.max} {people.many}, not {len(characters)}.")
    for place, character in enumerate(characters):
        _require_new(character, characters[:place])
    if start and start.chapter not in (
        allowed := standalone_chapters(guide) if start.standalone else guide.late_starts
    ):
        raise UserError(f"{guide.title} cannot start at “{start.chapter}”. It can start at: {', '.join(allowed)}.")
    entries: list[Entry] = [start] if start else []
    entries += [Join(at=f"{OPENING}.{BEGIN}", character=character) for character in characters]
    return NewAction("new campaign", (*entries, *answering(replay(guide, entries), answers or {}).entries))


def standalone_chapters(guide: Guide) -> list[str]:
    order = dict.fromkeys((*guide.late_starts, *guide.chapters))
    return [chapter_id for chapter_id in order if guide.chapters[chapter_id].standalone is not None]


def _require_new(character: Character, others: Iterable[Character]) -> None:
    """Another printing of someone is the same person."""
    clean_name(character.name, "Everyone")
    if any(other.id == character.id or other.name == character.name for other in others):
        raise UserError(f"{character.name} is already in this campaign, and nobody can take part twice.")


def _require_room(state: Playthrough) -> None:
    people = state.guide.characters
    if len(state.log.playing) >= people.max:
        raise UserError(f"At most {people.max} {people.many} play at once. Have someone sit out or retire first.")


def free_items(state: Playthrough, field_id: str, who: str | None = None) -> list[str]:
    """The items of a character's choice that `who`, or a newcomer, may take."""
    field = state.guide.characters.fields[field_id]
    others = [one for one in state.log.members.values() if one.id != who and one.status in (ACTIVE, ABSENT)]
    return [item for item in field.items if not field.unique or all(one.values[field_id] != item for one in others)]


def _require_allowed(state: Playthrough, adjustments: Iterable[Adjustment]) -> None:
    for one in adjustments:
        field, member = state.guide.characters.fields.get(one.field), state.log.members.get(one.who or "")
        if one.field == STATUS and one.value == ACTIVE and member and member.status != ACTIVE:
            _require_room(state)
        if (
            field
            and field.kind == "choice"
            and one.value
            and one.value not in (free := free_items(state, one.field, one.who))
        ):
            raise UserError(f"{field.label} “{one.value}” is not free. These are: {', '.join(free)}.")


def editing(state: Playthrough, adjustments: Sequence[Adjustment], reason: str = "") -> NewAction:
    _require_allowed(state, adjustments)
    first = adjustments[0]
    field, member = state.guide.field(first.field), state.log.members.get(first.who or "")
    what = field.label if field else "campaign notes" if first.field == NOTES else "status"
    edit = Edit(id=uuid.uuid4().hex, at=state.anchor, adjustments=tuple(adjustments), reason=reason.strip())
    return NewAction(f"{what} of {member.name}" if member else what, (edit,))


def giving_reason(edit: Edit, reason: str) -> NewAction:
    return NewAction("reason for the edit", (edit.model_copy(update={"reason": reason.strip()}),))


def may_join(state: Playthrough) -> bool:
    """Some variants allow no replacement for the fallen."""
    people = state.guide.characters
    fallen = any(member.status in people.fates for member in state.log.members.values())
    return not fallen or bool(safely(state, people.may_replace))


def require_seat(state: Playthrough) -> None:
    _require_room(state)
    if not may_join(state):
        raise UserError("The rules that this campaign is played by allow no replacement for the fallen.")


def joining(state: Playthrough, character: Character, values: Mapping[str, Any] | None = None) -> NewAction:
    """`values` are what the newcomer's fields start at."""
    _require_new(character, (member.character for member in state.log.members.values()))
    require_seat(state)
    given = {name: one for name, one in (values or {}).items() if one is not None}
    adjustments = [Adjustment(op="set", field=name, who=character.id, value=one) for name, one in given.items()]
    _require_allowed(state, adjustments)
    return NewAction(
        f"{character.name} joins", (Join(at=state.anchor, character=character, adjustments=tuple(adjustments)),)
    )


def amending(entries: Iterable[Entry], character: Character, label: str) -> NewAction:
    """Gives a character another player's name, other facts or an attachment, from the moment they joined."""
    joins = [entry for entry in entries if isinstance(entry, Join) and entry.character.id == character.id]
    return NewAction(label, (joins[-1].model_copy(update={"character": character}),))


def side_story_costs(state: Playthrough, story_id: str) -> dict[str, int]:
    """What each who is playing pays for one of the guide's listed side stories."""
    story = state.guide.side_stories[story_id]
    if story.lead and all(member.name != story.lead for member in state.log.playing):
        raise UserError(f"{story.title} needs {story.lead} in the party.")
    return {member.id: story.lead_cost if member.name == story.lead else story.cost for member in state.log.playing}


def starting_side_story(state: Playthrough, title: str, costs: Mapping[str, int]) -> NewAction:
    if not state.upcoming:
        raise UserError("A side story is played between two chapters. Finish this one first.")
    currency = state.guide.side_story_currency
    paid = tuple(
        Adjustment(op="add", field=currency, who=who, value=cost) for who, cost in costs.items() if currency and cost
    )
    story = SideStory(id=uuid.uuid4().hex, at=state.anchor, title=clean_name(title, "A side story"), costs=paid)
    return NewAction(story.title, (story,))


def finishing_side_story(story: SideStory, results: Sequence[Adjustment], notes: str = "") -> NewAction:
    return NewAction(
        f"results of {story.title}", (story.model_copy(update={"results": tuple(results), "notes": notes}),)
    )
