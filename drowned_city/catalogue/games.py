"""The one place that knows which game a guide belongs to."""

from dataclasses import replace
from functools import cache

from drowned_city.arkham.game_rules import ARKHAM
from drowned_city.engine.game_rules import GameRules
from drowned_city.guide.schema import Base, Guide

GAMES: dict[Base, GameRules] = {"arkham": ARKHAM}


@cache
def _rules(extends: Base | None, roster: Base | None) -> GameRules:
    rules = GAMES[extends] if extends else GameRules()
    return replace(rules, roster=GAMES[roster].roster, decks=GAMES[roster].decks) if roster else rules


def rules_of(guide: Guide) -> GameRules:
    """A guide may borrow a game's roster without the rest of its rules."""
    return _rules(guide.extends, guide.characters.roster)
