"""The draw itself: the tokens, the result, the chance, and the buttons that draw."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from drowned_city.session.commands.skill_tests import (
    CancelToken,
    Draw,
    DrawSeveral,
    IgnoreToken,
    KeepToken,
    ReturnTokens,
    RevealAnother,
)
from drowned_city.text import tr
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, column, row
from drowned_city.ui.kit.painting import RIGHT
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.pages.table.bag.hand import HandView
from drowned_city.ui.pages.table.bag.token_dialogs import SealDialog
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import KeyButton, Readout, Remarks, say
from drowned_city.views.table.bag import bag_view
from drowned_city.views.table.testers import tester_view
from drowned_city.views.table.tests import TakenView, taken_view


class Stage(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._turn = link.table.history.state.turns
        self._shown: TakenView | None = None

    def build(self) -> None:
        link = self.link
        self._who = Readout(15, RIGHT, display=False)
        self._test, self._chance = Readout(20, RIGHT), Readout(60, RIGHT)
        self._gain, self._holds = Readout(14, RIGHT, display=False), Readout(13, RIGHT, display=False)
        self._verdict, self._sum = Readout(32), Readout(15, RIGHT, display=False)
        self._chance.setAccessibleName(tr("Chance of success"))
        self._verdict.setAccessibleName(tr("Result"))
        self._effects = Remarks()
        self._draw = KeyButton(tr("Draw"), tr("Space"), link.sender_of(Draw()), "primary")
        self._another = KeyButton(tr("Another"), "N", link.sender_of(RevealAnother()))
        self._several = KeyButton(tr("Several"), "S", link.sender_of(DrawSeveral()))
        self._cancel = KeyButton(tr("Redraw"), "X", link.sender_of(CancelToken()))
        self._return = KeyButton(tr("Return"), "R", link.sender_of(ReturnTokens()))
        self._another.setAccessibleName(tr("Reveal another token"))
        self._several.setAccessibleName(tr("Draw several and keep one"))
        self._cancel.setAccessibleName(tr("Cancel the token and redraw"))
        self._return.setAccessibleName(tr("Return the tokens"))
        self._hand = HandView(after=self._return)
        self._hand.picked.connect(self._picked)
        odds = column(self._who, self._test, self._chance, self._gain, self._holds, STRETCH, spacing=0)
        shown = column(
            row().add(self._hand, stretch=3).add(odds, stretch=2),
            row().add(self._verdict, stretch=3).add(self._sum, stretch=2),
            self._effects,
            spacing=0,
        )
        buttons = FlowLayout(self._draw, self._another, self._several, self._cancel, self._return, spacing=6)
        self.body.add(Card().add(shown, buttons))
        self.setFocusProxy(self._draw)

    def show_state(self) -> None:
        table = self.link.table
        tester, bag, latest = tester_view(table), bag_view(table), table.testing.open_test()
        self._shown = test = taken_view(table, latest) if latest else None
        tokens = test.tokens if test else ()
        self._hand.show_hand(tokens, new_test=table.history.state.turns != self._turn)
        self._turn = table.history.state.turns
        self._who.show_text(tester.name)
        self._test.show_text(tester.test, "story_text")
        self._chance.show_text(tester.chance, "accent")
        self._gain.show_text(tester.one_more)
        self._holds.show_text(bag.summary, "muted")
        if test:
            inks = {"passed": "good", "failed": "danger", "owed": "warning"}
            self._verdict.show_text(test.verdict, inks.get(test.outcome, "text"))
        else:
            self._verdict.show_text(tr("Ready") if bag.size else tr("Nothing to draw"), "muted")
        self._sum.show_text(" · ".join(filter(None, (test.name, test.test))) if test else "")
        if test and test.outcome == "choosing":
            say(self._effects, tr("Click it, or press its place from the left, 1 to 9. S draws one more."))
        else:
            say(self._effects, "\n".join(test.remarks if test else ()))
        for control, usable in (
            (self._cancel, any("cancel" in one.commands for one in tokens)),
            (self._return, tokens),
        ):
            if control.hasFocus() and not usable:
                self._draw.setFocus(Qt.FocusReason.OtherFocusReason)
            control.setEnabled(bool(usable))

    def _picked(self, place: int) -> None:
        if self._shown is None:
            return
        link, drawn, who = self.link, self._shown.tokens[place], self._shown.who
        if drawn.role == "offered":
            link.send(KeepToken(place=place))
            return
        offers = {
            "cancel": (tr("Cancel it and redraw"), link.sender_of(CancelToken(place=place))),
            "ignore": (tr("Ignore it"), link.sender_of(IgnoreToken(place=place))),
            "keep": (tr("Count it too"), link.sender_of(KeepToken(place=place))),
            "seal_drawn": (
                tr("Seal it on a card…"),
                lambda: SealDialog(self, link, (who, place, drawn.token)).carry_out(),
            ),
        }
        if drawn.commands:
            menu, slot = QMenu(self), self._hand.slots[place]
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for kind in drawn.commands:
                menu.addAction(*offers[kind])
            menu.popup(slot.mapToGlobal(slot.rect().center()))
