"""Upgrading a deck in the app, and attaching one from outside."""

from typing import Literal

from drowned_city.arkham.decks.deck import Deck
from drowned_city.campaigns.decks.attaching import attaching, detaching, drawing_weakness
from drowned_city.campaigns.decks.moves import PlanMove, after_move
from drowned_city.campaigns.decks.offer import Offer
from drowned_city.campaigns.decks.upgrading import Plan, Upgrading, plan_key, read_plan
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.spending import SpendingCommand
from drowned_city.session.live import Session
from drowned_city.text import tr


def upgrade_of(session: Session, who: str) -> Upgrading:
    """With the plan that they have made so far, on whichever screen."""
    return Upgrading(session.campaign.state, who, read_plan(session.drafts.get(plan_key(who))))


class DeckCommand(SpendingCommand):
    def check(self, session: Session) -> None:
        super().check(session)
        if not rules_of(session.campaign.state.guide).decks:
            raise NotAllowed(tr("This game has no decks to upgrade."))


class PlanUpgrade(DeckCommand):
    """Changes their draft, and nothing in the log."""

    kind: Literal["plan_upgrade"] = "plan_upgrade"
    move: PlanMove

    def spend(self, session: Session, state: Playthrough) -> None:
        plan = after_move(upgrade_of(session, self.spender), self.move)
        session.drafts.put(plan_key(self.spender), None if plan == Plan() else plan.model_dump(mode="json"))


class ConfirmUpgrade(DeckCommand):
    """`cost` is the price that the player was shown."""

    kind: Literal["confirm_upgrade"] = "confirm_upgrade"
    cost: int

    def spend(self, session: Session, state: Playthrough) -> None:
        upgrading = upgrade_of(session, self.spender)
        if upgrading.refusal or upgrading.cost != self.cost:
            raise NotAllowed(upgrading.refusal or tr("The price has changed. Look it over again."))
        self.require(state, upgrading.cost - upgrading.gain)
        session.drafts.put(plan_key(self.spender), None)
        session.do(upgrading.action())


class DrawWeakness(DeckCommand):
    """For a placeholder in their deck."""

    kind: Literal["draw_weakness"] = "draw_weakness"

    def spend(self, session: Session, state: Playthrough) -> None:
        session.do(drawing_weakness(state, self.spender))


class AttachDeck(DeckCommand):
    """No deck removes theirs. `xp` is by default what it costs, and `ways` the effects that are offered.

    `levels` answers the offer's own.
    """

    from_phones = False

    kind: Literal["attach_deck"] = "attach_deck"
    deck: Deck | None
    xp: int | None = None
    ways: dict[str, int] | None = None
    take_front: bool = False
    levels: tuple[str, ...] = ()

    def spend(self, session: Session, state: Playthrough) -> None:
        if self.deck is None:
            session.do(detaching(state, self.spender))
            return
        offer = Offer(state, self.spender, self.deck, self.levels)
        ways = {one.card.code: 0 for one in offer.effects if offer.untouched} if self.ways is None else self.ways
        xp = offer.xp if self.xp is None else self.xp
        if action := attaching(state, self.spender, offer, xp, ways, self.take_front):
            session.do(action)


Commands = PlanUpgrade | ConfirmUpgrade | DrawWeakness
