"""Which phone plays whom."""

from collections.abc import Mapping
from typing import NamedTuple

from drowned_city.engine.log import Log
from drowned_city.errors import NotAllowed
from drowned_city.text import tr
from drowned_city.web.invitation import Guest, Invitation

SIT = "sit"


class Seating(NamedTuple):
    """The seats as one phone finds them. `others` are those that other phones hold, and whether each is connected."""

    guest: Guest
    others: Mapping[str, bool]

    def may_take(self, seat: str) -> bool:
        """That of a phone that is away can be taken, since its battery may be flat or its storage cleared."""
        return not self.others.get(seat) or (self.guest.lost == seat and self.guest.was_away)

    def sit(self, seat: object, invitation: Invitation, log: Log) -> None:
        """None leaves the seat."""
        member = next((one for one in log.members.values() if one.id == seat), None)
        if seat is not None and member is None:
            raise NotAllowed(tr("That seat is no longer at the table."))
        if member and not self.may_take(member.id):
            raise NotAllowed(tr("Another phone is playing {name}.").format(name=member.name))
        for holder in invitation.guests.values():
            if member and holder.seat == member.id and holder is not self.guest:
                holder.seat, holder.lost, holder.was_away = None, member.id, not self.others[member.id]
        self.guest.seat, self.guest.lost = member.id if member else None, None
