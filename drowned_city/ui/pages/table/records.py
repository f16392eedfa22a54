"""The records that are in this game, each on a line with its numbers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.records import Record, RecordValue
from drowned_city.session.commands.counters import ChangeRecord
from drowned_city.text import dotted, labelled, tr
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.dialogs import ask_text
from drowned_city.ui.kit.layouts import grid
from drowned_city.ui.kit.text import Label, label
from drowned_city.ui.pages.table.counters import Dial
from drowned_city.ui.pages.table.link import MenuEntries, MenuEntry
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.views.table.records import RecordLists, record_views


def _change(record: Record, field: str | None, value: bool | int | str | None, more: int = 0) -> ChangeRecord:
    return ChangeRecord(records=record.records, record=record.id, field=field, value=value, more=more)


class RecordsPanel(Panel[RecordLists]):
    def read(self) -> RecordLists:
        return record_views(self.link.table)

    def shape(self, view: RecordLists) -> object:
        return tuple((one.id, one.crossed_out, *(n.field for n in one.numbers)) for _, own in view for one in own)

    def build(self, view: RecordLists) -> None:
        self._dials, self._remarks = dict[str, Dial](), dict[tuple[str, str], Label]()
        for title, records in view:
            lines = grid(0, 1, across=8, down=2)
            lines.addWidget(label(title, "overline"), 0, 0, 1, 2)
            headings = list(dict.fromkeys(one.label for record in records for one in record.numbers))
            for place, heading in enumerate(headings, 2):
                lines.addWidget(label(heading, "small", centred=True), 0, place)
            for line, record in enumerate(records, 1):
                self._remarks[record.records, record.id] = remarks = label("", "small")
                lines.addWidget(label(record.name, "muted" if record.crossed_out else "strong"), line, 0)
                lines.addWidget(remarks, line, 1, 1, 1 + len(headings) * record.crossed_out)
                for one in () if record.crossed_out else record.numbers:
                    changed = partial(self._set, record, one.field)
                    self._dials[one.field] = dial = Dial("", changed, labelled(record.name, one.label), *one.limits)
                    dial.setEnabled(one.editable)
                    lines.addWidget(dial, line, 2 + headings.index(one.label))
                more = icon_button("more", tr("More for {name}").format(name=record.name), kind="small")
                more.on_click(partial(self._offer, record, more))
                lines.addWidget(more, line, 2 + len(headings))
            self.body.add(lines)

    def show_view(self, view: RecordLists) -> None:
        for record in (one for _, records in view for one in records):
            crossed = tr("Crossed out") if record.crossed_out else ""
            self._remarks[record.records, record.id].say(dotted(crossed, record.remarks))
            for one in (one for one in record.numbers if one.field in self._dials):
                self._dials[one.field].show_value(one.value, f"/{one.limit}" if one.limit else "")

    def _set(self, record: Record, field: str, value: int) -> None:
        self.link.send(_change(record, field, value))

    def _write(self, record: Record, one: RecordValue) -> None:
        typed = ask_text(self, record.name, one.label, one.value if one.kind == "text" else "")
        if typed is not None:
            self.link.send(_change(record, one.field, typed))

    def _offer(self, built: Record, anchor: QWidget) -> None:
        record = next(one for _, own in self.view for one in own if (one.records, one.id) == (built.records, built.id))
        entries = (entry for one in record.values if one.editable for entry in self._entries(record, one))
        cross_out = MenuEntry(tr("Crossed out"), _change(record, None, not record.crossed_out), record.crossed_out)
        self.link.offer(anchor, (*entries, cross_out))

    def _entries(self, record: Record, one: RecordValue) -> MenuEntries:
        change, write = partial(_change, record, one.field), partial(self._write, record, one)
        if one.kind == "flag":
            yield MenuEntry(one.label, change(not one.value), one.value)
        elif one.kind == "text":
            yield MenuEntry(tr("Edit {field}").format(field=one.label) + "…", write)
        elif one.kind == "list":
            yield MenuEntry(tr("Add to: {list}").format(list=one.label) + "…", write)
            for key, words in one.options:
                yield MenuEntry(tr("Remove {item}").format(item=words), change(key, -1))
        else:
            for key, words in one.options:
                yield MenuEntry(labelled(one.label, words), change(None if key == one.value else key), key == one.value)
