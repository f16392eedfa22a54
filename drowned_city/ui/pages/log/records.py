"""A list of records on the sheet: a line for each, with its numbers in columns."""

from PySide6.QtCore import Qt

from drowned_city.campaigns.sheet.log_sheet import SheetSection
from drowned_city.ui.kit.layouts import STRETCH, Item, grid
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.pages.log.field_views import FieldView
from drowned_city.ui.pages.log.parts import nothing_here
from drowned_city.ui.pages.tiles import EntryButton


class RecordsView(FieldView):
    def build(self, content: SheetSection) -> list[Item]:
        if not content.records:
            return [nothing_here(), STRETCH]
        table, middle = grid(1, across=10, down=0), Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        headings = list(dict.fromkeys(one.label for record in content.records for one in record.numbers))
        for place, heading in enumerate(headings, 1):
            (title := label(heading, "small")).setWordWrap(False)
            table.addWidget(title, 0, place, middle)
        for line, record in enumerate(content.records, 1):
            entry = EntryButton(record.name, self.explainer(record.id), record.remarks, crossed=record.crossed_out)
            entry.setAccessibleDescription(record.words)
            set_tooltip(entry, record.detail)
            table.addWidget(entry, line, 0, 1, 1 + len(headings) * record.crossed_out)
            for one in () if record.crossed_out else record.numbers:
                number = label(one.words, "body" if one.tone == "neutral" else one.tone)
                table.addWidget(number, line, 1 + headings.index(one.label), middle)
        return [table, STRETCH]
