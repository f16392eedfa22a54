"""`drowned-city odds`: the exact chance of passing a skill test."""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from drowned_city.arkham.abilities import elder_sign
from drowned_city.arkham.drawing.attempt import Attempt
from drowned_city.arkham.drawing.cards import ATHENA, BagCard, find_card, innate_abilities
from drowned_city.arkham.drawing.odds import attempt_odds, best_named
from drowned_city.arkham.investigators import find_investigator
from drowned_city.arkham.odds import FIXED_SYMBOLS, Odds, TokenEffect
from drowned_city.arkham.spelling import name_key, quoted
from drowned_city.arkham.tokens import LIMITS, TOKENS, numeric_value, parse_number, parse_token, token_name
from drowned_city.errors import UserError
from drowned_city.text import listed, percent, tr, trn

_MAX_MODIFIER = 99
_BAR_WIDTH = 25
_AUTOMATIC = {
    **dict.fromkeys(("fail", "autofail"), TokenEffect(fails=True)),
    **dict.fromkeys(("success", "autosuccess"), TokenEffect(succeeds=True)),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "--campaign", metavar="NAME", help=tr("use this campaign's bag and its scenario's token values")
    )
    source.add_argument("--bag", help=tr('the tokens, with commas between: --bag="+1,0,-1,skull,auto_fail"'))
    parser.add_argument("--investigator", metavar="NAME", help=tr("who tests, by name or code"))
    parser.add_argument(
        "--with",
        action="append",
        default=[],
        dest="cards",
        metavar="CODE_OR_NAME",
        help=tr("a card in play or an investigator's optional ability, once for each; CARD=N gives charges or redraws"),
    )
    parser.add_argument("--taboo", action="store_true", help=tr("play every card as the latest Taboo List has it"))
    parser.add_argument("--skill", required=True, metavar="N", help=tr("the skill value, bonuses included"))
    parser.add_argument("--difficulty", required=True, metavar="N", help=tr("the difficulty of the test"))
    parser.add_argument(
        "--value",
        action="append",
        default=[],
        metavar="TOKEN=N",
        help=tr("a token's effect: a modifier (skull=-2), one that reveals another token (skull=-2+), fail or success"),
    )
    parser.add_argument(
        "--redraw-auto-fail", action="store_true", help=tr("redraw the first auto-fail (Boon of Athena)")
    )
    parser.add_argument("--json", action="store_true", help=tr("print JSON, with exact fractions"))


def run(args: argparse.Namespace) -> None:
    given = _parse_values(args.value)
    skill, difficulty = _whole_number(args.skill, "--skill"), _whole_number(args.difficulty, "--difficulty")
    if difficulty < 0:
        raise UserError(tr("--difficulty cannot be negative, but is {number}.").format(number=difficulty))
    asked = _parse_cards(args.cards) + [find_card(ATHENA)] * args.redraw_auto_fail
    if args.campaign is not None:
        set_up, code, asked = _from_campaign(args.campaign, args.investigator, asked)
    else:
        bag, code = _parse_bag(args.bag), "" if args.investigator is None else find_investigator(args.investigator).code
        sign = elder_sign(code)
        set_up = Attempt(bag, {} if sign.open else {"elder_sign": sign.effect(bag)}, innate_abilities(code))
    unasked = [card for card in set_up.cards if all(card.code != one.code for one in asked)]
    cards = [card.taboo if args.taboo else card for card in (*unasked, *asked)]
    boons = dict.fromkeys(card for card in cards if card.kind in ("innate", "boon"))
    cards = [card for card in cards if card not in boons]
    plain = replace(set_up, printed={**set_up.printed, **given}, cards=tuple(boons), named="")
    attempt = replace(plain, cards=(*boons, *cards)).naming(set_up.answers)
    odds, without = attempt_odds(attempt), attempt_odds(plain).chance(skill, difficulty) if cards else None
    best = replace(attempt, named=best_named(attempt, skill, difficulty))
    for warning in _warnings(attempt, code):
        print(warning, file=sys.stderr)
    if args.json:
        print(_as_json(odds, skill, difficulty, without, best.answers))
    else:
        print(_as_text(odds, skill, difficulty, [*_about_cards(cards, without), *best.declared]))


def _from_campaign(name: str, investigator: str | None, asked: list[BagCard]) -> tuple[Attempt, str, list[BagCard]]:
    """The next test with the values that are known, the tester's card, and the cards as their owners play them."""
    # Imported here because the database takes longer to load than the odds take to work out.
    from drowned_city.cli.saved import session_of
    from drowned_city.session.coming_check import coming_test
    from drowned_city.table.bag.contents import code_of

    with session_of(name) as session:
        title, test = coming_test(session, investigator)
    print(
        tr("{title}, for {name}").format(title=title, name=test.member.name) if test.member else title, file=sys.stderr
    )
    known = {token: one.effect for token, one in test.meanings.items() if one.overridden or not one.open}
    played = {card: test.cards.version_of(card) for card in asked}
    if barred := [card.title for card, version in played.items() if version is None]:
        message = tr("By its owner’s Taboo List, {card} does not help another investigator’s test.")
        raise UserError(message.format(card=barred[0]))
    return replace(test.attempt, printed=known), code_of(test.member), [played[card] or card for card in asked]


def _parse_cards(typed: Iterable[str]) -> list[BagCard]:
    """Each is listed once for each copy, or each of what it counts."""
    parsed = [
        (find_card(name), number if equals else None) for name, equals, number in (one.partition("=") for one in typed)
    ]
    times, cards = Counter(card for card, _ in parsed), []
    for card, number in parsed:
        if number is None:
            # Where the bag pays for a redraw, nothing that we cannot see limits them.
            count = 1 if times[card] > 1 else card.copies if card.puts_in else card.usual
        elif (count := parse_number(number) or 0) not in range(1, card.copies + 1):
            message = tr("{card} takes a number from 1 to {most}, not {text}.")
            raise UserError(message.format(card=card.title, most=card.copies, text=quoted(number)))
        cards += [card] * count
    return cards


def _parse_bag(text: str) -> Counter[str]:
    return Counter(parse_token(word) for word in re.split("[,;\n]", text) if word.strip())


def _parse_values(values: Iterable[str]) -> dict[str, TokenEffect]:
    effects: dict[str, TokenEffect] = {}
    for value in values:
        name, equals, meaning = value.partition("=")
        if not equals:
            raise UserError(tr("--value {text} needs the form TOKEN=N, as in skull=-2.").format(text=quoted(value)))
        token, effect = parse_token(name), _parse_effect(meaning.strip())
        if effects.setdefault(token, effect) != effect:
            raise UserError(tr("--value gives {token} two different effects. Keep one.").format(token=token))
    return effects


def _parse_effect(text: str) -> TokenEffect:
    if effect := _AUTOMATIC.get(name_key(text)):
        return replace(effect, again=text.endswith("+"))
    modifier = parse_number(text.removesuffix("+"))
    if modifier is None or abs(modifier) > _MAX_MODIFIER:
        raise UserError(
            tr(
                "{text} is not a token's effect. Give a whole number from -{limit} to {limit} "
                "(with + after it to reveal another token), fail or success."
            ).format(text=quoted(text), limit=_MAX_MODIFIER)
        )
    return TokenEffect(modifier, again=text.endswith("+"))


def _whole_number(text: str, option: str) -> int:
    number = parse_number(text)
    if number is None:
        message = tr("{option} needs a whole number of up to six digits, not {text}.")
        raise UserError(message.format(option=option, text=quoted(text)))
    return number


def _warnings(attempt: Attempt, investigator: str) -> Iterable[str]:
    bag, counts = attempt.bag, elder_sign(investigator).counts
    settled = {token for card in attempt.cards if card.kind == "innate" for token in card.tokens}
    for token in filter(bag.get, TOKENS):
        unknown = token not in (*FIXED_SYMBOLS, *attempt.printed, *settled) and not attempt.is_blank(token)
        if unknown and token == "elder_sign" and counts:
            note = tr("Note: this Elder Sign varies ({what}), so it counts as 0. Set it with --value elder_sign=N.")
            yield note.format(what=tr(counts))
        elif unknown and numeric_value(token) is None:
            note = tr("Note: {name} has no value, so it counts as 0. Set it with --value {token}=N.")
            yield note.format(name=token_name(token), token=token)
        if token in LIMITS and bag[token] > LIMITS[token]:
            yield trn(
                "Note: the bag holds {count} {token} token, but the rules allow {limit}.",
                "Note: the bag holds {count} {token} tokens, but the rules allow {limit}.",
                bag[token],
            ).format(count=bag[token], token=token, limit=LIMITS[token])


def _about_cards(cards: Iterable[BagCard], without: Fraction | None) -> list[str]:
    if without is None:
        return []
    counts, line = Counter(cards), tr("That is with {cards}, used as well as can be. Without: {chance} ({fraction}).")
    titles = listed(card.title for card, count in counts.items() for _ in range(1 if card.counts else count))
    counted = tr("{what} with {card}: {count}.")
    return [
        line.format(cards=titles, chance=percent(without), fraction=_fraction(without)),
        *(
            counted.format(what=tr(card.counts), card=card.title, count=count)
            for card, count in counts.items()
            if card.counts
        ),
    ]


def _as_json(odds: Odds, skill: int, difficulty: int, without: Fraction | None, declared: Mapping[str, str]) -> str:
    report: dict[str, object] = {
        "success": _fraction(odds.chance(skill, difficulty)),
        "one_more_point": _fraction(odds.gain(skill, difficulty)),
        "by_margin": {margin: _fraction(chance) for margin, chance in odds.chart().items()},
    }
    if without is not None:
        report["without_cards"] = _fraction(without)
    if declared:
        report["declared"] = declared
    if symbol := declared.get(find_card("Defiance").id):
        report["symbol_to_name"] = symbol
    return json.dumps(report, indent=2)


def _as_text(odds: Odds, skill: int, difficulty: int, remarks: Iterable[str]) -> str:
    chance = odds.chance(skill, difficulty)
    lines = [
        tr("Skill {skill} against difficulty {difficulty}: {chance} ({fraction})").format(
            skill=skill, difficulty=difficulty, chance=percent(chance), fraction=_fraction(chance)
        ),
        *remarks,
        tr("One more point of skill adds {chance}.").format(chance=percent(odds.gain(skill, difficulty))),
        "",
        "  {:>5}  {:>6}".format(tr("Skill"), tr("Chance")),
    ]
    lowest = skill if skill < 0 else max(skill - 3, 0)
    for value in range(lowest, skill + 7):
        chance = odds.chance(value, difficulty)
        mark = ">" if value == skill else " "
        lines.append(f"{mark} {value:5}  {percent(chance):>6}  {'#' * round(chance * _BAR_WIDTH)}".rstrip())
    return "\n".join(lines)


def _fraction(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"
