"""The open campaign in one language."""

from functools import cached_property
from typing import Any

from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.session import Session
from drowned_city.session.commands.command import Command
from drowned_city.table.live import LiveTable
from drowned_city.text import language, speaking
from drowned_city.web.screens.blocks import Sent


class Edition:
    """It is good until the campaign changes. A replay holds words, so another language needs a replay of its own."""

    def __init__(self, session: Session) -> None:
        self.session, self.campaign = session, session.campaign
        with speaking(None):
            own = language()
        self.state = self.campaign.state
        if language() != own:
            self.state = replay(load_guide(self.campaign.guide.id), self.campaign.journal.entries)

    @cached_property
    def table(self) -> LiveTable:
        live = self.session.table
        return live if self.state is self.campaign.state else LiveTable(live.history, self.state)


def sent(command: type[Command], **fields: Any) -> Sent:
    """The command as a phone sends it. The server adds whose phone it is."""
    return {"kind": command.model_fields["kind"].default, **fields}
