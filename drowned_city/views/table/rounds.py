"""The round, the doom, the agenda and the act, and what is due. Nothing ahead of the group is here."""

from collections.abc import Iterator
from dataclasses import dataclass

from drowned_city.engine.questions import resolution_words
from drowned_city.table.game import TableGame
from drowned_city.table.live import LiveTable
from drowned_city.table.rounds import course
from drowned_city.table.rounds.decks import DeckName
from drowned_city.text import listed, tr
from drowned_city.views.table.offers import TableOffer
from drowned_city.views.table.remembered import remembered_between_draws


@dataclass(frozen=True)
class StageView:
    """`name` is its title with its number. `forks` is whether the group must say which of `next_stages` comes next.

    Show the group its `warning`, if it has one, before it advances.
    """

    deck: DeckName
    id: str
    number: int
    title: str
    name: str
    detail: str
    finished: bool
    forks: bool
    warning: str

    @property
    def advance(self) -> dict[str, object]:
        """The command, for once the warning has been shown."""
        return {"kind": "advance", "deck": self.deck, "sure": bool(self.warning)}

    @property
    def advance_question(self) -> str:
        return tr("Advance {name}?").format(name=self.title.rstrip("?"))

    @property
    def advance_name(self) -> str:
        """What a screen reader calls its Advance button."""
        return tr("Advance the act") if self.deck == "act" else tr("Advance the agenda")


@dataclass(frozen=True)
class CourseView:
    """`doom` is on the agenda, `spare_doom` on other cards (None where that does not count), and `total` is both.

    A screen that only displays shows it once it is `in_use`. `news` is what the last round or advance calls for.
    `resolution` is the one that the game has ended with.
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
    news: tuple[str, ...]
    resolution: str | None

    @property
    def stages(self) -> tuple[StageView, ...]:
        return tuple(filter(None, (self.agenda, self.act)))

    @property
    def words(self) -> str:
        if not self.threshold:
            return tr("Round {round}").format(round=self.round)
        words = tr("Round {round} · {doom} {total} of {threshold}")
        return words.format(round=self.round, doom=self.doom_label, total=self.total, threshold=self.threshold)


@remembered_between_draws
def course_view(table: LiveTable) -> CourseView | None:
    if (game := table.campaign_game) is None or not (game.table.agendas or game.table.acts):
        return None
    stages, threshold, reached = game.stages(), course.threshold_of(game), course.resolution_reached(game)
    counter = game.table.counters.get(agenda.counter or "") if (agenda := stages.agendas.current) else None
    due = not stages.agendas.finished and 0 < threshold <= stages.all_doom
    return CourseView(
        in_use="round" in game.history.state.numbers,
        round=course.round_of(game),
        doom_label=counter.label if counter else tr("Doom"),
        doom=stages.doom,
        spare_doom=stages.spare_doom,
        total=stages.all_doom,
        threshold=threshold,
        due=due,
        agenda=_stage(game, "agenda"),
        act=_stage(game, "act"),
        news=tuple(filter(None, (tr("The agenda is due to advance.") * due, *_news(game, reached)))),
        resolution=reached,
    )


def next_stages(table: LiveTable, stage: StageView) -> tuple[TableOffer, ...]:
    """Ask only once the group has turned the card over."""
    deck, words = table.game.stages().deck(stage.deck), tr("It leads to {name}")
    return tuple(
        TableOffer(words.format(name=deck.stages[key].title), stage.advance | {"to": key}) for key in deck.following
    )


def _stage(game: TableGame, name: DeckName) -> StageView | None:
    deck = game.stages().deck(name)
    if (stage := deck.current) is None:
        return None
    words = tr("Act {number}: {name}") if name == "act" else tr("Agenda {number}: {name}")
    return StageView(
        deck=name,
        id=deck.id,
        number=deck.number,
        title=stage.title,
        name=words.format(number=deck.number, name=stage.title),
        detail=game.scope().text(stage.detail),
        finished=deck.finished,
        forks=len(deck.following) > 1 and not course.ends_the_game(game, stage),
        warning=course.advance_warning(game, name),
    )


def _news(game: TableGame, resolution: str | None) -> Iterator[str]:
    scope, (what, _, stage_id) = game.scope(), game.history.state.picks.get(course.NEWS, "").partition("/")
    if what == "round":
        yield from _reminders(game)
    elif stage := (game.table.acts | game.table.agendas).get(stage_id):
        yield scope.text(stage.again if what == "again" else stage.then)
        if what == "then" and (way := course.way_out(game, stage)):
            yield tr("Everyone still in the game is out: {way}.").format(way=scope.text(game.table.exits[way].label))
        if what == "then" and resolution:
            yield tr("The game is over: {resolution}.").format(resolution=resolution_words(resolution))
        elif what == "then" and stage.ends:
            yield tr("The game is over.")


def _reminders(game: TableGame) -> Iterator[str]:
    decks = (game.stages().acts, game.stages().agendas)
    stages = [deck.current for deck in decks if deck.current and not deck.finished]
    for reminder in (*(one for stage in stages for one in stage.reminders), *game.table.reminders):
        if not game.scope().holds(reminder.if_):
            continue
        scopes = (
            [one for one in map(game.scope, game.remaining) if one.holds(reminder.who)]
            if reminder.who
            else [game.scope()]
        )
        if reminder.together and scopes:
            scopes = [scopes[0].having({"name": listed(one.me.name for one in scopes if one.me)})]
        yield from (scope.text(reminder.text) for scope in scopes)
