"""Whether a deck may be played as it is, and if not, why not."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from drowned_city.arkham.decks.deck import Deck, Part
from drowned_city.arkham.decks.rules import MOST_TICKS, CardOption, DeckRules, as_played, possible_rules, under_taboo
from drowned_city.arkham.investigators import class_name
from drowned_city.arkham.player_cards import PlayerCard, card_name, card_title, printed_on
from drowned_city.arkham.spelling import name_key
from drowned_city.text import either, listed, tr, trn

Held = list[tuple[PlayerCard, int]]
ELDRITCH_BRAND = "11080"
BRANDED = f"attachments_{ELDRITCH_BRAND}"


class Verdict(NamedTuple):
    """`rules` is None where they are not known, as for a fan-made investigator."""

    rules: DeckRules | None
    problems: tuple[str, ...] = ()


def verdict_on(deck: Deck, earned: int | None = None) -> Verdict:
    """A choice that the deck leaves open is made in its favour. A transformed investigator keeps any deck.

    `earned` is all the XP that they have had, where that is known.
    """
    best = Verdict(None)
    for rules in possible_rules(deck):
        faults = (*_problems(deck, rules), *(() if earned is None else _beyond_their_xp(deck, rules, earned)))
        problems = () if deck.turned_into else tuple(dict.fromkeys(faults))
        if best.rules is None or len(problems) < len(best.problems):
            best = Verdict(rules, problems)
        if not problems:
            break
    return best


def size_of(deck: Deck, part: Part = "slots") -> int:
    """A card of which nothing is known is taken to count."""
    return sum(copies for card, copies in _held(deck, part) if card.fills_deck or not (card.type or card.flags))


def _held(deck: Deck, part: Part) -> Held:
    counted = deck.part(part) - Counter(deck.ignored if part == "slots" else {})
    return [(as_played(deck, code), copies) for code, copies in counted.items()]


def _identity(deck: Deck) -> set[str]:
    """Some cards are only for one investigator, one class, or those with a certain trait."""
    return {deck.person, deck.card.faction, *map(str.lower, deck.card.traits)}


def may_take(deck: Deck, part: Part = "slots") -> Callable[[PlayerCard], bool]:
    """Whether they could hold a card at all, under any choice that is open. An upgrade may be what opens it to them."""
    every = [(rules if part == "slots" else rules.extra or DeckRules()) for rules in possible_rules(deck)]
    theirs = _identity(deck)
    picked = {code for rules in every for pick in rules.picks if "xp_each" in pick for code in pick["among"]}

    def takes(card: PlayerCard) -> bool:
        if card.code in picked:
            return True
        if card.level is None or "bonded" in card.flags or (card.only and theirs.isdisjoint(card.only)):
            return False
        card = under_taboo(deck, card.code)
        changed = (
            card._replace(traits=one.traits or card.traits, flags=one.flags, level=(one.xp + 1) // 2)
            for one in card.sheet
        )
        return bool(card.limit) and (not every or any(r.options_for(one) for one in (card, *changed) for r in every))

    return takes


def _beyond_their_xp(deck: Deck, rules: DeckRules, xp: int) -> Iterator[str]:
    """Signature cards of which one more is allowed for so much XP earned."""
    for pick in rules.picks:
        count = sum(code in deck.slots for code in pick["among"])
        if "xp_each" in pick and count > (most := pick["least"] + max(xp, 0) // pick["xp_each"]):
            words = tr("It has {count} copies of {card}, and with {xp} XP earned may hold {most}.")
            yield words.format(count=count, card=printed_on(deck.card_at(pick["among"][0]))[0], xp=xp, most=most)


def faults_of_upgrade(old: Deck, new: Deck, breaks: int) -> Iterator[str]:
    """Where only so many classes are open after each game. A card of several classes counts as any of them."""
    rules = next(possible_rules(new), None)
    if not (rules and rules.upgrade_classes) or new.turned_into:
        return
    old, new = old.completed_by(new), new.completed_by(old)
    came = new.part("slots") - Counter(new.ignored) - (old.part("slots") - Counter(old.ignored) - Counter(new.exiled))
    cards = [card for card, _ in new.listed(came) if card.level and card.classes and "neutral" not in card.classes]
    classes = {one for card in cards for one in card.classes}
    choices = combinations(classes, min(rules.upgrade_classes * breaks, len(classes)))
    if not any(all(set(chosen).intersection(card.classes) for card in cards) for chosen in choices):
        words = tr("After each game, {name} may buy cards above level 0 from only one class. It has gained {cards}.")
        yield words.format(name=new.card.label, cards=listed(map(card_title, cards)))


def written_twice(deck: Deck, code: str) -> str:
    """Every sheet asks for “another” skill, trait or card. Its complaint, if two of its blanks have the same."""
    card = deck.card_at(code)
    words = [name_key(deck.card_at(one).name) for line in range(len(card.sheet)) for one in deck.written_on(code, line)]
    complaint = tr("Each choice on the sheet of {card} must be different.")
    return complaint.format(card=card_name(card)) if len(set(words)) < len(words) else ""


def _problems(deck: Deck, rules: DeckRules) -> Iterator[str]:
    if (size := size_of(deck)) != rules.size:
        words = trn(
            "The deck has {count} card, and needs {size}.", "The deck has {count} cards, and needs {size}.", size
        )
        yield words.format(count=size, size=rules.size)
    yield from _faults_of_part(deck, "slots", rules)
    everything = [(as_played(deck, code), copies) for code, copies in deck.slots.items()]
    # A weakness that a basic one has turned into, such as Accursed Fate, stands for it.
    basic = sum(
        n
        for card, n in everything
        if card.is_weakness and (not card.only or "basic_weakness" in card.flags) and not card.encounter_set
    )
    if basic < rules.weaknesses:
        words = trn("It needs a random basic weakness.", "It needs {count} random basic weaknesses.", rules.weaknesses)
        yield words.format(count=rules.weaknesses)
    if sum(copies for card, copies in everything if "Covenant" in card.traits) > 1:
        yield tr("It may hold only one Covenant.")
    branded = deck.card_at(str(deck.meta.get(BRANDED)))
    if ELDRITCH_BRAND in deck.slots and sum(copies for card, copies in everything if card.name == branded.name) > 1:
        yield tr("It may hold only one copy of its branded spell, {card}.").format(card=card_name(branded))
    for option in rules.at_least:
        yield from _too_few(option, everything)
    if deck.back and (rules.extra or deck.extra):
        extra = rules.extra or DeckRules()
        if (size := size_of(deck, "extra")) != extra.size:
            yield tr("The spirit deck needs {size} allies, and has {count}.").format(count=size, size=extra.size)
        yield from _faults_of_part(deck, "extra", extra)


def _faults_of_part(deck: Deck, part: Part, rules: DeckRules) -> Iterator[str]:
    name, limited = deck.card.label, []
    for code, copies in deck.part(part).items():
        card = as_played(deck, code)
        options = rules.options_for(card)
        if complaint := written_twice(deck, code):
            yield complaint
        if deck.ticks(code) > MOST_TICKS:
            yield tr("{card} has more than {most} boxes ticked.").format(card=card_name(card), most=MOST_TICKS)
        elif "bonded" in card.flags:
            yield tr("{card} is bonded, and is set aside rather than put in a deck.").format(card=card_title(card))
        elif card.level is not None and not card.limit:
            yield tr("The Taboo List forbids {card}.").format(card=card_title(card))
        elif (card.only and _identity(deck).isdisjoint(card.only)) or (
            card.level is not None and card.classes and not options
        ):
            yield tr("{name} may not take {card}.").format(name=name, card=card_title(card))
        elif card.level is not None and options and all(rules.options[place].limit for place in options):
            limited += [(card, options)] * copies
    yield from _over_limits(rules, limited)
    yield from _too_many_copies(_held(deck, part), rules)
    yield from _wrong_signatures(deck, deck.part(part), rules)


def _over_limits(rules: DeckRules, copies: list[tuple[PlayerCard, list[int]]]) -> Iterator[str]:
    """Seats each copy under an option with room, moving others over where that makes room."""
    seated: dict[int, list[int]] = {place: [] for place in range(len(rules.options))}

    def seat(copy: int, tried: set[int]) -> bool:
        for place in copies[copy][1]:
            if place in tried:
                continue
            tried.add(place)
            there = seated[place]
            if len(there) >= rules.options[place].limit:
                if (moved := next((other for other in there if seat(other, tried)), None)) is None:
                    continue
                there.remove(moved)
            there.append(copy)
            return True
        return False

    if left := [copy for copy in range(len(copies)) if not seat(copy, set())]:
        full = {place for copy in left for place in copies[copy][1]}
        rivals = [card for card, options in copies if full.issuperset(options)]
        words = tr("It may hold {most} of these cards, and has {count}: {cards}.")
        names = listed(sorted(set(map(card_title, rivals))))
        yield words.format(most=len(rivals) - len(left), count=len(rivals), cards=names)


def _too_many_copies(held: Held, rules: DeckRules) -> Iterator[str]:
    titles: dict[str, Held] = {}
    for card, copies in held:
        if card.level is not None and card.limit:
            titles.setdefault(card.name, []).append((card, copies))
            if "limit_by_subtitle" in card.flags and copies > card.limit:
                yield _copies_words(card_name(card), copies, card.limit)
    for cards in titles.values():
        most = rules.most_copies or min(_limit_of_title(card) for card, _ in cards)
        if (count := sum(copies for _, copies in cards)) > most:
            yield _copies_words(printed_on(cards[0][0])[0], count, most)


def _limit_of_title(card: PlayerCard) -> int:
    return 3 if "myriad" in card.flags else 2 if "limit_by_subtitle" in card.flags else card.limit


def _copies_words(name: str, count: int, most: int) -> str:
    return tr("It has {count} copies of {card}, and may hold {most}.").format(count=count, card=name, most=most)


def _wrong_signatures(deck: Deck, held: Counter[str], rules: DeckRules) -> Iterator[str]:
    def name(code: str) -> str:
        return card_name(deck.card_at(code))

    for group in rules.signatures:
        if not any(held[code] >= fewest for code, (fewest, _) in group.items()):
            code = max(group, key=held.__getitem__)
            words = trn("It needs {card}.", "It needs {count} copies of {card}.", group[code][0])
            yield words.format(count=group[code][0], card=name(code))
        for code, (_, most) in group.items():
            if held[code] > most:
                yield _copies_words(name(code), held[code], most)
    replacements = [code for group in rules.signatures for code in group if "replacement" in deck.card_at(code).flags]
    if any(held[code] for code in replacements) and not all(held[code] for code in replacements):
        names = listed(dict.fromkeys(map(name, replacements)))
        yield tr("These replacement cards go together: {cards}.").format(cards=names)
    for pick in rules.picks:
        count, title = sum(held[code] > 0 for code in pick["among"]), printed_on(deck.card_at(pick["among"][0]))[0]
        if not pick["least"] <= count <= pick["most"] or any(held[code] > 1 for code in pick["among"]):
            words = trn(
                "It needs a {card}, and no two alike.", "It needs {count} different {card} cards.", pick["least"]
            )
            yield words.format(count=pick["least"], card=title)
        elif "each_needs" in pick and held[pick["each_needs"]] != count:
            yield tr("It needs one {card} for each {other}.").format(card=name(pick["each_needs"]), other=title)


def _too_few(option: CardOption, held: Held) -> Iterator[str]:
    def count(kind: CardOption) -> int:
        return sum(copies for card, copies in held if kind.takes(card))

    if option.groups:
        counts = {one: count(option._replace(classes=[one])) for one in option.classes}
        if sum(number >= option.needs for number in counts.values()) < option.groups:
            words = tr("It needs {least} cards from each of {groups} classes, and has too few of {classes}.")
            short = either(class_name(one) for one, number in counts.items() if number < option.needs)
            yield words.format(least=option.needs, groups=option.groups, classes=short)
    elif count(option) < option.needs:
        words = (
            tr("It needs {least} Insight events, and has {count}.")
            if option.traits
            else tr("It needs {least} skills, and has {count}.")
        )
        yield words.format(least=option.needs, count=count(option))
