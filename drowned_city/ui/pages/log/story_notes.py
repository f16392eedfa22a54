"""The guide's own notes, and the side stories played."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QListWidget, QWidget

from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.sheet.fields import unwritten_notes
from drowned_city.campaigns.sheet.side_stories import side_stories_of
from drowned_city.catalogue.guides import reloaded
from drowned_city.engine.by_hand import title_of
from drowned_city.engine.journal import Adjustment, SideStory
from drowned_city.guide.schema import NOTES
from drowned_city.session.commands.journal import EditLog
from drowned_city.text import ENGLISH, capitalised, speaking, tr, wording
from drowned_city.ui.dialogs.explaining import explain
from drowned_city.ui.dialogs.side_stories import record_side_story
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.editors import reason_field
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, Item, column, holder
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import named
from drowned_city.ui.pages.log.parts import LogPart, nothing_here
from drowned_city.ui.pages.tiles import EntryButton
from drowned_city.ui.session import WindowSession

_BYTES_TO_SEARCH = 3  # Three Latin letters, or one Chinese character.
FEW_NOTES = 6


def _words(text: str) -> list[str]:
    return [key for word in text.split() if (key := name_key(word))]


class NotesView(LogPart):
    def content(self) -> Any:
        return list(self.session.state.log.notes.values())

    def build(self, content: Any) -> list[Item]:
        role, half = "small" if len(content) > FEW_NOTES else "body", max(FEW_NOTES, (len(content) + 1) // 2)
        entries = [
            EntryButton(
                capitalised(note.text),
                self.context.opener(explain, NOTES, note.who, note.id),
                crossed=note.crossed_out,
                role=role,
            )
            for note in content
        ]
        columns = [holder(column(*some, STRETCH, spacing=0)) for some in (entries[:half], entries[half:]) if some]
        empty = tr("Nothing is recorded yet.")
        return [CardGrid(*columns, min_width=280, spacing=0) if columns else nothing_here(empty), STRETCH]


def record_note(parent: QWidget, session: WindowSession) -> None:
    _NotePicker(parent, session).run()


class _NotePicker(Dialog):
    """The guide's list gives the story away, so it shows only what is searched for until the player asks for all."""

    def __init__(self, parent: QWidget, session: WindowSession) -> None:
        super().__init__(parent, tr("Record a note"), width=560)
        self._session, self._notes = session, unwritten_notes(session.state)
        self._findable = self._in_either_language()
        self._search = line_edit(tr("Find a note"), tr("Type a word or two of the note"))
        self._search.textChanged.connect(self._narrow)
        self._everything = button(tr("Show every note in the guide (spoilers)"), "link", self._show_all)
        self._list, self._reason = named(QListWidget(), tr("Notes that can be recorded")), reason_field()
        self._list.setWordWrap(True)
        self._list.addItems([capitalised(note.text) for note in self._notes])
        self._list.currentRowChanged.connect(self._chosen)
        hint = tr("Later chapters go by these notes. Words of your own go in a notes field on the sheet.")
        self._nothing = label(role="muted", centred=True)
        self._list.viewport().setLayout(column(self._nothing, margins=16))
        self.add(label(hint, "muted"), self._search, self._list, self._everything, self._reason)
        self._record = self.add_buttons(tr("Record it"), self._save)
        self._narrow()
        self._search.setFocus()
        keep_draft(self, "note", self._session)

    def _in_either_language(self) -> list[str]:
        """What each note is searched by: its words as shown, and as the guide was written."""
        guide = self._session.guide
        if wording() != ENGLISH:
            with speaking(ENGLISH):
                guide = reloaded(guide)
        written = {name: note.text.replace("{name}", "") for name, note in guide.notes.items()}
        return [" ".join(_words(f"{note.text} {written.get(note.id, '')}")) for note in self._notes]

    def _show_all(self) -> None:
        self._list.setFocus()
        self._everything.hide()
        self._narrow()

    def _narrow(self) -> None:
        typed = _words(self._search.text())
        asked = self._everything.isHidden() or len("".join(typed).encode()) >= _BYTES_TO_SEARCH
        found = [asked and all(word in note for word in typed) for note in self._findable]
        for place, match in enumerate(found):
            self._list.setRowHidden(place, not match)
        unasked = tr("Notes appear here as you type, so that none gives the story away.")
        self._nothing.setText(tr("No note has these words.") if asked else unasked)
        self._nothing.setVisible(not any(found))
        self._list.setCurrentRow(found.index(True) if any(found) else -1)
        self._chosen()

    def _chosen(self) -> None:
        place = self._list.currentRow()
        self._record.setEnabled(place >= 0 and not self._list.isRowHidden(place))

    def _save(self) -> None:
        note, session = self._notes[self._list.currentRow()], self._session
        recorded = Adjustment(op="add", field=NOTES, who=note.who, value=note.id)
        if session.send(EditLog(adjustments=(recorded,), reason=self._reason.text())):
            self.accept()


class SideStoriesView(LogPart):
    def content(self) -> Any:
        return side_stories_of(self.session.state)

    def build(self, content: list[SideStory]) -> list[Item]:
        return [*map(self._entry, content), STRETCH]

    def _entry(self, story: SideStory) -> EntryButton:
        """One that was played in the app is corrected in the History, and typed results where they were typed."""
        show = partial(self.session.go_to, "history") if story.story else self.context.opener(record_side_story, story)
        waiting = tr("Waiting for its results") if story.results is None else ""
        return EntryButton(title_of(self.session.state, story), show, waiting or story.notes)
