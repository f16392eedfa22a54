"""How a player whose character is out of the game gets back in, from their phone."""

from typing import Literal

from drowned_city.campaigns.actions import NewAction, editing, joining
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.party import changing_status
from drowned_city.campaigns.roster import character_named, xp_from_card
from drowned_city.campaigns.sheet.values import earns_xp
from drowned_city.engine.log import Member
from drowned_city.errors import NotAllowed
from drowned_city.guide.schema import ACTIVE
from drowned_city.session.commands.command import Id
from drowned_city.session.commands.journal import JournalCommand
from drowned_city.text import tr


class _FromTheSidelines(JournalCommand):
    from_phones = True

    def sidelined(self, campaign: Campaign) -> Member:
        member = campaign.state.log.members.get(self.by or "")
        if member is None or member.status == ACTIVE:
            raise NotAllowed(tr("That is only for someone who is out of the game."))
        return member


class StepIn(_FromTheSidelines):
    """The same player carries on with another character. `name` may be a card's code."""

    kind: Literal["step_in"] = "step_in"
    name: Id
    card_xp: bool = False

    def action(self, campaign: Campaign) -> NewAction:
        state, before = campaign.state, self.sidelined(campaign)
        character = character_named(state.guide, self.name, before.character.player)
        xp = xp_from_card(character) if self.card_xp and earns_xp(state) else 0
        return joining(state, character, {"xp_earned": xp} if xp else None, before.id)


class ComeBack(_FromTheSidelines):
    """After sitting out or retiring. Only the window can undo a fate."""

    kind: Literal["come_back"] = "come_back"

    def action(self, campaign: Campaign) -> NewAction:
        state, member = campaign.state, self.sidelined(campaign)
        if member.status in state.guide.characters.fates:
            raise NotAllowed(tr("That can be done only in the window."))
        return editing(state, changing_status(state, member.id, ACTIVE))


Commands = StepIn | ComeBack
