"""The one place that turns a player's file into text or JSON, however it was saved."""

import codecs
import json
import math
import re
import stat
from itertools import accumulate
from pathlib import Path
from typing import Any, NoReturn

from drowned_city.arkham.spelling import quoted
from drowned_city.errors import UserError

MAX_BYTES = 20 * 1024 * 1024
MAX_DEPTH = 50
_MAX_VALUES = 1_000_000
_MAX_DIGITS = 30

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_OTHER_KINDS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a compressed archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"SQLite format 3": "a database",
    b"{\\rtf": "a rich-text document",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_CODE_FENCE = re.compile(r"\s*+```[a-z]*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{},"'))
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


def read_text(path: Path | str) -> str:
    """The text of a file, with \\n line ends."""
    path = Path(path)
    what = f"“{path.name or path}”"
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise UserError(f"{what} is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise UserError(f"The file “{path}” does not exist.") from None
    except OSError as error:
        raise UserError(f"{what} cannot be read: {error.strerror or error}.") from error
    except ValueError as error:
        raise UserError(f"{what} is not a possible file name.") from error
    return decode(data, what)


def decode(data: bytes, what: str = "The file") -> str:
    """Text in UTF-8, UTF-16, UTF-32 or Windows-1252, with \\n line ends. `what` is the subject of any error."""
    _check_size(len(data), what)
    for signature, kind in _OTHER_KINDS.items():
        if data.startswith(signature):
            raise UserError(f"{what} is {kind}, not plain text.")
    encoding = _announced_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        cut_off = error.reason in ("unexpected end of data", "truncated data")
        # A last byte such as Windows-1252's é also looks like the start of a UTF-8 character.
        if cut_off and (encoding or not data[: error.start].isascii()):
            raise UserError(f"{what} is cut off in the middle of a character.") from None
        text = "\0" if encoding else data.decode("cp1252", errors="replace")
    if _CONTROL.search(text):
        raise UserError(f"{what} is not text: it is a binary file, or damaged.")
    return tidy(text, what)


def tidy(text: str, what: str) -> str:
    """Text without a byte-order mark, Windows line ends or a chat's code fence. Empty or oversized text is refused."""
    _check_size(len(text), what)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if (fence := _CODE_FENCE.match(text)) and text.rstrip().endswith("```"):
        text = text[fence.end() :].rstrip().removesuffix("```")
    if not text or text.isspace():
        raise UserError(f"{what} is empty.")
    return text


def _check_size(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise UserError(f"{what} is too large: the limit is {MAX_BYTES // 2**20} MB.")


def parse_json(text: str, what: str) -> Any:
    """Strict JSON that is safe to store. `what` is the subject of any error, such as "The script"."""
    what = what[:1].upper() + what[1:]
    text = tidy(text, what).rstrip()
    try:
        _check_extent(text.encode())
        value = json.loads(
            text, object_pairs_hook=_object, parse_int=_integer, parse_float=_decimal, parse_constant=_no_number
        )
        if _SURROGATE_ESCAPE.search(text):
            json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise UserError(f"{what} {_explain(error)}") from None
    except UnicodeEncodeError:
        raise UserError(f"{what} holds half of a character (a lone surrogate), so its text is damaged.") from None
    except _Unusable as error:
        raise UserError(f"{what} {error}") from None
    return value


def _announced_encoding(data: bytes) -> str | None:
    """From the byte-order mark or, lacking one, from where the zero bytes of Latin letters fall."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    zeros = [head[place::4].count(0) > len(head) / 8 for place in range(4)]
    match zeros:
        case [False, _, True, True]:
            return "utf-32-le"
        case [True, True, _, False]:
            return "utf-32-be"
        case [False, True, False, True]:
            return "utf-16-le"
        case [True, False, True, False]:
            return "utf-16-be"
    return None


def _check_extent(data: bytes) -> None:
    """Measured before parsing, and with no Python loop over the text, so that 20 MB of brackets is refused at once."""
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    structure = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    steps = memoryview(structure.translate(_DEPTH_STEPS, b",")[: 2 * _MAX_VALUES]).cast("b")
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise _Unusable(f"is nested too deeply: the limit is {MAX_DEPTH} levels.")
    if len(structure.translate(None, b"]}")) > _MAX_VALUES:
        raise _Unusable(f"is too large: it holds over {_MAX_VALUES:,} values.")


class _Unusable(Exception):
    """JSON past our limits, or that cannot be trusted. The message continues a sentence about the file."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if value != found[key]:
                raise _Unusable(f"gives the key {quoted(key)} twice, with different values. Remove one of them.")
    return found


def _integer(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise _Unusable(f"holds a number that is too large: {quoted(digits)}.")
    return int(digits)


def _decimal(digits: str) -> float:
    number = float(digits)
    if not math.isfinite(number) or abs(number) >= 10**_MAX_DIGITS:
        raise _Unusable(f"holds a number that is too large: {quoted(digits)}.")
    return number


def _no_number(word: str) -> NoReturn:
    raise _Unusable(f"holds {word}, which is not a number. Write a number or null.")


def _explain(error: json.JSONDecodeError) -> str:
    """What is wrong and how to mend it, for the slips people make when they type JSON."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].rstrip()
    if not before and not after.startswith(("//", "/*", '"')):
        return f"is not JSON: it begins {quoted(after[:30].splitlines()[0])}."
    unfinished = re.fullmatch(r"|-|\.|t|tr|tru|f|fa|fal|fals|n|nu|nul|\\?u[0-9a-fA-F]{0,4}", after)
    if error.msg.startswith("Unterminated") or (unfinished and error.msg != "Extra data"):
        return f"is cut off: the JSON stops unfinished at line {error.lineno}."
    line = error.lineno
    last, first = before[-1:], after[:1]
    if error.msg.startswith("Invalid control"):
        fix = 'text runs over a line break or a tab. Close it with a straight quote ("), or write \\n or \\t'
    elif "escape" in error.msg:
        fix = "a backslash in text must be doubled (\\\\)"
    elif (last == "," and first in "]}") or "trailing comma" in error.msg:
        line = before.count("\n") + 1 if last == "," else line
        fix = "there is a trailing comma. Remove the comma before the closing bracket"
    elif after.startswith(("//", "/*", "#")):
        fix = "JSON cannot hold comments. Remove the comment"
    elif first in "“”„‘’«»":
        fix = 'there are curly quotes. Replace them with straight ones (")'
    elif first == "'":
        fix = 'there are single quotes. Replace them with double ones (")'
    elif error.doc[error.pos - 1] == "0" and (digits := re.match("[0-9]{1,20}", after)):
        fix = f'the number 0{digits[0]} has a leading zero. Put a code in quotes: "0{digits[0]}"'
    elif first in "+−–":
        fix = "a number has a sign that JSON does not allow. Write 1 or -1, or put it in quotes"
    elif first.isspace() or first in "\u200b\ufeff":
        fix = "there is a non-breaking or invisible space. Replace it with an ordinary one"
    elif error.msg == "Extra data":
        fix = "more follows the end of the JSON. Remove it"
    elif word := re.match(r"\w{1,40}", after) if "delimiter" not in error.msg else None:
        fix = f"{word[0]} needs double quotes, unless it is true, false or null in lower case"
    else:
        fix = f"{error.msg[0].lower()}{error.msg[1:]} at column {error.colno}"
    return f"is not valid JSON. Line {line}: {fix}."
