"""Picking a side story between two chapters: what each costs and needs, and who can pay."""

from typing import Any

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from drowned_city.campaigns.sheet.fields import field_of
from drowned_city.campaigns.sheet.side_stories import cannot_afford, currency_of, owner_name
from drowned_city.campaigns.side_stories import Outing, outings, own_outing, played_before
from drowned_city.session.commands.side_stories import EnterSideStory
from drowned_city.text import dotted, listed, tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.editors import NumberEditor
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import STRETCH, Grow, column, holder, row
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
        # The group's own comes before those that they cannot enter.
        self._outings = sorted([*known, own_outing(session.state, "", 0)], key=lambda one: bool(one.locked))
        self._list = named(QListWidget(), tr("Side story"))
        self._list.setMinimumHeight(px(440))
        for one in self._outings:
            item = QListWidgetItem(self._line(one) if one.id else tr("One of our own…"), self._list)
            if one.locked:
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
        keep_draft(self, "setting_out", session)

    def draft(self) -> Any:
        return [self._picked().id, self._title.text(), self._cost.value()]

    def restore(self, draft: Any) -> None:
        ids = [one.id for one in self._outings]
        match draft:
            case [str(story), str(title), int(cost)] if story in ids:
                self._list.setCurrentRow(ids.index(story))
                self._title.setText(title)
                self._cost.set_value(cost)
                self._describe()

    def _line(self, outing: Outing) -> str:
        price = tr("{title} (for {lead})") if outing.terms.lead else tr("{title} (cost {cost})")
        return price.format(title=outing.title, cost=outing.terms.cost, lead=outing.terms.lead)

    def _picked(self) -> Outing:
        outing = self._outings[self._list.currentRow()]
        return outing if outing.id else own_outing(self._session.state, self._title.text(), self._cost.value())

    def _describe(self) -> None:
        outing = self._picked()
        self._custom.setVisible(not outing.id)
        self._begin.setEnabled(not outing.locked and bool(outing.title.strip()))
        title = label(outing.title, "subheading") if outing.id else None
        if package := outing.package:
            manifest = package.manifest
            facts = label(dotted(manifest.length, language_note(package)), "small")
            self._about.refill(SceneStrip(manifest.scene, 96), title, facts, label(manifest.about))
        else:
            self._about.refill(title, label(tr("Play it from its own rules, and then type the results."), "muted"))
        if outing.terms.detail not in ("", outing.locked):
            self._about.add(label(outing.terms.detail, "muted"))
        if outing.locked:
            self._about.add(Banner(outing.locked, "warning"))
        else:
            self._bill(outing)

    def _unit(self, who: str | None) -> str:
        field = field_of(self._session.guide, name) if (name := currency_of(self._session.guide, who)) else None
        return field.unit or field.label if field else ""

    def _bill(self, outing: Outing) -> None:
        state, costs = self._session.state, outing.costs
        again = played_before(state, outing.id, outing.english_title)
        if bill := [f"{owner_name(state, who)}: +{cost} {self._unit(who)}" for who, cost in costs.items() if cost]:
            self._about.add(label(tr("Cost"), "overline"), label("\n".join(bill)))
        for names, warning in (
            (cannot_afford(state, costs), tr("{names} cannot afford it. You may go all the same.")),
            (again, tr("Already played by {names}. You may go all the same.")),
        ):
            self._about.add(label(warning.format(names=listed(names)), "warning") if names else None)
        if effects := state.log.effects:
            waits = tr("This does not apply here. It waits for the campaign’s next scenario:")
            self._about.add(Banner("\n".join([waits, *effects])))

    def _set_out(self) -> None:
        command = EnterSideStory(story=self._picked().id, title=self._title.text(), cost=self._cost.value())
        if self._session.send(command):
            self.accept()
