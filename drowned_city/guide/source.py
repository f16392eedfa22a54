"""Reads a guide's YAML files as plain text, lists and mappings, within limits, and finds the line of any part."""

import codecs
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from drowned_city.errors import UserError

MAX_BYTES = 2_000_000
MAX_FILES = 200
MAX_DEPTH = 40
MAX_ALIASES = 100
MAX_VALUES = 100_000

# The base loader leaves every scalar as text, so `no`, `+1` and `01001` mean what they say.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Location = Sequence[str | int]


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.cause}"


class GuideError(UserError):
    def __init__(self, faults: Sequence[Fault]) -> None:
        shown = [str(fault) for fault in faults[:20]]
        if len(faults) > len(shown):
            shown.append(f"…and {len(faults) - len(shown)} more.")
        super().__init__("\n".join(shown))
        self.faults = tuple(faults)


@dataclass(frozen=True)
class SourceFile:
    """`mount` is where the file's content sits in the guide: a chapter file is one entry of `chapters`."""

    name: str
    text: str
    mount: tuple[str, ...] = ()
    inherited: bool = False

    def parse(self) -> dict[str, Any]:
        try:
            content = _Builder(self.name).build(self.text)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            cause = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
            raise GuideError([Fault(self.name, mark.line + 1 if mark else 1, f"not valid YAML: {cause}")]) from None
        if not isinstance(content, dict):
            raise GuideError([Fault(self.name, 1, "the file must hold “key: value” lines")])
        for key in reversed(self.mount):
            content = {key: content}
        return content

    @cached_property
    def _tree(self) -> Any:
        return yaml.compose(self.text, _LOADER)

    def find(self, location: Location) -> tuple[int, int]:
        """How many parts of the location this file holds, and the line of the last of them."""
        if tuple(location[: len(self.mount)]) != self.mount:
            return -1, 1
        node, depth, line = self._tree, len(self.mount), 0
        for part in location[depth:]:
            if isinstance(node, yaml.MappingNode):
                pair = next((pair for pair in node.value if pair[0].value == part), None)
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                pair = (node.value[part],) * 2
            else:
                pair = None
            if pair:
                node, depth, line = pair[1], depth + 1, pair[0].start_mark.line
        return depth, line + 1


class _Builder:
    """Builds from parser events, so that a limit stops the work at once and a repeated key is noticed."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.values = 0
        self.aliases = 0
        self.anchors: dict[str, tuple[Any, int]] = {}

    def build(self, text: str) -> Any:
        self.events = yaml.parse(text, _LOADER)
        documents = [self.value(next(self.events), 0) for e in self.events if type(e) is yaml.DocumentStartEvent]
        if len(documents) > 1:
            raise GuideError([Fault(self.name, 1, "the file holds more than one YAML document")])
        return documents[0] if documents else None

    def refuse(self, event: Any, cause: str) -> GuideError:
        return GuideError([Fault(self.name, event.start_mark.line + 1, cause)])

    def value(self, event: Any, depth: int) -> Any:
        before, kind = self.values, type(event)
        self.values += 1
        if self.values > MAX_VALUES:
            raise self.refuse(event, f"the file holds more than {MAX_VALUES:,} values")
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag:
            raise self.refuse(event, f"YAML tags such as {event.tag} are not allowed")
        if depth > MAX_DEPTH:
            raise self.refuse(event, f"nested more than {MAX_DEPTH} deep")
        built: Any
        if kind is yaml.ScalarEvent:
            built = event.value
        elif kind is yaml.SequenceStartEvent:
            built = []
            while type(inner := next(self.events)) is not yaml.SequenceEndEvent:
                built.append(self.value(inner, depth + 1))
        else:
            built = self.mapping(depth)
        if event.anchor:
            self.anchors[event.anchor] = (built, self.values - before)
        return built

    def mapping(self, depth: int) -> dict[str, Any]:
        built: dict[str, Any] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key = self.value(event, depth + 1)
            if not isinstance(key, str):
                raise self.refuse(event, "a key must be plain text; put quotes round a value that starts with {")
            if key in built:
                raise self.refuse(event, f"the key “{key}” appears twice")
            built[key] = self.value(next(self.events), depth + 1)
        return built

    def alias(self, event: Any) -> Any:
        self.aliases += 1
        if event.anchor not in self.anchors:
            raise self.refuse(event, f"the alias *{event.anchor} has no finished anchor before it")
        built, size = self.anchors[event.anchor]
        self.values += size
        if self.aliases > MAX_ALIASES or self.values > MAX_VALUES:
            raise self.refuse(event, f"too many YAML aliases (at most {MAX_ALIASES}, for {MAX_VALUES:,} values)")
        return built


def _decode(name: str, data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise GuideError([Fault(name, line, "this is not UTF-8 text; save the file as UTF-8")]) from None


def _yaml_files(folder: Path) -> list[Path]:
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in found if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."))


def read_folder(folder: Path, *, inherited: bool = False) -> list[SourceFile]:
    """The YAML files of a folder and of its `chapters`. A link that leads outside the folder is refused."""
    files: list[SourceFile] = []
    room, root = MAX_BYTES, folder.resolve()
    try:
        for path in (*_yaml_files(folder), *_yaml_files(folder / "chapters")):
            name = path.relative_to(folder).as_posix()
            if not path.resolve().is_relative_to(root) or not path.is_file():
                raise GuideError([Fault(name, 1, "this is not a plain file inside the guide's folder")])
            room -= path.stat().st_size
            if room < 0 or len(files) >= MAX_FILES:
                raise GuideError(
                    [Fault(name, 1, f"a guide may have at most {MAX_FILES} files and {MAX_BYTES:,} bytes")]
                )
            mount = () if path.parent == folder else ("chapters", path.stem)
            files.append(SourceFile(name, _decode(name, path.read_bytes()), mount, inherited))
    except OSError as error:
        raise UserError(f"Cannot read {error.filename or folder}: {error.strerror}.") from None
    return files
