"""`drowned-city show`: a saved campaign's log."""

import argparse
from typing import Any

from drowned_city.catalogue.guides import MissingGuide
from drowned_city.cli.opening import open_library
from drowned_city.cli.printing import add_json_flag, print_json, print_log, print_sheet
from drowned_city.cli.saved import add_name, session_of
from drowned_city.cli.terminal import warn
from drowned_city.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> None:
    try:
        with session_of(args.name) as session:
            print_log(session.campaign.state, as_json=args.json)
    except MissingGuide as missing:
        warn(tr("{missing} This is the log as it was last saved.").format(missing=missing))
        with open_library() as library:
            saved: Any = library.store.snapshot(library.find(args.name).id).log
        if args.json:
            print_json(saved["log"])
        else:
            print_sheet(saved["sheet"])
