"""The cards of an upgrade in progress, held or found by a search, and what can be done with each."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from drowned_city.arkham.decks.card_texts import card_texts
from drowned_city.arkham.decks.deck import PARTS, Part, less
from drowned_city.arkham.decks.legality import BRANDED, ELDRITCH_BRAND, may_take
from drowned_city.arkham.decks.levels import is_lower
from drowned_city.arkham.decks.pricing import SHREWD_ANALYSIS, UNRESEARCHED
from drowned_city.arkham.decks.rules import as_played, possible_rules, under_taboo
from drowned_city.arkham.decks.search import search_cards
from drowned_city.arkham.player_cards import PlayerCard, card_name, card_title, namesakes, printed_on
from drowned_city.arkham.skills import SKILLS, skill_name
from drowned_city.campaigns.decks.moves import PlanMove, after_move, may_exile
from drowned_city.campaigns.decks.upgrading import Upgrading
from drowned_city.errors import NotAllowed
from drowned_city.text import tr, trn
from drowned_city.views.decks.cards import CardFace, card_face, faction_of

MOST_FOUND = 25


@dataclass(frozen=True)
class MoveOffer:
    """`move` has the fields of a PlanMove. `chosen` marks the present one of several."""

    label: str
    move: dict[str, Any]
    chosen: bool = False


@dataclass(frozen=True)
class CardRow:
    """`copies` is how many the deck will hold, and `change` how many more that is. `xp` is what `add` would cost."""

    code: str
    part: Part
    title: str
    faction: str
    note: str
    copies: int
    change: int
    add: MoveOffer | None
    remove: MoveOffer | None
    xp: int | None = None


@dataclass(frozen=True)
class SheetRow:
    """Send `tick` with a `number` from `paid` to `boxes`. It may have `blanks` to fill, by `write` with
    a text: each a word or one of `options`, with commas between.
    """

    line: int
    name: str
    text: str
    boxes: int
    ticked: int
    paid: int
    blanks: int
    prompt: str
    written: tuple[str, ...]
    options: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class CardChoices:
    face: CardFace
    offers: tuple[MoveOffer, ...]
    sheet: tuple[SheetRow, ...]


def offer_of(label: str, verb: str, chosen: bool = False, **fields: object) -> MoveOffer:
    return MoveOffer(label, {"verb": verb, **fields}, chosen)


def held_row(upgrading: Upgrading, card: PlayerCard, copies: int, part: Part) -> CardRow:
    code, after = card.code, upgrading.after
    own, exiled, ticks = after.copies_of(code, part), after.exiled.get(code, 0), after.ticks(code)
    notes = [
        tr("from the log") if copies > own else "",
        trn("{count} exiled", "{count} exiled", exiled).format(count=exiled) if exiled else "",
        trn("{count} box", "{count} boxes", ticks).format(count=ticks) if ticks else "",
        tr("customizable") if card.sheet and not ticks else "",
        tr("branded") if after.meta.get(BRANDED) == code else "",
    ]
    add = _ways_in(upgrading, card, part)[0] if card.level is not None and copies < _most(card) else None
    if own < upgrading.before.copies_of(code, part):
        add = offer_of(tr("Put one back"), "add", card=code, part=part)
    return _row(upgrading, card, part, notes, copies, add)


def _row(
    upgrading: Upgrading,
    card: PlayerCard,
    part: Part,
    notes: list[str],
    copies: int,
    add: MoveOffer | None,
    xp: int | None = None,
) -> CardRow:
    had, own = (deck.copies_of(card.code, part) for deck in (upgrading.before, upgrading.after))
    remove = offer_of(tr("Take one out"), "remove", card=card.code, part=part) if own else None
    note = ", ".join(filter(None, notes))
    return CardRow(card.code, part, card_title(card), faction_of(card), note, copies, own - had, add, remove, xp)


def _most(card: PlayerCard) -> int:
    return max([card.limit, *(line.limit for line in card.sheet)])


def found_cards(upgrading: Upgrading, query: str, *, every_card: bool = False) -> tuple[CardRow, ...]:
    """Those that they may take, from the packs that the group owns. With no query, the upgrades of what they hold."""
    after, owned = upgrading.after, upgrading.state.log.values["packs"]
    if query.strip():
        cards = search_cards(query)
    else:
        held = after.listed(upgrading.before.both_parts())
        wished = (card for card, _ in after.listed(after.side))
        higher = (
            one
            for card, _ in held
            for one in sorted(namesakes(card.name), key=lambda one: one.level or 0)
            if is_lower(under_taboo(after, card.code), one)
        )
        cards = list({card.code: card for card in (*wished, *higher)}.values())
    takes = {part: may_take(after, part) for part in PARTS if part == "slots" or after.extra}
    rows = []
    for card in cards:
        at_hand = card.is_in(owned) and not (upgrading.ledger.games and "at_creation" in card.flags)
        for part, take in takes.items():
            if (at_hand and take(card)) or (every_card and part == "slots" and not card.is_story):
                rows.append(_found_row(upgrading, under_taboo(after, card.code), part))
        if len(rows) >= MOST_FOUND:
            break
    return tuple(rows)


def _found_row(upgrading: Upgrading, card: PlayerCard, part: Part) -> CardRow:
    held, add = upgrading.after.copies_of(card.code, part), _ways_in(upgrading, card, part)[0]
    lower = under_taboo(upgrading.after, add.move["lower"]) if "lower" in add.move else None
    notes = [tr("spirit deck") * (part == "extra"), tr("from level {level}").format(level=lower.level) if lower else ""]
    if held < max(_most(card), 1):
        with suppress(NotAllowed):
            xp = upgrading.price_with(after_move(upgrading, PlanMove(**add.move))).cost - upgrading.price.cost
            return _row(upgrading, card, part, notes, held, add, xp)
    return _row(upgrading, card, part, notes, held, None)


def _ways_in(upgrading: Upgrading, card: PlayerCard, part: Part) -> list[MoveOffer]:
    """The usual one first: an upgrade, if they hold a lower level."""
    after, code = upgrading.after, card.code
    lower = [one for one in reversed(namesakes(card.name)) if is_lower(one, card)] if card.level else []
    counted = less(getattr(after, part), after.ignored)
    lower = sorted((one for one in lower if one.code in counted or not upgrading.attached), key=lambda one: -one.xp)
    upgrades = [
        offer_of(tr("Upgrade from {card}").format(card=level_words(one)), "add", card=code, part=part, lower=one.code)
        for one in lower
    ]
    new = offer_of(tr("Add as a new card") if lower else tr("Add to the deck"), "add", card=code, part=part)
    return [*upgrades, new] if upgrading.attached or "researched" in card.flags else [new, *upgrades]


def level_words(card: PlayerCard) -> str:
    """What tells it from other cards of its name."""
    is_plain = card.level is not None and card_name(card) == printed_on(card)[0]
    return tr("level {level}").format(level=card.level) if is_plain else card_title(card)


def card_choices(upgrading: Upgrading, code: str, part: Part = "slots") -> CardChoices:
    """All that can be done with one card, in the deck or found by a search."""
    after = upgrading.after
    card, printed, held = as_played(after, code), under_taboo(after, code), after.copies_of(code, part)
    offers = _ways_in(upgrading, printed, part) if held < _most(card) and card.level is not None else []
    lower = offers[0].move.get("lower", "") if offers else ""
    traits = {trait.lower() for trait in after.card_at(lower).traits}
    if lower and upgrading.attached and any(traits.intersection(one.keeps_lower) for one in possible_rules(after)):
        offers.append(offer_of(tr("Upgrade, keeping the lower level"), "keep", card=code, lower=lower))
    if held:
        offers.append(offer_of(tr("Take one out"), "remove", card=code, part=part))
    if upgrading.attached and card.fills_deck and may_exile(upgrading, code, part):
        offers.append(offer_of(tr("It was exiled"), "exile", card=code, part=part))
    if code in after.exiled:
        offers.append(offer_of(tr("It was not exiled"), "unexile", card=code, part=part))
    if held > 1 and SHREWD_ANALYSIS in after.slots and card.subtitle in UNRESEARCHED:
        offers.append(offer_of(tr("Upgrade both at random"), "at_random", card=code))
    is_spell = card.type == "asset" and "Spell" in card.traits and not card.only
    if held and is_spell and ELDRITCH_BRAND in upgrading.plan.slots:
        offers.append(offer_of(tr("Brand this spell"), "brand", card=code))
    sheet = _sheet_rows(upgrading, printed) if held or not upgrading.attached else ()
    return CardChoices(card_face(card), tuple(offers), tuple(sheet))


def _sheet_rows(upgrading: Upgrading, card: PlayerCard) -> Iterator[SheetRow]:
    after, text = upgrading.after, card_texts().get(card.code)
    spells = [one for one, _ in after.listed() if one.type == "asset" and {"Tome", "Spell"}.intersection(one.traits)]
    prompts = {
        "card": tr("Which card?"),
        "trait": tr("Which trait?"),
        "skill": tr("Which skill?"),
        "slot": tr("Which slot goes?"),
    }
    options = {
        "card": [(one.code, card_title(one)) for one in spells],
        "skill": [(skill, skill_name(skill)) for skill in SKILLS],
        "slot": [(str(place), slot) for place, slot in enumerate(card.slots)],
    }
    for place, (line, name) in enumerate(zip(card.sheet, printed_on(card)[2:], strict=True)):
        ticked, written = after.on_line(card.code, place)[0], after.written_on(card.code, place)
        taken = {one for other in range(len(card.sheet)) for one in after.written_on(card.code, other)} - {*written}
        yield SheetRow(
            line=place,
            name=name,
            text=text.sheet[place].lstrip("□☐ ") if text and place < len(text.sheet) else "",
            boxes=line.xp,
            ticked=ticked,
            paid=upgrading.start.on_line(card.code, place)[0],
            blanks=line.choices * (ticked >= line.xp),
            prompt=prompts.get(line.choice, ""),
            written=tuple(written),
            options=tuple(one for one in options.get(line.choice, ()) if one[0] not in taken),
        )
