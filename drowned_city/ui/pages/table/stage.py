"""The draw itself: the tokens, the result, the chance, and the buttons that draw."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from drowned_city.arkham.bag import Drawn
from drowned_city.arkham.odds import ChainResult
from drowned_city.arkham.tokens import numeric_value, token_name
from drowned_city.table.bag import ChaosBag
from drowned_city.table.skill_test import SkillTest
from drowned_city.text import percent, tr
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, column, row
from drowned_city.ui.kit.painting import RIGHT
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.pages.table.hand import HandView
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import KeyButton, Readout, Remarks, effect_words, say, skill_names
from drowned_city.ui.pages.table.token_dialogs import SealDialog


class Stage(Panel):
    def __init__(self, link: TableLink, bag: ChaosBag) -> None:
        super().__init__(link)
        self._bag, self._turn = bag, bag.history.state.turns

    def build(self) -> None:
        link, bag = self.link, self._bag
        self._who = Readout(15, RIGHT, display=False)
        self._test, self._chance = Readout(20, RIGHT), Readout(60, RIGHT)
        self._gain, self._holds = Readout(14, RIGHT, display=False), Readout(13, RIGHT, display=False)
        self._verdict, self._sum = Readout(32), Readout(15, RIGHT, display=False)
        self._chance.setAccessibleName(tr("Chance of success"))
        self._verdict.setAccessibleName(tr("Result"))
        self._effects = Remarks()
        self._draw = KeyButton(tr("Draw"), tr("Space"), lambda: link.do(bag.draw), "primary")
        self._another = KeyButton(tr("Another"), "N", lambda: link.do(bag.reveal_another))
        self._several = KeyButton(tr("Several"), "S", lambda: link.do(bag.draw_several))
        self._cancel = KeyButton(tr("Redraw"), "X", lambda: link.do(bag.cancel))
        self._return = KeyButton(tr("Return"), "R", lambda: link.do(bag.put_back))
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
        test = self._bag.test
        state = test.state
        notes = [self._note(drawn, test) for drawn in state.bag.hand]
        self._hand.show_hand(state.bag.hand, notes, new_test=state.turns != self._turn)
        self._turn = state.turns
        self._show_chance(test)
        self._show_result(test)
        for control, usable in ((self._cancel, state.bag.counting), (self._return, state.bag.hand)):
            if control.hasFocus() and not usable:
                self._draw.setFocus(Qt.FocusReason.OtherFocusReason)
            control.setEnabled(bool(usable))

    def _note(self, drawn: Drawn, test: SkillTest) -> str:
        if drawn.role in ("ignored", "cancelled"):
            return tr("ignored") if drawn.role == "ignored" else tr("cancelled")
        if not drawn.out:
            return tr("sealed")
        plain = numeric_value(drawn.token) is not None and not test.meanings[drawn.token].overridden
        return "" if plain else effect_words(test.effects[drawn.token], short=True)

    def _show_chance(self, test: SkillTest) -> None:
        name = skill_names()[test.skill_name] if test.member else tr("Skill")
        words = tr("{name} {skill} against {difficulty}")
        self._test.show_text(words.format(name=name, skill=test.skill, difficulty=test.difficulty), "story_text")
        self._who.show_text(test.member.name if test.member else "")
        odds, size = test.odds, sum(test.bag.values())
        self._chance.show_text(percent(odds.chance(test.skill, test.difficulty)) if odds else "–", "accent")
        better = percent(odds.chance(test.skill + 1, test.difficulty)) if odds else ""
        self._gain.show_text(tr("{chance} with one more point").format(chance=better) if odds else "")
        holds = [tr("{count} in the bag").format(count=size) if size else tr("The bag is empty")]
        holds += [f"{test.bag[token]} {token_name(token)}" for token in ("bless", "curse") if token in test.bag]
        if seals := test.state.bag.seals:
            holds.append(tr("{count} sealed").format(count=len(seals)))
        self._holds.show_text(" · ".join(holds), "muted")

    def _show_result(self, test: SkillTest) -> None:
        result, bag = test.result, test.state.bag
        notes = [f"{token_name(token)}: {text}" for token, text in test.side_effects()]
        if bag.choosing:
            self._verdict.show_text(tr("Keep one"))
            notes = [tr("Click it, or press its place from the left, 1 to 9. S draws one more.")]
        elif result is None:
            self._verdict.show_text(tr("Ready") if test.bag else tr("Nothing to draw"), "muted")
        elif result.reveal_another:
            self._verdict.show_text(tr("Reveal another token"), "warning")
        else:
            self._verdict.show_text(self._verdict_words(result), "good" if result.passed else "danger")
        if test.boon_ready and "auto_fail" in bag.counting:
            notes.append(tr("Boon of Athena: you may redraw this, once a game."))
        parts = [tr("Total {total}").format(total=result.total)] if result else []
        parts += [tr("Test {number}").format(number=test.state.turns)] if bag.hand else []
        self._sum.show_text(" · ".join(parts))
        say(self._effects, "\n".join(dict.fromkeys(notes)))

    def _verdict_words(self, result: ChainResult) -> str:
        if result.automatic:
            words = tr("Automatic success, by {n}") if result.passed else tr("Automatic failure, by {n}")
        else:
            words = tr("Passed by {n}") if result.passed else tr("Failed by {n}")
        return words.format(n=abs(result.margin))

    def _picked(self, place: int) -> None:
        link, bag = self.link, self._bag
        drawn = bag.history.state.bag.hand[place]
        if drawn.role == "offered":
            link.do(lambda: bag.keep(place))
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if drawn.role == "counts":
            menu.addAction(tr("Cancel it and redraw"), lambda: link.do(lambda: bag.cancel(place)))
            menu.addAction(tr("Ignore it"), lambda: link.do(lambda: bag.ignore(place)))
        elif drawn.role == "ignored":
            menu.addAction(tr("Count it too"), lambda: link.do(lambda: bag.keep(place)))
        if drawn.out:
            menu.addAction(tr("Seal it on a card…"), lambda: SealDialog(self, bag, place).carry_out(link))
        if menu.isEmpty():
            menu.close()
        else:
            slot = self._hand.slots[place]
            menu.popup(slot.mapToGlobal(slot.rect().center()))
