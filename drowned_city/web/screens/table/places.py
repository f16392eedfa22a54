"""Where the player stands on the map, and what can be done at any place on it."""

from drowned_city.session.commands import maps
from drowned_city.table.live import LiveTable
from drowned_city.text import dotted, listed, tr
from drowned_city.views.table.maps import MapView, PlaceView, map_view
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    button,
    buttons,
    card,
    fetched,
    fold,
    group,
    menu,
    options,
    sent,
    text,
    tick,
)


def own_place(table: LiveTable, seat: str) -> Maybe:
    if (whole := map_view(table)) is None or (here := whole.place_of(seat)) is None:
        return None
    ways = group(
        "columns",
        menu(tr("Move"), tr("Move to"), *_destinations(whole, here), _adding(whole)),
        menu(tr("Other places…"), whole.title or tr("Map"), fetched("places")),
    )
    return card(
        tr("Where I stand"),
        text(here.label, "title"),
        ways,
        group("stack", *_at(whole, here), key=here.id),
        text(whole.news, "remark"),
    )


def _destinations(view: MapView, here: PlaceView) -> list[Maybe]:
    others = [one for one in view.places if one is not here and one.side != "empty"]
    near = [_destination(one) for one in others if one.id in here.leads_to]
    far: list[Maybe] = [_destination(one) for one in others if one.id not in here.leads_to]
    return [text(tr("Connected"), "overline"), *near, fold("far", tr("Elsewhere"), *far)] if near else far


def _destination(place: PlaceView) -> Block:
    return button(place.label, sent(maps.MoveTo, place=place.id), "choice", detail=place.level_name, key=place.id)


def _at(view: MapView, place: PlaceView) -> list[Maybe]:
    levels = dict(enumerate(view.levels[: place.highest + 1]))
    which, marks = tr("Which location is it?"), (one for one in place.marks if not one.fixed)
    return [
        place.highest > 0 and options(place.label, levels, place.level, sent(maps.SetLevel, place=place.id), "level"),
        *(tick(one.label, one.on, sent(maps.SetMark, place=place.id, mark=one.id), "on") for one in marks),
        bool(place.could_be) and menu(which, which, *buttons(place.could_be), style="quiet" if place.card else ""),
    ]


def every_place(table: LiveTable) -> list[Maybe]:
    if (view := map_view(table)) is None:
        return []
    return [*(_place(view, one) for one in view.places), _adding(view)]


def _adding(view: MapView) -> Maybe:
    return fold("add", tr("Add a place…"), fetched("additions")) if view.additions else None


def additions(table: LiveTable) -> list[Maybe]:
    return buttons(view.additions, stays=True) if (view := map_view(table)) else []


def _place(view: MapView, place: PlaceView) -> Maybe:
    here = listed(one.name for one in view.figures if one.place == place.id)
    changes = *(one.move_to(place.id) for one in view.could_move_to(place) if one.roams), *place.changes
    return fold(place.id, place.label, *_at(view, place), *buttons(changes), detail=dotted(place.level_name, here))
