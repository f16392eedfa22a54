"""What a group keeps up every round: the doom, the agenda and the act, counters, tallies, and what is due."""

from typing import Literal, NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.counters import SetTally
from drowned_city.session.commands.rounds import EndRound, SetTracked
from drowned_city.table.counters.tallies import MAX_TALLY, TallyProgress
from drowned_city.table.live import LiveTable
from drowned_city.table.rounds.course import MAX_TRACKED
from drowned_city.text import labelled, spaced, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, FlowLayout, Grow, column, row
from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.panels import NamedGroup, draw_card
from drowned_city.ui.kit.text import label, reveal, set_tooltip
from drowned_city.ui.pages.table.counters import (
    CounterIds,
    Dial,
    ability_button,
    counter_controls,
    counter_ids,
    guide_button,
    in_line,
)
from drowned_city.ui.pages.table.link import MenuEntry, TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import KeyButton, Readout, announce
from drowned_city.views.table.cards import round_abilities
from drowned_city.views.table.counters import guide_buttons, latest_press, tally_views
from drowned_city.views.table.offers import TableOffer
from drowned_city.views.table.rounds import CourseView, StageView, course_view, next_stages


class Round(NamedTuple):
    course: CourseView | None
    counters: CounterIds
    buttons: tuple[TableOffer, ...]
    tallies: tuple[TallyProgress, ...]
    abilities: tuple[TableOffer, ...]
    pressed: str


def round_view(table: LiveTable) -> Round:
    """A game with no bag has its counters and buttons in a panel of their own."""
    counters, buttons = (counter_ids(table, "game"), guide_buttons(table)) if table.has_bag else ((), ())
    pressed = latest_press(table) if buttons else ""
    return Round(course_view(table), counters, buttons, tally_views(table), round_abilities(table), pressed)


class _StageRow(QWidget):
    def __init__(self, link: TableLink, stage: StageView) -> None:
        super().__init__()
        self._link, self._stage = link, stage
        self._name, self._detail = label("", "strong"), label("", "small")
        self._advance = button(tr("Advance"), "quiet", self._go_on, name=stage.advance_name)
        self.setLayout(row(Grow(column(self._name, self._detail, spacing=0)), self._advance))

    def _go_on(self) -> None:
        link, stage = self._link, self._stage
        seen = {"seen": link.session.revision}  # A phone may advance it while the group is being asked.
        if stage.warning and not confirm(
            self.window(), stage.advance_question, stage.warning, tr("Advance"), danger=True
        ):
            return
        if stage.forks:
            link.offer(
                self._advance, (MenuEntry(one.words, one.command | seen) for one in next_stages(link.table, stage))
            )
        else:
            link.act(stage.advance | seen)

    def show_stage(self, stage: StageView, *, due: bool) -> None:
        self._stage = stage
        self._name.say(stage.name)
        self._detail.say(stage.detail)
        self._advance.setEnabled(not stage.finished)
        self._advance.set_kind("primary" if due else "normal")


class _TallyDial(QWidget):
    def __init__(self, link: TableLink, tally: TallyProgress) -> None:
        super().__init__()
        self._dial = Dial(
            "",
            lambda count: link.send(SetTally(who=tally.who, tally=tally.id, count=count)),
            labelled(tally.name, tally.label),
            most=MAX_TALLY,
        )
        self._who, self._what = Readout(12), Readout(12)
        self._who.show_text(tally.name)
        self.setLayout(column(self._who, self._what, self._dial, spacing=0))

    def show_tally(self, tally: TallyProgress) -> None:
        self._what.show_text(f"✓ {tally.label}" if tally.met else tally.label, "good" if tally.met else "muted")
        self._dial.show_value(tally.count, f"/{tally.target}" if tally.target is not None else "")
        said = labelled(tally.title, tally.goal), tr("Met for this game") if tally.met else "", tally.note
        set_tooltip(self, "\n".join(filter(None, said)))
        self._dial.stepper.field.setAccessibleDescription(self.accessibleDescription())


class RoundCard(Painted, Panel[Round]):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=5, margins=(14, 8, 12, 8))
        self._said: tuple[int, tuple[str, ...]] | None = None

    def read(self) -> Round:
        return round_view(self.link.table)

    def shape(self, view: Round) -> object:
        course = view.course and (view.course.doom_label, view.course.spare_doom is None, len(view.course.stages))
        tallies = [(one.id, one.who, one.name) for one in view.tallies]
        return course, view.counters, view.buttons, tallies, view.abilities

    def build(self, view: Round) -> None:
        link, self._news = self.link, label("", "warning")
        if view.course:
            self._build_course(view.course)
        controls = *counter_controls(link, view.counters), *(in_line(guide_button(link, one)) for one in view.buttons)
        self._tallies = [_TallyDial(link, one) for one in view.tallies]
        grid = CardGrid(*self._tallies, min_width=115, spacing=8)
        self.body.add(
            FlowLayout(*controls, spacing=8) if controls else None,
            NamedGroup(link.table.game.table.tallies_title, grid) if self._tallies else None,
            self._news,
            *(ability_button(link, one) for one in view.abilities),
        )

    def _build_course(self, course: CourseView) -> None:
        self._round = self._dial("round", tr("Round"), least=1)
        self._doom = self._dial("doom", course.doom_label)
        self._spare = self._dial("spare_doom", tr("On other cards"), tr("Doom on other cards"))
        self._stages = [_StageRow(self.link, one) for one in course.stages]
        end = KeyButton(tr("End of round"), "E", self.link.acting(EndRound()))
        self.body.add(row(self._round, self._doom, self._spare, STRETCH, end, spacing=12), *self._stages)
        reveal(self._doom, course.agenda is not None)
        reveal(self._spare, course.spare_doom is not None)

    def _dial(self, what: Literal["round", "doom", "spare_doom"], caption: str, name: str = "", least: int = 0) -> Dial:
        return Dial(caption, lambda value: self.link.send(SetTracked(what=what, value=value)), name, least, MAX_TRACKED)

    def show_view(self, view: Round) -> None:
        for dial, tally in zip(self._tallies, view.tallies, strict=True):
            dial.show_tally(tally)
        self._news.say(spaced(*(view.course.news if view.course else ()), view.pressed))
        if course := view.course:
            self._round.show_value(course.round)
            self._doom.show_value(course.doom, f"/{course.threshold}" if course.threshold > 0 else "")
            self._spare.show_value(course.spare_doom or 0)
            for stage_row, stage in zip(self._stages, course.stages, strict=True):
                stage_row.show_stage(stage, due=course.due and stage is course.agenda)
            said, self._said = self._said, (course.round, course.news)
            if said and said != self._said:
                announce(self, " ".join((f"{course.words}.", *course.news)))

    def paint(self, painter: QPainter) -> None:
        draw_card(painter, self.rect(), "")
