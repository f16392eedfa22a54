"""A guide's counters and tallies."""

from typing import TYPE_CHECKING, Literal

from drowned_city.table.events.linked import Linked
from drowned_city.table.events.step import Number, Set, in_campaign
from drowned_city.text import tr

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame


class Counted(Linked):
    kind: Literal["counter"] = "counter"
    counter: str
    value: Number

    def words(self, game: "TableGame | None") -> str:
        counter = in_campaign(game).table.counters[self.counter]
        value = counter.steps[self.value] if counter.steps else self.value
        return tr("{name}: {value}").format(name=counter.label, value=value)


class Tallied(Set):
    kind: Literal["tally"] = "tally"
    tally: str
    who: str
    count: Number

    def words(self, game: "TableGame | None") -> str:
        game = in_campaign(game)
        words = tr("{name}, {tally}: {count}")
        return words.format(name=game.name_of(self.who), tally=game.table.tallies[self.tally].label, count=self.count)
