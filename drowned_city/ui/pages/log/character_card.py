"""One character's part of the sheet."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from drowned_city.arkham.attached_deck import deck_weaknesses, has_deck, undrawn_weaknesses
from drowned_city.arkham.investigators import shown_name
from drowned_city.campaigns.card_words import weakness_words
from drowned_city.campaigns.party import changing_status, may_withdraw
from drowned_city.campaigns.sheet.values import shown_fields
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import ABSENT, ACTIVE, RETIRED, STATUS
from drowned_city.session.commands.journal import RenamePlayer
from drowned_city.text import tr, trc
from drowned_city.ui.decks.deck_links import DeckOffer, draw_offer, refresh_offer
from drowned_city.ui.dialogs.withdrawing import withdraw_character
from drowned_city.ui.forms.spending import SpendField, spend_field
from drowned_city.ui.kit.dialogs import ask_text
from drowned_city.ui.kit.layouts import STRETCH, Box, column, holder, row
from drowned_city.ui.kit.text import label, no_mnemonic
from drowned_city.ui.kit.theme import px
from drowned_city.ui.pages.log.arrangement import arrange, view_for
from drowned_city.ui.pages.log.field_views import FieldView
from drowned_city.ui.pages.log.parts import LogPart, SheetCard, SheetContext
from drowned_city.ui.pages.log.tiles import LineButton, SmallIconButton
from drowned_city.ui.party.changing import change_card

_HEIGHTS = {"list": 56, "checklist": 56, "pool": 56, "text": 38}


def _deck_words(character: Character) -> str:
    names = weakness_words(deck_weaknesses(character), undrawn_weaknesses(character))
    return tr("Basic weaknesses in the deck: {names}").format(names=names) if has_deck(character) else ""


def _link(offer: DeckOffer | None) -> LineButton | None:
    if offer is None:
        return None
    line = LineButton(offer.text, role="small", link=True)
    line.setAccessibleName(offer.name)
    line.on_click(offer.follow)
    return line


class _Hint(LogPart):
    """One line of what the details list, which opens them."""

    clicked = Signal()

    def __init__(self, context: SheetContext, who: str, fields: list[str]) -> None:
        super().__init__(context)
        self._who, self._fields = who, fields

    def content(self) -> Any:
        state = self.context.session.state
        chosen = state.log.sheet(self._who).values()  # The card of a choice goes without saying.
        sections = (one for one in self.context.panel(self._who).sections if one.field in self._fields)
        return [entry.text for one in sections for entry in one.entries if not entry.id or entry.id not in chosen]

    def build(self, content: list[str]) -> None:
        line = LineButton(" · ".join(" ".join(text.split()) for text in content)[:300], role="small")
        line.setObjectName(f"details {self._who}")
        line.clicked.connect(self.clicked)
        self.body.add(line)


class CharacterCard(LogPart):
    """What matters at a glance, and under it the details, which are built when they are first opened."""

    details_wanted = Signal()

    def __init__(self, context: SheetContext, who: str) -> None:
        super().__init__(context)
        self.who = who
        self.detailed = False
        self._views: list[FieldView] = []
        self._spending: SpendField | None = None

    def content(self) -> Any:
        state = self.context.session.state
        member = state.log.members[self.who]
        return member.character, member.status, list(shown_fields(state, self.who)), self._at_a_glance()

    def _at_a_glance(self) -> list[str]:
        """What the guide picks for the Overview, and whatever has come into sight since it needs attention."""
        fields = shown_fields(self.context.session.state, self.who)
        picked = any("overview" in field.show for field in fields.values())
        return [
            name
            for name, field in fields.items()
            if "overview" in field.show
            or (field.if_ and field.kind != "checklist")
            or (not picked and field.kind != "text")
        ]

    def build(self, content: Any) -> None:
        character, status, fields, at_a_glance = content
        session, guide = self.context.session, self.context.session.guide
        self._views = [view_for(guide, field)(self.context, field, self.who) for field in at_a_glance]
        self._unbuilt = self._detail_fields = [field for field in fields if field not in at_a_glance]
        self._spending = spend_field(session, self.who) if status in (ACTIVE, ABSENT) else None
        self._details_body = column(spacing=4)
        self._details, self._hint = holder(self._details_body), _Hint(self.context, self.who, self._unbuilt)
        self._hint.clicked.connect(self.details_wanted)
        card = SheetCard(stripe=self.context.panel(self.who).faction if status == ACTIVE else "")
        card.setAccessibleName(shown_name(character))
        draw = _link(draw_offer(self.context.page, session, self.who)) if status in (ACTIVE, ABSENT) else None
        card.body.add(self._heading(character, status), arrange(self._views, self._spending))
        card.body.add(row(draw, spacing=2).add(self._hint, stretch=100).add(STRETCH), self._details, STRETCH)
        self.body.add(card)

    def _heading(self, character: Character, status: str) -> Box:
        guide = self.context.session.guide
        self._more = SmallIconButton("more", tr("More for {name}").format(name=shown_name(character)), self._show_menu)
        about = character.player or str(character.facts.get("title", ""))
        player = LineButton(about or tr("Name the player…"), role="small")
        said = tr("Player of {name}: {player}") if character.player else tr("Name the player of {name}")
        player.setAccessibleName(said.format(name=shown_name(character), player=character.player))
        player.on_click(self._rename_player)
        under = row(spacing=2).add(player, stretch=1)
        if status != ACTIVE:
            under.add(status_line := LineButton(guide.status_label(status), role="strong", link=True))
            status_line.on_click(partial(self.context.explain, STATUS, self.who))
        if rules_of(guide).decks and (status in (ACTIVE, ABSENT) or _deck_words(character)):
            under.add(_link(refresh_offer(self.context.page, self.context.session, self.who)))
            under.add(
                deck := LineButton(
                    tr("Deck…") if _deck_words(character) else tr("Add a deck…"), role="small", link=True
                )
            )
            deck.setAccessibleName(tr("Deck of {name}").format(name=shown_name(character)))
            deck.on_click(self._attach_deck)
        top = (
            row(spacing=2, margins=(3, 0, 0, 0))
            .add(label(shown_name(character), "subheading"), stretch=1)
            .add(column(self._more, STRETCH))
        )
        return column(top, under, spacing=0, margins=(0, 3, 0, 0))

    def refresh(self) -> None:
        super().refresh()
        if self.detailed and self._unbuilt:
            self._build_details()
        for part in (*self._views, self._spending, self._hint):
            if part:
                part.refresh()
        self._details.setVisible(self.detailed)
        self._hint.setVisible(not self.detailed and bool(self._hint.content()))

    def details_height(self) -> int:
        """Roughly, so that they need not be built to find out."""
        fields = self.context.session.guide.characters.fields
        return sum(px(_HEIGHTS.get(fields[name].kind, 24)) for name in self._detail_fields)

    def _build_details(self) -> None:
        guide, character = self.context.session.guide, self.context.session.state.log.members[self.who].character
        views = [view_for(guide, field)(self.context, field, self.who) for field in self._unbuilt]
        self._views, self._unbuilt = [*self._views, *views], []
        deck = _deck_words(character)
        self._details_body.add(arrange(views), label(deck, "small") if deck else None)

    def _show_menu(self) -> None:
        session = self.context.session
        status, fates = session.state.log.members[self.who].status, session.guide.characters.fates
        changes = {}
        if status == ACTIVE:
            changes[ABSENT] = tr("Sit out")
        else:
            changes[ACTIVE] = trc("to the party", "Return") if status == ABSENT else tr("Bring back")
        if status in (ACTIVE, ABSENT):
            changes[RETIRED] = tr("Retire")
            changes |= {name: tr("Mark as “{fate}”").format(fate=fate.label) for name, fate in fates.items()}
        menu = QMenu(self.context.page)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(tr("Change the player’s name…"), self._rename_player)
        if rules_of(session.guide).roster:
            menu.addAction(tr("Change the investigator card…"), self._change_card)
        menu.addSeparator()
        for new, text in changes.items():
            menu.addAction(no_mnemonic(text), partial(self._change_status, new))
        if may_withdraw(session.state, self.who):
            menu.addSeparator()
            menu.addAction(tr("Added by mistake…"), self._withdraw)
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _change_status(self, status: str) -> None:
        self.context.session.drafts.finish()
        self.context.write(changing_status(self.context.session.state, self.who, status))

    def _change_card(self) -> None:
        self.context.session.drafts.finish()
        change_card(self.context.page, self.context.session, self.who)

    def _withdraw(self) -> None:
        self.context.session.drafts.finish()
        withdraw_character(self.context.page, self.context.session, self.who)

    def _rename_player(self) -> None:
        session = self.context.session
        character = session.state.log.members[self.who].character
        prompt = tr("Who plays {name}?").format(name=shown_name(character))
        player = ask_text(self.context.page, tr("Player"), prompt, character.player, tr("Rename"))
        if player is not None and player != character.player:
            session.send(RenamePlayer(who=self.who, player=player))

    def _attach_deck(self) -> None:
        from drowned_city.ui.decks.attach import attach_deck

        attach_deck(self.context.page, self.context.session, self.who)
