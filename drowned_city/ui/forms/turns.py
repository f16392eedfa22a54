"""Characters choose in turn, no two alike."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QSizePolicy

from drowned_city.engine.questions import Choice, Question
from drowned_city.text import tr
from drowned_city.ui.forms.editors import Editor
from drowned_city.ui.kit.buttons import Chip
from drowned_city.ui.kit.choices import ChoiceCard
from drowned_city.ui.kit.layouts import CardGrid, column
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px


class _TurnCard(ChoiceCard):
    """Always leaves room for "Suits …" or "Taken by …", so that nothing moves as the turn passes."""

    def heightForWidth(self, width: int) -> int:
        room = self._text_width(width)
        note = px(28) if self._badge else self._blocks["small"].size(room).height() + px(4) if self._locked else 0
        return super().heightForWidth(width) + max(px(28) - note, 0)


class TurnsEditor(Editor):
    def __init__(self, question: Question, given: Mapping[str, Any]) -> None:
        super().__init__()
        self._question = question
        self._names = {subject.id: subject.label for subject in question.subjects}
        self._labels = {choice.id: choice.label for choice in question.offered}
        self._picks: dict[str, str] = {who: given[who] for who in self._names if str(given.get(who)) in self._labels}
        self._turn = self._first_waiting() or next(iter(self._names))
        self._chips = {who: Chip(name) for who, name in self._names.items()}
        group = QButtonGroup(self)
        for who, chip in self._chips.items():
            group.addButton(chip)
            chip.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            chip.toggled.connect(partial(self._chip_toggled, who))
        self._whose_turn = label("", "strong")
        self._grid = CardGrid(min_width=290, max_columns=2, spacing=10)
        chips = CardGrid(*self._chips.values(), min_width=290, max_columns=2, spacing=8)
        self.setLayout(column(chips, self._whose_turn, self._grid))
        self._show()

    def succeed(self, old: Editor) -> None:
        if isinstance(old, TurnsEditor) and old._picks.get(old._turn) == self._picks.get(old._turn):
            self._chips[old._turn].setChecked(True)

    def _first_waiting(self) -> str | None:
        return next((who for who in self._names if who not in self._picks), None)

    def _chip_toggled(self, who: str, checked: bool) -> None:
        if checked and who != self._turn:
            self._turn = who
            self._show()

    def _pick(self, choice_id: str) -> None:
        by_key = any(card.shows_focus for card in self._cards)
        self._picks[self._turn] = choice_id
        self._turn = self._first_waiting() or self._turn
        self.setFocus()  # or Qt would pass it on from the card that goes, and scroll to wherever it lands
        self._show()
        wanted = [card for card in self._cards if card.isChecked()] or [c for c in self._cards if c.isEnabled()]
        if wanted:
            wanted[0].setFocus(Qt.FocusReason.OtherFocusReason if by_key else Qt.FocusReason.MouseFocusReason)
        self.changed.emit()

    def _card(self, choice: Choice) -> ChoiceCard:
        holder = next((who for who, pick in self._picks.items() if pick == choice.id and who != self._turn), None)
        card = _TurnCard(
            choice.label,
            choice.detail,
            badge=tr("Suits {name}").format(name=self._names[self._turn])
            if self._turn in choice.suits and not holder
            else "",
            checkable=True,
            locked=tr("Taken by {name}").format(name=self._names[holder]) if holder else choice.locked,
            on_click=partial(self._pick, choice.id),
        )
        card.setChecked(self._picks.get(self._turn) == choice.id)
        return card

    def _show(self) -> None:
        for who, chip in self._chips.items():
            name = self._names[who]
            chip.setText(f"{name}: {self._labels[self._picks[who]]}" if who in self._picks else name)
            chip.setChecked(who == self._turn)
        waiting = tr("{name} chooses now.").format(name=self._names[self._turn])
        done = tr("Everyone has chosen. Pick a name to change their choice.")
        self._whose_turn.setText(waiting if self._first_waiting() else done)
        self._cards: list[ChoiceCard] = [self._card(choice) for choice in self._question.offered]
        self._grid.refill(*self._cards)
        for before, after in pairwise((*self._chips.values(), *self._cards)):
            after.show()
            self.setTabOrder(before, after)

    def value(self) -> dict[str, str]:
        return dict(self._picks)
