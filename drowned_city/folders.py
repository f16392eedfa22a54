"""Where the app's own files and the player's data live."""

import os
import sys
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

DATA_FOLDER_VARIABLE = "DROWNED_CITY_DATA_DIR"
_NAME = "drowned-city"
SHELVES = CAMPAIGNS, SIDE_STORIES, GAMES = "campaigns", "side_stories", "games"


@cache
def package_folders() -> dict[str, Path]:
    """The packages that come with the app, by id. A folder's parent is its shelf."""
    shelves = (resource(shelf) for shelf in SHELVES)
    return {manifest.parent.name: manifest.parent for shelf in shelves for manifest in shelf.glob("*/package.yaml")}


def resource(*parts: str) -> Path:
    """A file shipped with the app: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "resources"
    return (installed if installed.is_dir() else package.parent / "resources").joinpath(*parts)


def data_folder() -> Path:
    """Holds the database, its backups, the settings and the player's own guides. It may not exist yet."""
    chosen = os.environ.get(DATA_FOLDER_VARIABLE)
    return Path(chosen).expanduser() if chosen else _usual_folders()[0]


def former_data_folders() -> list[Path]:
    """Where an earlier release may have left a library, which `storage.older.folders` brings along."""
    return [] if os.environ.get(DATA_FOLDER_VARIABLE) else _usual_folders()[1:]


def _usual_folders() -> list[Path]:
    """The data folder, then the former ones."""
    usual = user_data_path(_NAME, appauthor=False)
    if sys.platform == "darwin":
        # A shell may set XDG_DATA_HOME, and the Finder never does. The second is what it is most often set to.
        return [Path.home() / place / _NAME for place in ("Library/Application Support", ".local/share")] + [usual]
    if sys.platform == "win32":
        # Windows keeps what the Microsoft Store's Python writes in AppData apart, and deletes it with that Python.
        safe = Path.home() / "Saved Games" / _NAME
        apart = _kept_apart(usual)
        if apart or safe.exists() or "WindowsApps" in Path(sys.base_prefix).parts:
            return [safe, *apart, usual]
    return [usual]


@cache
def _kept_apart(usual: Path) -> list[Path]:
    databases = usual.parent.glob(f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{_NAME}/*.sqlite")
    return sorted({database.parent for database in databases})
