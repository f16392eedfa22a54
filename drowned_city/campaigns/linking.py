"""Two campaigns that are the halves of one: each journal is given a copy of what the other has told."""

from collections.abc import Callable, Iterable, Sequence

from pydantic import JsonValue

from drowned_city.campaigns.actions import state_after
from drowned_city.campaigns.doubts import doubts_about
from drowned_city.engine.journal import Entry, Link
from drowned_city.engine.transcript import Playthrough

# Each round answers a message, so only a guide whose messages contradict themselves comes near this.
_MOST_ROUNDS = 400

News = dict[str, JsonValue]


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


def links_between(halves: Iterable[str], play: Callable[[int, Link], Playthrough]) -> list[Link | None]:
    """What each half has heard, once both have been played from the start as far as they go."""
    first = [play(side, Link(half=half)) for side, half in enumerate(halves)]
    return [state.moment.link for state in in_step(first, play)]


def hearing(state: Playthrough, link: Link) -> tuple[Entry, ...]:
    """News that takes back what was heard before changes the past, as a correction does."""
    known = state.moment.link.heard if state.moment.link else {}
    return (link,) if known.items() <= link.heard.items() else (link, *doubts_about(state, state.visits))


def relinked(state: Playthrough, link: Link) -> Playthrough:
    return state_after(state, hearing(state, link))


def settled(own: Playthrough, other: Playthrough | None = None) -> list[Link | None]:
    """The link that each should have. One waits no longer for a half that is over, is gone, or waits for it."""
    states = [own]
    if other:
        states = in_step([own, other], lambda side, link: relinked((own, other)[side], link))
    stuck = all(one.awaited for one in states)
    return [
        link and link.model_copy(update={"silent": stuck or other is None or states[1 - side].finished})
        for side, link in enumerate(one.moment.link for one in states)
    ]
