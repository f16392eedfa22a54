"""A guide's dice: what there is to roll, its odds, and what was rolled."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from drowned_city.errors import UserError
from drowned_city.table.dice import Roll, score_odds, success_chance
from drowned_city.table.events.dice import Rolled
from drowned_city.table.game import TableGame
from drowned_city.text import percent, tr, trn

_MOST_LINES = 120
Look = Literal["kept", "dropped", "success"]


@dataclass(frozen=True)
class RollView:
    """Each face comes with its look: kept, dropped or success. `passed` is None for a roll with no target."""

    sides: int
    faces: tuple[tuple[int, Look], ...]
    passed: bool | None
    verdict: str
    about: str
    roll: str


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
class DiceOddsView:
    title: str
    exact: str
    headings: tuple[str, str, str]
    lines: tuple[ScoreLine, ...]


def dice_view(game: TableGame, phone: str | None = None) -> DiceView:
    member, chosen, rolls = game.member(phone), game.chosen_dice(phone), game.history.state.rolls
    offered, roll = game.dice(member), game.roll_for(chosen, member) if chosen else None
    fault, chance = _fault(roll), "–"
    if roll and not fault:
        chance = roll.notation if roll.target is None else percent(success_chance(roll))
    return DiceView(
        offered={dice_id: dice.label for dice_id, dice in offered.items()},
        chosen=chosen,
        counters=tuple(sorted(game.counters_behind(chosen))) if chosen else (),
        chance=chance,
        aim=roll_words(roll) if roll and roll_words(roll) != chance else "",
        detail=game.text(game.scope(member), offered[chosen].detail) if chosen else "",
        fault=fault,
        latest=roll_view(game, rolls[0]) if rolls else None,
    )


def dice_odds_view(game: TableGame, phone: str | None = None) -> DiceOddsView:
    roll = game.roll_for(chosen, game.member(phone)) if (chosen := game.chosen_dice(phone)) else None
    if roll is None or _fault(roll):
        return DiceOddsView(tr("There is nothing to roll just now."), "", ("", "", ""), ())
    odds, low_is_good = score_odds(roll), roll.succeed == "at_most" and not roll.counts_hits
    lines, so_far, exact = [], Fraction(0), ""
    for score in sorted(odds, reverse=not low_is_good):
        so_far += odds[score]
        lines.append(ScoreLine(score, float(odds[score]), float(so_far), roll.passes(score)))
    if roll.target is not None and (chance := success_chance(roll)).denominator < 10**9:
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
    return DiceOddsView(roll_words(roll), exact, headings, tuple(sorted(likeliest, key=lambda line: line.score)))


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
    return RollView(
        roll.sides, tuple(zip(faces, looks, strict=True)), passed, _verdict(roll, score), about, roll_words(roll)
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
