"""Where our rulings give other figures than the players saw in Arkham Cards."""

from collections import Counter
from collections.abc import Container, Mapping

from drowned_city.engine.journal import Adjustment
from drowned_city.engine.transcript import Playthrough
from drowned_city.exchange.arkham_cards.answers import Reader
from drowned_city.exchange.arkham_cards.backup import TheirRecord
from drowned_city.exchange.arkham_cards.mapping import Difference, Unrecorded
from drowned_city.exchange.arkham_cards.recorder import TRAUMA, XP, Recorder, Totals, XpDifference, adding
from drowned_city.guide.schema import NOTES, STATUS
from drowned_city.text import tr


def keep_their_xp(recorder: Recorder, amounts: dict[str, int], reason: str) -> None:
    for who, amount in amounts.items():
        if edit := recorder.edit([adding(XP, who, amount)], reason):
            recorder.differences.append(XpDifference(recorder.state.log.members[who].name, amount, reason, edit))


def keep_difference(recorder: Recorder, reader: Reader, difference: Difference, before: Playthrough) -> None:
    """Does nothing, unless its question has been answered since `before`."""
    after = recorder.state
    if difference.after in before.moment.answers or difference.after not in after.moment.answers:
        return
    paid = [one.id for one in after.log.playing if reader.scope(after, one.id).holds(difference.who)]
    for field, amount in difference.add.items():
        amounts = {who: reader.scope(before, who).number(amount) for who in paid}
        if field == XP:
            keep_their_xp(recorder, amounts, difference.why)
        else:
            recorder.edit([adding(field, who, number) for who, number in amounts.items()], difference.why)


def take_back_unrecorded(recorder: Recorder, notes: Mapping[str, Unrecorded]) -> None:
    for note, one in notes.items():
        if recorder.state.log.has_note(note) and recorder.state.scope().holds(one.when):
            recorder.edit([Adjustment(op="remove", field=NOTES, value=note)], one.why)
            message = tr("“{note}” was left out of the log. {reason}. Withdraw that edit in the History to have it.")
            recorder.remarks.append(message.format(note=recorder.guide.notes[note].text, reason=one.why))


def take_back_unpaid(recorder: Recorder, unseated: Container[str]) -> None:
    """What we paid in the latest chapter for a card, or to someone who was already out or had not yet joined there."""
    state, lost, late, early, given = recorder.state, set(), Counter[str](), Counter[str](), Counter[str]()
    fields = state.guide.characters.fields.values()
    cards = {item.label for field in fields for item in field.items.values() if item.brings}
    for line in state.ledger:
        if line.source.visit != len(state.visits) - 1 or line.source.by_hand or not line.who:
            continue
        if line.field == STATUS and line.after in state.guide.characters.fates:
            lost.add(line.who)
        elif line.field == XP and (line.who in lost or line.who in unseated):
            (late if line.who in lost else early)[line.who] -= line.after - line.before
        elif line.field == XP and line.source.why in cards:
            given[line.who] -= line.after - line.before
    keep_their_xp(recorder, late, tr("Arkham Cards pays nothing more to someone who is killed or driven insane"))
    keep_their_xp(recorder, early, tr("In Arkham Cards, newcomers joined only at the next scenario"))
    keep_their_xp(recorder, given, tr("Arkham Cards leaves it to the player to add the XP that a weakness gives"))


def check_totals(recorder: Recorder, record: TheirRecord, ours: Totals) -> None:
    """For cached totals that are as new as the last chapter finished. Any that were once true here are merely stale."""
    cached: Totals = {}
    for who, figures in record.investigator_data.items():
        cached |= {(who, XP): figures.available_xp, **{(who, kind): getattr(figures, kind) or 0 for kind in TRAUMA}}
    history = list(recorder.history)

    def gaps(*fields: str) -> dict[str, int]:
        wanted = {key: value for key, value in cached.items() if key in ours and key[1] in fields}
        if any(all(moment.get(key, 0) == value for key, value in wanted.items()) for moment in history):
            return {}
        return {key[0]: value - ours[key] for key, value in wanted.items() if value != ours[key]}

    keep_their_xp(recorder, gaps(XP), tr("To match the total shown in Arkham Cards"))
    message = tr("Arkham Cards shows {physical} physical and {mental} mental trauma for {name}. Check our figures.")
    for who in gaps(*TRAUMA):
        trauma = {kind: cached[who, kind] for kind in TRAUMA}
        recorder.warn(message.format(name=recorder.state.log.members[who].name, **trauma))
