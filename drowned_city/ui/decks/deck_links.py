"""What there is to do with someone's attached deck, for a page to show as links. The rest loads on a click."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.attached_deck import deck_link, undrawn_weaknesses
from drowned_city.arkham.investigators import shown_name
from drowned_city.catalogue.games import rules_of
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import show_message
from drowned_city.ui.session import WindowSession


class DeckOffer(NamedTuple):
    """`name` is what a screen reader says."""

    text: str
    name: str
    follow: Callable[[], None]


def refresh_offer(page: QWidget, session: WindowSession, who: str) -> DeckOffer | None:
    character = session.state.log.members[who].character
    name = tr("Refresh the deck of {name}").format(name=shown_name(character))
    return DeckOffer(tr("Refresh"), name, partial(_refresh, page, session, who)) if deck_link(character) else None


def upgrade_button(session: WindowSession, who: str) -> QWidget | None:
    if not rules_of(session.guide).decks:
        return None
    name = tr("Upgrades for {name}").format(name=session.state.log.members[who].name)
    upgrade = button(tr("Upgrade…"), icon="card_in", name=name)
    upgrade.on_click(partial(_upgrade, upgrade, session, who))
    return upgrade


def _upgrade(opener: QWidget, session: WindowSession, who: str) -> None:
    from drowned_city.ui.decks.upgrade import upgrade_deck

    session.drafts.finish()
    upgrade_deck(opener.window(), session, who)


def draw_offer(page: QWidget, session: WindowSession, who: str) -> DeckOffer | None:
    character = session.state.log.members[who].character
    if not undrawn_weaknesses(character):
        return None
    name = tr("Draw a weakness for {name}").format(name=shown_name(character))
    return DeckOffer(tr("Draw a weakness"), name, partial(_draw, page, session, who))


def _draw(page: QWidget, session: WindowSession, who: str) -> None:
    from drowned_city.ui.decks.attach import draw_weakness

    if drawn := draw_weakness(session, who):
        show_message(page, tr("Random basic weakness"), drawn)


def _refresh(page: QWidget, session: WindowSession, who: str) -> None:
    from drowned_city.ui.decks.attach import attach_deck

    attach_deck(page, session, who, refresh=True)
