"""How the plainer kinds of field look on the sheet."""

from typing import Any

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.decks.ledger import held_back
from drowned_city.campaigns.sheet.fields import balance_of, draws_put_off, field_of
from drowned_city.campaigns.sheet.log_sheet import Figure, SheetSection
from drowned_city.engine.journal import Adjustment
from drowned_city.session.typed_edits import draft_key
from drowned_city.text import capitalised, towards_goal, tr
from drowned_city.ui.dialogs.correcting import correct_answer
from drowned_city.ui.dialogs.explaining import explain
from drowned_city.ui.drafts import CLICKING_PAUSE_MS
from drowned_city.ui.forms.memo import MemoField
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.counters import Pips
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Grow, Item, row
from drowned_city.ui.kit.panels import ReceiptPill
from drowned_city.ui.kit.widgets import named
from drowned_city.ui.pages.log.parts import LogPart, SheetContext, nothing_here
from drowned_city.ui.pages.tiles import Action, LineButton, NumberTile, SmallIconButton


class FieldView(LogPart):
    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context)
        self.field_id, self.who, self.field = field, who, field_of(context.session.guide, field)
        self.name = f"{self.field.label}, {context.panel(who).title}" if who else self.field.label

    def figure(self) -> Figure:
        panel = self.context.panel(self.who)
        return next(one for one in (*panel.figures, *panel.facts) if one.field == self.field_id)

    def section(self) -> SheetSection:
        return next(one for one in self.context.panel(self.who).sections if one.field == self.field_id)

    def content(self) -> Any:
        return self.section()

    def summary(self) -> str:
        """A few words for beside its heading."""
        return ""

    def explainer(self, item: str | None = None) -> Action:
        """What a press calls to see where the field, or one item of it, came from."""
        return self.context.opener(explain, self.field_id, self.who, item)

    def edit_button(self) -> QWidget:
        return SmallIconButton("edit", tr("Edit {field}").format(field=self.name), self.explainer())

    def line(self, lead: str, value: str) -> LineButton:
        line = LineButton(lead, self.explainer(), value, role="body")
        line.setObjectName(self.name)
        return named(line, f"{self.name}: {value or lead}")


class _SteppedView(FieldView):
    """Shows a number as it will be once the clicks so far are entered.

    Lowering a balance spends from it, or corrects what was earned while nothing may be spent.
    """

    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context, field, who)
        self._balance = balance_of(context.session.guide, field)
        self.steps = bool(self._balance) or not self.field.formula

    def drafted(self) -> int:
        number = self.figure().number or 0
        draft = self.session.drafts.get(draft_key(self.field_id, self.who))
        if draft is None or not isinstance(change := draft.adjustments[0].value, int):
            return number
        return (
            number - change if self._balance and draft.adjustments[0].field == self._balance.spent else number + change
        )

    def move_to(self, number: int) -> None:
        now, field = self.figure().number or 0, self.field_id
        change = max(min(self.field.min, now), min(self.field.max, number)) - now
        if self._balance:
            spends = change < 0 and not held_back(self.session.state, self.who)
            field, change = (self._balance.spent, -change) if spends else (self._balance.earned, change)
        step = Adjustment(op="add", field=field, who=self.who, value=change)
        self.session.drafts.put(draft_key(self.field_id, self.who), [step], pause_ms=CLICKING_PAUSE_MS)
        self.refresh()


class NumberView(_SteppedView):
    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context, field, who)
        self._tile = NumberTile(self.field.label, self.name, self.explainer(), self._step if self.steps else None)
        self.fill(self._tile)

    def _step(self, by: int) -> None:
        self.move_to(self.drafted() + by)

    def refresh(self) -> None:
        figure = self.figure()
        self._tile.set_number(self.drafted(), figure.limit, figure.tone)


class GoalView(_SteppedView):
    """Progress, with pips where its goal is known."""

    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context, field, who)
        self._pips = Pips(0, self.field.goal or 0, self.name, editable=self.steps, compact=True)
        self._counts = False
        self._pips.changed.connect(self.move_to)
        self._line = self.line(self.field.label, "")
        self._row = row(Grow(self._line), self._pips, spacing=0)
        self.fill(self._row)
        self._pips.setHidden(not self.field.goal)

    def lead_with(self, choice: "WordView") -> None:
        """As a choice's name stands before its progress. The label shrinks to the count."""
        choice.bare = self._counts = True
        self._row.removeWidget(self._line)
        self._row.insertWidget(0, choice, 1)
        self._row.add(self._line)

    def refresh(self) -> None:
        self._pips.set_value(number := self.drafted())
        goal = self.field.goal
        if self._counts:
            self._line.shrink_to(f"{number}/{goal}" if goal else str(number))
        self._line.setAccessibleName(f"{self.name}: {towards_goal(number, goal) if goal else number}")


class WordView(FieldView):
    """A choice, a flag, or a number that matters only as part of a balance shown larger."""

    bare = False

    def content(self) -> Any:
        return capitalised(self.figure().value)

    def build(self, content: str) -> list[Item]:
        return [self.line("" if self.bare and content else self.field.label, content or tr("None"))]


class ListView(FieldView):
    def content(self) -> Any:
        return self.section().entries, draws_put_off(self.session.state, self.field_id, self.who)

    def build(self, content: Any) -> list[Item]:
        entries, draws = content
        pills = [ReceiptPill(entry.text, "warning" if self.field.tone == "bad" else "neutral") for entry in entries]
        return [FlowLayout(*pills, spacing=4) if pills else nothing_here(), *map(self._draw_link, draws), STRETCH]

    def _draw_link(self, key: str) -> QWidget:
        words = tr("Draw or enter it: {question}").format(question=self.session.state.answered[key].question.name)
        return button(
            tr("Draw or enter it…"), "link", self.context.opener(correct_answer, key), name=f"{words}, {self.name}"
        )


class TextView(FieldView):
    def __init__(self, context: SheetContext, field: str, who: str | None = None) -> None:
        super().__init__(context, field, who)
        self._memo = MemoField(context.session, field, who, most_lines=6 if who else 4)
        self._memo.setAccessibleName(self.name)
        self._memo.setPlaceholderText(self.field.label if who else tr("Write anything here."))
        self._memo.setReadOnly(bool(self.field.formula))
        self.fill(self._memo)

    def refresh(self) -> None:
        self._memo.refresh()
