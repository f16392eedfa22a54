"""How the plainer kinds of field look on the sheet."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from drowned_city.engine.fields import item_label, value_words
from drowned_city.engine.journal import Adjustment
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Button, button, icon_button
from drowned_city.ui.kit.counters import Pips
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, clear_layout, column, row
from drowned_city.ui.kit.palette import Tone
from drowned_city.ui.kit.panels import Receipt
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.pages.log.drafts import DraftSaver
from drowned_city.ui.pages.log.tiles import NumberTile
from drowned_city.ui.session import Session
from drowned_city.views.fields import draws_put_off, fatal_at, field_of, warnings_of
from drowned_city.views.values import value_of


@dataclass(frozen=True)
class SheetContext:
    """What every part of the sheet works with. Dialogs belong to `page`, which outlives the parts."""

    page: QWidget
    session: Session
    drafts: DraftSaver

    def explain(self, field: str, who: str | None = None, item: str | None = None) -> None:
        from drowned_city.ui.dialogs.explaining import explain

        self.drafts.flush()
        explain(self.page, self.session, field, who, item)


class Part(QWidget):
    """Built again only when what it shows has changed, so that the rest of the page stays under the player's hands."""

    def __init__(self, context: SheetContext) -> None:
        super().__init__()
        self.context = context
        self.body = column(spacing=4)
        self.setLayout(self.body)
        self._shown: object = object()

    def content(self) -> Any:
        raise NotImplementedError

    def build(self, content: Any) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if (content := self.content()) != self._shown:
            self._shown, in_view = content, self.isVisible()
            if in_view:  # built out of sight, it is laid out once rather than once for each widget
                self.hide()
            clear_layout(self.body)
            self.build(content)
            if in_view:
                self.show()


class FieldView(Part):
    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context)
        self.field_id, self.who, self.field = field, who, field_of(context.session.guide, field)
        self.name = self.field.label
        if who:
            self.name = f"{self.name}, {context.session.state.log.members[who].name}"

    def value(self) -> Any:
        return value_of(self.context.session.state, self.field_id, self.who)

    def content(self) -> Any:
        return self.value()

    def explain(self, item: str | None = None) -> None:
        self.context.explain(self.field_id, self.who, item)

    def edit_button(self) -> Button:
        return icon_button("edit", tr("Edit {field}").format(field=self.name), self.explain)

    def link(self, text: str) -> Button:
        link = button(text, "link", self.explain)
        link.setObjectName(self.name)
        link.setAccessibleName(f"{self.name}: {value_words(self.field, self.value()) or text}")
        return link


class _SteppedView(FieldView):
    """Shows a number as it will be once the clicks so far are saved."""

    def drafted(self) -> Any:
        draft = self.context.drafts.draft_of(self.field_id, self.who)
        return self.value() + draft.value if draft else self.value()

    def move_to(self, number: int) -> None:
        change = max(self.field.min, min(self.field.max, number)) - self.value()
        self.context.drafts.draft(Adjustment(op="add", field=self.field_id, who=self.who, value=change))
        self.refresh()


class NumberView(_SteppedView):
    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context, field, who)
        self._tile = NumberTile(self.field.label, self.name, steps=not self.field.formula)
        self._tile.on_click(self.explain)
        self._tile.stepped.connect(self._step)
        self.body.add(self._tile)

    def _step(self, by: int) -> None:
        self.move_to(self.drafted() + by)

    def refresh(self) -> None:
        state, number = self.context.session.state, self.drafted()
        fatal = fatal_at(state, self.field_id, self.who)
        tone: Tone = "neutral"
        if self.field_id in warnings_of(state, self.who) or (fatal is not None and number >= fatal - 1):
            tone = "danger"
        elif self.field.tone == "bad" and number:
            tone = "warning"
        self._tile.set_number(number, self.field.goal if fatal is None else fatal, tone)


class GoalView(_SteppedView):
    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context, field, who)
        self._pips = Pips(0, self.field.goal or 0, self.name, editable=not self.field.formula)
        self._pips.changed.connect(self.move_to)
        self._link = self.link(self.field.label)
        self.body.add(row(self._link, STRETCH, self._pips))

    def refresh(self) -> None:
        self._pips.set_value(self.drafted())
        self._link.setAccessibleName(f"{self.name}: {self.drafted()}")


class FigureView(FieldView):
    """A number that matters only as part of a formula shown larger."""

    def build(self, content: int) -> None:
        self.body.add(self.link(f"{self.field.label}: {content}"))


class WordView(FieldView):
    """A choice or a flag."""

    def build(self, content: Any) -> None:
        words = value_words(self.field, content)
        if self.field.kind == "flag":
            words = tr("Yes") if content else tr("No")
        self.body.add(
            row(margins=(4, 0, 0, 0))
            .add(label(self.field.label, "muted"), stretch=1)
            .add(self.link(words or tr("None")))
        )


class ListView(FieldView):
    def content(self) -> Any:
        return self.value(), draws_put_off(self.context.session.state, self.field_id, self.who)

    def build(self, content: Any) -> None:
        texts, draws = content
        pills = [
            Receipt(item_label(self.field, text), "warning" if self.field.tone == "bad" else "neutral")
            for text in texts
        ]
        self.body.add(FlowLayout(*pills, spacing=6) if pills else label(tr("None"), "muted"))
        for key in draws:
            question = self.context.session.state.answered[key].question
            draw = button(tr("Draw or enter it: {question}").format(question=question.name), "link")
            draw.setAccessibleName(f"{draw.caption}, {self.name}")
            draw.on_click(partial(self._draw, key))
            self.body.add(draw)

    def _draw(self, key: str) -> None:
        from drowned_city.ui.dialogs.correcting import correct_answer

        self.context.drafts.flush()
        correct_answer(self.context.page, self.context.session, key)


class _Memo(QPlainTextEdit):
    """Grows with its text, up to a point."""

    def __init__(self, drafts: DraftSaver, least_lines: int) -> None:
        super().__init__()
        self._drafts, self._least = drafts, least_lines
        self.setTabChangesFocus(True)
        self.setProperty("ruled", least_lines == 1)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        lines = max(self._least, min(12, int(self.document().size().height())))
        return QSize(px(200), lines * (self.fontMetrics().lineSpacing() + 1) + px(18))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), self.sizeHint().height())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._drafts.flush()


class TextView(FieldView):
    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context, field, who)
        self._memo = _Memo(context.drafts, 1 if who else 4)
        self._memo.setAccessibleName(self.name)
        self._memo.setPlaceholderText(self.field.label if who else tr("Write anything. It is saved as you go."))
        self._memo.setReadOnly(bool(self.field.formula))
        self._memo.textChanged.connect(self._typed)
        self._saved = ""
        self._loading = False
        self.body.add(self._memo)

    def _typed(self) -> None:
        if not self._loading:
            self.context.drafts.draft(
                Adjustment(op="set", field=self.field_id, who=self.who, value=self._memo.toPlainText())
            )

    def refresh(self) -> None:
        """Text that could not be saved stays in the field, as the log's own has not changed."""
        saved = str(self.value() or "")
        if (
            saved != self._saved
            and saved != self._memo.toPlainText()
            and not self.context.drafts.draft_of(self.field_id, self.who)
        ):
            self._loading = True
            self._memo.setPlainText(saved)
            self._loading = False
        self._saved = saved
