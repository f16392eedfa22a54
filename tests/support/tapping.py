"""Four phones that tap whatever their pages offer, as resources/phone/blocks.js would send it."""

import json
from collections import Counter, defaultdict
from typing import NamedTuple

from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import load_guide
from drowned_city.errors import UserError
from drowned_city.session import Session
from drowned_city.session.commands.from_json import read_command
from drowned_city.session.commands.spending import Overspent
from drowned_city.web.invitation import Guest, new_key
from drowned_city.web.screens import screens
from drowned_city.web.screens.blocks import present
from drowned_city.web.screens.edition import edition_of
from drowned_city.web.screens.sources import blocks_of
from drowned_city.web.seating import SIT, Seating
from drowned_city.web.taps import Search
from tests.support.random_play import random_move

SEARCHES = ("", "the", "ancient", "1", "ash")


class Offer(NamedTuple):
    """`typed` is whether the player had to type part of the command."""

    words: str
    command: dict
    typed: bool = False


def _with_field(command, field, value):
    outer, _, inner = field.partition(".")
    return command | {outer: command[outer] | {inner: value} if inner else value}


def _values(block):
    """What one tap on a control sends for its field."""
    match block["kind"]:
        case "stepper":
            steps = [by for by in (-1, 1) if block["least"] <= block["value"] + by <= block["most"]]
            return [by if block.get("relative") else block["value"] + by for by in steps]
        case "options":
            return [one["value"] for one in block["options"] if not one.get("disabled")]
    return [block["values"][not block["value"]]]


def _submitted(form):
    command, typed = form["command"], False
    for entry in (one for one in form["blocks"] if one["kind"] == "entry"):
        attributes = entry["input"]
        needed = attributes.get("required") and attributes.get("value") is None
        value = (1 if attributes.get("type") == "number" else "Something") if needed else attributes.get("value")
        command, typed = _with_field(command, entry["field"], "" if value is None else value), typed or needed
    return Offer(form["text"], command, bool(typed))


class Tapping:
    """`refused` has each offer that was refused with why, and `tapped` counts those of each kind.

    With `only`, no other kinds are tapped.
    """

    def __init__(self, campaign, rng):
        self.session, self.rng = Session.of(campaign), rng
        self.seats = list(campaign.state.log.members)
        self.refused, self.tapped, self.only = [], Counter(), None

    @classmethod
    def founded(cls, library, guide_id, names, rng):
        guide = load_guide(guide_id)
        party = [character_named(guide, name) for name in names[: guide.characters.max]]
        return cls(library.create(library.unused_name("Taps"), guide, [founding(guide, party)]), rng)

    def _offers(self, blocks, seat):
        for block in (one for one in blocks if not one.get("disabled")):
            if "asks" in block and self.rng.random() < 0.2:  # Those that are fetched are seldom in sight.
                search = Search.model_validate({"query": self.rng.choice(SEARCHES)} | block["asks"])
                found = present(blocks_of(search, edition_of(self.session), seat))
                yield from self._offers(json.loads(json.dumps(found)), seat)
            elif block["kind"] == "form":
                yield _submitted(block)
            elif "field" in block:
                yield from (
                    Offer(block.get("text"), _with_field(block["command"], block["field"], value))
                    for value in _values(block)
                )
            elif "command" in block:
                yield Offer(block.get("text") or block.get("name"), block["command"])
            else:
                yield from self._offers(block.get("blocks", ()), seat)

    def offers(self, seat):
        """By their kind, on every tab of that player's page as it is now."""
        seating = Seating(Guest(key=new_key(), seat=seat), {other: True for other in self.seats if other != seat})
        parts, offers = screens.whole(edition_of(self.session), seating), defaultdict(list)
        tabs = json.loads(parts["shell"])["tabs"]
        for name in dict.fromkeys(name for tab in tabs for name in (*tab["body"], *tab["dock"]) if name):
            for offer in self._offers(json.loads(parts[name]), seat):
                offers[offer.command["kind"]].append(offer)
        return {kind: own for kind, own in offers.items() if kind != SIT and (not self.only or kind in self.only)}

    def tap(self):
        """One player taps one thing, and rare kinds come as often as common ones."""
        place = self.rng.randrange(len(self.seats))
        if not (offers := self.offers(seat := self.seats[place])):
            return
        [kind] = self.rng.choices(list(offers), [1 / (1 + self.tapped[one]) for one in offers])
        offer = self.rng.choice(offers[kind])
        self.tapped[kind] += 1
        try:
            self.session.send(read_command(offer.command | {"seen": self.session.revision}, by=seat))
        except Overspent:  # It is a question, which comes with a button that insists.
            self.session.send(read_command(offer.command | {"anyway": True}, by=seat))
        except UserError as refusal:
            if not offer.typed:
                self.refused.append((offer.words, offer.command, str(refusal)))
            return
        if kind == "step_in":
            self.seats[place] = list(self.session.campaign.state.log.members)[-1]

    def play(self, taps, in_a_game, otherwise):
        """The window answers the guide at random, with that many taps after each answer, up to `taps` in all."""
        campaign = self.session.campaign
        while self.tapped.total() < taps:
            for _ in range(in_a_game if campaign.state.in_game or campaign.state.moment.called else otherwise):
                self.session.reading.turn(self.rng.choice([0, 1, self.session.reading.place.count]))
                self.tap()
            if not campaign.state.open:
                return
            self.session.do(random_move(campaign.state, self.rng))
