"""One character's part of the sheet."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from drowned_city.campaigns.party import changing_status, may_withdraw, renaming_player
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import ABSENT, ACTIVE, RETIRED, STATUS
from drowned_city.text import tr
from drowned_city.ui.forms.spending import SpendField
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.dialogs import ask_text
from drowned_city.ui.kit.layouts import STRETCH, column, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label, no_mnemonic
from drowned_city.ui.pages.log.arrangement import arrange, view_for
from drowned_city.ui.pages.log.views import FieldView, Part, SheetContext
from drowned_city.views.fields import spending_field
from drowned_city.views.values import shown_fields


def _deck_words(character: Character) -> str:
    if not character.attachments:
        return ""
    from drowned_city.ui.decks.summary import attached_words

    return attached_words(character)


class CharacterCard(Part):
    def __init__(self, context: SheetContext, who: str) -> None:
        super().__init__(context)
        self.who = who
        self._views: list[FieldView] = []
        self._spending: SpendField | None = None

    def content(self) -> Any:
        state = self.context.session.state
        member = state.log.members[self.who]
        return member.character, member.status, list(shown_fields(state, self.who))

    def build(self, content: Any) -> None:
        character, status, fields = content
        session, guide = self.context.session, self.context.session.guide
        side, deck = [], _deck_words(character)
        if status != ACTIVE:
            side.append(button(guide.status_label(status), "danger" if status in guide.characters.fates else "normal"))
            side[-1].on_click(partial(self.context.explain, STATUS, self.who))
        if rules_of(guide).decks:
            side.append(button(tr("Deck…") if deck else tr("Add a deck…"), "quiet", self._attach_deck))
            side[-1].setAccessibleName(tr("Deck of {name}").format(name=character.name))
        self._more = icon_button("more", tr("More for {name}").format(name=character.name), self._show_menu)
        faction = str(character.facts.get("faction", ""))
        player = character.player and tr("Played by {player}").format(player=character.player)
        about = " · ".join(filter(None, (str(character.facts.get("title", "")), faction.capitalize(), player)))
        self._views = [view_for(guide, field)(self.context, field, self.who) for field in fields]
        spends = status in (ACTIVE, ABSENT) and spending_field(guide)
        self._spending = SpendField(session, self.who, ruled=True) if spends else None
        card = Card(stripe=faction if status == ACTIVE else "")
        card.setAccessibleName(character.name)
        buttons = column(row(*side, self._more, spacing=4), STRETCH, spacing=0)
        heading = row(spacing=4).add(label(character.name, "heading"), stretch=1).add(buttons)
        lines = (label(text, "muted") for text in (about, deck) if text)
        self.body.add(card.add(column(heading, *lines, spacing=0), arrange(self._views, self._spending)))

    def refresh(self) -> None:
        super().refresh()
        for part in (*self._views, self._spending):
            if part:
                part.refresh()

    def flush(self) -> None:
        if self._spending:
            self._spending.flush()

    def _show_menu(self) -> None:
        session = self.context.session
        status, fates = session.state.log.members[self.who].status, session.guide.characters.fates
        changes = {}
        if status == ACTIVE:
            changes[ABSENT] = tr("Sit out")
        else:
            changes[ACTIVE] = tr("Return") if status == ABSENT else tr("Bring back")
        if status in (ACTIVE, ABSENT):
            changes[RETIRED] = tr("Retire")
            changes |= {name: tr("Mark as {fate}").format(fate=fate.label.lower()) for name, fate in fates.items()}
        menu = QMenu(self.context.page)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(tr("Change the player’s name…"), self._rename_player)
        menu.addSeparator()
        for new, text in changes.items():
            menu.addAction(no_mnemonic(text), partial(self._change_status, new))
        if may_withdraw(session.state, self.who):
            menu.addSeparator()
            menu.addAction(tr("Added by mistake…"), self._withdraw)
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _change_status(self, status: str) -> None:
        self.context.drafts.flush()
        self.context.drafts.write(changing_status(self.context.session.state, self.who, status))

    def _withdraw(self) -> None:
        from drowned_city.ui.dialogs.withdrawing import withdraw_character

        self.context.drafts.flush()
        withdraw_character(self.context.page, self.context.session, self.who)

    def _rename_player(self) -> None:
        session = self.context.session
        character = session.state.log.members[self.who].character
        prompt = tr("Who plays {name}?").format(name=character.name)
        player = ask_text(self.context.page, tr("Player"), prompt, character.player, tr("Rename"))
        if player is not None and player != character.player:
            session.do(lambda: renaming_player(session.campaign.journal.entries, character, player))

    def _attach_deck(self) -> None:
        from drowned_city.ui.decks.attach import attach_deck

        attach_deck(self.context.page, self.context.session, self.who)
