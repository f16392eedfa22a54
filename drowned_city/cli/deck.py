"""`drowned-city deck`: what a deck file or link holds."""

import argparse
import json
import sys
from pathlib import Path

from drowned_city.exchange.decks import AmbiguousInvestigator, Deck, looks_like_link, read_deck_file
from drowned_city.text import tr, trn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=tr("a JSON, text or .o8d deck, or an ArkhamDB or arkham.build link")
    )
    parser.add_argument(
        "--investigator", metavar="CODE", help=tr("which card is meant, where a deck gives a shared name")
    )
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


def run(args: argparse.Namespace) -> int:
    deck = _load(args.file, args.investigator)
    for warning in deck.warnings:
        print(tr("Note: {warning}").format(warning=warning), file=sys.stderr)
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
        raise AmbiguousInvestigator(
            tr("{error} Choose with --investigator CODE.").format(error=error), error.candidates
        ) from None


def _describe(deck: Deck) -> str:
    card = deck.card
    undrawn = (
        [trn("{count} still to draw", "{count} still to draw", deck.placeholders).format(count=deck.placeholders)]
        if deck.placeholders
        else []
    )
    rows = {
        tr("Deck"): "".join(filter(str.isprintable, deck.name)) or tr("(no name)"),
        tr("Investigator"): tr("{name}, {code}: {health} health, {sanity} sanity").format(
            name=card.label, code=card.code, health=card.health, sanity=card.sanity
        ),
        tr("Cards"): deck.cards,
        tr("Unspent XP"): tr("not in this kind of file") if deck.unspent is None else deck.unspent,
        tr("Basic weaknesses"): ", ".join([*deck.weaknesses, *undrawn]) or tr("none"),
        tr("Story cards"): ", ".join(deck.story_cards) or tr("none"),
    }
    return "\n".join(f"{heading + ':':18}{value}" for heading, value in rows.items())
