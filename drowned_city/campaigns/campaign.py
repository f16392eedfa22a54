"""One saved campaign. Each thing done to it is one transaction, one named undo step and one notification."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from drowned_city.campaigns.action_names import action_name
from drowned_city.campaigns.actions import NewAction, answering, state_after
from drowned_city.campaigns.corrections import Correction, changes_to, echo_of, looking_past, plan_correction
from drowned_city.campaigns.differences import LogDifference, differences
from drowned_city.campaigns.doubts import no_longer_possible
from drowned_city.campaigns.linking import hearing, settled
from drowned_city.campaigns.snapshots import UNSEEN, snapshot_of, unseen_changes
from drowned_city.catalogue.guides import load_guide, replay
from drowned_city.engine.journal import Action, Answer, Character, Entry, Journal, Link, StartAt
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.guide.schema import Guide
from drowned_city.storage.older.journals import with_item_ids
from drowned_city.storage.store import Store
from drowned_city.text import speaking, tr


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _extended(
    journal: Journal,
    verb: Literal["do", "undo", "redo", "hear"],
    kind: str = "",
    entries: tuple[Entry, ...] = (),
    by: str | None = None,
) -> Journal:
    action = Action(sequence=len(journal.actions) + 1, time=now(), verb=verb, kind=kind, entries=entries, by=by)
    return Journal.of((*journal.actions, action))


class Campaign:
    """`state` changes only once the change is on the disk. Raises MissingGuide if the guide is gone.

    `guide_changes` is what a corrected guide has changed in the log, until the players accept it.
    `other_half` is the campaign that it is linked with. Whatever one tells is written in the other at once.
    """

    def __init__(self, store: Store, campaign_id: str, *, as_other_half: bool = False) -> None:
        self.store, self.id = store, campaign_id
        self.info = store.info(campaign_id)
        with speaking(None):  # In the language of its replays, whoever opens it.
            self._host = load_guide(self.info.guide_id)
        self.listeners: list[Callable[[], None]] = []
        self._read()
        self._backed_up_after = self._scenarios_finished()
        self._unseen = unseen_changes(store, campaign_id, self.state)
        self.guide_changes = [one for sheets in self._unseen for one in differences(self.guide, *sheets)]
        self.other_half: Campaign | None = None
        if self.state.moment.link and not as_other_half:
            self._meet_other_half()

    @property
    def guide(self) -> Guide:
        """With the side stories that have been entered."""
        return self.state.guide

    @property
    def name(self) -> str:
        return self.info.name

    @property
    def cast(self) -> list[Character]:
        """All who have taken part, in either half. None of them can join again."""
        return [one.character for half in (self, self.other_half) if half for one in half.state.log.members.values()]

    def _read(self) -> None:
        self.journal: Journal = Journal.of(with_item_ids(self.store.actions(self.id), self._host))
        self.state: Playthrough = self._replay(self.journal)

    def _meet_other_half(self) -> None:
        """They are out of step when new, after a recovery, or once their guide has been corrected."""
        if others := self.store.linked(self.id)[1:]:
            self.other_half = Campaign(self.store, others[0].id, as_other_half=True)
        states = [one.state for one in (self, self.other_half) if one]
        if settled(*states) != [one.moment.link for one in states]:
            with self.store.transaction():
                self.catch_up()
                self.journal, self.state = self._passed_on(self.journal, self.state)

    def _replay(self, journal: Journal, like: Playthrough | None = None) -> Playthrough:
        with speaking(None):  # A phone may be acting, in a language of its own.
            return replay(self._host, journal.entries, like=like)

    def _notify(self) -> None:
        for listener in list(self.listeners):
            listener()

    def catch_up(self) -> None:
        """Takes in what another process has written, and a change of name or shelf."""
        known, self.info = self.info, self.store.info(self.id)
        if behind := self.info.revision != len(self.journal.actions):
            self._read()
        if other := self.other_half:
            seen = other.journal
            other.catch_up()
            behind |= other.journal is not seen
        if behind or (known.name, known.shelf) != (self.info.name, self.info.shelf):
            self._notify()

    def accept_guide_changes(self) -> None:
        with self.store.transaction():
            self.store.save_snapshot(self.id, snapshot_of(self.state))
            self.store.save_drafts(self.id, {UNSEEN: None})
        self._unseen, self.guide_changes = [], []
        self._notify()

    def preview(self, action: NewAction) -> list[LogDifference]:
        """What a withdrawal would change, here and in the other half."""
        after = state_after(self.state, action.entries)
        reach = looking_past(self.state, after)
        elsewhere = echo_of(self.state, after, self.other_half.state).other if self.other_half else []
        return [*changes_to(self.state, reach), *elsewhere, *no_longer_possible(self.state, reach)]

    def step_in_other_half(self, verb: Literal["undo", "redo"]) -> list[LogDifference]:
        if not self.other_half:
            return []
        return echo_of(self.state, self._replay(_extended(self.journal, verb)), self.other_half.state).other

    def plan_correction(
        self, key: str, value: Any, before: Sequence[Entry] = (), then: Sequence[Entry] = ()
    ) -> Correction:
        """`before` are answers to whatever comes before the question, and `then` to what it opens."""
        state = state_after(self.state, before) if before else self.state
        return plan_correction(state, self.other_half.state if self.other_half else None, key, value, then)

    def answer(self, answers: Mapping[str, Any], by: str | None = None) -> None:
        self.do(answering(self.state, answers), by)

    def do(self, action: NewAction, by: str | None = None) -> None:
        """If another process wrote first, this goes after what it wrote, so that neither is lost."""
        self._append("do", action, by)

    def undo(self) -> str:
        """Returns the name of the step."""
        return self._step("undo", self.journal.next_undo, tr("There is nothing to undo in “{name}”."))

    def redo(self) -> str:
        return self._step("redo", self.journal.next_redo, tr("There is nothing to redo in “{name}”."))

    def name_of(self, action: Action) -> str:
        """It completes "Undo: …"."""
        return action_name(self.state, self.journal, action)

    def _step(self, verb: Literal["undo", "redo"], action: Action | None, refusal: str) -> str:
        """Raises StaleWrite if another process wrote first, for it would then be another step."""
        if action is None:
            raise UserError(refusal.format(name=self.name))
        name = self.name_of(action)
        self._append(verb, None)
        return name

    def _append(self, verb: Literal["do", "undo", "redo"], new_action: NewAction | None, by: str | None = None) -> None:
        kind, entries = new_action or ("", ())
        with self.store.transaction():
            if new_action:
                self.catch_up()
            journal = _extended(self.journal, verb, kind, entries, by)
            state = self._replay(journal, like=self.state)
            made = {entry.id for entry in entries if not isinstance(entry, Answer | StartAt | Link)}
            if refused := next((problem for problem in state.problems if problem.key in made), None):
                raise UserError(refused.message)
            self._save(journal, state)
            journal, state = self._passed_on(journal, state)
        self.journal, self.state = journal, state
        self._notify()

    def _save(self, journal: Journal, state: Playthrough) -> None:
        self.store.append(self.id, journal.actions[-1], snapshot_of(state))
        if self._unseen:
            self.store.save_drafts(self.id, {UNSEEN: self._unseen})

    def _passed_on(self, journal: Journal, state: Playthrough) -> tuple[Journal, Playthrough]:
        """Writes in each half what it has to hear, and returns this one's journal and state after that."""
        if not state.moment.link:
            return journal, state
        if other := self.other_half:
            other.catch_up()
        own, *theirs = settled(state, other.state if other else None)
        if other:
            other.journal, other.state = other._hearing(theirs[0], other.journal, other.state)
        return self._hearing(own, journal, state)

    def _hearing(self, link: Link | None, journal: Journal, state: Playthrough) -> tuple[Journal, Playthrough]:
        if link and link != state.moment.link:
            journal = _extended(journal, "hear", entries=hearing(state, link))
            state = self._replay(journal)
            self._save(journal, state)
        return journal, state

    def _scenarios_finished(self) -> int:
        played = set(self.state.moment.played)
        return sum(chapter in played for chapter, _ in self.state.log.resolutions)

    def back_up_if_due(self) -> None:
        """A backup follows each scenario. It is apart from `do`, so that the window can paint first."""
        finished, before = self._scenarios_finished(), self._backed_up_after
        self._backed_up_after = finished
        if finished > before:
            self.store.back_up("scenario")
