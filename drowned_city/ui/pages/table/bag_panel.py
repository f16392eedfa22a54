"""What the bag holds: the count-out list, bless and curse, seals, and changes for this game only."""

from collections.abc import Hashable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.bag import Seal
from drowned_city.arkham.tokens import LIMITS, MAX_BAG, SUPPLY, TOKENS, token_name
from drowned_city.table.bag import ChaosBag
from drowned_city.table.notes import changes_since_last_game
from drowned_city.text import tr
from drowned_city.ui.art.tokens import BagView, TokenView
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import CardGrid, FlowLayout, holder, row
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say
from drowned_city.ui.pages.table.token_dialogs import SealDialog

_COME_AND_GO = ("bless", "curse")


class _Seals(Panel):
    def __init__(self, link: TableLink, bag: ChaosBag, seal_button: QWidget) -> None:
        super().__init__(link, spacing=4)
        self._bag, self._seal_button = bag, seal_button

    def shape(self) -> Hashable:
        return self._bag.history.state.bag.seals

    def build(self) -> None:
        before = self._seal_button
        for seal in self._bag.history.state.bag.seals:
            words = tr("{token} on {card}").format(token=token_name(seal.token), card=seal.card)
            release = button(tr("Release"), "normal", partial(self._release, seal))
            release.setAccessibleName(tr("Release {seal}").format(seal=words))
            self.body.add(row(TokenView(seal.token, 34), spacing=10).add(label(words), stretch=1).add(release))
            QWidget.setTabOrder(before, release)
            before = release

    def _release(self, seal: Seal) -> None:
        self._seal_button.setFocus()
        self.link.do(lambda: self._bag.release(seal))


class BagPanel(Panel):
    def __init__(self, link: TableLink, bag: ChaosBag) -> None:
        super().__init__(link, spacing=8)
        self._bag = bag

    def build(self) -> None:
        bag, game = self._bag, self._bag.game
        self._size, self._contents = label("", "overline"), BagView(size=36)
        self._contents.token_clicked.connect(self._edit)
        self._changes, self._supply = label("", "muted"), label("", "warning")
        self._steppers: dict[str, Stepper] = {}
        passing = CardGrid(*map(self._count_control, _COME_AND_GO), min_width=180, spacing=8)
        seal = button(tr("Seal a token…"), "normal", lambda: SealDialog(self, bag).carry_out(self.link))
        self._seals = _Seals(self.link, bag, seal)
        others = [self._count_control(token) for token in TOKENS if token not in _COME_AND_GO]
        if game and game.state.moment.standalone:
            note = tr(
                "This bag is an approximation: it is the campaign’s bag at this point. If the campaign guide’s "
                "Standalone Mode box lists other tokens, change them below."
            )
            self.body.add(Banner(note, "warning"))
        if game is None:
            self.body.add(label(tr("Start again with a new bag"), "overline"), self._new_bags())
        self.body.add(
            self._size,
            self._contents,
            self._since_last_game(),
            self._changes,
            self._supply,
            label(tr("Bless (B) and curse (U)"), "overline"),
            passing,
            row().add(label(tr("Sealed on cards (L)"), "overline"), stretch=1).add(seal),
            self._seals,
            label(tr("Add or remove, for this game only") if game else tr("Add or remove"), "overline"),
            CardGrid(*others, min_width=180, spacing=8),
        )

    def _new_bags(self) -> FlowLayout:
        names = {
            "easy": tr("Easy"),
            "standard": tr("Standard"),
            "hard": tr("Hard"),
            "expert": tr("Expert"),
        }
        refills = ((name, partial(self._bag.refill, level)) for level, name in names.items())
        return FlowLayout(*(button(name, "normal", partial(self.link.do, refill)) for name, refill in refills))

    def _since_last_game(self) -> QWidget | None:
        game = self._bag.game
        found = changes_since_last_game(game.state, game.table.bag) if game and game.table.bag else None
        if found is None:
            return None
        title, gains = found
        words = tr("Since {scenario}: {changes}.") if gains else tr("Unchanged since {scenario}.")
        return label(words.format(scenario=title, changes=self._changes_in_words(gains)))

    def _changes_in_words(self, gains: Mapping[str, int]) -> str:
        return "; ".join(
            (tr("add {token} ×{count}") if gain > 0 else tr("remove {token} ×{count}")).format(
                token=token_name(token), count=abs(gain)
            )
            for token, gain in gains.items()
        )

    def _count_control(self, token: str) -> QWidget:
        name = tr("{token} tokens").format(token=token_name(token))
        self._steppers[token] = stepper = Stepper(0, 0, LIMITS.get(token, MAX_BAG), name)
        stepper.changed.connect(lambda count: self.link.do(lambda: self._bag.set_count(token, count)))
        layout = row(TokenView(token, 34), stepper)
        layout.addStretch()
        return holder(layout)

    def _edit(self, token: str) -> None:
        self._steppers[token].setFocus()

    def show_state(self) -> None:
        bag = self._bag
        in_play, lasting, contents = bag.in_play, bag.lasting, bag.test.bag
        say(self._size, tr("Count out {count} tokens").format(count=sum(contents.values())))
        self._contents.set_counts(contents)
        gains = {token: in_play.get(token, 0) - lasting.get(token, 0) for token in TOKENS if token not in _COME_AND_GO}
        changed = self._changes_in_words({token: gain for token, gain in gains.items() if gain})
        say(self._changes, tr("For this game only: {changes}.").format(changes=changed))
        self._changes.setVisible(bool(changed and bag.game))
        short = ", ".join(token_name(token) for token, count in in_play.items() if count > SUPPLY.get(token, count))
        say(self._supply, tr("That is more than one core set holds of: {tokens}.").format(tokens=short))
        self._supply.setVisible(bool(short))
        self._seals.refresh()
        for token, stepper in self._steppers.items():
            stepper.set_value(in_play.get(token, 0))
