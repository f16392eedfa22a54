"""The round, doom and the act; the victory display; the foe; and who has left. Nothing ahead of the group is here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from drowned_city.guide.trackers import Prize
from drowned_city.table.game import TableGame
from drowned_city.table.tracking import foe as foes
from drowned_city.table.tracking import prizes
from drowned_city.table.tracking.course import Course
from drowned_city.table.tracking.stages import DeckName, Stages
from drowned_city.text import tr
from drowned_city.views.table.keeping import kept_between_draws
from drowned_city.views.table.maps import Named


@dataclass(frozen=True)
class StageView:
    """`number` counts from 1. `forks` is whether the group must say which card comes next, from `next_stages`."""

    id: str
    number: int
    title: str
    detail: str
    finished: bool
    forks: bool


@dataclass(frozen=True)
class CourseView:
    """`doom` is on the agenda, `spare_doom` on other cards (None where that does not count), and `total` is both.

    A screen that only displays shows it once it is `in_use`. `news` is what the last round or advance calls for.
    """

    in_use: bool
    round: int
    doom_label: str
    doom: int
    spare_doom: int | None
    total: int
    threshold: int
    due: bool
    agenda: StageView | None
    act: StageView | None
    news_title: str
    news: tuple[str, ...]


@dataclass(frozen=True)
class PrizeView:
    """`records` names the question that ticking it also answers."""

    id: str
    name: str
    points: int
    copies: int
    count: int
    records: str


@dataclass(frozen=True)
class OptionView:
    """What a listed card gives apart from its points. `outcome` is empty until it is ticked."""

    question: str
    id: str
    prompt: str
    label: str
    ticked: bool
    outcome: str


@dataclass(frozen=True)
class VictoryView:
    """`more` is whether there are cards that the group has not met, as far as the table knows."""

    cards: tuple[PrizeView, ...]
    held: tuple[PrizeView, ...]
    other: int
    total: int
    more: bool
    options: tuple[OptionView, ...]


@dataclass(frozen=True)
class ExitView:
    """`way` is one of `ways`, or empty while they are in the game."""

    who: str
    name: str
    way: str
    ways: tuple[Named, ...]


@dataclass(frozen=True)
class PartView:
    id: str
    name: str
    detail: str
    state: int
    damage: int


@dataclass(frozen=True)
class FoeView:
    title: str
    detail: str
    states: tuple[str, ...]
    health: int
    parts: tuple[PartView, ...]


@kept_between_draws
def course_view(game: TableGame) -> CourseView | None:
    if not (game.table.agendas or game.table.acts):
        return None
    course = Course(game)
    agenda, total = course.agendas.current, course.doom + (course.spare_doom or 0)
    counter = game.table.counters.get(agenda.counter or "") if agenda else None
    due = bool(agenda) and not course.agendas.finished and total >= course.threshold
    title, news = _news(course)
    return CourseView(
        in_use=course.in_use,
        round=course.round,
        doom_label=counter.label if counter else tr("Doom"),
        doom=course.doom,
        spare_doom=course.spare_doom,
        total=total,
        threshold=course.threshold,
        due=due,
        agenda=_stage(course, "agenda"),
        act=_stage(course, "act"),
        news_title=title if news else "",
        news=news,
    )


def next_stages(game: TableGame, name: DeckName) -> tuple[Named, ...]:
    """Ask only once the group has turned the card over."""
    deck = Stages(game).deck(name)
    return tuple(Named(key, deck.stages[key].title) for key in deck.following)


def _stage(course: Course, name: DeckName) -> StageView | None:
    deck = course.deck(name)
    if (stage := deck.current) is None:
        return None
    detail, forks = course.game.text(course.scope, stage.detail), len(deck.following) > 1
    return StageView(deck.id, len(deck.route), stage.title, detail, deck.finished, forks)


def _news(course: Course) -> tuple[str, tuple[str, ...]]:
    game, (what, _, stage_id) = course.game, course.news.partition("/")
    if what == "round":
        return tr("As round {number} begins").format(number=course.round), tuple(filter(None, _reminders(course)))
    if (stage := (game.table.acts | game.table.agendas).get(stage_id)) is None:
        return "", ()
    text = game.text(course.scope, stage.again if what == "again" else stage.then)
    return tr("{name} has advanced").format(name=stage.title), (text,) if text else ()


def _reminders(course: Course) -> Iterator[str]:
    game = course.game
    stages = [deck.current for deck in (course.acts, course.agendas) if deck.current and not deck.finished]
    reminders = [*(one for stage in stages for one in stage.reminders), *game.table.reminders]
    for reminder in (one for one in reminders if game.holds(course.scope, one.if_)):
        scopes = map(game.scope, course.remaining) if reminder.who else [course.scope]
        yield from (game.text(scope, reminder.text) for scope in scopes if game.holds(scope, reminder.who))


def victory_view(game: TableGame, *, unmet: bool = False) -> VictoryView | None:
    """With `unmet`, it lists every card: for a group that asks, since it keeps no map and no acts."""
    table = game.table
    if not (table.victory or table.held):
        return None
    stages, questions = Stages(game), {one.id: one.name for one in game.state.during_play}
    hidden = []
    given: list[tuple[str, str]] = []

    def listed(cards: Mapping[str, Prize]) -> Iterator[PrizeView]:
        for key, one in prizes.in_this_game(game, cards).items():
            if unmet or stages.has_met(one.once) or prizes.is_ticked(game, key, one):
                count = prizes.count_of(game, key, one)
                given.extend(prizes.options_given(one))
                records = questions.get(next(iter(one.records), ""), "")
                yield PrizeView(key, one.name, one.points, one.copies, count, records)
            else:
                hidden.append(key)

    cards, held = tuple(listed(table.victory)), tuple(listed(table.held))
    options = tuple(_options(game, given))
    return VictoryView(cards, held, prizes.other_points(game), prizes.total_points(game), bool(hidden), options)


def _options(game: TableGame, given: list[tuple[str, str]]) -> Iterator[OptionView]:
    for question in game.state.during_play:
        for one in (one for one in question.offered if (question.id, one.id) in given):
            ticked = one.id in prizes.recorded(game, question.id)
            yield OptionView(question.id, one.id, question.prompt, one.label, ticked, one.outcome if ticked else "")


@kept_between_draws
def exit_views(game: TableGame) -> tuple[ExitView, ...]:
    if not (game.table.exits and game.table.agendas):
        return ()
    course, views = Course(game), []
    for member in game.party:
        scope, way = game.scope(member), course.exit_of(member) or ""
        exits = ((key, one) for key, one in game.table.exits.items() if key == way or game.holds(scope, one.if_))
        views.append(
            ExitView(member.id, member.name, way, tuple(Named(k, game.text(scope, v.label)) for k, v in exits))
        )
    return tuple(views)


def foe_view(game: TableGame) -> FoeView | None:
    if (foe := game.table.foe) is None:
        return None
    scope, states = game.scope(game.active), {key: foes.state_of(game, key) for key in foe.parts}
    hits = [part.hits for key, part in foe.parts.items() if states[key] != foes.BEATEN]
    attack = {"damage": sum(one[0] for one in hits), "horror": sum(one[1] for one in hits)}
    parts = (
        PartView(key, part.name, part.detail, states[key], foes.damage_on(game, key)) for key, part in foe.parts.items()
    )
    detail = game.text(scope.having({"arg": attack}), foe.detail)
    return FoeView(foe.title, detail, tuple(foe.states), foes.health_of(game, foe), tuple(parts))


def doom_words(view: CourseView) -> str:
    if view.agenda is None:
        return tr("Round {round}").format(round=view.round)
    words = tr("Round {round} · {doom} {total} of {threshold}")
    return words.format(round=view.round, doom=view.doom_label, total=view.total, threshold=view.threshold)
