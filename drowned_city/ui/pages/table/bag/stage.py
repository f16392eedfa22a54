"""The draw itself: the tokens, the result, the chance, and the buttons that draw."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QMenu

from drowned_city.session.commands.skill_tests import (
    CancelToken,
    Draw,
    DrawSeveral,
    IgnoreToken,
    KeepToken,
    Rescore,
    ReturnTokens,
    RevealAnother,
)
from drowned_city.text import tr
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, column, row
from drowned_city.ui.kit.painting import RIGHT, draw_box, painting
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.pages.table.bag.hand import HandView, Trail
from drowned_city.ui.pages.table.bag.offers import Offers
from drowned_city.ui.pages.table.bag.token_dialogs import SealDialog
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import KeyButton, Readout, Remarks, announce, say
from drowned_city.views.table.bag import bag_view
from drowned_city.views.table.testers import tester_view
from drowned_city.views.table.tests import TakenView, taken_views

_INKS = {"passed": "good", "failed": "danger", "owed": "warning"}
_LIT_MS = 1200


class _LitCard(Card):
    """Its edge lights up for a moment, which needs no motion."""

    def __init__(self) -> None:
        super().__init__()
        self._ink = ""
        self._timer = QTimer(self, singleShot=True, interval=_LIT_MS)
        self._timer.timeout.connect(self.update)

    def light(self, ink: str) -> None:
        self._ink = ink
        self._timer.start()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._timer.isActive():
            with painting(self) as painter:
                draw_box(painter, self.rect(), px(10), None, getattr(colours(), self._ink), px(3))


class Stage(Panel):
    """On the left is the latest open test, whoever took it. On the right is the next one."""

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._shown: TakenView | None = None
        self._fresh = False

    def build(self) -> None:
        link = self.link
        self._whose, self._who = Readout(15, display=False), Readout(15, RIGHT, display=False)
        self._test, self._chance = Readout(20, RIGHT), Readout(56, RIGHT)
        self._gain, self._holds = Readout(14, RIGHT, display=False), Readout(13, RIGHT, display=False)
        self._verdict, self._trail, self._effects = Readout(32), Trail(), Remarks()
        self._chance.setAccessibleName(tr("Chance of success"))
        self._verdict.setAccessibleName(tr("Result"))
        self._draw = KeyButton(tr("Draw"), tr("Space"), link.sender_of(Draw()), "primary")
        another = KeyButton(tr("Another"), "N", link.sender_of(RevealAnother()))
        several = KeyButton(tr("Several"), "S", link.sender_of(DrawSeveral()))
        self._cancel = KeyButton(tr("Redraw"), "X", link.sender_of(CancelToken()))
        self._return = KeyButton(tr("Return"), "R", link.sender_of(ReturnTokens()))
        another.setAccessibleName(tr("Reveal another token"))
        several.setAccessibleName(tr("Draw several and keep one"))
        self._cancel.setAccessibleName(tr("Cancel the token and redraw"))
        self._return.setAccessibleName(tr("Return the tokens"))
        self._hand = HandView(after=self._return)
        self._hand.picked.connect(self._picked)
        self.offers = Offers(link, after=self._return, home=self._draw)
        odds = column(self._who, self._test, self._chance, self._gain, self._holds, STRETCH, spacing=0)
        shown = column(
            row().add(column(self._whose, self._hand, spacing=0), stretch=11).add(odds, stretch=9),
            row().add(self._verdict, stretch=1).add(self._trail),
            self._effects,
            spacing=0,
        )
        buttons = FlowLayout(self._draw, another, several, self._cancel, self._return, spacing=4)
        self._card = _LitCard()
        self.body.add(self._card.add(column(shown, buttons, self.offers, spacing=6)))
        self.setFocusProxy(self._draw)

    def show_state(self) -> None:
        table, before = self.link.table, self._shown
        tester, bag, tests = tester_view(table), bag_view(table), taken_views(table, Trail.LENGTH + 1)
        still_open = [one for one in tests if one.open]
        self._shown = test = still_open[0] if still_open else None
        self._who.show_text(tr("Next: {name}").format(name=tester.name) if test and tester.name else tester.name)
        self._test.show_text(tester.test, "story_text")
        self._chance.show_text(tester.chance, "accent")
        self._gain.show_text(tester.without_cards or tester.one_more)
        self._holds.show_text(bag.summary, "muted")
        self._trail.show_tests([one for one in tests if one is not test])
        self.offers.show_offers(test, still_open[1:])
        tokens = test.tokens if test else ()
        crowded = bool(test and len(test.offers) > 1)  # The offers take their room from the card, not from below it.
        self._hand.set_compact(crowded)
        self._effects.set_compact(crowded)
        self._holds.setVisible(not crowded)
        self._hand.show_hand(tokens, new_test=self._fresh and not (test and before and test.number == before.number))
        if test:
            self._show_test(
                test,
                is_news=self._fresh and (before is None or (before.number, before.line) != (test.number, test.line)),
            )
        else:
            self._whose.show_text("")
            self._verdict.show_text(tr("Ready") if bag.size else tr("Nothing to draw"), "muted")
            say(self._effects, "")
        self._effects.setVisible(bool(self._effects.text()) or not crowded)
        self._fresh = True
        for control, usable in (
            (self._cancel, any("cancel" in one.commands for one in tokens)),
            (self._return, tokens),
        ):
            if control.hasFocus() and not usable:
                self._draw.setFocus(Qt.FocusReason.OtherFocusReason)
            control.setEnabled(bool(usable))

    def _show_test(self, test: TakenView, *, is_news: bool) -> None:
        self._whose.show_text(" · ".join(filter(None, (test.name, test.test))))
        self._verdict.show_text(test.verdict, _INKS.get(test.outcome, "text"))
        if test.outcome == "choosing" and test.offers:
            remarks = tr("Click a choice, or press its number. Each shows your chance.")
        elif test.outcome == "choosing":
            remarks = tr("Click it, or press its place from the left, 1 to 9. S draws one more.")
        else:
            remarks = " ".join(test.remarks)
        say(self._effects, remarks)
        set_tooltip(self._verdict, test.total)
        if is_news:
            self._card.light(_INKS.get(test.outcome, "accent"))
            announce(self._verdict, " ".join((test.line, *test.remarks)))

    def press_number(self, place: int) -> bool:
        """Whether there was a pick to make."""
        test = self._shown
        if test is None or test.outcome != "choosing":
            return False
        if test.offers:
            self.offers.take(place)
        elif place < len(test.tokens):
            self.link.send(KeepToken(place=place))
        return True

    def _picked(self, place: int) -> None:
        if self._shown is None:
            return
        link, drawn, who = self.link, self._shown.tokens[place], self._shown.who
        if drawn.role == "offered":
            if drawn.commands:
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
        menu, slot = QMenu(self), self._hand.slots[place]
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for kind in drawn.commands:
            menu.addAction(*offers[kind])
        menu.addAction(tr("Score the test again with the values as they are now"), link.sender_of(Rescore()))
        menu.popup(slot.mapToGlobal(slot.rect().center()))
