"""Picking a side story between two chapters: what each costs and needs, and who can pay."""

from typing import Any

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from drowned_city.campaigns.sheet.fields import field_of
from drowned_city.campaigns.sheet.side_stories import cannot_afford, currency_of
from drowned_city.campaigns.side_stories import Costs, Outing, costs_of, fee_refusal, outings, played_before
from drowned_city.guide.schema import Admission
from drowned_city.session.commands.side_stories import EnterSideStory
from drowned_city.text import dotted, listed, tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.editors import NumberEditor
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import STRETCH, Grow, clear_layout, column, holder, row
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.kit.widgets import named
from drowned_city.ui.library.package_card import SceneStrip, language_note
from drowned_city.ui.session import WindowSession


def start_side_story(parent: QWidget, session: WindowSession) -> None:
    _SideStoryPicker(parent.window(), session).run()


class _SideStoryPicker(Dialog):
    def __init__(self, parent: QWidget, session: WindowSession) -> None:
        super().__init__(parent, tr("Play a side story"), width=900)
        self._session, guide = session, session.guide
        known = outings(session.state)
        # None stands for the group's own, which comes before those that they cannot enter.
        self._outings = [*(one for one in known if not one.locked), None, *(one for one in known if one.locked)]
        self._list = named(QListWidget(), tr("Side story"))
        self._list.setMinimumHeight(px(440))
        for one in self._outings:
            item = QListWidgetItem(self._line(one) if one else tr("One of our own…"), self._list)
            if one and one.locked:
                item.setForeground(QColor(colours().muted))
        self._title = line_edit(tr("Name of the side story"), tr("Its name"))
        cost = tr("Cost") if guide.side_story_currency in guide.fields else tr("Cost for each player")
        self._cost = NumberEditor(cost, cost, 0, 0, 99)
        self._custom, self._about = holder(column(self._title, self._cost)), column(spacing=8)
        details = column(self._custom, self._about, STRETCH)
        self.add(row(Grow(self._list), Grow(holder(details)), spacing=20))
        self._begin = self.add_buttons(tr("Pay and set out"), self._set_out)
        # With none open, it starts on one that says why.
        self._list.setCurrentRow(int(bool(known and known[0].locked)))
        for signal in (self._list.currentRowChanged, self._title.textChanged, self._cost.changed):
            signal.connect(self._describe)
        self._describe()
        self._list.setFocus()
        self._ids = [one.id if one else "" for one in self._outings]
        keep_draft(self, "setting_out", session)

    def draft(self) -> Any:
        return [self._ids[self._list.currentRow()], self._title.text(), self._cost.value()]

    def restore(self, draft: Any) -> None:
        match draft:
            case [str(story), str(title), int(cost)] if story in self._ids:
                self._list.setCurrentRow(self._ids.index(story))
                self._title.setText(title)
                self._cost.set_value(cost)
                self._describe()

    def _line(self, outing: Outing) -> str:
        price = tr("{title} (for {lead})") if outing.terms.lead else tr("{title} (cost {cost})")
        return price.format(title=outing.title, cost=outing.terms.cost, lead=outing.terms.lead)

    def _describe(self) -> None:
        state, outing = self._session.state, self._outings[self._list.currentRow()]
        clear_layout(self._about)
        self._custom.setVisible(outing is None)
        costs = outing.costs if outing else costs_of(state, Admission(cost=self._cost.value()))
        locked = outing.locked if outing else fee_refusal(state, costs)
        self._begin.setEnabled(not locked and bool(outing or self._title.text().strip()))
        if outing and outing.package:
            manifest = outing.package.manifest
            facts = dotted(manifest.length, language_note(outing.package))
            self._about.add(SceneStrip(manifest.scene, 96), label(outing.title, "subheading"), label(facts, "small"))
            self._about.add(label(manifest.about))
        else:
            self._about.add(label(outing.title, "subheading") if outing else None)
            self._about.add(label(tr("Play it from its own rules, and then type the results."), "muted"))
        if outing and outing.terms.detail not in ("", outing.locked):
            self._about.add(label(outing.terms.detail, "muted"))
        if locked:
            self._about.add(Banner(locked, "warning"))
        else:
            self._bill(costs, outing.again if outing else played_before(state, self._title.text()))

    def _unit(self, who: str | None) -> str:
        field = field_of(self._session.guide, name) if (name := currency_of(self._session.guide, who)) else None
        return field.unit or field.label if field else ""

    def _bill(self, costs: Costs, again: list[str]) -> None:
        state = self._session.state
        payers = {who: state.log.members[who].name if who else tr("The campaign") for who in costs if costs[who]}
        if payers:
            bill = "\n".join(f"{name}: +{costs[who]} {self._unit(who)}" for who, name in payers.items())
            self._about.add(label(tr("Cost"), "overline"), label(bill))
        for names, warning in (
            (cannot_afford(state, costs), tr("{names} cannot afford it. You may go all the same.")),
            (again, tr("Already played by {names}. You may go all the same.")),
        ):
            self._about.add(label(warning.format(names=listed(names)), "warning") if names else None)
        if effects := state.log.effects:
            waits = tr("This does not apply here. It waits for the campaign’s next scenario:")
            self._about.add(Banner("\n".join([waits, *effects])))

    def _set_out(self) -> None:
        outing = self._outings[self._list.currentRow()]
        command = EnterSideStory(story=outing.id if outing else "", title=self._title.text(), cost=self._cost.value())
        if self._session.send(command):
            self.accept()
