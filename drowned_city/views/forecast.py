"""Whether a goal that lies ahead can still be reached."""

from typing import NamedTuple

from drowned_city.campaigns.sheet.values import safely
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import Need


class Outlook(NamedTuple):
    """`ahead` is what is missing and can still be had, and `lost` what no longer can."""

    title: str
    ahead: tuple[str, ...]
    lost: tuple[str, ...]


def _words(state: Playthrough, need: Need) -> str:
    try:
        return state.scope().text(need.missing)
    except ExpressionError:
        return need.missing


def outlooks(state: Playthrough) -> list[Outlook]:
    """None for a chapter played alone, or while a paper log is only half copied."""
    if state.finished or state.moment.standalone or not (state.route or state.upcoming):
        return []
    found = []
    for forecast in state.guide.forecasts.values():
        if not safely(state, forecast.until):
            unmet = [need for need in forecast.needs if not safely(state, need.met)]
            ahead = tuple(_words(state, need) for need in unmet if safely(state, need.possible))
            lost = tuple(_words(state, need) for need in unmet if not safely(state, need.possible))
            found.append(Outlook(forecast.title, ahead, lost))
    return found
