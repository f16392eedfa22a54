"""A row for each thing that can be bought, and a column for each buyer."""

from typing import Any

from drowned_city.engine.questions import Question
from drowned_city.text import tr
from drowned_city.ui.forms.editors import Editor
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import column, grid
from drowned_city.ui.kit.painting import CENTRE
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import named


class PurchasesEditor(Editor):
    """No control goes past what its buyer has left."""

    def __init__(self, question: Question, initial: Any) -> None:
        super().__init__()
        self._purses = question.purses
        buyers: dict[str | None, str] = {one.id: one.label for one in question.subjects} or {None: ""}
        given = initial if question.subjects and isinstance(initial, dict) else {None: initial}
        start = {who: purse.known(given.get(who)) for who, purse in self._purses.items()}
        self._cells: dict[str | None, dict[str, Stepper | CheckRow]] = {who: {} for who in buyers}
        self._balances = {who: label("", "strong", centred=True) for who in buyers}
        shown = question.on_sale(*(one for taken in start.values() for one in taken))
        table = grid(1, across=8, down=2)
        self.setLayout(table)
        for line, choice in enumerate(shown, 1):
            table.addWidget(Divider(), 2 * line, 0, 1, len(buyers) + 2)
            detail = label(choice.detail, "small") if choice.detail else None
            table.addLayout(column(label(choice.label), detail, spacing=0), 2 * line + 1, 0)
            if question.is_priced:
                table.addWidget(label(str(choice.cost), "strong"), 2 * line + 1, 1, CENTRE)
        if question.is_priced:
            table.addWidget(label(tr("Cost"), "small"), 1, 1, CENTRE)
        for place, (who, name) in enumerate(buyers.items(), 2):
            table.setColumnMinimumWidth(place, px(104))
            table.addWidget(label(name, "small", centred=True), 0, place)
            table.addWidget(self._balances[who], 1, place)
            for line, choice in enumerate(shown, 1):
                copies = start[who].count(choice.id)
                if most := max(self._purses[who].wares[choice.id].most, copies):
                    spoken = tr("{name}: {answer}").format(name=name, answer=choice.label) if name else choice.label
                    self._cells[who][choice.id] = cell = self._cell(spoken, copies, most)
                    table.addWidget(cell, 2 * line + 1, place, CENTRE)
        self._show_limits()

    def _cell(self, name: str, copies: int, most: int) -> Stepper | CheckRow:
        if most > 1:
            stepper = Stepper(copies, 0, most, name, quiet=True)
            stepper.changed.connect(self._edited)
            return stepper
        tick = named(CheckRow("", bool(copies)), name)
        tick.toggled.connect(self._edited)
        return tick

    def _taken(self, who: str | None) -> list[str]:
        copies = {
            ware: one.value() if isinstance(one, Stepper) else one.isChecked() for ware, one in self._cells[who].items()
        }
        return [ware for ware, count in copies.items() for _ in range(count)]

    def _edited(self) -> None:
        self._show_limits()
        self.changed.emit()

    def _show_limits(self) -> None:
        for who, purse in self._purses.items():
            taken = self._taken(who)
            self._balances[who].setText(purse.balance(taken))
            for ware, cell in self._cells[who].items():
                room = purse.room(ware, taken)
                if isinstance(cell, Stepper):
                    cell.set_maximum(room)
                else:
                    cell.setEnabled(room > 0)
                cell.setAccessibleDescription(purse.balance(taken))

    def value(self) -> Any:
        if None in self._purses:
            return self._taken(None)
        return {who: taken for who in self._purses if (taken := self._taken(who))}
