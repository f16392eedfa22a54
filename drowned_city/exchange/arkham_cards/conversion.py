"""A guided campaign as a journal of ours, checked against the totals that their app had cached."""

from dataclasses import dataclass, field

from drowned_city.campaigns.actions import NewAction
from drowned_city.exchange.arkham_cards.backup import Answers, Record
from drowned_city.exchange.arkham_cards.by_hand import entered_there
from drowned_city.exchange.arkham_cards.differences import XpDifference, cached_totals, keep_their_xp, was_once_true
from drowned_city.exchange.arkham_cards.guided import Walk
from drowned_city.exchange.arkham_cards.party import Party
from drowned_city.exchange.arkham_cards.recorder import TRAUMA, XP, Totals, adding
from drowned_city.guide.schema import Guide
from drowned_city.text import listed, tr, trn

_MOST_OPTIONS = 4


@dataclass(frozen=True)
class Conversion:
    """`actions` include the edit of each of the `differences`."""

    actions: list[NewAction]
    warnings: list[str]
    differences: list[XpDifference] = field(default_factory=list)


def convert_guided(guide: Guide, record: Record, answers: Answers, party: Party) -> Conversion:
    walk = Walk(guide, record, answers, party)
    for attempt in range(1, _MOST_OPTIONS):
        if len(walk.stand_ins) > 1 or (walk.stand_ins and walk.unread):
            walk = min(walk, Walk(guide, record, answers, party, attempt), key=_shortfall)
    cached_at = record.scenario_results[-1].scenario_code if record.scenario_results else ""
    checkable = cached_at in walk.ends and not walk.stand_ins
    covered = list(walk.ends)[: list(walk.ends).index(cached_at) + 1] if checkable else []
    if official := [name for name in walk.official if name in covered]:
        gains = [adding(name, who, gap) for (who, name), gap in _gaps(record, walk.ends[cached_at]).items()]
        walk = Walk(guide, record, answers, party, extras={official[-1]: gains})
    elif checkable and walk.ends[cached_at] == list(walk.ends.values())[-1]:
        _check_totals(walk, record, walk.ends[cached_at])
    _report_side_stories(walk, covered)
    recorder = walk.recorder
    if owing := [member.name for member in recorder.state.log.playing if member.values["owed"]]:
        message = tr("A weakness that is missing from the backup, or not allowed, is listed as still to draw: {names}.")
        recorder.warn(message.format(names=listed(owing)))
    if walk.unread:
        message = trn(
            "{count} chapter or side story in the backup could not be reached, and was left out: {names}.",
            "{count} chapters or side stories in the backup could not be reached, and were left out: {names}.",
            len(walk.unread),
        )
        recorder.warn(message.format(count=len(walk.unread), names=listed(name[:40] for name in walk.unread[:20])))
    elif walk.stand_ins:
        recorder.warn(tr("Your later answers are kept, and count again once you have answered."))
    recorder.edit([adding("xp_spent", who, party.xp_spent(who)) for who in recorder.state.log.members], entered_there())
    actions = [action for action in recorder.actions if not any(action is one for one in walk.stand_ins)]
    return Conversion(actions, recorder.warnings, walk.differences)


def _shortfall(walk: Walk) -> tuple[int, int]:
    return len(walk.unread), len(walk.stand_ins)


def _gaps(record: Record, ours: Totals) -> Totals:
    return {key: value - ours[key] for key, value in cached_totals(record, ours).items() if value != ours[key]}


def _check_totals(walk: Walk, record: Record, ours: Totals) -> None:
    """For totals that are as new as the last chapter finished."""
    recorder = walk.recorder
    cached, gaps, history = cached_totals(record, ours), _gaps(record, ours), list(recorder.history)
    if not was_once_true(cached, history, (XP,)):
        amounts = {who: gap for (who, name), gap in gaps.items() if name == XP}
        walk.differences += keep_their_xp(recorder, amounts, "unknown")
    if not was_once_true(cached, history, TRAUMA):
        message = tr("Arkham Cards shows {physical} physical and {mental} mental trauma for {name}. Check our figures.")
        for who in (who for who, name in gaps if name in TRAUMA):
            trauma = {kind: cached[who, kind] for kind in TRAUMA}
            recorder.warn(message.format(name=recorder.state.log.members[who].name, **trauma))


def _report_side_stories(walk: Walk, covered: list[str]) -> None:
    for name, title in walk.official.items():
        if name in covered:
            message = tr("{title}: XP and trauma come from the totals in Arkham Cards. Add any cards on the Log page.")
        else:
            message = tr("{title}: the backup does not give its fee or its XP. Enter them on the Log page.")
        walk.recorder.warn(message.format(title=title))
