"""A bag's tokens sorted into kinds, of which any one serves as well as another in a test."""

from collections.abc import Iterator, Sequence
from math import comb

from drowned_city.arkham.drawing.attempt import Attempt


def kinds_of(attempt: Attempt) -> dict[str, str]:
    """For each token in the bag, the first that is like it."""
    apart = {"frost", "auto_fail", *(effect.reads for effect in attempt.effects.values())}
    apart |= {token for card in attempt.reactions for token in card.tokens}
    firsts: dict[object, str] = {}
    return {
        token: firsts.setdefault(token if token in apart else attempt.effects[token], token)
        for token, count in attempt.bag.items()
        if count
    }


def counted_by_kind(attempt: Attempt) -> dict[str, int]:
    counts: dict[str, int] = {}
    for token, kind in kinds_of(attempt).items():
        counts[kind] = counts.get(kind, 0) + attempt.bag[token]
    return counts


def handfuls(counts: Sequence[int], size: int, first: int = 0) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each handful of that size, as its tokens' places in `counts`, with the number of ways to take it."""
    if not size:
        yield (), 1
        return
    for kind in range(first, len(counts)):
        for taken in range(1, min(counts[kind], size) + 1):
            ways = comb(counts[kind], taken)
            for rest, others in handfuls(counts, size - taken, kind + 1):
                yield (kind,) * taken + rest, ways * others
