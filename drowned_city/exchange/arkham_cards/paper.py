"""A manual campaign, which has no answers, as a campaign continued from a paper log."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.starting import is_optional
from drowned_city.engine.journal import Adjustment, StartAt
from drowned_city.engine.questions import Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.exchange.arkham_cards.answers import Reader, Unreadable
from drowned_city.exchange.arkham_cards.backup import Figures
from drowned_city.exchange.arkham_cards.events import note_tarot, spend_xp
from drowned_city.exchange.arkham_cards.mapping import common
from drowned_city.exchange.arkham_cards.recorder import TRAUMA, XP, Recorder, adding
from drowned_city.exchange.arkham_cards.scenarios import Pick, Reply, fact
from drowned_city.exchange.arkham_cards.theirs import TheirCampaign
from drowned_city.guide.schema import OPENING
from drowned_city.text import labelled, listed, tr

# The answers to each form in turn, by key.
Forms = Sequence[Mapping[str, Any]]


def _key(text: str) -> str:
    return name_key(text[:200].casefold().strip(" .").removeprefix("the "))


def _opening_form(recorder: Recorder) -> tuple[Question, ...]:
    return tuple(one for one in recorder.state.open if one.chapter == OPENING)


class PaperLog:
    """What the file says is only a suggestion for each form. A `start` of None is the beginning of the campaign."""

    def __init__(self, theirs: TheirCampaign) -> None:
        guide, record, party = self.guide, self._record, self._party = theirs.guide, theirs.record, theirs.party
        self._theirs = theirs
        self._everyone = {code: party.character(code) for code in party.listed()}
        living = [one for code, one in self._everyone.items() if not self._is_out(code)]
        self._players = (living or list(self._everyone.values()))[: guide.characters.max]
        titles = {
            _key(name): chapter
            for chapter in guide.chapters
            for name in (*theirs.mapping.theirs(chapter), guide.chapter_title(chapter))
        }
        names = [name for result in record.scenario_results for name in (result.scenario, result.scenario_code)]
        self._played = list(dict.fromkeys(titles[key] for key in map(_key, names) if key in titles))

    def _figures(self, code: str) -> Figures:
        return self._record.investigator_data.get(code) or Figures()

    def _is_out(self, code: str) -> bool:
        figures, facts = self._figures(code), self._everyone[code].facts
        limits = ((figures.physical, facts["health"]), (figures.mental, facts["sanity"]))
        broken = any(isinstance(limit, int) and (trauma or 0) >= limit for trauma, limit in limits)
        return bool(figures.killed or figures.insane or broken)

    def _numbers(self, code: str) -> dict[str, int]:
        figures = self._figures(code)
        trauma = {"physical": figures.physical or 0, "mental": figures.mental or 0}
        return {XP: figures.available_xp - self._earned_and_spent(code), **trauma}

    def _earned_and_spent(self, code: str) -> int:
        """A paper log starts from the XP that is unspent. The rest is added as an edit."""
        return min(self._figures(code).available_xp, self._party.xp_spent(code))

    def start(self, wanted: str | None = None) -> str | None:
        """If that is no chapter of this campaign, the one after the last whose typed name we know."""
        if wanted in self.guide.late_starts:
            return wanted
        if not self._record.scenario_results:
            return None
        orders = self._theirs.mapping.paper.orders or [[self.guide.first, *self.guide.late_starts]]
        places = [[way.index(chapter) for chapter in self._played if chapter in way] for way in orders]
        order = orders[places.index(min(places, key=lambda found: (-len(found), found)))]
        last = max((order.index(chapter) for chapter in self._played if chapter in order), default=0)
        return next((chapter for chapter in order[last + 1 :] if chapter in self.guide.late_starts), None)

    def notes(self) -> list[tuple[str, list[str]]]:
        """All that the file holds in words, under its titles."""
        notes, people = self._record.campaign_notes, self._record.campaign_notes.investigator_notes
        results = [labelled(one.scenario, one.resolution) for one in self._record.scenario_results]
        parts = [(tr("Scenarios played"), results), *((section.title, section.notes) for section in notes.sections)]
        parts += [(section.title, [str(section.count)]) for section in notes.counts if section.count]
        names = {code: character.name for code, character in self._everyone.items()}
        for counted in people.counts:
            counts = [(who, counted.counts[who]) for who in self._party.in_order(list(counted.counts))]
            parts.append((counted.title, [labelled(names.get(who, who), count) for who, count in counts]))
        for section in people.sections:
            lines = [labelled(names.get(who, who), one) for who, own in section.notes.items() for one in own]
            parts.append((section.title, lines))
        parts.append((tr("Investigators"), list(self._investigators())))
        return [(title, lines) for title, lines in parts if lines]

    def _investigators(self) -> Iterator[str]:
        for code, character in self._everyone.items():
            if character in self._players:
                line = tr("{name}: {xp_earned} unspent XP, {physical} physical and {mental} mental trauma")
            else:
                line = tr("{name}: no longer in the party")
            yield line.format(name=character.name, **self._numbers(code))

    def _replies(self) -> Iterator[Reply]:
        """Their log's boxes by position, since the titles are in the phone's language."""
        notes = self._record.campaign_notes
        yield from (fact("$difficulty", self._record.difficulty), fact("$cycle", self._record.cycle_code))
        yield Reply("$played", tuple((chapter, True) for chapter in self._played))
        for field in (XP, *TRAUMA):
            yield Reply(f"${field}", tuple((who, self._numbers(who)[field]) for who in self._everyone))
        yield from (fact(f"$section_{place}", *one.notes) for place, one in enumerate(notes.sections, 1))
        yield from (fact(f"$count_{place}", one.count or 0) for place, one in enumerate(notes.counts, 1))
        for place, counted in enumerate(notes.investigator_notes.counts, 1):
            yield Reply(f"$investigator_count_{place}", tuple(counted.counts.items()))
        for place, section in enumerate(notes.investigator_notes.sections, 1):
            lines = tuple((who, line) for who, own in section.notes.items() for line in own)
            yield Reply(f"$investigator_section_{place}", lines)

    def suggestion(self, question: Question) -> Any:
        """None where the file does not say. What was typed is matched with the options' labels."""
        bag = f"{self.guide.table.bag}_"
        if self._record.chaos_bag and question.kind == "number" and question.id.startswith(bag):
            return max(0, min(question.max, self._record.chaos_bag.get(question.id.removeprefix(bag), 0)))
        return self._read(question, self._reader(question))

    def _reader(self, question: Question) -> Reader:
        labels = {_key(label): one.id for one in question.choices for label in (one.label, self._note(one.id))}

        def fitted(pick: Pick) -> Pick:
            if isinstance(pick, str):
                return labels.get(_key(pick), pick)
            return pick if isinstance(pick, bool) else max(question.min, min(question.max, pick))

        replies = [
            one._replace(picks=tuple((key, fitted(pick)) for key, pick in one.picks or ())) for one in self._replies()
        ]
        return Reader(self._theirs.mapping.paper.over(common().paper), {}, replies)

    def _unread(self, asked: Sequence[Question]) -> list[str]:
        """The titles of the boxes, after Campaign Notes, that hold a line which no answer took."""
        read = set()
        for question in asked:
            if self._read(question, reader := self._reader(question)) is not None and not reader.lost:
                read |= {one.step for origin in reader.rules.origins(question.id) for one in reader.found(origin)}
        sections = enumerate(self._record.campaign_notes.sections[1:], 2)
        return [one.title for place, one in sections if one.notes and f"$section_{place}" not in read]

    def _read(self, question: Question, reader: Reader) -> Any:
        try:
            return reader.answer(question, reader.next_for(question), self._founded)
        except Unreadable:
            return None

    def _note(self, note: str) -> str:
        return self.guide.notes[note].text if note in self.guide.notes else note

    @cached_property
    def _founded(self) -> Playthrough:
        return self._recorder(None, []).state

    def _recorder(self, start: str | None, forms: Forms) -> Recorder:
        start_at = StartAt(chapter=start) if start else None
        recorder = Recorder(self.guide, founding(self.guide, self._players, start=start_at))
        for answers in forms:
            recorder.answer(answers)
        return recorder

    def next_form(self, start: str | None, forms: Forms) -> tuple[Question, ...]:
        """Empty once the log is filled in."""
        return _opening_form(self._recorder(start, forms))

    def convert(self, start: str | None, forms: Forms) -> Recorder:
        recorder = self._recorder(start, forms)
        members = recorder.state.log.members
        changes = [adding(XP, who, self._earned_and_spent(who)) for who in members]
        if not start:
            changes += [adding(field, who, number) for who in members for field, number in self._numbers(who).items()]
        recorder.edit(changes)
        spend_xp(recorder, self._party, {(who, XP): self._figures(who).available_xp for who in members})
        if (field := self.guide.table.bag) and self._record.chaos_bag and not _opening_form(recorder):
            ours, theirs = recorder.state.log.values[field], self._record.chaos_bag
            counts = {token: theirs.get(token, 0) for token in self.guide.fields[field].items}
            differing: Any = {token: count for token, count in counts.items() if count != ours.get(token, 0)}
            recorder.edit([Adjustment(op="set", field=field, value=differing)])
        recorder.note(["\n".join([title, *lines, ""]) for title, lines in self.notes()])
        note_tarot(recorder, self._theirs)
        return recorder

    def convert_unasked(self, start: str | None) -> Recorder:
        """With nobody to ask: the suggestions, as far as the first question that has no default either."""
        forms: list[dict[str, Any]] = []
        asked: list[Question] = []
        while questions := self.next_form(start, forms):
            answers = {one.key: one.default if (said := self.suggestion(one)) is None else said for one in questions}
            if None in answers.values():
                break
            asked += questions if forms else ()
            forms.append(answers)
        recorder = self.convert(start, forms)
        if unsaid := [one.name for one in asked if self.suggestion(one) is None and not is_optional(one)]:
            message = tr("The file does not give these, so they are blank until you correct them: {names}.")
            recorder.warn(message.format(names=listed(unsaid)))
        if unread := self._unread(asked):
            message = tr("These could not all be read, so they are kept in the notes. Enter them on the Log: {names}.")
            recorder.warn(message.format(names=listed(unread)))
        return recorder
