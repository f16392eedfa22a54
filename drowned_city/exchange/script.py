"""Plays a script: answers the engine's questions, one by one, from what a group wrote down."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from drowned_city.arkham.spelling import quoted
from drowned_city.campaigns.actions import NewAction, answering, clean_name, founding, joining, state_after
from drowned_city.campaigns.linking import links_between
from drowned_city.campaigns.party import newcomer_fields
from drowned_city.campaigns.roster import character_named, identify
from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.catalogue.guides import DEFAULT_GUIDE, load_guide, replay, with_side_stories
from drowned_city.engine.entries import visit_of
from drowned_city.engine.journal import Character, Entry, Link, StartAt
from drowned_city.engine.questions import BEGIN, Question
from drowned_city.errors import UserError
from drowned_city.exchange.script_keys import script_keys
from drowned_city.exchange.typed_answers import plain_key, read_answer, read_number
from drowned_city.guide.schema import HALF, OPENING, STATUS, Guide, LogField
from drowned_city.text import tr, tr_later

JOIN, SIDE_STORIES, OTHER_HALF = "join", "side_stories", "other_half"
MAX_ACTIONS = 500
MAX_LENGTH = 100_000
_UNKNOWN_KEY = tr_later("{where} has an unknown key, “{key}”; allowed: {allowed}.")
_REPEAT = re.compile(r"#([2-9]|[1-9][0-9]{1,3})$")


def play_halves(script: Any) -> list["PlayedScript"]:
    """The script, and then its `other_half` if it has one. The two are played in turn."""
    top = _mapping(script, tr("A play script"))
    if (other := top.pop(OTHER_HALF, None)) is None:
        return [play_script(top)]
    guide = _guide_of(top)
    halves = list(guide.halves)
    if not halves or not isinstance(other, dict):
        refusal = tr("“{key}” holds a second script, in braces, and only for a campaign that has two halves.")
        raise UserError(refusal.format(key=OTHER_HALF))
    if (first := plain_key(str(top.pop(HALF, None) or halves[0]))) not in halves:
        raise _needs(HALF, halves)
    other = {key: value for key, value in _mapping(other, OTHER_HALF).items() if key != HALF} | {"guide": guide.id}
    scripts, order = (top, other), sorted(halves, key=lambda half: half != first)
    links = links_between(order, lambda side, link: play_script(scripts[side], link).state)
    return list(map(play_script, scripts, links))


def play_script(script: Any, link: Link | None = None) -> "PlayedScript":
    top = _mapping(script, tr("A play script"))
    if "history" in top and "checksum" in top:
        raise UserError(tr("This is an exported campaign, not a play script. Add it with: drowned-city import FILE"))
    if len(json.dumps(script, ensure_ascii=False)) > MAX_LENGTH:
        refusal = tr("The script is too long: the limit is {limit:,} characters, not counting its layout.")
        raise UserError(refusal.format(limit=MAX_LENGTH))
    guide = _guide_of(top)
    people, opening = guide.characters.key, guide.questions_of(OPENING)
    if top.get(people) is None:
        refusal = tr("This is not a play script for {title}: it has no “{people}”.")
        raise UserError(refusal.format(title=guide.title, people=people))
    unknown = tr("The script has an unknown key, “{key}”; allowed: {allowed}.")
    top = _known(top, ["guide", people, "chapters", "start_at", *opening], unknown)
    if not isinstance(top[people], list):
        raise UserError(tr("{what} must be a list, in square brackets.").format(what=people))
    party = [_newcomer(guide, one, people)[0] for one in top[people]]
    start = StartAt(chapter=plain_key(str(top["start_at"]))) if "start_at" in top else None
    given = {f"{OPENING}.{key}": value for key, value in top.items() if key in opening}
    given |= _chapter_answers(guide, _mapping(top.get("chapters", {}), "“chapters”"))
    return PlayedScript(guide, founding(guide, party, start=start, link=link), given)


def _guide_of(top: dict[str, Any]) -> Guide:
    return load_guide(plain_key(str(top.get("guide") or DEFAULT_GUIDE)))


def _needs(key: str, allowed: list[str]) -> UserError:
    refusal = tr("The script needs “{id}”; allowed: {allowed}.") if allowed else tr("The script needs “{id}”.")
    return UserError(refusal.format(id=key, allowed=", ".join(allowed)))


def _chapter_answers(host: Guide, chapters: dict[str, Any]) -> dict[str, Any]:
    """By the keys of their questions."""
    chapters = {
        visit: None if answers is None else _mapping(answers, tr("The chapter {visit}").format(visit=visit))
        for visit, answers in chapters.items()
    }
    # The side stories that the guide itself may lead to, and those that the script enters.
    stories = [one for name in host.chapters for step in host.steps_of(name) for one in getattr(step, "by_way_of", ())]
    if host.side_story_currency:
        stories += [one for answers in chapters.values() if answers for one in _story_ids(answers.get(SIDE_STORIES))]
    guide = with_side_stories(host, stories)
    keys = [one for one in script_keys(guide) if one.chapter]
    # A group that writes down what it drew cannot always tell which chapter will ask for it.
    drawn = [one.key for one in keys if one.kind == "draw"]
    anywhere = [JOIN, SIDE_STORIES, *drawn] if host.side_story_currency else [JOIN, *drawn]
    unknown = tr("The script names an unknown chapter, “{key}”; allowed: {allowed}.")
    given: dict[str, Any] = {}
    for visit, answers in _known(chapters, guide.chapters, unknown, repeats=True).items():
        own = [one.key for one in keys if one.chapter == visit.partition("#")[0]]
        known = _known(answers, dict.fromkeys([*own, *anywhere]), tr(_UNKNOWN_KEY), visit, repeats=True)
        given |= {f"{visit}.{key}": value for key, value in known.items()}
    return given


def _mapping(value: Any, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UserError(tr("{what} must be a JSON object, in braces.").format(what=what))
    plain = {plain_key(key): inner for key, inner in value.items()}
    if len(plain) < len(value):
        raise UserError(tr("{what} gives one key twice, spelled in two ways.").format(what=what))
    return plain


def _known(
    given: dict[str, Any], allowed: Collection[str], complaint: str, where: str = "", *, repeats: bool = False
) -> dict[str, Any]:
    """A key whose value is null counts as left out. With `repeats`, a key may end in #2, #3 and so on."""
    as_written = {plain_key(key): key for key in allowed}  # An id may have a hyphen, as in chaos_bag_-1.
    given = {as_written.get(key, key): value for key, value in given.items()}
    for key in given:
        if (_REPEAT.sub("", key) if repeats else key) not in allowed:
            raise UserError(complaint.format(where=where, key=key[:60], allowed=", ".join(allowed)))
    return {key: value for key, value in given.items() if value is not None}


def _story_ids(given: Any) -> list[str]:
    return [plain_key(str(one)) for one in (given if isinstance(given, list) else [given]) if one is not None]


@contextmanager
def _naming(where: str) -> Iterator[None]:
    """Any refusal says where in the script it arose."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{where}: {error}") from None


def _newcomer(guide: Guide, given: Any, where: str) -> tuple[Character, dict[str, Any]]:
    """A code or a name, or an object with one of them, the player's name and what a newcomer's fields start at."""
    details = _mapping(given, where) if isinstance(given, dict) else {"code": given}
    fields = guide.characters.fields
    offered = [name for name, field in fields.items() if "newcomer" in field.show and where.endswith(JOIN)]
    details = _known(details, ["code", "name", "player", *offered], tr(_UNKNOWN_KEY), where)
    code, name, player = details.get("code", details.get("name")), details.get("name"), details.get("player", "")
    with _naming(where):
        if not isinstance(code, str | int) or isinstance(code, bool):
            raise UserError(tr("each {character} needs a code or a name.").format(character=guide.characters.one))
        if not isinstance(player, str):
            raise UserError(tr("a player's name must be text, in quotes."))
        character = character_named(guide, code, player.strip() and clean_name(player, tr("A player")))
        if name not in (None, code) and identify([character], name) != character.id:
            refusal = tr("{code} is {name}, not {typed}. Give the code or the name.")
            raise UserError(refusal.format(code=code, name=character.name, typed=quoted(name)))
        values = {field: _starting_value(fields[field], details[field]) for field in offered if field in details}
        return character, values


def _starting_value(field: LogField, typed: Any) -> Any:
    if field.kind != "number":
        return plain_key(typed) if field.kind == "choice" and isinstance(typed, str) else typed
    number = read_number(typed)
    if type(number) is not int or not field.min <= number <= field.max:
        refusal = tr("{label} cannot be {typed}; give a whole number from {min} to {max}.")
        raise UserError(refusal.format(label=field.label, typed=quoted(typed), min=field.min, max=field.max))
    return number


class PlayedScript:
    """The actions that a script's answers make, as far as they go. `given` are the answers by key."""

    def __init__(self, guide: Guide, first: NewAction, given: dict[str, Any]) -> None:
        self.guide, self.actions, self._unused = guide, [first], given
        self.state = replay(guide, first.entries)
        self.warnings: list[str] = []
        while self._set_out() or self._admit_newcomers() or self._answer_during_play() or self._answer_open():
            if len(self.actions) > MAX_ACTIONS or len(self.state.visits) > MAX_ACTIONS:
                refusal = tr("The script was still going after {limit} steps, so the guide's defaults must loop.")
                raise UserError(refusal.format(limit=MAX_ACTIONS))
        if self.state.problems:
            raise UserError(self.state.problems[0].message)
        if self.state.visits[-1].chapter == OPENING and self.state.open:
            question = self.state.open[0]
            raise _needs(question.id, [choice.id for choice in question.choices])
        self.warnings += map(self._why_unused, self._unused)

    @property
    def entries(self) -> list[Entry]:
        return [entry for action in self.actions for entry in action.entries]

    def _why_unused(self, key: str) -> str:
        state = self.state
        finished = {visit.key for visit in state.visits[: len(state.moment.played) + 1]}
        if state.open and visit_of(key) not in finished:
            return tr("{key} was not used: play stopped at {anchor}.").format(key=key, anchor=state.anchor)
        if state.log.result == "lose" and visit_of(key) not in finished:
            lost = tr("{key} was not used: this route never asks for it, as the campaign was lost in {chapter}.")
            return lost.format(key=key, chapter=state.visits[-1].key)
        return tr("{key} was not used: this route never asks for it.").format(key=key)

    def _make(self, action: NewAction, *, own_step: bool = True) -> bool:
        actions = self.actions
        actions.append(action if own_step else NewAction(actions[-1].kind, (*actions.pop().entries, *action.entries)))
        self.state = state_after(self.state, action.entries)
        return True

    def _set_out(self) -> bool:
        key = f"{visit_of(self.state.anchor)}.{SIDE_STORIES}"
        if not self.state.upcoming or key not in self._unused or not (stories := _story_ids(self._unused.pop(key))):
            return False
        if stories[1:]:
            self._unused[key] = stories[1:]
        with _naming(key):
            return self._make(entering_side_story(self.state, stories[0]))

    def _admit_newcomers(self) -> bool:
        visit, _, question = self.state.anchor.partition(".")
        key = f"{visit}.{JOIN}"
        if question != BEGIN or key not in self._unused:
            return False
        given = self._unused.pop(key)
        for one in given if isinstance(given, list) else [given]:
            character, values = _newcomer(self.guide, one, key)
            for field in [field for field in values if field not in newcomer_fields(self.state, character)]:
                del values[field]
                warning = tr("{key}: the {field} of {name} was not used: the story has not come to that yet.")
                self.warnings.append(warning.format(key=key, field=field, name=character.name))
            with _naming(key):
                self._make(joining(self.state, character, values))
        if self.state.problems:
            raise UserError(f"{key}: {self.state.problems[0].message}")
        return True

    def _hand_out_readings(self) -> None:
        """A script lists a look-up's entries in order, and numbers the questions inside them as it does any others."""
        for question in (*self.state.during_play, *self.state.open):
            name = f"{visit_of(question.key)}.{question.id}"
            named = [key for key in self._unused if _REPEAT.sub("", key) == name]
            if (question.look_up or question.within) and named and question.key not in self._unused:
                given = self._unused.pop(min(named, key=lambda key: (len(key), key)))
                if question.within or not isinstance(given, list):
                    self._unused[question.key] = given
                elif given:
                    self._unused |= {question.key: given[0]} | ({name: given[1:]} if given[1:] else {})

    def _answer_during_play(self) -> bool:
        self._hand_out_readings()
        given = [one for one in self.state.during_play if one.key in self._unused]
        # An entry that is not there yet may wait on one of another look-up.
        ready = (one for one in given if not one.look_up or str(self._unused[one.key]) in (c.id for c in one.choices))
        question = next(ready, next(iter(given), None))
        return question is not None and self._make(answering(self.state, {question.key: self._take(question)}))

    def _answer_open(self) -> bool:
        if self.state.waiting:
            return False
        asked = [one for one in self.state.open if one.key in self._unused or not one.optional]
        answers = {one.key: self._take(one) if one.key in self._unused else one.default for one in asked}
        answers = {key: answer for key, answer in answers.items() if answer is not None}
        for question in asked:
            excuse = next((one.key for one in asked if one.id == question.unless), "")
            if question.expects and question.expects > len(answers.get(question.key, ())):
                self._warn_of_too_few(question, excused=bool(answers.get(excuse)))
        # Turning the page, and the opening form, belong to the step before, so that every undo changes the log.
        own_step = not self.state.upcoming and self.state.visits[-1].chapter != OPENING
        return bool(answers) and self._make(answering(self.state, answers), own_step=own_step)

    def _warn_of_too_few(self, question: Question, *, excused: bool) -> None:
        if not question.unless:
            warning = tr("{key}: this ending calls for an answer for everyone. Nothing is recorded for the others.")
        else:
            warning = tr("{key} names nobody, so nothing is recorded. If that is right, add “{flag}”: true.")
        if not excused:
            self.warnings.append(warning.format(key=question.key, flag=question.unless))

    def _take(self, question: Question) -> Any:
        answer = read_answer(question, self._unused.pop(question.key), self.state)
        if isinstance(answer, dict) and isinstance(question.default, dict):
            answer = question.default | answer
        return self._without_those_just_lost(question, answer)

    def _without_those_just_lost(self, question: Question, answer: Any) -> Any:
        """A group may not have noticed that a story took someone out just before they would have been asked about."""
        by_character = isinstance(answer, dict) and question.subjects
        if not (by_character or (question.kind == "characters" and isinstance(answer, list))):
            return answer
        visit = len(self.state.visits) - 1
        fallen = {line.who for line in self.state.ledger if line.field == STATUS and line.source.visit == visit}
        lost = [who for who in answer if who in fallen - {one.id for one in question.subjects or question.choices}]
        warning = tr("{key}: {name} takes no further part.")
        self.warnings += (warning.format(key=question.key, name=self.state.log.members[who].name) for who in lost)
        if isinstance(answer, dict):
            return {who: value for who, value in answer.items() if who not in lost}
        return [who for who in answer if who not in lost]
