"""Whether the group is in the middle of a game."""

from drowned_city.guide.steps import RESOLUTION
from drowned_city.session.live import Session


def game_under_way(session: Session) -> bool:
    """Reading as far as the setup does not start one, for a group may stop there for the night."""
    state = session.campaign.state
    if not any(question.id == RESOLUTION for question in state.open):
        return False
    events = (state.answered[question.key] for question in state.during_play if question.key in state.answered)
    return any(event.answer is not None for event in events) or session.revision.table > 0
