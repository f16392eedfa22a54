"""From a tap on one phone to its draw on four others, against a bare aiohttp round trip plus one SQLite commit.

Run with `python -m benchmarks.phones`. Each server is a process of its own, on loopback.
"""

import json
import os
import secrets
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

from benchmarks.campaigns import TASKS, longest_script
from drowned_city.campaigns.library import Library
from drowned_city.exchange.script import play_script
from drowned_city.folders import DATA_FOLDER_VARIABLE
from drowned_city.storage.store import Store

LIMIT, ROUNDS = 4, 41
_PAUSE = 0.1  # A phone may tap ten times a second.
_BARE = """
import socket
from aiohttp import web

async def answer(request):
    return web.json_response(await request.json())

app, listener = web.Application(), socket.create_server(("127.0.0.1", 0))
app.router.add_post("/tap", answer)
print(f"http://127.0.0.1:{listener.getsockname()[1]}/#", flush=True)
web.run_app(app, sock=listener, print=None, access_log=None)
"""


class _Phone:
    def __init__(self, url: str) -> None:
        self._host, key = url.removeprefix("http://").split("/#")
        self._headers = {"Origin": f"http://{self._host}", "Authorization": f"Bearer {key}"}
        self._headers["X-Phone"] = secrets.token_hex(16)
        self._taps = HTTPConnection(self._host, timeout=30)
        self.parts: dict[str, Any] = {"moment": {"run": ""}, "revision": {}}

    def listen(self) -> None:
        connection = HTTPConnection(self._host, timeout=30)
        connection.request("POST", "/stream", headers=self._headers)
        self._stream: HTTPResponse = connection.getresponse()
        while "shell" not in self.parts:
            self.read()

    def read(self) -> None:
        if not (line := self._stream.readline()):
            raise ConnectionError("The stream ended.")
        self.parts |= json.loads(line.strip() or "{}")

    def send(self, **command: str) -> None:
        seen = {"run": self.parts["moment"]["run"], "revision": self.parts["revision"]}
        body = json.dumps({"id": secrets.token_hex(16), **seen, "command": command})
        self._taps.request("POST", "/tap", body.encode(), self._headers)

    def answer(self) -> Any:
        return json.load(self._taps.getresponse())

    def stay(self) -> None:
        self._taps.request("POST", "/here", headers=self._headers)
        self._taps.getresponse().read()


@contextmanager
def _server(folder: Path, *arguments: str) -> Iterator[str]:
    environment = os.environ | {DATA_FOLDER_VARIABLE: str(folder)}
    pipes: Any = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, *arguments], env=environment, text=True, **pipes) as process:
        try:
            yield process.stdout.readline().strip() if process.stdout else ""
        finally:
            process.terminate()


def _table(url: str) -> list[_Phone]:
    """Four investigators. The fifth client is a second page of the last one's phone."""
    phones = [_Phone(url) for _ in range(5)]
    phones[4]._headers = phones[3]._headers
    for phone, seat in zip(phones, [*TASKS, list(TASKS)[-1]], strict=True):
        phone.listen()
        phone.send(kind="sit", seat=seat)
        phone.answer()
        while not phone.parts.get("setting"):
            phone.read()
    return phones


def _draw(phones: list[_Phone]) -> tuple[float, float]:
    """Until the others have the draw, and until they have their odds after it too."""
    tapper, *others = phones
    turn = tapper.parts["buzz"] + 1
    began = perf_counter()
    tapper.send(kind="draw")
    for phone in others:
        while phone.parts["buzz"] < turn:
            phone.read()
    drawn = perf_counter() - began
    version = tapper.answer()["version"]
    for phone in phones:
        while phone.parts["moment"]["version"] < version:
            phone.read()
    return drawn, perf_counter() - began


def _bare(client: _Phone, database: sqlite3.Connection) -> float:
    began = perf_counter()
    client.send(kind="draw")
    client.answer()
    database.execute("INSERT INTO event VALUES (?)", ("x" * 500,))
    return perf_counter() - began


def measure(folder: Path) -> tuple[float, float, float]:
    """The median seconds of the draw, of the whole update, and of the bare round trip with its commit."""
    script = longest_script(4)
    del script["chapters"]["the_western_wall"]["resolution"]
    played = play_script(script)
    with Library(Store.open(folder)) as library:
        library.create("Phones", played.guide, played.actions)
        names = ("journal_mode", "synchronous", "fullfsync")
        settings = {name: library.store.driver.execute(f"PRAGMA {name}").fetchone()[0] for name in names}
    with (
        _server(folder, "-m", "drowned_city", "share", "Phones", "--host", "127.0.0.1", "--port", "0") as ours,
        _server(folder, "-c", _BARE) as bare,
        closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as database,
    ):
        for name, value in settings.items():
            database.execute(f"PRAGMA {name} = {value}")
        database.execute("CREATE TABLE event (payload)")
        phones, client, rounds = _table(ours), _Phone(bare), []
        for _ in range(ROUNDS):
            for phone in phones:
                phone.stay()
            sleep(_PAUSE)
            drawn, whole = _draw(phones)
            sleep(_PAUSE)
            rounds.append((drawn, whole, _bare(client, database)))
    drawn, whole, reference = map(median, zip(*rounds, strict=True))
    return drawn, whole, reference


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        ours, everything, reference = measure(Path(scratch))
    print(f"draw {ours * 1000:.1f} ms; with everyone's odds {everything * 1000:.1f} ms; bare {reference * 1000:.1f} ms")
    print(f"ratio {ours / reference:.2f} (at most {LIMIT})")
    sys.exit(ours > reference * LIMIT)
