"""Each character at a glance."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.values import safely, shown_fields, value_of
from drowned_city.engine.fields import value_words
from drowned_city.guide.schema import ACTIVE, LogField
from drowned_city.look.palette import Tone
from drowned_city.text import dotted, towards_goal, tr
from drowned_city.ui.forms.spending import spend_field
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, FlowLayout, Item, column
from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.panels import draw_card
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import Label, label, set_tooltip
from drowned_city.ui.next_time.todo_rows import TodoRows
from drowned_city.ui.pages.tiles import NumberTile
from drowned_city.ui.session import WindowSession
from drowned_city.views.next_time.todo import NextTime


class Glance(Refillable):
    """The `overview` fields of a character, or of the campaign: numbers as tiles, and the rest in words.

    The tiles are kept, for a press on one may itself save what was being typed, and so refresh them.
    """

    def __init__(self, session: WindowSession, who: str | None) -> None:
        super().__init__(spacing=6)
        self._session, self._who = session, who
        self._parts: dict[str, NumberTile | Label] = {}

    def refresh(self) -> None:
        state, who = self._session.state, self._who
        fields = {
            name: field
            for name, field in shown_fields(state, who).items()
            if "overview" in field.show and (field.kind == "number" or value_of(state, name, who))
        }
        self.fill_for(fields, self._build)
        for name, part in self._parts.items():
            field, value = fields[name], value_of(state, name, who)
            if isinstance(part, NumberTile):
                part.set_number(
                    towards_goal(value, field.goal) if field.goal else value, None, self._tone(field, value)
                )
            else:
                part.setText(f"{field.label}: {value_words(field, value) or '–'}")

    def _tone(self, field: LogField, number: int) -> Tone:
        if field.warn_if and safely(self._session.state, field.warn_if, self._who):
            return "danger"
        if field.tone == "bad" and number:
            return "warning"
        return "good" if field.goal and number >= field.goal else "neutral"

    def _build(self, fields: dict[str, LogField]) -> list[Item]:
        tiles = {name: self._tile(name, field) for name, field in fields.items() if field.kind == "number"}
        words = {name: label() for name in fields if name not in tiles}
        self._parts = {**tiles, **words}
        return [
            CardGrid(*tiles.values(), min_width=100, max_columns=len(tiles), spacing=4) if tiles else None,
            *words.values(),
        ]

    def _tile(self, name: str, field: LogField) -> NumberTile:
        owner = f"{self._session.state.log.members[self._who].name}, " if self._who else ""
        tile = NumberTile(field.label, owner + field.label, partial(self._explain, name), step=None)
        set_tooltip(tile, tr("{label}: see where this came from").format(label=field.label))
        return tile

    def _explain(self, field: str) -> None:
        from drowned_city.ui.dialogs.explaining import explain

        explain(self, self._session, field, self._who)


class GlanceCard(Painted, QWidget):
    """It is updated rather than rebuilt, so that what is being typed into it stays put."""

    def __init__(self, session: WindowSession, who: str) -> None:
        super().__init__()
        self._session, self._who = session, who
        self._name, self._about, self._glance = label(role="subheading"), label(role="small"), Glance(session, who)
        self._todos = TodoRows(session)
        # Once it is all over there is nothing to upgrade for, and the Log page still takes a late entry.
        self._spend = None if session.state.finished else spend_field(session, who, upgrades=True)
        heading = FlowLayout(self._name, self._about, spacing=6)
        self.setLayout(column(heading, self._glance, self._todos, STRETCH, self._spend, spacing=4, margins=12))

    def refresh(self, next_time: NextTime | None) -> None:
        state = self._session.state
        member = state.log.members[self._who]
        self.setAccessibleName(member.name)
        self._name.setText(member.name)
        status = "" if member.status == ACTIVE else state.guide.status_label(member.status)
        self._about.set_role("warning" if status else "small")
        self._about.say(dotted(status, member.character.player))
        self._glance.refresh()
        self._todos.show_list(next_time.of(self._who) if next_time else None)
        if self._spend:
            self._spend.refresh()

    def paint(self, painter: QPainter) -> None:
        member = self._session.state.log.members.get(self._who)
        draw_card(painter, self.rect(), member.character.faction if member else "")
