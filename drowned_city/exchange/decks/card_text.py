"""Downloading the text of every card from ArkhamDB, in the language of the group's cards."""

import html
import json
import re
from collections.abc import Callable
from contextlib import suppress

from pydantic import BaseModel, TypeAdapter, ValidationError

from drowned_city.arkham.decks.card_texts import CardText, text_file
from drowned_city.errors import UserError
from drowned_city.exchange.decks.downloads import LIVE, Download, Sites, download
from drowned_city.exchange.writing import write_file
from drowned_city.text import ENGLISH, card_language, tr

_LARGEST, _PATIENCE = 40 * 2**20, 40


class _SiteCard(BaseModel):
    code: str
    name: str
    real_name: str | None = None
    type_name: str | None = None
    traits: str | None = None
    encounter_code: str | None = None
    text: str | None = None
    customization_text: str | None = None
    hidden: bool | None = None


def download_card_text(carry_on: Callable[[int, int], bool] = lambda *_: True, sites: Sites = LIVE) -> None:
    """`carry_on` hears how many bytes have come, and of how many if that is known. What was kept survives a failure."""
    language = card_language().partition("_")[0]
    host = sites.arkhamdb if language == ENGLISH else sites.arkhamdb_in.format(language=language)
    wanted = Download("ArkhamDB", f"{host}/api/public/cards/?encounter=1", _LARGEST, _PATIENCE)
    body, cards = download(wanted, lambda: not carry_on(wanted.received, wanted.size), sites), []
    with suppress(ValidationError):
        cards = TypeAdapter(list[_SiteCard]).validate_json(body)
    if not cards:
        raise UserError(tr("ArkhamDB did not send its list of cards. Try again later."))
    # A hidden card is the back of another, which play has yet to turn over.
    kept = [
        CardText(
            one.code,
            one.name,
            one.real_name or "",
            one.type_name or "",
            one.traits or "",
            one.encounter_code or "",
            _paragraphs(one.text),
            _paragraphs(one.customization_text),
        )
        for one in cards
        if not one.hidden
    ]
    write_file(text_file(), json.dumps(kept), make_folder=True)


def _paragraphs(text: str | None) -> tuple[str, ...]:
    """Without its markup. An icon stays as its name in brackets."""
    plain = html.unescape(re.sub(r"<[^<>]*>|\[\[|\]\]", "", (text or "")[:5000]))
    return tuple(line.strip() for line in plain.replace("_", " ").split("\n") if line.strip())
