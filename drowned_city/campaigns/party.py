"""Who has fallen, and what it takes to leave the party or come back to it."""

from collections.abc import Iterable
from contextlib import suppress

from drowned_city.campaigns.actions import NewAction, amending, clean_name, free_items
from drowned_city.campaigns.sheet.fields import fatal_at
from drowned_city.engine.fields import blank
from drowned_city.engine.journal import Adjustment, Character, Edit, Entry, Join, Retraction, SideStory
from drowned_city.engine.log import LedgerLine, Member
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import ACTIVE, STATUS, LogField
from drowned_city.text import tr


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
        limit = fatal_at(state, name, who)
        if limit is not None and value >= limit:
            adjustments.insert(0, Adjustment(op="add", field=name, who=who, value=limit - 1 - value))
        elif state.guide.characters.fields[name].kind == "choice" and value not in (
            None,
            *free_items(state, name, who),
        ):
            adjustments.insert(0, Adjustment(op="set", field=name, who=who, value=None))
    return adjustments


def renaming_player(entries: Iterable[Entry], character: Character, player: str) -> NewAction:
    renamed = character.model_copy(update={"player": player and clean_name(player, tr("A player"))})
    return amending(entries, renamed, "player")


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
        cast = block.character if isinstance(block, Join) else block.becomes if isinstance(block, Edit) else None
        if isinstance(block, Join | Edit) and cast and cast.id == who:
            entries.append(Retraction(id=block.id))
        elif isinstance(block, Edit) and (left := others(block.adjustments)) != block.adjustments:
            entries.append(block.model_copy(update={"adjustments": left}) if left else Retraction(id=block.id))
        elif isinstance(block, SideStory):
            without = {"costs": others(block.costs), "results": block.results and others(block.results)}
            if (story := block.model_copy(update=without)) != block:
                entries.append(story)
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
