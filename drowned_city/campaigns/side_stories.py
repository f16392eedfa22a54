"""The side stories that a campaign can enter now: what each costs and needs, and entering one."""

from dataclasses import dataclass

from drowned_city.campaigns.actions import NewAction, starting_side_story
from drowned_city.campaigns.decks.ledger import held_back
from drowned_city.campaigns.saved.english import in_english
from drowned_city.campaigns.sheet.fields import spending_field
from drowned_city.campaigns.sheet.side_stories import may_set_out, side_stories_of, suggested
from drowned_city.campaigns.sheet.values import applies
from drowned_city.campaigns.veterans import veteran_of
from drowned_city.catalogue.packages import Package, packages
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.folders import SIDE_STORIES
from drowned_city.guide.mounting import host_of
from drowned_city.guide.schema import Admission, Guide
from drowned_city.text import ENGLISH, speaking, tr

Costs = dict[str | None, int]


@dataclass(frozen=True)
class Outing:
    """One without a `package` has its results typed. `locked` says why this group cannot enter it.

    `again` names those who have played it before, which does not stop them.
    """

    id: str
    title: str
    english_title: str
    terms: Admission
    package: Package | None
    costs: Costs
    locked: str
    again: list[str]


def costs_of(state: Playthrough, terms: Admission) -> Costs:
    """By character, or under None where the campaign itself pays. A lead then still pays what they owe beyond that."""
    if state.guide.side_story_currency in state.guide.fields:
        leads = (one.id for one in state.log.playing if one.character.name == terms.lead)
        return {None: terms.cost} | dict.fromkeys(leads, terms.lead_cost - terms.cost)
    return {one.id: terms.lead_cost if one.character.name == terms.lead else terms.cost for one in state.log.playing}


def fee_refusal(state: Playthrough, costs: Costs) -> str:
    """Why that fee cannot be paid just now, if it cannot."""
    spends = state.guide.side_story_currency == spending_field(state.guide) and any(costs.values())
    return held_back(state) if spends else ""


def played_before(state: Playthrough, *names: str) -> list[str]:
    """Those now playing who have played a side story of that id or typed title, here or in an earlier campaign."""
    wanted = {" ".join(name.split()).casefold() for name in names}
    here = [one for one in side_stories_of(state) if (one.story or one.title).casefold() in wanted]
    return [
        one.name
        for one in state.log.playing
        if any(one.id in state.in_play_for[story.id] for story in here)
        or ((veteran := veteran_of(one.character)) and wanted & set(map(str.casefold, veteran.side_stories)))
    ]


def _outing(
    state: Playthrough, story_id: str, title: str, english: str, terms: Admission, guided: Package | None
) -> Outing:
    locked, costs = "", costs_of(state, terms)
    if terms.lead and all(member.character.name != terms.lead for member in state.log.playing):
        locked = tr("{title} needs {name} in the party.").format(title=title, name=terms.lead)
    elif not applies(state, terms.requires):
        locked = terms.detail or tr("Not open to this group")
    again = played_before(state, story_id, english)
    return Outing(story_id, title, english, terms, guided, costs, fee_refusal(state, costs) or locked, again)


def outings(state: Playthrough) -> list[Outing]:
    """Those open to this group first, and of those the suggested, by title. It loads no side story."""
    english = in_english(state).guide.side_stories
    found = {}
    for name, listed in state.guide.side_stories.items():
        found[name] = _outing(state, name, listed.title, english[name].title, listed, None)
    for one in packages(SIDE_STORIES):
        if (terms := one.manifest.side_story) and one.manifest.extends == state.guide.extends:
            with speaking(ENGLISH):
                written = one.manifest.title
            found[one.id] = _outing(state, one.id, one.manifest.title, written, terms, one)
    first = suggested(state)
    return sorted(
        found.values(), key=lambda one: (bool(one.locked), one.id not in first, one.title.removeprefix("The "))
    )


def entering_side_story(state: Playthrough, story_id: str, costs: Costs | None = None) -> NewAction:
    """With `costs`, as in a record of what was played, those are paid and what it needs is not asked."""
    known = {one.id: one for one in outings(state)}
    if (outing := known.get(story_id)) is None:
        refusal = tr("There is no side story “{id}”. There are: {ids}.")
        raise UserError(refusal.format(id=story_id[:60], ids=", ".join(sorted(known))))
    if costs is None and outing.locked:
        raise UserError(outing.locked)
    if costs is None and state.upcoming and not state.moment.side_story and not may_set_out(state):
        raise UserError(tr("No side story can be played at this point of the campaign."))
    if outing.package:
        _require_no_clash(host_of(state.guide), outing.package.guide)
    paid = outing.costs if costs is None else costs
    return starting_side_story(state, outing.english_title, paid, story_id if outing.package else "")


def _require_no_clash(host: Guide, story: Guide) -> None:
    own = (f"{story.side_story.prefix}_", story.id) if story.side_story else ()
    theirs = {name for names in story.ids().values() for name in names if name.startswith(own)}
    if both := theirs.intersection(name for names in host.ids().values() for name in names):
        refusal = tr("{title} cannot be played in this campaign, as both use the id “{id}”.")
        raise UserError(refusal.format(title=story.title, id=min(both)))
