"""What the bag holds: the tokens to count out, Bless and Curse, seals, changes for this game, and the tests so far."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.bag import RefillBag, ReleaseToken
from drowned_city.session.commands.skill_checks import Draw
from drowned_city.text import spaced, tr
from drowned_city.ui.art.tokens import BagView, TokenView
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import show_message
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, holder, row
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.counters import Dial, ability_button, in_line
from drowned_city.ui.pages.table.link import MenuEntry
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import KeyButton
from drowned_city.ui.pages.table.skill_checks.token_dialogs import ContentsDialog, ValueDialog, set_count
from drowned_city.views.table.bag import COME_AND_GO, BagContents, SealView, bag_view, since_last_game
from drowned_city.views.table.cards import any_time_abilities
from drowned_city.views.table.offers import TableOffer
from drowned_city.views.table.results import taken_views

_LISTED = 60
Bag = tuple[BagContents, tuple[TableOffer, ...]]


class BagPanel(Panel[Bag]):
    def read(self) -> Bag:
        return bag_view(self.link.table), any_time_abilities(self.link.table)

    def shape(self, view: Bag) -> object:
        return view[0].seals, view[1], view[0].set_up

    def build(self, view: Bag) -> None:
        (bag, abilities), link, game = view, self.link, self.link.table.campaign_game
        if game and game.state.moment.standalone:
            note = tr(
                "This bag is an approximation: it is the campaign’s bag at this point. If the campaign guide’s "
                "Standalone Mode box lists other tokens, change them below."
            )
            self.body.add(Banner(note, "warning"))
        self._summary, self._contents, self._changes = label("", "overline"), BagView(size=32), label("", "muted")
        self._contents.token_clicked.connect(lambda token: link.send(Draw(token=token)))
        self._dials = {
            one.token: Dial(
                one.name,
                partial(set_count, link, one.token),
                tr("{token} tokens").format(token=one.name),
                most=one.most,
            )
            for one in bag.tokens
            if one.token in COME_AND_GO
        }
        seal = KeyButton(tr("Seal…"), "L", link.acting("seal"))
        change = button(tr("Add or remove…"), on_click=lambda: ContentsDialog(self.window(), link).run())
        self._more = button(tr("More"), "quiet", self._offer_more)
        controls = FlowLayout(*self._dials.values(), *map(in_line, (seal, change, self._more)), spacing=8)
        notes = (bag.set_up, since_last_game(game) if game else "")
        self.body.add(
            self._summary,
            self._contents,
            controls,
            *map(self._seal, bag.seals),
            *(ability_button(link, one) for one in abilities),
            self._changes,
            *(label(note, "muted") for note in notes if note),
        )

    def _seal(self, seal: SealView) -> QWidget:
        words, name = (
            tr("Release one") if seal.count > 1 else tr("Release"),
            tr("Release {seal}").format(seal=seal.words),
        )
        release = button(words, "link", self.link.acting(ReleaseToken(token=seal.token, card=seal.card)), name=name)
        release.setAccessibleDescription(words)
        return holder(row(TokenView(seal.token, 28), label(seal.words), release, STRETCH))

    def _offer_more(self) -> None:
        entries = [
            MenuEntry(tr("Change a token’s value…"), lambda: ValueDialog(self.window(), self.link, "0").run()),
            MenuEntry(tr("The tests so far…"), self._list_tests),
        ]
        levels = {"easy": tr("Easy"), "standard": tr("Standard"), "hard": tr("Hard"), "expert": tr("Expert")}
        for level, name in () if self.link.table.campaign_game else levels.items():
            refill = RefillBag.model_validate({"difficulty": level})
            entries.append(MenuEntry(tr("New bag: {difficulty}").format(difficulty=name), refill))
        self.link.offer(self._more, entries)

    def _list_tests(self) -> None:
        lines = "\n".join(test.line for test in taken_views(self.link.table, _LISTED))
        show_message(self.window(), tr("Latest tests"), lines or tr("Each draw of this game will be listed here."))

    def show_view(self, view: Bag) -> None:
        bag = view[0]
        self._summary.say(bag.summary)
        self._changes.say(spaced(bag.changes, bag.short_supply))
        self._contents.set_counts({one.token: one.inside for one in bag.tokens if one.in_play})
        for one in bag.tokens:
            if dial := self._dials.get(one.token):
                dial.show_value(one.in_play)
