"""What every request must pass before anything is done with it."""

import re
from typing import NamedTuple

from aiohttp import web

from drowned_city.web.invitation import SECRET, Invitation
from drowned_city.web.limits import Limits, RateLimit

PHONE_HEADER = "X-Phone"
SAFE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "Drowned City",
}


class Caller(NamedTuple):
    phone: str
    key: str


class Guards:
    """Each check raises the refusal. `host` is the name and port that phones were given."""

    def __init__(self, host: str, limits: Limits, invitation: Invitation) -> None:
        self._host, self._limits, self._invitation = host, limits, invitation
        self._phones, self._strangers = RateLimit(*limits.phone_rate), RateLimit(*limits.stranger_rate)

    def check(self, request: web.BaseRequest) -> Caller | None:
        """Whose phone it is. The page's own files hold nothing of the campaign, and are fetched without a key."""
        caller = self._caller(request)
        # A stranger is counted by address, so that making up a new name each time gains nothing.
        guest = caller.phone if caller and caller.phone in self._invitation.guests else None
        if not (self._phones.allows(guest) if guest else self._strangers.allows(request.remote or "")):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})
        # Another site's name can be pointed at this address, which would make its pages look like ours.
        if request.headers.getall("Host", []) != [self._host]:
            raise web.HTTPMisdirectedRequest
        origins, only_reads = request.headers.getall("Origin", []), request.method in ("GET", "HEAD")
        if origins != [f"http://{self._host}"] and (origins or not only_reads):
            raise web.HTTPForbidden
        if not only_reads and caller is None:
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        if (request.content_length or 0) > self._limits.body_bytes:
            raise web.HTTPRequestEntityTooLarge(self._limits.body_bytes, request.content_length or 0)
        if "Content-Encoding" in request.headers:
            raise web.HTTPUnsupportedMediaType
        return caller

    def _caller(self, request: web.BaseRequest) -> Caller | None:
        key = re.fullmatch(f"Bearer ({SECRET})", request.headers.get("Authorization", ""))
        phone = request.headers.get(PHONE_HEADER, "")
        if key and re.fullmatch(SECRET, phone) and self._invitation.admits(key[1], phone):
            return Caller(phone, key[1])
        return None
