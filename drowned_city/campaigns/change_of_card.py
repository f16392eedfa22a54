"""An investigator becomes another, from this point of the story on. Their XP, trauma and cards stay theirs."""

import uuid
from collections.abc import Iterable
from typing import Literal

from drowned_city.arkham.investigators import as_character, investigator_with_code, shown_name, transformations
from drowned_city.campaigns.actions import NewAction
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Character, Edit, Entry
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.text import tr

# Someone who is transformed is still that person, with that deck.
_STILL_THEIRS = ("original", "faction", "traits", "cycle")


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
    """`into` is the code of an official card, or a home-made investigator."""
    present = state.log.members[who].character
    new = card_for(present, into) if isinstance(into, str) else into
    if any(one.character.name == new.name for one in state.log.members.values() if one.id != who):
        raise UserError(
            tr("{name} is already in this campaign, and nobody can take part twice.").format(name=shown_name(new))
        )
    if (new.name, new.facts) == (present.name, present.facts):
        raise UserError(tr("{name} already plays with that card.").format(name=shown_name(present)))
    becomes = Character(id=who, name=new.name, facts=new.facts)
    edit = Edit(id=uuid.uuid4().hex, at=state.anchor, adjustments=(), cause=cause, becomes=becomes)
    return NewAction("change_of_card", (edit,))


def status_after(state: Playthrough, entries: Iterable[Entry], who: str, action: NewAction) -> str:
    """New limits can make the trauma that they have fatal, or no longer so."""
    return replay(state.guide, [*entries, *action.entries], like=state).log.members[who].status
