"""The session as the pages share it: Qt signals for its changes, and dialogs for its refusals."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.library import Library
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.guide.schema import Guide
from drowned_city.session import Changed
from drowned_city.session import Session as CoreSession
from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.session.live import Sendable
from drowned_city.storage.errors import DamagedDatabase
from drowned_city.text import tr
from drowned_city.ui.drafts import DraftSaver
from drowned_city.ui.kit.dialogs import confirm, show_error


class _Failures(QObject):
    failed = Signal(object)


_failures = _Failures()
# Carries each UserError once it is reported. The window then shows again what is saved, or offers a backup.
failed = _failures.failed


def report(error: UserError) -> None:
    if not isinstance(error, DamagedDatabase):
        show_error(QApplication.activeWindow(), tr("That could not be done"), str(error))
    failed.emit(error)


def attempt(action: Callable[[], object]) -> bool:
    """Runs something that may be refused or fail to save, and tells the player why if it does."""
    try:
        action()
    except UserError as error:
        report(error)
        return False
    return True


class WindowSession(QObject):
    """`changed` follows each change to the campaign, and `table_changed` each to its table alone.

    `reading_changed` follows a turn of the story's page, or of its narrator to another sentence.
    `drafts_changed` follows a change to the open form, a setup's ticks or another draft that screens share.
    `page_wanted` carries a page's name and what to reveal on it, and `campaign_wanted` the id of a new campaign.
    `other_half_wanted` carries the page to open that half on.
    """

    changed = Signal()
    table_changed = Signal()
    reading_changed = Signal()
    drafts_changed = Signal()
    page_wanted = Signal(str, str)
    campaign_wanted = Signal(str)
    other_half_wanted = Signal(str)
    full_screen_wanted = Signal(bool)

    def __init__(self, library: Library, campaign: Campaign) -> None:
        super().__init__()
        self.library, self.campaign = library, campaign
        self.core = CoreSession.of(campaign)
        self.drafts = DraftSaver(self.core, self)
        self.core.listeners.append(self._heard)

    def _heard(self, change: Changed) -> None:
        if Changed.CAMPAIGN in change:
            self.changed.emit()
        elif Changed.TABLE in change:
            self.table_changed.emit()
        elif Changed.READING in change:
            self.reading_changed.emit()
        if Changed.DRAFTS in change:
            self.drafts_changed.emit()
            self.drafts.watch()

    def close(self) -> None:
        self.drafts.stop()
        self.core.listeners.clear()
        self.campaign.listeners.clear()

    @property
    def state(self) -> Playthrough:
        return self.campaign.state

    @property
    def guide(self) -> Guide:
        return self.campaign.guide

    def send(self, command: Sendable) -> bool:
        """False once the player has been told why it was refused."""
        return attempt(lambda: self.core.send(command))

    def answer(self, answers: Mapping[str, Any], *, at_table: bool = False) -> bool:
        # Only an answer that may be changed needs the revision, and asking for it loads the table.
        seen = self.core.revision if any(one.key in answers for one in self.state.during_play) else None
        return self.send(AnswerQuestions(answers=dict(answers), at_table=at_table, seen=seen))

    def go_to(self, page: str, target: str = "") -> None:
        self.page_wanted.emit(page, target)


def may_undo(step: str) -> bool:
    """A phone's step may have come in unseen since the one that was meant, so it is asked about first."""
    return confirm(QApplication.activeWindow(), tr("Undo a player’s step?"), tr("Undo: {0}").format(step), tr("Undo"))
