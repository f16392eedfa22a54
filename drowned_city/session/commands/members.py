"""Who is in the party, who plays them, and with which card."""

from typing import Literal

from pydantic import JsonValue

from drowned_city.campaigns.actions import NewAction, clean_name, joining
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.doubts import with_doubts
from drowned_city.campaigns.party import amending, change_investigator, withdrawing
from drowned_city.engine.journal import Character
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.journal import JournalCommand
from drowned_city.session.live import Session
from drowned_city.text import tr


class JoinParty(JournalCommand):
    """`values` are what the newcomer's fields start at."""

    kind: Literal["join_party"] = "join_party"
    character: Character
    values: dict[str, JsonValue] | None = None
    succeeds: str = ""

    def action(self, campaign: Campaign) -> NewAction:
        return joining(campaign.state, self.character, self.values, self.succeeds)


class CharacterCommand(JournalCommand):
    who: str

    def check(self, session: Session) -> None:
        super().check(session)
        if self.who not in session.campaign.state.log.members:
            raise NotAllowed(tr("They are no longer in this campaign."))


class WithdrawCharacter(CharacterCommand):
    kind: Literal["withdraw_character"] = "withdraw_character"

    def action(self, campaign: Campaign) -> NewAction:
        return with_doubts(campaign.state, withdrawing(campaign.state, self.who))


class RenamePlayer(CharacterCommand):
    kind: Literal["rename_player"] = "rename_player"
    player: str

    def action(self, campaign: Campaign) -> NewAction:
        player = self.player and clean_name(self.player, tr("A player"))
        return amending(campaign.state, self.who, "player", player=player)


class ChangeCard(CharacterCommand):
    kind: Literal["change_card"] = "change_card"
    into: Character

    def action(self, campaign: Campaign) -> NewAction:
        return change_investigator(campaign.state, self.who, self.into)
