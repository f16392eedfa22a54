"""The side stories that a campaign can enter now: what each costs and needs, and entering one."""

from dataclasses import dataclass

from drowned_city.campaigns.actions import NewAction, starting_side_story
from drowned_city.campaigns.decks.ledger import held_back
from drowned_city.campaigns.saved.english import in_english
from drowned_city.campaigns.sheet.fields import spending_field
from drowned_city.campaigns.sheet.side_stories import may_set_out, suggested
from drowned_city.campaigns.sheet.values import applies
from drowned_city.campaigns.veterans import side_stories_played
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
    """One without a `package` has its results typed. `locked` says why this group cannot enter it."""

    id: str
    title: str
    english_title: str
    terms: Admission
    package: Package | None
    costs: Costs
    locked: str


def _costs(state: Playthrough, terms: Admission) -> Costs:
    """By character, or under None where the campaign itself pays. A lead then still pays what they owe beyond that."""
    if state.guide.side_story_currency in state.guide.fields:
        leads = (one.id for one in state.log.playing if one.character.name == terms.lead)
        return {None: terms.cost} | dict.fromkeys(leads, terms.lead_cost - terms.cost)
    return {one.id: terms.lead_cost if one.character.name == terms.lead else terms.cost for one in state.log.playing}


def played_before(state: Playthrough, *names: str) -> list[str]:
    """Those now playing who have played a side story of that id or typed title, here or in an earlier campaign."""
    wanted = {" ".join(name.split()).casefold() for name in names}
    return [one.name for one in state.log.playing if wanted & set(map(str.casefold, side_stories_played(state, one)))]


def _outing(
    state: Playthrough, story_id: str, title: str, english: str, terms: Admission, guided: Package | None = None
) -> Outing:
    locked, costs = "", _costs(state, terms)
    if terms.lead and all(member.character.name != terms.lead for member in state.log.playing):
        locked = tr("{title} needs {name} in the party.").format(title=title, name=terms.lead)
    elif not applies(state, terms.requires):
        locked = terms.detail or tr("Not open to this group")
    spends_xp = state.guide.side_story_currency == spending_field(state.guide) and any(costs.values())
    return Outing(story_id, title, english, terms, guided, costs, (held_back(state) if spends_xp else "") or locked)


def own_outing(state: Playthrough, title: str, cost: int) -> Outing:
    """One that the group has made up."""
    return _outing(state, "", title, title, Admission(cost=cost))


def outings(state: Playthrough) -> list[Outing]:
    """Those open to this group first, and of those the suggested, by title. It loads no side story."""
    english, listed = in_english(state).guide.side_stories, state.guide.side_stories
    found = {name: _outing(state, name, one.title, english[name].title, one) for name, one in listed.items()}
    for one in packages(SIDE_STORIES):
        if (terms := one.manifest.side_story) and one.manifest.extends == state.guide.extends:
            with speaking(ENGLISH):
                written = one.manifest.title
            found[one.id] = _outing(state, one.id, one.manifest.title, written, terms, one)
    first = suggested(state)
    return sorted(
        found.values(), key=lambda one: (bool(one.locked), one.id not in first, one.title.removeprefix("The "))
    )


def entering_side_story(state: Playthrough, story: str | Outing, *, on_record: bool = False) -> NewAction:
    """A listed one may go by its id. One that is `on_record` was played already, so what it needs is not asked."""
    outing = story if isinstance(story, Outing) else _listed(state, story)
    if outing.locked and not on_record:
        raise UserError(outing.locked)
    if state.upcoming and not (on_record or state.moment.side_story or may_set_out(state)):
        raise UserError(tr("No side story can be played at this point of the campaign."))
    if outing.package:
        _require_no_clash(host_of(state.guide), outing.package.guide)
    return starting_side_story(state, outing.english_title, outing.costs, outing.id if outing.package else "")


def _listed(state: Playthrough, story_id: str) -> Outing:
    known = {one.id: one for one in outings(state)}
    if story_id not in known:
        refusal = tr("There is no side story “{id}”. There are: {ids}.")
        raise UserError(refusal.format(id=story_id[:60], ids=", ".join(sorted(known))))
    return known[story_id]


def _require_no_clash(host: Guide, story: Guide) -> None:
    own = (f"{story.side_story.prefix}_", story.id) if story.side_story else ()
    theirs = {name for names in story.ids().values() for name in names if name.startswith(own)}
    if both := theirs.intersection(name for names in host.ids().values() for name in names):
        refusal = tr("{title} cannot be played in this campaign, as both use the id “{id}”.")
        raise UserError(refusal.format(title=story.title, id=min(both)))
