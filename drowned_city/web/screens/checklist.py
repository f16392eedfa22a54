"""What the player has to do before the next game."""

from drowned_city.engine.transcript import Playthrough
from drowned_city.session.commands.decks import DrawWeakness
from drowned_city.session.commands.next_time import DrawOwed, TickTodo
from drowned_city.text import tr
from drowned_city.views.next_time.todo import Todo, next_time
from drowned_city.web.screens.blocks import Maybe, button, card, fold, group, lines, sent, text, tick


def checklist(state: Playthrough, seat: str, *, playing: bool) -> list[Maybe]:
    if (view := next_time(state, playing=playing)) is None or (own := view.of(seat)) is None:
        return []
    shared = map(_line, view.group.todos)
    return [
        card(tr("Still to do") if playing else tr("For next time"), *map(_line, own.todos), text(own.notes, "muted")),
        fold("group list", tr("The group’s list for next time"), *shared, text(view.group.notes, "muted")),
    ]


def _line(todo: Todo) -> Maybe:
    if todo.draw and not todo.done:
        command = sent(DrawOwed, key=todo.key) if todo.draw == "log" else sent(DrawWeakness)
        draw = button(tr("Draw it"), command, name=todo.text)
        return group("row", lines(text(todo.text)), draw, key=todo.key)
    return tick(todo.text, todo.done, sent(TickTodo, key=todo.key), "done", key=todo.key)
