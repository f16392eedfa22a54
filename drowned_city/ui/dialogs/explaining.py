"""Where each point in a field of the log came from, with the control that changes it."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.actions import free_items
from drowned_city.campaigns.sheet.fields import (
    balance_of,
    field_of,
    items_ahead,
    lines_of,
    parts_of,
    past_supply,
    warnings_of,
)
from drowned_city.campaigns.sheet.records import records_in
from drowned_city.campaigns.sheet.values import value_of
from drowned_city.engine.fields import CROSSED, MARKED, Value, item_words
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.moves import adjustments_between
from drowned_city.guide.schema import NOTES, STATUS, RecordField
from drowned_city.guide.steps import Operation
from drowned_city.session.commands.journal import EditLog, WithdrawEntry
from drowned_city.text import capitalised, dotted, signed, tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.editors import Editor, NumberEditor, reason_field
from drowned_city.ui.forms.field_editors import MarkEditor, editor_for, supply_warning
from drowned_city.ui.kit.buttons import Pressable, icon_button
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.layouts import Box, column, row
from drowned_city.ui.kit.painting import draw_line_of_text, painting
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import TextBlock, label
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.session import WindowSession
from drowned_city.views.receipts import change_words


def explain(
    parent: QWidget, session: WindowSession, field: str, who: str | None = None, item: str | None = None
) -> None:
    """`item` narrows a checklist or a pool to one thing. `field` may also be `status`, or `notes` with a note's id."""
    dialog = _Explanation(parent.window(), session, field, who, item)
    dialog.run()
    if dialog.moment:
        session.go_to("guide", dialog.moment)


class _LedgerLink(Pressable):
    """One line of the ledger, which leads to where it was written."""

    def __init__(self, amount: str, what: str, where: str) -> None:
        super().__init__(dotted(amount, what, where))
        self._amount, self._what, self._where = amount, TextBlock(what), TextBlock(where, "small")
        let_wrap(self)

    def _left(self) -> int:
        return px(56 if self._amount else 10)

    def heightForWidth(self, width: int) -> int:
        room = width - self._left() - px(30)
        return self._what.size(room).height() + self._where.size(room).height() + px(10)

    def sizeHint(self) -> QSize:
        return QSize(px(420), self.heightForWidth(px(420)))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, left = colours(), self._left()
        room = self.width() - left - px(30)
        with painting(self) as painter:
            self.draw_face(painter, px(7), c.raised if self.lit else None)
            draw_line_of_text(painter, QRectF(0, 0, left, self.height()), self._amount, font("subheading"), c.accent)
            self._what.draw(painter, left, px(5), room, c.text)
            self._where.draw(painter, left, px(5) + self._what.size(room).height(), room, c.muted)
            paint_icon(painter, QRectF(self.width() - px(26), 0, px(16), self.height()), "next", c.muted, 2)


def _title(session: WindowSession, field_id: str, who: str | None, item: str | None) -> str:
    state = session.state
    if field_id == NOTES:
        text = state.log.notes[item or "", who].text
        return capitalised(text)
    if field_id == STATUS:
        what = state.guide.status_label(state.log.members[who or ""].status)
    else:
        field, value = field_of(state.guide, field_id), value_of(state, field_id, who)
        what = f"{field.label}: {value}".replace(": -", ": −") if field.kind == "number" else field.label
        if item and field.kind == "pool":
            what += f": {value.get(item, 0)} × {field.items[item].label}"
        elif item:
            what += f": {item_words(field, item) if item in value else field.items[item].label}"
    return f"{state.log.members[who].name} · {what}" if who else what


class _Explanation(Dialog):
    quick_fields = 4  # A balance, its two sides and a reason are one change.

    def __init__(
        self, parent: QWidget, session: WindowSession, field_id: str, who: str | None, item: str | None
    ) -> None:
        super().__init__(parent, _title(session, field_id, who, item), width=620)
        self.moment = ""
        self._session, self._who, self._item = session, who, item
        self._editors: dict[tuple[str, str | None], tuple[Editor, Value]] = {}
        guide, state = session.guide, session.state
        self._edits = {block.id for block in state.blocks() if isinstance(block, Edit)}
        parts = [(field_id, who)] if field_id in (NOTES, STATUS) else self._parts(field_id)
        field, self._field_id = guide.field(field_id), field_id
        if field and field.fields and item:
            record = next(one for one in records_in(state, field_id) if one.id == item)
            parts[:0] = [(one.field, None) for one in record.values if one.editable]
        if field and (detail := field.items[item].detail if item else field.detail):
            self.add(label(detail, "muted"))
        self._warning, self._reason = label("", "warning"), reason_field()
        editors = [self._editor(*part) for part in parts if part[0] != STATUS]
        self._balance = balance_of(guide, field_id) if who else None
        if self._balance and field:
            self._left = NumberEditor(field.label, field.label, value_of(state, field_id, who), -field.max, field.max)
            self._left.changed.connect(self._balance_edited)
            editors.insert(0, self._left)
        if editors:
            self.add(Card().add(*editors, self._warning, self._reason))
        for name, owner in parts if field and field.formula else ():
            self.add(label(self._name(name, owner), "overline"), self._history([name], owner))
        if not (field and field.formula):
            self.add(label(tr("Where it came from"), "overline"), self._history([name for name, _ in parts], who))
        self._close = self.add_button(tr("Close"), "normal", self.reject)
        if editors:
            self._save = self.add_button(tr("Save the change"), "primary", self._save_and_close)
            self._edited()
            editors[0].setFocus()
            keep_draft(self, f"edit/{field_id}/{who or ''}/{item or ''}", session)

    def _parts(self, field: str) -> list[tuple[str, str | None]]:
        """A campaign's formula may add up a field of everyone's."""
        guide = self._session.guide
        owners = [self._who] if self._who else [member.id for member in self._session.state.log.playing]
        return [
            (name, who) for name in parts_of(guide, field) for who in ([None] if name in guide.fields else [*owners])
        ]

    def _name(self, field: str, who: str | None) -> str:
        guide = self._session.guide
        about = field_of(guide, field)
        name = ((isinstance(about, RecordField) and self._item and guide.column(about.column)) or about).label
        return f"{self._session.state.log.members[who].name} · {name}" if who and who != self._who else name

    def _editor(self, field_id: str, who: str | None) -> Editor:
        state, item = self._session.state, self._item if field_id == self._field_id else None
        editor: Editor
        value: Value
        if field_id == NOTES and item:
            value = {item: CROSSED if state.log.notes[item, who].crossed_out else MARKED}
            editor = MarkEditor(tr("This note"), value, item)
        else:
            field, value = state.log.with_party(field_of(state.guide, field_id)), state.log.sheet(who)[field_id]
            may_spoil = field.kind == "checklist" or (field.kind == "choice" and isinstance(field, RecordField))
            withheld = items_ahead(state, field_id, who) if may_spoil else set()
            if field.kind == "choice" and who:
                withheld = field.items.keys() - free_items(state, field_id, who)
            named = field.model_copy(update={"label": self._name(field_id, who)})
            editor = editor_for(named, value, item=item, withheld=withheld)
        editor.changed.connect(self._edited)
        self._editors[field_id, who] = editor, value
        return editor

    def _history(self, fields: list[str], who: str | None) -> Box:
        """The last of the fields is the one explained, and any before it are its record's."""
        state, lines = self._session.state, column(spacing=0)
        field, found = state.guide.field(fields[-1]), lines_of(state, fields[-1], who, self._item)
        found |= {place: line for name in fields[:-1] for place, line in lines_of(state, name, who).items()}
        if field and field.kind == "number" and field.start:
            lines.add(label(tr("It starts at {number}.").format(number=field.start), "muted"))
        for place, line in sorted(found.items()):
            amount, source = "" if fields[1:] else self._amount(line), line.source
            where = [state.visits[source.visit].title]
            if not amount and source.why != where[0]:
                where.insert(0, source.why)
            moment = _LedgerLink(amount, source.why if amount else change_words(state, line), " · ".join(where))
            moment.on_click(partial(self._go, f"line:{place}"))
            withdraw = None
            if source.key in self._edits:
                name = tr("Withdraw this edit: {edit}").format(edit=change_words(state, line))
                withdraw = icon_button("close", name, partial(self._withdraw, source.key))
            lines.add(row(spacing=2).add(moment, stretch=1).add(withdraw))
        return lines if lines.count() else lines.add(label(tr("Nothing has changed this yet."), "muted"))

    def _amount(self, line: LedgerLine) -> str:
        field = self._session.guide.field(line.field)
        if field and field.kind == "pool" and self._item:
            return signed(line.after.get(self._item, 0) - line.before.get(self._item, 0))
        return signed(line.after - line.before) if field and field.kind == "number" else ""

    def _adjustments(self) -> list[Adjustment]:
        found = []
        for (field, who), (editor, old) in self._editors.items():
            if field != NOTES:
                found += adjustments_between(self._session.guide, field, who, old, editor.value())
            elif (new := editor.value()) != old:
                ops: dict[str | None, Operation] = {None: "remove", MARKED: "add", CROSSED: "cross_out"}
                found.append(Adjustment(op=ops[new.get(self._item)], field=NOTES, who=who, value=self._item))
        return found

    def _balance_edited(self) -> None:
        """Less than there was is spending, and more is earning."""
        (earned, had), (spent, paid) = (self._editors[name, self._who] for name in self._balance or ())
        change = self._left.value() - (had - paid)
        if isinstance(earned, NumberEditor) and isinstance(spent, NumberEditor):
            earned.set_value(had + max(0, change))
            spent.set_value(paid + max(0, -change))
        self._edited()

    def _edited(self) -> None:
        if self._balance:
            earned, spent = (self._editors[name, self._who][0].value() for name in self._balance)
            self._left.set_value(earned - spent)
        state, numbers, warnings = self._session.state, {}, []
        for (field_id, who), (editor, _) in self._editors.items():
            field = state.guide.field(field_id)
            if field and field.kind == "number" and who == self._who:
                numbers[field_id] = editor.value()
            elif field and field.kind == "pool":
                warnings.append(supply_warning(past_supply(state.guide, field_id, editor.value())))
        for name, text in warnings_of(state, self._who, numbers).items():
            if numbers.keys() & parts_of(state.guide, name):
                warnings.append(text)
        self._warning.setText(" ".join(filter(None, warnings)))
        self._warning.setVisible(any(warnings))
        self._save.setEnabled(bool(self._adjustments()))
        self._close.setText(tr("Cancel") if self._save.isEnabled() else tr("Close"))

    def _saved(self) -> bool:
        adjustments, session = self._adjustments(), self._session
        return not adjustments or session.send(EditLog(adjustments=tuple(adjustments), reason=self._reason.text()))

    def _save_and_close(self) -> None:
        if self._saved():
            self.accept()

    def _go(self, moment: str) -> None:
        if self._saved():
            self.moment = moment
            self.accept()

    def _withdraw(self, edit: str) -> None:
        if self._session.send(WithdrawEntry(entry=edit)):
            self.accept()
