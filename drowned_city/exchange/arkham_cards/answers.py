"""Their answers in one chapter, read as answers to our questions."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from drowned_city.arkham.player_cards import player_card
from drowned_city.arkham.tokens import parse_number
from drowned_city.arkham.weaknesses import known_weakness
from drowned_city.engine.fields import MAX_ITEMS, Misfit
from drowned_city.engine.questions import Question
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Playthrough
from drowned_city.exchange.arkham_cards.mapping import NOTHING, Listed, Origin, StepRules
from drowned_city.exchange.arkham_cards.scenarios import Pick, Picks, Reply
from drowned_city.guide.schema import id_of_name
from drowned_city.guide.steps import RESOLUTION
from drowned_city.guide.world import WAY
from drowned_city.text import listed

_SEVERAL = ("choices", "characters", "draw")
# Replies to one question, each with the origin that names it.
Given = list[tuple[Reply, Origin]]


class Unreadable(Exception):
    """Their answer has no equal among ours."""


def card_name(code: Pick) -> str | None:
    card = known_weakness(code) or player_card(code) if isinstance(code, str) and re.match(r"\d{5}", code) else None
    return card.name if card else None


def is_at(reply: Reply, pattern: str) -> bool:
    scenario, _, step = pattern.rpartition("/")
    return fnmatchcase(reply.step, step) and (not scenario or fnmatchcase(reply.scenario.partition("#")[0], scenario))


def at_position(options: Iterable[Listed], position: Pick, is_listed: Callable[[Listed], bool]) -> Listed:
    shown = [option for option in options if is_listed(option)]
    if not isinstance(position, int) or position not in range(len(shown)):
        raise Unreadable
    return shown[position]


def _word(pick: Pick) -> str:
    return str(pick).lower() if isinstance(pick, bool) else str(pick)


def _name(key: str, pick: Pick) -> str:
    return card_name(key) or card_name(pick) or key or str(pick)


def _is_yes(pick: Pick) -> bool:
    return pick not in (0, "false", NOTHING)


class Reader:
    """`replies` are the chapter's own, and `elsewhere` those that a rule can name with their scenario.

    `used` collects the places of the replies that anything has taken, and `lost` what had no equal in a reply.
    """

    def __init__(
        self, rules: StepRules, names: Mapping[str, str], replies: Sequence[Reply], elsewhere: Sequence[Reply] = ()
    ) -> None:
        self.rules, self.names, self.replies, self._elsewhere = rules, names, replies, elsewhere
        self.used: set[int] = set()
        self._answered: set[tuple[int, str]] = set()  # By a reply's place and a question's id.
        self.lost: list[str] = []

    def get(self, name: str) -> Any:
        """`arg.NAME` in an expression: the step's last answer, or what was picked for each key."""
        picks = [pair for one in self.replies if one.step in (name, f"${name}") for pair in one.picks or ()]
        by_key: dict[str, list[Pick]] = {}
        for key, pick in picks:
            by_key.setdefault(self.names.get(key, key), []).append(self.names.get(_word(pick), pick))
        if "" in by_key or not by_key:
            return by_key.get("", [None])[-1]
        return {key: own[0] if len(own) == 1 else own for key, own in by_key.items()}

    def scope(self, state: Playthrough, who: str | None = None, **local: Any) -> Scope:
        return state.scope(who).having({"arg": self, **local})

    def found(self, origin: Origin) -> list[Reply]:
        pool = self._elsewhere if "/" in origin.step else self.replies
        return [one for one in pool if any(is_at(one, step) for step in origin.steps)]

    def waiting(self, question: Question) -> Iterator[tuple[Reply, Origin]]:
        """The replies that are left for a question."""
        for origin in (one for one in self.rules.origins(question.id) if not one.expression):
            yield from ((one, origin) for one in self.found(origin) if (one.place, question.id) not in self._answered)

    def next_for(self, question: Question) -> Given:
        """A question that is asked again takes the next reply to each step, unless it is made up of several."""
        left = sorted(self.waiting(question), key=lambda pair: pair[0].place)
        chosen: Given = []
        seen: set[tuple[str, str]] = set()
        for reply, origin in (pair for pair in left if pair[0].scenario == left[0][0].scenario):
            keys = {key for key, _ in reply.picks or () if key}
            if question.who and not question.subjects and keys and len(left) > 1 and question.who not in keys:
                continue
            marks = {(origin.step, key) for key in keys} if question.subjects else {(origin.step, "")}
            if origin.only or (origin.options and question.kind in _SEVERAL) or seen.isdisjoint(marks):
                chosen.append((reply, origin))
                seen |= marks
        return chosen

    def take(self, question: Question, replies: Iterable[Reply]) -> None:
        for reply in replies:
            # One reply may hold an answer for each of those whom we ask in turn.
            if reply.place >= 0 and not (question.who and len({key for key, _ in reply.picks or ()}) > 1):
                self._answered.add((reply.place, question.id))
            self.used.add(reply.place)

    def computed(self, question: Question, state: Playthrough, *, passed: bool) -> Any:
        """By the rule's first expression that has something to go on. Once they have `passed`, any has."""
        origins = self.rules.origins(question.id)
        for origin in (one for one in origins if one.expression):
            read = self.found(origin)
            if passed or read or not any(one.steps for one in origins):
                self.take(question, read)
                each = {one.id: self.scope(state, one.id).evaluate(origin.expression) for one in question.subjects}
                if not each:
                    return self._fitted(question, self.scope(state, question.who).evaluate(origin.expression))
                return self._fitted(question, {who: value for who, value in each.items() if value not in (None, "")})
        return None

    def _fitted(self, question: Question, value: Any) -> Any:
        try:
            return None if value is None else question.reuse(value)
        except Misfit:
            raise Unreadable from None

    def answer(self, question: Question, given: Given, state: Playthrough, so_far: Any = None) -> Any:
        """None where they say nothing, or not yet enough. `so_far` is what has been answered during play."""
        if not given:
            return self.computed(question, state, passed=False)
        self.take(question, (reply for reply, _ in given))
        picks: list[tuple[str, Pick]] = []
        for reply, origin in given:
            picks += self._renamed(reply, origin, question, state, [*_ids(so_far), *(_word(one) for _, one in picks)])
        if question.subjects:
            own = {one.id: [("", pick) for key, pick in picks if key == one.id] for one in question.subjects}
            each = {who: self._value(question, theirs, who) for who, theirs in own.items()}
            value: Any = {who: one for who, one in each.items() if one or not (one is None or question.blank)}
            if len(value) < len(own) and not (question.blank or question.purses) and not all(own.values()):
                return None
        else:
            mine = [("", pick) for key, pick in picks if key == question.who and not question.kind.startswith("char")]
            value = self._value(question, mine or picks, None)
            if question.kind in _SEVERAL and any(origin.options for _, origin in given) and _is_short(question, value):
                return None
        return self._fitted(question, value if so_far is None else _added(so_far, value))

    def _renamed(
        self, reply: Reply, origin: Origin, question: Question, state: Playthrough, picked: list[str]
    ) -> Picks:
        if reply.picks is None:
            raise Unreadable
        # What a `*` in the step's name stands for is a key like any other.
        starred = re.fullmatch(re.escape(origin.step.rpartition("/")[2]).replace(r"\*", "(.*)", 1), reply.step)
        picks = [(key or (starred[1] if starred and starred.groups() else ""), pick) for key, pick in reply.picks]
        if question.purses:  # A number is so many copies: of what the rule calls `each`, or else of its key.
            each = origin.names.get("each", True)
            picks = [one for key, pick in picks for one in _copies(key, pick, each)]
        if origin.only:
            hits = (pair for pair in picks if origin.only in (pair[0], _word(pair[1])))
            return tuple((key, pick if key == origin.only else True) for key, pick in hits)
        if origin.options:
            draws = question.next_draws(None, picked) if question.kind == "draw" else ()
            # They list a resolution that we accept, but do not offer on this route.
            choices = question.choices if question.id == RESOLUTION else question.offered
            left = [one for one in choices if not one.locked and one.id not in picked]
            offered = {one.id for one in (*draws, *left)}

            def is_listed(option: Listed) -> bool:
                scope = self.scope(state, question.who, taken=option.ours in picked)
                return (option.ours in offered or not option.while_offered) and scope.holds(option.condition)

            return tuple(("", str(at_position(origin.options, pick, is_listed).ours)) for _, pick in picks)
        names = {**self.names, **origin.names}
        return tuple((names.get(key, key), names.get(_word(pick), pick)) for key, pick in picks)

    def _value(self, question: Question, picks: Sequence[tuple[str, Pick]], who: str | None) -> Any:
        yes = [(key, pick) for key, pick in picks if _is_yes(pick)]
        match question.kind:
            case "choice" if question.journey:
                return WAY.join(str(pick) for _, pick in yes)
            case "flag":
                return any(not isinstance(pick, int) or pick > 0 for _, pick in yes)
            case "number":
                return sum(1 if (number := parse_number(_word(pick))) is None else number for _, pick in yes)
            case "text":
                return listed(_name(key, pick) for key, pick in yes)
            case "character" | "characters":
                ids = [key for key, _ in yes] if question.purses else list(dict.fromkeys(key for key, _ in yes))
            case _:
                ids = self._options(question, picks, who)
        return ids if question.kind in _SEVERAL else next(iter(ids), None)

    def _options(self, question: Question, picks: Sequence[tuple[str, Pick]], who: str | None) -> list[str]:
        """Either half of a pair may be what was chosen: a card is the key, and a kind of trauma the pick."""
        ids: list[str] = []
        for key, pick in picks:
            ours = question.next_draws(who, ids) if question.kind == "draw" else question.choices
            known = {one.id for one in ours}
            as_key, as_pick = ({_word(one), id_of_name(card_name(one) or "")} & known for one in (key, pick))
            if as_key:
                ids += [min(as_key)] * _is_yes(pick)
            elif as_pick:
                ids.append(min(as_pick))
            elif _is_yes(pick) and pick != "none":
                if question.kind not in _SEVERAL:
                    raise Unreadable
                self.lost.append(_name(key, pick))
        return ids


def _copies(key: str, pick: Pick, each: Pick) -> Picks:
    return ((key, each),) * min(pick, MAX_ITEMS) if type(pick) is int else ((key, pick),)


def _ids(answer: Any) -> list[str]:
    return answer if isinstance(answer, list) else [answer] if isinstance(answer, str) else []


def _is_short(question: Question, ids: list[str]) -> bool:
    """They pick one at a time, and may have stopped between two."""
    if question.kind == "draw":
        return len(ids) < question.count and bool(question.next_draws(None, ids))
    return len(ids) < question.min


def _added(before: Any, more: Any) -> Any:
    if isinstance(before, dict):
        return before | {who: _added(before[who], one) if who in before else one for who, one in more.items()}
    if isinstance(before, list) or type(before) is int:
        return before + more
    return more or before
