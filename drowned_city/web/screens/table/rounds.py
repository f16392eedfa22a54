"""What the group keeps up every round: the doom, the agenda and the act; and how the player left the game."""

from drowned_city.session.commands.rounds import EndRound, Leave, SetTracked, TakeBackAdvance
from drowned_city.table.live import LiveTable
from drowned_city.table.rounds.course import MAX_TRACKED, advance_taken_back
from drowned_city.text import tr
from drowned_city.views.table.cards import round_abilities
from drowned_city.views.table.heading import seat_views
from drowned_city.views.table.rounds import StageView, course_view, next_stages
from drowned_city.views.table.step_names import step_name
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    button,
    buttons,
    captioned,
    card,
    fetched,
    fold,
    group,
    menu,
    options,
    sent,
    stepper,
    text,
)


def tracked(label: str, what: str, value: int, out_of: int | None = None) -> Block:
    limits = (int(what == "round"), MAX_TRACKED)
    return stepper(label, value, limits, sent(SetTracked, what=what), "more", relative=True, out_of=out_of)


def course(table: LiveTable, seat: str) -> list[Maybe]:
    if (view := course_view(table)) is None:
        return []
    return [
        card(
            "",
            group(
                "columns",
                tracked(tr("Round"), "round", view.round),
                tracked(view.doom_label, "doom", view.doom, view.threshold or None) if view.agenda else None,
            ),
            view.spare_doom is not None and tracked(tr("Doom on other cards"), "spare_doom", view.spare_doom),
            *(_stage(one, due=view.due and one is view.agenda) for one in view.stages),
        ),
        group("banner", *map(text, view.news), tone="warning", live=True),
        _taking_back(table, seat),
        *buttons(round_abilities(table, seat)),
    ]


def _taking_back(table: LiveTable, seat: str) -> Maybe:
    if (step := advance_taken_back(table.game, seat)) is None:
        return None
    back = button(step_name(table, step) or "", sent(TakeBackAdvance, stage=step.stage), "primary")
    return menu(tr("Take back my advance"), tr("Take back my advance"), back, style="quiet")


def ending(table: LiveTable) -> list[Maybe]:
    if (view := course_view(table)) is None:
        return []
    words = tr("End round {number}").format(number=view.round)
    return [button(words, sent(EndRound, round=view.round), "best", key="end", meaning=view.round)]


def _stage(stage: StageView, *, due: bool) -> Maybe:
    look = {"name": stage.advance_name, "style": "best" * due}
    # It takes a second tap, since it shows everyone the next card. What comes next is not sent until then.
    onward: Maybe = button(tr("Advance"), stage.advance, "primary")
    if stage.forks:
        onward = fold("turned", tr("We have turned the card over"), fetched("next stages", stage.deck))
    title = stage.advance_question
    advance = menu(tr("Advance"), title, *(() if stage.finished else (text(stage.warning), onward)), **look)
    return group("row", captioned(stage.name, stage.detail), advance, key=stage.id)


def stages_next(table: LiveTable, deck: str) -> list[Maybe]:
    view = course_view(table)
    forking = (one for one in (view.stages if view else ()) if one.deck == deck and one.forks)
    return buttons(way for stage in forking for way in next_stages(table, stage))


def leaving(table: LiveTable, seat: str) -> Maybe:
    own = next((one for one in seat_views(table) if one.who == seat and one.ways), None)
    if own is None:
        return None
    ways = {"": tr("Still in the game")} | own.ways
    title = tr("Resigned or defeated")
    return fold(
        "leaving", title, options(title, ways, own.way, sent(Leave), "way", "list"), detail=own.ways.get(own.way)
    )
