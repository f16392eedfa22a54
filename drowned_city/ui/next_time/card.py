"""The checklists under their heading."""

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.decks.ledger import held_back, unspent
from drowned_city.text import numeral, tr
from drowned_city.ui.forms.spending import spend_field
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, Item, column, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import hidden
from drowned_city.ui.next_time.todo_rows import TodoRows, copy_button
from drowned_city.ui.session import WindowSession
from drowned_city.views.next_time.todo import NextTime, TodoList, next_time


class GroupChecklist(QWidget):
    """The group's alone, for a page that gives each player a card of their own."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._rows = TodoRows(session)
        self._heading, self._copy = label(role="strong"), copy_button(session)
        self.setLayout(column(row(self._heading, STRETCH, self._copy), self._rows, spacing=0))

    def show_view(self, view: NextTime | None, playing: bool) -> None:
        self._rows.show_list(view.group if view else None)
        self._heading.setText(tr("Still to do") if playing else tr("Before next time"))
        self._heading.setVisible(view is not None and bool(view.group.todos or view.group.notes))
        self._copy.setVisible(not playing)
        self.setVisible(view is not None and any(one.todos or one.notes for one in (view.group, *view.players)))


class NextTimeCard(Card):
    """In sight between two chapters, once a game has been played and has left something to do."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__(tr("Before next time"), copy_button(session))
        self._session, self._body = session, Refillable(spacing=10)
        self._lists: dict[str | None, _Checklist] = {}
        self.add(self._body)
        self.hide()

    def refresh(self) -> None:
        state = self._session.state
        view = next_time(state) if state.upcoming else None
        everyone = (*view.players, view.group) if view and view.after else ()
        # Someone whose field has been shown keeps it, so that it does not go from under their hands.
        spending = [who for who, one in self._lists.items() if one.spend]
        lists = [
            one
            for one in everyone
            if one.todos or one.notes or (one.who and unspent(state, one.who)) or one.who in spending
        ]
        self._body.fill_for({one.who: one.name for one in lists}, self._build)
        for one in lists:
            self._lists[one.who].show_list(one)
        self.setVisible(bool(lists))

    def _build(self, names: dict[str | None, str]) -> list[Item]:
        self._lists = {who: _Checklist(self._session, who, name) for who, name in names.items()}
        players = [one for who, one in self._lists.items() if who]
        return [CardGrid(*players, min_width=280, max_columns=2) if players else None, self._lists.get(None)]


class _Checklist(QWidget):
    """The group's, or a player's with what they have to spend."""

    def __init__(self, session: WindowSession, who: str | None, name: str) -> None:
        super().__init__()
        self._session, self._rows, self._balance = session, TodoRows(session), hidden(label(role="muted"))
        keeps_balance = who is not None and unspent(session.state, who) is not None
        self.spend = spend_field(session, who, upgrades=True) if who and keeps_balance else None
        self.setLayout(column(label(name, "strong"), self._balance, self.spend, self._rows, STRETCH, spacing=4))

    def show_list(self, todos: TodoList) -> None:
        state = self._session.state
        self._rows.show_list(todos)
        if todos.who and (left := unspent(state, todos.who)) is not None:
            words = tr("{amount} saved for later") if held_back(state, todos.who) else tr("{amount} left to spend")
            self._balance.say(words.format(amount=numeral(left)))
        if self.spend:
            self.spend.refresh()
