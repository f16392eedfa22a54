"""The half-played campaign that a newcomer can look round in, with a game on its table."""

import json
import uuid
from collections.abc import Iterator
from typing import Any

from drowned_city.campaigns.actions import NewAction
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.library import Library
from drowned_city.campaigns.sheet.whereabouts import SAMPLE
from drowned_city.catalogue.guides import DEFAULT_GUIDE
from drowned_city.catalogue.packages import package
from drowned_city.engine.journal import Adjustment, Answer, Edit, Entry, Join
from drowned_city.exchange.script import play_script
from drowned_city.session import Session
from drowned_city.session.commands.from_json import read_command


def open_sample(library: Library) -> Campaign:
    """The sample as the player left it, or a fresh one if there is none outside the bin."""
    if kept := next((info for info in library.campaigns() if info.card.get(SAMPLE)), None):
        return library.campaign(kept.id)
    sample = json.loads((package(DEFAULT_GUIDE).folder / "sample.json").read_bytes())
    played = play_script(sample["script"])
    memo = Adjustment(op="set", field="memo", value=sample["memo"])
    actions = [*_actions(played.actions, sample), _edit(played.state.anchor, [memo])]
    campaign = library.create(library.unused_name(sample["name"]), played.guide, actions)
    with (session := Session.of(campaign)).transaction():
        for command in sample["table"]:
            session.send(read_command(command, None))
    return campaign


def _actions(scripted: list[NewAction], sample: dict[str, Any]) -> Iterator[NewAction]:
    """A script knows nothing of spending."""
    for action in scripted:
        yield NewAction(action.kind, tuple(map(_marked, action.entries)))
        for key in (entry.key for entry in action.entries if isinstance(entry, Answer)):
            if spent := sample["spending"].get(key):
                sums = [Adjustment(op="add", field="xp_spent", who=who, value=xp) for who, xp in spent.items()]
                yield _edit(key, sums)


def _marked(entry: Entry) -> Entry:
    if not isinstance(entry, Join):
        return entry
    return entry.model_copy(update={"character": entry.character.model_copy(update={"attachments": {SAMPLE: True}})})


def _edit(at: str, adjustments: list[Adjustment]) -> NewAction:
    return NewAction("edit", (Edit(id=uuid.uuid4().hex, at=at, adjustments=tuple(adjustments)),))
