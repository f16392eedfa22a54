"""Checks that Qt can open a window on Linux, since Qt aborts the process when it cannot.

The launcher imports this before anything is installed, so it needs only the standard library.
"""

import ctypes
import os
import socket
import sys
from collections.abc import Iterable
from pathlib import Path

from drowned_city.errors import UserError

# What to ask for: with apt, with dnf, with pacman.
Package = tuple[str, str, str]

INSTALL_COMMANDS = {
    "apt-get": "apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}

QT_LIBRARIES: dict[str, Package] = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libstdc++.so.6": ("libstdc++6", "libstdc++", "gcc-libs"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib", "zlib"),
    "libzstd.so.1": ("libzstd1", "libzstd", "zstd"),
}

PLATFORM_LIBRARIES: dict[str, dict[str, Package]] = {
    "xcb": {
        "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
        "libxcb.so.1": ("libxcb1", "libxcb", "libxcb"),
        "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
        "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
        "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
        "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
        "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
        "libxcb-render.so.0": ("libxcb-render0", "libxcb", "libxcb"),
        "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
        "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
        "libxcb-shm.so.0": ("libxcb-shm0", "libxcb", "libxcb"),
        "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
        "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
        "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
        "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
        "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    },
    "wayland": {
        "libwayland-client.so.0": ("libwayland-client0", "libwayland-client", "wayland"),
        "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor", "wayland"),
    },
}

X_SOCKET_FOLDER = "/tmp/.X11-unix"


def require_display() -> None:
    """Raise UserError unless there is a display and Qt has the libraries to draw on it."""
    if sys.platform != "linux":
        return
    platforms = reachable_platforms()
    if not platforms:
        raise UserError(
            f"There is no display to open the window on: {_why_no_display()}. Start the app from a desktop session. "
            "Commands such as play, show and list need no display: see drowned-city --help."
        )
    if packages := missing_packages(platforms):
        raise UserError(f"The window needs system libraries that are not installed. {install_advice(packages)}")


def reachable_platforms() -> list[str]:
    """The platform plugins that Qt will try and that have somewhere to draw, in Qt's order."""
    chosen = os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb"
    names = [entry.partition(":")[0].lower() for entry in chosen.split(";") if entry]
    names = ["wayland" if name.startswith("wayland") else name for name in names]
    probes = {"xcb": _x_server_is_there, "wayland": _compositor_is_there}
    return [name for name in names if name not in probes or probes[name]()]


def missing_packages(platforms: Iterable[str]) -> list[Package]:
    """The fewest packages to install for one of these platform plugins to load."""
    needs = (QT_LIBRARIES | PLATFORM_LIBRARIES.get(platform, {}) for platform in platforms)
    return min(([package for name, package in need.items() if not _is_installed(name)] for need in needs), key=len)


def install_command(manager: str, packages: Iterable[Package]) -> str:
    column = list(INSTALL_COMMANDS).index(manager)
    return " ".join([INSTALL_COMMANDS[manager], *sorted({package[column] for package in packages})])


def install_advice(packages: list[Package]) -> str:
    return (
        "Run the line for your system:\n"
        f"  Debian, Ubuntu:  sudo apt-get update && sudo {install_command('apt-get', packages)}\n"
        f"  Fedora:          sudo {install_command('dnf', packages)}\n"
        f"  Arch:            sudo {install_command('pacman', packages)}"
    )


def _is_installed(library: str) -> bool:
    # A look in the usual folders costs microseconds; the loader has the last word on the rest.
    if any(os.access(f"{folder}/{library}", os.R_OK) for folder in _usual_library_folders()):
        return True
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _usual_library_folders() -> tuple[str, ...]:
    return (f"/usr/lib/{os.uname().machine}-linux-gnu", "/usr/lib64")


def _x_server_is_there() -> bool:
    display = os.environ.get("DISPLAY", "")
    if display.startswith("/"):
        return True
    host, colon, screen = display.rpartition(":")
    number = screen.partition(".")[0]
    if not colon or not number.isdecimal():
        return False
    if host not in ("", "unix"):
        return True  # A server across a network may be slow to answer, so it is left to Qt.
    path = f"{X_SOCKET_FOLDER}/X{int(number)}"
    return _is_listening(f"\0{path}") or _is_listening(path)


def _compositor_is_there() -> bool:
    if os.environ.get("WAYLAND_SOCKET"):
        return True
    expected = os.environ.get("XDG_SESSION_TYPE") == "wayland" or "wayland" in os.environ.get("QT_QPA_PLATFORM", "")
    name = os.environ.get("WAYLAND_DISPLAY") or ("wayland-0" if expected else "")
    return bool(name) and _is_listening(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name)))


def _is_listening(address: str) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        probe.setblocking(False)
        try:
            probe.connect(address)
        except BlockingIOError:
            return True  # There, but busy.
        except OSError:
            return False
    return True


def _why_no_display() -> str:
    named = [f"{name}={os.environ[name]}" for name in ("DISPLAY", "WAYLAND_DISPLAY") if os.environ.get(name)]
    if not named:
        return "neither DISPLAY nor WAYLAND_DISPLAY is set"
    platform = os.environ.get("QT_QPA_PLATFORM")
    return f"nothing answers at {' or '.join(named)}" + (f" for QT_QPA_PLATFORM={platform}" if platform else "")
