"""Asks which token to seal and where, and what a token is to count as."""

from collections.abc import Iterable

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from drowned_city.arkham.odds import TokenEffect
from drowned_city.arkham.tokens import TOKENS, token_name
from drowned_city.campaigns.actions import MAX_NAME
from drowned_city.table.bag import ChaosBag
from drowned_city.table.skill_test import MAX_VALUE
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import TableLink


def _token_list(tokens: Iterable[str], chosen: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(tr("Token"))
    box.setMaxVisibleItems(len(TOKENS))
    for token in tokens:
        box.addItem(token_name(token), token)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box


class SealDialog(Dialog):
    """With `place`, the token is that one of those drawn."""

    def __init__(self, parent: QWidget, bag: ChaosBag, place: int | None = None) -> None:
        super().__init__(parent, tr("Seal a token"), width=440)
        self._bag, self._place = bag, place
        hand = bag.history.state.bag.hand
        free = {*bag.inside, *(one.token for one in hand if one.out)} if place is None else {hand[place].token}
        self._token = _token_list((token for token in TOKENS if token in free), "elder_sign")
        self._card = QLineEdit()
        self._card.setMaxLength(MAX_NAME)
        self._card.setAccessibleName(tr("On which card?"))
        self.add(label(tr("Token"), "muted"), self._token, label(tr("On which card?"), "muted"), self._card)
        self._accept = self.add_buttons(tr("Seal"))
        self._card.textChanged.connect(self._check)
        self._check()
        (self._token if place is None else self._card).setFocus()

    def _check(self) -> None:
        self._accept.setEnabled(bool(self._card.text().strip() and self._token.count()))

    def carry_out(self, link: TableLink) -> None:
        if self.run():
            link.do(lambda: self._bag.seal(self._token.currentData(), self._card.text(), self._place))


class ValueDialog(Dialog):
    def __init__(self, parent: QWidget, bag: ChaosBag, token: str) -> None:
        super().__init__(parent, tr("Change a token’s value"), width=480)
        self._bag = bag
        self._token = _token_list(TOKENS, token)
        kinds = {"number": tr("A modifier"), "fails": tr("Failure"), "succeeds": tr("Success")}
        self._kind = Segmented(kinds, name=tr("It counts as"))
        self._modifier = Stepper(0, -MAX_VALUE, MAX_VALUE, tr("Modifier"))
        self._again = CheckRow(tr("Reveal another token"))
        self._reach = label("", "muted")
        self.add(self._token, self._kind, self._modifier, self._again, self._reach)
        self.add_buttons(tr("Use this value"))
        self._token.currentIndexChanged.connect(self._show_token)
        self._kind.changed.connect(self._show_kind)
        self._show_token()

    def _show_token(self) -> None:
        test = self._bag.test
        meaning = test.meanings[self._token.currentData()]
        effect = meaning.effect
        self._kind.set_value("fails" if effect.fails else "succeeds" if effect.succeeds else "number")
        self._modifier.set_value(effect.modifier)
        self._again.setChecked(effect.again)
        if meaning.personal and test.member:
            self._reach.setText(tr("For {name} alone, in this game.").format(name=test.member.name))
        else:
            self._reach.setText(tr("For everyone, in this game."))
        self._show_kind()

    def _show_kind(self) -> None:
        self._modifier.setEnabled(self._kind.value() == "number")
        self._again.setEnabled(self._kind.value() != "fails")

    def carry_out(self, link: TableLink) -> None:
        if self.run():
            kind, again = self._kind.value(), self._again.isChecked()
            modifier = self._modifier.value() if kind == "number" else 0
            effect = TokenEffect(modifier, again and kind != "fails", kind == "fails", kind == "succeeds")
            link.do(lambda: self._bag.test.override(self._token.currentData(), effect))
