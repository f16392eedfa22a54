"""Checks that a word is used only where it has a meaning: a character's field needs a current character, and so on."""

import ast
from collections.abc import Iterator

from drowned_city.guide import steps
from drowned_city.guide.checks.expressions import LOCAL, expressions_in, placeholders_in
from drowned_city.guide.checks.outline import Outline
from drowned_city.guide.expressions import GROUPS, OVER_PARTY, parse
from drowned_city.guide.maps import Layout
from drowned_city.guide.parts import Finding, Where, children
from drowned_city.guide.schema import NOTES, STATUS, Chapter, Characters, LogField
from drowned_city.guide.steps import Model
from drowned_city.guide.table import Table, Tally
from drowned_city.text import tr, tr_later

_CHARACTER = "character"
_COUNTERS = "counters"
_PLAIN = ("number", "flag", "text")
_COMPLAINTS = {
    _CHARACTER: tr_later(
        "“{word}” belongs to a character, and there is no current character here; use “each”, or anyone(…)"
    ),
    _COUNTERS: tr_later("“{word}” is a counter, which a diagram in the story cannot read"),
    "answer": tr_later(
        "“{word}” stands alone only in the steps that follow from a question; elsewhere write answer.ID"
    ),
    "item": tr_later("“{word}” has a meaning only in a question’s “where”, and where there is a current record"),
    "tally": tr_later("“{word}” has a meaning only in a tally"),
}


class _Contexts:
    def __init__(self, outline: Outline) -> None:
        self.guide = guide = outline.guide
        self.personal = {"id", "name", "attached_cards", STATUS, *guide.characters.fields, *guide.characters.facts}
        self.counters = outline.table_names - {*guide.fields, *guide.terms, *guide.notes}
        self.needs_of_term: dict[str, dict[str, str]] = {}
        self.visited: set[tuple[str, frozenset[str]]] = set()
        self.drawn = {step.diagram for _, step in outline.every(steps.Diagram)}

    def needs(self, node: ast.AST) -> dict[str, str]:
        """What the expression needs, each with a word that needs it."""
        match node:
            case ast.Name(name) if name in self.guide.terms or name in self.guide.phrases:
                if name not in self.needs_of_term:
                    ways = self.guide.phrases.get(name, [])
                    used = [one for way in ways for _, one in expressions_in(self.guide, (), way)]
                    used += [self.guide.terms[name]] if name in self.guide.terms else []
                    self.needs_of_term[name] = {need: name for one in used for need in self.needs(parse(one))}
                return self.needs_of_term[name]
            case ast.Name(name) if name in self.personal:
                return {_CHARACTER: name}
            case ast.Name(name):
                return {name: name} if name in LOCAL else {_COUNTERS: name} if name in self.counters else {}
            case ast.Attribute(ast.Name(group)) if group in GROUPS:
                return {}
            case ast.Call(ast.Name(function), [each]) if function in OVER_PARTY:
                return {need: word for need, word in self.needs(each).items() if need != _CHARACTER}
            case ast.Call(ast.Name("those" | "about"), [which, each]):
                return self.needs(which) | {need: word for need, word in self.needs(each).items() if need != "item"}
        inside = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        return {need: word for child in inside for need, word in self.needs(child).items()}

    def gives(self, part: Model, path: Where) -> set[str]:
        """What a part provides to whatever stands at this path inside it."""
        match part, path:
            case steps.Ask(), ("options", _, "most"):
                return {"item", _CHARACTER} if part.per_character or part.kind == "characters" else {"item"}
            case steps.Ask(kind=kind, per_character=each), ("then" | "else" | "options", *_):
                about_one = kind in ("character", "characters") or (each and (path[0] != "options" or kind in _PLAIN))
                if path[:2] == ("options", "each") and part.from_:
                    return {"item"}
                return ({_CHARACTER} if about_one else set()) | ({"answer"} if path[0] != "options" else set())
            case (
                (steps.Ask(), ("where",)) | (LogField(), ("fields", *_)) | (steps.Each(of=str()), ("each" | "then", *_))
            ):
                return {"item"}
            case steps.Change(), (_, str(field)) if field in self.guide.columns:
                return {"item"}
            case Table(), ("records", _):
                return {"item", _COUNTERS}
            case steps.Change(), (_, str(field)) if field == STATUS or field in self.guide.characters.fields:
                return {_CHARACTER}
            case (
                (steps.Ask() | steps.Change() | steps.Call(), ("who",))
                | (steps.Ask(per_character=True), ("default" | "budget",))
                | (steps.Option(), ("suits",))
                | (steps.Each(), ("each" | "then", *_))
                | (Characters(), ("fields" | "fates" | "stand_ins", *_))
                | (Chapter(), ("stand_ins", *_))
            ):
                return {_CHARACTER}
            case Table(), ("layouts", name) if name in self.drawn:
                return set()
            case Table(), _:
                return {_CHARACTER, _COUNTERS}
            case Tally(), ("goal" | "met" | "target",):
                return {"tally"}
        return set()

    def faults(self, where: Where, part: Model, given: frozenset[str], owner: Model | None) -> Iterator[Finding]:
        phrases = [(here, name) for here, name in placeholders_in(where, part) if name in self.guide.phrases]
        for here, source in (*expressions_in(self.guide, where, part), *phrases):
            have = given | self.gives(part, here[len(where) :])
            if isinstance(owner, steps.Ask) and here[-1] == "most":
                have |= self.gives(owner, here[-3:])
            if isinstance(part, Layout) and here[-1] == "if":
                have |= {_CHARACTER, _COUNTERS}
            for need, word in self.needs(parse(source)).items():
                if need not in have and here[0] != "terms":
                    yield here, tr(_COMPLAINTS[need]).format(word=word)
        if isinstance(part, steps.Change) and _CHARACTER not in given:
            named = [part.record, *(amount for _, field, amount in part.operations() if field == NOTES)]
            for note in named:
                if isinstance(note, str) and note in self.guide.notes and "{name}" in self.guide.notes[note].text:
                    cause = tr(
                        "the note “{note}” belongs to a character, and there is no current character here; use “each”"
                    )
                    yield where, cause.format(note=note)
        if isinstance(part, steps.Use) and (part.use, given) not in self.visited:
            self.visited.add((part.use, given))
            for place, step in enumerate(self.guide.routines[part.use]):
                yield from self.faults(("routines", part.use, place), step, given, None)
        for path, child in children(part):
            if not where and path[0] in ("routines", "phrases"):
                continue
            have = given | self.gives(part, path)
            if isinstance(part, steps.Option) and isinstance(owner, steps.Ask):
                have |= self.gives(owner, ("then",))
            yield from self.faults((*where, *path), child, have, part)


def context_faults(outline: Outline) -> Iterator[Finding]:
    """For a guide whose references, routines and expressions are already known to be sound."""
    return _Contexts(outline).faults((), outline.guide, frozenset(), None)
