"""The rules that the group may read without a spoiler."""

from drowned_city.engine.transcript import Playthrough
from drowned_city.text import tr
from drowned_city.views.reference import rules_in_reach, search
from drowned_city.web.screens.blocks import Maybe, block, fold, text

_LONGEST_QUERY = 100


def rules(state: Playthrough) -> list[Maybe]:
    return [
        block("search", text=tr("Search the rules"), nothing=tr("No rule has those words.")),
        *(
            fold(rule_id, rule.title, *map(text, rule.text), found_as=rule_id)
            for rule_id, rule in rules_in_reach(state).items()
        ),
    ]


def found(state: Playthrough, query: str) -> list[str]:
    return search(state.guide, rules_in_reach(state), query[:_LONGEST_QUERY])
