"""The whole campaign log at a glance."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu

from drowned_city.campaigns.actions import may_join
from drowned_city.campaigns.party import unreplaced
from drowned_city.campaigns.sheet.fields import fields_not_begun
from drowned_city.campaigns.sheet.side_stories import may_set_out
from drowned_city.engine.journal import Edit
from drowned_city.guide.schema import ABSENT, ACTIVE
from drowned_city.text import tr
from drowned_city.ui.dialogs.setting_out import start_side_story
from drowned_city.ui.kit.buttons import Chip, button, icon_button
from drowned_city.ui.kit.layouts import CardGrid, column, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.refill import keep_scroll_and_focus
from drowned_city.ui.kit.text import label, no_mnemonic, set_tooltip
from drowned_city.ui.kit.theme import px
from drowned_city.ui.pages.log.campaign_sheet import CampaignSheet
from drowned_city.ui.pages.log.character_card import CharacterCard
from drowned_city.ui.pages.log.parts import GAP, LogPart, SheetContext
from drowned_city.ui.pages.log.reason_bar import ReasonBar
from drowned_city.ui.pages.notices import pending
from drowned_city.ui.pages.page import Page
from drowned_city.ui.party.joining import add_character
from drowned_city.ui.session import WindowSession

_MARGIN, _ROOM_TO_SPARE = 8, 90


class _Notices(LogPart):
    def content(self) -> Any:
        self._notices = pending(self.context.page, self.context.session)
        return [(notice.text, list(notice.actions)) for notice in self._notices]

    def build(self, content: Any) -> None:
        self.body.add(column(*(notice.banner() for notice in self._notices)))

    def refresh(self) -> None:
        super().refresh()
        self.setVisible(bool(self._notices))


class _PartyCards(LogPart):
    """Those who have left come last, though the newly fallen keep their seat until someone takes it."""

    details_wanted = Signal()

    def __init__(self, context: SheetContext, *, departed: bool) -> None:
        super().__init__(context)
        self.detailed, self._departed = False, departed
        self._cards: list[CharacterCard] = []

    def content(self) -> Any:
        state = self.context.session.state
        fallen = unreplaced(state)
        seated = [one.id for one in state.log.members.values() if one.status in (ACTIVE, ABSENT) or one in fallen]
        seated = seated or list(state.log.members)
        return [who for who in state.log.members if who not in seated] if self._departed else seated

    def build(self, content: Any) -> None:
        self._cards = [CharacterCard(self.context, who) for who in content]
        for card in self._cards:
            card.details_wanted.connect(self.details_wanted)
        columns = 4 if self._departed else max(2, min(4, len(content)))
        self.body.add(CardGrid(*self._cards, min_width=248, max_columns=columns, spacing=GAP))

    def details_height(self) -> int:
        return max((card.details_height() for card in self._cards), default=0)

    def refresh(self) -> None:
        super().refresh()
        for card in self._cards:
            card.detailed = self.detailed
            card.refresh()
        self.setVisible(bool(self._cards))


class LogPage(Page):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._context = context = SheetContext(self, session)
        self._notices, self._sheet = _Notices(context), CampaignSheet(context)
        self._parties = _PartyCards(context, departed=False), _PartyCards(context, departed=True)
        self._reason = ReasonBar(session)
        session.drafts.entered.connect(self._offer_reason)
        self._whereabouts = label("", "overline")
        self._details = Chip(tr("Details"))
        set_tooltip(self._details, tr("Cards, notes and the rest of each one’s sheet"))
        self._details.clicked.connect(self._toggle_details)
        self._details_chosen = False
        for party in self._parties:
            party.details_wanted.connect(self._details.click)
        add = tr("Add {character}…").format(character=session.guide.characters.one)
        self._add = button(add, "quiet", self._add_character, icon="plus")
        self._side_story = button(tr("Play a side story…"), "quiet", self._start_side_story)
        self._more = icon_button("more", tr("Fields not in use"), self._offer_unused_fields)
        title = label(tr("Campaign log"), "heading")
        title.setWordWrap(False)
        set_tooltip(title, tr("Choose anything on the sheet to see where it came from, or to change it."))
        heading = row(title, spacing=14, margins=(2, 0, 0, 0)).add(self._whereabouts, stretch=1)
        heading.add(row(self._add, self._side_story, self._details, self._more, spacing=2))
        self._scroll = ScrollPage(1760, spacing=GAP, margin=_MARGIN)
        self._scroll.fill()
        self._scroll.add(heading, self._notices, self._parties[0])
        self._scroll.body.add(self._sheet, stretch=1).add(self._parties[1])
        self.setLayout(column(spacing=0).add(self._scroll, stretch=1).add(self._reason))

    def refresh(self) -> None:
        state = self.session.state
        self._context.look()
        with keep_scroll_and_focus(self._scroll):
            self._whereabouts.setText(self._context.sheet.whereabouts)
            room = len(state.log.playing) < state.guide.characters.max
            self._add.setVisible(room and may_join(state) and (state.stranded or not state.finished))
            self._side_story.setVisible(may_set_out(state))
            self._more.setVisible(bool(fields_not_begun(state)))
            for party in self._parties:
                party.detailed = self._details.isChecked()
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

    def _add_character(self) -> None:
        self.session.drafts.finish()
        add_character(self, self.session)

    def _start_side_story(self) -> None:
        self.session.drafts.finish()
        start_side_story(self, self.session)

    def _offer_unused_fields(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for name, field in fields_not_begun(self.session.state).items():
            menu.addAction(no_mnemonic(f"{field.label}…"), partial(self._context.explain, name))
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
