"""What cards in a deck do to the log, for the player to accept."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.decks.card_effects import CardEffect
from drowned_city.guide.schema import Guide
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import column


class EffectRows(QWidget):
    """A tick for each way of taking each effect, of which at most one is set."""

    changed = Signal()

    def __init__(self, guide: Guide, effects: Sequence[CardEffect], ticked: bool) -> None:
        super().__init__()
        self._ticks = {
            (effect.card.code, way): CheckRow(words, ticked and not way)
            for effect in effects
            for way, words in enumerate(effect.words(guide))
        }
        for (code, way), tick in self._ticks.items():
            tick.on_click(partial(self._untick_others, code, way))
        self.rows = column(*self._ticks.values(), spacing=0)
        self.setLayout(self.rows)

    def _untick_others(self, card: str, chosen: int) -> None:
        for (code, way), tick in self._ticks.items():
            if code == card and way != chosen:
                tick.setChecked(False)
        self.changed.emit()

    @property
    def ways(self) -> dict[str, int]:
        return {code: way for (code, way), tick in self._ticks.items() if tick.isChecked()}
