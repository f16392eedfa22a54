"""The side stories of a guided campaign."""

from collections.abc import Iterator, Sequence

from drowned_city.campaigns.actions import finishing_side_story, starting_side_story
from drowned_city.engine.journal import Adjustment, SideStory
from drowned_city.exchange.arkham_cards import by_hand
from drowned_city.exchange.arkham_cards.answers import TheirChapter
from drowned_city.exchange.arkham_cards.backup import Input
from drowned_city.exchange.arkham_cards.mapping import mapping
from drowned_city.exchange.arkham_cards.recorder import TRAUMA, XP, Recorder, adding
from drowned_city.guide.schema import Guide
from drowned_city.text import tr


def is_official(start: Input) -> bool:
    """Each official one has steps of its own, which are not mapped."""
    return start.side_scenario_type != "custom"


def title_of(guide: Guide, start: Input) -> str:
    known = guide.side_stories.get(start.scenario)
    from_id = start.scenario.replace("_", " ").title() if is_official(start) else ""
    return (known.title if known else start.name or from_id or tr("Side story"))[:200]


def _results(recorder: Recorder, chapter: TheirChapter) -> Iterator[Adjustment]:
    rules = mapping().side_story
    for one in chapter.at(rules.xp_steps):
        yield from (adding(XP, member.id, one.count) for member in recorder.state.log.playing)
    yield from (adding(kind, who, 1) for who, kind in chapter.picks(rules.status_steps) if kind in TRAUMA)
    yield from by_hand.trauma_suffered(chapter)
    yield from by_hand.weaknesses_gained(recorder, chapter)
    yield from by_hand.deck_step_changes(recorder, chapter)


def enter_side_story(recorder: Recorder, start: Input, chapter: TheirChapter, extra: Sequence[Adjustment]) -> None:
    """`extra` is what their totals show that it gave. One that is still being played gets no results."""
    state, title = recorder.state, title_of(recorder.guide, start)
    started = starting_side_story(state, title, {})
    [story] = (entry for entry in started.entries if isinstance(entry, SideStory))
    # They take the fee off the XP earned, and the players know that figure.
    fees = tuple(adding(XP, member.id, -start.xp_cost) for member in state.log.playing if start.xp_cost)
    story = story.model_copy(update={"costs": fees})
    recorder.do(started._replace(entries=(story,)))
    results = [one for one in (*_results(recorder, chapter), *extra) if one.value and one.who in state.log.members]
    if chapter.closed or chapter.at(mapping().side_story.xp_steps):
        recorder.do(finishing_side_story(story, results))
    else:
        recorder.edit(results, by_hand.entered_there())
    recorder.note(by_hand.free_notes(chapter), by_hand.entered_there())
