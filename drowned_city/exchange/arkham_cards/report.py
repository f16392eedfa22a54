"""The review of a backup in words, for the window and the command line alike."""

from drowned_city.campaigns.sheet.whereabouts import mode_words, whereabouts
from drowned_city.exchange.arkham_cards.importing import Candidate, Review
from drowned_city.exchange.arkham_cards.recorder import XpDifference
from drowned_city.guide.schema import ACTIVE
from drowned_city.text import dotted, listed, signed, tr


def progress(candidate: Candidate) -> str:
    """Which campaign it is, who plays, and where they have got to."""
    state, status = candidate.recorder.state, candidate.recorder.guide.status_label
    people = [
        one.name if one.status == ACTIVE else tr("{name} ({status})").format(name=one.name, status=status(one.status))
        for one in state.log.members.values()
    ]
    return dotted(state.guide.title, mode_words(state), listed(people), whereabouts(state))


def remarks(candidate: Candidate) -> list[str]:
    lines, state = [], candidate.recorder.state
    if (earlier := candidate.earlier) and earlier.same:
        lines.append(tr("Already imported as “{name}”, and unchanged in Arkham Cards since.").format(name=earlier.name))
    elif earlier:
        message = tr("Already imported as “{name}”. It has changed in Arkham Cards since, and comes in as a copy.")
        lines.append(message.format(name=earlier.name))
    if state.moment.link:
        lines.append(tr("It stays linked with {half}.").format(half=state.other_half_name))
    if candidate.paper:
        lines.append(tr("It was kept by hand, so it continues from a paper log, with its notes under “Our notes”."))
    if candidate.record.archived:
        lines.append(tr("It was archived, and goes to the archive here too."))
    return [*lines, *candidate.recorder.remarks]


def difference_words(difference: XpDifference) -> str:
    line = tr("{name}: {amount} XP. {reason}.")
    return line.format(name=difference.name, amount=signed(difference.amount), reason=difference.reason)


def left_out(review: Review) -> list[str]:
    lines = [tr("“{name}” cannot be imported. {cause}").format(name=name, cause=why) for name, why in review.refused]
    if review.others:
        names = listed(tr("“{name}”").format(name=name) for name in review.others)
        lines.append(tr("Left out, since this app has no guide to them: {names}.").format(names=names))
    return lines


def nothing_to_import(review: Review) -> str:
    return "\n".join([tr("This Arkham Cards backup holds no campaign to import."), *left_out(review)])
