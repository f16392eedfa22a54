"""Choosing an investigator, and the page's frame."""

from collections.abc import Mapping

from drowned_city.engine.log import Member
from drowned_city.text import tr, trc
from drowned_city.web.screens.blocks import Block, Maybe, button, group, menu, text
from drowned_city.web.screens.edition import Edition

SIT = "sit"
# Each seat that has a phone, and whether that phone is connected.
Taken = Mapping[str, bool]


def faction_of(member: Member) -> str:
    return str(member.character.facts.get("faction", "")).lower()


def seat_list(edition: Edition, taken: Taken, own: str | None = None) -> list[Maybe]:
    return [_seat(member, taken.get(member.id)) for member in edition.state.log.playing if member.id != own]


def _seat(member: Member, connected: bool | None) -> Block:
    command, look = {"kind": SIT, "seat": member.id}, {"style": "choice", "tone": faction_of(member)}
    if connected is None:
        return button(member.name, command, detail=member.character.player, **look)
    if connected:
        return button(member.name, None, detail=tr("On another phone"), **look)
    return menu(
        member.name,
        tr("Play {name} on this phone?").format(name=member.name),
        text(tr("The phone that has this seat is asleep or out of reach. It would have to choose again.")),
        button(tr("Take the seat"), command, "primary"),
        detail=tr("On another phone, which is away"),
        **look,
    )


def welcome(edition: Edition, taken: Taken) -> list[Maybe]:
    seats = seat_list(edition, taken)
    return [text(tr("Who are you playing?") if seats else tr("Nobody is playing just now."), "heading"), *seats]


def heading(title: str, subtitle: str) -> Maybe:
    return group("lines", text(title, "title"), text(subtitle, "small"))


def _tab(name: str, icon: str, words: str, *body: str, dock: tuple[str, ...] = (), mark: str = "") -> Block:
    return {"id": name, "icon": icon, "text": words, "head": ["head"], "body": body, "dock": dock, "mark": mark}


def shell(edition: Edition, member: Member | None, *, asked: bool = False) -> Block:
    """The tabs, each naming the parts that it shows."""
    if member is None:
        return {"title": edition.campaign.name, "colour": "", "tabs": [_tab("seats", "person", "", "seats")]}
    table, tabs = edition.table, []
    if table.has_bag:
        tabs.append(_tab("table", "table", trc("tab", "Test"), "stage", "setup", "recent", dock=("actions",)))
    elif table.game.table.dice:
        tabs.append(_tab("table", "dice", tr("Dice"), "stage", "setup", "recent", dock=("actions",)))
    tabs += [
        _tab("me", "person", trc("tab", "Me"), "figures", "checklist", "playing", "sheet", "seats"),
        _tab(
            "story",
            "guide",
            trc("tab", "Story"),
            "story",
            dock=("turning",),
            mark=tr("A question for you") if asked else "",
        ),
        _tab("log", "log", tr("Log"), "log"),
    ]
    if edition.state.guide.rules:
        tabs.append(_tab("rules", "rules", tr("Rules"), "rules"))
    return {"title": f"{member.name} · {edition.campaign.name}", "colour": faction_of(member), "tabs": tabs}
