"""`drowned-city check-guide`: runs the guide checker."""

import argparse
from pathlib import Path

from drowned_city.catalogue.guides import checked_guide, warnings_about
from drowned_city.catalogue.packages import Package
from drowned_city.cli.terminal import say, warn
from drowned_city.exchange.arkham_cards.mapping_checks import check_mapping
from drowned_city.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=tr("the folder that holds guide.yaml"))


def run(args: argparse.Namespace) -> None:
    guide = checked_guide(args.folder)
    if mapping := Package(args.folder).import_mapping:
        check_mapping(mapping, guide)
    warn(*warnings_about(args.folder))
    passes = tr("{title} ({id}) passes. Chapters: {count}.")
    say(passes.format(title=guide.title, id=guide.id, count=len(guide.chapters)))
