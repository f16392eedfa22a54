"""Where were we: all that a group needs to pick a campaign up again."""

from datetime import date

from PySide6.QtGui import QResizeEvent, QShowEvent

from drowned_city.campaigns.sheet.whereabouts import mode_words
from drowned_city.guide.schema import ABSENT, ACTIVE
from drowned_city.text import dotted, listed, tr
from drowned_city.ui.art.banner import HeaderBanner
from drowned_city.ui.kit.layouts import CardGrid, Item, column
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.refill import Refillable, keep_scroll_and_focus
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.pages.dates import ago_words, day_words
from drowned_city.ui.pages.notices import Notices
from drowned_city.ui.pages.other_half import other_half_card
from drowned_city.ui.pages.overview.outlook import OutlookPanel
from drowned_city.ui.pages.overview.party import Glance, GlanceCard
from drowned_city.ui.pages.overview.story import NextCard, RecapCard
from drowned_city.ui.pages.page import Page
from drowned_city.ui.session import WindowSession
from drowned_city.views.next_time.todo import NextTime, next_time
from drowned_city.views.paper_sheet import overline

_WIDEST = 1800


class OverviewPage(Page):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._scroll = ScrollPage(_WIDEST, spacing=10, margin=16)
        self._banner = HeaderBanner(scene=session.guide.scene, slim=True)
        self._notices, self._party, self._gone = Notices(session), Refillable(), label(role="muted")
        self._glance = Glance(session, None)
        self._shared = Card(tr("The campaign")).add(self._glance)
        self._campaign, self._other_half = Refillable(), Refillable()
        self._next, self._story = NextCard(session), RecapCard(session)
        self._outlook = OutlookPanel(session, self._scroll)
        self._cards: list[GlanceCard] = []
        story = CardGrid(self._next, self._story, min_width=400, max_columns=2, spacing=10)
        self._scroll.add(self._notices, self._banner, story, self._party, self._shared, self._campaign, self._gone)
        self._scroll.add(self._other_half, self._outlook)
        self.setLayout(column(self._scroll))
        self.setFocusProxy(self._next.proceed)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._next.proceed.setFocus()
            self._use_the_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._use_the_room()

    def _use_the_room(self) -> None:
        """The scene takes whatever height is left. It keeps it when the page changes, so that nothing moves."""
        self._banner.set_roomy(self.height() > px(640 if self.session.state.finished else 800))
        if self._refresh_campaign():
            self._scroll.body.invalidate()
            used = self._scroll.body.heightForWidth(min(self.width() - px(32), px(_WIDEST))) - px(150)
            self._banner.setMinimumHeight(max(px(150), min(self.height() - used - px(36), px(420))))

    def _refresh_campaign(self) -> bool:
        """Returns whether the window is tall enough for the campaign's half of the log."""
        if self.height() <= px(880):
            self._campaign.hide()
            return False
        from drowned_city.ui.pages.overview.campaign_glance import show_campaign  # Most windows never are.

        show_campaign(self._campaign, self.session)
        return True

    def refresh(self) -> None:
        with keep_scroll_and_focus(self._scroll):
            state, playing = self.session.state, self.session.core.game_under_way
            to_do = None if state.finished else next_time(state, playing=playing)
            self._notices.refresh()
            self._refresh_banner()
            self._next.refresh(to_do, playing)
            self._story.refresh()
            self._refresh_party(to_do)
            other = self.session.campaign.other_half
            self._other_half.fill(other_half_card(self.session, other) if other else None)
            self._glance.refresh()
            self._shared.setVisible(not self._glance.isHidden())
            self._outlook.refresh()
            self._refresh_campaign()

    def _refresh_banner(self) -> None:
        campaign = self.session.campaign
        info = campaign.store.info(campaign.id)
        played = tr("Last played {ago}, {day}").format(
            ago=ago_words(info.played, date.today()), day=day_words(info.played)
        )
        above = dotted(overline(info.name, campaign.guide.title), mode_words(campaign.state))
        self._banner.set_text(info.name, played, above)

    def _refresh_party(self, to_do: NextTime | None) -> None:
        state = self.session.state
        members = state.log.members.values()
        # At the end everyone has a card, for the fallen are part of how it ended.
        shown = {one.id: one.name for one in members if state.finished or one.status in (ACTIVE, ABSENT)}
        self._party.fill_for((shown, state.finished), lambda _: self._party_cards(shown))
        for card in self._cards:
            card.refresh(to_do)
        gone = [f"{one.name} ({state.guide.status_label(one.status)})" for one in members if one.id not in shown]
        self._gone.say(tr("No longer with you: {names}.").format(names=listed(gone)) if gone else "")

    def _party_cards(self, shown: dict[str, str]) -> list[Item]:
        self._cards = [GlanceCard(self.session, who) for who in shown]
        return [CardGrid(*self._cards, min_width=250, max_columns=min(max(len(shown), 2), 4), spacing=10)]
