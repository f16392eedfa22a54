"""The side stories of a campaign, as they stand."""

from collections.abc import Mapping
from itertools import dropwhile

from drowned_city.campaigns.sheet.fields import spending_field, warnings_of
from drowned_city.campaigns.sheet.values import applies, safely
from drowned_city.engine.fields import Value
from drowned_city.engine.journal import SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import Guide
from drowned_city.text import tr


def side_stories_of(state: Playthrough) -> list[SideStory]:
    return [block for block in state.blocks() if isinstance(block, SideStory)]


def value_before(state: Playthrough, story: SideStory, field: str) -> Value:
    """What a box of the campaign held when it began."""
    since = dropwhile(lambda block: not (isinstance(block, SideStory) and block.id == story.id), state.blocks())
    later = (one for one in since if isinstance(one, LedgerLine) and one.field == field)
    return next((line.before for line in later), state.log.values[field])


def may_set_out(state: Playthrough) -> bool:
    guide, moment = state.guide, state.moment
    between = state.upcoming and not (moment.side_story or moment.standalone or state.log.result)
    return bool(between and guide.side_story_currency and applies(state, guide.hosting.if_))


def suggested(state: Playthrough) -> list[str]:
    """The ids of those that the campaign suggests here."""
    ids = state.guide.hosting.suggests and safely(state, state.guide.hosting.suggests)
    return list(ids) if isinstance(ids, list | tuple) else []


def currency_of(guide: Guide, who: str | None) -> str | None:
    """Where the campaign itself pays, what is left for a character to pay comes from what they spend."""
    return spending_field(guide) if who and guide.side_story_currency in guide.fields else guide.side_story_currency


def owner_name(state: Playthrough, who: str | None) -> str:
    return state.log.members[who].name if who else tr("The campaign")


def cannot_afford(state: Playthrough, costs: Mapping[str | None, int]) -> list[str]:
    """The names of those whom paying would leave with a warning."""
    return [
        owner_name(state, who)
        for who, cost in costs.items()
        if (currency := currency_of(state.guide, who))
        and cost
        and warnings_of(state, who, {currency: state.log.sheet(who)[currency] + cost})
    ]
