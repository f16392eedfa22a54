"""The digest by which a release with export 2 knew a campaign of Arkham Cards. It cannot be worked back from."""

from collections.abc import Mapping, Sequence
from typing import Any

from drowned_city.arkham.decks.deck import Deck

_DECK = (
    "slots other_cards unsure name investigator front unspent cards weaknesses placeholders story_cards source link "
    "warnings fan_made spending drawn"
)


def contents_as_first_read(
    record: dict[str, Any], answers: dict[str, Any], previous: Sequence[str], decks: Mapping[str, tuple[str, Deck, Any]]
) -> list[Any]:
    """What it made its digest of, from what is read now. `previous` is each input's `previous_scenario_id`."""
    inputs = [
        _without(one, "supplies", "embark_data") | {"previous_scenario_id": scenario}
        for one, scenario in zip(answers["inputs"], previous, strict=True)
    ]
    written = ", ".join(f"{person!r}: {_written(*deck)}" for person, deck in decks.items())
    return [
        _without(record, "standalone_id", "link_uuid", "tarot_reading"),
        answers | {"inputs": inputs},
        f"{{{written}}}",
    ]


def _without(part: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in part.items() if key not in keys}


def _written(code: str, deck: Deck, versions: Any) -> str:
    known = {deck.card_at(key).name for key in deck.slots if key.startswith("11")}  # It had one cycle's story cards.
    deck = deck.model_copy(update={"story_cards": tuple(name for name in deck.story_cards if name in known)})
    fields = ", ".join(f"{name}={getattr(deck, name)!r}" for name in _DECK.split())
    return f"_LocalDeck(code={code!r}, newest=Deck({fields}), spent={sum(one.spent_xp for one in versions)})"
