"""A newcomer joins a campaign that is under way."""

from typing import Any

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.investigators import shown_name
from drowned_city.campaigns.actions import free_items, require_seat
from drowned_city.campaigns.party import newcomer_fields
from drowned_city.campaigns.sheet.values import earns_xp
from drowned_city.campaigns.veterans import brought_by
from drowned_city.engine.fields import blank
from drowned_city.engine.journal import Character
from drowned_city.session.commands.members import JoinParty
from drowned_city.text import tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.editors import Editor
from drowned_city.ui.forms.field_editors import editor_for
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.text import label
from drowned_city.ui.party.picker import pick_character
from drowned_city.ui.party.starting_xp import StartingXp
from drowned_city.ui.session import WindowSession, attempt


def add_character(parent: QWidget, session: WindowSession, succeeds: str = "") -> None:
    window = parent.window()
    if not attempt(lambda: require_seat(session.state)):
        return
    if character := pick_character(window, session.guide, session.campaign.cast, session.library):
        dialog = _JoinDialog(window, session, character, succeeds)
        if dialog.editors:
            dialog.run()
        else:
            dialog.join()
            dialog.deleteLater()


class _JoinDialog(Dialog):
    def __init__(self, parent: QWidget, session: WindowSession, character: Character, succeeds: str) -> None:
        super().__init__(parent, shown_name(character))
        self._session, self._character, self._succeeds = session, character, succeeds
        self.editors: dict[str, Editor] = {}
        self.add(label(tr("Do they start with anything? All of this can be changed later in the log."), "muted"))
        self._brought = brought_by(character)
        self._xp = StartingXp(session.guide, character, is_earned=earns_xp(session.state), take_unspent=True)
        for name, field in newcomer_fields(session.state, character).items():
            taken = field.items.keys() - free_items(session.state, name) if field.kind == "choice" else set()
            self.editors[name] = editor_for(field, self._brought.get(name, blank(field)), withheld=taken)
            self.add(self.editors[name], label(field.detail, "small") if field.detail else None)
        self.add(self._xp)
        self.add_buttons(tr("Join the campaign"), self.join).setFocus()
        keep_draft(self, f"join/{character.id}", session)

    def join(self) -> None:
        fields = self._session.guide.characters.fields
        values: dict[str, Any] = {
            name: list(value) if fields[name].kind in ("list", "checklist") else value
            for name, editor in self.editors.items()
            if (value := editor.value()) != blank(fields[name]) or name in self._brought
        }
        join = JoinParty(character=self._character, values=self._xp.added_to(values), succeeds=self._succeeds)
        if self._session.send(join):
            self.accept()
