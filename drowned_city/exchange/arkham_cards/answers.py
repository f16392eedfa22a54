"""One chapter of a guided campaign, read as answers to our questions."""

from collections.abc import Iterator
from typing import Any

from drowned_city.arkham.weaknesses import known_weakness
from drowned_city.engine.fields import Misfit
from drowned_city.engine.list_items import id_of_name
from drowned_city.engine.questions import Question
from drowned_city.exchange.arkham_cards.backup import Input
from drowned_city.exchange.arkham_cards.mapping import ChapterRules, QuestionRule, mapping


class Unreadable(Exception):
    """Their answer has no equal among ours."""

    def __init__(self, step: str) -> None:
        self.step = step


class TheirChapter:
    """Their answers in one chapter or side story. It is `closed` once its decks are saved, or they `left` it."""

    def __init__(self, inputs: list[Input], rules: ChapterRules, *, left: bool = False) -> None:
        self.inputs, self.rules, self.left = inputs, rules, left
        self.questions = mapping().questions | rules.questions
        self.closed = left or any(one.type == "decision" for one in self.at(mapping().deck_steps))

    def at(self, steps: tuple[str, ...]) -> list[Input]:
        return [one for one in self.inputs if one.is_one_of(steps)]

    def picks(self, steps: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        """Each key, which is usually an investigator's code, with each id picked for it."""
        for one in self.at(steps):
            yield from ((key, pick) for key, picks in (one.choices or {}).items() for pick in picks)

    def party(self) -> list[str]:
        return list(dict.fromkeys(who for who, _ in self.picks(mapping().party_steps)))

    def unknown_steps(self, also_known: tuple[str, ...] = ()) -> list[str]:
        """With those menu items that are out of range."""
        asked = [step for rule in self.questions.values() for step in rule.steps]
        known = (*mapping().common_steps, *asked, *self.rules.glyph_steps, *also_known)
        unknown = [one for one in self.inputs if one.step and not one.is_one_of(known)]
        menu = range(mapping().lowest_menu_item, len(self.rules.buttons))
        unknown += [one for one in self.at((mapping().menu_step,)) if one.choice not in menu]
        # The position after the entries is a free note.
        entries = range(len(self.rules.log_entries) + 1)
        unknown += [one for one in self.at((mapping().log_step,)) if one.choice not in entries]
        return [one.step for one in unknown]

    def came_to(self, question: Question) -> bool:
        """Whether they got past this question, rather than stopping before it."""
        rule = self.questions.get(question.id)
        if self.left or rule is None:
            return self.closed
        return (self.closed and not rule.after_decks) or (rule.read == "position" and bool(self.at(rule.steps)))

    def happened(self, step: str, names: tuple[str | None, ...]) -> list[str]:
        chosen = {one.choice for one in self.at((step,))}
        return [name for position, name in enumerate(names) if name and position in chosen]

    def log_entries(self) -> list[str]:
        return self.happened(mapping().log_step, self.rules.log_entries)

    def answer_to(self, question: Question) -> Any:
        """None where they gave none. Raises Unreadable where theirs does not fit."""
        if question.id in (*self.log_entries(), *self.happened(mapping().menu_step, self.rules.buttons)):
            return True
        if not (rule := self.questions.get(question.id)):
            return None
        given = self.at(rule.steps)
        if rule.read == "glyphs":
            found = [glyph for step, glyph in self.rules.glyph_steps.items() if self._said_yes(step)]
            value: Any = [*(one.bare_step[-1] for one in given), *found] or None
        else:
            value = self._read(rule, given, question) if given else None
        try:
            return None if value is None else question.reuse(value)
        except Misfit:
            if rule.read == "each" and not self.closed and len(value) < len(question.subjects):
                return None
            raise Unreadable(given[-1].step if given else question.id) from None

    def _said_yes(self, step: str) -> bool:
        return any(one.decision for one in self.at((step,)))

    def _read(self, rule: QuestionRule, given: list[Input], question: Question) -> Any:
        last = given[-1]
        if rule.read == "position":
            ours = {choice.id for choice in question.choices}
            return _at_position([value for value in rule.values if value in ours or not rule.skips_absent], last)
        if rule.read == "draws":
            return self._draws(rule, question)
        value = {"decision": last.decision, "count": last.count}.get(last.type, last.choices)
        if value is None or isinstance(value, dict) == (rule.read == "value"):
            raise Unreadable(last.step)
        picks = {key: rule.names.get(pick, pick) for key, pick in self.picks(rule.steps)}
        match rule.read:
            case "keys":
                return [rule.names.get(key, key) for key in picks]
            case "key":
                return next(iter(picks), "")
            case "one":
                return next(iter(picks.values()), "")
            case "each":
                return {key: pick for key, pick in picks.items() if pick}
            case "weaknesses":
                return {who: [card] for who, code in picks.items() if (card := _drawable(question, who, code or ""))}
        return value

    def _draws(self, rule: QuestionRule, question: Question) -> list[str] | None:
        """Each step gives a position among what can be drawn after the ones before."""
        drawn: list[str] = []
        for step in rule.steps:
            possible = {choice.id for choice in question.next_draws(None, drawn)}
            if not possible:
                break
            if not (given := self.at((step,))):
                return None
            drawn.append(_at_position([value for value in rule.values if value in possible], given[-1]))
        return drawn


def _at_position(values: list[str], given: Input) -> str:
    if given.choice is None or given.choice not in range(len(values)):
        raise Unreadable(given.step)
    return values[given.choice]


def _drawable(question: Question, who: str, code: str) -> str | None:
    """A card that we would not allow is left as still to draw."""
    weakness = known_weakness(code)
    card = id_of_name(weakness.name) if weakness else None
    return card if any(choice.id == card for choice in question.next_draws(who, [])) else None
