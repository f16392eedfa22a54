"""`drowned-city import`: adds an exported campaign."""

import argparse
from pathlib import Path

from drowned_city.campaigns.library import Library
from drowned_city.catalogue.guides import MissingGuide, load_guide
from drowned_city.cli.terminal import say, warn
from drowned_city.exchange.campaign_file import import_file
from drowned_city.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=tr("a .json file that `export` wrote"))
    parser.add_argument("--name", help=tr("what to call it; by default its own name, with a number if that is taken"))


def run(args: argparse.Namespace) -> int:
    with Library.open() as library:
        info = library.store.info(import_file(library, args.file, args.name))
    say(tr("Imported “{name}”").format(name=info.name))
    try:
        load_guide(info.guide_id)
    except MissingGuide as missing:
        warn(tr("{missing} Until it is added, the campaign can be read but not played.").format(missing=missing))
    return 0
