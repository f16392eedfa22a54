"""Decks in the JSON of ArkhamDB and arkham.build."""

from collections import Counter
from typing import Any

from drowned_city.arkham.investigators import Investigator, find_investigator, investigator_with_code, original
from drowned_city.arkham.spelling import card_code, name_key, quoted
from drowned_city.arkham.tokens import parse_number
from drowned_city.errors import UserError
from drowned_city.exchange.decks.deck import MAX_COPIES, Contents, Deck
from drowned_city.exchange.reading import parse_json
from drowned_city.text import tr, tr_later

_MAX_ENTRIES = 2000
_OTHER_FILES = {
    "campaigns": tr_later("This JSON is a backup of a whole app, not one deck. Export the deck by itself."),
    "investigators": tr_later("This JSON is a campaign or a play script, not a deck."),
    "journal": tr_later("This JSON is a campaign, not a deck."),
}


class Fields:
    """A JSON object whose keys may be spaced or capitalised in any way."""

    def __init__(self, values: dict[str, Any]) -> None:
        if len(values) > _MAX_ENTRIES:
            raise UserError(
                tr("This JSON is not a deck: one of its objects has over {limit} keys.").format(limit=_MAX_ENTRIES)
            )
        self._values = {name_key(key[:100]): value for key, value in values.items()}

    def __contains__(self, key: str) -> bool:
        return name_key(key) in self._values

    def __getitem__(self, key: str) -> Any:
        """None for a key that is absent or blank."""
        value = self._values.get(name_key(key))
        return value.strip() or None if isinstance(value, str) else value


def deck_fields(value: Any) -> Fields:
    """The deck in a file or reply: bare, wrapped in `data`, or first in a list of its versions, newest first."""
    if isinstance(value, list) and 0 < len(value) <= _MAX_ENTRIES:
        versions = [deck_fields(version) for version in value]
        if len({str(version["investigator_code"]) for version in versions}) > 1:
            raise UserError(
                tr("This JSON holds {count} different decks. Export the one you want by itself.").format(
                    count=len(versions)
                )
            )
        return next((version for version in versions if not version["next_deck"]), versions[0])
    fields = Fields(value if isinstance(value, dict) else {})
    if "investigator_code" in fields or "slots" in fields:
        return fields
    for key, kind in _OTHER_FILES.items():
        if key in fields:
            raise UserError(tr(kind))
    if "data" in fields:
        return deck_fields(fields["data"])
    raise UserError(tr("This JSON is not a deck: it has no “investigator_code” and no “slots”."))


def read_json_deck(fields: Fields) -> Deck:
    warnings: list[str] = []
    if fields["investigator_code"] is None:
        raise UserError(tr("The deck has no “investigator_code”."))
    investigator = find_investigator(_code(fields["investigator_code"]))
    front = _front(investigator, _meta(fields["meta"], warnings), warnings)
    contents = Contents.of(_slots(fields["slots"], warnings))
    # Arkham Cards calls the same figure spentXp.
    spent = _xp(fields, "xp_spent" if "xp_spent" in fields else "spentXp")
    unspent = _xp(fields, "xp") + _xp(fields, "xp_adjustment") - spent
    if unspent < 0:
        warnings.append(tr("The deck has spent {xp} XP more than it had.").format(xp=-unspent))
    if fields["next_deck"]:
        warnings.append(tr("The deck has been upgraded since this version."))
    return Deck(
        name=str(fields["name"] or ""),
        investigator=investigator.code,
        front=front,
        unspent=unspent,
        source="json",
        warnings=tuple(warnings),
        **vars(contents),
    )


def _code(value: Any) -> str:
    """A code with its leading zero back, even after a spreadsheet made a decimal of it. Other text stays as it is."""
    text = str(value)[:100].strip().removesuffix(".0")
    return card_code(text) or text


def _whole_number(value: Any) -> int | None:
    return parse_number(str(value).strip().removesuffix(".0")) if isinstance(value, int | float | str) else None


def _xp(fields: Fields, key: str) -> int:
    number = 0 if fields[key] is None else _whole_number(fields[key])
    if number is None:
        raise UserError(
            tr("The deck's “{key}” should be a whole number, but is {value}.").format(
                key=key, value=quoted(fields[key])
            )
        )
    return number


def _slots(slots: Any, warnings: list[str]) -> Counter[str]:
    copies: Counter[str] = Counter()
    if slots == []:
        return copies
    if not isinstance(slots, dict) or len(slots) > _MAX_ENTRIES:
        raise UserError(
            tr("The deck has no usable “slots”, which should give each card's code and its number of copies.")
        )
    for card, quantity in slots.items():
        count = _whole_number(quantity)
        if count is None or count > MAX_COPIES:
            written = "null" if quantity is None else quoted(quantity)
            raise UserError(
                tr("The deck gives {written} as the number of copies of card {card}.").format(
                    written=written, card=quoted(card)
                )
            )
        if count < 0:
            warnings.append(
                tr("Card {card} has a quantity of {count}, and is left out.").format(card=quoted(card), count=count)
            )
        else:
            copies[_code(card)] += count
    return copies


def _meta(meta: Any, warnings: list[str]) -> Fields:
    """ArkhamDB stores this object as a string of JSON; other tools store it as it is."""
    try:
        parsed = parse_json(meta, "meta") if isinstance(meta, str) else meta
    except UserError:
        parsed = meta
    if isinstance(parsed, dict):
        return Fields(parsed)
    if parsed:
        warnings.append(tr("The deck's “meta” cannot be read, so a parallel front would be missed."))
    return Fields({})


def _front(investigator: Investigator, meta: Fields, warnings: list[str]) -> str:
    if meta["transform_into"]:
        code = _code(meta["transform_into"])
        warnings.append(
            tr("{name} has turned into card {code}. Check health and sanity against it.").format(
                name=investigator.name, code=quoted(code)
            )
        )
        return code
    if not meta["alternate_front"]:
        return investigator.code
    code = _code(meta["alternate_front"])
    front = investigator_with_code(code)
    if front and original(front) == original(investigator):
        return code
    warnings.append(
        tr("The front {code} is not a known card of {name}, so the usual one is used.").format(
            code=quoted(code), name=investigator.name
        )
    )
    return investigator.code
