"""Asks which levels a deck's cards had, where the list before it gave none."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from drowned_city.arkham.decks.levels import OpenLevel
from drowned_city.arkham.player_cards import card_title
from drowned_city.text import tr
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import Grow, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label


class LevelQuestions(Card):
    """One for each copy."""

    changed = Signal()

    def __init__(self, levels: Sequence[OpenLevel]) -> None:
        super().__init__()
        self.add(label(tr("The list before this one gave no levels. Which of these were upgraded since?"), "strong"))
        self._combos: list[DropDown] = []
        for one in levels:
            *lower, now = one.among
            upgraded = [(card.code, tr("Upgraded from level {level}").format(level=card.level)) for card in lower]
            combo = DropDown(card_title(now), [*upgraded, (now.code, tr("Already in the deck"))], one.taken.code)
            combo.narrow_to(14)
            combo.currentIndexChanged.connect(self.changed)
            self._combos.append(combo)
            self.add(row(Grow(label(card_title(now))), Grow(combo)))

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(combo.currentData() for combo in self._combos)
