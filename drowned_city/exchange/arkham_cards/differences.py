"""Where our rulings give other XP than the players saw in Arkham Cards."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from drowned_city.campaigns.actions import NewAction
from drowned_city.engine.transcript import Playthrough
from drowned_city.exchange.arkham_cards.backup import Record
from drowned_city.exchange.arkham_cards.mapping import Ruling, mapping
from drowned_city.exchange.arkham_cards.recorder import TRAUMA, XP, Recorder, Totals, adding
from drowned_city.guide.schema import STATUS
from drowned_city.text import tr


class XpDifference(NamedTuple):
    """`amount` is their figure less ours, and `edit` is the action that keeps theirs."""

    name: str
    amount: int
    reason: str
    edit: NewAction


def reason_for(cause: str) -> str:
    return {
        "whispers": tr("Arkham Cards adds Task progress to the 2 XP for drowning out the whispers"),
        "ropes": tr("Arkham Cards also pays the holder of Prove Your Worth for leaving the ropes alone"),
        "bonus_paid": tr("Arkham Cards pays the bonus of Part I even with no resolution"),
        "bonus_unpaid": tr("Arkham Cards paid no bonus in Part I when this campaign began"),
        "lost": tr("Arkham Cards pays nothing more to someone who is killed or driven insane"),
        "unknown": tr("To match the total shown in Arkham Cards"),
    }[cause]


def keep_their_xp(recorder: Recorder, amounts: dict[str, int], cause: str) -> Iterator[XpDifference]:
    for who, amount in amounts.items():
        if edit := recorder.edit([adding(XP, who, amount)], reason_for(cause)):
            yield XpDifference(recorder.state.log.members[who].name, amount, reason_for(cause), edit)


def paid_by(ruling: Ruling, before: Playthrough, after: Playthrough, record: Record) -> dict[str, int]:
    """Nothing, unless its question was answered between the two."""
    if ruling.after in before.moment.answers or ruling.after not in after.moment.answers:
        return {}
    known = {"arg": {"version": record.guide_version if record.guide_version > 0 else mapping().newest_version}}
    paid = [member.id for member in after.log.playing if after.scope(member.id).having(known).holds(ruling.who)]
    return {who: before.scope(who).number(ruling.xp) for who in paid}


def paid_to_the_lost(state: Playthrough) -> dict[str, int]:
    """Less what we paid in the latest chapter to someone whom it had already taken out."""
    lost, amounts = set(), Counter[str]()
    for line in state.ledger:
        if line.source.visit != len(state.visits) - 1 or line.source.by_hand or not line.who:
            continue
        if line.field == STATUS:
            lost.add(line.who)
        elif line.field == XP and line.who in lost:
            amounts[line.who] -= line.after - line.before
    return dict(amounts)


def cached_totals(record: Record, ours: Totals) -> Totals:
    """Of the investigators whom both know."""
    totals: Totals = {}
    for who, figures in record.investigator_data.items():
        totals |= {(who, XP): figures.available_xp, **{(who, kind): getattr(figures, kind) or 0 for kind in TRAUMA}}
    return {key: value for key, value in totals.items() if key in ours}


def was_once_true(cached: Totals, history: list[Totals], fields: tuple[str, ...]) -> bool:
    """Totals that match any moment of the campaign are up to date or merely stale."""
    wanted = {key: value for key, value in cached.items() if key[1] in fields}
    return any(all(moment.get(key, 0) == value for key, value in wanted.items()) for moment in history)
