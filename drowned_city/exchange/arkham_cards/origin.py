"""The mark on a campaign that came from a backup. It is on the characters, so that it survives renaming and export."""

from drowned_city.engine.transcript import Playthrough

ORIGIN = "arkham_cards"


def came_from_backup(state: Playthrough) -> bool:
    return any(ORIGIN in member.character.attachments for member in state.log.members.values())
