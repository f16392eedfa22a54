"""Which rules a group may read without a spoiler."""

from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.sheet.reached import chapters_reached
from drowned_city.campaigns.sheet.values import safely
from drowned_city.catalogue.guides import reloaded
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import Guide, Rule
from drowned_city.guide.steps import Play, Setup
from drowned_city.text import ENGLISH, speaking, wording


def needs_table(guide: Guide, chapter_id: str) -> bool:
    """False for a chapter with no setup and no game, such as an interlude."""
    return any(type(step) in (Setup, Play) for step in guide.steps_of(chapter_id))


def current_chapter(state: Playthrough) -> str | None:
    """None between two chapters, before the first and after the last."""
    return state.route[-1] if state.route and state.open and not state.upcoming else None


def rules_in_reach(state: Playthrough) -> dict[str, Rule]:
    """The rules of the chapter in hand come first, and the base game's last. The rest keep the guide's order."""
    reached, current = chapters_reached(state), current_chapter(state)
    rules = [
        (name, rule)
        for name, rule in state.guide.rules.items()
        if (not rule.chapters or reached & set(rule.chapters)) and (not rule.if_ or safely(state, rule.if_))
    ]
    return dict(sorted(rules, key=lambda pair: (current not in pair[1].chapters, pair[1].keyword, pair[1].general)))


def _words(text: str) -> list[str]:
    return list(filter(None, map(name_key, text.split())))


def _in_english(guide: Guide) -> dict[str, Rule]:
    """A keyword is found by what the cards call it, and by its English name."""
    if wording() == ENGLISH:
        return {}
    with speaking(ENGLISH):
        return reloaded(guide).rules


def _has_words(query: str, *texts: str) -> bool:
    whole = " ".join(_words(" ".join(texts)))
    return all(word in whole for word in _words(query))


def has_in_title(guide: Guide, name: str, query: str) -> bool:
    return any(_has_words(query, rules[name].title) for rules in (guide.rules, _in_english(guide)) if name in rules)


def search(guide: Guide, rules: dict[str, Rule], query: str) -> list[str]:
    """The ids of those with every word, whatever the case, accents and punctuation. Matching titles come first."""
    english = {name: (rule.title, *rule.text) for name, rule in _in_english(guide).items()}
    found = [
        name
        for name, rule in rules.items()
        if _has_words(query, rule.title, *rule.text, *map(guide.chapter_title, rule.chapters), *english.get(name, ()))
    ]

    def distance(name: str) -> tuple[bool, bool]:
        titles = (rules[name].title, *english.get(name, ())[:1])
        return _words(query) not in map(_words, titles), not any(_has_words(query, title) for title in titles)

    return sorted(found, key=distance)
