"""Carries out what the players entered outside the guide: edits, joins and side stories."""

from collections.abc import Callable, Container

from drowned_city.engine.fields import Misfit, held, value_words
from drowned_city.engine.journal import KEPT, Adjustment, Anchored, Edit, Join, SideStory, changes_of
from drowned_city.engine.log import Source
from drowned_city.engine.log_writer import LogWriter
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Playthrough, Problem
from drowned_city.guide.mounting import stories_in
from drowned_city.guide.schema import Admission, RecordField
from drowned_city.guide.steps import Step
from drowned_city.text import listed, tr

RunSteps = Callable[[list[Step], Scope, Source], None]


def reason_of(state: Playthrough, edit: Edit) -> str:
    if edit.reason or not edit.cause:
        return edit.reason
    if edit.cause == "deck":
        return tr("To match the deck")
    if edit.cause == "table":
        return tr("From the table")
    question = state.question(edit.id.removeprefix(KEPT))
    if question is None:
        return tr("Correction, with the story kept as played")
    return tr("Correction of {question}, with the story kept as played").format(question=question.name)


def title_of(state: Playthrough, story: SideStory) -> str:
    """In the reader's language, once it is mounted."""
    return known.title if (known := stories_in(state.guide).get(story.story)) else story.title


def named_in(entry: Anchored) -> list[str | None]:
    """The ids of those whom it changes. None is the campaign."""
    named = [one.who for one in changes_of(entry)]
    if isinstance(entry, Edit):
        named += [*entry.attaches, entry.becomes.id] if entry.becomes else entry.attaches
    return list(dict.fromkeys(named))


def _fees_unpaid(story: SideStory, players: list[str], terms: Admission | None) -> list[Adjustment]:
    """Someone whom a correction has brought back pays as the others did, unless the campaign itself paid."""
    paid = {one.who: one for one in story.costs}
    if not paid or None in paid:
        return []
    cost = terms.cost if terms else min((one.value for one in story.costs if isinstance(one.value, int)), default=0)
    return [story.costs[0].model_copy(update={"who": who, "value": cost}) for who in players if who not in paid]


def _needed(state: Playthrough, terms: Admission, gone: set[str]) -> list[str]:
    """The names of those, of the players now `gone`, without whom the side story could not have been entered."""
    anyone = gone and not state.scope().holds(terms.requires)
    return [
        one.name
        for one in state.log.members.values()
        if one.id in gone and (anyone or one.character.name == terms.lead)
    ]


def apply_entry(entry: Anchored, writer: LogWriter, run_steps: RunSteps, doubted: Container[str]) -> None:
    """`run_steps` is for what a guide says must follow an edit of a field."""
    out = writer.playthrough
    # Someone who sits out may still change their deck, but plays no side story.
    living = (one for one in out.log.members.values() if one.status not in out.guide.characters.fates)
    in_play = out.in_play_for[entry.id] = [one.id for one in (out.log.playing if type(entry) is SideStory else living)]
    in_doubt = [who for who in out.log.members if f"{entry.id}/{who}" in doubted]
    gone, changes = set(in_doubt).difference(in_play), changes_of(entry)
    if gone and isinstance(entry, Edit) and gone == set(named_in(entry)):
        out.dormant.append(entry)
        return
    out.visits[-1].blocks.append(entry)
    if isinstance(entry, Edit):
        why = reason_of(out, entry) or tr("Edited by hand")
    elif isinstance(entry, Join):
        why = tr("Joined the campaign")
        writer.enrol(entry.character)
    else:
        terms = guided.side_story if (guided := stories_in(out.guide).get(entry.story)) else None
        why, changes = title_of(out, entry), (*_fees_unpaid(entry, in_doubt, terms), *changes)
        if terms and (needed := _needed(out, terms, gone.intersection(named_in(entry)))):
            fault = tr("{title} cannot be played without {names}, out of play by then. Withdraw it in the History.")
            out.problems.append(Problem(fault.format(title=why, names=listed(needed))))
    source = Source(len(out.visits) - 1, why, entry.id, by_hand=True)
    if isinstance(entry, Edit) and entry.becomes:
        writer.recast(entry.becomes, source)
    for who, attachments in entry.attaches.items() if isinstance(entry, Edit) else ():
        if member := out.log.members.get(who):
            kept = member.character.attachments
            member.character = member.character.model_copy(update={"attachments": kept | attachments})
    for adjustment in (one for one in changes if one.who not in gone):
        try:
            _adjust(adjustment, source, writer, run_steps)
        except Misfit as misfit:
            message = tr("A change made by hand ({reason}) does not fit: {fault}.")
            out.problems.append(Problem(message.format(reason=why, fault=misfit), entry.id))


def _adjust(adjustment: Adjustment, source: Source, writer: LogWriter, run_steps: RunSteps) -> None:
    out, written = writer.playthrough, len(writer.playthrough.ledger)
    writer.write(adjustment.op, adjustment.field, adjustment.who, adjustment.value, source)
    field = out.guide.field(adjustment.field)
    if field and field.on_edit and len(out.ledger) > written:
        line = out.ledger[written]
        words = {"before": value_words(field, line.before), "after": value_words(field, line.after)}
        values = {"old": held(field, line.before), "new": held(field, line.after)}
        record = {"item": field.record} if isinstance(field, RecordField) else {}
        run_steps(field.on_edit, out.scope(adjustment.who).having({"arg": words | values, **record}), source)
