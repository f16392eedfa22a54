"""The fields, items and questions that a guide has without writing them, because it has a world or halves."""

from drowned_city.guide.schema import HALF, LINKED, Guide, Item, LogField
from drowned_city.guide.steps import Ask


def with_world_items(guide: Guide) -> Guide:
    """The fields that keep a world hold its places and its dates."""
    if not (world := guide.world):
        return guide
    fields = dict(guide.fields)
    for name, things in ((world.here, world.places), (world.stops, world.places), (world.past, world.calendar)):
        if name in fields:
            items = {key: Item(label=one.label) for key, one in things.items()}
            fields[name] = fields[name].model_copy(update={"items": items})
    return guide.model_copy(update={"fields": fields})


def with_halves(guide: Guide) -> Guide:
    """It is two campaigns. Each is given the fields `half` and `linked`, and is asked which it is."""
    if not guide.halves:
        return guide
    items = {key: Item(label=one.title, detail=one.about) for key, one in guide.halves.items()}
    fields = {
        HALF: LogField(label="Half", kind="choice", items=items, show=["never"]),
        LINKED: LogField(label="Linked", kind="flag", show=["never"]),
    }
    which = {"if": f"not {HALF}", "ask": HALF, "from": HALF, "name": "half", "prompt": "Which half do you play?"}
    ask = Ask.model_validate(which | {"then": [{"set": {HALF: "=answer"}}]})
    return guide.model_copy(update={"fields": fields | guide.fields, "opening": [ask, *guide.opening]})
