"""Downloading a deck by its link, when the player asks."""

import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from http.client import HTTPException, HTTPResponse, IncompleteRead
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

import truststore

from drowned_city import __version__
from drowned_city.errors import UserError
from drowned_city.exchange.decks.deck import Deck
from drowned_city.exchange.decks.fields import Fields
from drowned_city.exchange.decks.from_json import deck_versions, read_json_deck
from drowned_city.exchange.decks.links import DECK_ID, DeckLink, parse_link
from drowned_city.exchange.reading import decode, parse_json
from drowned_city.text import tr, tr_later

MAX_REPLY = 2 * 1024 * 1024
MAX_UPGRADES = 40
_MAX_REDIRECTS = 5
_POLL_SECONDS = 0.02
_HEADERS = {"Accept": "application/json", "User-Agent": f"drowned-city/{__version__}"}
_HOW_TO_SHARE = {
    "ArkhamDB": tr_later(
        "That deck is private or missing. Check the link. Its owner can turn on “Make your decks public” "
        "in their ArkhamDB account, or send you an exported file."
    ),
    "arkham.build": tr_later(
        "That deck is private or missing. Check the link. Its owner can share it from the deck's page "
        "on arkham.build, or send you its JSON export."
    ),
}


@dataclass(frozen=True)
class Sites:
    """Where the two services answer, and how many seconds each request may take."""

    arkhamdb: str = "https://arkhamdb.com"
    arkham_build: str = "https://api.arkham.build"
    timeout: float = 15

    def address(self, link: DeckLink) -> str:
        if link.site == "ArkhamDB":
            return f"{self.arkhamdb}/api/public/{'decklist' if link.published else 'deck'}/{link.id}"
        return f"{self.arkham_build}/v1/public/share/{link.id}{'?type=decklist' if link.published else ''}"

    def serve(self, address: str) -> bool:
        return urlsplit(address)[:2] in (urlsplit(self.arkhamdb)[:2], urlsplit(self.arkham_build)[:2])


_LIVE = Sites()


class FetchCancelled(UserError):
    """The player gave up on the download, and needs no message."""


class _PrivateOrMissing(UserError):
    def __init__(self, link: DeckLink) -> None:
        super().__init__(tr(_HOW_TO_SHARE[link.site]))


def fetch_deck(link: str, cancelled: Callable[[], bool] = lambda: False, sites: Sites = _LIVE) -> Deck:
    """The newest version of the deck at a link.

    `cancelled` is called about fifty times a second, on the caller's thread, so a window can handle its events there.
    """
    current = parse_link(link)
    versions = _fetch_version(current, cancelled, sites)
    seen = {current.id}
    # Where the trail stops short, the deck's own warning says that a newer version exists.
    while versions[-1]["next_deck"] and len(seen) <= MAX_UPGRADES:
        newer = replace(current, id=str(versions[-1]["next_deck"]))
        if newer.id in seen or not DECK_ID.fullmatch(newer.id):
            break
        seen.add(newer.id)
        try:
            current, versions = newer, versions + _fetch_version(newer, cancelled, sites)
        except _PrivateOrMissing:
            break
    return read_json_deck(versions).model_copy(update={"link": current.page})


def _fetch_version(link: DeckLink, cancelled: Callable[[], bool], sites: Sites) -> list[Fields]:
    body = _download_unless_cancelled(link, cancelled, sites)
    if body.lstrip()[:1] in (b"", b"<"):
        raise _PrivateOrMissing(link)
    what = tr("The reply from {site}").format(site=link.site)
    reply = parse_json(decode(body, what), what)
    if not reply or (isinstance(reply, dict) and reply.get("success") is False):
        raise _PrivateOrMissing(link)
    return deck_versions(reply)


def _download_unless_cancelled(link: DeckLink, cancelled: Callable[[], bool], sites: Sites) -> bytes:
    """A name lookup or a stalled socket cannot be interrupted, so it runs on a thread that can be left behind."""
    reply: Future[bytes] = Future()
    abandoned = threading.Event()

    def work() -> None:
        try:
            reply.set_result(_download(link, sites, abandoned))
        except Exception as error:
            reply.set_exception(error)

    worker = threading.Thread(target=work, daemon=True)
    deadline = time.monotonic() + sites.timeout
    try:
        while not cancelled():
            if worker.ident is None:
                worker.start()
            if wait([reply], _POLL_SECONDS).done:
                return reply.result()
            if time.monotonic() > deadline:
                raise TimeoutError
        raise FetchCancelled(tr("The download was cancelled."))
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, TimeoutError):
            raise UserError(
                tr("{site} did not answer within {seconds:g} seconds. Try again later.").format(
                    site=link.site, seconds=sites.timeout
                )
            ) from None
        if isinstance(cause, ssl.SSLCertVerificationError):
            message = tr(
                "This computer does not trust the certificate of {site} ({cause}). Check its date and time, and "
                "whether a proxy, a virus scanner or a Wi-Fi sign-in page is in the way. An exported file always works."
            )
            reason = getattr(cause, "verify_message", cause)
            raise UserError(message.format(site=link.site, cause=reason)) from error
        if isinstance(cause, OSError):
            raise UserError(
                tr("{site} cannot be reached ({cause}). Check your connection.").format(site=link.site, cause=cause)
            ) from error
        raise UserError(
            tr("The reply from {site} was cut off or garbled. Try again later.").format(site=link.site)
        ) from error
    finally:
        abandoned.set()


def _download(link: DeckLink, sites: Sites, abandoned: threading.Event) -> bytes:
    # Without urllib's redirect handler, so that each address is checked before it is asked.
    opener = OpenerDirector()
    for handler in (
        ProxyHandler(),
        HTTPHandler(),
        HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
    ):
        opener.add_handler(handler)
    address = sites.address(link)
    for _ in range(_MAX_REDIRECTS + 1):
        with opener.open(Request(address, headers=_HEADERS), timeout=sites.timeout) as response:
            if response.status == 200:
                return _read_body(response, link, abandoned)
            if response.status in (204, 401, 403, 404, 410):
                raise _PrivateOrMissing(link)
            if response.status not in (301, 302, 303, 307, 308):
                raise UserError(
                    tr("{site} answered with error {status}. Try again later.").format(
                        site=link.site, status=response.status
                    )
                )
            address = urljoin(address, response.headers.get("Location", ""))
        if "login" in urlsplit(address).path.lower().split("/"):
            raise _PrivateOrMissing(link)
        if not sites.serve(address):
            raise UserError(tr("{site} redirected to another site, which is not followed.").format(site=link.site))
        if abandoned.is_set():
            break
    raise UserError(tr("{site} kept redirecting. Try again later.").format(site=link.site))


def _read_body(response: HTTPResponse, link: DeckLink, abandoned: threading.Event) -> bytes:
    body = bytearray()
    while not abandoned.is_set() and (piece := response.read1(65536)):
        body += piece
        if len(body) > MAX_REPLY:
            raise UserError(
                tr("The reply from {site} is too large for a deck: over {limit} MB.").format(
                    site=link.site, limit=MAX_REPLY // 2**20
                )
            )
    if response.length:
        raise IncompleteRead(bytes(body), response.length)
    return bytes(body)
