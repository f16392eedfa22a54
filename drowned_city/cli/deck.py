"""`drowned-city deck`: what a deck file or link holds."""

import argparse
import json
import sys
from pathlib import Path

from drowned_city.exchange.decks import AmbiguousInvestigator, Deck, looks_like_link, read_deck_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a JSON, text or .o8d deck, or an ArkhamDB or arkham.build link")
    parser.add_argument("--investigator", metavar="CODE", help="which card is meant, where a deck gives a shared name")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    deck = _load(args.file, args.investigator)
    for warning in deck.warnings:
        print(f"Note: {warning}", file=sys.stderr)
    print(json.dumps(deck.to_json(), indent=2) if args.json else _describe(deck))
    return 0


def _load(file: str, investigator: str | None) -> Deck:
    if looks_like_link(file):
        # The network libraries take longer to load than a file takes to read.
        from drowned_city.exchange.decks.fetching import fetch_deck

        return fetch_deck(file)
    try:
        return read_deck_file(Path(file), investigator)
    except AmbiguousInvestigator as error:
        raise AmbiguousInvestigator(f"{error} Choose with --investigator CODE.", error.candidates) from None


def _describe(deck: Deck) -> str:
    card = deck.card
    undrawn = [f"{deck.placeholders} still to draw"] if deck.placeholders else []
    rows = {
        "Deck": "".join(filter(str.isprintable, deck.name)) or "(no name)",
        "Investigator": f"{card.label}, {card.code}: {card.health} health, {card.sanity} sanity",
        "Cards": deck.cards,
        "Unspent XP": "not in this kind of file" if deck.unspent is None else deck.unspent,
        "Basic weaknesses": ", ".join([*deck.weaknesses, *undrawn]) or "none",
        "Story cards": ", ".join(deck.story_cards) or "none",
    }
    return "\n".join(f"{heading + ':':18}{value}" for heading, value in rows.items())
