"""Picks an entry of a look-up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.spelling import LEAST_TYPED
from drowned_city.engine.questions import Choice, Question
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.choices import ChoiceCard
from drowned_city.ui.kit.layouts import CardGrid, column, holder
from drowned_city.ui.kit.text import label
from drowned_city.views.story.look_ups import entries_found, none_found, typing_hint


class EntryFinder(QWidget):
    """Unless its entries are `listed`, it shows only what has been typed for."""

    def __init__(self, question: Question, on_pick: Callable[[str], object], *, titled: bool = True) -> None:
        super().__init__()
        self._question, self._on_pick, self._cards = question, on_pick, column()
        self.field = EntryField(question.prompt, typing_hint()) if question.look_up == "typed" else None
        detail = label(question.detail, "small") if question.detail else None
        title = label(question.prompt, "strong") if titled else None
        self.setLayout(column(title, detail, self.field, self._cards, spacing=4))
        if self.field:
            self.field.textEdited.connect(self._find)
            self.field.entered.connect(self._take_the_only_one)
            self.setFocusProxy(self.field)
        else:
            self._show(question.open_choices)

    def _found(self) -> list[Choice]:
        return entries_found(self._question, self.field.text()) if self.field else []

    def _show(self, entries: list[Choice]) -> None:
        cards = (
            ChoiceCard(one.label, one.detail, locked=one.locked, on_click=partial(self._pick, one.id))
            for one in entries
        )
        self._cards.refill(holder(CardGrid(*cards, min_width=200, max_columns=3, spacing=6)) if entries else None)

    def _find(self, typed: str) -> None:
        self._show(found := self._found())
        if not found and (typed.strip().isdecimal() or len(typed.strip()) >= LEAST_TYPED):
            self._cards.add(label(none_found(), "muted"))

    def _take_the_only_one(self) -> None:
        if len(found := [one for one in self._found() if not one.locked]) == 1:
            self._pick(found[0].id)

    def _pick(self, entry: str) -> None:
        if self.field:
            self.field.clear()
        self._on_pick(entry)
