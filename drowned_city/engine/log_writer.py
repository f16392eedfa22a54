"""Writes in the log. Every change passes through here, so every change has a ledger line."""

from collections import Counter
from typing import Any

from drowned_city.engine.fields import Misfit, Value, blank_sheet, changed
from drowned_city.engine.journal import DRAWN, Character
from drowned_city.engine.log import LedgerLine, Log, Member, Naming, NoteEntry, Source
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ABSENT, ACTIVE, NOTES, RETIRED, STATUS, Guide, LogField
from drowned_city.guide.steps import Operation
from drowned_city.text import either, tr


class LogWriter:
    def __init__(self, playthrough: Playthrough, naming: Naming | None) -> None:
        self._naming = naming
        self.playthrough = playthrough
        self.moment = playthrough.moment
        self.guide = playthrough.guide
        self.log = playthrough.log
        self._spared: set[str | None] = set()  # Those who met no fate, and for whom nothing fatal has changed since.

    def mount(self, guide: Guide) -> None:
        """The log gains the blank boxes of a side story."""
        self.guide = guide
        self.moment.follow(guide)
        self._spared.clear()
        sheets = [(one.values, guide.characters.fields) for one in self.log.members.values()]
        for sheet, fields in ((self.log.values, guide.fields), *sheets):
            sheet |= {name: value for name, value in blank_sheet(fields).items() if name not in sheet}

    def give_back(self, field_id: str, value: Value, source: Source, who: str | None = None) -> None:
        """A box has its whole earlier value again."""
        sheet = self.log.sheet(who)
        before, sheet[field_id] = sheet[field_id], value
        if value != before:
            self._enter(field_id, who, before, value, source)

    def go_back_to(self, earlier: Log, source: Source) -> None:
        """The dead live again, unless a number that still stands takes them."""
        for who in (None, *earlier.members):
            for field_id, value in earlier.sheet(who).items():
                self.give_back(field_id, value, source, who)
        for who, member in self.log.members.items():
            if member.status != earlier.members[who].status:
                member.fated = False
                self._move(member, earlier.members[who].status, source)
                self._check_fates(member, source)
        notes, self.log.notes = self.log.notes, earlier.notes
        for key in notes | earlier.notes:
            if notes.get(key) != earlier.notes.get(key):
                self._enter(NOTES, None, notes.get(key), earlier.notes.get(key), source)

    def enrol(self, character: Character) -> None:
        values = dict(self.moment.prepared.blank_sheet)
        self.log.members[character.id] = Member(character, values, name=self._name_of(character))
        self._spared.discard(character.id)

    def _name_of(self, character: Character) -> str:
        return (self._naming and self._naming(character)) or character.name

    def recast(self, becomes: Character, source: Source) -> None:
        """New limits may take them out, or bring them back. Someone who has not joined is left alone."""
        if member := self.log.members.get(becomes.id):
            member.character = member.character.model_copy(update={"name": becomes.name, "facts": becomes.facts})
            member.name = self._name_of(member.character)
            self._check_fates(member, source)

    def write(self, op: Operation, field_id: str, who: str | None, value: Any, source: Source) -> None:
        """Raises Misfit, having changed nothing, if the log has no such field or the field takes no such value."""
        if who is not None and who not in self.log.members:
            raise Misfit(
                tr("there is no {character} {id} in the campaign at this point").format(
                    character=self.guide.characters.one, id=who
                )
            )
        member = self.log.members[who] if who else None
        if field_id == NOTES:
            self._note(op, value, member, source)
        elif field_id == STATUS and member:
            self._status(member, value, source)
        elif field := (self.moment.prepared.personal if member else self.moment.prepared.shared).get(field_id):
            if field.frozen and not source.by_hand and Scope(self.moment, member).holds(field.frozen):
                return
            sheet = (member or self.log).values
            before = sheet.get(field_id)
            after = changed(self.log.with_party(field), before, op, value)
            if after != before:
                sheet[field_id] = after
                self._enter(field_id, who, before, after, source)
                if member and (member.fated or who not in self._spared):
                    self._check_fates(member, source)
                if member and field.kind == "list" and (not source.by_hand or source.key.startswith(DRAWN)):
                    self._bring(field, Counter(member.values[field_id]) - Counter(before), member, source)
        else:
            fault = (
                tr("the log has no field “{field}” for a character")
                if member
                else tr("the log has no field “{field}” for the campaign")
            )
            raise Misfit(fault.format(field=field_id))

    def _bring(self, field: LogField, gained: Counter[str], member: Member, source: Source) -> None:
        for item in filter(None, map(field.items.get, gained.elements())):
            for name, value in item.brings.items():
                self.write("add", name, member.id, value, Source(source.visit, item.label, source.key))

    def lift(self, fate: str, source: Source) -> None:
        """They sit out, since others may have their seats by now. A number that still stands takes them again."""
        for member in self.log.members.values():
            if member.status == fate and fate in self.guide.characters.fates:
                member.fated = False
                self._move(member, ABSENT, source)
                self._check_fates(member, source)

    def _enter(self, field: str, who: str | None, before: Value, after: Value, source: Source) -> None:
        if field not in self.moment.prepared.harmless:
            self._spared.discard(who)
        line = LedgerLine(field, who, before, after, source)
        self.playthrough.ledger.append(line)
        self.playthrough.visits[-1].blocks.append(line)

    def _note(self, op: Operation, note_id: Any, member: Member | None, source: Source) -> None:
        if not isinstance(note_id, str) or note_id not in self.guide.notes:
            raise Misfit(tr("the guide has no note “{note}”").format(note=note_id))
        text, who = self.guide.notes[note_id].text, None
        if "{name}" in text:
            if member is None:
                raise Misfit(
                    tr("the note “{note}” is about one {character}").format(
                        note=text, character=self.guide.characters.one
                    )
                )
            text, who = text.replace("{name}", member.name), member.id
        before = self.log.notes.get((note_id, who))
        after = None if op == "remove" else NoteEntry(note_id, who, text, op == "cross_out")
        if after == before:
            return
        if after:
            self.log.notes[note_id, who] = after
        else:
            del self.log.notes[note_id, who]
        self._enter(NOTES, None, before, after, source)

    def _status(self, member: Member, status: Any, source: Source) -> None:
        fates = list(self.guide.characters.fates)
        if status not in (statuses := [*fates, ACTIVE, ABSENT, RETIRED]):
            raise Misfit(tr("a status is {allowed}, not {given}").format(allowed=either(statuses), given=repr(status)))
        self.moment.fading.discard(member.id)
        graver_already = member.status in fates and statuses.index(member.status) < statuses.index(status)
        if source.by_hand or not graver_already:
            member.fated = False
            self._move(member, status, source)

    def _check_fates(self, member: Member, source: Source) -> None:
        if member.status not in (ACTIVE, ABSENT) and not member.fated:
            return
        scope, prepared = Scope(self.moment, member), self.moment.prepared
        self._spared.discard(member.id)
        if fate := next((name for name, when in prepared.fates.items() if scope.holds(when)), None):
            if member.status == ACTIVE and not source.by_hand:
                self.moment.fading.add(member.id)
            member.fated = True
            self._move(member, fate, source)
        elif member.fated and source.by_hand:
            member.fated = False
            self._move(member, ACTIVE, source)
        elif prepared.harmless:
            self._spared.add(member.id)

    def _move(self, member: Member, status: str, source: Source) -> None:
        before, member.status = member.status, status
        if status != before:
            self._enter(STATUS, member.id, before, status, source)
