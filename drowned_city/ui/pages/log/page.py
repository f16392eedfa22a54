"""The whole campaign log at a glance."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from drowned_city.campaigns.actions import may_join
from drowned_city.campaigns.party import unreplaced
from drowned_city.guide.schema import ABSENT, ACTIVE
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.layouts import CardGrid, column, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.text import label, no_mnemonic
from drowned_city.ui.pages.log.campaign_sheet import CampaignSheet
from drowned_city.ui.pages.log.character_card import CharacterCard
from drowned_city.ui.pages.log.drafts import DraftSaver, ReasonBar
from drowned_city.ui.pages.log.views import Part, SheetContext
from drowned_city.ui.pages.notices import pending
from drowned_city.ui.pages.page import Page
from drowned_city.ui.pages.place_keeping import keeping_place
from drowned_city.ui.session import Session
from drowned_city.views.standing import mode_words, whereabouts
from drowned_city.views.values import shown_fields


class _Notices(Part):
    def content(self) -> Any:
        self._notices = pending(self.context.page, self.context.session)
        return [(notice.text, list(notice.actions)) for notice in self._notices]

    def build(self, content: Any) -> None:
        self.body.add(column(*(notice.banner() for notice in self._notices)))

    def refresh(self) -> None:
        super().refresh()
        self.setVisible(bool(self._notices))


class _Party(Part):
    """Those who have left come last, though the newly fallen keep their seat until someone takes it."""

    def __init__(self, context: SheetContext) -> None:
        super().__init__(context)
        self.cards: list[CharacterCard] = []

    def content(self) -> Any:
        state = self.context.session.state
        members, fallen = state.log.members, unreplaced(state)
        return sorted(
            members, key=lambda who: members[who].status not in (ACTIVE, ABSENT) and members[who] not in fallen
        )

    def build(self, content: Any) -> None:
        self.cards = [CharacterCard(self.context, who) for who in content]
        self.body.add(CardGrid(*self.cards, min_width=380, max_columns=min(2, len(content))))

    def refresh(self) -> None:
        super().refresh()
        for card in self.cards:
            card.refresh()


class LogPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._context = context = SheetContext(self, session, DraftSaver(session, self))
        self._notices, self._party, self._sheet = _Notices(context), _Party(context), CampaignSheet(context)
        self._reason = ReasonBar(session)
        context.drafts.written.connect(self._reason.offer)
        context.drafts.dropped.connect(self.refresh)
        self._standing = label("", "overline")
        add = tr("Add {character}…").format(character=session.guide.characters.one)
        self._add = button(add, "normal", self._add_character, icon="plus")
        self._more = icon_button("more", tr("Fields not in use"), self._offer_unused_fields)
        hint = label(tr("Choose anything on the sheet to see where it came from, or to change it."), "muted")
        heading = column(self._standing, label(tr("Campaign log"), "title"), hint, spacing=2)
        self._scroll = ScrollPage(1120, spacing=14)
        self._scroll.add(
            row().add(heading, stretch=1).add(self._add, self._more), self._notices, self._party, self._sheet
        )
        self.setLayout(column(spacing=0).add(self._scroll, stretch=1).add(self._reason))

    def refresh(self) -> None:
        state = self.session.state
        with keeping_place(self._scroll):
            self._standing.setText(" · ".join(filter(None, (state.guide.title, mode_words(state), whereabouts(state)))))
            room = len(state.log.playing) < state.guide.characters.max
            self._add.setVisible(room and may_join(state) and (state.stranded or not state.finished))
            self._more.setVisible(bool(self._unused_fields()))
            for part in (self._notices, self._party, self._sheet, self._reason):
                part.refresh()

    def flush(self) -> None:
        self._reason.flush()
        self._context.drafts.flush()
        for card in self._party.cards:
            card.flush()

    def _add_character(self) -> None:
        from drowned_city.ui.party.joining import add_character

        self.flush()
        add_character(self, self.session)

    def _unused_fields(self) -> dict[str, str]:
        shown = shown_fields(self.session.state)
        fields = self.session.guide.fields.items()
        return {name: field.label for name, field in fields if name not in shown and "never" not in field.show}

    def _offer_unused_fields(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for field, name in self._unused_fields().items():
            menu.addAction(no_mnemonic(f"{name}…"), partial(self._context.explain, field))
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
