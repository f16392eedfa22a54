"""The fees of a guided campaign's side stories, and entering those that we do not guide."""

from drowned_city.campaigns.actions import finishing_side_story, starting_side_story
from drowned_city.campaigns.side_stories import Costs, outings
from drowned_city.catalogue.packages import Package
from drowned_city.engine.journal import SideStory
from drowned_city.engine.transcript import Playthrough
from drowned_city.exchange.arkham_cards.answers import Reader
from drowned_city.exchange.arkham_cards.backup import Input
from drowned_city.exchange.arkham_cards.recorder import TRAUMA, XP, Recorder, adding
from drowned_city.text import tr


def fee_for(state: Playthrough, start: Input, story: Package | None = None) -> int:
    """Where the campaign itself pays."""
    ours = story.id if story else start.scenario
    return next((one.terms.cost for one in outings(state) if one.id == ours), start.xp_cost or 0)


def enter_typed(recorder: Recorder, start: Input, reader: Reader, *, left: bool) -> str:
    """A home-made one, or one with no package, whose title is returned. It has no results while it is being played."""
    state = recorder.state
    listed = next((one for one in outings(state) if one.id == start.scenario), None)
    title = (listed.english_title if listed else start.name or start.scenario.replace("_", " ").title())[:200]
    shared = state.guide.side_story_currency in state.guide.fields
    costs: Costs = {None: fee_for(state, start)} if shared else listed.costs if listed else {}
    started = starting_side_story(state, title.strip() or tr("Side story"), costs)
    [story] = (entry for entry in started.entries if isinstance(entry, SideStory))
    playing = [member.id for member in state.log.playing]
    if start.xp_cost and not shared:  # They take it off the XP earned, and the players know that figure.
        story = story.model_copy(update={"costs": tuple(adding(XP, who, -start.xp_cost) for who in playing)})
    recorder.do(started._replace(entries=(story,)))
    victory, status = reader.get("earn_xp"), reader.get("status") or {}
    results = [adding(XP, who, victory) for who in playing if victory]
    results += [adding(status[who], who, 1) for who in playing if status.get(who) in TRAUMA]
    if victory is not None or left:
        recorder.do(finishing_side_story(story, results))
    if start.side_scenario_type != "custom":
        message = tr("{title} is not guided here. Check its fee and its rewards on the Log page.")
        recorder.warn(message.format(title=title))
    return story.title
