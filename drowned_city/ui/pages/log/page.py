"""The whole campaign log at a glance."""

from typing import Any

from PySide6.QtGui import QResizeEvent, QShowEvent

from drowned_city.campaigns.actions import bar_to_joining
from drowned_city.campaigns.party import unreplaced
from drowned_city.campaigns.sheet.fields import fields_not_begun
from drowned_city.campaigns.sheet.side_stories import may_set_out
from drowned_city.engine.journal import Edit
from drowned_city.guide.schema import ABSENT, ACTIVE
from drowned_city.text import tr
from drowned_city.ui.dialogs.explaining import explain
from drowned_city.ui.dialogs.setting_out import start_side_story
from drowned_city.ui.kit.buttons import Chip, button, icon_button
from drowned_city.ui.kit.layouts import CardGrid, Grow, Item, column, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.refill import keep_scroll_and_focus
from drowned_city.ui.kit.text import label, no_mnemonic, set_tooltip
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import popup_menu
from drowned_city.ui.pages.log.campaign_sheet import CampaignSheet
from drowned_city.ui.pages.log.character_card import CharacterCard
from drowned_city.ui.pages.log.parts import GAP, LogPart, SheetContext
from drowned_city.ui.pages.log.reason_bar import ReasonBar
from drowned_city.ui.pages.notices import Notices
from drowned_city.ui.pages.page import Page
from drowned_city.ui.party.joining import add_character
from drowned_city.ui.session import WindowSession

_MARGIN, _ROOM_TO_SPARE = 8, 90


class _PartyCards(LogPart):
    """Those who have left come last, though the newly fallen keep their seat until someone takes it."""

    def __init__(self, context: SheetContext, *, departed: bool) -> None:
        super().__init__(context)
        self._departed = departed
        self._cards: list[CharacterCard] = []

    def content(self) -> Any:
        state = self.session.state
        fallen = unreplaced(state)
        seated = [one.id for one in state.log.members.values() if one.status in (ACTIVE, ABSENT) or one in fallen]
        seated = seated or list(state.log.members)
        return [who for who in state.log.members if who not in seated] if self._departed else seated

    def build(self, content: list[str]) -> list[Item]:
        self._cards = [CharacterCard(self.context, who) for who in content]
        columns = 4 if self._departed else max(2, min(4, len(content)))
        return [CardGrid(*self._cards, min_width=248, max_columns=columns, spacing=GAP)] if content else []

    def details_height(self) -> int:
        return max((card.details_height() for card in self._cards), default=0)

    def refresh(self) -> None:
        super().refresh()
        for card in self._cards:
            card.refresh()


class LogPage(Page):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._details, self._details_chosen = Chip(tr("Details")), False
        self._context = context = SheetContext(self, session, self._details)
        self._notices, self._sheet = Notices(session), CampaignSheet(context)
        self._parties = _PartyCards(context, departed=False), _PartyCards(context, departed=True)
        self._reason = ReasonBar(session)
        session.drafts.entered.connect(self._offer_reason)
        self._whereabouts = label("", "overline")
        set_tooltip(self._details, tr("Cards, notes and the rest of each one’s sheet"))
        self._details.clicked.connect(self._toggle_details)
        add = tr("Add {character}…").format(character=session.guide.characters.one)
        self._add = button(add, "quiet", context.opener(add_character), icon="plus")
        self._side_story = button(tr("Play a side story…"), "quiet", context.opener(start_side_story))
        self._more = icon_button("more", tr("Fields not in use"), self._offer_unused_fields)
        title = label(tr("Campaign log"), "heading")
        title.setWordWrap(False)
        set_tooltip(title, tr("Choose anything on the sheet to see where it came from, or to change it."))
        tools = row(self._add, self._side_story, self._details, self._more, spacing=2)
        heading = row(title, Grow(self._whereabouts), tools, spacing=14, margins=(2, 0, 0, 0))
        self._scroll = ScrollPage(1760, spacing=GAP, margin=_MARGIN)
        self._scroll.fill()
        self._scroll.add(heading, self._notices, self._parties[0], Grow(self._sheet), self._parties[1])
        self.setLayout(column(Grow(self._scroll), self._reason, spacing=0))

    def refresh(self) -> None:
        state = self.session.state
        self._context.refresh()
        with keep_scroll_and_focus(self._scroll):
            self._whereabouts.setText(self._context.sheet.whereabouts)
            room = len(state.log.playing) < state.guide.characters.max
            self._add.setVisible(room and not bar_to_joining(state) and (state.stranded or not state.finished))
            self._side_story.setVisible(may_set_out(state))
            self._more.setVisible(bool(fields_not_begun(state)))
            for part in (self._notices, *self._parties, self._sheet, self._reason):
                part.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():  # Until it is shown, its parts count for no height.
            self._fit_details()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit_details()

    def _fit_details(self) -> None:
        """The details are open wherever they fit with room to spare, unless the player has said otherwise."""
        if self._details_chosen:
            return
        spare = self.height() - self._scroll.body.heightForWidth(self.width() - px(2 * _MARGIN)) - px(2 * _MARGIN)
        fit = spare >= (0 if self._details.isChecked() else self._parties[0].details_height() + px(_ROOM_TO_SPARE))
        if fit != self._details.isChecked():
            self._details.setChecked(fit)
            self.refresh()

    def _toggle_details(self) -> None:
        self._details_chosen = True
        self.session.drafts.finish()
        self.refresh()

    def _offer_reason(self, edit: Edit) -> None:
        if self.isVisible():
            self._reason.offer(edit)

    def _offer_unused_fields(self) -> None:
        menu = popup_menu(self)
        for name, field in fields_not_begun(self.session.state).items():
            menu.addAction(no_mnemonic(f"{field.label}…"), self._context.opener(explain, name))
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
