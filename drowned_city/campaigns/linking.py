"""Two campaigns that are the halves of one: each journal is given a copy of what the other has told."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from drowned_city.campaigns.corrections import changes_to, looking_past
from drowned_city.campaigns.differences import LogDifference
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Entry, Link
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import tr

# Each round answers a message, so only a guide whose messages contradict themselves comes near this.
_MOST_ROUNDS = 400

News = dict[str, JsonValue]


class Echo(NamedTuple):
    """Where a change would leave its own half, and what would differ there and in the other."""

    state: Playthrough
    own: list[LogDifference]
    other: list[LogDifference]


def news_from(state: Playthrough) -> News:
    """What it has told, and the chapters that it has behind it, on paper or here."""
    start = state.moment.start
    on_paper = [one for one, later in state.guide.chapters_after().items() if start in later] if start else []
    awaited = {chapter.after for chapter in state.guide.chapters.values()}
    return {chapter: True for chapter in (*on_paper, *state.moment.played) if chapter in awaited} | state.moment.told


def in_step(
    states: Sequence[Playthrough],
    play: Callable[[int, Link], Playthrough],
    news: Callable[[int, Playthrough], News] = lambda side, state: news_from(state),
) -> list[Playthrough]:
    """Plays each of the two again, with what the other has told, until neither has more to hear."""
    states, quiet = list(states), 0
    for side in [1, 0] * _MOST_ROUNDS:
        link, heard = states[side].moment.link, news(1 - side, states[1 - side])
        if link and heard != link.heard:
            states[side], quiet = play(side, Link(half=link.half, heard=heard)), 0
        elif (quiet := quiet + 1) == 2:
            break
    return states


def _relinked(state: Playthrough, link: Link) -> Playthrough:
    return replay(state.guide, [*(state.request.entries if state.request else ()), link])


def settled(own: Playthrough, other: Playthrough | None = None) -> list[Link | None]:
    """The link that each should have. One waits no longer for a half that is over, is gone, or waits for it."""
    states = [own]
    if other:
        states = in_step([own, other], lambda side, link: _relinked((own, other)[side], link))
    stuck = all(one.awaited for one in states)
    return [
        link and link.model_copy(update={"silent": stuck or other is None or states[1 - side].finished})
        for side, link in enumerate(one.moment.link for one in states)
    ]


def echo_of(own: Playthrough, other: Playthrough, entries: Sequence[Entry]) -> Echo:
    """`entries` would take the place of those behind `own`. The differences look past any question that opens."""
    before, first = (own, other), (replay(own.guide, entries), other)
    after = in_step(first, lambda side, link: _relinked(first[side], link))
    told = [news_from(old).keys() | news_from(new).keys() for old, new in zip(before, after, strict=True)]
    reach = in_step(
        [looking_past(own, first[0]), other],
        lambda side, link: looking_past(before[side], _relinked(first[side], link)),
        lambda side, state: {name: value for name, value in news_from(state).items() if name in told[side]},
    )
    name, theirs = other.half_name, after[1]
    changes = [
        one._replace(title=tr("{half}: {name}").format(half=name, name=one.title) if one.who else name)
        for one in changes_to(other, reach[1])
    ]
    if theirs.open and (
        len(theirs.dormant) > len(other.dormant) or len(theirs.moment.played) < len(other.moment.played)
    ):
        back = (
            tr("Goes back to wait in {chapter}. Its later answers are kept.")
            if theirs.waiting
            else tr("Goes back to a question in {chapter}. Its later answers are kept.")
        )
        changes.append(LogDifference("", name, (back.format(chapter=theirs.visits[-1].title),)))
    return Echo(after[0], changes_to(own, reach[0]), changes)
