"""A deck, as it is read from a file and kept with its investigator."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field, JsonValue

from drowned_city.arkham.attached_deck import DECK
from drowned_city.arkham.investigators import Investigator, find_investigator, investigator_with_code, original
from drowned_city.arkham.player_cards import RANDOM_BASIC_WEAKNESS, PlayerCard, player_card
from drowned_city.arkham.spelling import name_key
from drowned_city.arkham.weaknesses import known_weakness
from drowned_city.engine.journal import Character, Stored
from drowned_city.errors import UserError
from drowned_city.text import tr

MAX_COPIES = 999

Part = Literal["slots", "extra"]
PARTS: tuple[Part, ...] = ("slots", "extra")
# For each line of an upgrade sheet, by its place: the boxes ticked, and what was written on it.
Sheet = dict[int, tuple[int, str]]


def less(copies: Mapping[str, int], gone: Mapping[str, int]) -> dict[str, int]:
    """What is left. A search prices every result, and Counter's subtraction takes several times as long."""
    if not gone:
        return dict(copies)
    return {code: left for code, count in copies.items() if (left := count - gone.get(code, 0)) > 0}


class OtherCard(Stored):
    """What a deck says of a card that is not in our table, such as a fan-made one."""

    name: str
    subtitle: str = ""
    type: str = ""
    level: int | None = None
    flags: tuple[str, ...] = ()


class FanMadeInvestigator(Stored):
    name: str
    title: str
    faction: str
    traits: tuple[str, ...]
    health: int
    sanity: int
    willpower: int
    intellect: int
    combat: int
    agility: int


class Deck(Stored):
    """`investigator` is the code as the deck gives it, and `front` the code whose health and sanity count."""

    name: str = ""
    investigator: str
    front: str
    source: Literal["json", "text", "octgn"]
    link: str | None = None
    warnings: tuple[str, ...] = ()
    fan_made: FanMadeInvestigator | None = None

    # Copies by the code of a card's first printing, or by its key in `other_cards`.
    slots: dict[str, int] = {}
    other_cards: dict[str, OtherCard] = {}
    unsure: tuple[str, ...] = ()  # Each stands for any card of its name: the list gave no level or subtitle.
    drawn: tuple[str, ...] = ()  # The weaknesses that were drawn in the app.

    # Its summary, which follows from the slots. It is stored so that a quick look needs no table.
    cards: int = 0
    weaknesses: tuple[str, ...] = ()
    placeholders: int = 0
    story_cards: tuple[str, ...] = ()

    # Only JSON tells these. `back` is empty where they are unknown.
    back: str = ""
    taboo: int | None = None
    extra: dict[str, int] = {}  # A second deck, such as parallel Jim's spirits.
    side: dict[str, int] = {}  # Cards that the player has an eye on.
    ignored: dict[str, int] = {}  # Copies in `slots` that count toward no size or limit.
    exiled: dict[str, int] = {}  # On the way to this version.
    used: dict[str, int] = {}  # Cards such as Refine that earned a discount on the way to this version.
    sheets: dict[str, Sheet] = {}
    meta: dict[str, JsonValue] = {}  # The rest of the site's `meta`, with the choices made in building it.

    # The site's own account. `spending` has the key of each version, oldest first, with the XP that it spent.
    unspent: int | None = None
    spending: tuple[tuple[str, int | None], ...] = ()
    adjustment: int = 0
    earlier: tuple["Deck", ...] = Field((), exclude=True)
    follows: bool = Field(False, exclude=True)  # Its site has a version before it.

    @property
    def lists_cards(self) -> bool:
        """If not, it came or was saved without them. Only its summary is known, and nothing is priced or checked."""
        return bool(self.slots)

    def card_at(self, key: str) -> PlayerCard:
        """As much as is known of it. An unknown card is named by its code."""
        if other := self.other_cards.get(key):
            return PlayerCard(key, other.name, other.subtitle, other.type, other.level, other.flags)
        card = player_card(key) or PlayerCard(key, key)
        return card._replace(subtitle="", level=None) if key in self.unsure else card

    def listed(self, copies: Mapping[str, int] | None = None) -> list[tuple[PlayerCard, int]]:
        """Its cards, or these, by name and level."""
        found = [(self.card_at(key), count) for key, count in (self.slots if copies is None else copies).items()]
        return sorted(found, key=lambda one: (name_key(one[0].name), one[0].level or 0, one[0].code))

    def part(self, part: Part) -> Counter[str]:
        return Counter(self.slots if part == "slots" else self.extra)

    def copies_of(self, code: str, part: Part) -> int:
        return (self.slots if part == "slots" else self.extra).get(code, 0)

    def both_parts(self) -> Counter[str]:
        return self.part("slots") + self.part("extra")

    def on_line(self, code: str, place: int) -> tuple[int, str]:
        """The boxes ticked on that line of a card's sheet, and what is written there."""
        return self.sheets.get(code, {}).get(place, (0, ""))

    def written_on(self, code: str, place: int) -> list[str]:
        """What fills the blanks of a line, once all its boxes are ticked. A card is there by its code."""
        ticks, written = self.on_line(code, place)
        return list(filter(None, written.split("^"))) if ticks >= self.card_at(code).sheet[place].xp else []

    def ticks(self, code: str) -> int:
        return sum(ticks for ticks, _ in self.sheets.get(code, {}).values())

    def changed(self, **fields: Any) -> Self:
        """With what follows from its slots brought up to date."""
        deck = self.model_copy(update=fields)
        held = [(deck.card_at(key), copies) for key, copies in deck.slots.items() if key != RANDOM_BASIC_WEAKNESS]
        weaknesses = [
            known.name if card.code not in deck.unsure and (known := known_weakness(card.code)) else card.name
            for card, copies in held
            for _ in range(copies * ("basic_weakness" in card.flags))
        ]
        derived = {
            "cards": sum(deck.slots.values()),
            "weaknesses": tuple(sorted(weaknesses)),
            "placeholders": deck.slots.get(RANDOM_BASIC_WEAKNESS, 0),
            "story_cards": tuple(sorted({card.name for card, _ in held if card.is_story})),
        }
        return deck.model_copy(update=derived)

    def with_drawn(self, code: str) -> Self:
        """With that basic weakness in place of one that was still to draw."""
        slots = Counter(self.slots)
        slots.update({RANDOM_BASIC_WEAKNESS: -1, code: 1})
        deck = self.changed(slots=dict(+slots), drawn=(*self.drawn, code), used={})
        if self.lists_cards:
            return deck
        weaknesses = tuple(sorted(self.weaknesses + deck.weaknesses))
        return self.model_copy(
            update={"weaknesses": weaknesses, "placeholders": self.placeholders - 1, "drawn": deck.drawn}
        )

    def completed_by(self, other: "Deck") -> Self:
        """What its kind of file leaves open is taken to be as in another version of it."""
        if not self.lists_cards or not (self.unsure or (other.back and not self.back)):
            return self
        slots, unsure = Counter(self.slots), set(self.unsure)
        for key in self.unsure:
            card = player_card(key) or self.card_at(key)
            alike = (other.card_at(one) for one in other.slots if one not in other.unsure)
            meant = [
                one.code
                for one in alike
                if one.name == card.name and (self.source == "octgn" or (one.level or 0) == (card.level or 0))
            ]
            if meant and key in slots:
                copies = [one for one in meant for _ in range(other.slots[one])] + meant[-1:] * slots[key]
                slots.update(copies[: slots.pop(key)])
                unsure.remove(key)
        borrowed: dict[str, Any] = {}
        if other.back and not self.back:
            borrowed = {field: getattr(other, field) for field in ("back", "taboo", "extra", "side", "meta")}
            borrowed["ignored"] = dict(Counter(other.ignored) & slots)
            borrowed["sheets"] = {code: sheet for code, sheet in other.sheets.items() if code in slots}
        return self.changed(slots=dict(slots), unsure=tuple(sorted(unsure)), **borrowed)

    @property
    def card(self) -> Investigator:
        """The card this deck starts as: a parallel front as it is, a reprint or promo as its original."""
        if self.fan_made:
            return Investigator(
                code=self.investigator, elder_sign="variable", product="", cycle="", **dict(self.fan_made)
            )
        printing = find_investigator(self.investigator if self.turned_into else self.front)
        return find_investigator(printing.same_as or printing.code)

    @property
    def card_in_play(self) -> Investigator:
        return investigator_with_code(self.turned_into or "") or self.card

    @property
    def person(self) -> str:
        """The same for every printing and version of its investigator."""
        return name_key(self.card.name) if self.fan_made else original(self.card).code

    @property
    def version(self) -> str:
        """Tells one upgrade from the next on its site. Empty where the deck does not say."""
        return self.spending[-1][0] if self.spending and self.spending[-1][0] != "/None" else ""

    @property
    def counts_xp(self) -> bool:
        """A deck that was never upgraded on its site has 0 unspent, whatever was done to its cards."""
        return bool(self.unspent or (self.spending and self.spending[-1][1] is not None))

    @property
    def turned_into(self) -> str | None:
        """The code of the card that has replaced the investigator, such as the Lost Homunculus."""
        if self.front == self.investigator:
            return None
        front, own = investigator_with_code(self.front), investigator_with_code(self.investigator)
        return None if front and own and original(front) == original(own) else self.front

    def to_json(self) -> dict[str, JsonValue]:
        """Its warnings are left out: they are words, and were for the moment of reading it."""
        return self.model_dump(mode="json", exclude={"warnings"}, exclude_defaults=True)

    @classmethod
    def from_json(cls, stored: JsonValue) -> Self:
        if (deck := cls.if_sound(stored)) is None:
            raise UserError(tr("The saved deck is damaged. Attach it again."))
        return deck


def attached_deck(character: Character) -> Deck | None:
    stored = character.attachments.get(DECK)
    return None if stored is None else Deck.from_json(stored)


def with_deck(character: Character, deck: Deck | None) -> Character:
    """For someone who has yet to join."""
    attachments = character.attachments | {DECK: deck.to_json()} if deck else character.attachments
    return character.model_copy(update={"attachments": attachments})
