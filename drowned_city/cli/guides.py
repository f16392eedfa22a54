"""`drowned-city guides`: the guides that can be played."""

import argparse
from pathlib import Path

from drowned_city.catalogue.guides import load_guide, warnings_about
from drowned_city.catalogue.own_guides import add_guide, remove_guide
from drowned_city.catalogue.packages import own_guides, packages
from drowned_city.cli.printing import add_json_flag, print_json
from drowned_city.cli.terminal import say, say_indented, warn
from drowned_city.exchange.script_keys import key_lines, script_keys
from drowned_city.guide.editor_schema import json_schema
from drowned_city.guide.schema import Guide
from drowned_city.text import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--add", metavar="FOLDER", type=Path, help=tr("first check this guide and add it"))
    parser.add_argument("--remove", metavar="ID", help=tr("first remove this added guide; its campaigns are kept"))
    parser.add_argument("--schema", action="store_true", help=tr("print the JSON Schema of guide files, for editors"))
    parser.add_argument("--keys", metavar="ID", help=tr("list what a play script can say to this guide"))
    add_json_flag(parser)


def run(args: argparse.Namespace) -> None:
    if args.schema:
        print_json(json_schema())
    elif args.keys is not None and args.json:
        print_json([key._asdict() for key in script_keys(load_guide(args.keys))])
    elif args.keys is not None:
        _print_keys(load_guide(args.keys))
    else:
        if args.remove is not None:
            remove_guide(args.remove)
        if args.add:
            add_guide(args.add)
            warn(*warnings_about(args.add))
        _print_guides(as_json=args.json)


def _print_keys(guide: Guide) -> None:
    say(tr("A key marked * has no default: play stops if it is asked and left out."))
    for heading, lines in key_lines(guide):
        say()
        say(heading)
        say_indented(lines)


def _print_guides(*, as_json: bool) -> None:
    own, faults = own_guides()
    warn(*faults.values())
    listed = [(one.manifest, True) for one in packages()] + [(guide, False) for guide in own]
    if as_json:
        print_json([{"id": one.id, "title": one.title, "game": one.game, "bundled": ours} for one, ours in listed])
    else:
        for one, _ in listed:
            say(f"{one.id:32}{one.title}" + (f" ({one.game})" if one.game else ""))
