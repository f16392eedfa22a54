"""The whole campaign log at a glance."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from drowned_city.campaigns.actions import may_join
from drowned_city.campaigns.party import unreplaced
from drowned_city.guide.schema import ABSENT, ACTIVE
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.layouts import CardGrid, column, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.text import label, no_mnemonic
from drowned_city.ui.pages.log.campaign_sheet import CampaignSheet
from drowned_city.ui.pages.log.character_card import CharacterCard
from drowned_city.ui.pages.log.drafts import Quill, ReasonBar
from drowned_city.ui.pages.log.views import Desk, Part
from drowned_city.ui.pages.notices import pending
from drowned_city.ui.pages.page import Page
from drowned_city.ui.pages.place_keeping import keeping_place
from drowned_city.ui.session import Session
from drowned_city.views.summary import boxes_of, card_of


class _Notices(Part):
    def content(self) -> Any:
        self._notices = pending(self.desk.page, self.desk.session)
        return [(notice.text, list(notice.actions)) for notice in self._notices]

    def build(self, content: Any) -> None:
        self.body.add(column(*(notice.banner() for notice in self._notices)))

    def refresh(self) -> None:
        super().refresh()
        self.setVisible(bool(self._notices))


class _Party(Part):
    """Those who have left come last, though the newly fallen keep their seat until someone takes it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.cards: list[CharacterCard] = []

    def content(self) -> Any:
        state = self.desk.session.state
        members, fallen = state.log.members, unreplaced(state)
        return sorted(
            members, key=lambda who: members[who].status not in (ACTIVE, ABSENT) and members[who] not in fallen
        )

    def build(self, content: Any) -> None:
        self.cards = [CharacterCard(self.desk, who) for who in content]
        self.body.add(CardGrid(*self.cards, min_width=380, max_columns=min(2, len(content))))

    def refresh(self) -> None:
        super().refresh()
        for card in self.cards:
            card.refresh()


class LogPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._desk = desk = Desk(self, session, Quill(session, self))
        self._notices, self._party, self._sheet = _Notices(desk), _Party(desk), CampaignSheet(desk)
        self._reason = ReasonBar(session)
        desk.quill.written.connect(self._reason.offer)
        desk.quill.dropped.connect(self.refresh)
        self._standing = label("", "overline")
        add = self.tr("Add {character}…").format(character=session.guide.characters.one)
        self._add = button(add, "normal", self._add_character, icon="plus")
        self._more = icon_button("more", self.tr("Boxes not in use"), self._offer_unused_boxes)
        hint = label(self.tr("Choose anything on the sheet to see where it came from, or to change it."), "muted")
        heading = column(self._standing, label(self.tr("Campaign log"), "title"), hint, spacing=2)
        self._scroll = ScrollPage(1120, spacing=14)
        self._scroll.add(
            row().add(heading, stretch=1).add(self._add, self._more), self._notices, self._party, self._sheet
        )
        self.setLayout(column(spacing=0).add(self._scroll, stretch=1).add(self._reason))

    def refresh(self) -> None:
        state = self.session.state
        card = card_of(state)
        with keeping_place(self._scroll):
            self._standing.setText(" · ".join(filter(None, (card["guide"], card["mode"], card["where"]))))
            room = len(state.log.playing) < state.guide.characters.max
            self._add.setVisible(room and may_join(state) and (state.stranded or not state.finished))
            self._more.setVisible(bool(self._unused_boxes()))
            for part in (self._notices, self._party, self._sheet, self._reason):
                part.refresh()

    def flush(self) -> None:
        self._reason.flush()
        self._desk.quill.flush()
        for card in self._party.cards:
            card.flush()

    def _add_character(self) -> None:
        from drowned_city.ui.party.joining import add_character

        self.flush()
        add_character(self, self.session)

    def _unused_boxes(self) -> dict[str, str]:
        shown = boxes_of(self.session.state)
        boxes = self.session.guide.fields.items()
        return {name: box.label for name, box in boxes if name not in shown and "never" not in box.show}

    def _offer_unused_boxes(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for field, name in self._unused_boxes().items():
            menu.addAction(no_mnemonic(f"{name}…"), partial(self._desk.explain, field))
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
