"""ArkhamDB's text export: a name, the investigator, the packs, then a line a card under headings."""

import re
from collections import Counter

from drowned_city.arkham.investigators import originals_named
from drowned_city.arkham.spelling import quoted
from drowned_city.arkham.weaknesses import known_weakness
from drowned_city.errors import UserError
from drowned_city.exchange.decks.deck import Contents, Deck
from drowned_city.exchange.decks.named import investigator_named
from drowned_city.text import tr

_MAX_LINE = 500
_MAX_HEADER_LINES = 20
_CARD = re.compile(r"(?:[-*•] ?)?([0-9]{1,3}) ?[x×] ?(\S.*)", re.IGNORECASE)
_HEADING = re.compile(r"\W*(assets?|events?|skills?|treacher(y|ies)|enem(y|ies))[\W\d]*", re.IGNORECASE)
_PACKS = re.compile(r"packs? ?:", re.IGNORECASE)
# The last parentheses on a line, which may hold a pair of their own: (Core Set (2026)).
_PACK = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)$")
_LEVEL = re.compile(r"\[[0-9]\]")
_MARKDOWN_CARD = re.compile(r"^- .* x[0-9]$", re.MULTILINE)


def read_text_deck(text: str, preferred: str | None) -> Deck:
    numbered = enumerate(text.split("\n"), 1)
    lines = [(number, " ".join(line[:_MAX_LINE].split())) for number, line in numbered if line.strip()]
    start = _first_line_of_cards([line for _, line in lines[:_MAX_HEADER_LINES]])
    header = [line for _, line in lines[:start] if not _PACKS.match(line)]
    cards = [card for _, line in lines[start:] if (card := _CARD.fullmatch(line))]
    if not cards or not header:
        raise UserError(_why_not_a_deck(text, has_cards=bool(cards)))
    _check_complete(lines[-1], [card[2] for card in cards])

    copies: Counter[str] = Counter()
    for card in cards:
        copies[_card_name(card[2])] += int(card[1])
    packs = [pack[1] for card in cards if (pack := _PACK.search(card[2]))]
    named = next((line for line in reversed(header) if originals_named(line)), header[-1])
    investigator = investigator_named(named, preferred, packs)
    skipped = [
        tr("Line {number} is not a card, and is left out: {text}.").format(number=number, text=quoted(line))
        for number, line in lines[start:]
        if not (_CARD.fullmatch(line) or _HEADING.fullmatch(line)) and any(map(str.isalnum, line))
    ]
    return Deck(
        name=header[0] if len(header) > 1 else "",
        investigator=investigator.code,
        front=investigator.code,
        unspent=None,
        source="text",
        warnings=tuple(skipped[:10]),
        **vars(Contents.of(copies)),
    )


def _first_line_of_cards(lines: list[str]) -> int:
    """The packs line is the surest landmark, since a deck's own name can look like a card or a heading."""
    after_packs = next((place + 1 for place, line in enumerate(lines) if _PACKS.match(line)), None)
    first_card = (place for place, line in enumerate(lines) if _HEADING.fullmatch(line) or _CARD.fullmatch(line))
    return after_packs or next(first_card, len(lines))


def _card_name(line: str) -> str:
    """Without level or pack, and with its subtitle only where that tells basic weaknesses apart."""
    titled = _LEVEL.sub("", _PACK.sub("", line)).strip()
    for spelling in (line, titled):
        if known_weakness(spelling):
            return spelling
    return re.split(r" [:(]", titled)[0]


def _check_complete(last_line: tuple[int, str], cards: list[str]) -> None:
    """An export ends with a card, and names the pack of every card."""
    number, line = last_line
    lost_its_pack = line.endswith(cards[-1]) and not _PACK.search(line) and _PACK.search(cards[0])
    if lost_its_pack or line.count("(") > line.count(")") or _HEADING.fullmatch(line) or re.fullmatch("[0-9]+x?", line):
        raise UserError(
            tr("The deck list is cut off at line {number}: {text}.").format(number=number, text=quoted(line))
        )


def _why_not_a_deck(text: str, *, has_cards: bool) -> str:
    if has_cards:
        return tr("The deck list names no investigator. Put the investigator's name on a line above the cards.")
    if _MARKDOWN_CARD.search(text):
        return tr(
            "This looks like arkham.build's Markdown export, which cannot be read. Export the deck as JSON instead."
        )
    return tr("This is not a deck: it is not JSON or an OCTGN file, and has no card lines such as “2x Flashlight”.")
