"""Writes lines that a terminal will show and not obey: players' text may hold control characters."""

import errno
import os
import sys
from collections.abc import Iterable

from drowned_city.text import tr


def _harmless(line: str) -> str:
    return "".join(letter if letter >= " " and not "\x7f" <= letter <= "\x9f" else " " for letter in line)


def say(line: str = "") -> None:
    print(_harmless(line))


def say_indented(lines: Iterable[str]) -> None:
    for line in lines:
        say(f"  {line}")


def complain(message: str) -> None:
    print("\n".join(map(_harmless, message.split("\n"))), file=sys.stderr)


def warn(*messages: str) -> None:
    for message in messages:
        complain(tr("Warning: {message}").format(message=message))


def output_was_closed(error: BaseException) -> bool:
    """Whether the error came of writing to a pipe whose reader has gone, as `head` does once it has enough."""
    if not isinstance(error, OSError) or error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
        return False
    # Windows says only "invalid argument", so the streams are tried again to tell: with a space, if need be.
    return drop_unwritten_output() or error.errno == errno.EPIPE or drop_unwritten_output(" ")


def drop_unwritten_output(probe: str = "") -> bool:
    """Python would try to write it again at exit, and print a traceback. Returns whether any stream had failed."""
    failed = False
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.write(probe)
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            failed, probe = True, ""
    return failed
