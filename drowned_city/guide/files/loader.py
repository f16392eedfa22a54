"""Turns a folder of YAML files into a Guide."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from drowned_city.errors import UserError
from drowned_city.folders import resource
from drowned_city.guide.checks.sizes import size_faults
from drowned_city.guide.files.documents import Size
from drowned_city.guide.files.implied import with_halves, with_world_items
from drowned_city.guide.files.older_names import lift_written_names, with_lifted_names
from drowned_city.guide.files.older_tables import with_lifted_tables
from drowned_city.guide.files.paper_log import with_paper_log
from drowned_city.guide.files.source import Fault, GuideError, SourceFile, read_folder
from drowned_city.guide.files.strays import no_guide_in
from drowned_city.guide.near_misses import near_misses, no_such, with_near_miss
from drowned_city.guide.parts import Where
from drowned_city.guide.records import with_record_fields
from drowned_city.guide.schema import FORMAT, Base, Guide, Manifest, base_folders
from drowned_city.guide.steps import LEADING_KEYS, Model
from drowned_city.guide.strings import Worded
from drowned_city.text import tr, tr_later

MAX_FAULTS = 20

_ADDED = re.compile("|".join(["str", r".*\[.*\]", *{model.__name__ for model in LEADING_KEYS.values()}]))
_NEEDED = {
    **dict.fromkeys(("list_type", "tuple_type"), tr_later("a list is needed here")),
    **dict.fromkeys(("dict_type", "model_type"), tr_later("“key: value” lines are needed here")),
    **dict.fromkeys(("int_type", "int_parsing"), tr_later("a whole number is needed here")),
    **dict.fromkeys(("bool_type", "bool_parsing"), tr_later("true or false is needed here")),
    "string_type": tr_later("text is needed here"),
}


@dataclass(frozen=True)
class Sources:
    files: tuple[SourceFile, ...]

    def file_of(self, location: Where) -> tuple[SourceFile, int]:
        """The file and line that say most of this location. The guide's own files win over what it inherits."""
        places = [(file.find(location), not file.inherited, file.name == "guide.yaml", file) for file in self.files]
        (_, line), _, _, file = max(places, key=lambda place: (place[0][0], place[1], place[2]))
        return file, line

    def inherits(self, location: Where) -> bool:
        return self.file_of(location)[0].inherited

    def fault(self, location: Where, cause: str) -> Fault:
        file, line = self.file_of(location)
        path = ".".join(str(part + 1) if isinstance(part, int) else part for part in location[len(file.mount) :])
        return Fault(file.name, line, tr("{cause} (at {path})").format(cause=cause, path=path) if path else cause)


def _merge(into: dict[str, Any], part: dict[str, Any], file: SourceFile | None, at: tuple[str, ...] = ()) -> None:
    """Mappings merge. A value given twice is a fault of `file`; with no file, the later one wins.

    A guide's reminders add to its base's.
    """
    for key, value in part.items():
        mergeable = isinstance(value, dict) and isinstance(into.get(key), dict)
        if mergeable and not (file and at and at[0] != "characters" and at[0] != "table"):
            into[key] = dict(into[key])
            _merge(into[key], value, file, (*at, key))
        elif file and key in into:
            cause = tr("“{key}” is already given in another file").format(key=key)
            raise GuideError([Fault(file.name, file.find((*at, key))[1], cause)])
        elif (*at, key) == ("table", "reminders") and isinstance(value, list) and key in into:
            into[key] = [*(one for one in into[key] if one not in value), *value]
        else:
            into[key] = value


def _content(files: list[SourceFile]) -> dict[str, Any]:
    content: dict[str, Any] = {}
    size = Size()
    for file in files:
        into, part = content, file.parse(size)
        if len(file.mount) > 2:  # part of a chapter that an earlier file gave
            into, part = _chapter_of(file, content), part["chapters"][file.mount[1]]
        _merge(into, part, file, file.mount[:-1] if into is not content else ())
    return content


def _chapter_of(file: SourceFile, content: dict[str, Any]) -> dict[str, Any]:
    chapters = content["chapters"] if isinstance(content.get("chapters"), dict) else {}
    if not isinstance(chapter := chapters.get(file.mount[1]), dict):
        raise GuideError([Fault(file.name, 1, no_such("chapter", file.mount[1], chapters))])
    return chapter


def _models_in(annotation: Any) -> list[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return [annotation]
    return [model for inner in get_args(annotation) for model in _models_in(inner)]


def _keys_near(location: Where) -> set[str]:
    """Those allowed where the last part of the location stands."""
    models: list[type[Model]] = [Guide]
    for part in location[:-1]:
        fields = [info for one in models for name, info in one.model_fields.items() if (info.alias or name) == part]
        tagged: list[type[Model]] = [model for model in LEADING_KEYS.values() if model.__name__ == part]
        models = tagged[:1] or [model for info in fields for model in _models_in(info.annotation)] or models
    return {info.alias or name for model in models for name, info in model.model_fields.items()}


def _cause(error: Any) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        key = error["loc"][-1]
        if given == "":
            return tr("unknown key “{key}”; put quotes round a text that holds a comma").format(key=key)
        return with_near_miss(tr("unknown key “{key}”").format(key=key), key, _keys_near(error["loc"]) - {key})
    if kind == "missing":
        return tr("“{key}” is missing").format(key=error["loc"][-1])
    if kind == "string_pattern_mismatch":
        return tr("“{given}” is not an id: use up to 60 small letters, digits and underscores").format(given=given)
    if kind == "string_type" and isinstance(given, dict):
        return tr("text is needed here; put quotes round a text that holds “: ” or starts with {")
    if kind == "unknown_step" and isinstance(given, dict) and (keys := [key for key in given if key != "if"]):
        if near_misses(keys[0], LEADING_KEYS):
            return with_near_miss(tr("unknown key “{key}”").format(key=keys[0]), keys[0], LEADING_KEYS)
        return tr("unknown key “{key}”: a step needs one of these keys: {keys}").format(
            key=keys[0], keys=", ".join(LEADING_KEYS)
        )
    return tr(_NEEDED[kind]) if kind in _NEEDED else str(error["msg"][0].lower() + error["msg"][1:])


def _in_files(location: Where) -> Where:
    """Less the parts that pydantic adds to say which member of a union it tried."""
    return tuple(part for part in location if not (isinstance(part, str) and _ADDED.fullmatch(part)))


def read_guide(folder: Path) -> tuple[Guide, Sources]:
    """Holds the files to the schema. `checker.check_guide` also follows every reference and path."""
    files = read_folder(folder)
    if not any(Path(file.name).stem.lower() == "guide" and not file.mount for file in files):
        raise UserError(no_guide_in(folder))
    own = _content(files)
    if own.get("format", str(FORMAT)) != str(FORMAT):
        cause = tr("this release reads guide format {format}, not {own}").format(format=FORMAT, own=own["format"])
        raise GuideError([Sources(tuple(files)).fault(("format",), cause)])
    if name := own.get("includes"):
        included = [folder for folder in resource("arkham", "included").iterdir() if folder.name == name]
        if not included:
            cause = tr("the app has no files called “{name}” to include").format(name=name)
            raise GuideError([Sources(tuple(files)).fault(("includes",), cause)])
        files = [*read_folder(included[0]), *files]
        own = _content(files)
    return _built(own, files)


def _built(own: dict[str, Any], files: Sequence[SourceFile]) -> tuple[Guide, Sources]:
    inherited = [file for base in base_folders(own.get("extends")) for file in read_folder(base, inherited=True)]
    content = _content(inherited)
    inherited_fields = {*content["fields"], *content["characters"]["fields"]}
    _merge(content, own, None)
    sources = Sources((*inherited, *files))
    digest = hashlib.sha256("\0".join(file.text for file in sources.files).encode())
    content = with_lifted_names(with_lifted_tables(content))
    guide = _valid(Guide, content | {"fingerprint": digest.hexdigest()[:16], "columns": {}}, sources)
    guide = with_halves(with_record_fields(with_world_items(guide)))
    lift_written_names(guide, inherited_fields)
    if not any(size_faults(guide) if guide.catch_up else ()):  # One too large to walk is the checker's to refuse.
        guide = with_paper_log(guide, inherited_fields)
    return guide, sources


@cache
def bare_guide(extends: Base | None) -> Guide:
    """One that holds only what any guide inherits, and a game with the default words."""
    chapter = {"title": "", "steps": [{"play": [], "resolutions": {}}]}
    return _built({"id": "bare", "title": "", "first": "_", "chapters": {"_": chapter}, "extends": extends}, ())[0]


def read_manifest(folder: Path) -> Manifest:
    """From a package's package.yaml alone, and that of the base which it extends."""

    def file_in(folder: Path) -> SourceFile:
        return SourceFile(f"{folder.name}/package.yaml", (folder / "package.yaml").read_text("utf-8"))

    own = (file := file_in(folder)).parse(Size())
    inherited = _content([file_in(base) for base in base_folders(own.get("extends"))[1:]])
    return _valid(Manifest, inherited | own, Sources((file,)))


def _valid(model: type[Worded], content: dict[str, Any], sources: Sources) -> Worded:
    try:
        return model.model_validate(content)
    except ValidationError as invalid:
        errors = invalid.errors()[:MAX_FAULTS]
        raise GuideError([sources.fault(_in_files(error["loc"]), _cause(error)) for error in errors]) from None
