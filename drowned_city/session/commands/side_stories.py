"""Setting out on a side story, and recording the results of one that has no guide."""

from typing import Literal

from drowned_city.campaigns.actions import NewAction, finishing_side_story
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.doubts import with_doubts
from drowned_city.campaigns.side_stories import entering_side_story, own_outing
from drowned_city.engine.fields import MAX_TEXT
from drowned_city.engine.journal import Adjustment, SideStory
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import Id
from drowned_city.session.commands.journal import JournalCommand
from drowned_city.text import capitalised, tr


class EnterSideStory(JournalCommand):
    """A listed one by its id, or else the group's own by its `title` and `cost`."""

    kind: Literal["enter_side_story"] = "enter_side_story"
    story: Id = ""
    title: str = ""
    cost: int = 0

    def action(self, campaign: Campaign) -> NewAction:
        return entering_side_story(campaign.state, self.story or own_outing(campaign.state, self.title, self.cost))


class RecordSideStory(JournalCommand):
    kind: Literal["record_side_story"] = "record_side_story"
    story: SideStory
    results: tuple[Adjustment, ...]
    notes: str = ""

    def action(self, campaign: Campaign) -> NewAction:
        if len(self.notes) > MAX_TEXT:
            raise NotAllowed(capitalised(tr("a text may have at most {most:,} characters").format(most=MAX_TEXT)))
        return with_doubts(campaign.state, finishing_side_story(self.story, self.results, self.notes))
