"""The victory display and the guide's other marks. A card that the group has not met is found only by asking."""

from collections.abc import Mapping
from dataclasses import dataclass

from drowned_city.arkham.spelling import has_word_starting
from drowned_city.engine.questions import Question
from drowned_city.guide.trackers import Mark, VictoryCard
from drowned_city.table.counters import marks
from drowned_city.table.game import TableGame
from drowned_city.table.live import LiveTable
from drowned_city.text import tr
from drowned_city.views.table.counters import counters_with
from drowned_city.views.table.remembered import remembered_between_draws


@dataclass(frozen=True)
class OptionView:
    """An option of a question asked during play, which a card gives. `outcome` is empty until it is ticked."""

    question: str
    id: str
    about: str
    label: str
    ticked: bool
    outcome: str


@dataclass(frozen=True)
class MarkView:
    """`words` is its name, with its points if they are not 1. An `automatic` one is ticked by the table.

    Ticking it also ticks what it `records`. What it `gives` is ticked by itself.
    """

    id: str
    name: str
    words: str
    points: int
    copies: int
    count: int
    automatic: bool
    records: OptionView | None
    gives: tuple[OptionView, ...]


@dataclass(frozen=True)
class MarksView:
    label: str
    items: tuple[MarkView, ...]


@dataclass(frozen=True)
class VictoryView:
    """`scores` is whether the game has points at all, and `more` whether it has cards that are not listed.

    `counters` are the ids of those that belong with the display.
    """

    scores: bool
    total: int
    other: int
    cards: tuple[MarkView, ...]
    marks: tuple[MarksView, ...]
    more: bool
    counters: tuple[str, ...]


@remembered_between_draws
def victory_view(table: LiveTable, also: frozenset[str] = frozenset()) -> VictoryView | None:
    """`also` are cards that the group has asked for."""
    if (game := table.campaign_game) is None or not (game.visit and (game.table.ticks or game.table.victory_fills)):
        return None
    hidden = marks.unmet(game).keys() - also

    def listed(cards: Mapping[str, Mark]) -> tuple[MarkView, ...]:
        return tuple(_mark(game, key, one) for key, one in game.scope().applying(cards).items() if key not in hidden)

    sets = (MarksView(one.label, listed(one.items)) for one in game.table.marks.values() if game.scope().holds(one.if_))
    return VictoryView(
        scores=bool(game.table.victory or game.table.victory_fills),
        total=marks.victory_points(game),
        other=game.history.state.numbers.get(marks.OTHER_POINTS, 0),
        cards=listed(game.table.victory),
        marks=tuple(one for one in sets if one.items),
        more=bool(hidden),
        counters=tuple(one.id for one in counters_with(table, "victory")),
    )


def unmet_cards(table: LiveTable, typed: str | None = None) -> tuple[MarkView, ...]:
    """Those with a word that begins as `typed` does, once that is long enough to be no guess; or else all of them."""
    unmet = marks.unmet(table.game).items()
    return tuple(
        _mark(table.game, name, one) for name, one in unmet if typed is None or has_word_starting(one.name, typed)
    )


def questions_on_cards(table: LiveTable) -> set[str]:
    """The during-play questions whose every option is ticked with a card, and so nowhere else at the table."""
    game = table.game
    cards = game.scope().applying(game.table.ticks).values()
    given = {option for one in cards for option in (*one.records.items(), *marks.options_given(one))}
    asked = (one for one in game.state.during_play if one.choices)
    return {question.id for question in asked if all((question.id, one.id) in given for one in question.offered)}


def questions_off_cards(table: LiveTable) -> list[Question]:
    """What else may happen during the game, and is not an entry to look up."""
    on_cards, asked = questions_on_cards(table), table.game.state.during_play
    return [one for one in asked if (one.offered or not one.choices) and not (one.look_up or one.id in on_cards)]


def _option(game: TableGame, question_id: str, option: str) -> OptionView | None:
    for question in (one for one in game.state.during_play if one.id == question_id):
        for one in (one for one in question.choices if one.id == option):
            ticked = option in game.recorded(question_id)
            return OptionView(question_id, option, question.name, one.label, ticked, one.outcome if ticked else "")
    return None


def _mark(game: TableGame, key: str, mark: Mark) -> MarkView:
    points, automatic = (mark.points, bool(mark.when)) if isinstance(mark, VictoryCard) else (0, False)
    words = tr("{name} (Victory {points})").format(name=mark.name, points=points) if points > 1 else mark.name
    records = next((_option(game, *one) for one in mark.records.items()), None)
    gives = tuple(filter(None, (_option(game, *one) for one in marks.options_given(mark))))
    return MarkView(
        key, mark.name, words, points, mark.copies, marks.count_of(game, key, mark), automatic, records, gives
    )
