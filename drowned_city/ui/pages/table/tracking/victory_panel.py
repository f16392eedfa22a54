"""What the form after the game will ask: the victory display, what is held, and who left and how."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.tracking import Claim, Leave, SetTracked, TickOption
from drowned_city.text import tr, trn
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, column, holder, row
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.pages.table.counters import StepList
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import Readout, captioned
from drowned_city.views.table.tracking import ExitView, OptionView, PrizeView, exit_views, victory_view

_COLUMN, _MOST_OTHER = 195, 99


def _prize_words(prize: PrizeView, copy: int) -> str:
    name = tr("{name}, {copy} of {copies}").format(name=prize.name, copy=copy + 1, copies=prize.copies)
    name = name if prize.copies > 1 else prize.name
    return tr("{name} (Victory {points})").format(name=name, points=prize.points) if prize.points > 1 else name


class VictoryPanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=6)
        self._unmet = False

    def shape(self) -> Hashable:
        game = self.link.table.game
        self._view, self._exits = victory_view(game, unmet=self._unmet), exit_views(game)
        prizes = self._view.cards + self._view.held if self._view else ()
        options = tuple((one.question, one.id) for one in self._view.options) if self._view else ()
        return tuple(one.id for one in prizes), options, tuple((one.who, one.ways) for one in self._exits)

    def build(self) -> None:
        self._ticks: dict[str, list[CheckRow]] = {}
        if view := self._view:
            self._total, self._other = Readout(22), Stepper(0, 0, _MOST_OTHER, tr("Other victory points"))
            self._other.changed.connect(lambda value: self.link.send(SetTracked(what="other_points", value=value)))
            more = button(tr("A card is missing…"), "link", self._list_unmet) if view.more else None
            if more:
                set_tooltip(more, tr("Lists every card, even those that you may not have met."))
            other = row(label(tr("Other victory points"), "small"), self._other, STRETCH, more)
            self.body.add(self._total, self._grid(view.cards), other)
            self._options = [self._option_tick(one) for one in view.options]
            for prompt in dict.fromkeys(one.prompt for one in view.options):
                ticks = (tick for one, tick in zip(view.options, self._options, strict=True) if one.prompt == prompt)
                self._section(prompt, holder(CardGrid(*ticks, min_width=_COLUMN, spacing=0)))
            self._section(tr("Held when the game ends"), self._grid(view.held) if view.held else None)
        self._ways = [self._way_list(one) for one in self._exits]
        ways = (captioned(one.name, control) for one, control in zip(self._exits, self._ways, strict=True))
        self._section(
            tr("Resigned or defeated"), holder(CardGrid(*ways, min_width=_COLUMN, spacing=8)) if self._exits else None
        )
        self.body.add(label(tr("All of this is filled in for you when the game ends."), "small"))

    def _section(self, title: str, part: QWidget | None) -> None:
        if part:
            self.body.add(column(label(title, "overline"), part, spacing=4, margins=(0, 8, 0, 0)))

    def _grid(self, prizes: tuple[PrizeView, ...]) -> QWidget:
        for prize in prizes:
            self._ticks[prize.id] = [CheckRow(_prize_words(prize, copy)) for copy in range(prize.copies)]
            for tick in self._ticks[prize.id]:
                tick.on_click(partial(self._claim, prize.id))
                if prize.records:
                    set_tooltip(tick, tr("This also records it under “{question}”.").format(question=prize.records))
        ticks = (tick for prize in prizes for tick in self._ticks[prize.id])
        return holder(CardGrid(*ticks, min_width=_COLUMN, spacing=0))

    def _option_tick(self, option: OptionView) -> CheckRow:
        tick = CheckRow(option.label)
        tick.on_click(
            lambda: self.link.send(TickOption(question=option.question, option=option.id, on=tick.isChecked()))
        )
        return tick

    def _claim(self, card: str) -> None:
        self.link.send(Claim(card=card, count=sum(tick.isChecked() for tick in self._ticks[card])))

    def _list_unmet(self) -> None:
        self._unmet = True
        self.refresh()

    def _way_list(self, person: ExitView) -> StepList:
        ids = ["", *(one.id for one in person.ways)]
        name = tr("How {name} left the game").format(name=person.name)
        control = StepList([tr("In the game"), *(one.name for one in person.ways)], name)
        control.setMinimumContentsLength(12)
        control.changed.connect(lambda place: self.link.send(Leave(who=person.who, way=ids[place])))
        return control

    def show_state(self) -> None:
        if view := self._view:
            points = trn("{count} victory point", "{count} victory points", view.total)
            self._total.show_text(points.format(count=view.total))
            self._other.set_value(view.other)
            for option, tick in zip(view.options, self._options, strict=True):
                tick.setChecked(option.ticked)
                tick.setText(f"{option.label} · “{option.outcome}”" if option.outcome else option.label)
                tick.setAccessibleName(tr("{name}: {value}").format(name=option.prompt, value=tick.caption))
            for prize in view.cards + view.held:
                if sum(tick.isChecked() for tick in self._ticks[prize.id]) != prize.count:
                    for copy, tick in enumerate(self._ticks[prize.id]):
                        tick.setChecked(copy < prize.count)
        for person, control in zip(self._exits, self._ways, strict=True):
            control.set_value(["", *(one.id for one in person.ways)].index(person.way))
