"""Each character at a glance."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.campaigns.summary import boxes_of, safely, value_of
from drowned_city.engine.fields import value_words
from drowned_city.guide.schema import ACTIVE, LogField
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.layouts import CardGrid, column
from drowned_city.ui.kit.painting import LEFT, draw_line_of_text, painting, text_width
from drowned_city.ui.kit.panels import Card, Receipt
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.pages.place_keeping import Section
from drowned_city.ui.session import Session
from drowned_city.ui.spending import SpendField


class Figure(Pressable):
    """A number of the log over its label. Pressing it tells where the number came from."""

    def __init__(self, session: Session, field: str, box: LogField, who: str | None) -> None:
        value = value_of(session.state, field, who)
        number = str(value).replace("-", "−")
        super().__init__(self.tr("{value} of {goal}").format(value=number, goal=box.goal) if box.goal else number)
        self._session, self._field, self._who, self._label = session, field, who, box.label
        self._alarming = bool(box.warn_if and safely(session.state, box.warn_if, who)) or (box.tone == "bad" and value)
        self._complete = bool(box.goal and value >= box.goal)
        owner = f"{session.state.log.members[who].name}, " if who else ""
        self.setAccessibleName(f"{owner}{box.label}: {self.caption}")
        self.setObjectName(f"{who}.{field}")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        set_tooltip(self, self.tr("{label}: see where this came from").format(label=box.label))
        self.clicked.connect(self._explain)

    def _explain(self) -> None:
        from drowned_city.ui.explaining import explain

        explain(self.window(), self._session, self._field, self._who)

    def sizeHint(self) -> QSize:
        return QSize(text_width(self._label, font("small")) + px(20), px(58))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, left, width = colours(), px(9), self.width() - px(12)
        ink = c.danger if self._alarming else c.good if self._complete else c.story_text
        with painting(self) as painter:
            self.draw_face(painter, px(8), c.selected if self.lit else c.raised, c.accent if self.lit else None)
            draw_line_of_text(painter, QRectF(left, px(4), width, px(32)), self.caption, font("heading"), ink, LEFT)
            draw_line_of_text(painter, QRectF(left, px(34), width, px(18)), self._label, font("small"), c.muted, LEFT)


def glance(session: Session, who: str | None) -> list[CardGrid | QWidget]:
    """The `overview` boxes of a character, or of the campaign: numbers as tiles, and the rest in words."""
    boxes = {name: box for name, box in boxes_of(session.state, who).items() if "overview" in box.show}
    figures = [Figure(session, name, box, who) for name, box in boxes.items() if box.kind == "number"]
    parts: list[CardGrid | QWidget] = []
    for name, box in boxes.items():
        if box.kind != "number" and (value := value_of(session.state, name, who)):
            parts.append(label(f"{box.label}: {value_words(box, value) or '–'}"))
    return [CardGrid(*figures, min_width=104, max_columns=8, spacing=6), *parts] if figures else parts


class CharacterCard(Card):
    """It is updated rather than rebuilt, so that what is being typed into it stays put."""

    def __init__(self, session: Session, who: str) -> None:
        member = session.state.log.members[who]
        self._status = Receipt("", "warning")
        super().__init__(member.name, self._status, stripe=str(member.character.facts.get("faction", "")))
        self._session, self._who = session, who
        self._player, self._glance = label(role="small"), Section(spacing=8)
        spends = any("spend" in box.show for box in session.guide.characters.fields.values())
        self._spend = SpendField(session, who) if spends else None
        self.add(column(self._player, self._glance, self._spend, spacing=8))

    def refresh(self) -> None:
        state = self._session.state
        member = state.log.members[self._who]
        self.title.setText(member.name)
        self._player.setText(member.character.player)
        self._player.setVisible(bool(member.character.player))
        self._status.setText(state.guide.status_label(member.status))
        self._status.setVisible(member.status != ACTIVE)
        self._glance.fill(*glance(self._session, self._who))
        if self._spend:
            self._spend.refresh()

    def flush(self) -> None:
        if self._spend:
            self._spend.flush()
