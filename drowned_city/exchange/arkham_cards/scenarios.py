"""A guided campaign's inputs as scenarios in the order played, with every kind of answer in one plain form."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import NamedTuple

from drowned_city.arkham.tokens import parse_number
from drowned_city.exchange.arkham_cards.backup import EmbarkData, Input
from drowned_city.exchange.arkham_cards.mapping import common

MENU, LOG_MENU, GAME_OVER = "$play_scenario", "$play_scenario_campaign_log", "$game_over"
DECKS, EXILED, NOTE = "$decks", "$deck_exiled", "$campaign_log"
JOURNEY = "$journey"
# What their app adds to the menu of every game.
_OWN_BUTTONS, _END_OF_GAME = range(-5, 0), -2

Pick = str | int | bool
# The key is usually an investigator's code, and is empty where the step has one answer.
Picks = tuple[tuple[str, Pick], ...]


class Reply(NamedTuple):
    """`step` is `written` without its repeat number. `picks` is None where the answer cannot be read."""

    step: str
    picks: Picks | None
    written: str = ""
    scenario: str = ""
    place: int = -1


@dataclass(eq=False)
class TheirScenario:
    """`id` has `#1` on a replay. `corrections` are what was changed by hand after it."""

    id: str
    start: Input | None = None
    replies: list[Reply] = field(default_factory=list)
    corrections: list[Input] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.id.partition("#")[0]

    @property
    def journey(self) -> EmbarkData | None:
        """The one that led to it."""
        return self.start.embark_data if self.start else None

    @property
    def is_side_story(self) -> bool:
        return bool(self.start and self.start.type == "start_side_scenario")


def fact(step: str, *picks: Pick) -> Reply:
    """Something that is known of the campaign, as though it were an answer."""
    return Reply(step, tuple(("", pick) for pick in picks))


def party_in(reply: Reply) -> list[str]:
    return [who for who, _ in reply.picks or ()] if reply.step in common().party else []


def _picks(given: Input) -> Picks | None:
    if given.type == "supplies" and given.supplies is not None:
        bought = ((who, item, count) for who, own in given.supplies.items() for item, count in own.items())
        return tuple((who, item) for who, item, count in bought for _ in range(min(count, 20)))
    if given.type == "string_choices" and given.choices is not None:
        return tuple((key, pick) for key, picks in given.choices.items() for pick in picks)
    single = {"choice": given.choice, "count": given.count, "text": given.text}
    value = given.decision if given.type == "decision" else single.get(given.type)
    return None if value is None else (("", value),)


def _numbers(given: Input, place: int = 0) -> Picks | None:
    typed = {key: figures[place] for key, figures in (given.choices or {}).items() if len(figures) > place}
    read = {key: number for key, one in typed.items() if (number := parse_number(one.removesuffix(".0"))) is not None}
    return tuple(read.items()) if given.choices is not None and len(read) == len(typed) else None


def _beside_a_deck(given: Input) -> Iterator[tuple[str, Picks | None]]:
    """Differences typed at a chapter's end, story cards ticked there, and under any other key an exiled card."""
    who = given.step.partition("#")[2]
    if (figures := _numbers(given)) is None:
        yield given.step, None
    for key, amount in ((key, int(amount)) for key, amount in figures or () if key != "deckId"):
        if key in common().deck_figures:
            if amount:
                yield f"$deck_{key}", ((who, amount),)
        elif key.startswith("story#"):
            copies = ((who, key.removeprefix("story#")),) * min(abs(amount) or 1, 16)
            yield "$deck_story_cards" if amount > 0 else "$deck_story_cards_removed", copies
        elif amount > 0:
            yield EXILED, ((who, key),) * min(amount, 9)


def _plain(given: Input) -> Iterator[tuple[str, Picks | None]]:
    step = re.sub(r"#(\d+|undefined|NaN)", "", given.step[:200])
    step = next((alias for pattern, alias in common().aliases.items() if fnmatchcase(step, pattern)), step)
    if given.step.partition("#")[0] in common().deck_steps:
        yield from _beside_a_deck(given) if given.type == "choice_list" else [(DECKS, ())]
    elif given.type == "choice_list":
        yield step, _numbers(given)
        if second := _numbers(given, 1):
            yield f"{step}_2", second
    elif step == MENU and given.choice == _END_OF_GAME:
        yield GAME_OVER, ()
    elif step != MENU or given.choice not in _OWN_BUTTONS:
        yield step, _picks(given)


def _journey(made: EmbarkData) -> Picks:
    return tuple(("", one) for one in (made.destination, *["fast"] * made.fast, *["transit"] * made.transit))


def scenarios_in(inputs: Iterable[Input]) -> list[TheirScenario]:
    """Of two answers to one step the last wins, as does the last change of lead investigator."""
    latest = {
        (one.scenario, re.sub(r"^\$change_(lead_investigator).*", r"$\1", one.step), one.type): one for one in inputs
    }
    found: dict[str, TheirScenario] = {}
    begun: list[TheirScenario] = []
    place = 0
    for (name, step, kind), given in latest.items():
        scenario = found.setdefault(name, TheirScenario(name))
        if kind == "inter_scenario":
            scenario.corrections.append(given)
            continue
        said: list[tuple[TheirScenario, str, Picks | None]] = []
        if scenario.start is None:
            said += [(before, "$next", (("", scenario.name),)) for before in begun[-1:]]
            said += [(scenario, JOURNEY, _journey(given.embark_data))] if given.embark_data else []
            scenario.start = given
            begun.append(scenario)
        if not kind.startswith(("start_", "campaign_link")):
            said += [(scenario, *pair) for pair in _plain(given.model_copy(update={"step": step}))]
        for owner, plain, picks in said:
            owner.replies.append(Reply(plain, picks, step if owner is scenario else "", owner.id, place := place + 1))
    return begun
