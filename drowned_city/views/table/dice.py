"""A guide's dice: what there is to roll, its odds, and what was rolled."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from drowned_city.engine.log import Member
from drowned_city.errors import UserError
from drowned_city.table.dice import Roll, score_odds, success_chance
from drowned_city.table.events.dice import Rolled
from drowned_city.table.game import TableGame
from drowned_city.table.rolling import band_floors, band_of
from drowned_city.text import percent, tr, trn
from drowned_city.views.table.links import consequences

_MOST_LINES = 120
Look = Literal["kept", "dropped", "success"]


@dataclass(frozen=True)
class RollView:
    """Each face comes with its look: kept, dropped or success. `passed` is None where it is neither good nor bad.

    `follows` says what its band means, and what it changed.
    """

    sides: int
    faces: tuple[tuple[int, Look], ...]
    passed: bool | None
    verdict: str
    about: str
    roll: str
    follows: tuple[str, ...] = ()


@dataclass(frozen=True)
class DiceView:
    """`offered` are labels by id. `counters` bear on the chosen roll. `fault` says why it cannot be rolled."""

    offered: dict[str, str]
    chosen: str | None
    counters: tuple[str, ...]
    chance: str
    aim: str
    detail: str
    fault: str
    latest: RollView | None


@dataclass(frozen=True)
class ScoreLine:
    """`so_far` is the chance of doing at least as well."""

    score: int
    chance: float
    so_far: float
    passes: bool


@dataclass(frozen=True)
class BandLine:
    label: str
    scores: str
    chance: str


@dataclass(frozen=True)
class DiceOddsView:
    title: str
    exact: str
    headings: tuple[str, str, str]
    lines: tuple[ScoreLine, ...]
    bands: tuple[BandLine, ...] = ()


def _scores_by_band(game: TableGame, dice_id: str, member: Member | None) -> dict[str, list[int]]:
    floors = band_floors(game, game.table.dice[dice_id], game.dice_scope(dice_id, member))
    scores = score_odds(game.roll_for(dice_id, member))
    return {name: [score for score in scores if band_of(floors, score) == name] for name in floors}


def _sought(game: TableGame, dice_id: str, member: Member | None) -> list[int] | None:
    """The scores whose chance is shown: those that meet the target, or else those of the good bands."""
    roll = game.roll_for(dice_id, member)
    if roll.target is not None:
        return list(filter(roll.passes, score_odds(roll)))
    good = [name for name, band in game.table.dice[dice_id].bands.items() if band.tone == "good"]
    scores = _scores_by_band(game, dice_id, member)
    return [score for name in good for score in scores[name]] if good else None


def _band_lines(game: TableGame, dice_id: str, member: Member | None) -> Iterator[BandLine]:
    odds, bands = score_odds(game.roll_for(dice_id, member)), game.table.dice[dice_id].bands
    for name, scores in _scores_by_band(game, dice_id, member).items():
        if scores:
            reach = tr("{least} to {most}").format(least=scores[0], most=scores[-1]) if scores[1:] else str(scores[0])
            yield BandLine(bands[name].label, reach, percent(sum((odds[score] for score in scores), Fraction(0))))


def dice_view(game: TableGame, phone: str | None = None) -> DiceView:
    member, chosen, rolls = game.member(phone), game.chosen_dice(phone), game.history.state.rolls
    offered, roll = game.dice(member), game.roll_for(chosen, member) if chosen else None
    fault, chance, aim = _fault(roll), "–", roll_words(roll) if roll else ""
    if chosen and roll and not fault:
        sought = _sought(game, chosen, member)
        chance = (
            roll.notation if sought is None else percent(sum((score_odds(roll)[one] for one in sought), Fraction(0)))
        )
        if offered[chosen].aim:
            aim = tr("{name}: {value}").format(name=offered[chosen].aim, value=aim)
    return DiceView(
        offered={dice_id: dice.label for dice_id, dice in offered.items()},
        chosen=chosen,
        counters=tuple(sorted(game.counters_behind(chosen))) if chosen else (),
        chance=chance,
        aim=aim if aim != chance else "",
        detail=game.text(game.dice_scope(chosen, member), offered[chosen].detail) if chosen else "",
        fault=fault,
        latest=roll_view(game, rolls[0]) if rolls else None,
    )


def dice_odds_view(game: TableGame, phone: str | None = None) -> DiceOddsView:
    member, chosen = game.member(phone), game.chosen_dice(phone)
    if chosen is None or _fault(roll := game.roll_for(chosen, member)):
        return DiceOddsView(tr("There is nothing to roll just now."), "", ("", "", ""), ())
    odds, low_is_good = score_odds(roll), roll.succeed == "at_most" and not roll.counts_hits
    lines, so_far, exact = [], Fraction(0), ""
    sought, bands = _sought(game, chosen, member) or (), tuple(_band_lines(game, chosen, member))
    for score in sorted(odds, reverse=not low_is_good):
        so_far += odds[score]
        lines.append(ScoreLine(score, float(odds[score]), float(so_far), score in sought))
    if roll.target is not None and not bands and (chance := success_chance(roll)).denominator < 10**9:
        words = trn(
            "It succeeds exactly {part} time in {whole}.",
            "It succeeds exactly {part} times in {whole}.",
            chance.numerator,
        )
        exact = words.format(part=chance.numerator, whole=chance.denominator)
    likeliest = sorted(lines, key=lambda line: -line.chance)[:_MOST_LINES]
    headings = (
        tr("Successes") if roll.counts_hits else tr("Total"),
        tr("Exactly"),
        tr("Or less") if low_is_good else tr("Or more"),
    )
    return DiceOddsView(roll_words(roll), exact, headings, tuple(sorted(likeliest, key=lambda line: line.score)), bands)


def roll_view(game: TableGame, rolled: Rolled) -> RollView:
    roll, faces, about = rolled.roll, rolled.faces, rolled.about
    kept, score = roll.kept(faces), roll.score(faces)
    looks: list[Look] = [
        "dropped" if place not in kept else "success" if roll.hits(face) else "kept" for place, face in enumerate(faces)
    ]
    if dice := game.table.dice.get(rolled.dice):
        named = tr("{name}: {value}").format(name=game.name_of(rolled.who), value=dice.label)
        about = named if rolled.who and len(game.party) > 1 else dice.label
    passed = None if roll.target is None else roll.passes(score)
    verdict, follows = _verdict(roll, score), consequences(game, rolled)
    if dice and (band := dice.bands.get(rolled.band)):
        verdict = tr("{result} ({score})").format(result=band.label, score=score)
        passed = {"good": True, "bad": False}.get(band.tone)
        if detail := game.text(game.scope(game.state.log.members.get(rolled.who)), band.detail):
            follows = (detail, *follows)
    return RollView(
        roll.sides, tuple(zip(faces, looks, strict=True)), passed, verdict, about, roll_words(roll), follows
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


def _fault(roll: Roll | None) -> str:
    if roll is None:
        return tr("There is nothing to roll just now.")
    try:
        roll.check()
    except UserError as error:
        return str(error)
    return ""
