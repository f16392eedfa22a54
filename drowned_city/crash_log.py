"""Keeps the details of an unexpected error in a file, for a bug report."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from drowned_city import __version__
from drowned_city.folders import data_folder

_KEPT = 20


def write_crash_log(error: BaseException) -> Path | None:
    """In the data folder or, failing that, the temporary one. None if neither can be written."""
    time = datetime.now(UTC)
    heading = f"Drowned City {__version__}, Python {platform.python_version()}, {platform.platform()}\n{time}\n\n"
    text = heading + "".join(traceback.format_exception(error))
    for folder in (data_folder() / "logs", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"drowned-city-error-{time:%Y%m%dT%H%M%S.%fZ}.log"
            with path.open("x", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            for old in sorted(folder.glob("drowned-city-error-*.log"))[:-_KEPT]:
                with suppress(OSError):
                    old.unlink()
            return path
    return None


def in_one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:300]
