"""Things drawn one after another: by the app, or entered from the real pile."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QStandardItemModel

from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.random_picks import draw_at_random, is_die
from drowned_city.engine.questions import Question
from drowned_city.guide.schema import id_of_name
from drowned_city.text import ENGLISH, card_language, tr
from drowned_city.ui.forms.editors import ChoiceList, Editor
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import CardGrid, Grow, row


class _EitherName(QStandardItemModel):
    """For a list of cards. Typing finds one by the name shown, or else by its English name, which is its id."""

    def match(
        self,
        start: QModelIndex | QPersistentModelIndex,
        role: int,
        value: Any,
        hits: int = 1,
        flags: Qt.MatchFlag = Qt.MatchFlag.MatchStartsWith | Qt.MatchFlag.MatchWrap,
    ) -> list[QModelIndex]:
        found = super().match(start, role, value, hits, flags)
        if not found and role == Qt.ItemDataRole.DisplayRole and (english := id_of_name(str(value))):
            return super().match(start, Qt.ItemDataRole.UserRole, english, hits, flags)
        return found


class DrawEditor(Editor):
    """`others` gives what the other characters have drawn."""

    def __init__(
        self, question: Question, who: str | None, initial: Any, name: str, others: Callable[[], list[str]] = list
    ) -> None:
        super().__init__()
        self._question, self._who, self._others = question, who, others
        several = question.count > 1
        self._combos = [ChoiceList(f"{name} {n}" if several else name) for n in range(1, question.count + 1)]
        self._printed = card_language() != ENGLISH and any(one.shared for one in question.next_draws(who, []))
        for combo in self._combos:
            if self._printed:
                combo.setModel(_EitherName(0, 1, combo))
            combo.currentIndexChanged.connect(self._picked)
        longest = max((len(choice.label) for choice in question.next_draws(who, [])), default=0)
        lists = CardGrid(
            *self._combos, min_width=130 if longest < 12 else 180, max_columns=min(3, question.count), spacing=6
        )
        words = tr("Roll") if question.random and is_die(question, who) else tr("Draw at random")
        draw = button(words, on_click=self._draw, name=f"{words}: {name}") if question.random else None
        self.setLayout(row(Grow(lists), draw))
        self._show(initial if isinstance(initial, list) else [], keep=True)

    def _show(self, wanted: Sequence[str], *, keep: bool = False) -> None:
        """What each list offers depends on what was drawn before it. `keep` is for an answer already given."""
        drawn: list[str] = []
        for place, combo in enumerate(self._combos):
            pile = self._question.next_draws(self._who, drawn) if len(drawn) == place else ()
            current = wanted[place] if place < len(wanted) else ""
            pile = [one for one in pile if one.offered or (keep and one.id == current)]
            if self._printed:  # The pile is in the order of the English names.
                pile.sort(key=lambda one: name_key(one.label))
            combo.offer(pile, current, "" if place else self._question.blank)
            combo.setEnabled(bool(pile))
            if combo.currentData():
                drawn.append(combo.currentData())

    def _picked(self) -> None:
        self._show(self.value())
        self.changed.emit()

    def _draw(self) -> None:
        self._show(draw_at_random(self._question, self._who, others=self._others()))
        self.changed.emit()

    def value(self) -> list[str]:
        return [combo.currentData() for combo in self._combos if combo.currentData()]
