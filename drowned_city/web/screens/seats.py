"""Choosing an investigator, leaving one, and the way on for a player whose own is out of the game."""

from drowned_city.arkham.investigators import Investigator, as_character, shown_name
from drowned_city.arkham.search import search_investigators
from drowned_city.campaigns.actions import MAX_NAME, bar_to_joining, is_settling_up
from drowned_city.campaigns.roster import xp_from_card
from drowned_city.campaigns.sheet.values import earns_xp
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.journal import Character, Join
from drowned_city.engine.log import Member
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ABSENT, ACTIVE
from drowned_city.session.commands.party import ComeBack, StepIn
from drowned_city.text import tr
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    banner,
    button,
    entry,
    fold,
    form,
    group,
    menu,
    search,
    sent,
    text,
)
from drowned_city.web.seating import SIT, Seating

_MOST_FOUND = 12


def faction_of(member: Member) -> str:
    return member.character.faction.lower()


def _seat(member: Member, seating: Seating, status: str = "") -> Block:
    detail = status or member.character.player
    if not seating.may_take(member.id):
        detail = tr("On another phone. It is free when that player leaves it, under Me.")
    elif member.id in seating.others:
        back = seating.guest.lost == member.id
        detail = tr("Take the seat back") if back else tr("Last played on a phone that is away. Tap if it is yours.")
    command = {"kind": SIT, "seat": member.id} if seating.may_take(member.id) else None
    return button(member.name, command, "choice", detail=detail, tone=faction_of(member))


def _seats(state: Playthrough, seating: Seating) -> list[Maybe]:
    others = [member for member in state.log.members.values() if member.id != seating.guest.seat]
    out = (_seat(one, seating, state.guide.status_label(one.status)) for one in others if one.status != ACTIVE)
    playing = [_seat(one, seating) for one in others if one.status == ACTIVE]
    return [*playing, fold("out", tr("Out of the game"), *out, open=not state.log.playing)]


def _why_lost(state: Playthrough, seating: Seating) -> Maybe:
    ahead = {one.character.id: one.character for one in state.dormant if isinstance(one, Join) and state.open}
    if later := ahead.get(seating.guest.seat or ""):
        words = tr("The story has gone back to before {name} joined. Your seat returns when it catches up.")
        return banner(words.format(name=shown_name(later)))
    if seating.guest.seat:
        return banner(tr("Whoever you were playing is no longer in this campaign."), "warning")
    if (lost := state.log.members.get(seating.guest.lost or "")) is None:
        return None
    if seating.guest.was_away:
        words = tr("Another phone took the seat of {name} while this one was away.")
    else:
        words = tr("The phone that was playing {name} before has come back for its seat.")
    return banner(words.format(name=lost.name), "warning")


def welcome(state: Playthrough, seating: Seating) -> list[Maybe]:
    return [
        _why_lost(state, seating),
        text(tr("Who are you playing?"), "heading"),
        *_seats(state, seating),
        text(tr("You can also watch without a seat, in the tabs below."), "muted"),
    ]


def changing(state: Playthrough, seating: Seating) -> list[Maybe]:
    leave = button(tr("Leave my seat"), {"kind": SIT, "seat": None}, detail=tr("To watch, or to swap with someone"))
    return [fold("seats", tr("Play someone else"), leave, *_seats(state, seating))]


def what_happened(state: Playthrough, member: Member) -> str:
    if member.status == ABSENT:
        return tr("{name} is sitting out.").format(name=member.name)
    fate = state.guide.status_label(member.status)
    return tr("{name} is out of the campaign: {fate}.").format(name=member.name, fate=fate)


def way_on(state: Playthrough, member: Member, seating: Seating) -> list[Maybe]:
    people, goes_on, bar = state.guide.characters, bool(state.open or state.stranded), bar_to_joining(state)
    room = goes_on and len(state.log.playing) < people.max and not is_settling_up(state)
    vacant = tr("Has no phone. Tap to play them.")
    free = [_seat(one, seating, vacant) for one in state.log.playing if goes_on and one.id not in seating.others]
    if not goes_on:
        outlook = tr("The campaign is over. Its ending is under Story.")
    elif bar:
        outlook = bar
    elif state.stranded:
        outlook = tr("With nobody left to play, the campaign is lost. If someone steps in, it goes on from here.")
    else:
        outlook = tr("You can still follow the story, and turn its pages.")
    returns = tr("{name} returns").format(name=member.name)
    return [
        group("banner", text(what_happened(state, member), "title"), text(outlook), tone="warning"),
        *free,
        room and member.status not in people.fates and button(returns, sent(ComeBack), "primary"),
        room and not bar and _replacing(state, "primary" if member.status in people.fates and not free else ""),
    ]


def _replacing(state: Playthrough, style: str) -> Block:
    if rules_of(state.guide).roster:
        choosing = search("investigators", tr("Name, class, trait or product"), tr("Nobody free has those words."))
    else:
        label = tr("Name of the {0}").format(state.guide.characters.one)
        choosing = form(tr("Join the campaign"), sent(StepIn), entry(label, "name", maxlength=MAX_NAME, required=True))
    return menu(tr("Choose a replacement"), tr("Who joins?"), choosing, style=style)


def investigators_found(state: Playthrough, cast: list[Character], query: str) -> list[Maybe]:
    taken = {one.name for one in cast}
    return [_newcomer(state, card) for card in search_investigators(query) if card.name not in taken][:_MOST_FOUND]


def _newcomer(state: Playthrough, card: Investigator) -> Maybe:
    xp = xp_from_card(as_character(card)) if earns_xp(state) else 0
    with_xp = tr("Join with the {xp} XP that their card starts with").format(xp=xp)
    return fold(
        card.code,
        card.label,
        text(tr("Health {0}, sanity {1}").format(card.health, card.sanity)),
        xp > 0 and button(with_xp, sent(StepIn, name=card.code, card_xp=True), "primary"),
        button(
            tr("Join without it") if xp else tr("Join the campaign"),
            sent(StepIn, name=card.code),
            "" if xp else "primary",
        ),
        detail=card.summary,
    )
