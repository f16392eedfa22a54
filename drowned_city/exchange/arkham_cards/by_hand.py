"""What their players entered outside the story: who played, trauma, weaknesses, notes and corrections."""

from collections.abc import Iterator

from drowned_city.arkham.tokens import parse_number
from drowned_city.arkham.weaknesses import known_weakness
from drowned_city.campaigns.actions import joining
from drowned_city.engine.journal import Adjustment
from drowned_city.engine.list_items import id_of_name
from drowned_city.exchange.arkham_cards.answers import TheirChapter
from drowned_city.exchange.arkham_cards.mapping import mapping
from drowned_city.exchange.arkham_cards.party import Party
from drowned_city.exchange.arkham_cards.recorder import TRAUMA, Recorder, adding
from drowned_city.guide.schema import ABSENT, ACTIVE, NOTES, STATUS
from drowned_city.text import tr

_NO_CARD = "none"


def entered_there() -> str:
    return tr("Entered in Arkham Cards")


def setting_status(who: str, status: str) -> Adjustment:
    return Adjustment(op="set", field=STATUS, who=who, value=status)


def seat_players(recorder: Recorder, party: Party, chapter: TheirChapter) -> None:
    """Whoever is not listed sits out until they are listed again."""
    if not (codes := party.in_order(chapter.party())):
        return
    members = recorder.state.log.members
    leaving = [setting_status(member.id, ABSENT) for member in recorder.state.log.playing if member.id not in codes]
    recorder.edit(leaving, entered_there())
    for code in codes:
        if code not in members:
            recorder.do(joining(recorder.state, party.character(code)))
        elif members[code].status == ABSENT:
            recorder.edit([setting_status(code, ACTIVE)], entered_there())
        elif members[code].status != ACTIVE:
            message = tr("{name} played on in Arkham Cards, but is out of the campaign by our log.")
            recorder.warn(message.format(name=members[code].name))


def weaknesses_gained(recorder: Recorder, chapter: TheirChapter) -> Iterator[Adjustment]:
    for who, code in chapter.picks(mapping().weakness_steps):
        if weakness := known_weakness(code):
            yield adding("cards", who, id_of_name(weakness.name))
        elif code != _NO_CARD:
            message = tr("The weakness with the code {code} is not known here. Add it on the Log page.")
            recorder.warn(message.format(code=code[:40]))


def trauma_suffered(chapter: TheirChapter) -> list[Adjustment]:
    return [adding(kind, who, 1) for who, kind in chapter.picks(mapping().trauma_steps) if kind in TRAUMA]


def free_notes(chapter: TheirChapter) -> list[str]:
    return [one.text or "" for one in chapter.at(mapping().note_steps)]


def enter_events(recorder: Recorder, chapter: TheirChapter) -> None:
    """What happened during a game, and is no question of ours."""
    asked = {question.id for question in recorder.state.during_play}
    entries = [adding(NOTES, None, entry) for entry in chapter.log_entries() if entry not in asked]
    recorder.edit(entries, entered_there())
    recorder.edit(trauma_suffered(chapter), entered_there())
    recorder.edit(weaknesses_gained(recorder, chapter), entered_there())
    recorder.note(free_notes(chapter), entered_there())


def deck_step_changes(recorder: Recorder, chapter: TheirChapter) -> Iterator[Adjustment]:
    """Differences typed beside each deck at a chapter's end. Any other key is an exiled card."""
    for one in chapter.at(mapping().deck_steps):
        who = one.step.partition("#")[2]
        for key, (typed, *_) in ((key, given) for key, given in (one.choices or {}).items() if given):
            amount = parse_number(typed.removesuffix(".0"))
            if amount is None:
                recorder.warn(tr("The answer at “{step}” cannot be read, and was left out.").format(step=one.step[:80]))
            elif key in mapping().deck_fields:
                yield adding(mapping().deck_fields[key], who, amount)
            elif key in recorder.guide.characters.fates and amount > 0:
                yield setting_status(who, key)


def enter_corrections(recorder: Recorder, chapter: TheirChapter) -> None:
    """They store totals. We store the difference, so that it survives a correction further back."""
    for one in (one for one in chapter.inputs if one.type == "inter_scenario"):
        for who, figures in one.investigator_data.items():
            if not (member := recorder.state.log.members.get(who)):
                continue
            totals = {kind: total for kind in TRAUMA if (total := getattr(figures, kind)) is not None}
            changes = [adding(kind, who, total - member.values[kind]) for kind, total in totals.items()]
            fates = {fate: getattr(figures, fate) for fate in recorder.guide.characters.fates}
            if fate := next((fate for fate, met in fates.items() if met), None):
                changes += [setting_status(who, fate)] if member.status != fate else []
            elif fates.get(member.status) is False and not member.fated:
                changes.append(setting_status(who, ABSENT))
            recorder.edit(changes, entered_there())
        recorder.note(one.campaign_log_entries, entered_there())


def undo_unwanted_healing(recorder: Recorder, chapter: TheirChapter) -> None:
    """They let a player heal nothing, or a kind of trauma that is not held. We heal what there is."""
    if not chapter.rules.healing:
        return
    wanted = dict(chapter.picks(chapter.questions[chapter.rules.healing].steps))
    visit = len(recorder.state.visits) - 1
    healed = [
        adding(line.field, line.who, line.before - line.after)
        for line in recorder.state.ledger
        if line.source.visit == visit and not line.source.by_hand and line.field in TRAUMA and line.after < line.before
        if wanted.get(line.who or "", line.field) != line.field
    ]
    recorder.edit(healed, tr("Not healed in Arkham Cards"))
