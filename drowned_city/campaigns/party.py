"""Changes to the party: who has fallen, leaving it or coming back, and playing with another card."""

import uuid
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from drowned_city.arkham.investigators import as_character, investigator_with_code, shown_name, transformations
from drowned_city.campaigns.action_names import ActionKind
from drowned_city.campaigns.actions import NewAction, free_items
from drowned_city.campaigns.sheet.fields import fatal_at
from drowned_city.engine.by_hand import named_in
from drowned_city.engine.fields import blank
from drowned_city.engine.journal import Adjustment, Character, Edit, Entry, Join, Retraction, SideStory
from drowned_city.engine.log import LedgerLine, Member
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import ACTIVE, STATUS, LogField
from drowned_city.text import tr

# Someone who is transformed is still that person, with that deck.
_STILL_THEIRS = ("original", "faction", "traits", "cycle")


def unreplaced(state: Playthrough) -> list[Member]:
    """Those who fell in the latest chapter and whose seat is still empty, while the campaign is undecided."""
    fates, members = state.guide.characters.fates, state.log.members
    fallen: list[str] = []
    for block in state.visits[-1].blocks if state.log.result is None or state.stranded else ():
        if isinstance(block, Join):
            player = block.character.player
            same_player = (who for who in fallen if player and members[who].character.player == player)
            gone = block.succeeds or next(same_player, fallen[0] if fallen else "")
            fallen = [who for who in fallen if who != gone]
        elif isinstance(block, LedgerLine) and block.field == STATUS and block.who:
            if block.after in fates:
                fallen += [] if block.before in fates else [block.who]
            elif block.who in fallen:
                fallen.remove(block.who)
            elif block.after == ACTIVE:
                del fallen[:1]
    return [members[who] for who in fallen]


def changing_status(state: Playthrough, who: str, status: str) -> list[Adjustment]:
    """Coming back also eases the number that was fatal, and gives up what only one may hold and another now does."""
    adjustments = [Adjustment(op="set", field=STATUS, who=who, value=status)]
    for name, value in state.log.members[who].values.items() if status == ACTIVE else ():
        limit, is_choice = fatal_at(state, name, who), state.guide.characters.fields[name].kind == "choice"
        if limit is not None and value >= limit:
            adjustments.insert(0, Adjustment(op="add", field=name, who=who, value=limit - 1 - value))
        elif is_choice and value not in (None, *free_items(state, name, who)):
            adjustments.insert(0, Adjustment(op="set", field=name, who=who, value=None))
    return adjustments


def amending(state: Playthrough, who: str, kind: ActionKind, **changed: object) -> NewAction:
    """Gives a character another `player` or other `facts`, from the moment they joined."""
    join = next(one for one in state.blocks() if isinstance(one, Join) and one.character.id == who)
    return NewAction(kind, (join.model_copy(update={"character": join.character.model_copy(update=changed)}),))


def card_for(character: Character, code: str) -> Character:
    """Who they would be as the official card with that code."""
    if (card := investigator_with_code(code)) is None:
        raise UserError(tr("No investigator has the code {code}.").format(code=code))
    new = as_character(card)
    if card not in transformations():
        return new
    kept = {name: character.facts[name] for name in _STILL_THEIRS if name in character.facts}
    return new.model_copy(update={"name": character.name, "facts": new.facts | kept | {"title": card.name}})


def change_investigator(
    state: Playthrough, who: str, into: str | Character, cause: Literal["deck"] | None = None
) -> NewAction:
    """From this point of the story on. `into` is the code of an official card, or a home-made investigator."""
    present = state.log.members[who].character
    new = card_for(present, into) if isinstance(into, str) else into
    if any(one.character.name == new.name for one in state.log.members.values() if one.id != who):
        refusal = tr("{name} is already in this campaign, and nobody can take part twice.")
        raise UserError(refusal.format(name=shown_name(new)))
    if (new.name, new.facts) == (present.name, present.facts):
        raise UserError(tr("{name} already plays with that card.").format(name=shown_name(present)))
    becomes = Character(id=who, name=new.name, facts=new.facts)
    edit = Edit(id=uuid.uuid4().hex, at=state.anchor, adjustments=(), cause=cause, becomes=becomes)
    return NewAction("change_of_card", (edit,))


def may_withdraw(state: Playthrough, who: str) -> bool:
    """Not if the campaign would then have begun with too few."""
    founders = [block.character.id for block in state.visits[0].blocks if isinstance(block, Join)]
    return who not in founders or len(founders) > state.guide.characters.min


def withdrawing(state: Playthrough, who: str) -> NewAction:
    """As if they had never joined: what was entered about them by hand goes with them."""
    name = state.log.members[who].name
    if not may_withdraw(state, who):
        raise UserError(tr("The campaign cannot begin without {name}. Have them retire instead.").format(name=name))

    def others(changes: Iterable[Adjustment]) -> tuple[Adjustment, ...]:
        return tuple(one for one in changes if one.who != who)

    entries: list[Entry] = []
    for block in (*state.blocks(), *state.dormant):
        if isinstance(block, Join) and block.character.id == who:
            entries.append(Retraction(id=block.id))
        elif isinstance(block, Edit) and who in named_in(block):
            left = others(block.adjustments)
            entries.append(block.model_copy(update={"adjustments": left}) if left else Retraction(id=block.id))
        elif isinstance(block, SideStory) and who in named_in(block):
            without = {"costs": others(block.costs), "results": block.results and others(block.results)}
            entries.append(block.model_copy(update=without))
    return NewAction("withdrawal", tuple(entries))


def newcomer_fields(state: Playthrough, character: Character) -> dict[str, LogField]:
    """What a newcomer may start with, less the fields that the story has not brought into sight."""
    fields = {name: field for name, field in state.guide.characters.fields.items() if not field.formula}
    scope = Scope(state.moment, Member(character, {name: blank(field) for name, field in fields.items()}))
    offered = {}
    for name, field in fields.items():
        with suppress(ExpressionError):
            if "newcomer" in field.show and scope.holds(field.if_):
                offered[name] = field
    return offered
