"""Writing down how a side story went, where it has no guide."""

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.side_stories import owner_name, value_before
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
from drowned_city.ui.kit.widgets import hidden, named
from drowned_city.ui.session import WindowSession


def record_side_story(parent: QWidget, session: WindowSession, story: SideStory) -> None:
    """Takes the results, or amends those already given."""
    _Results(parent.window(), session, story).run()


class _Results(Dialog):
    """The controls hold what the side story gave, not the totals that it led to."""

    def __init__(self, parent: QWidget, session: WindowSession, story: SideStory) -> None:
        players = session.state.in_play_for[story.id]
        super().__init__(parent, story.title, width=820 if len(players) > 1 else 520)
        self._session, self._story = session, story
        # By field and character, each with the value that it counts from.
        self._editors: dict[tuple[str, str | None], tuple[Editor, Value]] = {}
        cards = [card for who in (*players, None) if (card := self._card(who))]
        self._notes = named(TextArea(story.notes), tr("Notes on the side story"))
        self._notes.setPlaceholderText(tr("How it ended, and anything to remember (optional)"))
        self._notes.setMaximumHeight(5 * self._notes.fontMetrics().height())
        hint = label(tr("What did each of you come away with? Use a minus for what was lost or healed."), "muted")
        self.add(hint, CardGrid(*cards, min_width=340, max_columns=min(2, len(cards))), *self._bag(), self._notes)
        self.add_button(tr("Withdraw the side story"), "danger", self._withdraw)
        self.add_buttons(tr("Record the results"), self._record)
        next((editor for editor, _ in self._editors.values()), self._notes).setFocus()
        keep_draft(self, f"side_story/{story.id}", session)

    def _editor(self, field_id: str, field: LogField, who: str | None, before: Value, name: str = "") -> Editor:
        value = before
        for one in self._story.results or ():
            if (one.field, one.who) == (field_id, who):
                value = changed(field, value, one.op, one.value)
        editor = editor_for(field, value, name)
        self._editors[field_id, who] = editor, before
        return editor

    def _card(self, who: str | None) -> Card | None:
        state, editors = self._session.state, []
        owner = owner_name(state, who)
        for field_id, field in shown_fields(state, who).items():
            if "side_story" in field.show and not field.formula:
                if field.kind == "number":
                    limits = {"start": 0, "min": -min(field.max, 99), "max": min(field.max, 999)}
                    field = field.model_copy(update=limits)
                editors.append(self._editor(field_id, field, who, blank(field), f"{field.label}, {owner}"))
        stripe = state.log.members[who].character.faction if who else ""
        return Card(owner, stripe=stripe).add(*editors) if editors else None

    def _bag(self) -> list[QWidget]:
        """Its counts are totals, since a token can go as well as come. Most side stories leave it alone."""
        if not (name := self._session.guide.table.bag):
            return []
        field, before = self._session.guide.fields[name], value_before(self._session.state, self._story, name)
        card = Card(field.label).add(self._editor(name, field, None, before))
        given = any(one.field == name for one in self._story.results or ())
        self._changed_bag = CheckRow(tr("It changed the bag"), given)
        self._changed_bag.toggled.connect(card.setVisible)
        self._changed_bag.toggled.connect(self.fit)
        return [self._changed_bag, card if given else hidden(card)]

    def _record(self) -> None:
        guide, story = self._session.guide, self._story
        results = [one for one in story.results or () if (one.field, one.who) not in self._editors]
        for (field, who), (editor, before) in self._editors.items():
            if field != guide.table.bag or self._changed_bag.isChecked():
                results += adjustments_between(guide, field, who, before, editor.value())
        notes = self._notes.toPlainText().strip()
        if self._session.send(RecordSideStory(story=story, results=tuple(results), notes=notes)):
            self.accept()

    def _withdraw(self) -> None:
        if self._session.send(WithdrawEntry(entry=self._story.id)):
            self.accept()
