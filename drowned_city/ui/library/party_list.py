"""The party of a campaign that is being set up."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from drowned_city.arkham.decks.deck import attached_deck
from drowned_city.arkham.investigators import class_name, shown_name
from drowned_city.campaigns.roster import xp_from_card
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import Guide
from drowned_city.text import tr
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.layouts import Grow, column, row
from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.panels import draw_card
from drowned_city.ui.kit.text import label
from drowned_city.ui.party.picker import played_by
from drowned_city.ui.party.starting_xp import StartingXp
from drowned_city.ui.party.veteran_words import veteran_words


class _Seat(Painted, QWidget):
    def __init__(self, guide: Guide, character: Character, leave: Callable[["_Seat"], None]) -> None:
        super().__init__()
        self.picked = character
        name, deck, brings = shown_name(character), attached_deck(character), veteran_words(guide, character)
        self.player = EntryField(tr("Player of {0}").format(name), tr("Player’s name"))
        self.player.setText(character.player)
        self.may_bring_xp = bool(deck or xp_from_card(character))
        self._xp_rows = partial(StartingXp, guide, character, take_unspent=False)
        self.xp = self._xp_rows(is_earned=True)
        self._xp_place = column(self.xp)
        facts = class_name(character.faction), character.facts.get("health"), character.facts.get("sanity")
        about = label(tr("{0} · health {1} · sanity {2}").format(*facts), "small") if character.faction else None
        heading = row(Grow(column(label(name, "strong"), about, spacing=0)))
        remove = icon_button("close", tr("Remove {0}").format(name), partial(leave, self))
        heading.addWidget(remove, 0, Qt.AlignmentFlag.AlignTop)
        attached = label(tr("Deck: {0}").format(deck.name or deck.card.label), "small") if deck else None
        veteran = label(tr("Veteran: {brings}").format(brings=brings), "small") if brings else None
        parts = heading, self.player, veteran, attached, self._xp_place
        self.setLayout(column(*parts, spacing=4, margins=(14, 8, 8, 8)))

    def offer_xp(self, *, is_earned: bool) -> None:
        if is_earned != self.xp.is_earned:
            self.xp = self._xp_rows(is_earned=is_earned)
            self._xp_place.refill(self.xp)

    def paint(self, painter: QPainter) -> None:
        draw_card(painter, self.rect(), self.picked.faction)


class PartyList(QWidget):
    """`named` follows Enter in a player's name."""

    changed = Signal()
    named = Signal()
    drafts_rows_only = True

    def __init__(self, guide: Guide) -> None:
        super().__init__()
        self._guide = guide
        self._seats: list[_Seat] = []
        people = guide.characters
        wanted = tr("Nobody yet. Add {0} to {1} {2}.").format(people.min, people.max, people.many)
        exact = tr("Nobody yet. Add {0} {1}.").format(people.max, people.many if people.max > 1 else people.one)
        self._empty = label(exact if people.min == people.max else wanted, "muted")
        self._body = column(self._empty, spacing=8)
        self.setLayout(self._body)

    def characters(self) -> list[Character]:
        return [played_by(seat.picked, seat.player.text()) for seat in self._seats]

    def draft(self) -> list[Any]:
        return [seat.picked.model_dump(mode="json") for seat in self._seats]

    def restore(self, draft: Any) -> None:
        for seat in list(self._seats):
            self._remove(seat)
        for character in draft:
            self.add(Character.model_validate(character))

    def add(self, character: Character) -> None:
        """In place of anyone of that name, whose player stays."""
        for namesake in [seat for seat in self._seats if seat.picked.name == character.name]:
            character = played_by(character, namesake.player.text())
            self._remove(namesake)
        seat = _Seat(self._guide, character, self._remove)
        seat.player.entered.connect(self.named)
        self._seats.append(seat)
        self._body.add(seat)
        seat.show()
        self._empty.hide()
        self.changed.emit()

    def _remove(self, seat: _Seat) -> None:
        self._seats.remove(seat)
        seat.hide()
        seat.deleteLater()
        self._empty.setVisible(not self._seats)
        self.changed.emit()
        self.named.emit()

    def focus_last(self) -> None:
        self._seats[-1].player.setFocus()

    def offer_xp(self, from_the_beginning: bool, earns_xp: Callable[[], bool]) -> None:
        """A later start asks for XP itself. `earns_xp` takes a replay, so it is asked only where it matters."""
        is_earned = not (from_the_beginning and any(seat.may_bring_xp for seat in self._seats)) or earns_xp()
        for seat in self._seats:
            seat.offer_xp(is_earned=is_earned)
            seat.xp.setVisible(from_the_beginning)

    def starting_values(self) -> dict[str, dict[str, Any]]:
        return {seat.picked.id: seat.xp.added_to({}) for seat in self._seats if not seat.xp.isHidden()}
