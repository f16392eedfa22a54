"""Each phone's page, as named parts. Each is made again only when what it shows may have changed."""

import json
from collections.abc import Callable, Hashable, Mapping

from drowned_city.campaigns.decks.upgrading import plan_key
from drowned_city.guide.schema import ACTIVE
from drowned_city.web.screens import checklist, questions, rules, seats, sheets, shell, story
from drowned_city.web.screens.blocks import Maybe, present
from drowned_city.web.screens.edition import Edition
from drowned_city.web.screens.spending import spending
from drowned_city.web.screens.table import parts as table_parts
from drowned_city.web.screens.table.results import ticker
from drowned_city.web.seating import Seating
from drowned_city.web.streams import Parts

Made = Mapping[str, list[Maybe]]


def _as_json(parts: Made) -> dict[str, str]:
    return {name: json.dumps(present(part)) for name, part in parts.items()}


def _kept(edition: Edition, key: Hashable, source: object, make: Callable[[], Made]) -> Parts:
    return edition.memo.get(key, source, lambda: _as_json(make()))


def _of_table(edition: Edition, make: Callable[..., Made], *player: str | None) -> Parts:
    history = edition.table.history
    return _kept(edition, (make, player), (history.sequence, history.state), lambda: make(edition.table, *player))


def draws(edition: Edition, seating: Seating) -> Parts:
    """What a draw or a roll changes first. It is quick to make, and is sent ahead of the rest."""
    seat = seating.guest.seat
    return {
        "buzz": str(edition.table.history.state.turns),
        **_as_json({"head": shell.head(edition, seat, ticker(edition.table))}),
        **_of_table(edition, table_parts.latest, edition.playing(seat)),
    }


def whole(edition: Edition, seating: Seating) -> Parts:
    session, state = edition.session, edition.as_read
    member = state.log.members.get(seating.guest.seat or "")
    place, read = session.reading.place, session.reading.blocks_read
    seat, playing = member.id if member else "", session.game_under_way
    # The log is made once for all who have a seat, unless it has records, which may be one player's.
    log_reader = seat if any(field.fields for field in state.guide.fields.values()) else bool(seat)
    # Whoever is still planning an upgrade when the others start the game may finish it.
    game = playing, not playing or bool(session.drafts.get(plan_key(seat)))
    parts = {
        **_kept(edition, "rules", read, lambda: {"rules": rules.rules(state)}),
        **_kept(edition, ("log", log_reader), read, lambda: {"log": sheets.log(edition, seat)}),
        **_kept(edition, ("own", seat), (read, game), lambda: _own(edition, seat, *game) if seat else {}),
        **_kept(edition, ("story", seat), (place, session.drafts.under("")), lambda: story.page(edition, seat)),
        **_of_table(edition, table_parts.shared),
        **_of_table(edition, table_parts.own, edition.playing(seat)),
        **draws(edition, seating),
    }
    changing = {
        "seats": (seats.changing if member else seats.welcome)(state, seating),
        "way on": seats.way_on(state, member, seating) if member and member.status != ACTIVE else [],
        "asked": questions.asked(edition, seat) if place.number == place.count else [],
    }
    frame = shell.shell(edition, member, asked=questions.is_asked(edition, seat), in_game=parts["game"] != "[]")
    return parts | _as_json(changing) | {"shell": json.dumps(frame)}


def _own(edition: Edition, seat: str, playing: bool, may_upgrade: bool) -> Made:
    return {
        **sheets.own(edition, seat),
        "spending": spending(edition.as_read, seat, may_upgrade=may_upgrade),
        "checklist": checklist.checklist(edition.as_read, seat, playing=playing),
    }
