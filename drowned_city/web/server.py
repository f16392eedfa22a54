"""The web server. It has a thread of its own, and hands all that concerns the campaign to the session's."""

import asyncio
import json
import logging
import socket
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import Protocol, TypeVar

from aiohttp import web
from pydantic import ValidationError

from drowned_city.web import page_files
from drowned_city.web.connections import Connections
from drowned_city.web.guards import SAFE_HEADERS, Caller, Guards
from drowned_city.web.languages import language_for
from drowned_city.web.limits import Limits
from drowned_city.web.streams import Parts, Stream
from drowned_city.web.taps import Outcome, Search, Tap

T = TypeVar("T")
Shape = TypeVar("Shape", Tap, Search)
# Runs a job on the session's thread, soon. It is called from the server's.
Post = Callable[[Callable[[], None]], None]

_WRITING_TIME = 0.005
_WATCH_TIME = 0.25

# aiohttp would print a traceback for each malformed request, which anyone on the network can send.
_QUIET = logging.Logger("phones")
_QUIET.addHandler(logging.NullHandler())


class Host(Protocol):
    """It is asked on the session's thread."""

    def keep_watch(self) -> None: ...
    def arrive(self, stream: Stream, key: str) -> bool: ...
    def leave(self, stream: Stream) -> None: ...
    def tap(self, phone: str, tap: Tap, language: str) -> Outcome: ...
    def search(self, phone: str, search: Search, language: str) -> object: ...


class Server:
    def __init__(self, listener: socket.socket, guards: Guards, host: Host, post: Post, limits: Limits) -> None:
        self._listener, self._host, self._post, self._limits = listener, host, post, limits
        self._guards = guards
        self._streams: list[Stream] = []
        self._waiting = 0
        self._stopping = asyncio.Event()
        # Windows' default loop stops listening when a client resets during accept (CPython gh-93821), and takes Ctrl+C.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)

    # For the session's thread

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def show(self, screens: Mapping[Stream, Parts]) -> None:
        """Returns at once, however slow the phones are."""
        self._loop.call_soon_threadsafe(_show_all, screens)

    def after_showing(self, job: Callable[[], None]) -> None:
        """Posts it once what was shown has been written, since Python runs only one of the two threads at a time."""
        self._loop.call_soon_threadsafe(self._loop.call_later, _WRITING_TIME, self._post, job)

    def end(self, stream: Stream, why: str) -> None:
        self._loop.call_soon_threadsafe(stream.end, {"goodbye": json.dumps(why)})

    # On the server's thread

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        size = self._limits.header_bytes
        handlers = web.Server(
            self._handle,
            handler_cancellation=True,
            access_log=None,
            logger=_QUIET,
            max_line_size=size,
            max_field_size=size,
            auto_decompress=False,
        )
        self._connections = Connections(self._limits, handlers)
        listening = await self._loop.create_server(lambda: self._connections, sock=self._listener)
        while not self._stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), _WATCH_TIME)
            self._post(self._host.keep_watch)
            self._connections.drop_quiet()
        listening.close()
        await asyncio.sleep(0.02)  # lets each stream's last line out
        self._connections.drop_all()
        await handlers.shutdown(0.2)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            caller = self._guards.check(request)
            self._connections.heard_from(request.transport)
            response = await self._answer(request, caller)
        except web.HTTPException as refusal:
            response = web.Response(status=refusal.status, headers=refusal.headers, text=refusal.text)
            response.force_close()
        if not response.prepared:
            response.headers.update(SAFE_HEADERS)
            response.headers.setdefault("Cache-Control", "no-store")
        return response

    async def _answer(self, request: web.BaseRequest, caller: Caller | None) -> web.StreamResponse:
        language = language_for(request.headers.get("Accept-Language", ""))
        match request.method, request.path:
            case ("GET" | "HEAD", path) if file := page_files.find(path, language):
                return web.Response(body=file.body, headers=file.headers)
            case "POST", "/stream" if caller:
                return await self._stream(request, caller, language)
            case "POST", "/here" if caller:
                for stream in self._streams_of(caller.phone):
                    self._connections.heard_from(stream.transport)
                return web.Response(status=204)
            case "POST", "/tap" if caller:
                tap = await self._read(request, Tap)
                outcome = await self._ask(lambda: self._host.tap(caller.phone, tap, language))
                return web.json_response(outcome._asdict())
            case "POST", "/search" if caller:
                search = await self._read(request, Search)
                return web.json_response(await self._ask(lambda: self._host.search(caller.phone, search, language)))
        raise web.HTTPNotFound

    async def _read(self, request: web.BaseRequest, shape: type[Shape]) -> Shape:
        try:
            return shape.model_validate_json(await self._body(request))
        except ValidationError:
            raise web.HTTPBadRequest from None

    async def _body(self, request: web.BaseRequest) -> bytes:
        most = self._limits.body_bytes
        try:
            async with asyncio.timeout(self._limits.body_time):
                await request.content.readexactly(most + 1)
        except asyncio.IncompleteReadError as short:
            return short.partial
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        raise web.HTTPRequestEntityTooLarge(most, most + 1)

    async def _ask(self, question: Callable[[], T]) -> T:
        """If the phone hangs up before the session's thread gets to it, it is not done."""
        if self._waiting >= self._limits.waiting_taps:
            raise web.HTTPServiceUnavailable(headers={"Retry-After": "1"})
        answer: Future[T] = Future()

        def job() -> None:
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(question())
                except BaseException:
                    answer.set_exception(web.HTTPInternalServerError())
                    raise

        self._waiting += 1
        try:
            waited_for = asyncio.wrap_future(answer)
            self._post(job)
            return await waited_for
        finally:
            self._waiting -= 1

    def _streams_of(self, phone: str) -> list[Stream]:
        return [stream for stream in self._streams if stream.phone == phone]

    async def _stream(self, request: web.BaseRequest, caller: Caller, language: str) -> web.StreamResponse:
        """The phone calls /here now and then. Without that, its connection is dropped as quiet."""
        stream = Stream(caller.phone, language, request.transport)
        self._streams.append(stream)
        for older in self._streams_of(caller.phone)[: -self._limits.streams_per_phone]:
            older.end({})
        headers = {"Content-Type": "application/x-ndjson", "Cache-Control": "no-store"}
        response = web.StreamResponse(headers=SAFE_HEADERS | headers)
        try:
            if not await self._ask(lambda: self._host.arrive(stream, caller.key)):
                raise web.HTTPConflict
            with suppress(ConnectionError):
                await response.prepare(request)
                while not stream.finished:
                    await response.write(await stream.next_line(self._limits.heartbeat))
            return response
        finally:
            self._streams.remove(stream)
            self._post(lambda: self._host.leave(stream))


def _show_all(screens: Mapping[Stream, Parts]) -> None:
    for stream, parts in screens.items():
        stream.show(parts)
