"""Each phone's page, as named parts. Each is made again only when what it shows may have changed."""

import json
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

from drowned_city.engine.log import Member
from drowned_city.guide.schema import ACTIVE
from drowned_city.session import Changed, Session
from drowned_city.text import language
from drowned_city.web.screens import checklist, questions, rules, seats, sheets, shell, story
from drowned_city.web.screens.blocks import Block, present
from drowned_city.web.screens.edition import Edition
from drowned_city.web.screens.sources import blocks_of
from drowned_city.web.screens.spending import spending
from drowned_city.web.screens.table import parts as table_parts
from drowned_city.web.screens.world import places_to_go
from drowned_city.web.seating import Seating
from drowned_city.web.streams import Parts
from drowned_city.web.taps import Search

T = TypeVar("T")
Made = Mapping[str, Any]


def _as_json(parts: Made) -> dict[str, str]:
    return {name: json.dumps(present(part) if isinstance(part, list) else part) for name, part in parts.items()}


class _Kept:
    """What has been made from one state of something. It is all dropped when that changes."""

    def __init__(self, source: Callable[[], object]) -> None:
        self._source, self._seen, self._made = source, object(), dict[Hashable, Any]()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if (source := self._source()) is not self._seen:
            self._seen, self._made = source, {}
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def parts(self, key: Hashable, make: Callable[[], Made]) -> Parts:
        return self.get(key, lambda: _as_json(make()))


class Screens:
    """In the language being spoken."""

    def __init__(self, session: Session) -> None:
        self._session, self._story = session, object()
        self._of_campaign = _Kept(lambda: session.campaign.state)
        self._of_story = _Kept(lambda: self._story)
        self._of_table = _Kept(lambda: session.table.history.state)

    def follow(self, change: Changed) -> None:
        if change != Changed.TABLE:
            self._story = object()

    def _edition(self) -> Edition:
        return self._of_campaign.get((language(), self._session.campaign.name), lambda: Edition(self._session))

    def found(self, seat: str | None, search: Search) -> list[Block]:
        return present(blocks_of(search.source, search.query, self._edition(), seat))

    def draws(self, seating: Seating) -> Parts:
        """What a draw or a roll changes first. It is quick to make, and is sent ahead of the rest."""
        edition, seat = self._edition(), seating.guest.seat
        table, player = edition.table, edition.playing(seat)
        ticker = self._of_table.get((edition, "ticker"), lambda: table_parts.ticker(table))
        return {
            "buzz": str(table.history.state.turns),
            **_as_json({"head": shell.head(edition, seat, ticker)}),
            **self._of_table.parts((edition, "latest", player), lambda: table_parts.latest(table, player)),
        }

    def whole(self, seating: Seating) -> Parts:
        edition, seat = self._edition(), seating.guest.seat or ""
        table, told, player = edition.table, edition.told, edition.playing(seat)
        member, place, playing = told.log.members.get(seat), self._session.reading.place, self._session.game_under_way
        parts = {
            **self._of_campaign.parts((edition, id(told)), lambda: _for_all(edition)),
            **self._of_campaign.parts((edition, id(told), seat, playing), lambda: _own(edition, member, playing)),
            **self._of_story.parts((edition, bool(member)), lambda: story.page(edition, seated=bool(member))),
            **self._of_table.parts((edition, "shared"), lambda: table_parts.shared(table)),
            **self._of_table.parts((edition, "own", player), lambda: table_parts.own(table, player)),
            **self.draws(seating),
        }
        changing = {
            "shell": shell.shell(
                edition, member, asked=questions.is_asked(edition, seat), in_game=parts["game"] != "[]"
            ),
            "seats": (seats.changing if member else seats.welcome)(told, seating),
            "way on": seats.way_on(told, member, seating) if member and member.status != ACTIVE else [],
            "asked": [*questions.asked(edition, seat), places_to_go(edition.state)]
            if place.number == place.count
            else [],
        }
        return parts | _as_json(changing)


def _for_all(edition: Edition) -> Made:
    return {"log": sheets.log(edition), "rules": rules.rules(edition.told)}


def _own(edition: Edition, member: Member | None, playing: bool) -> Made:
    if member is None:
        return {}
    return {
        **sheets.own(edition, member.id),
        "spending": spending(edition.told, member.id, playing=playing) if edition.all_told else [],
        "checklist": checklist.checklist(edition.told, member.id, playing=playing),
    }
