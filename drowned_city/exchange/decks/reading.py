"""Reading a deck of any kind. Its content tells which, since a file's extension proves nothing."""

import re
from pathlib import Path

from drowned_city.arkham.decks.deck import Deck
from drowned_city.errors import UserError
from drowned_city.exchange.decks.from_json import deck_versions, read_json_deck
from drowned_city.exchange.decks.from_octgn import read_octgn_deck
from drowned_city.exchange.decks.from_text import read_text_deck
from drowned_city.exchange.decks.links import looks_like_link
from drowned_city.exchange.reading import parse_json, read_text, tidy
from drowned_city.text import tr

_MAX_LIST_LENGTH = 500_000
_TEXT_EXPORT = re.compile(r"^ *Packs:", re.MULTILINE)
_WEB_PAGE = re.compile(r"<(!doctype html|html)", re.IGNORECASE)


def read_deck(text: str, investigator: str | None = None) -> Deck:
    """A deck from JSON, ArkhamDB's text export or OCTGN's XML.

    The last two name their investigator without a code; `investigator` settles which card of that name is meant.
    """
    text = tidy(text, tr("The deck"))
    body = text.strip()
    # A text export begins with the deck's name, which may itself begin with a bracket.
    is_export = _TEXT_EXPORT.search(body[:1000]) and not body.startswith(("<?xml", "<deck"))
    if body.startswith(("{", "[", "//", "/*")) and not is_export:
        return read_json_deck(deck_versions(parse_json(text, tr("The deck"))))
    if _WEB_PAGE.match(body):
        raise UserError(tr("This is a web page, not a deck. Export the deck from the site, or give its link."))
    if len(text) > _MAX_LIST_LENGTH:
        message = tr("This is not a deck: it is not JSON, and is over {limit:,} characters long.")
        raise UserError(message.format(limit=_MAX_LIST_LENGTH))
    if body.startswith("<") and not is_export:
        return read_octgn_deck(body, investigator)
    if looks_like_link(body):
        raise UserError(tr("This is a link, not the deck itself. Give it as a link to have the deck fetched."))
    return read_text_deck(text, investigator)


def read_deck_file(path: Path, investigator: str | None = None) -> Deck:
    return read_deck(read_text(path), investigator)
