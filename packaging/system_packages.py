"""Installs what pip cannot on Linux: as root by itself, otherwise by naming the command."""

import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from drowned_city.errors import UserError
from drowned_city.ui.startup.display import INSTALL_COMMANDS, Package, install_advice, install_command, missing_packages

FONT: Package = ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def say(message: str) -> None:
    """Progress goes to standard error, which leaves standard output to the app."""
    print(message, file=sys.stderr, flush=True)


def ensure_qt_libraries(platforms: list[str]) -> None:
    if platforms:
        _ensure("Qt's system libraries", lambda: missing_packages(platforms) + ([] if _has_font() else [FONT]))


def ensure_venv_module() -> None:
    """Debian and Ubuntu ship Python without the part of venv that installs pip."""

    def missing() -> list[Package]:
        importlib.invalidate_caches()
        package = (f"python3.{sys.version_info.minor}-venv", "python3", "python")
        return [] if importlib.util.find_spec("ensurepip") else [package]

    _ensure("Python's venv module", missing)


def ensure_browser() -> None:
    """The phone page is tested in Chromium."""
    names, package = ("chromium", "chromium-browser", "google-chrome"), ("chromium", "chromium", "chromium")
    _ensure("Chromium", lambda: [] if any(map(shutil.which, names)) else [package])


def ensure_binutils() -> None:
    _ensure("objdump and strip", lambda: [] if shutil.which("objdump") else [("binutils", "binutils", "binutils")])


def _ensure(what: str, missing: Callable[[], list[Package]]) -> None:
    if sys.platform != "linux" or not (packages := missing()):
        return
    manager = next((name for name in INSTALL_COMMANDS if shutil.which(name)), None)
    if manager and os.geteuid() == 0:
        command = install_command(manager, packages)
        say(f"Installing {what}: {command}")
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in ["apt-get update", command] if manager == "apt-get" else [command]:
            subprocess.run(step.split(), stdin=subprocess.DEVNULL, stdout=sys.stderr, env=unattended, check=False)
        packages = missing()
    if packages:
        raise UserError(f"{what} must be installed first. {install_advice(packages)}")


def _has_font() -> bool:
    if any(next(Path(folder).expanduser().rglob("*.[ot]t[fc]"), None) for folder in FONT_FOLDERS):
        return True
    return bool(shutil.which("fc-list") and subprocess.run(["fc-list"], capture_output=True, check=False).stdout)
