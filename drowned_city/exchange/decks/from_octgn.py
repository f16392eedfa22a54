"""OCTGN's .o8d files, which name cards but give no codes or XP."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString, errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from drowned_city.arkham.decks.deck import MAX_COPIES, Deck
from drowned_city.arkham.spelling import name_key, quoted
from drowned_city.arkham.tokens import parse_number
from drowned_city.errors import UserError
from drowned_city.exchange.decks.named import NamedCard, investigator_named, with_cards
from drowned_city.exchange.reading import MAX_DEPTH
from drowned_city.text import tr

_ARKHAM_GAME = name_key("a6d114c7-2e2a-4896-ad8c-0330605c90bf")
_MAX_ELEMENTS = 5000
# "Basic Weaknesses" is the pool that OCTGN draws from, not what was drawn.
_OUTSIDE_THE_DECK = {"sideboard", "sidedeck", "side", "basicweaknesses", "chaosbag"}
_TYPES = {"asset", "event", "skill"}
_CUT_OFF = (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN, errors.XML_ERROR_UNCLOSED_CDATA_SECTION)


def read_octgn_deck(text: str, preferred: str | None) -> Deck:
    root = _parse(text)
    if root.tag != "deck":
        raise UserError(
            tr("This XML is not an OCTGN deck: it begins with {tag}, not “deck”.").format(tag=quoted(root.tag))
        )
    if name_key(root.get("game", _ARKHAM_GAME)) != _ARKHAM_GAME:
        raise UserError(tr("This OCTGN deck is for another game, not Arkham Horror: The Card Game."))

    investigators: list[str] = []
    listed = []
    filled = set()
    for section in root.iterfind("section"):
        kind = name_key(section.get("name", ""))
        for card in section.iterfind("card"):
            filled.add(kind)
            name = " ".join((card.text or "")[:500].split())
            if kind == "investigator":
                investigators.append(name)
            elif kind not in _OUTSIDE_THE_DECK and name_key(section.get("shared", "")) != "true":
                listed.append(_named_card(card, name, kind))
    if not investigators:
        if filled == {"chaosbag"}:
            raise UserError(
                tr("This OCTGN file holds a chaos bag, so it is not a player's deck. Choose an investigator's deck.")
            )
        raise UserError(
            tr("This OCTGN file holds no investigator, so it is not a player's deck. Choose an investigator's deck.")
        )

    code = investigator_named(investigators[0], preferred).code
    return with_cards(Deck(investigator=code, front=code, source="octgn"), listed)


def _named_card(card: Element, name: str, section: str) -> NamedCard:
    written = card.get("qty", "1")
    count = parse_number(written)
    if count is None or not 0 <= count <= MAX_COPIES:
        message = tr("The deck gives {written} as the number of copies of {card}.")
        raise UserError(message.format(written=quoted(written), card=quoted(name)))
    title, _, subtitle = name.partition(" (")
    return NamedCard(count, title, subtitle.rstrip(")"), type=section if section in _TYPES else "")


class _BoundedBuilder(TreeBuilder):
    """Stops at the first sign of too much, and drops namespaces and letter case from names."""

    depth = 0
    elements = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self.depth += 1
        self.elements += 1
        if self.depth > MAX_DEPTH:
            raise UserError(tr("This XML is nested too deeply: the limit is {limit} levels.").format(limit=MAX_DEPTH))
        if self.elements > _MAX_ELEMENTS:
            raise UserError(tr("This XML is not a deck: it has over {limit} elements.").format(limit=_MAX_ELEMENTS))
        return super().start(_plain(tag), {_plain(name): value for name, value in attrs.items()})

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(_plain(tag))


def _plain(name: str) -> str:
    return name.rpartition("}")[2].lower()


def _parse(text: str) -> Element:
    parser = DefusedXMLParser(target=_BoundedBuilder())
    try:
        parser.feed(text)
        root: Element = parser.close()
    except DefusedXmlException:
        raise UserError(tr("This XML declares entities, which no deck needs, so it is not read.")) from None
    except ParseError as error:
        line, cause = error.position[0], ErrorString(error.code)
        message = (
            tr("The deck is cut off: its XML stops unfinished at line {line}.")
            if cause in _CUT_OFF
            else tr("The deck is not valid XML. Line {line}: {cause}.")
        )
        raise UserError(message.format(line=line, cause=cause)) from None
    return root
