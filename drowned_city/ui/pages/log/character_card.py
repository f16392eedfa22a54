"""One character's part of the sheet."""

from functools import partial
from typing import Any

from drowned_city.arkham.attached_deck import deck_weaknesses, has_deck, undrawn_weaknesses
from drowned_city.arkham.investigators import shown_name
from drowned_city.campaigns.card_words import weakness_words
from drowned_city.campaigns.party import changing_status, may_withdraw
from drowned_city.campaigns.sheet.values import shown_fields
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import ABSENT, ACTIVE, RETIRED, STATUS
from drowned_city.session.commands.journal import EditLog
from drowned_city.session.commands.members import RenamePlayer
from drowned_city.text import tr, trc
from drowned_city.ui.decks.deck_links import DeckOffer, draw_offer, refresh_offer
from drowned_city.ui.dialogs.explaining import explain
from drowned_city.ui.dialogs.withdrawing import withdraw_character
from drowned_city.ui.forms.spending import spend_field
from drowned_city.ui.kit.dialogs import ask_text
from drowned_city.ui.kit.layouts import STRETCH, Box, Grow, Item, column, row
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label, no_mnemonic
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import named, popup_menu
from drowned_city.ui.pages.log.arrangement import arrange, view_for
from drowned_city.ui.pages.log.field_views import FieldView
from drowned_city.ui.pages.log.parts import LogPart, SheetCard, SheetContext
from drowned_city.ui.pages.tiles import LineButton, SmallIconButton
from drowned_city.ui.party.changing import change_card

_HEIGHTS = {"list": 56, "checklist": 56, "pool": 56, "text": 38}


def _deck_words(character: Character) -> str:
    names = weakness_words(deck_weaknesses(character), undrawn_weaknesses(character))
    return tr("Basic weaknesses in the deck: {names}").format(names=names) if has_deck(character) else ""


def _link(offer: DeckOffer | None) -> LineButton | None:
    return named(LineButton(offer.text, offer.follow, link=True), offer.name) if offer else None


class CharacterCard(LogPart):
    """What matters at a glance, and under it the details, which are built when they are first opened."""

    def __init__(self, context: SheetContext, who: str) -> None:
        super().__init__(context)
        self.who = who

    def content(self) -> Any:
        state = self.session.state
        member = state.log.members[self.who]
        return member.character, member.status, list(shown_fields(state, self.who)), self._at_a_glance()

    def _at_a_glance(self) -> list[str]:
        """What the guide picks for the Overview, and whatever has come into sight since it needs attention."""
        fields = shown_fields(self.session.state, self.who)
        picked = any("overview" in field.show for field in fields.values())
        return [
            name
            for name, field in fields.items()
            if "overview" in field.show
            or (field.if_ and field.kind != "checklist")
            or (not picked and field.kind != "text")
        ]

    def build(self, content: Any) -> list[Item]:
        character, status, fields, at_a_glance = content
        seated = status in (ACTIVE, ABSENT)
        self._views = self._views_of(at_a_glance)
        self._detail_fields = [field for field in fields if field not in at_a_glance]
        self._spending = spend_field(self.session, self.who) if seated else None
        self._details, self._hint = Refillable(spacing=4), Refillable()
        draw = _link(draw_offer(self.context.page, self.session, self.who)) if seated else None
        card = SheetCard(
            "",
            self._heading(character, status),
            arrange(self._views, self._spending),
            row(draw, Grow(self._hint, 100), STRETCH, spacing=2),
            self._details,
            STRETCH,
            stripe=character.faction if status == ACTIVE else "",
        )
        return [named(card, shown_name(character))]

    def _views_of(self, fields: list[str]) -> list[FieldView]:
        return [view_for(self.session.guide, field)(self.context, field, self.who) for field in fields]

    def _heading(self, character: Character, status: str) -> Box:
        guide, name, opener = self.session.guide, shown_name(character), self.context.opener
        self._more = SmallIconButton("more", tr("More for {name}").format(name=name), self._show_menu)
        about = character.player or str(character.facts.get("title", ""))
        player = LineButton(about or tr("Name the player…"), self._rename_player)
        said = tr("Player of {name}: {player}") if character.player else tr("Name the player of {name}")
        under = row(Grow(named(player, said.format(name=name, player=character.player))), spacing=2)
        if status != ACTIVE:
            under.add(
                LineButton(guide.status_label(status), opener(explain, STATUS, self.who), role="strong", link=True)
            )
        if rules_of(guide).decks and (status in (ACTIVE, ABSENT) or has_deck(character)):
            deck = LineButton(tr("Deck…") if has_deck(character) else tr("Add a deck…"), self._attach_deck, link=True)
            refresh = _link(refresh_offer(self.context.page, self.session, self.who))
            under.add(refresh, named(deck, tr("Deck of {name}").format(name=name)))
        top = row(Grow(label(name, "subheading")), column(self._more, STRETCH), spacing=2, margins=(3, 0, 0, 0))
        return column(top, under, spacing=0, margins=(0, 3, 0, 0))

    def refresh(self) -> None:
        super().refresh()
        if detailed := self.context.details.isChecked():
            self._details.fill_for(self._detail_fields, self._build_details)
        for part in (*self._views, self._spending):
            if part:
                part.refresh()
        self._details.setVisible(detailed)
        self._hint.fill_for("" if detailed else self._details_in_brief(), self._build_hint)

    def details_height(self) -> int:
        """Roughly, so that they need not be built to find out."""
        fields = self.session.guide.characters.fields
        return sum(px(_HEIGHTS.get(fields[name].kind, 24)) for name in self._detail_fields)

    def _build_details(self, fields: list[str]) -> list[Item]:
        views, deck = self._views_of(fields), _deck_words(self.session.state.log.members[self.who].character)
        self._views += views
        return [arrange(views), label(deck, "small") if deck else None]

    def _details_in_brief(self) -> str:
        chosen = self.session.state.log.sheet(self.who).values()  # The card of a choice goes without saying.
        sections = (one for one in self.context.panel(self.who).sections if one.field in self._detail_fields)
        texts = (entry.text for one in sections for entry in one.entries if not entry.id or entry.id not in chosen)
        return " · ".join(" ".join(text.split()) for text in texts)[:300]

    def _build_hint(self, words: str) -> list[Item]:
        """A line that opens the details."""
        if not words:
            return []
        line = LineButton(words, self.context.details.click)
        line.setObjectName(f"details {self.who}")
        return [line]

    def _show_menu(self) -> None:
        session = self.session
        status, fates = session.state.log.members[self.who].status, session.guide.characters.fates
        changes = {}
        if status == ACTIVE:
            changes[ABSENT] = tr("Sit out")
        else:
            changes[ACTIVE] = trc("to the party", "Return") if status == ABSENT else tr("Bring back")
        if status in (ACTIVE, ABSENT):
            changes[RETIRED] = tr("Retire")
            changes |= {name: tr("Mark as “{fate}”").format(fate=fate.label) for name, fate in fates.items()}
        menu = popup_menu(self.context.page)
        menu.addAction(tr("Change the player’s name…"), self._rename_player)
        if rules_of(session.guide).roster:
            menu.addAction(tr("Change the investigator card…"), self.context.opener(change_card, self.who))
        menu.addSeparator()
        for new, text in changes.items():
            menu.addAction(no_mnemonic(text), partial(self._change_status, new))
        if may_withdraw(session.state, self.who):
            menu.addSeparator()
            menu.addAction(tr("Added by mistake…"), self.context.opener(withdraw_character, self.who))
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _change_status(self, status: str) -> None:
        session = self.session
        session.drafts.finish()
        if session.send(EditLog(adjustments=tuple(changing_status(session.state, self.who, status)))):
            session.drafts.entered.emit(session.campaign.journal.entries[-1])

    def _rename_player(self) -> None:
        session = self.session
        character = session.state.log.members[self.who].character
        prompt = tr("Who plays {name}?").format(name=shown_name(character))
        player = ask_text(self.context.page, tr("Player"), prompt, character.player, tr("Rename"))
        if player is not None and player != character.player:
            session.send(RenamePlayer(who=self.who, player=player))

    def _attach_deck(self) -> None:
        from drowned_city.ui.decks.attach import attach_deck

        attach_deck(self.context.page, self.session, self.who)
