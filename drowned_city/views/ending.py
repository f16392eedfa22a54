"""How a campaign ended, as plain data in the reader's language."""

from collections.abc import Collection
from dataclasses import dataclass

from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.saved.library_card import proven_achievements
from drowned_city.campaigns.sheet.fields import lines_of
from drowned_city.campaigns.sheet.log_sheet import Chart, Figure, SheetPanel, log_sheet
from drowned_city.campaigns.sheet.whereabouts import has_ended, mode_words
from drowned_city.engine.journal import SideStory
from drowned_city.engine.questions import resolution_words
from drowned_city.engine.transcript import Line, Playthrough
from drowned_city.guide.schema import ACTIVE
from drowned_city.table.history import TableHistory
from drowned_city.text import capitalised, labelled, tr
from drowned_city.views.luck import CampaignLuck, campaign_luck
from drowned_city.views.paper_sheet import overline

_MOST_FIGURES = 4


@dataclass(frozen=True)
class Farewell:
    """`lost` says that the game took them, and `remarks` are what the log has to say of them."""

    name: str
    player: str
    faction: str
    fate: str
    lost: bool
    figures: tuple[Figure, ...]
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class RouteStop:
    title: str
    outcome: str


@dataclass(frozen=True)
class Achieved:
    title: str
    text: str


@dataclass(frozen=True)
class Ending:
    """`result` is win, lose, survived or None."""

    name: str
    about: str
    result: str | None
    headline: str
    last_words: str
    scene: str
    figures: tuple[Figure, ...]
    fates: tuple[Farewell, ...]
    chart: Chart | None
    route: tuple[RouteStop, ...]
    luck: CampaignLuck | None
    achievements: tuple[Achieved, ...]


def ending_view(name: str, state: Playthrough, luck: CampaignLuck | None, earned: Collection[str]) -> Ending:
    """`earned` are the ids of the achievements that this campaign earned."""
    guide, sheet, result = state.guide, log_sheet(name, state, blanks=True), state.log.result
    chart = next((one.chart for one in sheet.campaign.sections if one.chart), None)
    return Ending(
        name=name,
        about="  ·  ".join(filter(None, (overline(name, guide.title), mode_words(state)))),
        result=result,
        headline={"win": tr("Victory"), "lose": tr("Defeat"), "survived": tr("Survival")}.get(
            result or "", tr("The end")
        ),
        last_words=_last_words(state),
        scene=guide.scene,
        figures=_key_figures(sheet.campaign),
        fates=tuple(_farewell(state, panel) for panel in sheet.people),
        chart=chart if chart and chart.route else None,
        route=_route(state),
        luck=luck,
        achievements=tuple(Achieved(one.title, one.text) for key, one in guide.achievements.items() if key in earned),
    )


def ending_in_words(ending: Ending) -> str:
    """For a screen reader."""

    def figures(these: tuple[Figure, ...]) -> list[str]:
        return [labelled(one.label, one.value) for one in these]

    said = [ending.headline, ending.last_words, *figures(ending.figures)]
    for fate in ending.fates:
        said += [fate.name, fate.fate, *figures(fate.figures), *fate.remarks]
    said += [words for stop in ending.route for words in (stop.title, stop.outcome)]
    if ending.luck:
        said += [*ending.luck.sentences, *(f"{one.name}: {one.words}" for one in ending.luck.tokens)]
    said += [words for one in ending.achievements for words in (one.title, one.text)]
    return "\n".join(filter(None, said))


def _last_words(state: Playthrough) -> str:
    if state.stranded:
        return tr("Nobody is left to go on.")
    # An epilogue has no game, and the turn that decided it all came in the chapter before.
    had_game = any(chapter == state.visits[-1].chapter for chapter, _ in state.log.resolutions)
    recaps = [recap for visit in state.visits[-1 if had_game else -2 :] for recap in visit.recaps]
    closing = [block.text for block in state.visits[-1].blocks if isinstance(block, Line) and block.kind == "end"]
    return recaps[-1] if recaps and state.log.result else " ".join(recaps[-1:] + closing)


def _key_figures(panel: SheetPanel) -> tuple[Figure, ...]:
    """The figures that the guide follows over time, or else those that it shows at a glance."""
    charted, glanced = ([one for one in panel.figures if place in one.show] for place in ("chart", "overview"))
    return tuple(charted or glanced)[:_MOST_FIGURES]


def _farewell(state: Playthrough, panel: SheetPanel) -> Farewell:
    guide, changes = state.guide, list(lines_of(state, "status", panel.who).values())
    fate = guide.status_label(panel.status)
    if panel.status == ACTIVE:
        fate = tr("Survived") if guide.characters.fates else ""
    elif changes:
        fate = tr("{fate} · {chapter}").format(fate=fate, chapter=state.visits[changes[-1].source.visit].title)
    # The choices worth telling are those shown at a glance, and those that the story brought up.
    fields = guide.characters.fields
    worth_telling = {
        name for name, one in fields.items() if one.kind == "choice" and (one.if_ or "overview" in one.show)
    }
    chosen = (one for one in panel.facts if one.field in worth_telling and state.log.sheet(panel.who).get(one.field))
    remarks = [labelled(one.label, one.value) for one in chosen]
    remarks += [
        capitalised(one.text) for one in state.log.notes.values() if one.who == panel.who and not one.crossed_out
    ]
    lost = panel.status in guide.characters.fates
    return Farewell(panel.title, panel.player, panel.faction, fate, lost, _key_figures(panel), tuple(remarks))


def _route(state: Playthrough) -> tuple[RouteStop, ...]:
    """The games played, side stories among them. A guide with no resolutions has its chapters."""
    stops, games = [], state.games
    for visit in state.visits:
        while games and games[0][0] is visit:
            stops.append(RouteStop(visit.title, resolution_words(games.pop(0)[1])))
        if not state.log.resolutions and visit is not state.visits[0]:
            stops.append(RouteStop(visit.title, ""))
        stops += [
            RouteStop(block.title, tr("Side story"))
            for block in visit.blocks
            if isinstance(block, SideStory) and not block.story
        ]
    return tuple(stops)


def ending_of(campaign: Campaign) -> Ending | None:
    """None while the campaign goes on."""
    state, store = campaign.state, campaign.store
    if not has_ended(state):
        return None
    games = dict.fromkeys(event.game for event in store.all_table_events(campaign.id))
    luck = campaign_luck([TableHistory(store, campaign.id, game) for game in games])
    ticked = (tick.key for tick in store.achievement_ticks() if tick.ticked and tick.campaign_id == campaign.id)
    keys = {key.removeprefix(f"{state.guide.id}.") for key in (*proven_achievements(state), *ticked)}
    earned = [
        name
        for name, one in state.guide.achievements.items()
        if name in keys or (one.parts and all(f"{name}.{part}" in keys for part in one.parts))
    ]
    return ending_view(campaign.name, state, luck, earned)
