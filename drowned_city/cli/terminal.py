"""Writes lines that a terminal will show and not obey: players' text may hold control characters."""

import sys

from drowned_city.text import tr


def _harmless(line: str) -> str:
    return "".join(letter if letter >= " " and not "\x7f" <= letter <= "\x9f" else " " for letter in line)


def say(line: str = "") -> None:
    print(_harmless(line))


def complain(message: str) -> None:
    print("\n".join(map(_harmless, message.split("\n"))), file=sys.stderr)


def warn(message: str) -> None:
    complain(tr("Warning: {message}").format(message=message))
