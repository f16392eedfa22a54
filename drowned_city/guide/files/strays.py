"""Files that were meant to be part of a guide, but have a name or a place that keeps them from being read."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from drowned_city.guide.files.source import CHAPTER_FOLDERS, MAX_FILES, Fault
from drowned_city.guide.near_misses import did_you_mean, near_misses
from drowned_city.text import tr


def _inside(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError):
        return sorted(path for path in islice(folder.iterdir(), 10 * MAX_FILES) if not path.name.startswith("."))
    return []


def stray_files(folder: Path) -> Iterator[Fault]:
    for path in (path for inner in ("", *CHAPTER_FOLDERS) for path in _inside(folder / inner)):
        name = path.relative_to(folder).as_posix()
        if path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in (".yaml", ".yml"):
            yield Fault(name, 1, tr("this file is not read; rename it “{name}”").format(name=path.stem))
        elif path.is_dir() and (meant := near_misses(name, CHAPTER_FOLDERS)) and not (folder / meant[0]).is_dir():
            yield Fault(name, 1, tr("this folder is not read; rename it “{name}”").format(name=meant[0]))


def no_guide_in(folder: Path) -> str:
    """Why there is no guide.yaml to read, and what may have been meant."""
    if folder.is_dir():
        cause = tr("{folder} is not a guide: it has no guide.yaml.").format(folder=folder)
        files = [path.name for path in _inside(folder) if path.is_file()]
        if misnamed := near_misses("guide.yaml", files):
            return " ".join((cause, tr("Should “{name}” have that name?").format(name=misnamed[0])))
        nearby = [path for path in (*_inside(folder), folder.parent) if (path / "guide.yaml").is_file()]
    else:
        cause = tr("{folder} is not a guide: a guide is a folder, and there is none of that name.").format(
            folder=folder
        )
        names = near_misses(folder.name, (path.name for path in _inside(folder.parent) if path.is_dir()))
        nearby = [folder.parent] if folder.name == "guide.yaml" else [folder.with_name(name) for name in names]
    return did_you_mean(cause, nearby[:3])
