"""Each player's checklist and the group's, from the end of the last game until the end of the next."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from drowned_city.arkham.attached_deck import undrawn_weaknesses
from drowned_city.arkham.player_cards import advanced_cards, card_name, in_version
from drowned_city.campaigns.sheet.values import shown_fields
from drowned_city.campaigns.sheet.whereabouts import sets_to_gather
from drowned_city.campaigns.veterans import Signature
from drowned_city.engine.fields import item_label
from drowned_city.engine.log import Member
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ABSENT, ACTIVE
from drowned_city.guide.steps import Next, Play
from drowned_city.text import listed, tr, trn
from drowned_city.views.decks.spending import sleeving
from drowned_city.views.next_time.put_off import PutOff, put_off_draws
from drowned_city.views.story.chores import (
    AND,
    Handling,
    chore_of,
    game_before,
    handlings,
    is_played,
    journal_ticks,
    things_in,
)


class Todo(NamedTuple):
    """`key` names its ticks. `draw` says where a weakness is owed that the app can draw.

    One that is `for_setup` is of no more use once the game has begun.
    """

    key: str
    text: str
    done: bool = False
    draw: Literal["", "log", "deck"] = ""
    for_setup: bool = False


class TodoList(NamedTuple):
    """`who` is None for the group's."""

    who: str | None
    name: str
    todos: tuple[Todo, ...]
    notes: str = ""


class NextTime(NamedTuple):
    """`after` is the title of the last game, and is empty before the first."""

    after: str
    group: TodoList
    players: tuple[TodoList, ...]

    def of(self, who: str | None) -> TodoList | None:
        return next((one for one in (self.group, *self.players) if one.who == who), None)


def next_time(state: Playthrough, *, playing: bool = False) -> NextTime | None:
    """None while the campaign is being set up, and once no game is left to prepare for.

    While the group is `playing`, a list stays only for as long as it has a change that nobody has ticked.
    """
    if state.finished or len(state.visits) + bool(state.upcoming) < 2 or not _game_ahead(state):
        return None
    last = game_before(state, len(state.visits))
    since, ticks = state.visits[last or 0].key, journal_ticks(state)
    changes = _worth_doing(state, list(handlings(state, 0 if last is None else last + 1)), ticks)

    def ticked(who: str | None, others: Iterator[Todo]) -> tuple[Todo, ...]:
        keyed = (todo._replace(key=f"{since}/{who or ''}/{todo.key}") for todo in others)
        todos = [*_changes_for(state, who, changes), *keyed]
        todos = [one._replace(done=ticks.issuperset(one.key.split(AND))) for one in todos]
        todos = [one for one in todos if not (one.for_setup and (playing or state.typed_game))]
        return () if playing and all(one.done for one in todos) else tuple(todos)

    players = tuple(
        TodoList(member.id, member.name, ticked(member.id, _player_todos(state, member, last)))
        for member in state.log.members.values()
        if member.status in (ACTIVE, ABSENT)
    )
    memos = (name for name, field in shown_fields(state).items() if field.kind == "text" and field.portable)
    notes = "" if playing else "\n".join(filter(None, (state.log.values[name].strip() for name in memos)))
    group = TodoList(None, tr("The group"), ticked(None, _group_todos(state, last)), notes)
    return NextTime("" if last is None else state.visits[last].title, group, players)


def _game_ahead(state: Playthrough) -> bool:
    """In a guide that marks no chapter as a game, any of them may be one."""
    guide, visit = state.guide, state.visits[-1]
    over = visit.chapter if not state.upcoming and is_played(state, visit) else None
    ahead = [state.upcoming or visit.chapter]
    for chapter in ahead:
        for step in guide.steps_of(chapter):
            if (type(step) is Play and chapter != over) or (type(step) is Next and step.next == over):
                return True
            if type(step) is Next and step.next not in ahead and step.next in guide.chapters:
                ahead.append(step.next)
    return not state.log.resolutions


def _worth_doing(state: Playthrough, changes: list[Handling], ticks: set[str]) -> list[Handling]:
    """Less what goes in only to come out again, and cards that have since been taken back by hand, or put back."""
    kept: list[Handling] = []
    for one in changes:
        alike = (other for other in kept if other.line[:2] == one.line[:2] and other.item == one.item)
        opposite = [other for other in alike if other.adds != one.adds and other.key not in ticks]
        if not opposite or one.key in ticks:
            kept.append(one)
        elif opposite[0].in_game and not one.in_game:
            # The game was played with every copy of that change, ticked or not.
            kept = [*(other for other in kept if not (other.in_game and other in opposite)), one]
        else:
            kept.remove(opposite[0])
    return [
        one
        for one in kept
        if not one.line.who
        or one.key in ticks
        or one.adds == (one.item in state.log.sheet(one.line.who)[one.line.field])
    ]


def _changes_for(state: Playthrough, who: str | None, changes: list[Handling]) -> Iterator[Todo]:
    """A line for each of a player's cards, and for each of the group's changes as its passage gave it."""
    lines: dict[object, list[Handling]] = {}
    for one in changes:
        if one.line.who == who:
            lines.setdefault((one.item if who else id(one.line), one.adds), []).append(one)
    for together in lines.values():
        chore = chore_of(state, together)
        own = tr("Add {card} to your deck") if chore.adds else tr("Remove {card} from your deck")
        yield Todo(chore.key, own.format(card=things_in(state, together)) if who else chore.text)


def _player_todos(state: Playthrough, member: Member, last_game: int | None) -> Iterator[Todo]:
    fields = state.guide.characters.fields
    yield from (Todo(*chore) for chore in sleeving(state, member.id))
    yield from _signature_swaps(state, member, last_game or 0)
    for draw, key in owed_draws(state, member):
        at_random = draw.ask is not None and draw.ask.random
        text = tr("Draw {what}") if at_random else tr("Choose {what}")
        yield Todo(key, text.format(what=item_label(fields[draw.field], draw.item)), draw="log" if at_random else "")
    if count := undrawn_weaknesses(member.character):
        text = trn("Draw your deck’s random basic weakness", "Draw your deck’s {count} random basic weaknesses", count)
        yield Todo("deck", text.format(count=count), draw="deck")


def _signature_swaps(state: Playthrough, member: Member, first_visit: int) -> Iterator[Todo]:
    for line in state.ledger:
        due = line.source.visit >= first_visit and not (line.source.by_hand or line.source.already)
        if due and line.who == member.id and line.field in get_args(Signature):
            advanced, weakness = line.after == "advanced", line.field == "signature_weakness"
            for card in advanced_cards(str(member.character.facts.get("original")), weakness=weakness):
                old, new = (card_name(in_version(card, advanced=one)) for one in (not advanced, advanced))
                yield Todo(f"{line.field}/{line.after}", tr("Swap {old} for {new}").format(old=old, new=new))


def owed_draws(state: Playthrough, member: Member) -> Iterator[tuple[PutOff, str]]:
    """Each with the end of its line's key."""
    seen = Counter[str]()
    for draw in put_off_draws(state.guide, member):
        seen[draw.item] += 1
        yield draw, f"{draw.field}/{seen[draw.item]}/{draw.item[:80]}"


def _group_todos(state: Playthrough, last_game: int | None) -> Iterator[Todo]:
    chapter = state.upcoming or state.visits[-1].chapter
    if (state.upcoming or last_game != len(state.visits) - 1) and (sets := sets_to_gather(state, chapter)):
        text = tr("{what}: {things}.").format(what=state.guide.gather_label, things=listed(sets))
        yield Todo(f"gather/{chapter}", text, for_setup=True)


def chat_text(campaign: str, view: NextTime) -> str:
    """Plain text, for pasting into the group's chat."""
    title = tr("{campaign}: before next time").format(campaign=campaign)
    parts = [title + "\n" + tr("After {chapter}").format(chapter=view.after) if view.after else title]
    for one in (*view.players, view.group):
        if one.todos:
            parts.append("\n".join([one.name, *(f"{'☑' if todo.done else '☐'} {todo.text}" for todo in one.todos)]))
    if view.group.notes:
        parts.append(tr("Our notes") + "\n" + view.group.notes)
    return "\n\n".join(parts)
