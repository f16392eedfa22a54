"""Giving someone another investigator card in the middle of a campaign."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.investigators import transformations
from drowned_city.campaigns.actions import state_after
from drowned_city.campaigns.entry_words import card_change_words
from drowned_city.campaigns.party import card_for, change_investigator
from drowned_city.engine.journal import Character
from drowned_city.session.commands.members import ChangeCard
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import FlowLayout, clear_layout, column, holder
from drowned_city.ui.kit.text import label
from drowned_city.ui.party.home_made import HomeMadeDialog
from drowned_city.ui.party.investigator_search import InvestigatorSearch
from drowned_city.ui.session import WindowSession, attempt


def change_card(parent: QWidget, session: WindowSession, who: str) -> None:
    _ChangeCardDialog(parent.window(), session, who).run()


class _ChangeCardDialog(Dialog):
    def __init__(self, parent: QWidget, session: WindowSession, who: str) -> None:
        members = session.state.log.members
        super().__init__(parent, tr("Another card for {name}").format(name=members[who].name), width=560)
        self._session, self._who = session, who
        self._new: Character | None = None
        self._search = InvestigatorSearch(one.character for one in members.values() if one.id != who)
        self._search.picked.connect(self._picked)
        forms = [
            button(card.name, on_click=partial(self._picked, card_for(members[who].character, card.code)))
            for card in transformations()
        ]
        home_made = button(tr("Home-made…"), on_click=lambda: self._picked(HomeMadeDialog(self).ask()))
        self._choosing = holder(column(self._search, FlowLayout(*forms, home_made)))
        self._outcome = column()
        hint = tr("From this point of the story on. XP, trauma and story cards stay as they are.")
        self.add(label(hint, "muted"), self._choosing, self._outcome)
        self._change = self.add_buttons(tr("Change the card"), self._confirmed)
        self._picked(None)

    def _picked(self, new: Character | None) -> None:
        self._new = None
        clear_layout(self._outcome)
        if new:
            attempt(partial(self._preview, new))
        self._choosing.setVisible(self._new is None)
        self._change.setEnabled(self._new is not None)
        (self._change if self._new else self._search.field).setFocus()
        if self.isVisible():
            self.resize(self.sizeHint())

    def _preview(self, new: Character) -> None:
        state = self._session.state
        status = state_after(state, change_investigator(state, self._who, new).entries).log.members[self._who].status
        self._new = new
        self._outcome.add(label(card_change_words(new), "strong"))
        if status != state.log.members[self._who].status:
            fate = tr("With their trauma, that makes them: {status}.").format(status=state.guide.status_label(status))
            self._outcome.add(label(fate, "warning"))
        self._outcome.add(button(tr("Choose someone else"), "link", partial(self._picked, None)))
        self.fit()

    def _confirmed(self) -> None:
        if self._new and self._session.send(ChangeCard(who=self._who, into=self._new)):
            self.accept()
