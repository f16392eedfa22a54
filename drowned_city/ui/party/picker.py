"""Choosing who to play: from the game's roster, or by name."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from drowned_city.arkham.investigators import shown_name
from drowned_city.campaigns.actions import MAX_NAME
from drowned_city.campaigns.library import Library
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import Guide
from drowned_city.text import tr
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import FlowLayout, Grow, column, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import hidden
from drowned_city.ui.party.chosen import ChosenCharacter
from drowned_city.ui.party.home_made import HomeMadeDialog
from drowned_city.ui.party.investigator_search import InvestigatorSearch
from drowned_city.ui.party.veterans import VeteransDialog


class CharacterChooser(QWidget):
    """`picked` carries a Character who is not among those taken."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._taken: list[Character] = []
        self._refusal = hidden(label(role="warning"))

    def set_taken(self, characters: Sequence[Character]) -> None:
        self._taken = list(characters)
        self._refusal.hide()

    def _offer(self, character: Character | None) -> None:
        if character is None:
            return
        twice = any(other.name.casefold() == character.name.casefold() for other in self._taken)
        self._refusal.say(tr("{0} is already in this campaign.").format(shown_name(character)) if twice else "")
        self.setFocus()
        if not twice:
            self.picked.emit(character)


class _InvestigatorChooser(CharacterChooser):
    def __init__(self, guide: Guide, library: Library | None, single: bool) -> None:
        super().__init__()
        self._guide, self._library, self._single = guide, library, single
        self._search = InvestigatorSearch()
        self._search.picked.connect(self._offer)
        from_deck = button(tr("From a deck…"), on_click=self._from_deck)
        home_made = button(tr("Home-made…"), on_click=self._home_made)
        veterans = button(tr("From a campaign…"), on_click=self._veterans)
        self.setLayout(column(self._search, self._refusal, FlowLayout(from_deck, veterans, home_made), spacing=8))
        self.setFocusProxy(self._search.field)

    def set_taken(self, characters: Sequence[Character]) -> None:
        super().set_taken(characters)
        self._search.set_taken(characters)

    def _from_deck(self) -> None:
        from drowned_city.ui.decks.deck_dialog import character_from_deck

        self._offer(character_from_deck(self))

    def _veterans(self) -> None:
        seats = 1 if self._single else self._guide.characters.max - len(self._taken)
        for veteran in VeteransDialog(self, self._library, self._guide, self._taken, seats).ask():
            self._offer(veteran)

    def _home_made(self) -> None:
        self._offer(HomeMadeDialog(self).ask())


class _NameChooser(CharacterChooser):
    def __init__(self, guide: Guide) -> None:
        super().__init__()
        self._guide = guide
        self._field = EntryField(tr("Name of the {0}").format(guide.characters.one))
        self._field.entered.connect(self._typed)
        entry = row(Grow(self._field), button(tr("Add"), on_click=self._typed))
        self._suggested = {
            name: button(name, on_click=partial(self._offer_name, name), icon="plus")
            for name in guide.characters.suggestions
        }
        self.setLayout(column(entry, self._refusal, FlowLayout(*self._suggested.values(), spacing=6)))
        self.setFocusProxy(self._field)

    def set_taken(self, characters: Sequence[Character]) -> None:
        super().set_taken(characters)
        for name, suggestion in self._suggested.items():
            suggestion.setEnabled(all(character.name != name for character in characters))

    def _typed(self) -> None:
        if name := self._field.text().strip():
            self._field.clear()
            self._offer_name(name)

    def _offer_name(self, name: str) -> None:
        self._offer(character_named(self._guide, name))


def chooser_for(guide: Guide, library: Library | None = None, *, single: bool = False) -> CharacterChooser:
    """Veterans can come from the campaigns in `library`: several at once, unless `single`."""
    return _InvestigatorChooser(guide, library, single) if rules_of(guide).roster else _NameChooser(guide)


def played_by(character: Character, player: str) -> Character:
    return character.model_copy(update={"player": " ".join(player.split())})


def pick_character(
    parent: QWidget | None, guide: Guide, taken: Sequence[Character], library: Library | None = None
) -> Character | None:
    """Someone new, with their player's name and perhaps a deck. None if the player cancels."""

    def follow_choice() -> None:
        if chosen.character and chosen.character.player:
            player.setText(chosen.character.player)
        go_on.setEnabled(chosen.character is not None)
        dialog.resize(dialog.sizeHint())

    dialog, chooser = Dialog(parent, tr("Who joins?")), chooser_for(guide, library, single=True)
    player = line_edit(tr("Player’s name"), tr("Player’s name (optional)"), most=MAX_NAME)
    chosen = ChosenCharacter(chooser, player)
    dialog.add(chosen)
    go_on = dialog.add_buttons(tr("Continue"))
    chooser.set_taken(taken)
    chooser.picked.connect(chosen.take)
    chosen.changed.connect(follow_choice)
    chosen.take(None)
    return played_by(chosen.character, player.text()) if dialog.run() and chosen.character else None
