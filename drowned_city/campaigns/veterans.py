"""Investigators who come from an earlier campaign, by either of the two official variants."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import Field

from drowned_city.arkham.investigators import transformations
from drowned_city.campaigns.sheet.side_stories import side_stories_of
from drowned_city.engine.fields import item_label
from drowned_city.engine.journal import Adjustment, Character, Join, Stored
from drowned_city.engine.log import Member
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.guide.schema import STATUS, Guide
from drowned_city.text import tr

Variant = Literal["transfer", "epic"]
Signature = Literal["signature_card", "signature_weakness"]
_VETERAN = "veteran"


class Veteran(Stored):
    """How someone left their last campaign. `earned` is their XP over all their campaigns."""

    variant: Variant
    campaign: str = ""
    unspent: int = 0
    earned: int = 0
    physical: int = 0
    mental: int = 0
    cards: tuple[str, ...] = ()
    owed: tuple[str, ...] = ()
    signatures: dict[Signature, Literal["original", "advanced"]] = Field(default_factory=dict)
    side_stories: tuple[str, ...] = ()


def veteran_of(character: Character) -> Veteran | None:
    return Veteran.if_sound(character.attachments.get(_VETERAN))


def variant_among(characters: Iterable[Character]) -> Variant | None:
    """A campaign follows one variant: that of its first veteran."""
    return next((veteran.variant for one in characters if (veteran := veteran_of(one))), None)


def as_veteran(character: Character, veteran: Veteran) -> Character:
    """A deck is kept only in a transfer: Epic Campaign Mode takes its upgrades away."""
    kept = character.attachments if veteran.variant == "transfer" else {}
    return character.model_copy(update={"attachments": kept | {_VETERAN: veteran.model_dump(mode="json")}})


def total_earned(member: Member) -> int:
    """XP over all their campaigns. What came with a transfer was earned, and counted, in the campaign before."""
    before = veteran_of(member.character)
    earlier = before.earned - before.unspent * (before.variant == "transfer") if before else 0
    return int(member.values["xp_earned"] + max(member.values["earlier_xp"] or earlier, 0))


def side_stories_played(state: Playthrough, member: Member) -> tuple[str, ...]:
    """By id or typed title, here or in an earlier campaign."""
    before = veteran_of(member.character)
    here = (one.story or one.title for one in side_stories_of(state) if member.id in state.in_play_for[one.id])
    return *(before.side_stories if before else ()), *here


def last_party(state: Playthrough) -> list[Character]:
    """Those who saw the campaign out or fell in its last game, or else the last to fall, as beginners."""
    people, playing = state.guide.characters, state.log.playing
    since = state.visits.index(state.games[-1][0]) if state.games and playing else 0
    changed = {line.who for line in state.ledger if line.field == STATUS and line.source.visit >= since}
    fallen = [one for one in state.log.members.values() if one.id in changed and one.status in people.fates]
    latest = {one.character.player or one.id: one for one in fallen}
    seated = {one.character.player for one in playing}
    party = [*(one for player, one in latest.items() if player not in seated), *playing][-people.max :]
    joined = {one.character.id: one.character for one in state.blocks() if isinstance(one, Join)}
    turned = {one.code for one in transformations()}
    cards = (one.character for one in state.log.members.values() if one in party)
    fresh = (joined[one.id] if one.facts.get("code") in turned else one for one in cards)
    return [one.model_copy(update={"attachments": {}}) for one in fresh]


def moved(character: Character, old: Guide, new: Guide) -> Character:
    """A veteran's cards go by id only in a guide that has the item, and otherwise by name."""
    if (veteran := veteran_of(character)) is None:
        return character
    lists = {}
    for name, items in (("cards", veteran.cards), ("owed", veteran.owed)):
        theirs, ours = old.characters.fields[name], new.characters.fields[name]
        lists[name] = tuple(item if item in ours.items else item_label(theirs, item) for item in items)
    return as_veteran(character, veteran.model_copy(update=lists))


def survivors(state: Playthrough, campaign: str, variant: Variant, guide: Guide) -> list[Character]:
    """Everyone who is neither killed nor insane, made ready to join a campaign of `guide`."""
    made = []
    for member in state.log.members.values():
        if member.status not in state.guide.characters.fates:
            values = member.values
            veteran = Veteran(
                variant=variant,
                campaign=campaign,
                unspent=max(values["xp_earned"] - values["xp_spent"], 0),
                earned=total_earned(member),
                physical=values["physical"],
                mental=values["mental"],
                cards=values["cards"],
                owed=values["owed"],
                signatures={name: values[name] for name in get_args(Signature) if values[name]},
                side_stories=side_stories_played(state, member),
            )
            made.append(moved(as_veteran(member.character, veteran), state.guide, guide))
    return made


def brought_by(character: Character) -> dict[str, int | str | list[str]]:
    """What a veteran's fields start at. Empty for anyone else."""
    if (veteran := veteran_of(character)) is None:
        return {}
    values: dict[str, int | str | list[str]] = {
        "veteran_of": veteran.campaign,
        **({"xp_earned": veteran.unspent} if veteran.variant == "transfer" else {"earlier_xp": veteran.earned}),
        "physical": veteran.physical,
        "mental": veteran.mental,
        "cards": list(veteran.cards),
        "owed": list(veteran.owed),
        **{str(name): version for name, version in veteran.signatures.items()},
    }
    return {field: value for field, value in values.items() if value}


def recording_variant(character: Character, others: Iterable[Character]) -> list[Adjustment]:
    """The two variants disagree, so the log says which is in use, and a veteran by the other is refused."""
    variant, in_use = variant_among([character]), variant_among(others)
    if variant and in_use not in (None, variant):
        refusal = tr("{name} comes by another variant than the veterans before. A campaign uses only one.")
        raise UserError(refusal.format(name=character.name))
    return [Adjustment(op="set", field="veterans", value=variant)] if variant else []
