"""Player cards as a deck list writes them."""

from collections.abc import Sequence

from drowned_city.arkham.player_cards import PlayerCard, cards_named
from drowned_city.text import tr, trn


def card_words(card: PlayerCard, copies: int) -> str:
    """With its level, and with its subtitle where only that tells it from another card."""
    name = card.name
    if card.subtitle and any(one.level == card.level and one.subtitle != card.subtitle for one in cards_named(name)):
        name = tr("{name}: {subtitle}").format(name=name, subtitle=card.subtitle)
    form = tr("{copies}× {name} ({level})") if card.level else tr("{copies}× {name}")
    return form.format(copies=copies, name=name, level=card.level)


def grouped(cards: list[tuple[PlayerCard, int]]) -> list[tuple[str, list[str]]]:
    """Under a heading for each type, with its count. Weaknesses go together, whatever their type."""
    headings = {
        "asset": tr("Assets ({count})"),
        "event": tr("Events ({count})"),
        "skill": tr("Skills ({count})"),
        "weakness": tr("Weaknesses ({count})"),
        "": tr("Other cards ({count})"),
    }
    groups: dict[str, list[tuple[PlayerCard, int]]] = {kind: [] for kind in headings}
    for card, copies in cards:
        groups["weakness" if card.is_weakness else card.type if card.type in groups else ""].append((card, copies))
    return [
        (headings[kind].format(count=sum(copies for _, copies in held)), [card_words(*one) for one in held])
        for kind, held in groups.items()
        if held
    ]


def weakness_words(names: Sequence[str], undrawn: int) -> str:
    to_draw = trn("{count} still to draw", "{count} still to draw", undrawn).format(count=undrawn)
    return ", ".join((*names, to_draw) if undrawn else names) or tr("none")
