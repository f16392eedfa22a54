"""Player cards as a deck list writes them."""

from collections.abc import Sequence

from drowned_city.arkham.attached_deck import CardLine, DeckChange
from drowned_city.arkham.glossary import glossary
from drowned_city.arkham.player_cards import PlayerCard, card_name, card_title, player_card
from drowned_city.text import ENGLISH, card_language, tr, trn


def card_words(card: PlayerCard, copies: int) -> str:
    return tr("{copies}× {name}").format(copies=copies, name=card_title(card))


def card_of(line: CardLine) -> PlayerCard:
    """In English, a line that has its name needs no table."""
    known = None if line.name and card_language() == ENGLISH else player_card(line.card)
    return known or PlayerCard(line.card, line.name or line.card, level=line.level)


def as_on_our_cards(names: Sequence[str]) -> Sequence[str]:
    """For cards known only by their English names."""
    if card_language() == ENGLISH:
        return names
    return [glossary(card_language()).card(name) for name in names]


def weakness_words(names: Sequence[str], undrawn: int) -> str:
    to_draw = trn("{count} still to draw", "{count} still to draw", undrawn).format(count=undrawn)
    names = as_on_our_cards(names)
    return ", ".join((*names, to_draw) if undrawn else names) or tr("none")


def lines_words(lines: Sequence[CardLine]) -> str:
    return ", ".join(card_words(card_of(one), one.copies) for one in lines)


def ticks_words(line: CardLine) -> str:
    words = trn("{count} box on {card}", "{count} boxes on {card}", line.copies)
    return words.format(count=line.copies, card=card_name(card_of(line)))


def change_words(name: str, change: DeckChange) -> str:
    sides = (
        (tr("{name} exiled: {cards}"), lines_words(change.exiled)),
        (tr("{name} added: {cards}"), lines_words(change.came_in)),
        (tr("{name} removed: {cards}"), lines_words(change.went_out)),
        (tr("{name} ticked: {cards}"), ", ".join(map(ticks_words, change.ticked))),
    )
    return "\n".join(form.format(name=name, cards=cards) for form, cards in sides if cards)
