"""The round, doom against the agenda, the act, and what is due."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.cards import UseAbility
from drowned_city.session.commands.tracking import Advance, EndRound, SetTracked
from drowned_city.table.tracking.course import MAX_TRACKED
from drowned_city.table.tracking.stages import DeckName
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import FlowLayout, column, holder, row
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.map.menus import CommandMenu
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import KeyButton, Readout, captioned, say
from drowned_city.views.table.cards import round_abilities
from drowned_city.views.table.tracking import CourseView, StageView, course_view, doom_words, next_stages


class _StageRow(QWidget):
    def __init__(self, link: TableLink, deck: DeckName) -> None:
        super().__init__()
        self._link, self._deck, self._forks = link, deck, False
        self._title, self._detail = label("", "strong"), label("", "small")
        self._advance = button(tr("Advance"), on_click=self._go_on)
        self._advance.setAccessibleName(tr("Advance the act") if deck == "act" else tr("Advance the agenda"))
        self.setLayout(row().add(column(self._title, self._detail, spacing=0), stretch=1).add(self._advance))

    def _go_on(self) -> None:
        if not self._forks:
            self._link.send(Advance(deck=self._deck))
            return
        menu = CommandMenu(self._link, self._advance)
        for stage in next_stages(self._link.table.game, self._deck):
            menu.offer(tr("It leads to {name}").format(name=stage.name), Advance(deck=self._deck, to=stage.id))
        menu.show_below()

    def show_stage(self, stage: StageView | None) -> None:
        self.setVisible(stage is not None)
        if stage:
            words = tr("Act {number}: {name}") if self._deck == "act" else tr("Agenda {number}: {name}")
            say(self._title, words.format(number=stage.number, name=stage.title))
            say(self._detail, stage.detail)
            self._detail.setVisible(bool(stage.detail))
            self._forks = stage.forks
            self._advance.setEnabled(not stage.finished)


class _RoundAbilities(Panel):
    """The focus goes `home` once one is used."""

    def __init__(self, link: TableLink, home: QWidget) -> None:
        super().__init__(link)
        self._home = home

    def shape(self) -> Hashable:
        self._abilities = round_abilities(self.link.table)
        return self._abilities

    def build(self) -> None:
        for one in self._abilities:
            words = tr("{name}: {value}").format(name=one.name, value=one.label)
            use = button(words, on_click=partial(self._use, UseAbility(who=one.who, ability=one.id)))
            use.setEnabled(one.possible)
            self.body.add(FlowLayout(use))
        self.setVisible(bool(self._abilities))

    def _use(self, command: UseAbility) -> None:
        self._home.setFocus()
        self.link.send(command)


class RoundPanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=8)
        self._shown: CourseView | None = None

    def shape(self) -> Hashable:
        self._view = view = course_view(self.link.table.game)
        return view and (view.doom_label, view.agenda is None, view.spare_doom is None)

    def build(self) -> None:
        if (view := self._view) is None:
            return
        names = {"round": tr("Round")}
        if view.agenda:
            names["doom"] = view.doom_label
        if view.spare_doom is not None:
            names["spare_doom"] = tr("Doom on other cards")
        self._steppers = {what: Stepper(0, int(what == "round"), MAX_TRACKED, name) for what, name in names.items()}
        for what, stepper in self._steppers.items():
            stepper.changed.connect(partial(self._set, what))
        self._total, self._shown = Readout(22), None
        self._stages = _StageRow(self.link, "agenda"), _StageRow(self.link, "act")
        self._news = Banner("", "warning")
        end = KeyButton(tr("End of round"), "E", self.link.sender_of(EndRound()))
        numbers = FlowLayout(*(captioned(names[what], one) for what, one in self._steppers.items()), spacing=12)
        self.body.add(row().add(self._total, stretch=1).add(end), holder(numbers), *self._stages, self._news)
        self._abilities = _RoundAbilities(self.link, end)
        self.body.add(self._abilities)

    def _set(self, what: str, value: int) -> None:
        self.link.send(SetTracked.model_validate({"what": what, "value": value}))

    def show_state(self) -> None:
        if (view := self._view) is None:
            return
        for what, stepper in self._steppers.items():
            stepper.set_value(getattr(view, what))
        self._abilities.refresh()
        if view == self._shown:
            return
        self._shown = view
        self._total.show_text(doom_words(view), "danger" if view.due else "text")
        for stage_row, stage in zip(self._stages, (view.agenda, view.act), strict=True):
            stage_row.show_stage(stage)
        due = [tr("The threshold is reached: advance the agenda.")] if view.due else []
        lines = [*view.news, *due]
        lines = [f"• {line}" for line in lines] if len(lines) > 1 else lines
        say(self._news.message, "\n".join(filter(None, (view.news_title, *lines))))
        self._news.setVisible(bool(view.news or due))
