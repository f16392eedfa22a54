"""`drowned-city export`: writes a campaign to a file."""

import argparse
from pathlib import Path

from drowned_city.cli.opening import open_library
from drowned_city.cli.saved import add_name, session_of
from drowned_city.cli.terminal import say, warn
from drowned_city.errors import UserError
from drowned_city.exchange.campaign_file import export_saved_file
from drowned_city.exchange.reports.story import story_so_far
from drowned_city.exchange.reports.web_page import web_page
from drowned_city.exchange.writing import write_file
from drowned_city.text import ENGLISH, card_language, tr
from drowned_city.views.ending import ending_of
from drowned_city.views.paper_sheet import paper_sheet
from drowned_city.views.story.telling import telling


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    parser.add_argument(
        "file", metavar="FILE", type=Path, help=tr("ends in .json, .pdf, .html, .md, or .png for the ending")
    )
    parser.add_argument("--story", action="store_true", help=tr("for a PDF: the story so far, in place of the log"))
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help=tr("for a PDF; by default, the window's setting")
    )


def run(args: argparse.Namespace) -> None:
    suffix = args.file.suffix.lower()
    if args.story and suffix not in (".pdf", ".md", ".markdown"):
        raise UserError(tr("The story is written as .pdf or .md, and “{name}” is neither.").format(name=args.file.name))
    if suffix == ".json":
        with open_library() as library:  # This one needs no guide.
            export_saved_file(library.store, library.find(args.name).id, args.file)
    elif suffix in (".pdf", ".html", ".htm", ".md", ".markdown", ".png"):
        write_file(args.file, _report(suffix, args))
    else:
        refusal = tr("The name “{name}” does not say what to write. End it in .json, .pdf, .html, .md or .png.")
        raise UserError(refusal.format(name=args.file.name))
    say(tr("Wrote {file}").format(file=args.file))


def _report(suffix: str, args: argparse.Namespace) -> str | bytes:
    """Drawing takes Qt, which no command may import, so the entry point hands in `args.start_printer`."""
    if suffix in (".pdf", ".png") and card_language() != ENGLISH:
        warn(*args.keep_cards_legible())
    with session_of(args.name) as session:
        name, state = session.campaign.name, session.campaign.state
        ending = ending_of(session.campaign) if args.story or suffix == ".png" else None
    if suffix == ".png":
        if ending is None:
            raise UserError(tr("“{name}” is not over yet, so it has no ending to draw.").format(name=name))
        return bytes(args.start_printer().ending(ending))
    if suffix in (".md", ".markdown"):
        return story_so_far(name, state)
    if args.story:
        return bytes(args.start_printer().story(telling(name, state), ending, args.paper))
    sheet = paper_sheet(name, state)
    if suffix == ".pdf":
        return bytes(args.start_printer().pdf(sheet, args.paper))
    try:
        pictures = args.start_printer()
    except UserError as error:
        warn(tr("The page will have no drawings. {error}").format(error=error))
        pictures = None
    return web_page(sheet, pictures)
