"""Counts the open connections, turns away one too many, and drops those that have gone quiet."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import cast

from drowned_city.web.addresses import is_neighbour
from drowned_city.web.limits import Limits

_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 2\r\nContent-Length: 0\r\n\r\n"


def _address_of(transport: asyncio.Transport) -> str:
    return str((transport.get_extra_info("peername") or ("",))[0])


class Connections(asyncio.Protocol):
    """Each new one comes here first, and is then handed to aiohttp, which has no limit of its own on either."""

    def __init__(self, limits: Limits, make_handler: Callable[[], asyncio.Protocol]) -> None:
        self._limits, self._make_handler = limits, make_handler
        self._last_heard: dict[asyncio.Transport, float] = {}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        self.drop_quiet()
        address, others = _address_of(transport), list(map(_address_of, self._last_heard))
        if not address or not is_neighbour(address, transport.get_extra_info("sockname")[0]):
            transport.abort()
        elif len(others) >= self._limits.connections or others.count(address) >= self._limits.connections_per_address:
            transport.write(_FULL)
            transport.close()
        else:
            self._last_heard[transport] = monotonic()
            transport.set_protocol(self._make_handler())
            transport.get_protocol().connection_made(transport)

    def heard_from(self, transport: asyncio.Transport | None) -> None:
        if transport in self._last_heard:
            self._last_heard[transport] = monotonic()

    def drop_quiet(self) -> None:
        too_early = monotonic() - self._limits.silence
        for transport, heard in list(self._last_heard.items()):
            if heard < too_early:
                transport.abort()
            # One that is closing stays on the books while a reader that has stopped keeps it from finishing.
            if transport.is_closing() and not transport.get_write_buffer_size():
                del self._last_heard[transport]

    def drop_all(self) -> None:
        for transport in self._last_heard:
            transport.abort()
