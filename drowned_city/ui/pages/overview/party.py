"""Each character at a glance."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.values import safely, shown_fields, value_of
from drowned_city.engine.fields import value_words
from drowned_city.guide.schema import ACTIVE, LogField
from drowned_city.look.palette import Tone
from drowned_city.text import dotted, numeral, towards_goal, tr
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, FlowLayout, Item, column
from drowned_city.ui.kit.painting import LEFT, draw_line_of_text, fits_on_a_line, painting, text_width
from drowned_city.ui.kit.panels import paint_card
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import Label, TextBlock, label, set_tooltip
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.session import WindowSession

if TYPE_CHECKING:
    from drowned_city.ui.forms.spending import SpendField
    from drowned_city.ui.next_time.todo_rows import TodoRows
    from drowned_city.views.next_time.todo import NextTime


class FigureTile(Pressable):
    """A number of the log over its label. Pressing it tells where the number came from."""

    def __init__(self, session: WindowSession, field_id: str, field: LogField, who: str | None) -> None:
        super().__init__()
        self._session, self._field_id, self._field, self._who = session, field_id, field, who
        self._tone: Tone = "neutral"
        self.setObjectName(f"{who}.{field_id}")
        self._label = TextBlock(field.label, "small")
        let_wrap(self)
        set_tooltip(self, tr("{label}: see where this came from").format(label=field.label))
        self.clicked.connect(self._explain)

    def refresh(self) -> None:
        state, field, who = self._session.state, self._field, self._who
        value = value_of(state, self._field_id, who)
        self.setText(towards_goal(value, field.goal) if field.goal else numeral(value))
        owner = f"{state.log.members[who].name}, " if who else ""
        self.setAccessibleName(f"{owner}{field.label}: {self.caption}")
        if (field.warn_if and safely(state, field.warn_if, who)) or (field.tone == "bad" and value):
            self._tone = "danger"
        else:
            self._tone = "good" if field.goal and value >= field.goal else "neutral"
        self.update()

    def _explain(self) -> None:
        from drowned_city.ui.dialogs.explaining import explain

        explain(self.window(), self._session, self._field_id, self._who)

    def _wraps(self, width: int) -> bool:
        return not fits_on_a_line(self._field.label, font("small"), width - px(10))

    def heightForWidth(self, width: int) -> int:
        return px(23) + self._label.size(width - px(10)).height() if self._wraps(width) else px(40)

    def sizeHint(self) -> QSize:
        return QSize(text_width(self._field.label, font("small")) + px(14), px(40))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, left, width = colours(), px(8), self.width() - px(10)
        number, words = QRectF(left, px(1), width, px(22)), QRectF(left, px(21), width, px(16))
        ink = c.story_text if self._tone == "neutral" else c.tone(self._tone)
        with painting(self) as painter:
            self.draw_face(painter, px(7), c.selected if self.lit else c.raised, c.accent if self.lit else None)
            draw_line_of_text(painter, number, self.caption, font("subheading"), ink, LEFT)
            if self._wraps(self.width()):
                self._label.draw(painter, left, words.top(), width, c.muted)
            else:
                draw_line_of_text(painter, words, self._field.label, font("small"), c.muted, LEFT)


class Glance(Refillable):
    """The `overview` fields of a character, or of the campaign: numbers as tiles, and the rest in words.

    The tiles are kept, for a press on one may itself save what was being typed, and so refresh them.
    """

    def __init__(self, session: WindowSession, who: str | None) -> None:
        super().__init__(spacing=6)
        self._session, self._who = session, who
        self._parts: dict[str, FigureTile | Label] = {}

    def refresh(self) -> None:
        state, who = self._session.state, self._who
        fields = {
            name: field
            for name, field in shown_fields(state, who).items()
            if "overview" in field.show and (field.kind == "number" or value_of(state, name, who))
        }
        self.fill_for(fields, self._build)
        for name, part in self._parts.items():
            if isinstance(part, FigureTile):
                part.refresh()
            else:
                part.setText(f"{fields[name].label}: {value_words(fields[name], value_of(state, name, who)) or '–'}")

    def _build(self, fields: dict[str, LogField]) -> list[Item]:
        numbers = {name: field for name, field in fields.items() if field.kind == "number"}
        tiles = {name: FigureTile(self._session, name, field, self._who) for name, field in numbers.items()}
        words = {name: label() for name in fields if name not in tiles}
        self._parts = {**tiles, **words}
        return [
            CardGrid(*tiles.values(), min_width=100, max_columns=len(tiles), spacing=4) if tiles else None,
            *words.values(),
        ]


def _for_next_time(session: WindowSession, who: str) -> "tuple[TodoRows, SpendField | None]":
    from drowned_city.ui.forms.spending import spend_field
    from drowned_city.ui.next_time.todo_rows import TodoRows

    return TodoRows(session), spend_field(session, who, upgrades=True)


class GlanceCard(QWidget):
    """It is updated rather than rebuilt, so that what is being typed into it stays put."""

    def __init__(self, session: WindowSession, who: str) -> None:
        super().__init__()
        self._session, self._who = session, who
        self._name, self._about, self._glance = label(role="subheading"), label(role="small"), Glance(session, who)
        self._todos: TodoRows | None = None
        self._spend: SpendField | None = None
        # Once it is all over there is nothing to upgrade for, and the Log page still takes a late entry.
        if not session.state.finished:
            self._todos, self._spend = _for_next_time(session, who)
        heading = FlowLayout(self._name, self._about, spacing=6)
        self.setLayout(column(heading, self._glance, self._todos, STRETCH, self._spend, spacing=4, margins=12))

    def refresh(self, next_time: "NextTime | None") -> None:
        state = self._session.state
        member = state.log.members[self._who]
        self.setAccessibleName(member.name)
        self._name.setText(member.name)
        status = "" if member.status == ACTIVE else state.guide.status_label(member.status)
        self._about.set_role("warning" if status else "small")
        self._about.say(dotted(status, member.character.player))
        self._glance.refresh()
        if self._todos:
            self._todos.show_list(next_time.of(self._who) if next_time else None)
        if self._spend:
            self._spend.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        member = self._session.state.log.members.get(self._who)
        paint_card(self, member.character.faction if member else "")
