"""Turns a guide's `ask` step into the question that this group, at this moment, is to answer."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from drowned_city.engine.fields import MAX_ITEMS, item_label
from drowned_city.engine.journeys import Survey
from drowned_city.engine.purses import Purse, Ware
from drowned_city.engine.questions import Choice, Passage, Question, resolution_words
from drowned_city.engine.scope import PLAIN_NUMBERS, Scope
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import ACTIVE, Guide, Item, LogField
from drowned_city.guide.steps import RESOLUTION, Ask, Option, Play, Story
from drowned_city.text import tr

# A game's own things to draw from, by name. Each is given the moment of asking, and returns what can be drawn next.
# A question outlives that moment, so a pile must copy what it needs from the log at once.
PileMaker = Callable[[Ask, Scope], Callable[[str | None, Sequence[str]], Sequence[Choice]]]
Piles = Mapping[str, PileMaker]
Chooser = Callable[[Scope], tuple[Choice, ...]]
MAX_DRAWS = 100
_PICKS = ("choice", "choices", "character", "characters")
_seat = lru_cache(maxsize=64)(Choice)  # Every form asks of the same few characters.


def passage(story: Story, scope: Scope) -> Passage:
    return Passage(scope.text(story.story), scope.text(story.title), story.page, story)


def _dresser(option: Option) -> Callable[[Choice, Scope], Choice]:
    """Gives a choice whatever the guide's option adds to it."""
    own_label, own_detail, requires, is_offered = option.label, option.detail, option.requires, option.offered
    codes, suiting, rest = option.in_deck, option.suits, (option.ticked, option.tucked, option.cost)

    def dressed(plain: Choice, scope: Scope) -> Choice:
        key, label, detail, _, offered, suits, weight, outcome, shared, _, _, _ = plain
        locked = requires and not scope.holds(requires)
        if codes or suiting:
            playing = [one for one in scope.moment.log.playing if not codes or one.character.has_in_deck(codes)]
            suits = tuple([one.id for one in playing if scope.of(one).holds(suiting)])
        return Choice(
            key,
            scope.text(own_label) or label,
            scope.text(own_detail) or detail,
            (scope.text(option.locked) or tr("Not open to this group")) if locked else "",
            offered and (not is_offered or scope.holds(is_offered)),
            suits,
            weight,
            outcome,
            shared,
            *rest,
        )

    return dressed


def _own_options(options: Mapping[str, Option], named: Callable[[str], str] = str) -> Chooser:
    """Most read the same at every moment, as long as no attached deck holds a card of theirs."""
    ready = []
    for key, one in options.items():
        varies = one.requires or one.offered or (one.suits and not one.in_deck) or "{" in one.label + one.detail
        plain = Choice(key, named(key))
        fixed = Choice(key, one.label or plain.label, one.detail, ticked=one.ticked, tucked=one.tucked, cost=one.cost)
        ready.append((one.if_, None if varies else fixed, one.in_deck, plain, _dresser(one)))
    asks_decks = any(one.in_deck for one in options.values())
    usual = tuple(fixed for condition, fixed, *_ in ready if fixed and not condition)

    def choices(scope: Scope) -> tuple[Choice, ...]:
        held = {code for one in scope.moment.log.playing for code in one.character.slots} if asks_decks else None
        if len(usual) == len(ready) and not held:
            return usual
        found = []
        for condition, fixed, in_deck, plain, dressed in ready:
            if not condition or scope.holds(condition):
                found.append(fixed if fixed and (not held or held.isdisjoint(in_deck)) else dressed(plain, scope))
        return tuple(found)

    return choices


def _item_choice(key: str, item: Item, *, reveal: bool, offered: bool) -> Choice:
    label, detail = (item.secret, item.label) if reveal and item.secret else (item.label, item.detail)
    return Choice(key, label, detail, "", offered, (), 1, item.secret)


def _items(ask: Ask, field: LogField) -> Chooser:
    options, where, grouping = {key: _dresser(one) for key, one in ask.options.items()}, ask.where, ask.group
    ready = [
        (
            key,
            item.group,
            item.offered,
            [_item_choice(key, item, reveal=ask.reveal, offered=on) for on in (False, True)],
        )
        for key, item in field.items.items()
    ]
    varies = where or options or any(item.offered for item in field.items.values())

    @cache
    def of_group(wanted: str | None) -> tuple[Choice, ...]:
        return tuple(forms[wanted is None or wanted == group] for _, group, _, forms in ready)

    def choices(scope: Scope) -> tuple[Choice, ...]:
        wanted, found = scope.evaluate(grouping) if grouping else None, []
        if not varies and isinstance(wanted, str | None):
            return of_group(wanted)
        for key, group, offered, forms in ready:
            if not where or scope.having({"item": key}).holds(where):
                choice = forms[(wanted is None or wanted == group) and (not offered or scope.holds(offered))]
                if dressed := options and (options.get(key) or options.get("each")):
                    choice = dressed(choice, scope.having({"item": key}) if "each" in options else scope)
                found.append(choice)
        return tuple(found)

    return choices


def _chooser(ask: Ask, guide: Guide) -> Chooser:
    field = guide.field(ask.from_) if ask.from_ else None
    if field and field.characters:
        return lambda scope: _items(ask, scope.moment.log.with_party(field))(scope)
    return _items(ask, field) if field else _own_options(ask.options)


def _characters(ask: Ask, guide: Guide) -> Chooser:
    """An option called `each` describes every character, in their own terms."""
    each = ask.options.get("each") if ask.kind in ("character", "characters", "number", "flag", "text") else None
    who, always_recast, dressed = ask.who, bool(guide.characters.stand_ins), each and _dresser(each)

    def choices(scope: Scope) -> tuple[Choice, ...]:
        recast, found = always_recast or scope.moment.chapter in scope.moment.prepared.recast, []
        for one in scope.moment.log.members.values():
            if one.status == ACTIVE and (not who or scope.of(one).holds(who)):
                choice = _seat(one.id, (scope.as_played(one) if recast else one).name, one.player)
                found.append(dressed(choice, scope.of(one)) if dressed else choice)
        return tuple(found)

    return choices


def _default(ask: Ask) -> Callable[[Scope, Sequence[Choice]], Any]:
    given, blank = ask.default, ask.blank
    if ask.per_character and (blank or ask.counts_copies):
        return lambda scope, subjects: {}
    if given is None:
        return lambda scope, subjects: [] if blank else None
    expression = given if isinstance(given, str) and ask.computes_default else None

    def work_out(scope: Scope) -> Any:
        return given if expression is None else scope.evaluate(expression)

    if not ask.per_character:
        return lambda scope, subjects: work_out(scope)
    return lambda scope, subjects: {one.id: work_out(scope.of(scope.moment.log.members[one.id])) for one in subjects}


def _purse(ask: Ask, choices: Sequence[Choice], buyer: Scope) -> Purse:
    wares = {}
    for one in choices:
        option = ask.options.get(one.id) or ask.options.get("each")
        scope = buyer.of(buyer.moment.log.members[one.id]) if ask.kind == "characters" else buyer
        most = scope.having({"item": one.id}).number(option.most) if option and option.most else 1
        wares[one.id] = Ware(one.label, one.cost, 0 if one.locked else min(max(most, 0), MAX_ITEMS))
    return Purse(wares, buyer.number(ask.max), max(buyer.number(ask.budget), 0) if ask.budget else None, ask.on_credit)


def _purses(ask: Ask, choices: Sequence[Choice], subjects: Sequence[Choice], scope: Scope) -> dict[str | None, Purse]:
    buyers: dict[str | None, Scope] = {one.id: scope.of(scope.moment.log.members[one.id]) for one in subjects}
    return {who: _purse(ask, choices, buyer) for who, buyer in (buyers or {None: scope}).items()}


def _left_to_draw(choices: Sequence[Choice], who: str | None, drawn: Sequence[str]) -> list[Choice]:
    return [choice for choice in choices if choice.id not in drawn]


def _left_in_list(
    field: LogField, lists: Mapping[str | None, Sequence[str]], who: str | None, drawn: Sequence[str]
) -> list[Choice]:
    left = Counter(lists[who]) - Counter(drawn)
    return [Choice(item, item_label(field, item), weight=copies) for item, copies in left.items()]


def _left_in_pool(
    choices: Sequence[Choice], pools: Mapping[str | None, Mapping[str, int]], who: str | None, drawn: Sequence[str]
) -> list[Choice]:
    left = Counter(pools[who]) - Counter(drawn)
    return [choice._replace(weight=left[choice.id]) for choice in choices if left[choice.id]]


def _pile(
    ask: Ask, choose: Chooser, scope: Scope, piles: Piles
) -> Callable[[str | None, Sequence[str]], Sequence[Choice]]:
    if ask.from_ and ask.from_ in piles:
        return piles[ask.from_](ask, scope)
    field = scope.moment.guide.field(ask.from_) if ask.from_ else None
    if ask.from_ and not field:
        raise ExpressionError(tr("there is nothing called “{pile}” to draw from").format(pile=ask.from_))
    if ask.from_ and field and field.kind in ("list", "pool"):
        owners = {one.id: scope.of(one) for one in scope.moment.log.playing} if ask.per_character else {None: scope}
        held = {who: owner.value(ask.from_) for who, owner in owners.items()}
        is_pool = field.kind == "pool"
        left = partial(_left_in_pool, choose(scope), held) if is_pool else partial(_left_in_list, field, held)
    else:
        left = partial(_left_to_draw, choose(scope))
    return (lambda who, drawn: left(who, ())) if ask.repeats else left


def _entries(ask: Ask, choices: Sequence[Choice], scope: Scope) -> Iterator[Choice]:
    read = scope.moment.answers.get(ask.ask) or ()
    for one in choices:
        spent = one.id in read and not scope.holds(ask.options[one.id].repeats)
        yield one._replace(locked=tr("Already read in this game")) if spent else one


def _journeys(survey: Survey) -> Iterator[Choice]:
    """A list offers only the plain way, and leaves the others to the map, until there is nowhere left to stop."""
    open_places = {
        name for name in survey.routes if not survey.locked(name) and survey.scope.holds(survey.places[name].offered)
    }
    for answer, (name, way, route, stops) in survey.journeys.items():
        place, locked = survey.places[name], survey.locked(name) if stops else ""
        label = f"{place.label} ({survey.world.ways[way].label})" if way else place.label
        offered = not way and name in open_places if open_places else not stops
        yield Choice(answer, label, survey.cost_words(route.time), locked, offered)


class Asking:
    """An `ask`, read once. `fixed` is its question as far as that never changes, and `varying` gives the rest."""

    def __init__(self, ask: Ask, guide: Guide) -> None:
        self.step, self.id, self.kind, self.count, self.intro = ask, ask.ask, ask.kind, ask.count, ask.intro
        self.world, self.counts_copies = guide.world if ask.journey else None, ask.counts_copies
        self.default, self.look_up = _default(ask), ask.look_up
        self.then, self.otherwise = ask.then, ask.else_
        picks_options = ask.kind in ("choice", "choices", "draw")
        self.options = {name: one.then for name, one in ask.options.items() if picks_options and one.then}
        self.subjects = _characters(ask, guide) if ask.per_character else None
        self.choose = _characters(ask, guide) if ask.kind in ("character", "characters") else _chooser(ask, guide)
        texts = {"prompt": ask.prompt, "detail": ask.detail}
        numbers = {"min": ask.min, "max": ask.max, "expects": ask.expects}
        self.varying: list[tuple[str, Callable[[Scope, str], Any], str]] = [
            *((name, Scope.text, text) for name, text in texts.items() if "{" in text),
            *((name, Scope.number, amount) for name, amount in numbers.items() if amount not in PLAIN_NUMBERS),
        ]
        fixed = Question(
            key="",
            id=ask.ask,
            chapter="",
            kind=ask.kind,
            name=ask.name or ask.ask.replace("_", " "),
            prompt=ask.prompt,
            detail=ask.detail,
            unique=ask.unique,
            alike=ask.alike,
            on_credit=ask.on_credit,
            blank=ask.blank,
            min=PLAIN_NUMBERS.get(ask.min, 0),
            max=PLAIN_NUMBERS.get(ask.max, 0),
            random=ask.random,
            all_blank=ask.all_blank,
            suggested=ask.suggested,
            optional=ask.optional or ask.tucked,
            tucked=ask.tucked,
            expects=PLAIN_NUMBERS.get(ask.expects, 0),
            unless=ask.unless,
            look_up=ask.look_up,
        )
        self.fixed = dict(vars(fixed))

    def question(
        self, key: str, scope: Scope, piles: Piles, during_play: bool = False, within: str = ""
    ) -> Question | None:
        """None where there is nobody to ask about, or nothing to choose from or to draw."""
        ask, parts = self.step, self.fixed.copy()
        parts["key"], parts["chapter"] = key, scope.moment.chapter
        parts["during_play"], parts["within"] = during_play, within
        if self.count != "1":
            parts["count"] = min(scope.number(self.count), MAX_DRAWS)
        subjects = parts["subjects"] = self.subjects(scope) if self.subjects else ()
        if self.world:
            parts["journey"] = Survey(self.world, Scope(scope.moment.copy()))
            parts["choices"] = tuple(_journeys(parts["journey"]))
        elif self.kind in _PICKS:
            choices = self.choose(scope)
            parts["choices"] = tuple(_entries(ask, choices, scope)) if self.look_up else choices
        if (self.subjects and not subjects) or (self.kind in _PICKS and not parts["choices"]) or parts["count"] < 1:
            return None
        if self.intro:
            parts["intro"] = passage(self.intro, scope)
        if self.kind == "draw":
            parts["pile"] = _pile(ask, self.choose, scope, piles)
        parts["default"] = self.default(scope, subjects)
        if scope.me and not subjects:
            parts["who"] = scope.me.id
        for name, work_out, source in self.varying:
            parts[name] = work_out(scope, source)
        if parts["expects"]:
            parts["expects"] = min(parts["expects"], len(subjects))
        if self.counts_copies:
            parts["purses"] = _purses(ask, parts["choices"], subjects, scope)
        return Question.of(parts)

    def offering(self, only: Any, guide: Guide) -> "Asking":
        options = {name: one for name, one in self.step.options.items() if name == only}
        return Asking(self.step.model_copy(update={"options": options}), guide)


def _resolving(play: Play, guide: Guide) -> tuple[dict[str, Any], Chooser]:
    fixed = Question("", RESOLUTION, "", "choice", play.name, "")
    return dict(vars(fixed)), _own_options(play.resolutions, lambda _: "")


def resolution_question(play: Play, key: str, scope: Scope) -> Question:
    """Resolutions are known by number alone, so that the question gives nothing away."""
    fixed, choose = scope.moment.prepared.part(play, _resolving)
    choices = tuple([Choice(one.id, one.label or resolution_words(one.id), *one[2:]) for one in choose(scope)])
    return Question.of(
        fixed | {"key": key, "chapter": scope.moment.chapter, "prompt": scope.text(play.prompt), "choices": choices}
    )
