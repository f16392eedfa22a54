"""Each phone's page, as named parts. Those that only the campaign can change are made once for each change."""

import json
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

from drowned_city.engine.log import Member
from drowned_city.session import Session
from drowned_city.text import language, tr
from drowned_city.views.log_sheet import player_sheet
from drowned_city.views.table.dice import dice_view
from drowned_city.views.table.heading import table_title
from drowned_city.views.table.tests import taken_views
from drowned_city.web.screens import counters, dice, draws, next_test, rules, seats, sheets, story
from drowned_city.web.screens.blocks import Maybe, fold, group, present
from drowned_city.web.screens.reading import Reading
from drowned_city.web.streams import Parts

T = TypeVar("T")
_LATEST_TESTS = 6


def _as_json(parts: Mapping[str, Any]) -> dict[str, str]:
    return {name: json.dumps(present(part) if isinstance(part, list) else part) for name, part in parts.items()}


class _Kept:
    """What has been made from one state of something. It is all dropped when that changes."""

    def __init__(self) -> None:
        self._source: object = None
        self._made: dict[Hashable, Any] = {}

    def get(self, source: object, key: Hashable, make: Callable[[], T]) -> T:
        if source is not self._source:
            self._source, self._made = source, {}
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made


class Screens:
    """In the language being spoken."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._of_campaign, self._of_table = _Kept(), _Kept()

    def _reading(self) -> Reading:
        campaign = self._session.campaign
        return self._of_campaign.get(campaign.state, (language(), campaign.name), lambda: Reading(self._session))

    def rules_found(self, query: str) -> list[str]:
        return rules.found(self._reading().state, query)

    def _member(self, reading: Reading, seat: str | None) -> Member | None:
        return next((member for member in reading.state.log.playing if member.id == seat), None)

    def draws(self, seat: str | None) -> Parts:
        """What a draw or a roll changes first. It is quick to make, and is sent ahead of the rest."""
        reading = self._reading()
        if not (member := self._member(reading, seat)):
            return {}
        table, state = reading.table, reading.table.history.state
        ticker: Maybe = None
        parts: dict[str, Any] = {"buzz": state.turns}
        if table.has_bag:
            tests = self._of_table.get(state, reading, lambda: taken_views(table, _LATEST_TESTS))
            ticker, mine = draws.ticker(tests), draws.own_open_test(tests, member.id)
            parts |= {"stage": draws.stage(tests, member.id), "actions": next_test.actions(mine)}
        elif table.game.table.dice:
            rolls = self._of_table.get(state, reading, lambda: dice.latest_rolls(table.game))
            ticker, parts["stage"] = dice.ticker(rolls), dice.stage(rolls, state.turns)
        return _as_json(parts | {"head": [group("bar", seats.heading(member.name, table_title(table)), ticker)]})

    def whole(self, seat: str | None, taken: seats.Taken) -> Parts:
        reading = self._reading()
        if not (member := self._member(reading, seat)):
            head = group("bar", seats.heading(reading.campaign.name, reading.state.guide.title))
            return _as_json(
                {"shell": seats.shell(reading, None), "head": [head], "seats": seats.welcome(reading, taken)}
            )
        told, asked = story.story(reading, member.id)
        changing = {
            "shell": seats.shell(reading, member, asked=asked),
            "seats": [fold("seats", tr("Play someone else"), *seats.seat_list(reading, taken, member.id))],
            "story": told,
            **self._table(reading, member.id),
        }
        return {
            **self._of_campaign.get(self._session.campaign.state, reading, lambda: self._for_all(reading)),
            **self._of_campaign.get(
                self._session.campaign.state, (reading, seat), lambda: self._own(reading, member.id)
            ),
            **self.draws(seat),
            **_as_json(changing),
        }

    def _table(self, reading: Reading, seat: str) -> dict[str, list[Maybe]]:
        table = reading.table
        parts, state = {"playing": counters.tallies(table.game, seat)}, table.history.state
        if table.has_bag:
            tests = self._of_table.get(state, reading, lambda: taken_views(table, _LATEST_TESTS))
            parts |= {"setup": next_test.setup(table, seat), "recent": draws.recent(tests)}
        elif table.game.table.dice:
            view, rolls = dice_view(table.game, seat), dice.latest_rolls(table.game)
            parts |= {
                "setup": dice.setup(table.game, view, seat),
                "actions": dice.actions(view),
                "recent": dice.recent(rolls),
            }
        return parts

    def _for_all(self, reading: Reading) -> Parts:
        return _as_json({"log": sheets.log(reading), "rules": rules.rules(reading.state)})

    def _own(self, reading: Reading, seat: str) -> Parts:
        own = player_sheet(reading.state, seat)
        return _as_json({"figures": sheets.figures(reading.state, own), "sheet": sheets.own_sheet(own)})
