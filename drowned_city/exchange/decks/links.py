"""Which deck a pasted link means. Only the id is kept: the address we ask is always our own."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from drowned_city.arkham.spelling import quoted
from drowned_city.errors import UserError
from drowned_city.text import tr

DECK_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")
_LINK = re.compile(r"(https?://|([a-z]+\.)?(arkhamdb\.com|arkham\.build)/)\S*", re.IGNORECASE)
_HOST = re.compile(r"(?:[a-z]+\.)?(arkhamdb\.com|arkham\.build)")
_PATH = re.compile(
    rf"(?:/api/public|/v1/public)?/(deck|decklist|share)(/view|/edit)?+/({DECK_ID.pattern})(?:\.json)?(?:/.*)?",
    re.IGNORECASE,
)
_NUMBER_OR_UUID = re.compile(r"[0-9]+|[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)

Site = Literal["ArkhamDB", "arkham.build"]


@dataclass(frozen=True)
class DeckLink:
    """A `published` decklist and a player's own deck can have the same number."""

    site: Site
    id: str
    published: bool

    @property
    def page(self) -> str:
        if self.site == "ArkhamDB":
            return f"https://arkhamdb.com/{'decklist' if self.published else 'deck'}/view/{self.id}"
        return f"https://arkham.build/{'decklist/view' if self.published else 'share'}/{self.id}"


def looks_like_link(text: str) -> bool:
    """Whether pasted text is a web address, of any site, rather than a deck or a file's name."""
    return bool(_LINK.fullmatch(_unwrapped(text)))


def parse_link(text: str) -> DeckLink:
    link = _unwrapped(text)
    if link.isdecimal():
        raise UserError(tr("A number alone could be a deck or a published decklist. Paste the whole link."))
    try:
        parts = urlsplit(link if "://" in link else f"https://{link}")
    except ValueError:
        raise UserError(tr("{link} is not a link.").format(link=quoted(link))) from None
    host = _HOST.fullmatch(parts.netloc.lower())
    if not host or parts.scheme not in ("http", "https"):
        message = tr("{link} is not a link to arkhamdb.com or arkham.build, the only sites that are read.")
        raise UserError(message.format(link=quoted(link)))
    path = _PATH.fullmatch(parts.path)
    site: Site = "ArkhamDB" if host[1] == "arkhamdb.com" else "arkham.build"
    if not path or not _is_id(site, path[1].lower(), path[3], follows_verb=bool(path[2])):
        raise UserError(
            tr("{link} is not a link to a deck. Open the deck itself and copy its address.").format(link=quoted(link))
        )
    published = path[1].lower() == "decklist" or "type=decklist" in parts.query
    return DeckLink(site, path[3], published)


def _is_id(site: Site, kind: str, word: str, *, follows_verb: bool) -> bool:
    """Both sites have other pages under /deck, such as /deck/create, and arkham.build's own ids can be any word."""
    if site == "arkham.build" and (follows_verb or kind == "share"):
        return True
    return kind != "share" and bool(_NUMBER_OR_UUID.fullmatch(word))


def _unwrapped(text: str) -> str:
    """Without the brackets, quotes or full stop that a link picks up in a chat."""
    return text.strip().lstrip("<(\"'“").rstrip(">)\"'”.,")
