"""The test in view, with its own controls. Nothing else on the page changes it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.skills import SKILLS, skill_name
from drowned_city.session.commands import skill_checks as commands
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.text import signed, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, row
from drowned_city.ui.kit.text import reveal, set_tooltip
from drowned_city.ui.pages.table.link import MenuEntries, MenuEntry, TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import KeyButton
from drowned_city.ui.pages.table.result import ResultCard
from drowned_city.ui.pages.table.skill_checks.token_dialogs import SealDialog
from drowned_city.views.table.next_draw import ROW
from drowned_city.views.table.offers import TableOffer
from drowned_city.views.table.results import TakenView

_MOST_PICKS, _MOST_USES = 4, 2  # that stand on the card; more go in a menu


def change_test(link: TableLink, kind: type[commands.LastTestCommand]) -> None:
    link.send(kind(test=test.number if (test := link.shown_test) else None))


def add_to_test(link: TableLink, more: int) -> None:
    if (test := link.shown_test) and abs(test.added + more) <= MAX_VALUE:
        link.send(commands.CorrectTest(test=test.number, added=test.added + more))


def _corrections(test: TakenView) -> MenuEntries:
    correct = partial(commands.CorrectTest, test=test.number)
    for skill in SKILLS if test.who else ():
        yield MenuEntry(skill_name(skill), correct(skill=skill), skill == test.skill)
    yield None
    for difficulty in range(max(len(ROW) - 1, test.difficulty + 2))[-len(ROW) :]:
        words = tr("Difficulty: {difficulty}").format(difficulty=difficulty)
        yield MenuEntry(words, correct(difficulty=difficulty), difficulty == test.difficulty)
    yield None
    yield MenuEntry(tr("Give its tokens the values that they have now"), correct(revalue=True))
    if test.open:
        yield MenuEntry(tr("Return the tokens"), commands.ReturnTokens(test=test.number))


class _Offers(Panel[tuple[bool, tuple[TableOffer, ...]]]):
    def read(self) -> tuple[bool, tuple[TableOffer, ...]]:
        test = self.link.shown_test
        return (test.outcome == "choosing", test.offers) if test and test.offers else (False, ())

    def build(self, view: tuple[bool, tuple[TableOffer, ...]]) -> None:
        picking, offers = view
        controls, most = list[QWidget](), _MOST_PICKS if picking else _MOST_USES
        if offers[most:]:
            offers = tuple(sorted(offers, key=lambda offer: not offer.best))
        for place, offer in enumerate(offers[:most]):
            words = tr("{choice}, best").format(choice=offer.words) if offer.best and picking else offer.words
            key, act = str(place + 1) if picking else "" if place else "Y", self.link.acting(offer.command)
            controls.append(KeyButton(words, key, act) if key else button(words, "normal", act))
        if rest := offers[most:]:
            controls.append(more := button(tr("More"), "quiet", lambda: self.link.offer(more, rest)))
        self.body.add(FlowLayout(*controls, spacing=4))


class SkillCheckCard(ResultCard[TakenView]):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, _Offers(link))
        self._before, self._sequence = link.shown_test, link.table.history.sequence
        more = button(signed(1), "normal", partial(add_to_test, link, 1), name=tr("Add 1 to this test"))
        less = button(signed(-1), "quiet", partial(add_to_test, link, -1), name=tr("Take 1 from this test"))
        for one in (more, less):
            set_tooltip(one, one.accessibleName())
        self._correct = button(tr("Correct…"), "quiet", self._offer_corrections)
        another = partial(change_test, link, commands.RevealAnother)
        self._another = button(tr("Another"), "quiet", another, name=tr("Reveal another token"))
        back = button(tr("Take back"), "quiet", partial(change_test, link, commands.TakeBackTest))
        self.controls.setLayout(row(more, less, self._correct, STRETCH, self._another, back, spacing=2))
        self.tray.picked.connect(self._offer_for_token)

    def read(self) -> TakenView | None:
        return self.link.shown_test

    def show_view(self, view: TakenView | None) -> None:
        before, self._before, history = self._before, view, self.link.table.history
        self.tray.show_tokens(view.tokens if view else ())
        self.controls.setEnabled(bool(view and view.last))
        self._another.setEnabled(bool(view and view.can_reveal))
        self._another.set_kind("primary" if view and view.outcome == "owed" else "quiet")
        if view is None:
            self.show_words()
            return
        added = tr("{added} after the draw.").format(added=signed(view.added)) if view.added else ""
        hint = tr("Click the token to keep.") if view.outcome == "choosing" and not view.offers else ""
        self.show_words(hint, added)
        reveal(self.remarks, bool(self.remarks.text() or not view.offers))
        drawn, self._sequence = history.hand_changed.get(view.who, 0) > self._sequence, history.sequence
        if drawn:
            self.tray.tumble()
        if drawn or (before and before.number == view.number and before.line != view.line):
            self.light(" ".join((view.line, *view.remarks)))

    def _offer_corrections(self) -> None:
        if self.view:
            self.link.offer(self._correct, _corrections(self.view))

    def _offer_for_token(self, place: int) -> None:
        if (test := self.view) is None:
            return
        drawn = test.tokens[place]
        seal = MenuEntry(tr("Seal it on a card…"), partial(self._seal, test.number, place, drawn.token))
        if drawn.role == "offered" and drawn.offers:
            self.link.act(drawn.offers[0].command)
        elif drawn.offers or drawn.can_seal:
            self.link.offer(self.tray.pieces[place], (*drawn.offers, seal) if drawn.can_seal else drawn.offers)

    def _seal(self, test: int, place: int, token: str) -> None:
        SealDialog(self.window(), self.link, (test, place, token)).run()
