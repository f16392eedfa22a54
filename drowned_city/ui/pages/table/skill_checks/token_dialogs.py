"""Asks which tokens to seal and where, what a token is to count as, and how many of each the bag has."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.tokens import TOKENS, token_name
from drowned_city.campaigns.actions import MAX_NAME
from drowned_city.session.commands.bag import AddTokens, SealTokens
from drowned_city.session.commands.skill_checks import SealDrawn, SetTokenValue
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.text import tr
from drowned_city.ui.art.tokens import TokenView
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import DropDown, line_edit
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.views.table.bag import bag_view
from drowned_city.views.table.next_draw import tester_view
from drowned_city.views.table.reference import reference_view


def set_count(link: TableLink, token: str, count: int) -> None:
    link.send(AddTokens(token=token, count=count - link.table.bag.in_play.get(token, 0)))


def _token_steppers(steppers: dict[str, Stepper], min_width: int) -> CardGrid:
    lines = (holder(row(TokenView(token, 34), one, STRETCH)) for token, one in steppers.items())
    return CardGrid(*lines, min_width=min_width, spacing=8)


class SealDialog(Dialog):
    """`drawn` is a token of a test: its number, its place and its id."""

    def __init__(self, parent: QWidget, link: TableLink, drawn: tuple[int, int, str] | None = None) -> None:
        super().__init__(parent, tr("Seal a token") if drawn else tr("Seal tokens"), width=440 if drawn else 640)
        self._link, self._drawn = link, drawn
        self._counts = {
            one.token: Stepper(0, 0, one.inside, tr("{token} to seal").format(token=one.name))
            for one in bag_view(link.table).tokens
            if one.inside and not drawn
        }
        self._card = line_edit(tr("On which card?"), tr("Optional"), most=MAX_NAME)
        tokens = TokenView(drawn[2], 48) if drawn else _token_steppers(self._counts, 170)
        self.add(tokens, label(tr("On which card?"), "muted"), self._card)
        self._accept = self.add_buttons(tr("Seal"))
        for stepper in self._counts.values():
            stepper.changed.connect(self._check)
        self.accepted.connect(self._seal)
        self._check()
        next(iter(self._counts.values()), self._card).setFocus()

    def _tokens(self) -> tuple[str, ...]:
        return tuple(token for token, stepper in self._counts.items() for _ in range(stepper.value()))

    def _check(self) -> None:
        self._accept.setEnabled(bool(self._drawn or self._tokens()))

    def _seal(self) -> None:
        if self._drawn:
            self._link.send(SealDrawn(test=self._drawn[0], place=self._drawn[1], card=self._card.text()))
        else:
            self._link.send(SealTokens(tokens=self._tokens(), card=self._card.text()))


class ContentsDialog(Dialog):
    """Each change is saved at once."""

    def __init__(self, parent: QWidget, link: TableLink) -> None:
        title = tr("Add or remove, for this game only") if link.table.campaign_game else tr("Add or remove")
        super().__init__(parent, title, width=800)
        self._link, self._counts, self._refusal = link, dict[str, Stepper](), label("", "warning")
        for kind in bag_view(link.table).tokens:
            self._counts[kind.token] = stepper = Stepper(
                kind.in_play, 0, kind.most, tr("{token} tokens").format(token=kind.name)
            )
            stepper.changed.connect(partial(self._set_count, kind.token))
        self.add(_token_steppers(self._counts, 175), self._refusal)
        self.add_button(tr("Done"), "primary", self.accept)

    def _set_count(self, token: str, count: int) -> None:
        set_count(self._link, token, count)
        self._counts[token].set_value(self._link.table.bag.in_play.get(token, 0))
        self._refusal.setText(self._link.refusal)


class ValueDialog(Dialog):
    def __init__(self, parent: QWidget, link: TableLink, token: str) -> None:
        super().__init__(parent, tr("Change a token’s value"), width=480)
        self._link, self._tester = link, tester_view(link.table)
        self._symbols = {one.token: one for one in reference_view(link.table).symbols}
        self._token = DropDown(tr("Token"), ((one, token_name(one)) for one in TOKENS), token)
        kinds = {"number": tr("A modifier"), "fails": tr("Failure"), "succeeds": tr("Success")}
        self._kind = Segmented(kinds, name=tr("It counts as"))
        self._modifier = Stepper(0, -MAX_VALUE, MAX_VALUE, tr("Modifier"))
        self._again = CheckRow(tr("Reveal another token"))
        self._reach = Segmented({"one": self._tester.name, "all": tr("Everyone")}, name=tr("Whose value it is"))
        self.add(self._token, self._kind, self._modifier, self._again, self._reach if self._tester.who else None)
        self._restore = self.add_button(tr("Use the printed value"), "quiet", self._restore_value)
        self.add_buttons(tr("Use this value"))
        self._token.currentIndexChanged.connect(self._show_token)
        self._kind.changed.connect(self._show_kind)
        self.accepted.connect(self._use_value)
        self._show_token()

    def _show_token(self) -> None:
        symbol = self._symbols[self._token.currentData()]
        self._kind.set_value(symbol.automatic or "number")
        self._modifier.set_value(symbol.modifier)
        self._again.setChecked(symbol.again)
        self._reach.set_value("one" if symbol.personal else "all")
        self._restore.setVisible(symbol.overridden)
        self._show_kind()

    def _restore_value(self) -> None:
        symbol = self._symbols[self._token.currentData()]
        self.reject()
        self._link.send(
            SetTokenValue(who=self._tester.who or None, token=symbol.token, for_all=not symbol.personal, restore=True)
        )

    def _show_kind(self) -> None:
        self._modifier.setEnabled(self._kind.value() == "number")
        self._again.setEnabled(self._kind.value() != "fails")

    def _use_value(self) -> None:
        kind = self._kind.value()
        command = SetTokenValue(
            who=self._tester.who or None,
            token=self._token.currentData(),
            for_all=self._reach.value() == "all",
            modifier=self._modifier.value() if kind == "number" else 0,
            again=self._again.isChecked() and kind != "fails",
            automatic="fails" if kind == "fails" else "succeeds" if kind == "succeeds" else None,
        )
        self._link.send(command)
