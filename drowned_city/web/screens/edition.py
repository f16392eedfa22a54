"""The open campaign in one language."""

from drowned_city.arkham.decks.card_texts import card_texts
from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.engine.transcript import Playthrough
from drowned_city.session import Session
from drowned_city.table.live import LiveTable
from drowned_city.table.memo import Memo
from drowned_city.text import language, speaking
from drowned_city.views.decks.cards import CardLookup
from drowned_city.views.story.as_read import as_read


class Edition:
    """A replay holds words, so another language needs a replay of its own."""

    def __init__(self, session: Session) -> None:
        self.session, self.campaign, self.memo = session, session.campaign, Memo()
        self.state, self.table = self.campaign.state, session.table
        with speaking(None):
            of_the_window = language()
        if language() != of_the_window:
            self.state = replay(load_guide(self.campaign.guide.id), self.campaign.journal.entries)
            self.table = LiveTable(self.table.history, self.state)

    @property
    def as_read(self) -> Playthrough:
        """As far as the story has been read."""
        blocks = self.session.reading.blocks_read
        return self.memo.get(Playthrough, blocks, lambda: as_read(self.state, blocks))

    @property
    def all_read(self) -> bool:
        return self.session.reading.blocks_read is None

    def playing(self, seat: str | None) -> str | None:
        """The seat, if its character is in the game."""
        return seat if self.table.game.playing(seat) else None

    def cards(self) -> CardLookup:
        return self.memo.get(
            CardLookup, (self.session.reading.blocks_read, card_texts()), lambda: CardLookup(self.as_read)
        )


def edition_of(session: Session) -> Edition:
    """In the language being spoken. A changed campaign has a new table, and so a new edition."""
    return session.table.memo.get(Edition, session.campaign.name, lambda: Edition(session))
