"""Puts the names that are printed on a group's cards into text that has the English ones."""

import re
from functools import cache, cached_property
from pathlib import Path

from drowned_city.arkham.printed_names import Kind, printed_names
from drowned_city.arkham.weaknesses import all_weaknesses
from drowned_city.guide.expressions import PLACEHOLDER
from drowned_city.guide.strings import GuideString, Worded, reworded, strings_of
from drowned_city.text import ENGLISH

_PROSE = ("Story.story", "Guide.about", "Guide.game", "Guide.length")
_TITLES = ("Guide.title", "Chapter.title", "Achievement.title")  # One of these is a name only as a whole.
# What follows a set's name in English, alone or in a list: "the Flood, Dreams and Rats sets".
_THEN_SET = r"(?:(?:,| and| or) [A-Z][\w’'-]*(?: (?:of|the|[A-Z][\w’'-]*))*)* (?:encounter )?sets?\b"
_VERSION = re.compile(r"\s*[(（][^()]*[)）]$")
_OWN_ARTICLE = re.compile(r"(?:El|L[aeo]s?|Der|Die|Das|Il?|Gli|[AO]s?) |L’")


def plain_name(name: str) -> str:
    """Without the icon that some cards have after their name, and with our apostrophe and quotation marks."""
    return re.sub(r'"(.*?)"', r"“\1”", re.sub(r"\s*\[\w+\]", "", name)).replace("'", "’").strip()


def _by_english(language: str, kind: Kind, package: Path | None) -> dict[str, str]:
    """A name that we lack stands for itself, so that no shorter name is found inside it."""
    english, printed = printed_names(ENGLISH, kind, package), printed_names(language, kind, package)
    known = {
        plain_name(name): own for key, name in reversed(english.items()) if (own := plain_name(printed.get(key, "")))
    }
    return {plain_name(name): plain_name(name) for name in english.values()} | known


def _other_forms(cards: dict[str, str]) -> dict[str, str]:
    """As a guide may write a name of several words: without its "The" or its version, or in the plural."""
    forms: dict[str, str] = {}
    for name, printed in cards.items():
        if name.endswith("(v.I)"):
            name, printed = _VERSION.sub("", name), _VERSION.sub("", printed)
        if name != printed and " " in (short := name.removeprefix("The ")):
            forms |= dict.fromkeys((name, short, f"{short}s"), printed)
    return forms


def _pattern_of(name: str, names: list[str]) -> str:
    """Its "The" may be in lower case. The Barrier is not found in "the Barrier Node"."""
    if (rest := name.removeprefix("The ")) == name:
        return re.escape(name)
    longer = "".join(f"(?!{re.escape(other)})" for other in names if other.startswith(f"{rest} "))
    return f"[Tt]he {longer}{re.escape(rest)}"


class Glossary:
    def __init__(self, language: str, package: Path | None) -> None:
        cards, self._sets = _by_english(language, "cards", package), _by_english(language, "encounter_sets", package)
        # A scenario's card has the name of its set, which we have in more languages.
        cards |= {name: printed for name, printed in self._sets.items() if cards.get(name) == name and " " in name}
        self._cards = _other_forms(cards) | cards
        self._weaknesses = {plain_name(weakness.name) for weakness in all_weaknesses()}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        names = sorted({*self._cards, *self._sets}, key=len, reverse=True)
        choices = "|".join(_pattern_of(name, names) for name in names)
        return re.compile(rf"{PLACEHOLDER.pattern}|(?<![\w-])(?P<the>[Tt]he )??(?P<name>{choices})(?![\w-])")

    def card(self, name: str) -> str:
        return self._cards.get(plain_name(name), name)

    def put_in(self, text: str, english: str, role: str) -> str:
        """`text` is the English or its translation. The English tells whether a word is meant as a name."""
        if role in _PROSE:
            return text
        if role == "Gather.items" and text in self._sets:
            return self._sets[text]
        if role in _TITLES:
            name = text.replace(", Part ", " Part ")
            return self._sets[name] if " " in name and self._sets.get(name, name) != name else text

        def printed(found: re.Match[str]) -> str:
            name = found["name"] and re.sub("^the ", "The ", found["name"])
            meant = name and self._meant(name, english, role)
            if not meant or meant == name:
                return found[0]
            return meant if _OWN_ARTICLE.match(meant) else (found["the"] or "") + meant

        return self._pattern.sub(printed, text)

    def _meant(self, name: str, english: str, role: str) -> str | None:
        if name in self._sets and re.search(re.escape(name.removeprefix("The ")) + _THEN_SET, english):
            return self._sets[name]
        if " " in name:
            return self._cards.get(name) or self._sets[name]
        if name in self._weaknesses and (english, role) != (name, "Item.label"):
            return None  # Doomed and Haunted are also keywords.
        in_a_longer_name = re.search(rf"{re.escape(name)} [A-Z]|[A-Z]\w+ of {re.escape(name)}", english)
        alone = english.count(name) > 1 or not in_a_longer_name
        return self._cards.get(name) if alone else None


@cache
def glossary(language: str, package: Path | None = None) -> Glossary:
    return Glossary(language, package)


def as_printed(guide: Worded, written: Worded, language: str, package: Path | None) -> Worded:
    """`guide` is `written` or its translation. A log entry is the printed one, whatever the translation says."""
    english = {string.where: string.text for string in strings_of(written)}
    notes = printed_names(language, "notes", package)
    entries = {english.get(("notes", note, "text")): printed for note, printed in notes.items()}

    def reword(string: GuideString) -> str:
        original = english.get(string.where, string.text)
        return entries.get(original) or glossary(language, package).put_in(string.text, original, string.role)

    return reworded(guide, reword)
