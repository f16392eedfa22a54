"""What the chaos bag holds."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from drowned_city.arkham.tokens import LIMITS, MAX_BAG, SUPPLY, TOKENS, token_name
from drowned_city.table.from_the_log import changes_since_last_game
from drowned_city.table.game import TableGame
from drowned_city.table.live import LiveTable
from drowned_city.text import dotted, listed, tr, trn
from drowned_city.views.table.remembered import remembered

COME_AND_GO = ("bless", "curse")


@dataclass(frozen=True)
class TokenCount:
    """`inside` is how many the next draw could find. `in_play` includes those sealed and those drawn."""

    token: str
    name: str
    inside: int
    in_play: int
    most: int


@dataclass(frozen=True)
class SealView:
    token: str
    card: str
    count: int
    words: str


@dataclass(frozen=True)
class BagContents:
    """`tokens` has every kind, in display order."""

    tokens: tuple[TokenCount, ...]
    summary: str
    seals: tuple[SealView, ...]
    changes: str
    short_supply: str
    set_up: str


@remembered
def bag_view(table: LiveTable) -> BagContents:
    in_play, lasting, inside = table.bag.in_play, table.bag.lasting, table.bag.inside
    seals, size = table.history.state.seals, sum(inside.values())
    summary = dotted(
        trn("{count} in the bag", "{count} in the bag", size).format(count=size) if size else tr("The bag is empty"),
        *(
            tr("{count} {token}").format(count=inside[one], token=token_name(one))
            for one in COME_AND_GO
            if one in inside
        ),
        trn("{count} sealed", "{count} sealed", len(seals)).format(count=len(seals)) if seals else "",
    )
    changed = _changes_in_words(
        {one: in_play.get(one, 0) - lasting.get(one, 0) for one in TOKENS if one not in COME_AND_GO}
    )
    short = ", ".join(token_name(token) for token, count in in_play.items() if count > SUPPLY.get(token, count))
    return BagContents(
        tuple(
            TokenCount(one, token_name(one), inside.get(one, 0), in_play.get(one, 0), LIMITS.get(one, MAX_BAG))
            for one in TOKENS
        ),
        summary,
        tuple(_seal_view(seal.token, seal.card, count) for seal, count in Counter(seals).items()),
        tr("For this game only: {changes}.").format(changes=changed) if changed and table.campaign_game else "",
        short and tr("That is more than one core set holds of: {tokens}.").format(tokens=short),
        " ".join(
            tr("In the bag from {name}’s setup: {changes}.").format(
                name=member.name, changes=_counts_in_words(action.changes)
            )
            for member, action in table.bag.set_up_by_abilities
        ),
    )


def _seal_view(token: str, card: str, count: int) -> SealView:
    if count > 1:
        words = tr("{token} ×{count} on {card}") if card else tr("{token} ×{count}")
    else:
        words = tr("{token} on {card}") if card else "{token}"
    return SealView(token, card, count, words.format(token=token_name(token), card=card, count=count))


def _counts_in_words(counts: Mapping[str, int]) -> str:
    return listed(
        tr("{token} ×{count}").format(token=token_name(token), count=count) for token, count in counts.items()
    )


def _changes_in_words(gains: Mapping[str, int]) -> str:
    return "; ".join(
        (tr("add {token} ×{count}") if gain > 0 else tr("remove {token} ×{count}")).format(
            token=token_name(token), count=abs(gain)
        )
        for token, gain in gains.items()
        if gain
    )


def since_last_game(game: TableGame) -> str:
    """What to add to the real bag, and take out of it."""
    found = changes_since_last_game(game.state, game.table.bag) if game.table.bag else None
    if found is None:
        return ""
    title, gains = found
    words = tr("Since {scenario}: {changes}.") if gains else tr("Unchanged since {scenario}.")
    return words.format(scenario=title, changes=_changes_in_words(gains))
