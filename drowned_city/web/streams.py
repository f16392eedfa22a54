"""What each open page is to show. A page that falls behind skips to the latest, so nothing queues up for it."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress

# Each part of the page by its name, as JSON.
Parts = Mapping[str, str]


class Stream:
    """Used on the server's thread only."""

    def __init__(self, phone: str, language: str, transport: asyncio.Transport | None) -> None:
        self.phone, self.language, self.transport = phone, language, transport
        self._ended = False
        self._sent: dict[str, str] = {}
        self._unsent: dict[str, str] = {}
        self._news = asyncio.Event()

    def show(self, parts: Parts) -> None:
        self._unsent.update(parts)
        self._news.set()

    def end(self, last: Parts) -> None:
        self._ended = True
        self.show(last)

    @property
    def finished(self) -> bool:
        return self._ended and not self._unsent

    async def next_line(self, heartbeat: float) -> bytes:
        """The first holds every part, and each later one those that differ. An empty line only shows life."""
        with suppress(TimeoutError):
            async with asyncio.timeout(heartbeat):
                await self._news.wait()
        self._news.clear()
        changed = {name: part for name, part in self._unsent.items() if self._sent.get(name) != part}
        self._sent |= changed
        self._unsent.clear()
        members = ",".join(f"{json.dumps(name)}:{part}" for name, part in changed.items())
        return f"{{{members}}}\n".encode() if changed else b"\n"
