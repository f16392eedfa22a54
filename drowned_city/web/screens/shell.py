"""The page's frame: its head, and its tabs, each naming the parts that it shows."""

from drowned_city.engine.log import Member
from drowned_city.guide.schema import ACTIVE
from drowned_city.text import tr, trc
from drowned_city.views.table.heading import table_title
from drowned_city.web.screens.blocks import Block, Maybe, group, lines, text
from drowned_city.web.screens.edition import Edition
from drowned_city.web.screens.seats import faction_of


def head(edition: Edition, seat: str | None, ticker: Maybe) -> list[Maybe]:
    member, state = edition.as_read.log.members.get(seat or ""), edition.state
    if member and member.status != ACTIVE:
        where = state.guide.status_label(member.status)
    else:
        where = table_title(edition.table) if edition.all_read else state.visits[-1].title
    name = edition.table.game.name_of(member.id) if member else edition.campaign.name
    whose = lines(text(name, "title"), text(where, "small"))
    return [group("bar", whose, ticker)]


def _tab(name: str, icon: str, words: str, *body: str, dock: str = "", mark: str = "") -> Block:
    return {"id": name, "icon": icon, "text": words, "head": ["head"], "body": body, "dock": [dock], "mark": mark}


def shell(edition: Edition, member: Member | None, *, asked: bool, in_game: bool) -> Block:
    """Someone with no seat, or whose character is out of the game, can follow it all and draw nothing."""
    table, tabs = edition.table, list[Block]()
    if table.has_bag or table.game.table.dice:
        icon, name = ("table", trc("tab", "Test")) if table.has_bag else ("dice", tr("Dice"))
        own = (
            ("way on", "setting", "stage", "circumstances", "bag")
            if member and edition.playing(member.id)
            else ("way on", "stage")
        )
        tabs.append(_tab("table", icon, name, *own, "recent", dock="actions"))
    if in_game:
        tabs.append(_tab("game", "history", trc("tab", "Game"), "game", dock="ending"))
    if member:
        tabs.append(
            _tab("me", "person", trc("tab", "Me"), "way on", "figures", "spending", "checklist", "sheet", "seats")
        )
    else:
        tabs.insert(0, _tab("me", "person", tr("Seats"), "seats"))
    mark = tr("A question for you") if asked else ""
    tabs.append(
        _tab("story", "guide", trc("tab", "Story"), "story", "asked", dock="turning" if member else "", mark=mark)
    )
    tabs.append(_tab("log", "log", tr("Log"), "log"))
    if edition.state.guide.rules:
        tabs.append(_tab("rules", "rules", tr("Rules"), "rules"))
    if member is None:
        return {"title": edition.campaign.name, "colour": "", "whose": "", "tabs": tabs}
    title = f"{member.name} · {edition.campaign.name}"
    return {"title": title, "colour": faction_of(member), "whose": member.id, "tabs": tabs}
