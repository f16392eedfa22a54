"""Changing what the chaos bag holds, for this game."""

from collections import Counter
from typing import Literal

from pydantic import Field

from drowned_city.arkham.bag import STARTING_BAGS, Seal
from drowned_city.arkham.tokens import MAX_BAG, token_name
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import Id, SharedCommand, TableCommand
from drowned_city.session.live import Session
from drowned_city.table.bag.events import Released, Sealed
from drowned_city.table.steps import Cleared, Token
from drowned_city.text import tr


class AddTokens(SharedCommand):
    """A negative `count` takes them out."""

    kind: Literal["add_tokens"] = "add_tokens"
    token: Token
    count: int = Field(1, ge=-MAX_BAG, le=MAX_BAG)

    def run(self, session: Session) -> None:
        session.table.bag.add(self.token, self.count)


class SealTokens(SharedCommand):
    kind: Literal["seal"] = "seal"
    tokens: tuple[Token, ...] = Field(min_length=1, max_length=MAX_BAG)
    card: Id = ""

    def run(self, session: Session) -> None:
        for token in Counter(self.tokens) - Counter(session.table.bag.inside):
            raise NotAllowed(tr("The bag has too few {token} tokens to seal.").format(token=token_name(token)))
        session.table.history.do(Sealed(tokens=self.tokens, card=" ".join(self.card.split())))


class ReleaseToken(SharedCommand):
    kind: Literal["release"] = "release"
    token: Token
    card: Id = ""

    def run(self, session: Session) -> None:
        if Seal(self.token, self.card) not in session.table.history.state.seals:
            raise NotAllowed(tr("That token is no longer sealed."))
        session.table.history.do(Released(token=self.token, card=self.card))


class RefillBag(TableCommand):
    kind: Literal["refill_bag"] = "refill_bag"
    difficulty: Literal["easy", "standard", "hard", "expert"]

    def run(self, session: Session) -> None:
        if session.table.campaign_game:
            raise NotAllowed(tr("A campaign’s bag is kept in its log."))
        session.table.history.do(Cleared(filled=dict(STARTING_BAGS[self.difficulty]), refilled=True))


Commands = AddTokens | SealTokens | ReleaseToken | RefillBag
