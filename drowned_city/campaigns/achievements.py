"""Achievements across a player's campaigns: what their logs prove, and what they ticked by hand."""

from collections import defaultdict
from dataclasses import dataclass, field

from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.saved.library_card import proven_achievements
from drowned_city.campaigns.sheet.reached import chapters_reached
from drowned_city.campaigns.sheet.values import achievements_in_play, applies
from drowned_city.campaigns.sheet.whereabouts import is_sample
from drowned_city.storage.records import CampaignInfo


@dataclass
class Evidence:
    """The names of the campaigns that prove it, and the ids of those it was ticked in (None for no campaign)."""

    proven_in: list[str] = field(default_factory=list)
    ticked_in: list[str | None] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.proven_in or self.ticked_in)


def _listed_on_card(info: CampaignInfo, key: str) -> list[str]:
    values = info.card.get(key)
    return [str(value) for value in values] if isinstance(values, list) else []


class Trophies:
    """How the achievements of a campaign's guide stand now. A key is `achievement` or `achievement.part`.

    Campaigns in the bin count for nothing.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._guide = campaign, campaign.guide
        self._evidence: dict[str, Evidence] = defaultdict(Evidence)
        self._reached = chapters_reached(campaign.state)
        kept = {
            info.id: info
            for info in campaign.store.campaigns()
            if info.guide_id == self._guide.id and info.shelf != "bin"
        }
        for info in sorted(kept.values(), key=lambda info: info.created):
            self._reached.update(_listed_on_card(info, "reached"))
            proven = proven_achievements(campaign.state) if info.id == campaign.id else _listed_on_card(info, "proven")
            for key in proven:
                self._evidence[key].proven_in.append(info.name)
        for tick in campaign.store.achievement_ticks():
            if tick.ticked and (tick.campaign_id is None or tick.campaign_id in kept):
                self._evidence[tick.key].ticked_in.append(tick.campaign_id)

    def evidence(self, key: str) -> Evidence:
        return self._evidence[f"{self._guide.id}.{key}"]

    def parts_done(self, name: str) -> list[str]:
        return [part for part in self._guide.achievements[name].parts if self.evidence(f"{name}.{part}")]

    def all_parts_done(self, name: str) -> bool:
        return 0 < len(self._guide.achievements[name].parts) == len(self.parts_done(name))

    def earned(self, name: str) -> bool:
        return bool(self.evidence(name)) or self.all_parts_done(name)

    def spoils(self, name: str) -> bool:
        """Its text tells of a chapter that no campaign has come to."""
        chapters = self._guide.achievements[name].chapters
        return bool(chapters) and self._reached.isdisjoint(chapters) and not self.earned(name)

    def tick(self, key: str, ticked: bool) -> None:
        """A tick belongs to this campaign, and travels with it. Clearing one clears it wherever it was made."""
        campaign, evidence = self._campaign, self.evidence(key)
        owners = [None if campaign.state.moment.standalone else campaign.id] if ticked else evidence.ticked_in
        with campaign.store.transaction():
            for owner in owners:
                campaign.store.tick_achievement(owner, f"{self._guide.id}.{key}", ticked)
        evidence.ticked_in = [*evidence.ticked_in, *owners] if ticked else []

    def on_offer(self) -> list[str]:
        """Those to ask about now that a chapter is over, less any that were earned some other way."""
        state = self._campaign.state
        chapter = state.visits[-1].chapter
        over = chapter in state.moment.played and (state.upcoming or state.finished)
        if not over or state.moment.standalone or is_sample(state):
            return []
        return [
            name
            for name, achievement in achievements_in_play(state).items()
            if chapter in achievement.after
            and applies(state, achievement.offer_if)
            and (not self.earned(name) or self.evidence(name).ticked_in == [self._campaign.id])
        ]
