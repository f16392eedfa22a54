"""The rules and cards that the group may read without a spoiler."""

from drowned_city.arkham.spelling import name_key
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import tr
from drowned_city.views import reference
from drowned_city.web.screens.blocks import Maybe, fold, present, search, text
from drowned_city.web.screens.edition import Edition


def rules(state: Playthrough) -> list[Maybe]:
    every = (fold(key, rule.title, *map(text, rule.text)) for key, rule in reference.rules_in_reach(state).items())
    if rules_of(state.guide).decks:
        return [search("rules", tr("Search rules and cards"), tr("No rule or card has those words."), *every)]
    return [search("rules", tr("Search the rules"), tr("No rule has those words."), *every)]


def found(edition: Edition, query: str) -> list[Maybe]:
    """The best match comes first, and is open. A card of that name is better than a rule that only mentions it."""
    state, wanted = edition.as_read, name_key(query)
    in_reach = reference.rules_in_reach(state)
    ids = reference.search(state.guide, in_reach, query)
    faces = edition.cards().find(query) if rules_of(state.guide).decks else ()
    no_text = tr("Its text can be downloaded on the computer, under Rules.")
    cards = [fold(one.code, one.title, *map(text, one.text or [no_text]), detail=one.facts) for one in faces]
    matches = [fold(one, in_reach[one].title, *map(text, in_reach[one].text)) for one in ids]
    is_a_card = faces and name_key(faces[0].title).startswith(wanted)
    cards_first = is_a_card and not (ids and reference.has_in_title(state.guide, ids[0], query))
    ordered = present([*cards, *matches] if cards_first else [*matches, *cards])
    return [one if place else one | {"key": f"best {one['key']}", "open": True} for place, one in enumerate(ordered)]
