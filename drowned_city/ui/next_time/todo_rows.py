"""One checklist: a player's or the group's."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from drowned_city.session.commands.next_time import DrawOwed, TickTodo
from drowned_city.text import tr, trc
from drowned_city.ui.decks.deck_links import draw_offer
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import Grow, Item, row
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import Label, label
from drowned_city.ui.session import WindowSession
from drowned_city.views.next_time.todo import Todo, TodoList, chat_text, next_time

_COPIED_MS = 2000


class TodoRows(Refillable):
    """Its rows are kept while their keys are, for a press on one may itself save what was being typed."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__(spacing=0)
        self._session = session
        self._rows: dict[str, CheckRow | Label] = {}

    def show_list(self, todos: TodoList | None) -> None:
        todos = todos or TodoList(None, "", ())
        self.fill_for(([todo.key for todo in todos.todos], todos.notes), lambda _: self._lines(todos))
        for todo in todos.todos:
            line = self._rows[todo.key]
            line.setText(todo.text)
            if isinstance(line, CheckRow):
                line.setChecked(todo.done)
                line.setAccessibleName(f"{todos.name}: {todo.text}")
                line.updateGeometry()

    def _lines(self, todos: TodoList) -> list[Item]:
        self._rows = {}
        notes = tr("Our notes: {notes}").format(notes=todos.notes)
        lines = (self._line(todos, todo) for todo in todos.todos)
        return [*lines, row(label(notes, "muted"), margins=(6, 6, 0, 0)) if todos.notes else None]

    def _line(self, todos: TodoList, todo: Todo) -> Item:
        if todo.draw and todos.who:
            draw = partial(self._draw, todos.who, todo)
            self._rows[todo.key] = words = label(role="warning")
            action = button(trc("a weakness", "Draw"), on_click=draw, name=f"{todos.name}: {todo.text}")
            return row(Grow(words), action, margins=(6, 4, 0, 4))
        self._rows[todo.key] = tick = CheckRow("", dims=True)
        tick.setObjectName(todo.key)
        tick.on_click(partial(self._tick, tick, todo.key))
        return tick

    def _tick(self, tick: CheckRow, key: str) -> None:
        done = tick.isChecked()
        if not self._session.send(TickTodo(key=key, done=done)):
            tick.setChecked(not done)

    def _draw(self, who: str, todo: Todo) -> None:
        if todo.draw == "deck":
            if offer := draw_offer(self.window(), self._session, who):
                offer.follow()
            return
        before = set(self._rows)
        self._session.send(DrawOwed(key=todo.key))
        # The new line names the card, and a screen reader says it as it takes the focus.
        for key in self._rows.keys() - before:
            self._rows[key].setFocus()


def copy_button(session: WindowSession) -> QWidget:
    def copy() -> None:
        session.drafts.finish()
        if view := next_time(session.state):
            QApplication.clipboard().setText(chat_text(session.campaign.name, view))
            link.setText(tr("Copied"))
            QTimer.singleShot(_COPIED_MS, link, partial(link.setText, tr("Copy for the group chat")))

    link = button(tr("Copy for the group chat"), "link", copy)
    return link
