"""Rounds, doom, acts, the victory display, the foe, and leaving the game."""

from typing import TYPE_CHECKING, Literal

from drowned_city.table.events.step import Number, Set, in_campaign
from drowned_city.text import tr

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame


class Tracked(Set):
    """One of the trackers' own numbers, set by hand; or the end of the round `value`."""

    kind: Literal["tracked"] = "tracked"
    what: Literal["round", "doom", "spare_doom", "other_points", "end_of_round"]
    value: Number

    def words(self, game: "TableGame | None") -> str:
        return {
            "round": tr("Round: {value}"),
            "doom": tr("Doom: {value}"),
            "spare_doom": tr("Doom on other cards: {value}"),
            "other_points": tr("Other victory points: {value}"),
            "end_of_round": tr("End of round {value}"),
        }[self.what].format(value=self.value)


class Advanced(Set):
    kind: Literal["advanced"] = "advanced"
    stage: str

    def words(self, game: "TableGame | None") -> str:
        table = in_campaign(game).table
        return tr("Advance {name}").format(name=(table.acts | table.agendas)[self.stage].title)


class Claimed(Set):
    kind: Literal["claimed"] = "claimed"
    card: str
    count: Number

    def words(self, game: "TableGame | None") -> str:
        table = in_campaign(game).table
        words = tr("Tick {name}") if self.count else tr("Untick {name}")
        return words.format(name=(table.victory | table.held)[self.card].name)


class Left(Set):
    """With no `way`, they are back in the game."""

    kind: Literal["left"] = "left"
    who: str
    way: str = ""

    def words(self, game: "TableGame | None") -> str:
        game = in_campaign(game)
        how = game.text(game.scope(game.active), game.table.exits[self.way].label) if self.way else tr("In the game")
        return tr("{name}: {value}").format(name=game.name_of(self.who), value=how)


class FoeChanged(Set):
    kind: Literal["foe"] = "foe"
    part: str
    state: Number
    damage: Number = 0

    def words(self, game: "TableGame | None") -> str:
        if (foe := in_campaign(game).table.foe) is None:
            raise LookupError
        if self.damage:
            return tr("{name}: {damage} damage").format(name=foe.parts[self.part].name, damage=self.damage)
        return tr("{name}: {value}").format(name=foe.parts[self.part].name, value=foe.states[self.state])
