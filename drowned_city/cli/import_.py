"""`drowned-city import`: adds an exported campaign, or those in a backup of Arkham Cards."""

import argparse
from pathlib import Path

from drowned_city.campaigns.library import Library
from drowned_city.catalogue.guides import MissingGuide, load_guide
from drowned_city.cli.opening import open_library
from drowned_city.cli.terminal import say, say_indented, warn
from drowned_city.errors import UserError
from drowned_city.exchange.arkham_cards import report
from drowned_city.exchange.arkham_cards.importing import Candidate, Chosen, Review, import_chosen, review_file
from drowned_city.exchange.campaign_file import import_file
from drowned_city.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help=tr("a .json file that `export` wrote, or an Arkham Cards backup")
    )
    parser.add_argument("--name", help=tr("what to call it; by default its own name, with a number if that is taken"))
    parser.add_argument("--our-xp", action="store_true", help=tr("use our XP where that of Arkham Cards differs"))
    parser.add_argument("--start-at", metavar="CHAPTER", help=tr("the next chapter of a manual Arkham Cards campaign"))


def run(args: argparse.Namespace) -> None:
    with open_library() as library:
        if review := review_file(library, args.file, args.start_at):
            _import_backup(library, review, args.name, our_xp=args.our_xp, restart=bool(args.start_at))
            return
        added = library.store.linked(import_file(library, args.file, args.name))
    for info in added:
        say(tr("Imported “{name}”").format(name=info.name))
    try:
        load_guide(added[0].guide_id)
    except MissingGuide as missing:
        warn(tr("{missing} Until it is added, the campaign can be read but not played.").format(missing=missing))


def _import_backup(library: Library, review: Review, name: str | None, *, our_xp: bool, restart: bool) -> None:
    """One that is here already, and unchanged, comes in again only under a `name`, or to `restart` a manual one."""
    if not review.candidates:
        raise UserError(report.nothing_to_import(review))
    if name is not None and len({one.whole for one in review.candidates}) > 1:
        warn(tr("--name was not used, as the backup holds more than one campaign."))
        name = None
    wanted = [one for one in review.candidates if one.is_new or name is not None or (restart and one.paper)]
    chosen = [Chosen(one, range(len(one.recorder.differences) if our_xp else 0), name) for one in wanted]
    for candidate, campaign_id in zip(wanted, import_chosen(library, chosen), strict=True):
        say(tr("Imported “{name}”").format(name=library.store.info(campaign_id).name))
        say_indented(_details(candidate, our_xp))
    for candidate in (one for one in review.candidates if one not in wanted):
        say(tr("Skipped “{name}”").format(name=candidate.name))
        say_indented(report.remarks(candidate)[:1])
    for line in report.left_out(review):
        say(line)


def _details(candidate: Candidate, our_xp: bool) -> list[str]:
    warnings = [*candidate.warnings, *candidate.recorder.warnings]
    lines = [report.progress(candidate), *report.remarks(candidate)]
    if candidate.paper:
        lines.append(tr("If that is the wrong chapter, import it again with --start-at CHAPTER."))
    lines += [tr("Warning: {message}").format(message=warning) for warning in warnings]
    if differences := candidate.recorder.differences:
        if our_xp:
            lines.append(tr("Your players saw other XP than our rulings give. These differences were not kept:"))
        else:
            lines.append(tr("Your players saw other XP than our rulings give. Their figures are kept, as edits:"))
        lines += [f"  {report.difference_words(one)}" for one in differences]
    return lines
