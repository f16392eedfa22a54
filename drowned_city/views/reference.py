"""How far a group has come, and so which rules it may read without a spoiler."""

import unicodedata

from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import Guide, Rule
from drowned_city.guide.steps import Next, Play, Setup
from drowned_city.text import ENGLISH, card_language, speaking
from drowned_city.views.values import safely


def needs_table(guide: Guide, chapter_id: str) -> bool:
    """False for a chapter with no setup and no game, such as an interlude."""
    return any(type(step) in (Setup, Play) for step in guide.steps_of(chapter_id))


def _game_can_be_passed_by(guide: Guide, chapter_id: str) -> bool:
    turns = [type(step) for step in guide.steps_of(chapter_id) if type(step) in (Next, Play)]
    return Play in turns and turns[0] is Next


def _unavoidable_before(guide: Guide, start: str) -> set[str]:
    """The chapters that lie on every way to this one."""
    exits = {name: {step.next for step in guide.steps_of(name) if type(step) is Next} for name in guide.chapters}

    def arrives_without(avoided: str) -> bool:
        seen, waiting = {avoided}, [guide.first]
        while waiting:
            if (chapter := waiting.pop()) not in seen:
                seen.add(chapter)
                waiting += exits[chapter]
        return start in seen

    return {chapter for chapter in guide.chapters if not arrives_without(chapter)} if arrives_without("") else set()


def chapters_reached(state: Playthrough) -> set[str]:
    """Those begun, less any whose game the group was turned away from.

    Before a paper log began, that is what it cannot have avoided and what it has ticked off by name, as on a map.
    """
    guide, moment = state.guide, state.moment
    behind = set(moment.played)
    if moment.start and not moment.standalone:
        behind |= _unavoidable_before(guide, moment.start)
        checklists = (state.log.values[name] for name, field in guide.fields.items() if field.kind == "checklist")
        behind |= {item for ticked in checklists for item in ticked if item in guide.chapters}
    unresolved = behind - {chapter for chapter, _ in state.log.resolutions}
    return (behind | set(state.route)) - {chapter for chapter in unresolved if _game_can_be_passed_by(guide, chapter)}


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


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum() or letter.isspace())


def search(guide: Guide, rules: dict[str, Rule], query: str) -> list[str]:
    """The ids of those with every word, whatever the case, accents and punctuation. Matching titles come first."""
    words = _plain(query).split()
    english: dict[str, tuple[str, ...]] = {}
    if card_language() != ENGLISH:  # A card is found by either of its names.
        with speaking(ENGLISH):
            english = {name: (rule.title, *rule.text) for name, rule in load_guide(guide.id).rules.items()}

    def has_words(*texts: str) -> bool:
        whole = _plain(" ".join(texts))
        return all(word in whole for word in words)

    found = [
        name
        for name, rule in rules.items()
        if has_words(rule.title, *rule.text, *map(guide.chapter_title, rule.chapters), *english.get(name, ()))
    ]
    return sorted(
        found, key=lambda name: (_plain(rules[name].title).split() != words, not has_words(rules[name].title))
    )
