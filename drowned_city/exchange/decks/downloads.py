"""Asking ArkhamDB or arkham.build for something, when the player wants it."""

import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse, IncompleteRead
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

import truststore

from drowned_city import __version__
from drowned_city.errors import UserError
from drowned_city.exchange.background import in_background
from drowned_city.text import tr

MAX_REPLY = 2 * 1024 * 1024
_MAX_REDIRECTS = 5
_POLL_SECONDS = 0.02
_HEADERS = {"Accept": "application/json", "User-Agent": f"drowned-city/{__version__}"}


@dataclass(frozen=True)
class Sites:
    """Where the two services answer, and how many seconds each may stay silent."""

    arkhamdb: str = "https://arkhamdb.com"
    arkhamdb_in: str = "https://{language}.arkhamdb.com"
    arkham_build: str = "https://api.arkham.build"
    timeout: float = 15


LIVE = Sites()


@dataclass
class Download:
    """It may take `patience` timeouts in all. `size` and `received` tell its progress; the size may be unknown."""

    site: str
    address: str
    limit: int = MAX_REPLY
    patience: int = 1
    size: int = 0
    received: int = 0


class FetchCancelled(UserError):
    """The player gave up on the download, and needs no message."""


def download(wanted: Download, cancelled: Callable[[], bool], sites: Sites) -> bytes:
    """Empty where the site has nothing to show there. `cancelled` is called about fifty times a second."""
    reply: Future[bytes] | None = None
    abandoned = threading.Event()
    seconds = sites.timeout * wanted.patience
    deadline = time.monotonic() + seconds
    try:
        while not cancelled():
            reply = reply or in_background(lambda: _download(wanted, sites, abandoned))
            if wait([reply], _POLL_SECONDS).done:
                return reply.result()
            if time.monotonic() > deadline:
                raise TimeoutError
        raise FetchCancelled(tr("The download was cancelled."))
    except (OSError, HTTPException, ValueError) as error:
        raise UserError(_trouble(error, wanted.site, seconds)) from error
    finally:
        abandoned.set()


def _trouble(error: Exception, site: str, seconds: float) -> str:
    cause = getattr(error, "reason", error)
    if isinstance(cause, TimeoutError):
        message = tr("{site} did not answer within {seconds:g} seconds. Try again later.")
    elif isinstance(cause, ssl.SSLCertVerificationError):
        cause = getattr(cause, "verify_message", cause)
        message = tr(
            "This computer does not trust the certificate of {site} ({cause}). Check its date and time, and "
            "whether a proxy, a virus scanner or a Wi-Fi sign-in page is in the way."
        )
    elif isinstance(cause, OSError):
        message = tr("{site} cannot be reached ({cause}). Check your connection.")
    else:
        message = tr("The reply from {site} was cut off or garbled. Try again later.")
    return message.format(site=site, seconds=seconds, cause=cause)


def _download(wanted: Download, sites: Sites, abandoned: threading.Event) -> bytes:
    # Without urllib's redirect handler, so that each address is checked before it is asked.
    opener, trusted = OpenerDirector(), truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for handler in (ProxyHandler(), HTTPHandler(), HTTPSHandler(context=trusted)):
        opener.add_handler(handler)
    address = wanted.address
    own_hosts = {urlsplit(one)[:2] for one in (address, sites.arkhamdb, sites.arkham_build)}
    for _ in range(_MAX_REDIRECTS + 1):
        with opener.open(Request(address, headers=_HEADERS), timeout=sites.timeout) as response:
            if response.status == 200:
                return _read_body(response, wanted, abandoned)
            if response.status in (204, 401, 403, 404, 410):
                return b""
            if response.status not in (301, 302, 303, 307, 308):
                message = tr("{site} answered with error {status}. Try again later.")
                raise UserError(message.format(site=wanted.site, status=response.status))
            address = urljoin(address, response.headers.get("Location", ""))
        if "login" in urlsplit(address).path.lower().split("/"):
            return b""
        if urlsplit(address)[:2] not in own_hosts:
            raise UserError(tr("{site} redirected to another site, which is not followed.").format(site=wanted.site))
        if abandoned.is_set():
            break
    raise UserError(tr("{site} kept redirecting. Try again later.").format(site=wanted.site))


def _read_body(response: HTTPResponse, wanted: Download, abandoned: threading.Event) -> bytes:
    body, wanted.size = bytearray(), response.length or 0
    while not abandoned.is_set() and (piece := response.read1(65536)):
        body += piece
        wanted.received = len(body)
        if len(body) > wanted.limit:
            message = tr("The reply from {site} is too large: over {limit} MB.")
            raise UserError(message.format(site=wanted.site, limit=wanted.limit // 2**20))
    if response.length:
        raise IncompleteRead(bytes(body), response.length)
    return bytes(body)
