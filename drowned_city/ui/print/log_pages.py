"""Arranges the log on one sheet of paper, front and back. Whatever room is left is ruled for writing."""

from dataclasses import dataclass
from itertools import chain

from drowned_city.campaigns.sheet.log_sheet import LogSheet, SheetPanel, SheetSection
from drowned_city.guide.schema import NOTES
from drowned_city.look.palette import LIGHT
from drowned_city.text import tr
from drowned_city.ui.print.log_parts import WRITING_LINE, departed, panel_top, section, writing_lines
from drowned_city.ui.print.page_flow import Column, PageFlow, Strip, face, height_of, lines, small_heading
from drowned_city.views.paper_sheet import is_out, overline

_GUTTER, _ROW_GAP = 26, 14
_SCALES = (1, 0.94, 0.88, 0.82, 0.76)  # At the last, the text is just under 7 points.


@dataclass
class _Row:
    """Columns side by side. Those of a `ruled` row end in as many lines as the page has room for."""

    columns: list[Column]
    width: float
    ruled: bool = False

    @property
    def height(self) -> float:
        return max(map(height_of, self.columns))


def log_pages(sheet: LogSheet, width: float, height: float) -> PageFlow:
    """At the largest size that keeps to two pages. A log too long for that runs on at full size."""
    for scale in _SCALES:
        if len((flow := _set(sheet, width, height, scale)).pages) <= 2:
            return flow
    return _set(sheet, width, height, 1)


def _set(sheet: LogSheet, width: float, height: float, scale: float) -> PageFlow:
    width, flow = width / scale, PageFlow(height / scale, scale)
    front, back = [_heading(sheet, width), *_party(sheet.people, width)], _campaign(sheet.campaign, width)
    by_side = max(_height(front), _height(back)) <= flow.height < _height(front + back)
    for page in [front, back] if by_side else _packed(front + back, flow.height):
        flow.turn_page()
        spare = max(0, flow.height - _height(page) - 1) / max(1, sum(row.ruled for row in page))
        for row in page:
            bottom = row.height + spare
            for column in row.columns if row.ruled else ():
                column += writing_lines(row.width, int((bottom - height_of(column)) // WRITING_LINE))
            flow.add(*((place * (row.width + _GUTTER), column) for place, column in enumerate(row.columns)))
            flow.skip(_ROW_GAP if row.ruled else 0)
    return flow


def _height(rows: list[_Row]) -> float:
    return sum(row.height + row.ruled * _ROW_GAP for row in rows)


def _packed(rows: list[_Row], height: float) -> list[list[_Row]]:
    """A row that is taller than any page starts where it is, and runs on."""
    pages: list[list[_Row]] = [[]]
    for row in rows:
        if pages[-1] and row.height <= height and _height(pages[-1]) <= height < _height([*pages[-1], row]):
            pages.append([])
        pages[-1].append(row)
    return pages


def _heading(sheet: LogSheet, width: float) -> _Row:
    column = [
        *small_heading(overline(sheet.name, sheet.guide), LIGHT.accent, width, 12, centred=True),
        *lines(sheet.name, face(28 if len(sheet.name) < 48 else 20, bold=True), LIGHT.text, width, centred=True),
        *lines(sheet.whereabouts, face(14, italic=True), LIGHT.muted, width, centred=True),
        Strip(12),
    ]
    return _Row([column], width)


def _party(people: list[SheetPanel], width: float) -> list[_Row]:
    each = (width - _GUTTER) / 2 if len(people) > 1 else width
    in_brief = [panel for panel in people if is_out(panel)] if not all(map(is_out, people)) else []
    playing = [_person(panel, each) for panel in people if panel not in in_brief]
    gone = [[*departed(panel, each), Strip(10)] for panel in in_brief]
    if len(playing) % 2 and len(people) > 1:  # The empty seat goes to those who are out, and then to notes.
        playing.append([*chain.from_iterable(gone[:2]), *section(SheetSection(tr("Notes"), ()), each, 1)])
        del gone[:2]
    return [
        _Row(columns[first : first + 2], each, ruled)
        for columns, ruled in ((playing, True), (gone, False))
        for first in range(0, len(columns), 2)
    ]


def _person(panel: SheetPanel, width: float) -> Column:
    parts = _ending_in_lines(panel.sections)
    return [*panel_top(panel, width), *chain.from_iterable(section(one, width, 1) for one in parts)]


def _ending_in_lines(parts: list[SheetSection]) -> list[SheetSection]:
    drawn = not parts or parts[-1].boxes or parts[-1].chart or parts[-1].tokens
    return [*parts, SheetSection(tr("Notes"), ())] if drawn else parts


def _campaign(panel: SheetPanel, width: float) -> list[_Row]:
    half = (width - _GUTTER) / 2
    wide = [one for one in panel.sections if one.chart or one.boxes]
    notes = [one for one in panel.sections if one.kind == NOTES]
    rest = sorted((one for one in panel.sections if one not in wide + notes), key=lambda one: one.kind == "text")
    # The notes close the first column, and the players' own text the second, so each gets the spare lines.
    last = rest.pop() if rest and rest[-1].kind == "text" else SheetSection(tr("Notes"), ())
    ends = [[strip for one in notes for strip in section(one, half, 3)], section(last, half, 3)]
    tops: list[Column] = [[], []]
    for one in rest:
        shorter = min((0, 1), key=lambda side: height_of(tops[side] + ends[side]))
        tops[shorter] += section(one, half, 1 if one.field else 0)
    first, *others = [section(one, width, 0) for one in wide] or [[]]
    return [
        _Row([panel_top(panel, width) + first], width),
        *(_Row([column], width) for column in others),
        _Row([top + end for top, end in zip(tops, ends, strict=True)], half, ruled=True),
    ]
