"""Ending a round, and advancing the act or the agenda."""

from drowned_city.errors import NotAllowed
from drowned_city.guide.effects import Effect
from drowned_city.guide.trackers import Agenda, Stage
from drowned_city.table.counters.marks import OTHER_POINTS
from drowned_city.table.effects import Aftermath, aftermath_of, spare_doom_key
from drowned_city.table.game import TableGame
from drowned_city.table.map.spots import offered_layouts
from drowned_city.table.rounds.decks import REACHED, DeckName
from drowned_city.table.rounds.events import Advanced, AdvanceTakenBack, Trackable, Tracked
from drowned_city.text import tr

MAX_TRACKED = 999
# The pick that says what was last done that has something to tell: "round", or "then/ID" or "again/ID" of a stage.
NEWS = "tracking/news"


def round_of(game: TableGame) -> int:
    return game.table_state.numbers.get("round", 1)


def threshold_of(game: TableGame) -> int:
    return game.scope().number(agenda.doom) if (agenda := game.stages().agendas.current) else 0


def _doom_key(game: TableGame) -> str:
    agendas = game.stages().agendas
    counter = agendas.current and agendas.current.counter
    return game.counter_key(counter, game.active) if counter else f"doom/{agendas.id}"


def tracked(game: TableGame, what: Trackable, value: int | None, more: int) -> Tracked | None:
    """None if that is what it is already."""
    key, old = {
        "round": ("round", round_of(game)),
        "doom": (_doom_key(game), game.stages().doom),
        "spare_doom": (spare_doom_key(game), game.stages().spare_doom or 0),
        "other_points": (OTHER_POINTS, game.table_state.numbers.get(OTHER_POINTS, 0)),
    }[what]
    new = min(max((old if value is None else value) + more, int(what == "round")), MAX_TRACKED)
    numbers = {key: new} if what == "other_points" else {"round": round_of(game), key: new}
    return None if new == old else Tracked(what=what, value=new, numbers=numbers)


def end_of_round(game: TableGame) -> Tracked:
    """The next round begins, and with it comes its doom. Advancing is left to the group, since cards can stop it."""
    stages, numbers = game.stages(), {"round": min(round_of(game) + 1, MAX_TRACKED)}
    if (agenda := stages.agendas.current) and not stages.agendas.finished:
        numbers[_doom_key(game)] = min(max(stages.doom + game.scope().number(agenda.doom_a_round), 0), MAX_TRACKED)
        numbers |= aftermath_of(game, [Effect(add=agenda.each_round)], game.scope()).numbers
    return Tracked(what="end_of_round", value=round_of(game), numbers=numbers, picks={NEWS: "round"})


def way_out(game: TableGame, stage: Stage) -> str:
    """The exit that advancing it sends everyone by, if any."""
    scope, exits = game.scope(), game.table.exits
    if (way := str(scope.value(stage.leave))) not in exits:
        return ""
    other = exits[way].by_card
    return other if other and other in exits and scope.holds(exits[other].if_) else way


def ends_the_game(game: TableGame, stage: Stage) -> bool:
    scope = game.scope()
    return not scope.holds(stage.repeats) and bool(way_out(game, stage) or scope.value(stage.ends))


def resolution_reached(game: TableGame) -> str | None:
    """The one that an act or agenda has led to, unless that rests on something which the group did not keep."""
    for deck in (game.stages().acts, game.stages().agendas):
        ends = deck.current.ends if deck.current and deck.finished else None
        if ends and all(map(game.is_kept, game.names_read(ends))) and (resolution := game.scope().value(ends)):
            return str(resolution)
    return None


def advance_warning(game: TableGame, name: DeckName) -> str:
    """What the group must be sure of before that deck advances, if anything."""
    stages, words = game.stages(), []
    if name == "agenda" and stages.all_doom < (threshold := threshold_of(game)):
        short = tr("The agenda is at only {doom} of {threshold}.")
        words.append(short.format(doom=stages.all_doom, threshold=threshold))
    if (stage := stages.deck(name).current) and ends_the_game(game, stage):
        words.append(tr("Advancing ends the game for everyone."))
    return " ".join(words)


def advanced(game: TableGame, name: DeckName, to: str | None) -> tuple[Advanced, Aftermath]:
    """`to` picks among several that could follow."""
    stages, scope = game.stages(), game.scope()
    deck = stages.deck(name)
    if (stage := deck.current) is None or deck.finished:
        raise NotAllowed(tr("There is nothing left to advance."))
    repeats, over = scope.holds(stage.repeats), ends_the_game(game, stage)
    following = [] if over else deck.following
    if not repeats and (to not in following if to else len(following) > 1):
        raise NotAllowed(tr("Say which card comes next."))
    numbers = {REACHED + key: 1 for key in deck.route} | {"round": round_of(game)}
    picks = {NEWS: f"{'again' if repeats else 'then'}/{deck.id}"}
    if not repeats:
        numbers[REACHED + (to or following[0]) if following else f"finished/{deck.id}"] = 1
    if name == "agenda" and stages.spare_doom is not None and (repeats or following):
        keeps = isinstance(stage, Agenda) and stage.keeps_doom
        numbers |= {_doom_key(game): 0} | ({} if keeps else {spare_doom_key(game): 0})
    if over and (way := way_out(game, stage)):
        picks |= {f"left/{one.id}": way for one in game.remaining}
        numbers |= {f"left_at/{one.id}": game.table_state.turns for one in game.remaining}
    aftermath = aftermath_of(game, stage.changes, scope, together=True)
    # A layout that this advance brings is the one shown.
    old, after = offered_layouts(game), game.as_of(game.table_state.setting(numbers | aftermath.numbers))
    picks |= next(({"board": key} for key in offered_layouts(after) if key not in old), {})
    return Advanced(stage=deck.id, numbers=numbers, picks=picks), aftermath


def advance_taken_back(game: TableGame, by: str | None) -> AdvanceTakenBack | None:
    """The last advance, if it was that phone's and nothing has been built on it. Tests drawn since then stand."""
    since = set[str]()
    for step, before in game.history.backwards():
        keys = {*step.numbers, *step.picks}
        if isinstance(step, Advanced) and step.phone == by and not keys & since:
            return AdvanceTakenBack(stage=step.stage, **AdvanceTakenBack.parts(step, keys, before))
        if isinstance(step, Advanced | AdvanceTakenBack):
            break
        since |= keys
    return None
