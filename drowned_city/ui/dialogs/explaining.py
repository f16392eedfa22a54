"""Where each point in a field of the log came from, with the control that changes it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.actions import free_items
from drowned_city.campaigns.sheet.fields import (
    balance_of,
    field_of,
    items_ahead,
    parts_of,
    past_supply,
    warnings_of,
)
from drowned_city.campaigns.sheet.records import records_in
from drowned_city.campaigns.sheet.values import value_of
from drowned_city.engine.fields import CROSSED, MARKED, Value, item_words
from drowned_city.engine.journal import Adjustment
from drowned_city.engine.moves import adjustments_between
from drowned_city.guide.schema import NOTES, STATUS, RecordField
from drowned_city.guide.steps import Operation
from drowned_city.session.commands.journal import EditLog, WithdrawEntry
from drowned_city.text import capitalised, numeral, tr
from drowned_city.ui.dialogs.ledger import ledger_lines
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.editors import Editor, NumberEditor, reason_field
from drowned_city.ui.forms.field_editors import MarkEditor, editor_for, supply_warning
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession


def explain(
    parent: QWidget, session: WindowSession, field: str, who: str | None = None, item: str | None = None
) -> None:
    """`item` narrows a checklist or a pool to one thing. `field` may also be `status`, or `notes` with a note's id."""
    dialog = _Explanation(parent.window(), session, field, who, item)
    dialog.run()
    if dialog.moment:
        session.go_to("guide", dialog.moment)


def _title(session: WindowSession, field_id: str, who: str | None, item: str | None) -> str:
    state = session.state
    if field_id == NOTES:
        return capitalised(state.log.notes[item or "", who].text)
    if field_id == STATUS:
        what = state.guide.status_label(state.log.members[who or ""].status)
    else:
        field, value = field_of(state.guide, field_id), value_of(state, field_id, who)
        what = f"{field.label}: {numeral(value)}" if field.kind == "number" else field.label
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
        ledger = partial(ledger_lines, state, item=item, go_to=self._finish, withdraw=self._withdraw)
        if field and field.formula:
            for name, owner in parts:
                self.add(label(self._name(name, owner), "overline"), ledger([name], owner))
        else:
            self.add(label(tr("Where it came from"), "overline"), ledger([name for name, _ in parts], who))
        self._close = self.add_button(tr("Close"), "normal", self.reject)
        if editors:
            self._save = self.add_button(tr("Save the change"), "primary", self._finish)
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
        self._warning.say(" ".join(filter(None, warnings)))
        self._save.setEnabled(bool(self._adjustments()))
        self._close.setText(tr("Cancel") if self._save.isEnabled() else tr("Close"))

    def _finish(self, moment: str = "") -> None:
        """Saves any change and closes, to go on to that moment of the story if there is one."""
        adjustments = tuple(self._adjustments())
        if not adjustments or self._session.send(EditLog(adjustments=adjustments, reason=self._reason.text())):
            self.moment = moment
            self.accept()

    def _withdraw(self, edit: str) -> None:
        if self._session.send(WithdrawEntry(entry=edit)):
            self.accept()
