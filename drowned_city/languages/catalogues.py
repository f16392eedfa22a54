"""A language's translations, ready for look-up. They are compiled once, and kept in the cache until a file changes."""

import hashlib
import io
import struct
from contextlib import suppress
from gettext import GNUTranslations
from pathlib import Path

from drowned_city.errors import UserError
from drowned_city.folders import data_folder
from drowned_city.languages.files import translation_files, with_parent

# By language, why each file that was passed over could not be read.
faults: dict[str, list[str]] = {}


def load_catalogue(code: str) -> GNUTranslations | None:
    by_language = translation_files()
    if code not in by_language:
        return None
    files = [file for one in with_parent(code) for file in by_language.get(one, ())]
    stamps = [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.is_file()]
    cached = data_folder() / "cache" / f"{code}.{hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]}.mo"
    with suppress(OSError, ValueError, struct.error):
        return GNUTranslations(io.BytesIO(cached.read_bytes()))
    data = _compile(code, files)
    if data and not faults[code]:
        with suppress(OSError):
            cached.parent.mkdir(exist_ok=True)
            for stale in cached.parent.glob(f"{code}.*.mo"):
                stale.unlink()
            cached.write_bytes(data)
    return GNUTranslations(io.BytesIO(data)) if data else None


def _compile(code: str, files: list[Path]) -> bytes:
    from drowned_city.languages.po_files import compiled, read_catalog

    catalogs, faults[code] = [], []
    for file in files:
        try:
            catalogs.append(read_catalog(file, code))
        except UserError as fault:
            faults[code].append(str(fault))
    return compiled(catalogs) if catalogs else b""
