"""Decks in the JSON of ArkhamDB and arkham.build."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from drowned_city.arkham.decks.deck import MAX_COPIES, Deck, FanMadeInvestigator, OtherCard, Sheet
from drowned_city.arkham.decks.legality import BRANDED
from drowned_city.arkham.decks.rules import MOST_TICKS, taboo_lists
from drowned_city.arkham.investigators import CLASSES, find_investigator, investigator_with_code, original
from drowned_city.arkham.player_cards import card_name, player_card
from drowned_city.arkham.skills import SKILLS
from drowned_city.arkham.spelling import card_code, name_key, quoted
from drowned_city.errors import UserError
from drowned_city.exchange.decks.fields import MAX_ENTRIES, Fields, as_code, whole_number
from drowned_city.text import tr, tr_later, trn

MAX_UPGRADES = 40
_MOST_META = 100_000
_READ_FROM_META = ("cus", "alternate", "extradeck", "hiddenslots", "transforminto", "amk")
_CHOICES = ("faction_selected", "faction_1", "faction_2", "deck_size_selected", "option_selected", BRANDED)
_WEAKNESS_FLAGS = {"basicweakness": "basic_weakness", "weakness": "weakness"}
_OTHER_FILES = {
    "campaigns": tr_later("This JSON is a backup of a whole app, not one deck. Export the deck by itself."),
    "investigators": tr_later("This JSON is a campaign or a play script, not a deck."),
    "journal": tr_later("This JSON is a campaign, not a deck."),
}


def deck_versions(value: Any) -> list[Fields]:
    """Oldest first. A file or reply holds one deck, bare or wrapped in `data`, or a list of its versions."""
    if isinstance(value, list) and 0 < len(value) <= MAX_ENTRIES:
        versions = [deck_versions(version)[-1] for version in value]
        if len({str(version["investigator_code"]) for version in versions}) > 1:
            message = trn(
                "This JSON holds {count} different deck. Export the one you want by itself.",
                "This JSON holds {count} different decks. Export the one you want by itself.",
                len(versions),
            )
            raise UserError(message.format(count=len(versions)))
        oldest_first = versions[0]["next_deck"] and not versions[-1]["next_deck"]
        return sorted(versions if oldest_first else versions[::-1], key=lambda version: not version["next_deck"])
    fields = Fields(value if isinstance(value, dict) else {})
    if "investigator_code" in fields or "slots" in fields:
        return [fields]
    for key, kind in _OTHER_FILES.items():
        if key in fields:
            raise UserError(tr(kind))
    if "data" in fields:
        return deck_versions(fields["data"])
    raise UserError(tr("This JSON is not a deck: it has no “investigator_code” and no “slots”."))


def read_json_deck(versions: Sequence[Fields]) -> Deck:
    """The last of them, with the others as its `earlier`."""
    *earlier, newest = map(_read_version, versions[-MAX_UPGRADES - 1 :])
    spending = tuple(one.spending[0] for one in (*earlier, newest))
    return newest.model_copy(update={"earlier": tuple(earlier), "spending": spending})


def _read_version(fields: Fields) -> Deck:
    meta, warnings = fields.inner("meta"), []
    if (written := fields.unpacked("meta")) and not isinstance(written, dict):
        warnings.append(tr("The deck's “meta” cannot be read, so a parallel front would be missed."))
    code, fan_made = _investigator(fields, meta)
    front = _front(code, meta, warnings)
    slots = _slots(fields["slots"], warnings) | _slots(meta.inner("hidden_slots")["slots"] or [], warnings)
    extra, described = _codes(meta["extra_deck"]), meta.inner("fan_made_content").inner("cards")
    unknown = (one for one in (*slots, *extra) if not player_card(one))
    adjustment, taboo = _xp(fields, "xp_adjustment") or 0, _xp(fields, "taboo_id") or None
    unspent = (_xp(fields, "xp") or 0) + adjustment - (_spent(fields) or 0)
    if unspent < 0:
        warnings.append(tr("The deck has spent {xp} XP more than it had.").format(xp=-unspent))
    if fields["next_deck"]:
        warnings.append(tr("The deck has been upgraded since this version."))
    if meta["amk"]:
        warnings.append(
            tr("Any fan-made cards in this deck are kept on arkham.build, and are missing. Export it there as JSON.")
        )
    if taboo and taboo not in taboo_lists():
        warnings.append(tr("This release does not know the deck’s Taboo List, and uses the newest that it has."))
    choices = {
        key: _first_printing(meta[key]) if key == BRANDED else as_code(meta[key]).lower()
        for key in _CHOICES
        if meta[key]
    }
    read = (*_READ_FROM_META, *map(name_key, _CHOICES))
    rest = {key: value for key, value in meta.written.items() if not name_key(key).startswith(read)}
    return Deck(
        name=str(fields["name"] or ""),
        investigator=code,
        front=front,
        back=_other_side(code, meta["alternate_back"], warnings),
        fan_made=fan_made,
        other_cards={one: card for one in unknown if (card := _fan_made_card(described.inner(one)))},
        extra=extra,
        side=_slots(fields["sideSlots"] or [], []),
        ignored=_slots(fields["ignoreDeckLimitSlots"] or [], []) & slots,
        exiled=_codes(fields["exile_string"]),
        sheets=_sheets(meta),
        taboo=taboo,
        meta=choices | (rest if len(str(rest)) <= _MOST_META else {}),
        unspent=unspent,
        # Some exports have no id, or keep one id throughout; the XP given to a version then tells it from the last.
        spending=((f"{as_code(fields['id'] or '')}/{_xp(fields, 'xp')}", _spent(fields)),),
        adjustment=adjustment,
        follows=bool(fields["previous_deck"]),
        source="json",
        warnings=tuple(warnings),
    ).changed(slots=dict(+slots))


def _first_printing(written: Any) -> str:
    card = player_card(code := as_code(written))
    return card.code if card else code


def _codes(written: Any) -> Counter[str]:
    """From a list with commas, in which each copy is named."""
    codes = written if isinstance(written, list) else str(written or "").split(",")
    return Counter(_first_printing(code) for code in codes[:MAX_ENTRIES] if str(code).strip())


def _sheets(meta: Fields) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    for key in meta.written:
        card = player_card(as_code(name_key(key).removeprefix("cus"))) if name_key(key).startswith("cus") else None
        if card and card.sheet:
            for entry in str(meta[key] or "")[:2000].split(","):
                line, ticks, choice = (*entry.split("|"), "", "")[:3]
                place, count = whole_number(line), whole_number(ticks or 0)
                if entry.strip() and (place not in range(len(card.sheet)) or count not in range(MOST_TICKS + 1)):
                    message = tr("The upgrade sheet of {card} has {entry}, which is no line of it.")
                    raise UserError(message.format(card=card_name(card), entry=quoted(entry)))
                if place is not None and (count or choice.strip()):
                    sheets.setdefault(card.code, {})[place] = (count or 0, choice.strip())
    return sheets


def _xp(fields: Fields, key: str) -> int | None:
    number = whole_number(fields[key])
    if number is None and fields[key] is not None:
        message = tr("The deck's “{key}” should be a whole number, but is {value}.")
        raise UserError(message.format(key=key, value=quoted(fields[key])))
    return number


def _spent(fields: Fields) -> int | None:
    """Arkham Cards calls the same figure spentXp."""
    return _xp(fields, "xp_spent" if "xp_spent" in fields else "spentXp")


def _investigator(fields: Fields, meta: Fields) -> tuple[str, FanMadeInvestigator | None]:
    written = meta.inner("hidden_slots")["investigator_code"] or fields["investigator_code"]
    if written is None:
        raise UserError(tr("The deck has no “investigator_code”."))
    code = as_code(written)
    if not investigator_with_code(code):
        if fan_made := _fan_made_investigator(meta.inner("fan_made_content").inner("cards").inner(code)):
            return code, fan_made
        if not card_code(code) and any(map(str.isdigit, code)):
            raise UserError(
                tr(
                    "This deck is for a fan-made investigator, whose card is not in it. "
                    "Export the deck from arkham.build as JSON, or add them as a home-made investigator."
                )
            )
    return find_investigator(code).code, None


def _slots(slots: Any, warnings: list[str]) -> Counter[str]:
    copies: Counter[str] = Counter()
    if slots == []:
        return copies
    if not isinstance(slots, dict) or len(slots) > MAX_ENTRIES:
        raise UserError(
            tr("The deck has no usable “slots”, which should give each card's code and its number of copies.")
        )
    for written, quantity in slots.items():
        count = whole_number(quantity)
        if count is None or count > MAX_COPIES:
            message = tr("The deck gives {written} as the number of copies of card {card}.")
            raise UserError(
                message.format(written="null" if quantity is None else quoted(quantity), card=quoted(written))
            )
        if count < 0:
            message = tr("Card {card} has a quantity of {count}, and is left out.")
            warnings.append(message.format(card=quoted(written), count=count))
        else:
            copies[_first_printing(written)] += count
    return copies


def _front(code: str, meta: Fields, warnings: list[str]) -> str:
    if meta["transform_into"]:
        other = as_code(meta["transform_into"])
        if not investigator_with_code(other):
            message = tr("The investigator has turned into card {code}. Check health and sanity against it.")
            warnings.append(message.format(code=quoted(other)))
        return other
    return _other_side(code, meta["alternate_front"], warnings)


def _other_side(code: str, written: Any, warnings: list[str]) -> str:
    investigator = investigator_with_code(code)
    if not investigator or not written:
        return code
    side = investigator_with_code(as_code(written))
    if side and original(side) == original(investigator):
        return side.code
    message = tr("{code} is not a known card of {name}, so the usual one is used.")
    warnings.append(message.format(code=quoted(as_code(written)), name=investigator.name))
    return code


def _fan_made_card(card: Fields) -> OtherCard | None:
    """arkham.build puts such a card whole into a deck's `meta`."""
    if not card.text("name"):
        return None
    flags = [flag for flag in ("exceptional", "myriad", "permanent", "exile") if card[flag] is True]
    if weakness := _WEAKNESS_FLAGS.get(name_key(card.text("subtype_code"))):
        flags.append(weakness)
    level = whole_number(card["xp"])
    return OtherCard(
        name=card.text("name"),
        subtitle=card.text("subname"),
        type=name_key(card.text("type_code")),
        level=level if level in range(10) else None,
        flags=tuple(flags),
    )


def _fan_made_investigator(card: Fields) -> FanMadeInvestigator | None:
    name, faction = card.text("name"), name_key(card.text("faction_code"))
    if not name:
        return None
    health, sanity = whole_number(card["health"]) or 0, whole_number(card["sanity"]) or 0
    if not (0 < health < 100 and 0 < sanity < 100):
        message = tr("The fan-made investigator {name} has no usable health and sanity. Add them as a home-made one.")
        raise UserError(message.format(name=quoted(name)))
    return FanMadeInvestigator(
        name=name,
        title=card.text("subname"),
        faction=faction if faction in CLASSES else "neutral",
        traits=tuple(trait.strip() for trait in card.text("traits").split(".") if trait.strip()),
        health=health,
        sanity=sanity,
        # A skill printed as X or a dash comes as a negative number or null.
        **{skill: min(max(whole_number(card[f"skill_{skill}"]) or 0, 0), 20) for skill in SKILLS},
    )
