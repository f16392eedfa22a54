"""A result, of a skill test or a roll alike: the one in view, the latest in the page's head, and those before."""

from collections.abc import Iterable
from typing import Any

from drowned_city.table.live import LiveTable
from drowned_city.text import tr
from drowned_city.views.table.latest import last_result, recent_results
from drowned_city.views.table.results import ResultView
from drowned_city.web.screens.blocks import Block, Maybe, fold, group, icon, lines, text, token

_RECENT = 6
_LONGEST_HEADLINE = 14


def empty_stage(picture: str, words: str) -> Maybe:
    return group("stage", group("row", icon(picture, "large"), text(words, "title")), live=True)


def stage(result: ResultView, whose: str, detail: str, pieces: Iterable[Block], *controls: Maybe, **more: Any) -> Maybe:
    """`pieces` are its tokens or its dice."""
    words = lines(text(whose, "overline"), text(result.verdict, "verdict", result.tone), text(detail, "small"))
    remarks = (text(one, "remark") for one in result.remarks)
    told = group("stack", group("row", group("flow", *pieces), words), *remarks, live=True)
    return group("stage", told, *controls, tone=result.tone, **more)


def ticker(table: LiveTable) -> Maybe:
    """A long verdict takes two small lines."""
    if (result := last_result(table)) is None:
        return None
    style = "strong long" if len(result.verdict) > _LONGEST_HEADLINE else "strong"
    words = lines(text(result.name, "small"), text(result.verdict, style, result.tone))
    return group(
        "ticker", words, bool(result.token) and token(result.token), key=f"{result.number}/{len(result.tokens)}"
    )


def recent(table: LiveTable) -> Maybe:
    title = tr("Recent tests") if table.has_bag else tr("Recent rolls")
    return fold("recent", title, *map(_in_a_line, recent_results(table, _RECENT)))


def _in_a_line(result: ResultView) -> Maybe:
    words = lines(text(result.about, "small"), text(result.verdict, "strong", result.tone))
    tokens = (token(one.token, "tiny", faded=one.faded) for one in result.tokens)
    return group("row", words, group("flow", *tokens), key=result.number)
