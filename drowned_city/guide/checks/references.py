"""Checks that whatever a guide names exists, and is used as its kind allows."""

import re
from collections.abc import Collection, Iterator

from drowned_city.guide import steps
from drowned_city.guide.checks.outline import Outline, missing, missing_ids
from drowned_city.guide.maps import Layout
from drowned_city.guide.near_misses import with_near_miss
from drowned_city.guide.parts import Finding, Where
from drowned_city.guide.schema import ABSENT, ACTIVE, NOTES, OPENING, RETIRED, STATUS, Characters, Guide, Item, LogField
from drowned_city.guide.steps import Amount, Ask, Step
from drowned_city.guide.table import Counter as TableCounter
from drowned_city.guide.table import Table, Tally
from drowned_city.text import tr

_OPERATIONS = {
    "number": ("add", "remove", "set"),
    "checklist": ("add", "remove", "set", "cross_out"),
    "pool": ("add", "remove", "set"),
    "list": ("add", "remove", "set"),
}
_AMOUNTS = {"checklist": (str, list), "pool": (str, list, dict), "list": (str, list, dict)}
_SCRIPT_KEYS = ("guide", "chapters", "start_at", "result", "notes", "resolutions", "problems")
_RESERVED_QUESTIONS = (steps.RESOLUTION, "begin", "setup", "end", "join")


def _literal_items(amount: Amount) -> list[str]:
    items = [amount] if isinstance(amount, str) else list(amount)
    return [item for item in items if item and not item.startswith("=") and "{" not in item]


def _operation_faults(outline: Outline, where: Where, op: str, field_id: str, amount: Amount) -> Iterator[Finding]:
    guide = outline.guide
    field, items = guide.field(field_id) or guide.column(field_id), _literal_items(amount)
    if field_id in (NOTES, STATUS) and not isinstance(amount, str):
        yield where, tr("{field_id} takes one id at a time").format(field_id=field_id)
    elif field_id == NOTES:
        yield from missing(where, "note", items, guide.notes)
    elif field_id == STATUS:
        yield from missing(where, "status", items, [ACTIVE, ABSENT, RETIRED, *guide.characters.fates])
    elif field is None:
        cause = tr("the log has no field “{field_id}”").format(field_id=field_id)
        yield where, with_near_miss(cause, field_id, outline.fields)
    elif field.formula:
        yield where, tr("“{op}” cannot change {field_id}, which is a formula").format(op=op, field_id=field_id)
    elif op not in _OPERATIONS.get(field.kind, ("set",)):
        cause = tr("“{op}” cannot change {field_id}, which is a {kind}")
        yield where, cause.format(op=op, field_id=field_id, kind=field.kind)
    elif not isinstance(amount, _AMOUNTS.get(field.kind, str)):
        yield where, tr("{field_id} is a {kind}, and cannot take this value").format(field_id=field_id, kind=field.kind)
    elif field.kind in ("choice", "checklist", "pool"):
        yield from missing(where, "item", items, field.items, field_id)


def _ask_faults(guide: Guide, where: Where, ask: Ask, piles: Collection[str]) -> Iterator[Finding]:
    field = guide.field(ask.from_) if ask.from_ else None
    if ask.ask in _RESERVED_QUESTIONS:
        yield where, tr("a question cannot be called “{ask}”").format(ask=ask.ask)
    if ask.counts_copies and ask.kind not in ("choices", "characters"):
        yield where, tr("only “choices” and “characters” can have a “budget” or a “most”")
    drawable = ask.kind == "draw" and (ask.from_ in piles or (field and field.kind == "list"))
    if ask.from_ and not (field and (field.items or field.characters)) and not drawable:
        yield (*where, "from"), tr("there is no field with items called “{name}”").format(name=ask.from_)
    elif ask.kind in ("choice", "choices", "draw") and not ask.from_ and not ask.options:
        yield where, tr("the question “{ask}” has no options").format(ask=ask.ask)
    elif ask.kind in ("choice", "choices"):
        allowed = field.items if field else ask.options
        yield from missing((*where, "options"), "item", ask.options, {*allowed, "each"}, ask.from_)
        yield from missing((*where, "default"), "option", _literal_items(ask.default or []), allowed)
        yield from missing((*where, "suggested"), "option", [ask.suggested], allowed)


def _look_up_faults(guide: Guide, where: Where, ask: Ask, in_play: Collection[int]) -> Iterator[Finding]:
    if id(ask) not in in_play:
        yield where, tr("a look-up must stand in the list of a “play”")
    if ask.kind != "choice" or ask.per_character or ask.from_ or ask.intro or ask.default is not None:
        yield where, tr("a look-up is a plain choice among its own options, with no intro or default")
    if any(isinstance(step, steps.Go | steps.Next | steps.End | steps.Play) for step in guide.walk([ask])):
        yield where, tr("an entry that is looked up cannot leave the game; say which resolution to go to instead")


def _written_out(guide: Guide, block: list[Step], seen: set[str]) -> Iterator[Step]:
    """With each routine, once, in place of its use."""
    for step in block:
        if not isinstance(step, steps.Use):
            yield step
        elif step.use not in seen:
            seen.add(step.use)
            yield from _written_out(guide, guide.routines.get(step.use, []), seen)


def _only_questions(guide: Guide, where: Where, block: list[Step]) -> Iterator[Finding]:
    if not all(isinstance(step, Ask) for step in _written_out(guide, block, set())):
        yield where, tr("only questions, and routines made of questions, may stand here")


def _table_faults(guide: Guide, where: Where, table: Table) -> Iterator[Finding]:
    pools = {name: field for name, field in guide.fields.items() if field.kind == "pool"}
    yield from missing((*where, "bag"), "pool", [table.bag], pools)
    bag = pools.get(table.bag or guide.table.bag or "")
    yield from missing((*where, "tokens"), "token", table.tokens, bag.items if bag else ())
    sets = {("symbols", side): symbols for side, symbols in table.symbols.items()}
    for place, symbols in (*sets.items(), (("overrides",), table.overrides)):
        tokens = [token for key, one in symbols.items() for token in (one.token or key, one.fails_with)]
        yield from missing((*where, *place), "token", tokens, bag.items if bag else ())


def _chapter_faults(outline: Outline, chapter_id: str) -> Iterator[Finding]:
    """What depends on the chapter that a step runs in, which for a routine is each one that uses it."""
    table, chapter = outline.guide.table, outline.guide.chapters.get(chapter_id)
    tables, resolutions = [table, chapter.table] if chapter else [table], sorted(outline.resolutions_in(chapter_id))
    layouts = {*table.layouts, *chapter.table.layouts} if chapter else set()
    dice = {name for one in tables for name in (*one.dice, *one.presets)}
    asked: set[str] = set()
    for step in outline.steps[chapter_id]:
        where = outline.place(step)
        if isinstance(step, steps.Go):
            targets = resolutions if step.go == steps.RESOLUTION and resolutions else [step.go]
            yield from missing(where, "section", targets, chapter.sections if chapter else (), chapter_id)
        elif isinstance(step, steps.Diagram):
            yield from missing(where, "layout", [step.diagram], layouts)
        elif isinstance(step, steps.Call):
            yield from missing(where, "dice", [step.dice], dice)
        elif isinstance(step, Ask):
            if step.ask in asked:
                cause = tr("two questions in {chapter_id} have the id “{ask}”")
                yield where, cause.format(chapter_id=chapter_id, ask=step.ask)
            asked.add(step.ask)
        elif chapter is None and isinstance(step, steps.Play | steps.Next | steps.End | steps.Setup):
            yield where, tr("this step belongs in a chapter")


def reference_faults(outline: Outline, piles: Collection[str]) -> Iterator[Finding]:
    guide, key = outline.guide, outline.guide.characters.key
    yield from missing(("side_story_currency",), "field", [guide.side_story_currency], outline.fields)
    yield from _only_questions(guide, ("hosting",), [*guide.hosting.play, *guide.hosting.form])
    if key in (*_SCRIPT_KEYS, *guide.fields):
        yield ("characters", "key"), tr("“{key}” already has a meaning in scripts and logs").format(key=key)
    if OPENING in guide.chapters:
        yield ("chapters", OPENING), tr("a chapter cannot be called “{opening}”").format(opening=OPENING)
    in_games = [*guide.hosting.play, *(step for _, game in outline.every(steps.Play) for step in game.play)]
    in_play = set(map(id, _written_out(guide, in_games, set())))
    by_mark: dict[str, Collection[str]] = {"chapter": guide.chapters, "note": guide.notes, "routine": guide.routines}
    for where, part in outline.parts:
        yield from missing_ids(where, part, by_mark)
        match part:
            case steps.Change():
                for op, field_id, amount in part.operations():
                    yield from _operation_faults(outline, (*where, op, field_id), op, field_id, amount)
            case Ask():
                yield from _ask_faults(guide, where, part, piles)
                yield from _look_up_faults(guide, where, part, in_play) if part.look_up else ()
            case steps.Form(form=block) | steps.Play(play=block):
                yield from _only_questions(guide, where, block)
            case steps.Each():
                lists = [name for name, field in guide.fields.items() if field.kind in ("checklist", "list")]
                yield from missing((*where, "of"), "field", [part.of], lists)
            case TableCounter() if re.fullmatch(r"-?\d{1,9}", part.max) and part.min > int(part.max):
                yield where, tr("min ({min}) is above max ({max})").format(min=part.min, max=part.max)
            case Characters() | LogField() if part.min > part.max:
                yield where, tr("min ({min}) is above max ({max})").format(min=part.min, max=part.max)
            case LogField(kind="choice" | "checklist" | "pool") if not (part.items or part.characters):
                yield where, tr("a {kind} needs items").format(kind=part.kind)
            case LogField(kind="choice" | "checklist" | "pool" | "list") if part.formula:
                yield (*where, "formula"), tr("a {kind} cannot have a formula").format(kind=part.kind)
            case Layout() | Tally():
                yield from missing(where, "question", [part.fills], outline.questions)
            case Table():
                yield from _table_faults(guide, where, part)
            case Item():
                for name, items in part.needs.items():
                    needed = guide.fields.get(name)
                    yield from missing(where, "item", items, needed.items if needed else (), name)
    for chapter_id in outline.steps:
        yield from _chapter_faults(outline, chapter_id)
    for name, field in outline.fields.items():
        if any(not isinstance(step, steps.Change | steps.Branch | steps.Use) for step in guide.walk(field.on_edit)):
            where = outline.place(field.on_edit[0])[:-1]
            yield where, tr("on_edit of {name} may only write in the log").format(name=name)
