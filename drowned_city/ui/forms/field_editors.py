"""The control that suits each kind of field in the log."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.actions import typed_item
from drowned_city.engine.fields import CROSSED, MARKED, MAX_ITEMS, Value, item_label
from drowned_city.engine.questions import Choice
from drowned_city.guide.schema import LogField
from drowned_city.text import tr
from drowned_city.ui.forms.editors import (
    Editor,
    NumberEditor,
    PlainEditor,
    choice_editor,
    flag_editor,
    text_editor,
    ticked,
)
from drowned_city.ui.kit.buttons import ENTER_KEYS, Segmented, button, icon_button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import CardGrid, Grow, clear_layout, column, holder, row
from drowned_city.ui.kit.text import label, reveal, set_tooltip
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import hidden


class _ListEditor(Editor):
    """What is typed counts as added, so that nobody has to press Add before saving."""

    def __init__(self, field: LogField, name: str, value: tuple[str, ...]) -> None:
        super().__init__()
        self._log_field = field
        self._rows: dict[QWidget, str] = {}
        self._list = column(spacing=0)
        self._field = line_edit(tr("Add to {name}").format(name=name), tr("Type a name to add it"))
        self._field.textEdited.connect(self.changed)
        another = icon_button("plus", tr("Add another to {name}").format(name=name), self._take, "normal")
        self.setLayout(column(label(field.label), self._list, row(self._field, another), spacing=4))
        self.setFocusProxy(self._field)
        self.setAccessibleName(name)
        self.restore(list(value))

    def draft(self) -> list[str]:
        return list(self.value())

    def restore(self, draft: Any) -> None:
        clear_layout(self._list)
        self._rows = {}
        self._field.clear()
        for text in draft if isinstance(draft, list) else ():
            self._add(str(text))
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name adds it to the list, and goes no further."""
        if event.key() in ENTER_KEYS and self._field.text().strip():
            self._take()
        else:
            super().keyPressEvent(event)

    def _add(self, text: str) -> None:
        words = item_label(self._log_field, text)
        remove = icon_button("close", tr("Remove {name}").format(name=words))
        line = holder(row(Grow(label(words, "strong")), remove, margins=(10, 0, 0, 0)))
        remove.on_click(partial(self._remove, line))
        self._rows[line] = text
        self._list.add(line)
        QWidget.setTabOrder(self._field.previousInFocusChain() or self._field, remove)

    def _take(self) -> None:
        if text := self._field.text().strip():
            self._add(typed_item(self._log_field, text))
        self._field.clear()
        self._field.setFocus()

    def _remove(self, line: QWidget) -> None:
        del self._rows[line]
        self._field.setFocus()
        line.hide()
        line.deleteLater()
        self.changed.emit()

    def value(self) -> tuple[str, ...]:
        return tuple(filter(None, (*self._rows.values(), typed_item(self._log_field, self._field.text().strip()))))


def _checklist_editor(field: LogField, value: Mapping[str, str], withheld: Collection[str]) -> Editor:
    """Items that are `withheld` would spoil the story, and wait behind a button."""
    ticks = {item: CheckRow(known.label, value.get(item) == MARKED) for item, known in field.items.items()}
    for item, tick in ticks.items():
        set_tooltip(tick, field.items[item].detail)
    ahead = [hidden(tick) for item, tick in ticks.items() if item in withheld]

    def show_all() -> None:
        for tick in ahead:
            tick.show()
        ahead[0].setFocus()
        more.hide()

    more = button(tr("Show those you have not come to (spoilers)"), "link", show_all)
    reveal(more, bool(ahead))
    crossed = {item: state for item, state in value.items() if state == CROSSED}
    return PlainEditor(
        column(CardGrid(*ticks.values(), min_width=240, max_columns=2, spacing=0), more),
        lambda: crossed | dict.fromkeys(ticked(ticks), MARKED),
        *(tick.toggled for tick in ticks.values()),
    )


class MarkEditor(PlainEditor):
    """One item of a checklist, or one of the campaign's notes."""

    def __init__(self, name: str, value: Mapping[str, str], item: str) -> None:
        words = {"": tr("Not recorded"), MARKED: tr("Recorded"), CROSSED: tr("Crossed out")}
        mark = Segmented(words, value.get(item, ""), name)
        super().__init__(
            column(mark), lambda: _updated(value, {item: mark.value()}), mark.changed, focus=mark.buttons[mark.value()]
        )


def _pool_editor(field: LogField, value: Mapping[str, int], items: list[str]) -> Editor:
    labels = {item: field.items[item].label for item in items}
    counts = {item: NumberEditor(text, text, value.get(item, 0), 0, MAX_ITEMS) for item, text in labels.items()}
    for count in counts.values():
        count.setContentsMargins(0, 0, px(24), 0)
    return PlainEditor(
        CardGrid(*counts.values(), min_width=220, max_columns=min(2, len(items)), spacing=10),
        lambda: _updated(value, {item: count.value() for item, count in counts.items()}),
        *(count.changed for count in counts.values()),
        focus=next(iter(counts.values()), None),
    )


def _updated(items: Mapping[str, object], changes: Mapping[str, object]) -> dict[str, object]:
    """An item that comes to nothing is left out."""
    return {item: state for item, state in {**items, **changes}.items() if state}


def editor_for(
    field: LogField, value: Value, name: str = "", *, item: str | None = None, withheld: Collection[str] = ()
) -> Editor:
    """With `item`, only that one of a checklist or a pool. `withheld` items are not offered."""
    name = name or field.label
    match field.kind:
        case "number":
            return NumberEditor(field.label, name, value, min(field.min, value), max(field.max, value))
        case "flag":
            return flag_editor(field.label, name, value)
        case "text":
            return text_editor(field.label, name, value)
        case "choice":
            offered = [
                Choice(key, one.label) for key, one in field.items.items() if key == value or key not in withheld
            ]
            return choice_editor(field.label, name, value, offered, tr("None"))
        case "list":
            return _ListEditor(field, name, value)
        case "checklist":
            return MarkEditor(name, value, item) if item else _checklist_editor(field, value, withheld)
    return _pool_editor(field, value, [item] if item else list(field.items))


def supply_warning(past: Mapping[str, int]) -> str:
    """`past` is what `campaigns.fields.past_supply` found."""
    words = tr("The game has only {count} × {token}.")
    advice = tr("You will need a stand-in, or the app’s own bag.")
    return (
        " ".join([*(words.format(count=count, token=token) for token, count in past.items()), advice]) if past else ""
    )
