"""What a command that gives one answer takes as given. It is journalled, so that every screen stands in one place."""

from collections.abc import Callable, Sequence
from typing import Any

from drowned_city.campaigns.actions import answering
from drowned_city.campaigns.drafts import PLACE
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Answer, Entry
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.steps import RESOLUTION
from drowned_city.session.forms import open_form
from drowned_city.session.live import Session

_MOST_STEPS = 500


def _carry_on(
    session: Session, given: Sequence[Entry], far_enough: Callable[[Playthrough], bool]
) -> tuple[tuple[Answer, ...], Playthrough]:
    """Turns pages and takes defaults, as a script does. What the open form holds comes before a default."""
    campaign, entered, taken = session.campaign, open_form(session).values, list[Answer]()
    state = campaign.state
    for _ in range(_MOST_STEPS):
        state = replay(campaign.guide, [*campaign.journal.entries, *given, *taken], like=state)
        asked = [one for one in state.open if one.key not in state.misfits and (one.key in entered or not one.optional)]
        answers = {one.key: value for one in asked if (value := entered.get(one.key, one.default)) is not None}
        if not answers or far_enough(state):
            break
        taken += (one for one in answering(state, answers).entries if isinstance(one, Answer))
    return tuple(taken), state


def leading_to(session: Session, keys: Sequence[str]) -> tuple[tuple[Answer, ...], Playthrough]:
    """As far as a question with one of those keys, or else as far as there are defaults."""
    return _carry_on(session, (), lambda state: any(map(state.question, keys)))


def following(
    session: Session, before: Sequence[Answer], state: Playthrough, key: str, value: Any
) -> tuple[Answer, ...]:
    """After a past answer, back to where the group stood. After the open one, on to the next that has no default.

    Nothing is taken for a game's results that nobody has begun, nor past a story that is being read on a screen.
    """
    question = next((one for one in state.open if one.key == key), None)
    if question and (question.id == RESOLUTION or session.drafts.get(PLACE)):
        return ()

    def back_again(now: Playthrough) -> bool:
        return now.visits[-1].key == state.visits[-1].key and bool(now.upcoming or not state.upcoming)

    given = [*before, *answering(state, {key: value}).entries]
    return _carry_on(session, given, lambda now: not question and not state.finished and back_again(now))[0]
