"""How checklists and pools look on the sheet: as lines, a record of secrets, a map or a bag."""

from functools import partial
from typing import Any

from drowned_city.engine.fields import CROSSED, MARKED, held, item_words
from drowned_city.guide.schema import Item
from drowned_city.text import listed, tr
from drowned_city.ui.art.route_map import Place, RouteMap
from drowned_city.ui.art.tokens import BagView
from drowned_city.ui.forms.field_editors import supply_warning
from drowned_city.ui.kit.layouts import CardGrid, column
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.pages.log.tiles import Entry, SecretTile
from drowned_city.ui.pages.log.views import FieldView
from drowned_city.views.fields import items_ahead, past_supply


class ChecklistView(FieldView):
    def content(self) -> Any:
        marks = self.value()
        return [(name, marks[name], self._detail(item)) for name, item in self.field.items.items() if name in marks]

    def _detail(self, item: Item) -> str:
        """With how much of what it needs from other checklists is held."""
        state, lines = self.context.session.state, [item.detail]
        for field_id, needed in item.needs.items():
            if field := state.guide.field(field_id):
                have = held(field, state.log.sheet(None if field_id in state.guide.fields else self.who)[field_id])
                words = listed(field.items[one].secret or field.items[one].label for one in needed if one in have)
                count = tr("{what}: {known} of {needed}").format(
                    what=field.unit or field.label, known=sum(one in have for one in needed), needed=len(needed)
                )
                lines.append(f"{count} · {words}" if words else count)
        return "\n".join(filter(None, lines))

    def build(self, content: Any) -> None:
        lines = column(spacing=0)
        for name, mark, detail in content:
            entry = Entry(item_words(self.field, name), "" if mark == CROSSED else detail, crossed=mark == CROSSED)
            entry.on_click(partial(self.explain, name))
            lines.add(entry)
        self.body.add(lines if content else label(tr("None"), "muted"))
        self.body.add(label(self.field.detail, "small") if self.field.detail else None)


class SecretsView(FieldView):
    def content(self) -> Any:
        return self.value(), items_ahead(self.context.session.state, self.field_id, self.who)

    def build(self, content: Any) -> None:
        marks, ahead = content
        grid = CardGrid(min_width=124, max_columns=7, spacing=6)
        for place, (name, item) in enumerate(self.field.items.items(), 1):
            if name in ahead:
                unknown = tr("{field}, number {place}: not come to yet").format(field=self.name, place=place)
                tile = SecretTile("", "", unknown)
            elif marks.get(name) == MARKED:
                tile = SecretTile(item.secret or item.label, item.label, item_words(self.field, name))
            else:
                tile = SecretTile("", item.label, tr("{item}: not recorded").format(item=item.label))
            tile.setObjectName(f"{self.name} {name}")
            set_tooltip(tile, tile.caption)
            tile.on_click(partial(self.explain, None if name in ahead else name))
            grid.add(tile)
        count = tr("{what}: {known} of {all}").format(
            what=self.field.unit or tr("Recorded"), known=len(held(self.field, marks)), all=len(self.field.items)
        )
        self.body.add(column(label(count, "muted"), grid))


class MapView(FieldView):
    """A place whose id is a chapter's is on the route once that chapter is."""

    def content(self) -> Any:
        state, marks = self.context.session.state, self.value()
        ahead = items_ahead(state, self.field_id, self.who)
        here = state.upcoming or (None if state.finished else state.visits[-1].chapter)
        places = [
            Place(
                name,
                tr("Uncharted") if name in ahead else item.label,
                *item.place,
                "crossed"
                if name in marks
                else "current"
                if name == here
                else "visited"
                if name in state.route
                else "unvisited",
            )
            for name, item in self.field.items.items()
            if item.place
        ]
        # A log begun on paper has places marked that no chapter here has been through.
        walked = dict.fromkeys((*(name for name in marks if name not in state.route), *state.route, here))
        drawn = {place.id for place in places}
        return places, [name for name in walked if name in drawn]

    def build(self, content: Any) -> None:
        chart = RouteMap(*content)
        chart.place_clicked.connect(self._place_clicked)
        for name, place in chart.buttons.items():
            place.setObjectName(f"{self.name} {name}")
        self.body.add(chart)

    def _place_clicked(self, place: str) -> None:
        self.explain(None if place in items_ahead(self.context.session.state, self.field_id, self.who) else place)


class PoolView(FieldView):
    def build(self, content: dict[str, int]) -> None:
        lines = column(spacing=0)
        for name, count in content.items():
            entry = Entry(f"{count} × {self.field.items[name].label}", self.field.items[name].detail)
            entry.on_click(partial(self.explain, name))
            lines.add(entry)
        self.body.add(lines if content else label(tr("Empty"), "muted"))


class ChaosBagView(FieldView):
    def build(self, content: dict[str, int]) -> None:
        bag = BagView(content, size=42)
        bag.token_clicked.connect(self.explain)
        for token, one in bag.buttons.items():
            one.setObjectName(f"{self.name} {token}")
        warning = supply_warning(past_supply(self.context.session.guide, self.field_id, content))
        self.body.add(label(tr("Tokens: {count}").format(count=sum(content.values())), "muted"), bag)
        self.body.add(label(warning, "warning") if warning else None)
