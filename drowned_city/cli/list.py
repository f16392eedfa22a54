"""`drowned-city list`: the saved campaigns."""

import argparse

from drowned_city.campaigns.library import Library
from drowned_city.cli.printing import add_json_flag, print_json
from drowned_city.cli.terminal import say
from drowned_city.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    with Library.open() as library:
        campaigns = library.campaigns()
    if args.json:
        print_json(
            [
                {
                    "name": info.name,
                    "guide": info.guide_id,
                    "shelf": info.shelf,
                    "played": info.played.isoformat(),
                    "where": info.card.get("where"),
                }
                for info in campaigns
            ]
        )
        return 0
    for info in campaigns:
        say(f"{info.name}  ({info.card.get('guide')}; {info.card.get('where')}; {info.played.astimezone():%Y-%m-%d})")
    if not campaigns:
        say(tr("No campaigns are saved yet."))
    return 0
