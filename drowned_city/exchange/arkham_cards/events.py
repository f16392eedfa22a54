"""Their steps that answer no question of ours: a game's buttons, and what the players entered by hand."""

from typing import Any

from drowned_city.arkham.player_cards import player_card
from drowned_city.campaigns.actions import joining
from drowned_city.engine.changes import Writings
from drowned_city.engine.journal import Adjustment
from drowned_city.engine.log import Source
from drowned_city.engine.log_writer import LogWriter
from drowned_city.engine.questions import Question
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.exchange.arkham_cards.answers import Reader, Unreadable, at_position, card_name, is_at
from drowned_city.exchange.arkham_cards.backup import Input
from drowned_city.exchange.arkham_cards.mapping import NOTHING, Listed, Origin, common
from drowned_city.exchange.arkham_cards.party import Party
from drowned_city.exchange.arkham_cards.recorder import SPENT, TRAUMA, XP, Recorder, Totals, adding
from drowned_city.exchange.arkham_cards.scenarios import EXILED, LOG_MENU, NOTE, Reply, fact
from drowned_city.exchange.arkham_cards.theirs import TheirCampaign
from drowned_city.guide.schema import ABSENT, ACTIVE, NOTES, STATUS
from drowned_city.guide.steps import Change, Operation
from drowned_city.text import signed, tr


class _Draft(LogWriter):
    """Collects what a step would write."""

    def __init__(self, state: Playthrough) -> None:
        super().__init__(state, None)
        self.adjustments: list[Adjustment] = []

    def write(self, op: Operation, field_id: str, who: str | None, value: Any, source: Source) -> None:
        self.adjustments.append(Adjustment(op=op, field=field_id, who=who, value=value))


def adjustments(change: Change, state: Playthrough, scope: Scope) -> list[Adjustment]:
    draft = _Draft(state)
    if scope.holds(change.if_):
        Writings(change, state.guide).write(scope, draft, Source(0, ""))
    return draft.adjustments


def event_for(reader: Reader, reply: Reply) -> Change | list[str | Change] | None:
    return next((event for step, event in reader.rules.events.items() if is_at(reply, step)), None)


def given_so_far(state: Playthrough, question: Question) -> Any:
    return state.answered[question.key].answer if question.key in state.answered else None


def enter_event(recorder: Recorder, reader: Reader, reply: Reply) -> None:
    """Raises Unreadable where it does not fit."""
    event, state = event_for(reader, reply), recorder.state
    if reply.picks is None or event is None:
        raise Unreadable
    if isinstance(event, list):
        # The place after their log entries is a note in the players' own words.
        options = map(Listed.of, [*event, NOTHING] if reply.step == LOG_MENU else event)
        position = reply.picks[0][1] if reply.picks else ""
        _press(recorder, reader, at_position(options, position, lambda one: _is_listed(one, reader, state)).ours)
        return
    if reply.step == NOTE:
        recorder.note(str(text) for _, text in reply.picks)
    if reply.step == EXILED:
        for owner, code in reply.picks:
            if member := state.log.members.get(owner):
                card = player_card(str(code))
                recorder.exiled.setdefault(member.name, []).append(card.name if card else str(code)[:40])
    changes = []
    for key, pick in reply.picks:
        item, answer = (reader.names.get(str(one)) or card_name(one) or one for one in (key, pick))
        who = key if key in state.log.members else None
        changes += adjustments(event, state, reader.scope(state, who, answer=answer, item=item))
    recorder.edit(changes)


def _asked(state: Playthrough, name: str) -> tuple[Question | None, str]:
    question, _, option = name.partition(".")
    return next((one for one in state.during_play if one.id == question), None), option


def _is_listed(entry: Listed, reader: Reader, state: Playthrough) -> bool:
    offered, taken = True, False
    if isinstance(entry.ours, str):
        question, option = _asked(state, entry.ours)
        answer = given_so_far(state, question) if question else state.log.has_note(entry.ours)
        taken = bool(answer) and (not option or option == answer or (isinstance(answer, list) and option in answer))
        offered = entry.ours in state.guide.notes
        if question:
            offered = not option or any(one.id == option and not one.locked for one in question.offered)
    shown = (offered and not taken) or not entry.while_offered
    return shown and reader.scope(state, taken=taken).holds(entry.condition)


def _press(recorder: Recorder, reader: Reader, ours: str | Change) -> None:
    state = recorder.state
    if isinstance(ours, Change):
        recorder.edit(adjustments(ours, state, reader.scope(state, taken=False)))
        return
    question, option = _asked(state, ours)
    if question:
        pressed = [(fact("", option or True), Origin())]
        recorder.answer({question.key: reader.answer(question, pressed, state, given_so_far(state, question))})
    elif ours in state.guide.notes:
        recorder.edit([adding(NOTES, None, ours)])
    elif ours != NOTHING:
        raise Unreadable


def _setting_status(who: str, status: str) -> Adjustment:
    return Adjustment(op="set", field=STATUS, who=who, value=status)


def seat_players(recorder: Recorder, party: Party, codes: list[str]) -> None:
    """Whoever is not listed sits out until they are listed again."""
    leaving = [_setting_status(one.id, ABSENT) for one in recorder.state.log.playing if codes and one.id not in codes]
    recorder.edit(leaving)
    for code in party.in_order(codes):
        if not (member := recorder.state.log.members.get(code)):
            newcomer = party.character(code)
            try:
                recorder.do(joining(recorder.state, newcomer))
            except UserError as error:
                recorder.warn(str(error))
        elif member.status == ABSENT:
            recorder.edit([_setting_status(code, ACTIVE)])
        elif member.status != ACTIVE:
            message = tr("{name} played on in Arkham Cards, but is out of the campaign by our log.")
            recorder.warn(message.format(name=member.name))


def keep_in_play(recorder: Recorder, codes: list[str]) -> None:
    """Their app only notes a fate that a side story adds. Whoever played on in spite of one is kept in play."""
    fates = recorder.state.guide.characters.fates
    for member in map(recorder.state.log.members.get, codes):
        if member and member.status in fates and member.status not in common().deck_figures:
            message = tr("{name} played on in Arkham Cards, and so is kept in play. By our log: {fate}.")
            recorder.warn(message.format(name=member.name, fate=fates[member.status].label))
            recorder.edit([_setting_status(member.id, ACTIVE)])


def enter_corrections(recorder: Recorder, given: Input) -> None:
    """They store totals. We store the difference, so that it survives a correction further back."""
    for who, figures in given.investigator_data.items():
        if not (member := recorder.state.log.members.get(who)):
            continue
        totals = {kind: total for kind in TRAUMA if (total := getattr(figures, kind)) is not None}
        changes = [adding(kind, who, total - member.values[kind]) for kind, total in totals.items()]
        fates = {fate: getattr(figures, fate, None) for fate in recorder.state.guide.characters.fates}
        if fate := next((fate for fate, met in fates.items() if met), None):
            changes += [_setting_status(who, fate)] if member.status != fate else []
        elif fates.get(member.status) is False and not member.fated:
            changes.append(_setting_status(who, ABSENT))
        recorder.edit(changes)
    recorder.note(given.campaign_log_entries)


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
