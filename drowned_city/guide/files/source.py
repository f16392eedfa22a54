"""Reads the files of a guide's folder, within limits, and finds the line of any part."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from drowned_city.decoding import text_of
from drowned_city.errors import UserError
from drowned_city.guide.files.documents import LOADER, DocumentError, Size, read_document
from drowned_city.guide.parts import Where
from drowned_city.text import tr

MAX_BYTES = 2_000_000
MAX_FILES = 200
# The folders that hold a file for each chapter, and which part of the chapter such a file is.
CHAPTER_FOLDERS = {"chapters": (), "tables": ("table",)}


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return tr("{file}, line {line}: {cause}").format(file=self.file, line=self.line, cause=self.cause)


class GuideError(UserError):
    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = tuple(dict.fromkeys(faults))
        super().__init__("\n".join(map(str, self.faults)))


@dataclass(frozen=True)
class SourceFile:
    """`mount` is where the file's content sits in the guide: a chapter file is one entry of `chapters`."""

    name: str
    text: str
    mount: tuple[str, ...] = ()
    inherited: bool = False

    def parse(self, size: Size) -> dict[str, Any]:
        try:
            content = read_document(self.text, size) or {}
        except DocumentError as error:
            raise GuideError([Fault(self.name, error.line, error.cause)]) from None
        if not isinstance(content, dict):
            raise GuideError([Fault(self.name, 1, tr("the file must hold “key: value” lines"))])
        for key in reversed(self.mount):
            content = {key: content}
        return content

    @cached_property
    def _tree(self) -> Any:
        return yaml.compose(self.text, LOADER)

    def find(self, location: Where) -> tuple[int, int]:
        """How many parts of the location this file holds, and the line of the last of them."""
        if location[: len(self.mount)] != self.mount:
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


def _yaml_files(folder: Path) -> list[Path]:
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in found if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."))


def read_folder(folder: Path, *, inherited: bool = False) -> list[SourceFile]:
    """The YAML files of a folder, its `chapters` and its `tables`. A link that leads outside it is refused."""
    files: list[SourceFile] = []
    room, root = MAX_BYTES, os.path.realpath(folder)
    try:
        for path in (path for inner in ("", *CHAPTER_FOLDERS) for path in _yaml_files(folder / inner)):
            name = path.relative_to(folder).as_posix()
            if not Path(os.path.realpath(path)).is_relative_to(root) or not path.is_file():
                raise GuideError([Fault(name, 1, tr("this is not a plain file inside the guide's folder"))])
            room -= path.stat().st_size
            if room < 0 or len(files) >= MAX_FILES:
                cause = tr("a guide may have at most {files} files and {bytes:,} bytes")
                raise GuideError([Fault(name, 1, cause.format(files=MAX_FILES, bytes=MAX_BYTES))])
            if (text := text_of(path.read_bytes())) is None:
                raise GuideError([Fault(name, 1, tr("this is not plain text; save the file as UTF-8"))])
            mount = () if path.parent == folder else ("chapters", path.stem, *CHAPTER_FOLDERS[path.parent.name])
            shown = tr("{file} (built in)").format(file=name) if inherited else name
            files.append(SourceFile(shown, text, mount, inherited))
    except OSError as error:
        message = tr("Cannot read {file}: {cause}.")
        raise UserError(message.format(file=error.filename or folder, cause=error.strerror)) from None
    return files
