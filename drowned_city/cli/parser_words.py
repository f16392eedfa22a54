"""What argparse says for itself, in the reader's language."""

import argparse

from drowned_city.text import tr


def _words(english: str) -> str:
    ours = {
        "usage: ": tr("usage:") + " ",
        "options": tr("options"),
        "positional arguments": tr("positional arguments"),
        "show this help message and exit": tr("show this help message and exit"),
        "show program's version number and exit": tr("show program's version number and exit"),
        "expected one argument": tr("expected one argument"),
        "the following arguments are required: %s": tr("the following arguments are required: {names}"),
        "unrecognized arguments: %s": tr("unrecognized arguments: {names}"),
        "not allowed with argument %s": tr("not allowed with argument {names}"),
        "argument %(argument_name)s: %(message)s": tr("argument {name}: {message}"),
        "invalid choice: %(value)r (choose from %(choices)s)": tr("invalid choice: {value} (choose from {choices})"),
        "invalid %(type)s value: %(value)r": tr("invalid {kind} value: {value}"),
    }
    if english not in ours:
        return english
    slots = {"name": "%(argument_name)s", "message": "%(message)s", "choices": "%(choices)s", "kind": "%(type)s"}
    return ours[english].replace("%", "%%").format(names="%s", value="%(value)r", **slots)


def translate_the_parser() -> None:
    """argparse looks only in the system's catalogues, and offers no other way in."""
    vars(argparse)["_"] = _words
