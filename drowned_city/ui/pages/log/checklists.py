"""How checklists and pools look on the sheet: as lines, or as a map."""

from typing import Any

from drowned_city.campaigns.sheet.log_sheet import Chart, SheetEntry, SheetSection
from drowned_city.look.palette import Tone
from drowned_city.ui.art.route_map import RouteMap
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Grow, Item, column
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.pages.log.field_views import FieldView
from drowned_city.ui.pages.log.parts import nothing_here
from drowned_city.ui.pages.tiles import EntryButton


class ChecklistView(FieldView):
    """Also a pool that is no bag."""

    def build(self, content: SheetSection) -> list[Item]:
        listed = any(item.needs for item in self.field.items.values())
        entries = [self._entry(one, "body" if listed else "small") for one in content.entries]
        lines = column(*entries, spacing=0) if listed else FlowLayout(*entries, spacing=2)
        return [lines if entries else nothing_here(), STRETCH]

    def _entry(self, one: SheetEntry, role: str) -> EntryButton:
        detail = "" if one.crossed_out else one.needs
        tone: Tone = "warning" if one.missing else "good"
        entry = EntryButton(
            one.text, self.explainer(one.id), detail, crossed=one.crossed_out, detail_tone=tone, role=role
        )
        set_tooltip(entry, "\n".join(filter(None, (detail, self.field.items[one.id].detail))))
        return entry


class ChartView(FieldView):
    def content(self) -> Any:
        return self.section().chart

    def build(self, content: Chart) -> list[Item]:
        chart = RouteMap(content)
        for spot in content.spots:
            place = chart.buttons[spot.id]
            place.setObjectName(f"{self.name} {spot.id}")
            place.on_click(self.explainer(None if spot.state == "unvisited" else spot.id))
        return [Grow(chart)]
