"""`drowned-city play`: answers a campaign's questions from a script."""

import argparse
from pathlib import Path

from drowned_city.catalogue.guides import replay
from drowned_city.cli.printing import add_json_flag, print_log
from drowned_city.cli.terminal import warn
from drowned_city.exchange.reading import parse_json, read_text
from drowned_city.exchange.script import play_halves
from drowned_city.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", metavar="SCRIPT", type=Path, help=tr("a JSON play script"))
    parser.add_argument("--save", metavar="NAME", help=tr("also store it as a campaign"))
    add_json_flag(parser)


def run(args: argparse.Namespace) -> None:
    halves = play_halves(parse_json(read_text(args.script), tr("The script")))
    if args.save is not None:
        from drowned_city.cli.opening import open_library  # The database is slow to load, and most runs need none.

        with open_library() as library:
            library.create(args.save, halves[0].guide, *(one.actions for one in halves))
    warn(*(warning for one in halves for warning in one.warnings))
    print_log(*(replay(one.guide, one.entries, "ask" if halves[1:] else "skim") for one in halves), as_json=args.json)
