"""The offer that a finished campaign makes."""

from drowned_city.campaigns.sheet.whereabouts import has_ended
from drowned_city.catalogue.games import rules_of
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Button, button
from drowned_city.ui.session import WindowSession


def next_campaign_button(session: WindowSession) -> Button | None:
    def begin() -> None:
        from drowned_city.ui.library.guides import GuidesDialog
        from drowned_city.ui.library.new_campaign import set_up_campaign

        guide = GuidesDialog(window := offer.window()).ask()
        if guide and (made := set_up_campaign(window, session.library, guide, after=session.campaign)):
            session.campaign_wanted.emit(made)

    if not rules_of(session.guide).roster or not has_ended(session.state) or session.state.moment.standalone:
        return None
    offer = button(tr("The next campaign…"), "normal", begin, icon="plus")
    return offer
