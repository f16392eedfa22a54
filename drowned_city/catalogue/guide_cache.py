"""Our own guides, ready made: reading and validating the YAML would be a tenth of start-up. Safe to delete."""

import hashlib
import io
import pickle
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from drowned_city import __version__
from drowned_city.folders import data_folder, package_folders, resource
from drowned_city.guide import steps
from drowned_city.guide.schema import Guide, base_folders

# Read as it is imported: the app may be updated while it is open. A build has no source files.
_CODE = [one.read_bytes() for one in sorted(Path(steps.__file__).parent.rglob("*.py"))]


@cache
def _modules() -> dict[str, ModuleType]:
    """Those that define a part of a guide."""
    names, models = set(), [steps.Model]
    while models:
        names.add((model := models.pop()).__module__)
        models += model.__subclasses__()
    return {name: sys.modules[name] for name in sorted(names)}


class _OnlyGuideModels(pickle.Unpickler):
    """Whatever is in the file, it can make nothing but parts of a guide."""

    def find_class(self, module: str, name: str) -> Any:
        found = vars(known).get(name) if (known := _modules().get(module)) else None
        if isinstance(found, type) and issubclass(found, steps.Model):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a guide")


@cache
def _digest(package: Path, version: str) -> str:
    """Taken once, before the guide is read."""
    folders = (*base_folders("arkham"), resource("arkham", "included"), package)
    contents = (one.read_bytes() for folder in folders for one in sorted(folder.rglob("*.yaml")) if one.is_file())
    return hashlib.sha256(b"\0".join([version.encode(), *_CODE, *contents])).hexdigest()[:16]


def _cache_file(guide_id: str) -> Path:
    """Named after all that the guide is made from, so a stale copy is never found."""
    return data_folder() / "cache" / f"{guide_id}.{_digest(package_folders()[guide_id], __version__)}"


def _sealed(data: bytes) -> bytes:
    return hashlib.sha256(data).digest() + data


def cached_guide(guide_id: str) -> Guide | None:
    """None unless the copy is whole."""
    with suppress(OSError, pickle.UnpicklingError):
        stored = _cache_file(guide_id).read_bytes()
        data = stored[hashlib.sha256().digest_size :]
        if stored == _sealed(data) and isinstance(guide := _OnlyGuideModels(io.BytesIO(data)).load(), Guide):
            return guide
    return None


def cache_guide(guide: Guide) -> None:
    with suppress(OSError):
        if cached_guide(guide.id) is None:
            file = _cache_file(guide.id)
            file.parent.mkdir(exist_ok=True)
            for stale in file.parent.glob(f"{guide.id}.*"):
                stale.unlink()
            file.write_bytes(_sealed(pickle.dumps(guide, pickle.HIGHEST_PROTOCOL)))
