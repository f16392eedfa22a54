"""Gathers a campaign's ending from its log, its games at the table and its ticked achievements."""

from drowned_city.campaigns.campaign import Campaign
from drowned_city.engine.transcript import Playthrough
from drowned_city.table.history import TableHistory
from drowned_city.views.ending import Ending, ending_view
from drowned_city.views.luck import campaign_luck
from drowned_city.views.saved.library_card import proven_achievements
from drowned_city.views.standing import has_ended


def ending_of(campaign: Campaign, state: Playthrough | None = None) -> Ending | None:
    """None while the campaign goes on. `state` is by default the campaign's own."""
    state, store = state or campaign.state, campaign.store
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
