"""What the bag holds: the count-out list, bless and curse, seals, and changes for this game only."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.bag import AddTokens, RefillBag, ReleaseToken
from drowned_city.session.commands.cards import UseAbility
from drowned_city.session.commands.skill_tests import Draw
from drowned_city.text import tr, trn
from drowned_city.ui.art.tokens import BagView, TokenView
from drowned_city.ui.kit.buttons import Chip, button
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import CardGrid, FlowLayout, holder, row
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.bag.token_dialogs import SealDialog
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say
from drowned_city.views.table.bag import COME_AND_GO, SealView, TokenCount, bag_view, since_last_game
from drowned_city.views.table.cards import ability_views


class _Seals(Panel):
    def __init__(self, link: TableLink, seal_button: QWidget) -> None:
        super().__init__(link, spacing=4)
        self.seals: tuple[SealView, ...] = ()
        self._seal_button = seal_button

    def shape(self) -> Hashable:
        return self.seals

    def build(self) -> None:
        before = self._seal_button
        for seal in self.seals:
            release = button(
                tr("Release one") if seal.count > 1 else tr("Release"), "normal", partial(self._release, seal)
            )
            release.setAccessibleName(tr("Release {seal}").format(seal=seal.words))
            self.body.add(row(TokenView(seal.token, 34), spacing=10).add(label(seal.words), stretch=1).add(release))
            QWidget.setTabOrder(before, release)
            before = release

    def _release(self, seal: SealView) -> None:
        self._seal_button.setFocus()
        self.link.send(ReleaseToken(token=seal.token, card=seal.card))


class BagPanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=8)

    def build(self) -> None:
        game, bag = self.link.table.campaign_game, bag_view(self.link.table)
        tokens = bag.tokens
        self._size, self._contents = label("", "overline"), BagView(size=32)
        self._contents.token_clicked.connect(self._drawn_by_hand)
        self._changes, self._supply = label("", "muted"), label("", "warning")
        self._steppers: dict[str, Stepper] = {}
        passing = CardGrid(
            *(self._count_control(one) for one in tokens if one.token in COME_AND_GO), min_width=180, spacing=8
        )
        abilities = self._ability_controls()
        seal = button(tr("Seal tokens…"), "normal", lambda: SealDialog(self, self.link).carry_out())
        self._seals = _Seals(self.link, seal)
        others = [self._count_control(one) for one in tokens if one.token not in COME_AND_GO]
        heading = tr("Add or remove, for this game only") if game else tr("Add or remove")
        counts = holder(CardGrid(*others, min_width=180, spacing=8))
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
            label(tr("Drawing from a real bag? Click the token that came out."), "muted"),
            label(tr("Bless (B) and curse (U)"), "overline"),
            passing,
            label(bag.set_up, "muted") if bag.set_up else None,
            *abilities,
            row().add(label(tr("Sealed on cards (L)"), "overline"), stretch=1).add(seal),
            self._seals,
            label(since) if game and (since := since_last_game(game)) else None,
            self._changes,
            self._supply,
            self._opener(heading, counts) if game and not game.state.moment.standalone else label(heading, "overline"),
            counts,
        )

    def _opener(self, heading: str, counts: QWidget) -> FlowLayout:
        """A campaign's bag is seldom changed by hand, and without them the tab needs no scrolling."""
        chip = Chip(heading)
        chip.on_click(lambda: counts.setVisible(chip.isChecked()))
        counts.hide()
        return FlowLayout(chip)

    def _new_bags(self) -> FlowLayout:
        names = {
            "easy": tr("Easy"),
            "standard": tr("Standard"),
            "hard": tr("Hard"),
            "expert": tr("Expert"),
        }
        refills = ((name, RefillBag.model_validate({"difficulty": level})) for level, name in names.items())
        return FlowLayout(*(button(name, "normal", self.link.sender_of(refill)) for name, refill in refills))

    def _set_count(self, token: str, count: int) -> None:
        self.link.send(AddTokens(token=token, count=count - self._in_play[token]))

    def _count_control(self, kind: TokenCount) -> QWidget:
        token = kind.token
        self._steppers[token] = stepper = Stepper(0, 0, kind.most, tr("{token} tokens").format(token=kind.name))
        stepper.changed.connect(partial(self._set_count, token))
        layout = row(TokenView(token, 34), stepper)
        layout.addStretch()
        return holder(layout)

    def _drawn_by_hand(self, token: str) -> None:
        self.link.send(Draw(token=token))

    def _ability_controls(self) -> list[QWidget | FlowLayout]:
        abilities, parts = ability_views(self.link.table), list[QWidget | FlowLayout]()
        self._abilities = [
            button(one.label, "normal", self.link.sender_of(UseAbility(who=one.who, ability=one.id)))
            for one in abilities
        ]
        for name in dict.fromkeys(one.name for one in abilities):
            own = (control for one, control in zip(abilities, self._abilities, strict=True) if one.name == name)
            parts += [label(name, "overline"), FlowLayout(*own, spacing=6)]
        return parts

    def show_state(self) -> None:
        bag = bag_view(self.link.table)
        self._in_play: dict[str, int] = {one.token: one.in_play for one in bag.tokens}
        say(self._size, trn("Count out {count} token", "Count out {count} tokens", bag.size).format(count=bag.size))
        self._contents.set_counts({one.token: one.inside for one in bag.tokens if one.inside})
        for target, words in ((self._changes, bag.changes), (self._supply, bag.short_supply)):
            say(target, words)
            target.setVisible(bool(words))
        for ability, control in zip(ability_views(self.link.table), self._abilities, strict=True):
            control.setEnabled(ability.possible)
        self._seals.seals = bag.seals
        self._seals.refresh()
        for token, stepper in self._steppers.items():
            stepper.set_value(self._in_play[token])
