"""A guide's dice: what there is to roll, its odds, and what was rolled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from heapq import nlargest
from itertools import accumulate, islice
from typing import Literal

from drowned_city.table.dice.roll import Roll, score_odds
from drowned_city.table.dice.rolling import (
    ComingRoll,
    TakenRoll,
    can_judge_again,
    can_take_back,
    chosen_dice,
    offered_dice,
    rolls,
)
from drowned_city.table.game import TableGame
from drowned_city.table.live import LiveTable
from drowned_city.text import labelled, percent, tr, trn
from drowned_city.views.table.counters import CounterView, consequences, counter_views
from drowned_city.views.table.remembered import remembered, remembered_between_draws
from drowned_city.views.table.results import ResultView

_MOST_LINES = 120
Look = Literal["kept", "dropped", "success"]


@dataclass(frozen=True, kw_only=True)
class RollView(ResultView):
    """Each face comes with its look: kept, dropped or success."""

    sides: int
    faces: tuple[tuple[int, Look], ...]
    can_take_back: bool = False
    can_judge_again: bool = False


@dataclass(frozen=True)
class DiceView:
    """`offered` are labels by id. `counters` bear on the chosen roll. `fault` says why it cannot be rolled."""

    offered: dict[str, str]
    chosen: str | None
    counters: tuple[CounterView, ...]
    chance: str
    aim: str
    detail: str
    fault: str


@dataclass(frozen=True)
class ScoreLine:
    """Its `cells` are the score, its chance, and that of doing at least as well."""

    cells: tuple[str, str, str]
    chance: float
    passes: bool


@dataclass(frozen=True)
class BandLine:
    label: str
    scores: str
    chance: str


@dataclass(frozen=True)
class DiceOddsView:
    title: str
    headings: tuple[str, str, str]
    lines: tuple[ScoreLine, ...]
    bands: tuple[BandLine, ...] = ()


def _scores_by_band(coming: ComingRoll) -> dict[str, list[int]]:
    return {name: [one for one in score_odds(coming.roll) if coming.band_of(one) == name] for name in coming.floors}


def _sought(coming: ComingRoll) -> list[int] | None:
    """The scores whose chance is shown: those that meet the target, or else those of the good bands."""
    if coming.roll.target is not None:
        return list(filter(coming.roll.passes, score_odds(coming.roll)))
    good, scores = [name for name, band in coming.dice.bands.items() if band.tone == "good"], _scores_by_band(coming)
    return [score for name in good for score in scores[name]] if good else None


def _chance(roll: Roll, scores: list[int]) -> str:
    return percent(sum((score_odds(roll)[score] for score in scores), Fraction(0)))


def _band_lines(coming: ComingRoll) -> Iterator[BandLine]:
    for name, scores in _scores_by_band(coming).items():
        if scores:
            reach = tr("{least} to {most}").format(least=scores[0], most=scores[-1]) if scores[1:] else str(scores[0])
            yield BandLine(coming.dice.bands[name].label, reach, _chance(coming.roll, scores))


@remembered_between_draws
def dice_view(table: LiveTable, who: str | None = None) -> DiceView:
    game = table.game
    member = game.member(who)
    offered = {name: dice.label for name, dice in offered_dice(game, member).items()}
    if (chosen := chosen_dice(game, member)) is None:
        return DiceView(offered, None, (), "–", "", "", tr("There is nothing to roll just now."))
    coming = ComingRoll(game, chosen, member)
    dice, roll = coming.dice, coming.roll
    fault, chance, aim = roll.fault, "–", roll_words(roll)
    if not fault:
        chance = roll.notation if (sought := _sought(coming)) is None else _chance(roll, sought)
        aim = labelled(dice.aim, aim) if dice.aim else aim
    read = game.names_read(*dice.settings) - set(dice.with_)
    counters = tuple(one for one in counter_views(table, who) if one.id in read)
    return DiceView(
        offered, chosen, counters, chance, aim if aim != chance else "", coming.scope.text(dice.detail), fault
    )


@remembered_between_draws
def dice_odds_view(table: LiveTable, who: str | None = None) -> DiceOddsView | None:
    if (view := dice_view(table, who)).fault or view.chosen is None:
        return None
    coming = ComingRoll(table.game, view.chosen, table.game.member(who))
    roll, odds, sought = coming.roll, score_odds(coming.roll), _sought(coming) or ()
    low_is_good = roll.succeed == "at_most" and not roll.counts_hits
    best_first = sorted(odds, reverse=not low_is_good)
    so_far = dict(zip(best_first, accumulate(odds[score] for score in best_first), strict=True))
    lines = tuple(
        ScoreLine((str(score), percent(odds[score]), percent(so_far[score])), float(odds[score]), score in sought)
        for score in sorted(nlargest(_MOST_LINES, best_first, key=odds.__getitem__))
    )
    headings = (
        tr("Successes") if roll.counts_hits else tr("Total"),
        tr("Exactly"),
        tr("Or less") if low_is_good else tr("Or more"),
    )
    return DiceOddsView(roll_words(roll), headings, lines, tuple(_band_lines(coming)))


@remembered
def roll_views(table: LiveTable, latest: int) -> tuple[RollView, ...]:
    """That many, the latest first."""
    return tuple(_roll_view(table.game, one) for one in islice(rolls(table.history), latest))


@remembered
def last_roll_view(table: LiveTable, who: str | None = None) -> RollView | None:
    """That roller's, or else the latest of anyone's. No other can be changed."""
    game = table.game
    if (roll := next((one for one in rolls(table.history) if who in (None, one.rolled.who)), None)) is None:
        return None
    view = _roll_view(game, roll)
    return replace(view, can_take_back=can_take_back(game, roll), can_judge_again=can_judge_again(game, roll))


def _roll_view(game: TableGame, taken: TakenRoll) -> RollView:
    rolled = taken.rolled
    roll, faces, about = rolled.roll, rolled.faces, rolled.about
    kept, score = roll.kept(faces), roll.score(faces)
    looks: list[Look] = [
        "dropped" if place not in kept else "success" if roll.hits(face) else "kept" for place, face in enumerate(faces)
    ]
    if dice := game.table.dice.get(rolled.dice):
        named = labelled(game.name_of(rolled.who), dice.label)
        about = named if rolled.who and len(game.party) > 1 else dice.label
    tone = "" if roll.target is None else "good" if roll.passes(score) else "danger"
    verdict, follows = _verdict(roll, score), consequences(game, rolled)
    if dice and (band := dice.bands.get(rolled.band)):
        verdict = tr("{result} ({score})").format(result=band.label, score=score)
        tone = {"good": "good", "bad": "danger"}.get(band.tone, "")
        if detail := game.scope(game.state.log.members.get(rolled.who)).text(band.detail):
            follows = (detail, *follows)
    return RollView(
        number=taken.number,
        who=rolled.who,
        name=about,
        test=roll_words(roll),
        verdict=verdict,
        tone=tone,
        remarks=follows,
        sides=roll.sides,
        faces=tuple(zip(faces, looks, strict=True)),
    )


def roll_words(roll: Roll) -> str:
    words = [roll.notation]
    if roll.keep < roll.count:
        words.append(tr("best {keep}").format(keep=roll.keep))
    if roll.target is not None:
        if roll.counts_hits and roll.count > 1:
            aim = tr("{target} or more on any die") if roll.succeed == "at_least" else tr("{target} or less on any die")
        else:
            aim = tr("{target} or more") if roll.succeed == "at_least" else tr("{target} or less")
        words.append(aim.format(target=roll.target))
    return ", ".join(words)


def _verdict(roll: Roll, score: int) -> str:
    if roll.target is None:
        words = tr("Total {score}")
    elif roll.counts_hits and score > 1:
        words = trn("Success on {score} die", "Success on {score} dice", score)
    elif roll.counts_hits:
        words = tr("Success") if score else tr("Failure")
    else:
        words = tr("Success with {score}") if roll.passes(score) else tr("Failure with {score}")
    return words.format(score=score)
