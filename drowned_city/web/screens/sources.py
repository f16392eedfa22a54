"""The blocks that a page asks for only when they are in sight, or when something is typed in a search."""

from drowned_city.campaigns.decks.upgrading import Upgrading, plan_key, read_plan
from drowned_city.catalogue.games import rules_of
from drowned_city.web.screens import questions, rules, seats, story, upgrade
from drowned_city.web.screens.blocks import Maybe
from drowned_city.web.screens.edition import Edition
from drowned_city.web.screens.table import bag, cards, dice, look_ups, parts, places, rounds, victory
from drowned_city.web.taps import Search


def blocks_of(search: Search, edition: Edition, seat: str | None) -> list[Maybe]:
    """Nothing, if that is not for this phone just now."""
    table, member = edition.table, edition.as_read.log.members.get(seat or "")
    source, query, playing = search.source, search.query, edition.playing(seat)
    match source:
        case "rules":
            return rules.found(edition, query)
        case "encounter sets" if rules_of(edition.state.guide).printed_names:
            return story.encounter_sets(edition)
        case "investigators" if member:
            return seats.investigators_found(edition.as_read, edition.campaign.cast, query)
        case "upgrade" | "card" if member and rules_of(edition.state.guide).decks:
            plan = read_plan(edition.session.drafts.get(plan_key(member.id)))
            make = upgrade.upgrade if source == "upgrade" else upgrade.one_card
            return make(Upgrading(edition.as_read, member.id, plan), query)
        case "cards" if playing and table.has_bag:
            return cards.every_card(table, playing)
        case "real bag" if table.has_bag:
            return bag.real_bag(table)
        case "dice odds" if playing:
            return dice.odds(table, playing)
        case "next stages" if parts.is_set_up(table):
            return rounds.stages_next(table, query)
        case "in play" if playing:
            return questions.in_play(edition, query, playing)
        case "victory" if parts.is_set_up(table):
            return victory.found(table, query)
        case "additions" if parts.is_set_up(table):
            return places.additions(table)
        case "places" if parts.is_set_up(table):
            return places.every_place(table)
        case _ if playing and source.startswith(look_ups.SOURCE):
            return look_ups.found(edition.state, source, query)
    return []
