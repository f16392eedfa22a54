"""Reads YAML as plain text, lists and mappings, and stops at once past any limit."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from drowned_city.text import tr

MAX_DEPTH = 40
MAX_ALIASES = 100
MAX_TEXT = 10_000
MAX_VALUES = 100_000
MAX_CHARACTERS = 2_000_000

# The base loader leaves every scalar as text, so `no`, `+1` and `01001` mean what they say.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def _too_deep() -> str:
    return tr("nested more than {limit} deep").format(limit=MAX_DEPTH)


class DocumentError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line, self.cause = line, cause


@dataclass
class Size:
    """What has been read so far, with each alias counted in full. One serves all the files of a guide."""

    values: int = 0
    characters: int = 0


def read_document(text: str, size: Size) -> Any:
    """None where the text is only comments."""
    if odd := _UNPRINTABLE.search(text):
        raise DocumentError(text.count("\n", 0, odd.start()) + 1, tr("this is not plain text; save the file as UTF-8"))
    try:
        return _Builder(text, size).document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text.split("\n")) from None


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> DocumentError:
    problem = error.problem or tr("it cannot be read")
    # An open quote or a line without its colon is noticed only later, so point at where it began.
    began_earlier = re.search("quoted scalar|simple key", error.context or "")
    mark = error.context_mark if began_earlier else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    if re.search("nesting depth", problem):
        return DocumentError(number + 1, _too_deep())
    for near in range(max(number - 1, 0), number + 1):
        if re.match(r" *[\t\xa0]|.*[:-]\xa0", lines[near]):
            return DocumentError(near + 1, tr("use plain spaces here, not tabs or no-break spaces"))
        if lines[near].startswith("```"):
            return DocumentError(near + 1, tr("remove the ``` lines, which are not part of a YAML file"))
    if re.search("mapping values|expected (key|'-')", problem):
        cause = tr(
            "not valid YAML: {problem}; check the indentation, and put quotes round a text that holds “: ” or starts "
            "with a quote or a bracket"
        )
        return DocumentError(number + 1, cause.format(problem=problem))
    return DocumentError(number + 1, tr("not valid YAML: {problem}").format(problem=problem))


def _refusal(event: Any, cause: str) -> DocumentError:
    return DocumentError(event.start_mark.line + 1, cause)


class _Builder:
    """Builds from parser events, so that a limit stops the work at once and a repeated key is noticed."""

    def __init__(self, text: str, size: Size) -> None:
        self.events = yaml.parse(text, LOADER)
        self.size = size
        self.aliases = 0
        self.anchors: dict[str, Any] = {}  # None until its value has been read.

    def document(self) -> Any:
        starts = (event for event in self.events if type(event) is yaml.DocumentStartEvent)
        content = self.value(next(self.events), 0) if next(starts, None) else None
        if second := next(starts, None):
            raise _refusal(second, tr("the file holds more than one YAML document"))
        return content

    def count(self, event: Any, text: str, depth: int) -> None:
        """One more value. A list or a mapping has no text of its own."""
        self.size.values += 1
        self.size.characters += len(text)
        if self.size.values > MAX_VALUES or self.size.characters > MAX_CHARACTERS:
            cause = tr(
                "a guide may hold at most {values:,} values and {letters:,} characters, counting each alias in full"
            )
            raise _refusal(event, cause.format(values=MAX_VALUES, letters=MAX_CHARACTERS))
        if depth > MAX_DEPTH:
            raise _refusal(event, _too_deep())

    def value(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag:
            raise _refusal(event, tr("YAML tags such as {tag} are not allowed").format(tag=event.tag))
        if not event.anchor:
            return self.plain(event, depth)
        if event.anchor in self.anchors:
            raise _refusal(event, tr("the anchor &{anchor} appears twice").format(anchor=event.anchor))
        self.anchors[event.anchor] = None
        self.anchors[event.anchor] = self.plain(event, depth)
        return self.anchors[event.anchor]

    def plain(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.ScalarEvent:
            if len(event.value) > MAX_TEXT:
                raise _refusal(event, tr("a text may have at most {limit:,} characters").format(limit=MAX_TEXT))
            self.count(event, event.value, depth)
            return event.value
        self.count(event, "", depth)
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
                raise _refusal(
                    event,
                    tr(
                        "a key must be plain text; put quotes round a text that holds “: ” "
                        "or starts with a quote or a bracket"
                    ),
                )
            if key in built:
                raise _refusal(event, tr("the key “{key}” appears twice").format(key=key))
            built[key] = self.value(next(self.events), depth + 1)
        return built

    def alias(self, event: Any, depth: int) -> Any:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise _refusal(event, tr("a file may have at most {limit} YAML aliases").format(limit=MAX_ALIASES))
        if (value := self.anchors.get(event.anchor)) is None:
            raise _refusal(
                event, tr("the alias *{anchor} has no finished anchor before it").format(anchor=event.anchor)
            )
        self.count_in_full(event, value, depth)
        return value

    def count_in_full(self, event: Any, value: Any, depth: int) -> None:
        self.count(event, value if isinstance(value, str) else "", depth)
        for inner in [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ():
            self.count_in_full(event, inner, depth + 1)
