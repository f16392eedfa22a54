"""A campaign's next skill test, for the command line."""

from drowned_city.campaigns.roster import identify
from drowned_city.catalogue.guides import replay
from drowned_city.errors import UserError
from drowned_city.session.live import Session
from drowned_city.table.live import table_of
from drowned_city.table.skill_checks.coming import ComingTest
from drowned_city.text import tr


def coming_test(session: Session, investigator: str | None = None) -> tuple[str, ComingTest]:
    """The next test and the title of its chapter. By default it is taken by whoever the table has as testing.

    Unless the table is in use, pages that only ask to be read are turned, as far as the next scenario.
    """
    campaign, table = session.campaign, session.table
    if not table.history.used:
        ahead = replay(campaign.guide, campaign.journal.entries, "skim")
        table = table_of(campaign.store, campaign.id, ahead)
    if not table.has_bag:
        words = tr("“{campaign}” is played with {guide}, which has no bag to draw from.")
        raise UserError(words.format(campaign=campaign.name, guide=campaign.guide.title))
    game, who = table.game, None
    if investigator is not None:
        who = identify((one.character for one in game.party), investigator)
        if all(one.id != who for one in game.party):
            if game.party:
                words = tr("“{name}” is not playing in “{campaign}”. Playing: {party}.")
            else:
                words = tr("“{name}” is not playing in “{campaign}”. Playing: nobody.")
            party = ", ".join(one.name for one in game.party)
            raise UserError(words.format(name=investigator, campaign=campaign.name, party=party))
    return game.visit.title if game.visit else game.state.typed_game or campaign.name, table.checks.coming(who)
