"""The one place that turns a player's file into text or JSON, however it was saved.

`what` names the file in any error, as in “deck.txt” or "The script".
"""

import json
import re
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from drowned_city.arkham.spelling import quoted
from drowned_city.decoding import plain_lines, text_of
from drowned_city.errors import UserError
from drowned_city.guide.near_misses import did_you_mean, near_misses
from drowned_city.text import tr, tr_later

MAX_BYTES = 20 * 1024 * 1024
MAX_DEPTH = 50
_MAX_VALUES = 1_000_000
_MAX_DIGITS = 30
# Our own exports grow with every draw, so one that begins with this may be ten times as large as any other file.
CAMPAIGN_KIND = "drowned-city campaign"
_HEAD = 400

_PICTURE = tr_later("{file} is a picture, not plain text.")
_OTHER_KINDS = {
    b"%PDF": tr_later("{file} is a PDF, not plain text."),
    b"PK\x03\x04": tr_later("{file} is a zip archive or an office document, not plain text."),
    b"\x1f\x8b": tr_later("{file} is a compressed archive, not plain text."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"GIF8": _PICTURE,
    b"SQLite format 3": tr_later("{file} is a database, not plain text."),
    b"{\\rtf": tr_later("{file} is a rich-text document, not plain text."),
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_CODE_FENCE = re.compile(r"\s*+```[a-z]*")


def read_text(path: Path | str) -> str:
    """The text of a file, with \\n line ends."""
    path = Path(path)
    what = tr("“{text}”").format(text=path.name or path)
    try:
        if path.is_dir():
            raise UserError(tr("{file} is a folder, not a file.").format(file=what))
        with path.open("rb") as file:
            data = file.read(_HEAD)
            data += file.read(_allowance(data) * MAX_BYTES)
    except FileNotFoundError:
        raise UserError(_no_such_file(path)) from None
    except OSError as error:
        cause = error.strerror or error
        raise UserError(tr("{file} cannot be read: {cause}.").format(file=what, cause=cause)) from error
    except ValueError as error:
        raise UserError(tr("{file} is not a possible file name.").format(file=what)) from error
    return decode(data, what)


def _no_such_file(path: Path) -> str:
    cause = tr("The file “{path}” does not exist.").format(path=path)
    with suppress(OSError):
        beside = (other.name for other in islice(path.parent.iterdir(), 2000))
        return did_you_mean(cause, near_misses(path.name, beside))
    return cause


def decode(data: bytes, what: str = "") -> str:
    """Text in UTF-8, UTF-16, UTF-32 or Windows-1252, with \\n line ends."""
    what = what or tr("The file")
    _check_size(data, what)
    for signature, refusal in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise UserError(tr(refusal).format(file=what))
    text = text_of(data)
    if text is None or _CONTROL.search(text):
        raise UserError(tr("{file} is not text: it is a binary file, or damaged.").format(file=what))
    return tidy(text, what)


def tidy(text: str, what: str) -> str:
    """Text without a byte-order mark, Windows line ends or a chat's code fence. Empty or oversized text is refused."""
    _check_size(text, what)
    text = plain_lines(text)
    if (fence := _CODE_FENCE.match(text)) and text.rstrip().endswith("```"):
        text = text[fence.end() :].rstrip().removesuffix("```")
    if not text or text.isspace():
        raise UserError(tr("{file} is empty.").format(file=what))
    return text


def _allowance(content: bytes | str) -> int:
    head = content[:_HEAD] if isinstance(content, str) else content[:_HEAD].decode("latin-1").replace("\0", "")
    return 10 if CAMPAIGN_KIND in head else 1


def _check_size(content: bytes | str, what: str) -> None:
    if len(content) > (most := _allowance(content) * MAX_BYTES):
        raise UserError(tr("{file} is too large: the limit is {limit} MB.").format(file=what, limit=most // 2**20))


def parse_json(text: str, what: str) -> Any:
    """Strict JSON that is safe to store."""
    text = tidy(text, what).rstrip()

    def refusal(message: str, **details: object) -> UserError:
        return UserError(message.format(file=what, **details))

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        for key, value in pairs if len(found) < len(pairs) else ():
            if value != found[key]:
                message = tr("{file} gives the key {key} twice, with different values. Remove one of them.")
                raise refusal(message, key=quoted(key))
        return found

    def number(digits: str) -> int | float:
        if len(digits) == 1:  # Most of a long export's.
            return int(digits)
        if not abs(float(digits)) < 10**_MAX_DIGITS:
            raise refusal(tr("{file} holds a number that is too large, or no number: {text}."), text=quoted(digits))
        return int(digits) if digits.lstrip("-").isdigit() else float(digits)

    # Each value is followed by one of these, so counting them spares the parser a huge file.
    if sum(map(text.count, ",]}")) > (most := _allowance(text) * _MAX_VALUES):
        raise refusal(tr("{file} is too large: it holds over {limit:,} values."), limit=most)
    try:
        value = json.loads(
            text, object_pairs_hook=without_repeats, parse_int=number, parse_float=number, parse_constant=number
        )
        _check_depth(value)
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        if error.pos == len(text) or error.msg.startswith("Unterminated"):
            raise refusal(
                tr("{file} is cut off: the JSON stops unfinished at line {line}."), line=error.lineno
            ) from None
        message = tr("{file} is not valid JSON. Line {line}, column {column}: {cause}.")
        raise refusal(message, line=error.lineno, column=error.colno, cause=error.msg.removesuffix(" at")) from None
    except RecursionError:
        raise refusal(tr("{file} is nested too deeply: the limit is {limit} levels."), limit=MAX_DEPTH) from None
    except UnicodeEncodeError:
        raise refusal(tr("{file} holds half of a character (a lone surrogate), so its text is damaged.")) from None
    return value


def _check_depth(value: Any) -> None:
    level: list[Any] = [[value]]
    for _ in range(MAX_DEPTH + 1):
        inside = chain.from_iterable(one.values() if isinstance(one, dict) else one for one in level)
        level = [one for one in inside if isinstance(one, (dict, list))]
    if level:
        raise RecursionError
