"""`drowned-city deck`: what a deck holds, whether it is legal, and what it cost as an upgrade."""

import argparse
import json
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.decks.legality import Verdict, faults_of_upgrade, verdict_on
from drowned_city.arkham.decks.levels import hidden_upgrades, open_levels
from drowned_city.arkham.decks.pricing import Price, price, xp_shown
from drowned_city.arkham.player_cards import PlayerCard
from drowned_city.campaigns.card_words import card_words, weakness_words
from drowned_city.campaigns.decks.deck_words import deck_groups, price_lines, story_words, unpriced_words
from drowned_city.cli.printing import add_json_flag
from drowned_city.cli.terminal import complain, say
from drowned_city.errors import UserError
from drowned_city.exchange.decks.links import looks_like_link
from drowned_city.exchange.decks.named import AmbiguousInvestigator
from drowned_city.exchange.decks.reading import read_deck_file
from drowned_city.text import ENGLISH, signed, speaking, tr

# The rest of a Deck is how it is stored.
_PUBLIC = {
    *("name", "investigator", "front", "unspent", "cards", "weaknesses", "placeholders", "story_cards"),
    *("source", "link", "warnings", "fan_made", "taboo"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=tr("a JSON, text or .o8d deck, or an ArkhamDB or arkham.build link")
    )
    parser.add_argument(
        "--investigator", metavar="CODE", help=tr("which card is meant, where a deck gives a shared name")
    )
    parser.add_argument("--after", metavar="OLD", help=tr("the version before, to price the upgrade from"))
    add_json_flag(parser)


def run(args: argparse.Namespace) -> None:
    with speaking(ENGLISH) if args.json else nullcontext():
        deck = _load(args.file, args.investigator)
        verdict, bill, unpriced = verdict_on(deck, xp_shown(deck)), None, []
        if args.after is not None:
            old = _load(args.after, args.investigator or (None if deck.fan_made else deck.person))
            bill = _price(old, deck)
            verdict = verdict._replace(problems=(*verdict.problems, *faults_of_upgrade(old, deck, 1)))
            if unpriced := [*(one.among[-1] for one in open_levels(old, deck, 0)), *hidden_upgrades(old, deck)]:
                complain(tr("Note: {warning}").format(warning=unpriced_words(unpriced)))
        for warning in deck.warnings:
            complain(tr("Note: {warning}").format(warning=warning))
        if args.json:
            print(json.dumps(_public(deck, verdict, bill, unpriced), indent=2))
        else:
            _describe(deck, verdict, bill)


def _price(old: Deck, new: Deck) -> Price:
    if old.person != new.person:
        message = tr("One deck is for {old} and the other for {new}, so neither is an upgrade of the other.")
        raise UserError(message.format(old=old.card.label, new=new.card.label))
    if unknown := [card.name for card, _ in new.listed(new.part("slots") - old.part("slots")) if not card.type]:
        complain(tr("Note: the price leaves out cards that are not known: {cards}.").format(cards=", ".join(unknown)))
    return price(old, new)


def _load(file: str, investigator: str | None) -> Deck:
    if looks_like_link(file):
        # The network libraries take longer to load than a file takes to read.
        from drowned_city.exchange.decks.fetching import fetch_deck

        return fetch_deck(file)
    try:
        return read_deck_file(Path(file), investigator)
    except AmbiguousInvestigator as error:
        message = tr("{error} Choose with --investigator CODE.").format(error=error)
        raise AmbiguousInvestigator(message, error.candidates) from None


def _public(deck: Deck, verdict: Verdict, bill: Price | None, unpriced: list[PlayerCard]) -> dict[str, Any]:
    # A list of names gives no code for a card that we do not know, and none for sure where it has namesakes.
    codeless = {*deck.unsure, *(deck.other_cards if deck.source != "json" else ())}

    def named(card: PlayerCard, copies: int) -> dict[str, Any]:
        facts = {"name": card.name, "subtitle": card.subtitle or None, "type": card.type or None, "level": card.level}
        return {"code": None if card.code in codeless else card.code, **facts, "copies": copies}

    rules, problems = verdict
    public = deck.model_dump(mode="json", include=_PUBLIC) | {
        "card_list": [
            *(named(*one) for one in deck.listed()),
            *(named(*one) | {"extra_deck": True} for one in deck.listed(deck.extra)),
        ],
        "legal": not problems if rules else None,
        "problems": problems,
    }
    if bill is None:
        return public
    charges = [named(one.card, one.copies) | {"xp": one.xp, "reason": one.reason(deck)} for one in bill.charges]
    return public | {"cost": bill.cost, "charges": charges, "unpriced": sorted({card.name for card in unpriced})}


def _describe(deck: Deck, verdict: Verdict, bill: Price | None) -> None:
    rules, problems = verdict
    card = deck.card_in_play
    about = tr("{name}, {code}: {health} health, {sanity} sanity")
    code = tr("fan-made") if deck.fan_made else card.code
    rows = {
        tr("Deck"): "".join(filter(str.isprintable, deck.name)) or tr("(no name)"),
        tr("Investigator"): about.format(name=card.label, code=code, health=card.health, sanity=card.sanity),
        tr("Cards"): deck.cards,
        tr("Unspent XP"): tr("not in this kind of file") if deck.unspent is None else deck.unspent,
        tr("Basic weaknesses"): weakness_words(deck.weaknesses, deck.placeholders),
        tr("Story cards"): story_words(deck) or tr("none"),
        tr("Legal"): (tr("no") if problems else tr("yes")) if rules else tr("not known"),
    }
    width = max(map(len, rows)) + 2
    for heading, value in rows.items():
        say(f"{heading + ':':{width}}{value}")
    sections = [(tr("Problems"), list(problems))] * bool(problems)
    sections += [(heading, [card_words(*one) for one in cards]) for heading, _, cards in deck_groups(deck)]
    if bill is not None:
        lines = [f"{signed(one.xp):>3}  {one.what}: {one.why}" for one in price_lines(bill, deck)]
        sections.append((tr("The upgrade costs {xp} XP").format(xp=bill.cost), lines))
    for heading, lines in sections:
        say()
        say(heading)
        for line in lines:
            say(f"  {line}")
