"""The chapter at a glance: what waits from earlier, what may happen in play, what is held, and its special rules."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.engine.questions import Question
from drowned_city.guide.schema import Rule
from drowned_city.table.from_the_log import Holding, carried, effects_due, holdings
from drowned_city.table.game import TableGame
from drowned_city.text import labelled, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import ChoiceCard
from drowned_city.ui.kit.counters import Pips
from drowned_city.ui.kit.layouts import Grow, column, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.guide.during_play import DuringPlay
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.session import WindowSession
from drowned_city.views.reference import rules_in_reach
from drowned_city.views.table.victory import questions_off_cards


def _special_rules(game: TableGame) -> list[Rule]:
    visit = game.visit
    return [rule for rule in rules_in_reach(game.state).values() if visit and visit.chapter in rule.chapters]


def has_notes(game: TableGame) -> bool:
    state = game.state
    return any((effects_due(state), state.during_play, *holdings(state), carried(state), _special_rules(game)))


class NotesPanel(Panel[TableGame]):
    """It follows the campaign alone, since a changed campaign has a new game."""

    def __init__(self, link: TableLink, session: WindowSession) -> None:
        super().__init__(link)
        self._session = session

    def read(self) -> TableGame:
        return self.link.table.game

    def build(self, view: TableGame) -> None:
        state = view.state
        self._section(tr("From earlier in the story"), [label(effect) for effect in effects_due(state)])
        # An interlude has a story to read, and that belongs in the guide.
        if ticked_here := [one for one in questions_off_cards(self.link.table) if not one.intro]:
            self.body.add(DuringPlay(self._session, ticked_here, at_table=True))
        interludes = [self._event(question) for question in state.during_play if question.intro]
        self._section(tr("When it happens in play"), interludes)
        for heading, own in carried(state).items():
            self._section(heading, [label(labelled(one, own[one])) for one in own])
        held = list(holdings(state))
        for heading in dict.fromkeys(one.heading for one in held):
            self._section(heading, [self._holding(one) for one in held if one.heading == heading])
        self._section(tr("Special rules"), [self._rule(rule) for rule in _special_rules(view)])
        if state.guide.rules:
            self.body.add(button(tr("All the rules"), "link", partial(self._session.go_to, "rules")))

    def _section(self, title: str, parts: list[QWidget]) -> None:
        if parts:
            self.body.add(column(label(title, "overline"), *parts, spacing=8, margins=(0, 0, 0, 10)))

    def _event(self, question: Question) -> QWidget:
        answered = self.view.state.answered.get(question.key)
        if answered is None or answered.answer is None:
            detail = tr("Opens in the guide.")
        else:
            detail = tr("Recorded: {answer}").format(answer=question.words(answered.answer))
        open_it = partial(self._session.go_to, "guide", f"interlude:{question.key}")
        return ChoiceCard(question.prompt, detail, on_click=open_it)

    def _holding(self, holding: Holding) -> QWidget:
        had = ", ".join(holding.had)
        if not holding.missing:
            detail = label(tr("Unlocked: {had}.").format(had=had), "good")
        else:
            words = tr("You have {had}; {count} to find.") if had else tr("All {count} are still to find.")
            detail = label(words.format(had=had, count=holding.missing), "muted")
        pips = Pips(len(holding.had), len(holding.had) + holding.missing, holding.item.label)
        return holder(column(row(Grow(label(holding.item.label, "strong")), pips), detail, spacing=0))

    def _rule(self, rule: Rule) -> QWidget:
        return holder(column(label(rule.title, "subheading"), *map(label, rule.text), spacing=6))
