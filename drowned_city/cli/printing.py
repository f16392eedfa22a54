"""How the commands print."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from drowned_city.campaigns.differences import LogDifference
from drowned_city.campaigns.saved.plain_sheet import PlainSheet, plain_sheet
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.sheet.whereabouts import whereabouts
from drowned_city.cli.terminal import say, warn
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import tr


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2))


def print_sheet(sheet: PlainSheet) -> None:
    for part in sheet.values():
        say()
        say(part["title"])
        for label, value in part["rows"].items():
            if isinstance(value, list):
                value = "; ".join(item if count == 1 else f"{item} ×{count}" for item, count in Counter(value).items())
            if value != "":
                say(f"  {label}: {value}")


def print_log(state: Playthrough, other_half: Playthrough | None = None, *, as_json: bool) -> None:
    if as_json:
        print_json(public_log(state) | ({"other_half": public_log(other_half)} if other_half else {}))
        return
    say(f"{', '.join(filter(None, (state.guide.title, state.half_name)))}: {whereabouts(state)}")
    if state.open:
        say(tr("Waiting on {key}: {prompt}").format(key=state.open[0].key, prompt=state.open[0].prompt))
    for visit, resolution in state.games:
        words = tr("No resolution") if resolution == "no_resolution" else resolution.replace("_", " ")
        say(f"  {visit.title}: {words}")
    print_sheet(plain_sheet(state))
    warn(*(problem.message for problem in state.problems))
    if other_half:
        say()
        print_log(other_half, as_json=False)


def difference_lines(changes: Iterable[LogDifference]) -> list[str]:
    return [f"{change.title}: {line}" for change in changes for line in change.lines]
