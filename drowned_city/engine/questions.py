"""A question as it is put to the group, and what counts as an answer to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from drowned_city.engine.fields import MAX_TEXT, Misfit, counted, whole_number
from drowned_city.engine.journeys import Survey
from drowned_city.engine.purses import Purse
from drowned_city.guide.steps import LookUp, Story
from drowned_city.text import listed, tr

BEGIN = "begin"


class Passage(NamedTuple):
    """`step` is the guide's step that tells it."""

    text: str
    title: str = ""
    page: str = ""
    step: Story | None = None


class Choice(NamedTuple):
    """`locked` says why it cannot be taken. One that is not `offered` is accepted, but not shown.

    `outcome` is what taking it leads to or reveals. In a draw, `weight` is how many copies are left, and a `shared` one
    has a copy fewer for each that another character has just drawn.
    """

    id: str
    label: str
    detail: str = ""
    locked: str = ""
    offered: bool = True
    suits: tuple[str, ...] = ()
    weight: int = 1
    outcome: str = ""
    shared: bool = False
    ticked: bool = False
    tucked: bool = False
    cost: int = 1


# What can be drawn next, for this character (if any), after what has been drawn so far.
Pile = Callable[[str | None, Sequence[str]], Sequence[Choice]]


@dataclass(frozen=True)
class Question:
    """The answer, by kind: choice and character an id; choices, characters and draw a list of ids; number an int;
    flag and begin a bool; text a str. With `subjects`, it is a mapping from each one's id to such an answer.

    `blank` names the answer of leaving a subject out, or of putting off a draw, where that is allowed.
    `default` is None where the group must say.
    """

    key: str
    id: str
    chapter: str
    kind: str
    name: str
    prompt: str
    detail: str = ""
    intro: Passage | None = None
    choices: tuple[Choice, ...] = ()
    subjects: tuple[Choice, ...] = ()
    unique: bool = False
    alike: Mapping[str, str] = field(default_factory=dict, compare=False)
    on_credit: bool = False  # two alike are accepted all the same, though no screen allows them
    blank: str = ""
    min: int = 0
    max: int = 0
    count: int = 1
    pile: Pile | None = field(default=None, compare=False)
    random: bool = False
    default: Any = None
    during_play: bool = False
    who: str | None = None  # the character whose choice it is, where it is not the group's
    all_blank: str = ""
    suggested: str | None = None
    optional: bool = False
    tucked: bool = False
    expects: int = 0
    unless: str | None = None
    look_up: LookUp | None = None
    within: str = ""  # the key of the look-up in whose entry it is asked
    journey: Survey | None = field(default=None, compare=False, repr=False)
    purses: Mapping[str | None, Purse] = field(default_factory=dict, hash=False)  # by subject, where copies count

    @staticmethod
    def of(fields: dict[str, Any]) -> "Question":
        """Takes over a dict of all its fields, in a twentieth of the time that a frozen `__init__` needs."""
        question = object.__new__(Question)
        object.__setattr__(question, "__dict__", fields)
        return question

    @property
    def takes_one_tap(self) -> bool:
        return self.kind in ("choice", "character") and not (self.subjects or self.journey)

    @property
    def is_anyones(self) -> bool:
        """What happens in the middle of a game is for whoever saw it to say, unless it is asked of someone."""
        return bool(self.during_play or self.within) and not (self.subjects or self.who)

    @property
    def offered(self) -> list[Choice]:
        return [choice for choice in self.choices if choice.offered]

    @property
    def open_choices(self) -> list[Choice]:
        return [choice for choice in self.offered if not choice.locked]

    @property
    def is_priced(self) -> bool:
        return any(one.cost != 1 for one in self.choices)

    def on_sale(self, *taken: str) -> list[Choice]:
        """What somebody can have, or has `taken`."""
        free = {one.id for one in self.open_choices if any(purse.wares[one.id].most for purse in self.purses.values())}
        return [one for one in self.choices if one.id in free or one.id in taken]

    def accept(self, value: Any) -> Any:
        """Returns the answer, or raises Misfit saying what is allowed."""
        answer = self._fitting(value)
        least = min(self.min, len(self.subjects))
        if self.kind == "flag" and least and sum(answer.values()) < least:
            raise Misfit(tr("pick at least {least} of {allowed}").format(least=least, allowed=_allowed(self.subjects)))
        return answer

    def _fitting(self, value: Any) -> Any:
        if not self.subjects:
            return self._accept_one(value, None)
        if not isinstance(value, dict):
            raise Misfit(tr("an answer is needed for each of {names}").format(names=_allowed(self.subjects)))
        for who in value:
            _pick(self.subjects, who)
        missing = [subject.label for subject in self.subjects if subject.id not in value]
        if missing and not (self.blank or self.purses):
            raise Misfit(tr("an answer is needed for {names}").format(names=listed(missing)))
        answer = {one.id: self._accept_one(value[one.id], one.id) for one in self.subjects if one.id in value}
        if not self.on_credit and (twice := self.taken_twice(answer)):
            free = [choice for choice in self.choices if choice.id not in answer.values()]
            fault = tr("“{given}” is taken twice, and no two may be alike; still free: {allowed}")
            raise Misfit(fault.format(given=twice, allowed=_allowed(free)))
        return answer

    def taken_twice(self, answer: Any) -> Any:
        """What two subjects have both answered, where no two may be alike."""
        picks = answer.items() if isinstance(answer, dict) else ()
        return next((pick for who, pick in picks if pick and self.taken_by(answer, who, pick)), None)

    def taken_by(self, answer: Mapping[str, Any] | None, who: str, pick: Any) -> str:
        """Where no two may be alike, the name of another subject who has that `pick` in this answer."""
        if not (self.unique and answer):
            return ""
        same = self.alike.get(str(pick), pick)
        taken = [same, *(one for one, other in self.alike.items() if other == same)]
        return next((one.label for one in self.subjects if one.id != who and answer.get(one.id) in taken), "")

    def reuse(self, stored: Any) -> Any:
        """Accepts a stored answer, less what it says of characters who are no longer asked about."""
        if self.subjects and isinstance(stored, dict):
            stored = {one.id: stored[one.id] for one in self.subjects if one.id in stored}
        elif self.kind == "characters" and isinstance(stored, list):
            stored = [one.id for one in self.choices for _ in range(stored.count(one.id))]
        return self._fitting(stored)

    def unoffered(self, answer: Any) -> list[Choice]:
        """What an accepted answer takes that the question does not show. Any journey can be made on the map."""
        parts = answer.values() if isinstance(answer, dict) else [answer]
        taken = [one for part in parts for one in (part if isinstance(part, list) else [part])]
        return [] if self.journey else [one for one in self.choices if not one.offered and one.id in taken]

    def _accept_one(self, value: Any, who: str | None) -> Any:
        match self.kind:
            case "choice" | "character":
                return _pick(self.choices, value).id
            case "choices" | "characters":
                picked = [_pick(self.choices, one).id for one in _as_list(value, self.choices)]
                if purse := self.purses.get(who):
                    purse.check(picked)
                else:
                    picked = list(set(picked))
                if not self.min <= len(picked) <= self.max:
                    fault = tr("pick {least} to {most} of {allowed}")
                    raise Misfit(fault.format(least=self.min, most=self.max, allowed=_allowed(self.choices)))
                return sorted(picked, key=[one.id for one in self.choices].index) if picked[1:] else picked
            case "number":
                if not self.min <= whole_number(value) <= self.max:
                    fault = tr("{given} is not allowed; give a number from {least} to {most}")
                    raise Misfit(fault.format(given=value, least=self.min, most=self.max))
            case "text":
                if not isinstance(value, str) or len(value) > MAX_TEXT:
                    raise Misfit(tr("text of at most {most:,} characters is needed").format(most=MAX_TEXT))
            case "draw":
                return [choice.id for choice in self.drawn(value, who)]
            case _:
                if not isinstance(value, bool):
                    raise Misfit(tr("{given} is not allowed; give true or false").format(given=repr(value)))
        return value

    def next_draws(self, who: str | None, so_far: Sequence[str]) -> Sequence[Choice]:
        return self.pile(who, so_far) if self.pile else ()

    def drawn(self, value: Any, who: str | None) -> list[Choice]:
        """Each draw must have been possible after those before it. A draw ends early only if the pile runs out."""
        ids = _as_list(value, self.next_draws(who, []))
        drawn: list[Choice] = []
        for one in ids[: self.count]:
            drawn.append(_pick(self.next_draws(who, [choice.id for choice in drawn]), one))
        more = len(ids) < self.count and any(one.offered for one in self.next_draws(who, [one.id for one in drawn]))
        short = more and (ids or not self.blank)
        if short or len(ids) > self.count:
            fault = tr("give {count}, in the order drawn, from {allowed}")
            raise Misfit(fault.format(count=self.count, allowed=_allowed(self.next_draws(who, []))))
        return drawn

    def words(self, answer: Any) -> str:
        """An accepted answer as a player would say it."""
        if not self.subjects:
            return self._words_of_one(answer, None)
        if self.kind == "flag":
            return listed(one.label for one in self.subjects if answer.get(one.id)) or tr("Nobody")
        said = [
            tr("{name}: {answer}").format(name=one.label, answer=self._words_of_one(answer[one.id], one.id))
            for one in self.subjects
            if answer.get(one.id, "") != ""
        ]
        return "; ".join(said) if answer else self.all_blank or self.blank or tr("None")

    def _words_of_one(self, answer: Any, who: str | None) -> str:
        if self.kind in ("choice", "character"):
            return _pick(self.choices, answer).label
        if self.kind in ("choices", "characters"):
            picked = (counted(one.label, answer.count(one.id)) for one in self.choices if one.id in answer)
            return listed(picked) or tr("None")
        if self.kind == "draw":
            return listed(choice.label for choice in self.drawn(answer, who)) or self.blank
        return (tr("Yes") if answer else tr("No")) if isinstance(answer, bool) else str(answer)


def shortfall(questions: Sequence[Question], answers: Mapping[str, Any]) -> str:
    """Says so, if a form's answers name fewer characters than it expects and nothing excuses that."""
    by_id = {one.id: one for one in questions}
    for question in questions:
        excuse = by_id.get(question.unless or "")
        given = answers.get(question.key) or {}
        if not question.expects or len(given) >= question.expects or (excuse and answers.get(excuse.key)):
            continue
        if excuse:
            return tr("Say {name}, or tick “{excuse}”.").format(name=question.name, excuse=excuse.prompt)
        missing = listed(one.label for one in question.subjects if one.id not in given)
        return tr("This ending needs an answer for {names}: {name}.").format(names=missing, name=question.name)
    return ""


def resolution_words(resolution: str) -> str:
    if resolution[1:].isdecimal():
        return tr("Resolution {number}").format(number=resolution[1:])
    return tr("No resolution") if resolution == "no_resolution" else resolution.replace("_", " ").capitalize()


def _allowed(choices: Sequence[Choice]) -> str:
    open_to_us = [choice for choice in choices if not choice.locked]
    names = [f"{one.id} ({one.label})" if one.id.isdigit() and one.id != one.label else one.id for one in open_to_us]
    return ", ".join(names) or tr("nothing")


def _as_list(value: Any, choices: Sequence[Choice]) -> list[Any]:
    if not isinstance(value, list):
        raise Misfit(tr("a list is needed, from {allowed}").format(allowed=_allowed(choices)))
    return value


def _pick(choices: Sequence[Choice], value: Any) -> Choice:
    for choice in choices:
        if choice.id == value:
            break
    else:
        raise Misfit(
            tr("“{given}” is not allowed here; allowed: {allowed}").format(given=value, allowed=_allowed(choices))
        )
    if choice.locked:
        fault = tr("“{given}” is locked: {reason}; allowed: {allowed}")
        raise Misfit(fault.format(given=value, reason=choice.locked.rstrip("."), allowed=_allowed(choices)))
    return choice
