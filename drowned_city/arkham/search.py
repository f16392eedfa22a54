"""Finding investigators by whatever a player remembers of them."""

from functools import cache

from drowned_city.arkham.investigators import Investigator, all_investigators, choosable
from drowned_city.arkham.printed_names import printed_names
from drowned_city.arkham.spelling import name_key
from drowned_city.text import card_language


def search_investigators(text: str) -> list[Investigator]:
    """Those with every word in their name, title, class, traits, products or codes; the likeliest first."""
    words = [key for word in text.split() if (key := name_key(word))]
    index = _index(card_language())
    found = [card for card, terms in index.items() if all(any(word in term for term in terms) for word in words)]
    return sorted(found, key=lambda card: (_distance(card, words), name_key(card.name), card.code))


def _distance(card: Investigator, words: list[str]) -> int:
    parts = [name_key(part) for part in card.name.split()]
    if name_key(card.name).startswith("".join(words)):
        return 0
    if all(any(part.startswith(word) for part in parts) for word in words):
        return 1
    return 2 if {name_key(term) for term in (card.faction, *card.traits)}.intersection(words) else 3


@cache
def _index(cards: str) -> dict[Investigator, set[str]]:
    """A reprint is found as its original, and a card by its English name or its printed one."""
    index = {card: {card.english_label, card.title, card.faction, *card.traits} for card in choosable()}
    by_code = {card.code: card for card in index}
    for printing in all_investigators():
        terms = {printing.code, printing.product, printing.cycle, printed_names(cards).get(printing.code, "")}
        index[by_code[printing.same_as or printing.code]] |= terms
    return {card: set(map(name_key, terms)) for card, terms in index.items()}
