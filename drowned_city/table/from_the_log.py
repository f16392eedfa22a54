"""What the campaign log has to tell the table: how the bag has changed, and which things held are unlocked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from drowned_city.engine.fields import held, value_words
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.transcript import Answered, Playthrough
from drowned_city.guide.schema import Item
from drowned_city.guide.steps import RESOLUTION, Ask
from drowned_city.table.game import current_visit


def changes_since_last_game(state: Playthrough, pool: str) -> tuple[str, dict[str, int]] | None:
    """The title of the last chapter played at the table, and the tokens gained and lost since. None before any."""
    now: Mapping[str, int] = {}
    last: tuple[str, Mapping[str, int]] | None = None
    current = current_visit(state)
    for visit in state.visits:
        for block in visit.blocks:
            if isinstance(block, LedgerLine) and block.field == pool:
                now = block.after
            elif isinstance(block, Answered) and block.question.id == RESOLUTION and visit is not current:
                last = visit.title, now
    if last is None:
        return None
    title, then = last
    now = state.log.values[pool]
    gains = ((token, now.get(token, 0) - then.get(token, 0)) for token in state.guide.fields[pool].items)
    return title, {token: gain for token, gain in gains if gain}


@dataclass(frozen=True)
class Holding:
    """Something in the log that needs other things. `had` gives those by their secret, if they have one."""

    heading: str
    item: Item
    had: tuple[str, ...]
    missing: int


def effects_due(state: Playthrough) -> list[str]:
    """What earlier chapters have left for this game, and what still waits for a setup."""
    visit = current_visit(state)
    return [] if state.typed_game else [*(visit.effects if visit else ()), *state.log.effects]


def holdings(state: Playthrough) -> Iterator[Holding]:
    fields, values = state.guide.fields, state.log.values
    for field_id, field in fields.items():
        if field.kind != "checklist" or field.formula:
            continue
        for item in (field.items[item_id] for item_id in held(field, values[field_id])):
            needs = [(other, need) for other, ids in item.needs.items() if other in values for need in ids]
            had = [fields[other].items[need] for other, need in needs if need in held(fields[other], values[other])]
            if needs:
                yield Holding(field.label, item, tuple(one.secret or one.label for one in had), len(needs) - len(had))


def carried(state: Playthrough) -> dict[str, dict[str, str]]:
    """By label, the characters' fields that the guide wants at the table: what each has there, by name."""
    fields = ((key, one) for key, one in state.guide.characters.fields.items() if "table" in one.show)
    lines = {
        field.label: {
            one.name: value_words(field, value) for one in state.log.playing if (value := one.values.get(key))
        }
        for key, field in fields
    }
    return {label: own for label, own in lines.items() if own}


def look_ups_of(state: Playthrough) -> list[Ask]:
    """Those of the chapter that is on the table."""
    visit = current_visit(state)
    return [one for one in state.guide.questions_of(visit.chapter).values() if one.look_up] if visit else []
