"""Writing down how a side story went, where it has no guide."""

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.fields import field_of
from drowned_city.campaigns.sheet.side_stories import value_before
from drowned_city.campaigns.sheet.values import shown_fields
from drowned_city.engine.fields import Value, blank, changed
from drowned_city.engine.journal import SideStory
from drowned_city.engine.moves import adjustments_between
from drowned_city.guide.schema import LogField
from drowned_city.session.commands.journal import WithdrawEntry
from drowned_city.session.commands.side_stories import RecordSideStory
from drowned_city.text import tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.editors import Editor
from drowned_city.ui.forms.field_editors import editor_for
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import TextArea
from drowned_city.ui.kit.layouts import CardGrid
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import named
from drowned_city.ui.session import WindowSession


def record_side_story(parent: QWidget, session: WindowSession, story: SideStory) -> None:
    """Takes the results, or amends those already given."""
    _Results(parent.window(), session, story).run()


def _nothing(field: LogField) -> Value:
    return 0 if field.kind == "number" else blank(field)


class _Results(Dialog):
    """The controls hold what the side story gave, not the totals that it led to."""

    def __init__(self, parent: QWidget, session: WindowSession, story: SideStory) -> None:
        players = session.state.in_play_for[story.id]
        super().__init__(parent, story.title, width=820 if len(players) > 1 else 520)
        self._session, self._story = session, story
        self._editors: dict[tuple[str, str | None], Editor] = {}
        self._before: dict[str, Value] = {}
        cards = [card for who in (*players, None) if (card := self._card(who))]
        self._notes = named(TextArea(story.notes), tr("Notes on the side story"))
        self._notes.setPlaceholderText(tr("How it ended, and anything to remember (optional)"))
        self._notes.setMaximumHeight(5 * self._notes.fontMetrics().height())
        hint = label(tr("What did each of you come away with? Use a minus for what was lost or healed."), "muted")
        self.add(hint, CardGrid(*cards, min_width=340, max_columns=min(2, len(cards))), *self._bag(), self._notes)
        self.add_button(tr("Withdraw the side story"), "danger", self._withdraw)
        self.add_buttons(tr("Record the results"), self._record)
        next(iter(self._editors.values()), self._notes).setFocus()
        keep_draft(self, f"side_story/{story.id}", session)

    def _card(self, who: str | None) -> Card | None:
        state = self._session.state
        fields = {
            name: field
            for name, field in shown_fields(state, who).items()
            if "side_story" in field.show and not field.formula
        }
        if not fields:
            return None
        member = state.log.members[who] if who else None
        owner = member.name if member else tr("The campaign")
        card = Card(owner, stripe=member.character.faction if member else "")
        for field_id, field in fields.items():
            given = [one for one in self._story.results or () if (one.field, one.who) == (field_id, who)]
            if field.kind == "number":
                field = field.model_copy(update={"min": -min(field.max, 99), "max": min(field.max, 999)})
            value = _nothing(field)
            for one in given:
                value = changed(field, value, one.op, one.value)
            self._editors[field_id, who] = editor_for(field, value, f"{field.label}, {owner}")
            card.add(self._editors[field_id, who])
        return card

    def _bag(self) -> list[QWidget]:
        """Its counts are totals, since a token can go as well as come. Most side stories leave it alone."""
        if not (name := self._session.guide.table.bag):
            return []
        field, given = self._session.guide.fields[name], [one for one in self._story.results or () if one.field == name]
        self._before[name] = value = value_before(self._session.state, self._story, name)
        for one in given:
            value = changed(field, value, one.op, one.value)
        self._editors[name, None] = editor_for(field, value)
        card, opener = Card(field.label).add(self._editors[name, None]), CheckRow(tr("It changed the bag"), bool(given))
        opener.toggled.connect(card.setVisible)
        opener.toggled.connect(self.fit)
        if not given:
            card.hide()
        self._changed_bag = opener
        return [opener, card]

    def _record(self) -> None:
        guide, story = self._session.guide, self._story
        results = [one for one in story.results or () if (one.field, one.who) not in self._editors]
        for (field, who), editor in self._editors.items():
            if field not in self._before or self._changed_bag.isChecked():
                before = self._before.get(field, _nothing(field_of(guide, field)))
                results += adjustments_between(guide, field, who, before, editor.value())
        notes = self._notes.toPlainText().strip()
        if self._session.send(RecordSideStory(story=story, results=tuple(results), notes=notes)):
            self.accept()

    def _withdraw(self) -> None:
        if self._session.send(WithdrawEntry(entry=self._story.id)):
            self.accept()
