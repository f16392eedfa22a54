"""The guide's charted numbers, chapter by chapter."""

from PySide6.QtWidgets import QButtonGroup

from drowned_city.text import tr
from drowned_city.ui.art.charts import LineChart, Series
from drowned_city.ui.kit.buttons import Chip
from drowned_city.ui.kit.layouts import FlowLayout
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.session import Session
from drowned_city.views.timeline import chart, charted


class ChartCard(Card):
    """Out of sight until there are two points to join."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._fields = list(charted(session.state).items())
        self._chart, self._chips = LineChart(name=tr("Chart by chapter")), QButtonGroup(self)
        for place, (_, text) in enumerate(self._fields):
            self._chips.addButton(Chip(text, checked=place == 0), place)
        self.add(FlowLayout(*self._chips.buttons()), self._chart)
        self._chips.idToggled.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        if not self._fields:
            return
        state, (name, text) = self._session.state, self._fields[self._chips.checkedId()]
        labels, lines = chart(state, name)
        series = []
        for who, values in lines.items():
            one = state.log.members[who] if who else None
            series.append(
                Series(one.name, values, str(one.character.facts.get("faction", ""))) if one else Series(text, values)
            )
        self._chart.set_data(labels, series)
        self.setVisible(len(labels) > 1)
