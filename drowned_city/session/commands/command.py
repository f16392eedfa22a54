"""What every command has."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from drowned_city.engine.questions import Question
from drowned_city.errors import NotAllowed
from drowned_city.session.live import Revision, Session
from drowned_city.text import tr

T = TypeVar("T")
Id = Annotated[str, Field(max_length=200)]
GROUP = "*"  # touched by what is for the whole group to decide, at the window


class Command(BaseModel):
    """`by` is the investigator whose phone sends it, or None for the window. `seen` is what that screen showed."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    from_phones: ClassVar[bool] = False

    kind: str = ""
    by: Id | None = None
    seen: Revision | None = None

    def touches(self, session: Session) -> str | None:
        """Whose investigator it changes: an id, GROUP, or None for what everyone shares."""
        return None

    def check(self, session: Session) -> None:
        if self.by is None:
            return
        if self.by not in session.campaign.state.log.members:
            raise NotAllowed(tr("They are no longer in this campaign."))
        if not self.from_phones or (touched := self.touches(session)) == GROUP:
            raise NotAllowed(tr("That can be done only in the window."))
        if touched not in (None, self.by):
            raise NotAllowed(tr("A phone can change only its own investigator."))

    def run(self, session: Session) -> None:
        raise NotImplementedError


class TableCommand(Command):
    """It is meant for the game that was seen, and not for the next."""

    def check(self, session: Session) -> None:
        super().check(session)
        if self.by:
            session.table.game.member(self.by)
        if self.seen and self.seen.game != session.table.history.game:
            raise NotAllowed(tr("That game is no longer on the table."))


class SharedCommand(TableCommand):
    """Anyone at the table may send it, from a phone too."""

    from_phones = True


class PersonalCommand(SharedCommand):
    """`who` is by default the phone's investigator, or whoever the window has as testing."""

    who: Id | None = None

    @property
    def actor(self) -> str | None:
        return self.who or self.by

    def touches(self, session: Session) -> str | None:
        return self.actor


def owner_of(question: Question, line_of: str | None) -> str | None:
    """What answering it touches. `line_of` is the character whose own line of it is meant, if any."""
    return None if question.is_anyones else line_of or question.who or GROUP


def offered(things: Mapping[str, T], wanted: str | None) -> T:
    """Refuses an id that is not on the table, without saying whether it ever will be."""
    if wanted is None or wanted not in things:
        raise NotAllowed(tr("That is not on the table just now."))
    return things[wanted]
