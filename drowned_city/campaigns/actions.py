"""What a group can do, each checked against the campaign as it stands and turned into journal entries."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from drowned_city.campaigns.action_names import ActionKind
from drowned_city.campaigns.sheet.side_stories import currency_of
from drowned_city.campaigns.sheet.values import safely
from drowned_city.campaigns.veterans import brought_by, recording_variant
from drowned_city.catalogue.guides import replay
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Adjustment, Answer, Character, Edit, Entry, Join, Link, SideStory, StartAt
from drowned_city.engine.log import LedgerLine, Log
from drowned_city.engine.questions import BEGIN
from drowned_city.engine.transcript import Answered, Playthrough
from drowned_city.errors import UserError
from drowned_city.guide.schema import ABSENT, ACTIVE, OPENING, STATUS, Guide, LogField
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import tr, trc

MAX_NAME = 200


class NewAction(NamedTuple):
    """One undo step. Its name is made from these when it is shown."""

    kind: ActionKind
    entries: tuple[Entry, ...]


def state_after(state: Playthrough, entries: Iterable[Entry]) -> Playthrough:
    """Where the campaign would stand with these too."""
    return replay(state.guide, [*state.entries, *entries], like=state)


def clean_name(name: str, what: str) -> str:
    name = " ".join(name.split())
    if not name or len(name) > MAX_NAME:
        raise UserError(tr("{what} needs a name of 1 to {most} characters.").format(what=what, most=MAX_NAME))
    return name


def answering(state: Playthrough, answers: Mapping[str, Any]) -> NewAction:
    """Answers questions by key, open or past. None takes back something that was said to happen during play."""
    entries = []
    for key, value in answers.items():
        question = state.question(key)
        if question is None:
            raise UserError(tr("{key} is not a question that this campaign has come to.").format(key=key))
        if state.waiting and question in state.open:
            raise UserError(tr("It is the turn of {half}. Go on there first.").format(half=state.other_half_name))
        try:
            taken_back = value is None and (question.during_play or question.within)
            entries.append(Answer(key=key, value=None if taken_back else question.accept(value)))
        except Misfit as misfit:
            raise UserError(f"{key}: {misfit}.") from None
    return NewAction("answer", tuple(entries))


def founding(
    guide: Guide,
    characters: Sequence[Character],
    answers: Mapping[str, Any] | None = None,
    start: StartAt | None = None,
    values: Mapping[str, Mapping[str, Any]] | None = None,
    link: Link | None = None,
) -> NewAction:
    """The first action of a campaign. `answers` are to the opening forms, by key; `values` as in `joining`, by id."""
    people = guide.characters
    if not people.min <= len(characters) <= people.max:
        refusal = tr("{guide} takes {least} to {most} {characters}, not {count}.")
        raise UserError(
            refusal.format(
                guide=guide.title, least=people.min, most=people.max, characters=people.many, count=len(characters)
            )
        )
    for place, character in enumerate(characters):
        _require_new(character, characters[:place])
    allowed = starting_chapters(guide, link.half if link else "", standalone=start.standalone) if start else []
    if start and start.chapter not in allowed:
        refusal = tr("{guide} cannot start at “{chapter}”. It can start at: {allowed}.")
        raise UserError(refusal.format(guide=guide.title, chapter=start.chapter, allowed=", ".join(allowed)))
    entries: list[Entry] = [one for one in (start, link) if one]
    for character in characters:
        brought = _starting_values(character, (values or {}).get(character.id), characters)
        entries.append(Join(at=f"{OPENING}.{BEGIN}", character=character, adjustments=_with_ids(guide, brought)))
    waiting = dict(answers or {})
    while waiting:  # A form at a time, since one may depend on the one before.
        state = replay(guide, entries)
        asked = [key for key in waiting if state.question(key)] or list(waiting)
        entries += answering(state, {key: waiting.pop(key) for key in asked}).entries
    return NewAction("new_campaign", tuple(entries))


def _starting_values(
    character: Character, values: Mapping[str, Any] | None, party: Iterable[Character]
) -> list[Adjustment]:
    """A veteran starts with what they bring, unless `values` says otherwise."""
    given = brought_by(character) | {name: one for name, one in (values or {}).items() if one is not None}
    own = [Adjustment(op="set", field=name, who=character.id, value=one) for name, one in given.items()]
    return own + recording_variant(character, party)


def standalone_chapters(guide: Guide) -> list[str]:
    order = dict.fromkeys((*guide.late_starts, *guide.chapters))
    return [chapter_id for chapter_id in order if guide.chapters[chapter_id].standalone is not None]


def starting_chapters(guide: Guide, half: str = "", *, standalone: bool = False) -> list[str]:
    chapters = standalone_chapters(guide) if standalone else guide.late_starts
    return [one for one in chapters if not half or guide.chapters[one].half in (None, half)]


def _require_new(character: Character, others: Iterable[Character]) -> None:
    """Another printing of someone is the same person."""
    clean_name(character.name, trc("needs a name", "Everyone"))
    if any(other.id == character.id or other.name == character.name for other in others):
        refusal = tr("{name} is already in this campaign, and nobody can take part twice.")
        raise UserError(refusal.format(name=character.name))


def _require_room(state: Playthrough) -> None:
    people = state.guide.characters
    if len(state.log.playing) >= people.max:
        refusal = tr("At most {most} {characters} play at once. Have someone sit out or retire first.")
        raise UserError(refusal.format(most=people.max, characters=people.many))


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
            if is_settling_up(state) and not _left_since_the_game(state, member.id):
                raise UserError(tr("Someone can step in once this resolution is over."))
        if not (field and field.kind == "choice" and one.value):
            continue
        if one.value not in (free := free_items(state, one.field, one.who)):
            refusal = tr("{field} “{item}” is not free. These are: {allowed}.")
            raise UserError(refusal.format(field=field.label, item=one.value, allowed=", ".join(free)))


def typed_item(field: LogField, text: str) -> str:
    """The id of the item that a player has just named, in their own language or in English; or else their text."""
    labelled = (item for item, known in field.items.items() if known.label.casefold() == text.casefold())
    return next(labelled, field.recognised(text))


def _with_ids(guide: Guide, adjustments: Iterable[Adjustment], log: Log | None = None) -> tuple[Adjustment, ...]:
    """A card that was typed by its name is stored by its id. Text that the `log` holds is removed as it stands."""
    stored = []
    for one in adjustments:
        field, typed = guide.field(one.field), one.value
        if field and field.kind == "list" and isinstance(typed, str | list):
            sheet = log.sheet(one.who) if log and one.who in (None, *log.members) else {}
            held = sheet.get(one.field, ()) if one.op == "remove" else ()
            texts = [typed] if isinstance(typed, str) else typed
            typed = [typed_item(field, text) if isinstance(text, str) and text not in held else text for text in texts]
        stored.append(one.model_copy(update={"value": typed}))
    return tuple(stored)


def editing(
    state: Playthrough, adjustments: Sequence[Adjustment], reason: str = "", cause: Literal["deck"] | None = None
) -> NewAction:
    _require_allowed(state, adjustments)
    made = _with_ids(state.guide, adjustments, state.log)
    edit = Edit(id=uuid.uuid4().hex, at=state.anchor, adjustments=made, reason=reason.strip(), cause=cause)
    return NewAction("edit", (edit,))


def is_settling_up(state: Playthrough) -> bool:
    """A game's resolution is named, and has more to ask. Whoever came in now would share in what the game gave."""
    played_here = any(visit is state.visits[-1] for visit, _ in state.games)
    return played_here and not (state.finished or state.upcoming or state.in_game)


def _left_since_the_game(state: Playthrough, who: str) -> bool:
    """Then they did play it, and a slip can be put right at once."""
    for block in reversed(state.visits[-1].blocks):
        if isinstance(block, Answered) and block.question.id == RESOLUTION:
            break
        if isinstance(block, LedgerLine) and (block.field, block.who, block.before) == (STATUS, who, ACTIVE):
            return True
    return False


def bar_to_joining(state: Playthrough) -> str:
    """Why nobody can join now, though a seat were free. Empty if they can."""
    people = state.guide.characters
    fallen = any(member.status in people.fates for member in state.log.members.values())
    if fallen and not safely(state, people.may_replace):
        return tr("The rules you play by allow no replacement.")
    return tr("Someone can step in once this resolution is over.") if is_settling_up(state) else ""


def require_seat(state: Playthrough) -> None:
    _require_room(state)
    if bar := bar_to_joining(state):
        raise UserError(bar)


def joining(
    state: Playthrough, character: Character, values: Mapping[str, Any] | None = None, succeeds: str = ""
) -> NewAction:
    """`values` are what the newcomer's fields start at."""
    party = [member.character for member in state.log.members.values()]
    _require_new(character, party)
    require_seat(state)
    adjustments = _starting_values(character, values, party)
    _require_allowed(state, adjustments)
    brought = _with_ids(state.guide, adjustments)
    return NewAction("join", (Join(at=state.anchor, character=character, adjustments=brought, succeeds=succeeds),))


def starting_side_story(
    state: Playthrough, title: str, costs: Mapping[str, int] | Mapping[str | None, int], story: str = ""
) -> NewAction:
    """`costs` are by character, or under None for the group. `story` is the id of one that is guided."""
    if not state.upcoming or state.moment.side_story:
        raise UserError(tr("A side story is played between two chapters. Finish this one first."))
    paid = tuple(
        Adjustment(op="add", field=currency, who=who, value=cost)
        for who, cost in costs.items()
        if cost and (currency := currency_of(state.guide, who))
    )
    title, results = clean_name(title, tr("A side story")), () if story else None
    entry = SideStory(id=uuid.uuid4().hex, at=state.anchor, title=title, costs=paid, results=results, story=story)
    return NewAction("side_story", (entry,))


def finishing_side_story(story: SideStory, results: Sequence[Adjustment], notes: str = "") -> NewAction:
    return NewAction("side_story_results", (story.model_copy(update={"results": tuple(results), "notes": notes}),))
