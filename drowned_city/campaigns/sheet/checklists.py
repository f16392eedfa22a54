"""What the sheet says of a checklist beyond its ticks: a record's boxes, and what each held item still needs."""

from typing import NamedTuple

from drowned_city.campaigns.sheet.fields import field_of, items_ahead
from drowned_city.engine.fields import MARKED, item_label
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import Item
from drowned_city.text import tr


class SecretBox(NamedTuple):
    """One place in a record of secrets. `secret` is empty until it is held, and `source` until it has been met.

    `needed_by` names the held items that still wait for it.
    """

    id: str
    letter: str
    place: int
    secret: str
    source: str
    needed_by: tuple[str, ...]

    @property
    def heading(self) -> str:
        return f"{self.letter} · {self.place}" if self.letter else str(self.place)


def _letter(item_id: str) -> str:
    return item_id.upper() if len(item_id) == 1 else ""


def _marks(state: Playthrough, field_id: str, who: str | None) -> dict[str, str]:
    marks: dict[str, str] = state.log.sheet(None if field_id in state.guide.fields else who).get(field_id, {})
    return marks


def missing_for(state: Playthrough, item: Item, who: str | None) -> list[tuple[str, str]]:
    """The field and the id of each thing that the item needs, and the log lacks."""
    return [
        (field_id, one)
        for field_id, needed in item.needs.items()
        for one in needed
        if _marks(state, field_id, who).get(one) != MARKED
    ]


def needs_words(state: Playthrough, item: Item, who: str | None) -> str:
    """By letter where there is one, and by number where the name would be a spoiler."""
    names = []
    for field_id, one in missing_for(state, item, who):
        field, owner = field_of(state.guide, field_id), None if field_id in state.guide.fields else who
        ahead = one in items_ahead(state, field_id, owner)
        names.append(_letter(one) or (str([*field.items].index(one) + 1) if ahead else item_label(field, one)))
    if not names:
        return tr("complete") if item.needs else ""
    return tr("needs {items}").format(items=(" " if all(len(name) == 1 for name in names) else ", ").join(names))


def boxes_of(state: Playthrough, field_id: str, who: str | None) -> tuple[SecretBox, ...]:
    """Empty for a checklist with no secrets."""
    guide, items = state.guide, field_of(state.guide, field_id).items
    if not any(item.secret for item in items.values()):
        return ()
    waiting = [
        (item.label, missing_for(state, item, who))
        for name, field in (guide.characters.fields if who else guide.fields).items()
        if field.kind == "checklist"
        for one, item in field.items.items()
        if item.needs and _marks(state, name, who).get(one) == MARKED
    ]
    marks, ahead = _marks(state, field_id, who), items_ahead(state, field_id, who)
    return tuple(
        SecretBox(
            name,
            _letter(name),
            place,
            item.secret or item.label if marks.get(name) == MARKED else "",
            "" if name in ahead else item.label,
            tuple(label for label, missing in waiting if (field_id, name) in missing),
        )
        for place, (name, item) in enumerate(items.items(), 1)
    )
