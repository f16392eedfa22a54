import importlib.util
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from drowned_city.errors import UserError
from drowned_city.ui.startup import display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


@pytest.fixture(autouse=True)
def sockets(monkeypatch):
    """No display, and a folder for the tests' own servers, short enough for a socket's address."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setattr(display, "X_SOCKET_FOLDER", folder)
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        yield folder


def server(address):
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(address)
    listener.listen()
    return listener


@pytest.mark.parametrize("platform", ["", "xcb", "wayland", "wayland-egl;xcb"])
def test_no_display_is_said_plainly(monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    with pytest.raises(UserError, match="neither DISPLAY nor WAYLAND_DISPLAY is set"):
        display.require_display()


@pytest.mark.parametrize("platform", ["offscreen", "offscreen:configfile=screens.json", "xcb;offscreen"])
def test_offscreen_needs_no_display(monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    display.require_display()
    assert display.reachable_platforms() == ["offscreen"]


@pytest.mark.parametrize("name", [":7", ":7.0", "unix:7", "nonsense", ":"])
def test_an_x_server_that_has_gone_is_named(monkeypatch, sockets, name):
    server(f"{sockets}/X7").close()
    monkeypatch.setenv("DISPLAY", name)
    with pytest.raises(UserError, match=f"nothing answers at DISPLAY={name}"):
        display.require_display()


@pytest.mark.parametrize("namespace", ["", "\0"], ids=["file", "abstract"])
def test_a_running_x_server_is_found(monkeypatch, sockets, namespace):
    monkeypatch.setenv("DISPLAY", ":7.0")
    with server(f"{namespace}{sockets}/X7"):
        assert display.reachable_platforms() == ["xcb"]


def test_missing_libraries_are_named_as_packages(monkeypatch, sockets):
    monkeypatch.setattr(display, "_is_installed", lambda name: name != "libxcb-cursor.so.0")
    monkeypatch.setenv("DISPLAY", ":7")
    with server(f"{sockets}/X7"), pytest.raises(UserError) as refusal:
        display.require_display()
    assert "sudo apt-get install -y --no-install-recommends libxcb-cursor0\n" in str(refusal.value)
    assert "sudo dnf install -y xcb-util-cursor\n" in str(refusal.value)


def test_wayland_does_without_the_xcb_libraries(monkeypatch, sockets):
    monkeypatch.setattr(display, "_is_installed", lambda name: "xcb" not in name)
    monkeypatch.setenv("DISPLAY", ":7")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-3")
    with server(f"{sockets}/X7"), server(f"{sockets}/wayland-3"):
        display.require_display()
        assert display.reachable_platforms() == ["wayland", "xcb"]


def test_the_loader_decides_about_libraries_outside_the_usual_folders(monkeypatch):
    monkeypatch.setattr(display, "_usual_library_folders", tuple)
    monkeypatch.setattr(display, "QT_LIBRARIES", {"libm.so.6": ("a", "b", "c"), "libabsent.so.1": ("d", "e", "f")})
    assert display.missing_packages(["offscreen"]) == [("d", "e", "f")]


@pytest.mark.skipif(not shutil.which("objdump"), reason="needs binutils")
@pytest.mark.parametrize("platform", ["xcb", "wayland"])
def test_the_table_has_every_library_that_qt_links_to(platform):
    qt = Path(importlib.util.find_spec("PySide6").origin).parent / "Qt"
    modules = ["Core", "Gui", "Widgets", "DBus", "Svg", "PrintSupport"]
    modules.append({"xcb": "XcbQpa", "wayland": "WaylandClient"}[platform])
    files = [qt / f"plugins/platforms/libq{platform}.so", *(qt / f"lib/libQt6{name}.so.6" for name in modules)]
    linked = set(re.findall(r"NEEDED\s+(\S+)", subprocess.check_output(["objdump", "-p", *files], text=True)))
    outside = {name for name in linked if not re.match(r"ld-|libQt6|libicu|lib(c|m|dl|pthread|resolv|gcc_s)\.", name)}
    assert "libEGL.so.1" in outside
    assert outside <= {*display.QT_LIBRARIES, *display.PLATFORM_LIBRARIES[platform]}
