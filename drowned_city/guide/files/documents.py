"""Reads YAML as plain text, lists and mappings, and stops at once past any limit."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

MAX_DEPTH = 40
MAX_ALIASES = 100
MAX_TEXT = 10_000
MAX_VALUES = 100_000
MAX_CHARACTERS = 2_000_000

# The base loader leaves every scalar as text, so `no`, `+1` and `01001` mean what they say.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
_QUOTE_IT = "put quotes round a text that holds “: ” or starts with a quote or a bracket"


class DocumentError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line, self.cause = line, cause


@dataclass
class Size:
    """What has been read so far, with each alias counted in full. One serves all the files of a guide."""

    values: int = 0
    characters: int = 0


@dataclass(frozen=True)
class _Anchor:
    value: Any
    size: Size
    height: int


def read_document(text: str, size: Size) -> Any:
    """None where the text is only comments."""
    if odd := _UNPRINTABLE.search(text):
        raise DocumentError(text.count("\n", 0, odd.start()) + 1, "this is not plain text; save the file as UTF-8")
    try:
        return _Builder(text, size).document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text.split("\n")) from None


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> DocumentError:
    problem = error.problem or "it cannot be read"
    # An open quote or a line without its colon is noticed only later, so point at where it began.
    began_earlier = "quoted scalar" in (error.context or "") or "simple key" in (error.context or "")
    mark = error.context_mark if began_earlier else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in problem:
        return DocumentError(number + 1, _TOO_DEEP)
    for near in range(max(number - 1, 0), number + 1):
        if re.match(r" *[\t\xa0]|.*[:-]\xa0", lines[near]):
            return DocumentError(near + 1, "use plain spaces here, not tabs or no-break spaces")
        if lines[near].startswith("```"):
            return DocumentError(near + 1, "remove the ``` lines, which are not part of a YAML file")
    hint = (
        f"; check the indentation, and {_QUOTE_IT}" if re.search("mapping values|expected (key|'-')", problem) else ""
    )
    return DocumentError(number + 1, f"not valid YAML: {problem}{hint}")


def _refusal(event: Any, cause: str) -> DocumentError:
    return DocumentError(event.start_mark.line + 1, cause)


class _Builder:
    """Builds from parser events, so that a limit stops the work at once and a repeated key is noticed."""

    def __init__(self, text: str, size: Size) -> None:
        self.events = yaml.parse(text, LOADER)
        self.size = size
        self.aliases = 0
        self.deepest = 0
        self.anchors: dict[str, _Anchor | None] = {}

    def document(self) -> Any:
        starts = (event for event in self.events if type(event) is yaml.DocumentStartEvent)
        content = self.value(next(self.events), 0) if next(starts, None) else None
        if second := next(starts, None):
            raise _refusal(second, "the file holds more than one YAML document")
        return content

    def grow(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.size.values += values
        self.size.characters += characters
        self.deepest = max(self.deepest, depth)
        if self.size.values > MAX_VALUES or self.size.characters > MAX_CHARACTERS:
            limit = f"{MAX_VALUES:,} values and {MAX_CHARACTERS:,} characters"
            raise _refusal(event, f"a guide may hold at most {limit}, counting each alias in full")
        if depth > MAX_DEPTH:
            raise _refusal(event, _TOO_DEEP)

    def value(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag:
            raise _refusal(event, f"YAML tags such as {event.tag} are not allowed")
        return self.anchored(event, depth) if event.anchor else self.plain(event, depth)

    def plain(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.ScalarEvent:
            if len(event.value) > MAX_TEXT:
                raise _refusal(event, f"a text may have at most {MAX_TEXT:,} characters")
            self.grow(event, 1, len(event.value), depth)
            return event.value
        self.grow(event, 1, 0, depth)
        if type(event) is yaml.MappingStartEvent:
            return self.mapping(depth)
        items = []
        while type(inner := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.value(inner, depth + 1))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        built: dict[str, Any] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key = self.value(event, depth + 1)
            if not isinstance(key, str):
                raise _refusal(event, f"a key must be plain text; {_QUOTE_IT}")
            if key in built:
                raise _refusal(event, f"the key “{key}” appears twice")
            built[key] = self.value(next(self.events), depth + 1)
        return built

    def anchored(self, event: Any, depth: int) -> Any:
        if event.anchor in self.anchors:
            raise _refusal(event, f"the anchor &{event.anchor} appears twice")
        self.anchors[event.anchor] = None
        values, characters, deepest = self.size.values, self.size.characters, self.deepest
        self.deepest = depth
        built = self.plain(event, depth)
        size = Size(self.size.values - values, self.size.characters - characters)
        self.anchors[event.anchor] = _Anchor(built, size, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return built

    def alias(self, event: Any, depth: int) -> Any:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise _refusal(event, f"a file may have at most {MAX_ALIASES} YAML aliases")
        if (anchor := self.anchors.get(event.anchor)) is None:
            raise _refusal(event, f"the alias *{event.anchor} has no finished anchor before it")
        self.grow(event, anchor.size.values, anchor.size.characters, depth + anchor.height)
        return anchor.value
