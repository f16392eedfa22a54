"""Asks, as a chapter ends, about the achievements that only the players can know they earned."""

from PySide6.QtWidgets import QLayout, QWidget

from drowned_city.campaigns.achievements import Trophies
from drowned_city.session.commands.journal import TickAchievement
from drowned_city.text import tr
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import column
from drowned_city.ui.kit.panels import Card, Icon
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession


def achievement_offers(session: WindowSession) -> QWidget | None:
    """For the chapter just finished. None if it has nothing to offer."""
    if not any(session.state.visits[-1].chapter in one.after for one in session.guide.achievements.values()):
        return None
    trophies = Trophies(session.campaign)
    offers = [_offer(session, name, trophies.earned(name)) for name in trophies.on_offer()]
    return Card(tr("Did you earn an achievement?"), Icon("achievements", "accent")).add(*offers) if offers else None


def _offer(session: WindowSession, name: str, earned: bool) -> QLayout:
    achievement = session.guide.achievements[name]
    box = CheckRow(achievement.title, earned, role="strong")

    def save() -> None:
        ticked = box.isChecked()
        if not session.send(TickAchievement(key=name, ticked=ticked)):
            box.setChecked(not ticked)

    box.setAccessibleDescription(achievement.text)
    box.on_click(save)
    return column(box, column(label(achievement.text, "muted"), margins=(36, 0, 0, 0)), spacing=0)
