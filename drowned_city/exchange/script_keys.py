"""What a play script can say to a guide, worked out from the guide."""

from collections.abc import Iterator
from typing import NamedTuple

from drowned_city.guide.schema import OPENING, Guide
from drowned_city.guide.steps import RESOLUTION, Ask, Play
from drowned_city.text import tr, tr_later

_KINDS = {
    "choice": tr_later("one of: {allowed}"),
    "choices": tr_later("a list from: {allowed}"),
    "draw": tr_later("a list of what was drawn, from: {allowed}"),
    "character": tr_later("one {character}"),
    "characters": tr_later("a list of {characters}"),
    "number": tr_later("a number"),
    "flag": tr_later("true or false"),
    "text": tr_later("text"),
}


class ScriptKey(NamedTuple):
    """`chapter` is empty for the top of a script. One that is not `needed` may be left out."""

    chapter: str
    key: str
    kind: str
    allowed: list[str]
    per_character: bool
    needed: bool


def _key(guide: Guide, chapter: str, ask: Ask) -> ScriptKey:
    field = guide.field(ask.from_ or "")
    allowed = [*field.items] if field else [ask.from_] if ask.from_ else [*ask.options]
    needed = ask.default is None and not (
        ask.blank or ask.optional or ask.tucked or (ask.per_character and ask.counts_copies)
    )
    kind, needed = ("choices", False) if ask.look_up else (ask.kind, needed)
    return ScriptKey(chapter, ask.ask, kind, allowed if "{allowed}" in _KINDS[kind] else [], ask.per_character, needed)


def script_keys(guide: Guide) -> Iterator[ScriptKey]:
    for chapter in (OPENING, *guide.chapters):
        if games := [step for step in guide.steps_of(chapter) if isinstance(step, Play)]:
            resolutions = dict.fromkeys(name for game in games for name in game.resolutions)
            yield ScriptKey(chapter, RESOLUTION, "choice", [*resolutions], False, True)
        for ask in guide.questions_of(chapter).values():
            yield _key(guide, "" if chapter == OPENING else chapter, ask)


def _key_words(guide: Guide, key: ScriptKey) -> str:
    people = guide.characters
    words = tr(_KINDS[key.kind]).format(allowed=", ".join(key.allowed), character=people.one, characters=people.many)
    return tr("by {character}, {value}").format(character=people.one, value=words) if key.per_character else words


def key_lines(guide: Guide) -> list[tuple[str, list[str]]]:
    """Headings, each with a line for each of its keys. What all the scenarios share stands once."""
    keys = list(script_keys(guide))
    lines: dict[str, list[str]] = {}
    for key in keys:
        lines.setdefault(key.chapter, []).append(f"{key.key + '*' * key.needed:24} {_key_words(guide, key)}")
    games = [key.chapter for key in keys if key.key == RESOLUTION]
    shared = [line for line in lines[games[0]] if all(line in lines[game] for game in games)] if games[1:] else []
    for game in games:
        lines[game] = [line for line in lines[game] if line not in shared]
    groups = [(tr("At the top"), lines.pop("", [])), (tr("In every scenario"), shared), *lines.items()]
    return [group for group in groups if group[1]]
