"""The investigators of one campaign in a backup, with their local decks."""

import hashlib
import json
from typing import Any, NamedTuple

from drowned_city.arkham.decks.deck import Deck, with_deck
from drowned_city.arkham.investigators import as_character, investigator_with_code, original
from drowned_city.engine.journal import Character
from drowned_city.errors import UserError
from drowned_city.exchange.arkham_cards.backup import Answers, DeckVersion, TheirBackup, TheirRecord, read_part
from drowned_city.exchange.decks.reading import read_deck
from drowned_city.storage.older.backup_marks import contents_as_first_read
from drowned_city.text import tr

# The mark on a campaign that came from a backup. It is on the characters, so that it survives renaming and export.
ORIGIN = "arkham_cards"


class _LocalDeck(NamedTuple):
    code: str
    newest: Deck
    versions: list[DeckVersion]


def _person(code: str) -> str:
    card = investigator_with_code(code)
    return original(card).code if card else code


def _digest(contents: object) -> str:
    return hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()[:16]


class Party:
    """`mark` is their id for the campaign, with a digest that changes as it is played."""

    def __init__(self, backup: TheirBackup, record: TheirRecord, answers: Answers) -> None:
        self._record, self._answers = record, answers
        self.warnings: list[str] = []
        chains = [self._follow(backup, deck.uuid) for deck in record.deck_ids if deck.local]
        self._decks = {_person(deck.code): deck for deck in chains if deck}
        if not all(deck.local for deck in record.deck_ids):
            self.warnings.append(
                tr("Decks kept on ArkhamDB are not in a backup. Attach them on the Log page to record the XP spent.")
            )
        self._dumped = record.model_dump(mode="json"), answers.model_dump(mode="json")
        self.mark = [record.uuid, _digest([*self._dumped, repr(self._decks)])]

    def has_mark(self, mark: list[Any]) -> bool:
        """Whether the import that left it was of this campaign as it stands."""
        return mark[:1] == self.mark[:1] and (mark == self.mark or mark[1:] == [self._older_digest()])

    def _older_digest(self) -> str:
        previous = [one.previous_scenario_id for one in self._answers.inputs]
        return _digest(contents_as_first_read(*self._dumped, previous, self._decks))

    def _follow(self, backup: TheirBackup, uuid: str) -> _LocalDeck | None:
        chain: dict[str, DeckVersion] = {}
        try:
            while uuid in backup.decks_by_id and uuid not in chain:
                version = chain[uuid] = read_part(DeckVersion, backup.decks_by_id[uuid])
                if not version.next_deck_id:
                    break
                uuid = version.next_deck_id.uuid
            else:
                self.warnings.append(tr("A deck is missing from the backup, whole or in part. Check the XP spent."))
            if not chain:
                return None
            newest = read_deck(json.dumps(backup.decks_by_id[next(reversed(chain))]))
        except UserError as error:
            self.warnings.append(tr("A deck was left out. {cause}").format(cause=error))
            return None
        return _LocalDeck(newest.investigator, newest, list(chain.values()))

    def listed(self) -> list[str]:
        """Everyone who was added to the campaign, whether or not they have played."""
        codes = self._record.non_deck_investigators
        people = set(map(_person, codes))
        return [*dict.fromkeys(codes), *(deck.code for person, deck in self._decks.items() if person not in people)]

    def in_order(self, codes: list[str]) -> list[str]:
        """As they were added. The order of a JSON object's keys means nothing."""
        places = {code: place for place, code in enumerate(self.listed())}
        return sorted(codes, key=lambda code: (places.get(code, len(places)), code))

    def character(self, code: str) -> Character:
        """They keep the code that their answers use, with the health and sanity of the front that is played."""
        if not (card := investigator_with_code(code)):
            message = tr("It has an investigator whom this app does not know, with the code {code}.")
            raise UserError(message.format(code=code[:40]))
        deck = self._decks.get(_person(code))
        front = investigator_with_code(deck.newest.front if deck else self._record.investigator_printings.get(code, ""))
        played = front if front and original(front) == original(card) else card
        character = as_character(played).model_copy(update={"id": code, "attachments": {ORIGIN: self.mark}})
        return with_deck(character, deck.newest if deck else None)

    def has_deck(self, code: str) -> bool:
        return _person(code) in self._decks

    def xp_spent(self, code: str) -> int:
        if deck := self._decks.get(_person(code)):
            return sum(version.spent_xp for version in deck.versions)
        record = self._record
        typed = (record.adjusted_investigator_data if record.guided else record.investigator_data).get(code)
        return typed.spent_xp if typed else 0

    def xp_adjusted(self, code: str, earned: int) -> int:
        """What the player added to their deck's XP by hand, of those who had `earned` this when it was last saved.

        Their app writes XP from the story into the same field, so what the upgrades did not pay out is left aside.
        """
        versions = deck.versions if (deck := self._decks.get(_person(code))) else []
        adjusted = sum(one.xp_adjustment for one in versions)
        carried = sum(one.xp + one.xp_adjustment - one.spent_xp for one in versions[:-1])
        paid_out = sum(one.xp for one in versions) - carried
        return adjusted - max(0, min(earned - paid_out, sum(max(0, one.xp_adjustment) for one in versions)))
