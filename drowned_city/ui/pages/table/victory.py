"""The victory display and the guide's other marks. Each card is ticked here with all that it gives."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.spelling import LEAST_TYPED
from drowned_city.session.commands.counters import Claim, TickOption
from drowned_city.session.commands.rounds import SetTracked
from drowned_city.text import capitalised, labelled, tr, trn
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, FlowLayout, Grow, column, holder, row
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.pages.table.counters import Dial, counter_controls
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import Readout
from drowned_city.views.table.victory import MarkView, OptionView, VictoryView, unmet_cards, victory_view

_COLUMN = 250


def _show_tick(tick: CheckRow, name: str, words: str, option: OptionView | None, *, on: bool) -> None:
    tick.setText(f"{words} · “{option.outcome}”" if option and option.outcome else words)
    tick.setAccessibleName(name)
    tick.setAccessibleDescription(tick.caption)
    tick.setChecked(on)


class _MarkTicks(QWidget):
    """A tick for each copy, as far as the first that is not ticked, and one for each thing that it gives."""

    def __init__(self, link: TableLink, mark: MarkView) -> None:
        super().__init__()
        self._link, self._id = link, mark.id
        self._copies = [CheckRow("") for _ in range(mark.copies)]
        self._gives = [CheckRow("", role="small") for _ in mark.gives]
        for copy, tick in enumerate(self._copies):
            tick.on_click(partial(self._claim, copy))
            tick.setEnabled(not mark.automatic)
        for option, tick in zip(mark.gives, self._gives, strict=True):
            tick.on_click(partial(self._give, option, tick))
        self.setLayout(
            column(*self._copies, column(*self._gives, spacing=0, margins=(26, 0, 0, 0)), STRETCH, spacing=0)
        )
        self.show_mark(mark)

    def _claim(self, copy: int) -> None:
        self._link.send(Claim(card=self._id, count=copy + self._copies[copy].isChecked()))

    def _give(self, option: OptionView, tick: CheckRow) -> None:
        self._link.send(TickOption(question=option.question, option=option.id, on=tick.isChecked()))

    def show_mark(self, mark: MarkView) -> None:
        for copy, tick in enumerate(self._copies):
            name = tr("{name}, another copy").format(name=mark.words) if copy else mark.words
            _show_tick(tick, name, name, mark.records, on=copy < mark.count)
            tick.setVisible(copy <= mark.count)
        for option, tick in zip(mark.gives, self._gives, strict=True):
            about, which = capitalised(option.about), option.label.removeprefix(mark.name).strip(", ")
            brief = labelled(about, which) if which else about
            _show_tick(tick, labelled(about, option.label), brief, option, on=option.ticked)


class VictoryPanel(Panel[VictoryView | None]):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=6)
        self._asked_for = frozenset[str]()

    def read(self) -> VictoryView | None:
        return victory_view(self.link.table, self._asked_for)

    def _marks(self, view: VictoryView) -> list[MarkView]:
        return [*view.cards, *(one for marks in view.marks for one in marks.items)]

    def shape(self, view: VictoryView | None) -> object:
        return view and (view.more, view.counters, [(one.id, len(one.gives)) for one in self._marks(view)])

    def build(self, view: VictoryView | None) -> None:
        if view is None:
            return
        self._ticks = {one.id: _MarkTicks(self.link, one) for one in self._marks(view)}
        if view.scores:
            self._total = Readout(22, display=True)
            self._other = Dial(tr("Other victory points"), self._set_other)
            self.body.add(row(Grow(self._total), self._other), self._grid(view.cards))
        if view.more:
            hint = tr("Type the name of a card that you have met")
            self._search, self._found = EntryField(hint), column(spacing=0)
            self._search.textEdited.connect(self._find)
            self._search.entered.connect(lambda: self._list(self._search.text()))
            everything = button(tr("List them all"), "link", partial(self._list, None))
            set_tooltip(everything, tr("Lists every card, even those that you may not have met."))
            self.body.add(row(Grow(self._search), everything), self._found)
        for marks in view.marks:
            self.body.add(label(marks.label, "overline"), self._grid(marks.items))
        self.body.add(FlowLayout(*counter_controls(self.link, view.counters, roomy=True), spacing=12))

    def _set_other(self, points: int) -> None:
        self.link.send(SetTracked(what="other_points", value=points))

    def _grid(self, marks: tuple[MarkView, ...]) -> QWidget:
        return holder(CardGrid(*(self._ticks[one.id] for one in marks), min_width=_COLUMN, spacing=0))

    def _find(self, typed: str) -> None:
        found = [_MarkTicks(self.link, one) for one in unmet_cards(self.link.table, typed)]
        none = not found and len(typed.strip()) >= LEAST_TYPED
        self._found.refill(*found, label(tr("No other card of this game has that name."), "muted") if none else None)

    def _list(self, typed: str | None) -> None:
        if found := {one.id for one in unmet_cards(self.link.table, typed)}:
            self._asked_for |= found
            self._search.clear()
        self.refresh()

    def show_view(self, view: VictoryView | None) -> None:
        for one in self._marks(view) if view else ():
            self._ticks[one.id].show_mark(one)
        if view and view.scores:
            total = trn("{count} victory point", "{count} victory points", view.total)
            self._total.show_text(total.format(count=view.total))
            self._other.show_value(view.other)
