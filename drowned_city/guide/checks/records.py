"""Checks lists of records, and the steps that name their fields."""

from collections import Counter
from collections.abc import Iterator

from drowned_city.guide.checks.outline import Outline, missing
from drowned_city.guide.parts import Finding
from drowned_city.guide.records import field_id
from drowned_city.guide.schema import LogField, RecordField
from drowned_city.guide.steps import Change
from drowned_city.guide.table import Table
from drowned_city.text import tr


def record_faults(outline: Outline) -> Iterator[Finding]:
    guide = outline.guide
    lists = {name: field for name, field in guide.fields.items() if field.fields}
    made = [field_id(record, name) for field in lists.values() for record in field.items for name in field.fields]
    taken = Counter([*made, *(name for field in lists.values() for name in field.fields)])
    taken.update(name for name, field in guide.fields.items() if not isinstance(field, RecordField))
    for name in (name for name, times in taken.items() if times > 1):
        yield ("fields", name), tr("the id “{name}” is already used in {key}").format(name=name, key="fields")
    for where, part in outline.parts:
        match part:
            case LogField() if part.fields and (part.kind != "checklist" or where[:-1] != ("fields",)):
                yield (*where, "fields"), tr("only a checklist of the campaign can have fields")
            case LogField() if part.characters and (part.kind != "choice" or where[:-1][::2] != ("fields",) * 2):
                yield (*where, "characters"), tr("only a choice among a record’s fields can name a character")
            case LogField():
                for record, item in part.items.items():
                    yield from missing((*where, "items", record, "start"), "field", item.start, part.fields)
            case Table():
                yield from missing((*where, "records"), "field", part.records, lists)
            case Change() if not part.of:
                for op, name, _ in (one for one in part.operations() if one[1] in guide.columns):
                    yield (*where, op, name), tr("“{name}” belongs to a record; say which with “of”").format(name=name)
