"""The Boons that bear on a skill test."""

from collections.abc import Collection

BOONS = "boons"  # the log's field


def redraws_auto_fail(boons: Collection[str]) -> bool:
    """The Boon of Athena: once a game, an Auto-fail may be cancelled and another token drawn."""
    return "athena" in boons
