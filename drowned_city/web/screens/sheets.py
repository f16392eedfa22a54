"""The player's own sheet, and the campaign's log."""

from collections.abc import Container
from dataclasses import replace

from drowned_city.campaigns.sheet.log_sheet import Figure, SheetEntry, SheetPanel, SheetSection, log_sheet, player_sheet
from drowned_city.session.commands.own_sheet import open_to_phones, written_in_play
from drowned_city.text import tr
from drowned_city.web.screens.blocks import Block, Maybe, banner, card, fold, group, lines, menu, pair, text, token
from drowned_city.web.screens.edition import Edition
from drowned_city.web.screens.records import record_fold
from drowned_city.web.screens.sheet_controls import controls


def _figure(figure: Figure, style: str = "") -> Block:
    return pair(figure.label, figure.value, style, "" if figure.tone == "neutral" else figure.tone)


def _contents(section: SheetSection, player: str | None = None) -> list[Maybe]:
    if section.tokens:
        return [group("flow", *(token(one.id, "spaced", f"×{one.count}") for one in section.tokens))]
    return [record_fold(one, player) for one in section.records] or [_entry(one) for one in section.entries]


def _entry(one: SheetEntry) -> Maybe:
    words = text(one.text, "crossed" if one.crossed_out else "")
    return lines(words, text(one.needs, "small")) if one.needs else words


def _warnings(panel: SheetPanel) -> list[Maybe]:
    return [banner(figure.warning, "warning") for figure in panel.figures if figure.warning]


def _still_reading(edition: Edition) -> Maybe:
    return None if edition.all_read else banner(tr("The story is still being read. This page keeps pace with it."))


def _without(panel: SheetPanel, fields: Container[str]) -> SheetPanel:
    figures, facts = ([one for one in part if one.field not in fields] for part in (panel.figures, panel.facts))
    return replace(
        panel, figures=figures, facts=facts, sections=[one for one in panel.sections if one.field not in fields]
    )


def own(edition: Edition, seat: str) -> dict[str, list[Maybe]]:
    """Where the log is written in during play, the controls are the sheet. Elsewhere they are a step away."""
    state = edition.as_read
    whole, writing = player_sheet(state, seat), controls(state, seat) if edition.all_read else []
    panel = _without(whole, open_to_phones(state, seat)) if writing and written_in_play(state) else whole
    if panel is whole and writing:
        writing = [menu(tr("Correct my sheet…"), tr("My sheet"), *writing)]
    tiles = group("tiles", *(_figure(one, "tile") for one in panel.figures))
    sections = (card(one.title, *_contents(one)) for one in panel.sections)
    return {
        "figures": [_still_reading(edition), tiles, *_warnings(whole)],
        "sheet": [card("", *map(_figure, panel.facts)), *sections, *writing],
    }


def log(edition: Edition, seat: str | None) -> list[Maybe]:
    state = edition.as_read
    sheet = edition.memo.get(
        log_sheet, edition.session.reading.blocks_read, lambda: log_sheet(edition.campaign.name, state)
    )
    writing = controls(state, None) if seat and edition.all_read else []
    campaign = _without(sheet.campaign, open_to_phones(state, None) if writing else ())
    return [
        _still_reading(edition),
        lines(text(sheet.name, "heading"), text(sheet.whereabouts, "small")),
        *_warnings(sheet.campaign),
        card("", *map(_figure, (*campaign.figures, *campaign.facts))),
        *writing,
        *(card(section.title, *_contents(section, edition.playing(seat))) for section in campaign.sections),
        *map(_person, sheet.people),
    ]


def _person(panel: SheetPanel) -> Maybe:
    sections = (lines(text(one.title, "small"), *_contents(one)) for one in panel.sections if one.entries)
    figures = map(_figure, (*panel.figures, *panel.facts))
    return fold(f"sheet {panel.who}", panel.title, *figures, *sections, detail=panel.subtitle)
