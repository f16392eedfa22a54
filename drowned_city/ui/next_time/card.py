"""The checklists under their heading."""

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.decks.ledger import held_back, unspent
from drowned_city.text import numeral, tr
from drowned_city.ui.forms.spending import SpendField, spend_field
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, column, holder, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import Label, label
from drowned_city.ui.next_time.todo_rows import TodoRows, copy_button
from drowned_city.ui.session import WindowSession
from drowned_city.views.next_time.todo import NextTime, next_time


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
        self._lists: dict[tuple[str | None, str], TodoRows] = {}
        self._spending: dict[str, tuple[Label, SpendField | None]] = {}
        self.add(self._body)
        self.hide()

    def refresh(self) -> None:
        state = self._session.state
        view = next_time(state) if state.upcoming else None
        everyone = (*view.players, view.group) if view and view.after else ()
        left = {one.who: unspent(state, one.who) for one in everyone if one.who}
        # Someone whose field has been shown keeps it, so that it does not go from under their hands.
        lists = [
            one for one in everyone if one.todos or one.notes or left.get(one.who or "") or one.who in self._spending
        ]
        if [(one.who, one.name) for one in lists] != list(self._lists):
            self._lists = {(one.who, one.name): TodoRows(self._session) for one in lists}
            self._spending = {
                one.who: (label(role="muted"), spend_field(self._session, one.who, upgrades=True))
                for one in lists
                if one.who and left[one.who] is not None
            }
            parts = {
                who: holder(column(label(name, "strong"), *self._spending.get(who or "", ()), rows, STRETCH, spacing=4))
                for (who, name), rows in self._lists.items()
            }
            group = parts.pop(None, None)
            self._body.fill(CardGrid(*parts.values(), min_width=280, max_columns=2) if parts else None, group)
        for one in lists:
            self._lists[one.who, one.name].show_list(one)
        for who, (balance, field) in self._spending.items():
            words = tr("{amount} saved for later") if held_back(state, who) else tr("{amount} left to spend")
            balance.setText(words.format(amount=numeral(left[who])))
            if field:
                field.refresh()
        self.setVisible(bool(lists))
