"""A guided campaign as a journal of ours, checked against the totals that their app had cached."""

from collections.abc import Sequence

from drowned_city.campaigns.linking import links_between
from drowned_city.engine.journal import Link
from drowned_city.exchange.arkham_cards.differences import check_totals
from drowned_city.exchange.arkham_cards.guided import Walk
from drowned_city.exchange.arkham_cards.party import Party
from drowned_city.exchange.arkham_cards.recorder import SPENT, XP, Recorder, Totals, adding
from drowned_city.exchange.arkham_cards.theirs import TheirCampaign
from drowned_city.text import listed, signed, tr, trn

_MOST_OPTIONS = 4


def convert_guided(halves: Sequence[TheirCampaign]) -> list[Recorder]:
    """One campaign, or two in the order of the guide's halves. What one told the other is worked out anew."""
    if len(halves) == 1:
        return [_convert(halves[0])]
    links = links_between(halves[0].guide.halves, lambda side, link: Walk(halves[side], link=link).recorder.state)
    return [_convert(theirs, links[side]) for side, theirs in enumerate(halves)]


def _convert(theirs: TheirCampaign, link: Link | None = None) -> Recorder:
    walk = Walk(theirs, link=link)
    for attempt in range(1, _MOST_OPTIONS):
        if len(walk.recorder.stand_ins) > 1 or (walk.recorder.stand_ins and walk.unread):
            other = Walk(theirs, attempt, link)
            walk = min(walk, other, key=lambda one: (len(one.unread), len(one.recorder.stand_ins)))
    recorder, results = walk.recorder, theirs.record.scenario_results
    cached_at = results[-1].scenario_code if results else ""
    if cached_at in walk.ends and not recorder.stand_ins and walk.ends[cached_at] == list(walk.ends.values())[-1]:
        check_totals(recorder, theirs.record, walk.ends[cached_at])
    if owing := [member.name for member in recorder.state.log.playing if member.values["owed"]]:
        message = tr("A weakness that is missing from the backup, or not allowed, is listed as still to draw: {names}.")
        recorder.warn(message.format(names=listed(owing)))
    if walk.unread:
        message = trn(
            "{count} chapter or side story in the backup could not be reached, and was left out: {names}.",
            "{count} chapters or side stories in the backup could not be reached, and were left out: {names}.",
            len(walk.unread),
        )
        recorder.warn(message.format(count=len(walk.unread), names=listed(one.id[:40] for one in walk.unread[:20])))
    elif recorder.stand_ins:
        recorder.warn(tr("Your later answers are kept, and count again once you have answered."))
    spend_xp(recorder, theirs.party, walk.banked)
    exiled = tr("{name} exiled {cards}. To have any of them again, they pay for it anew.")
    for name, cards in recorder.exiled.items():
        recorder.remarks.append(exiled.format(name=name, cards=listed(dict.fromkeys(cards))))
    note_tarot(recorder, theirs)
    recorder.withdraw(recorder.stand_ins)
    return recorder


def note_tarot(recorder: Recorder, theirs: TheirCampaign) -> None:
    """Their app only shows each scenario's card, so its effects are already in the answers."""
    reading, guide, lines = theirs.record.tarot_reading, theirs.guide, [tr("Tarot reading")]
    if not reading.cards:
        return
    titles = {one: chapter.title for name, chapter in guide.chapters.items() for one in theirs.mapping.theirs(name)}
    names = {name.rpartition("_")[0]: item.label for name, item in guide.fields["tarot_deck"].items.items()}
    for scenario, card in reading.cards.items():
        form = tr("{chapter}: {card}, reversed") if reading.inverted.get(card) else tr("{chapter}: {card}")
        lines.append(form.format(chapter=titles.get(scenario, scenario[:80]), card=names.get(card, card[:80])))
    recorder.note(lines)
    remark = tr("Its tarot reading is copied to Our notes, on the Log. The app does not apply those cards.")
    recorder.remarks.append(remark)


def spend_xp(recorder: Recorder, party: Party, banked: Totals) -> None:
    for who, member in recorder.state.log.members.items():
        adjusted = party.xp_adjusted(who, banked.get((who, XP), 0))
        cost = party.xp_spent(who) - adjusted
        changes = [adding(SPENT, who, max(cost, 0)), adding(XP, who, max(-cost, 0))]
        recorder.edit(changes, cause="deck" if party.has_deck(who) else None)
        if adjusted:
            message = tr("The XP of the deck of {name} was adjusted by {amount} in Arkham Cards, and is here too.")
            recorder.remarks.append(message.format(name=member.name, amount=signed(adjusted)))
