"""What is being typed into the log. It is kept as a draft, and becomes one step of the journal when it is finished."""

import uuid
from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from drowned_city.campaigns.actions import NewAction, editing
from drowned_city.campaigns.drafts import PLACE
from drowned_city.engine.fields import MAX_TEXT
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.errors import UserError
from drowned_city.session.live import Session
from drowned_city.text import trn

# A draft too long to enter is still kept, up to a length that leaves the campaign fit to export.
_LONGEST_KEPT = 10 * MAX_TEXT


def draft_key(field: str, who: str | None) -> str:
    return f"{field}:{who or ''}"


def _length(edit: Edit) -> int:
    return max((len(one.value) for one in edit.adjustments if isinstance(one.value, str)), default=0)


class TypedEdits:
    """Each is the edit that it will become, id and all, so one that was entered is never entered again.

    Nothing here raises: what cannot be saved stays, and `fault` says why until `save` succeeds.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._campaign, self._drafts = session, session.campaign, session.drafts
        self._edits: dict[str, Edit] = {}
        for key, draft in self._drafts.under("").items():
            if isinstance(draft, dict) and draft.get("kind") == "edit":
                with suppress(ValidationError):
                    self._edits[key] = Edit.model_validate(draft)
        self._finished = set(self._edits)  # What an earlier run left is as finished as it will be.
        self._error = ""

    def get(self, key: str) -> Edit | None:
        return self._edits.get(key)

    def put(self, key: str, adjustments: Sequence[Adjustment], reason: str = "") -> None:
        """Replaces the draft under this key."""
        edit_id = self._edits[key].id if key in self._edits else uuid.uuid4().hex
        self.revise(
            key, Edit(id=edit_id, at=self._campaign.state.anchor, adjustments=tuple(adjustments), reason=reason)
        )

    def revise(self, key: str, edit: Edit) -> None:
        """For a new reason on an edit that the journal already has."""
        self._edits[key] = edit
        self._finished.discard(key)
        if _length(edit) <= _LONGEST_KEPT:
            self._drafts.put(key, edit.model_dump(mode="json"), quietly=True)

    def discard(self, key: str) -> None:
        self._edits.pop(key, None)
        self._finished.discard(key)
        self._drafts.put(key, None, quietly=True)

    def finish(self, key: str | None = None) -> None:
        """The next `save` enters it in the journal. With no key, all of them."""
        self._finished |= {one for one in self._edits if key in (None, one)}

    @property
    def waiting(self) -> bool:
        """Whether there is anything for `save` to do."""
        return bool(self._drafts.unsaved or self._ready())

    @property
    def fault(self) -> str:
        """Why a draft of any kind is not saved. The page being read is not worth a warning."""
        if fault := self._error or (self._drafts.fault if self._drafts.unsaved != [PLACE] else ""):
            return fault
        excess = max(map(_length, self._edits.values()), default=0) - MAX_TEXT
        words = trn(
            "A note holds at most {most:,} characters. Take out {count:,} character to save it.",
            "A note holds at most {most:,} characters. Take out {count:,} characters to save it.",
            excess,
        )
        return words.format(most=MAX_TEXT, count=excess) if excess > 0 else ""

    @property
    def at_risk(self) -> bool:
        """Whether anything would be lost if the program ended now."""
        return bool(self._drafts.unsaved) or any(_length(edit) > _LONGEST_KEPT for edit in self._edits.values())

    def save(self) -> list[Edit]:
        """Returns the edits that it entered in the journal."""
        entered, self._error = [], ""
        while ready := self._ready():
            key = ready[0]
            # Taken out first: entering it refreshes the screens, which must not show it twice or save it again.
            edit = self._edits.pop(key)
            self._finished.remove(key)
            try:
                if action := self._action(edit):
                    self._session.do(action)
                    entered += [one for one in action.entries if isinstance(one, Edit)]
            except UserError as error:
                self._edits[key], self._error = edit, str(error)
                self._finished.add(key)
                break
            self.discard(key)
        self._drafts.save()
        return entered

    def _ready(self) -> list[str]:
        return [key for key, edit in self._edits.items() if key in self._finished and _length(edit) <= MAX_TEXT]

    def _action(self, draft: Edit) -> NewAction | None:
        """None where it would change nothing."""
        journal, state = self._campaign.journal, self._campaign.state
        made = (entry for action in journal.actions for entry in action.entries)
        if earlier := [entry for entry in made if isinstance(entry, Edit) and entry.id == draft.id]:
            revised = earlier[-1].model_copy(update={"reason": draft.reason.strip()})
            return (
                NewAction("reason", (revised,)) if earlier[-1] in journal.entries and revised != earlier[-1] else None
            )
        changes = [one for one in draft.adjustments if self._changes(one)]
        if not changes:
            return None
        [edit] = editing(state, changes, draft.reason).entries
        return NewAction("edit", (edit.model_copy(update={"id": draft.id}),))

    def _changes(self, one: Adjustment) -> bool:
        log = self._campaign.state.log
        if one.who and one.who not in log.members:
            return False
        return one.value != log.sheet(one.who).get(one.field) if one.op == "set" else bool(one.value)
