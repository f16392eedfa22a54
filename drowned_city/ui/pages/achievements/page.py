"""Every achievement of the guide, and how it stands across the player's campaigns."""

from functools import partial

from drowned_city.campaigns.achievements import Trophies
from drowned_city.session.commands.journal import TickAchievement
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import CardGrid, Grow, Item, column, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.panels import EmptyState
from drowned_city.ui.kit.refill import keep_scroll_and_focus
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.achievements.cards import AchievementCard
from drowned_city.ui.pages.page import Page
from drowned_city.ui.session import WindowSession


class AchievementsPage(Page):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._scroll = ScrollPage(spacing=14)
        self._unveiled: set[str] = set()
        achievements = session.guide.achievements
        self._cards = {name: AchievementCard(name, one, self._tick, self._unveil) for name, one in achievements.items()}
        self._count = label(role="strong")
        self._unveil_all = button(tr("Show all (spoilers)"), "quiet", partial(self._unveil, *achievements), icon="lock")
        self._scroll.add(*self._parts())
        self.setLayout(column(self._scroll))

    def _parts(self) -> list[Item]:
        title = row(Grow(label(tr("Achievements"), "title")), self._unveil_all)
        if not self._cards:
            hint = tr("A guide that has some lists them here, and counts them across all your campaigns.")
            return [title, EmptyState(tr("This guide has no achievements"), hint, icon="achievements")]
        about = tr("Those that a log can prove tick themselves. You can tick any other by hand.")
        singles = [card for card in self._cards.values() if not card.achievement.parts]
        checklists = [card for card in self._cards.values() if card.achievement.parts]
        return [
            title,
            column(self._count, label(about, "muted"), spacing=2),
            CardGrid(*singles, min_width=300, max_columns=3, spacing=12),
            CardGrid(*checklists, min_width=400, max_columns=2, spacing=12),
        ]

    def refresh(self) -> None:
        trophies = Trophies(self.session.campaign)
        veiled = [name for name in self._cards if trophies.spoils(name) and name not in self._unveiled]
        with keep_scroll_and_focus(self._scroll):
            for name, card in self._cards.items():
                card.show_evidence(trophies, veiled=name in veiled)
            text = tr("{earned} of {all} earned, across all your campaigns")
            self._count.setText(text.format(earned=sum(map(trophies.earned, self._cards)), all=len(self._cards)))
            self._unveil_all.setVisible(bool(veiled))

    def _unveil(self, *names: str) -> None:
        self._unveiled.update(names)
        self.refresh()

    def _tick(self, key: str, ticked: bool) -> None:
        self.session.send(TickAchievement(key=key, ticked=ticked))
        self.refresh()
