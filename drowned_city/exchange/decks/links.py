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
    rf"(?:/api/public|/v1/public)?/(deck|decklist|share)(?:/view|/edit)?+/({DECK_ID.pattern})(?:\.json)?(?:/.*)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class DeckLink:
    """A `published` decklist and a player's own deck can have the same number."""

    site: Literal["ArkhamDB", "arkham.build"]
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
        raise UserError(
            tr("{link} is not a link to arkhamdb.com or arkham.build, the only sites that are read.").format(
                link=quoted(link)
            )
        )
    path = _PATH.fullmatch(parts.path)
    if not path:
        raise UserError(
            tr("{link} is not a link to a deck. Open the deck itself and copy its address.").format(link=quoted(link))
        )
    published = path[1].lower() == "decklist" or "type=decklist" in parts.query
    return DeckLink("ArkhamDB" if host[1] == "arkhamdb.com" else "arkham.build", path[2], published)


def _unwrapped(text: str) -> str:
    """Without the brackets, quotes or full stop that a link picks up in a chat."""
    return text.strip().lstrip("<(\"'“").rstrip(">)\"'”.,")
