"""A bag's tokens sorted into kinds, of which any one serves as well as another in a test."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import comb

from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.opening import Pick
from drowned_city.arkham.odds import margins_for
from drowned_city.text import listed, tr

BITS = 8
COUNT = (1 << BITS) - 1

Packed = int
"""Some tokens: how many there are of each kind, in fields of `BITS`."""

MOST_WORK = 10**6
"""In steps of about a microsecond."""


class Budget:
    """Work is counted and not timed, so that the same cards and bag are refused on every computer."""

    def __init__(self, attempt: Attempt) -> None:
        self._cards, self._left = dict.fromkeys(attempt.cards), MOST_WORK

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            cards = listed(card.title for card in self._cards if card.names_one or not card.always)
            raise NotComputed(tr("With this bag, the odds with {cards} take too long to compute.").format(cards=cards))


class Kinds:
    """A kind is a place in `tokens`, which has one token of each. `more` tokens resolve than the cards say."""

    def __init__(self, attempt: Attempt, more: int = 0) -> None:
        self._attempt, opening = attempt, attempt.opening
        apart = {"frost", "auto_fail", *attempt.feared, *(effect.reads for effect in attempt.effects.values())}
        apart.update(*(tokens for _, tokens in attempt.bonuses), (card.puts_in for card in attempt.reactions))
        alike: dict[object, list[str]] = {}
        for token in attempt.possible:
            like = attempt.effects[token], *(card.applies_to(token) for card in (*attempt.reactions, *opening.cards))
            alike.setdefault(token if token in apart else like, []).append(token)
        counted = [(sum(attempt.bag.get(token, 0) for token in kind), kind) for kind in alike.values()]
        # The rarest first: runs are shared between handfuls that agree on the last kinds.
        counted.sort(key=lambda entry: entry[0] * (entry[1] != ["frost"]))
        self.counts, self.tokens = [count for count, _ in counted], tuple(kind[0] for _, kind in counted)
        self.of = {token: place for place, (_, kind) in enumerate(counted) for token in kind}
        self.effects = [attempt.effects[token] for token in self.tokens]
        self.size = sum(self.counts)
        prices = Counter(card.puts_in for card in attempt.reactions if card.puts_in)
        returned = sum(card.redraws == "pool" for card in attempt.reactions)
        self.added = prices & Counter({token: attempt.room(token) + returned for token in prices})
        self.most_owed = opening.most_kept + attempt.extra + more
        passed_over = opening.inner and opening.inner.until and self._apart_from(opening.inner.tokens, self.counts)
        self.most_opening = min(opening.size(()) + sum(passed_over or ()) + more, self.size)

    def margins(self) -> range:
        """The chance is the same at every margin below these, and at every margin above."""
        attempt, added = self._attempt, self.added
        chained = [card.adds for card, _ in attempt.bonuses]
        chained += [
            attempt.effects[token].modifier * count * sign for token, count in added.items() for sign in (1, -1)
        ]
        closers: list[int] = []
        for token, count, effect in zip(self.tokens, self.counts, self.effects, strict=True):
            others = (card for card in attempt.reactions if card.applies_to(token) and not card.redraws)
            ways = [effect] * (min(count, 1) if token == "frost" and effect.again else count)
            for way in (*ways, *(attempt.effect_with(token, card) for card in others)):
                read = way.each * (attempt.bag.get(way.reads, 0) + added[way.reads])
                (chained if way.again else closers).extend({way.modifier, way.modifier + read + way.takes})
        closers.sort()
        best = sum(modifier for modifier in chained + closers[-self.most_owed :] if modifier > 0)
        worst = sum(modifier for modifier in chained + closers[: self.most_owed] if modifier < 0)
        return margins_for((best, worst))

    def openings(self, budget: Budget) -> Iterator[tuple[Packed, int, frozenset[Pick], int, int]]:
        """What may come out first: the tokens, how many, the kinds that may be kept, and its odds: ways, among."""
        opening = self._attempt.opening
        own = min(opening.own, self.size)

        @cache
        def picks(kinds: Pick, inner: frozenset[Pick]) -> frozenset[Pick]:
            budget.spend(4 + 4 * len(inner) + opening.cancels * own**2 // 2)
            return opening.picks_with(kinds, inner, self.tokens)

        for inner, size, kept, inner_ways, among in self._inner_draws(self.size - own, budget):
            rest = [count - (inner >> kind * BITS & COUNT) for kind, count in enumerate(self.counts)] if own else []
            found, among = handfuls(rest, own, budget), among * comb(self.size - size, own)
            budget.spend(4 + 2 * len(found))
            for kinds, out, ways in found:
                if len(kinds) == own:
                    yield inner + out, size + own, picks(kinds, kept), inner_ways * ways, among

    def _inner_draws(self, most: int, budget: Budget) -> Iterator[tuple[Packed, int, frozenset[Pick], int, int]]:
        """As `openings`. They are taken before the outer card's here, which comes to the same."""
        opening, size = self._attempt.opening, self.size
        if (card := opening.inner) is None or not card.until:
            most = min(card.reveals if card else 0, most)
            for kinds, out, ways in handfuls(self.counts, most, budget):
                if len(kinds) == most:
                    yield out, most, opening.inner_picks(kinds, self.tokens), ways, comb(size, most)
            return
        stops = [(kind, frozenset([(kind,)])) for kind, token in enumerate(self.tokens) if token in card.tokens]
        for kinds, out, ways in handfuls(self._apart_from(card.tokens, self.counts), most, budget):
            before = len(kinds)
            if before == most:
                yield out, most, opening.inner_picks(kinds, self.tokens), ways, comb(size, most)
                continue
            among = comb(size, before) * (size - before)
            for kind, kept in stops:
                if self.counts[kind]:
                    yield out + (1 << kind * BITS), before + 1, kept, ways * self.counts[kind], among

    def _apart_from(self, tokens: Sequence[str], counts: Sequence[int]) -> list[int]:
        return [count * (token not in tokens) for token, count in zip(self.tokens, counts, strict=True)]


def packed(counts: Sequence[int]) -> Packed:
    return sum(count << kind * BITS for kind, count in enumerate(counts))


def handfuls(counts: Sequence[int], most: int, budget: Budget) -> list[tuple[tuple[int, ...], Packed, int]]:
    """Each handful of at most that size: its kinds, the same packed, and the number of ways to take it."""
    found: list[tuple[tuple[int, ...], Packed, int]] = [((), 0, 1)]
    for kind, count in enumerate(counts):
        before = found[:]
        for taken in range(1, min(count, most) + 1):
            these, more, choices = (kind,) * taken, taken << kind * BITS, comb(count, taken)
            before = [one for one in before if len(one[0]) + taken <= most]
            budget.spend(1 + len(before))
            found += [(kinds + these, out + more, ways * choices) for kinds, out, ways in before]
    return found
