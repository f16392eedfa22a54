"""Finds a passage in the player's PDF: at its known page, else by its heading, else at the start of its chapter."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from drowned_city.exchange.book.pdf import Book, TextLine

_ALIKE = 0.84
_NUMERAL = re.compile(r"\d+|[ivx]+")


class Heading(NamedTuple):
    """`page` is as the guide gives it: "19", "7–9" or nothing."""

    title: str
    page: str = ""


class Found(NamedTuple):
    """`top` is how far down the page to look, from 0 to 1."""

    page: int
    how: Literal["remembered", "known", "range", "heading", "chapter", "nowhere"]
    top: float = 0


class _Place(NamedTuple):
    page: int
    line: int


def find(book: Book, passage: Heading, chapter: Heading, other_chapters: Sequence[Heading]) -> Found:
    known = _pages(book, passage.page)
    if known:
        place = _heading(book, passage.title, _Place(known[0], 0), _Place(known[-1] + 1, 0))
        return _found(book, place, "known") if place else Found(known[0], "known" if len(known) == 1 else "range")
    start = _chapter_start(book, chapter)
    if start is None:
        return Found(0, "nowhere")
    starts = (_chapter_start(book, other) for other in other_chapters)
    end = min((one for one in starts if one and one > start), default=_Place(book.page_count, 0))
    place = _heading(book, passage.title, start, end)
    return _found(book, place, "heading") if place else _found(book, start, "chapter")


def _found(book: Book, place: _Place, how: Literal["known", "heading", "chapter"]) -> Found:
    return Found(place.page, how, book.lines(place.page)[place.line].top if place.line else 0)


def _pages(book: Book, printed: str) -> list[int]:
    numbers = re.findall(r"\d{1,6}", printed)
    return sorted(page for number in numbers if (page := book.page_numbered(int(number))) is not None)


def _chapter_start(book: Book, chapter: Heading) -> _Place | None:
    """A chapter's name is in the contents and in cross-references too, but its heading is the tallest."""
    known, title = _pages(book, chapter.page)[:1], _words(chapter.title)
    named = [
        (line.height, place)
        for place, line in _lines(book, known or range(book.page_count))
        if line.tall and _has(_words(line.text + _run_on(book, place)), title, len(_words(line.text)))
    ]
    if named:
        return max(named, key=lambda one: round(one[0]))[1]
    return _Place(known[0], 0) if known else None


def _run_on(book: Book, place: _Place) -> str:
    """A long heading takes two lines."""
    this, *following = book.lines(place.page)[place.line : place.line + 2]
    return "".join(f" {line.text}" for line in following if abs(line.height - this.height) < 1)


def _heading(book: Book, title: str, start: _Place, end: _Place) -> _Place | None:
    """Our titles may add a name, as in "Roland: Walk in Faith", so each part is tried after the whole."""
    pages = range(start.page, min(end.page + 1, book.page_count))
    lines = [(place, line) for place, line in _lines(book, pages) if start <= place < end]
    for wanted in map(_words, dict.fromkeys([title, *reversed(title.split(":"))])):
        ranked = [(rank, place) for place, line in lines if (rank := _rank(line, wanted))]
        if ranked:
            return max(ranked, key=lambda one: one[0])[1]
    return None


def _rank(line: TextLine, wanted: list[str]) -> int:
    """How much a line looks like that heading, and not like "Proceed to Resolution 1."."""
    opening, colon, rest = line.text.partition(":")
    words = _words(opening)
    if _has(words, wanted, 2):
        alone = len(words) <= len(wanted) + 1 and not opening.endswith((".", ","))
        return (
            2 * bool(colon and "." not in opening)
            + 2 * line.tall
            + alone
            + (line.text.count("(") > line.text.count("."))
        )
    return int(line.tall and _has(_words(rest), wanted, 1))


def _lines(book: Book, pages: Iterable[int]) -> Iterator[tuple[_Place, TextLine]]:
    return ((_Place(page, number), line) for page in pages for number, line in enumerate(book.lines(page)))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"['’]", "", unicodedata.normalize("NFKC", text).casefold()))


def _has(words: list[str], wanted: list[str], within: int) -> bool:
    """Whether `wanted` begins within the first few words. A letter may be junk, but a numeral must be exact."""
    target, numerals = " ".join(wanted), [word for word in wanted if _NUMERAL.fullmatch(word)]
    for skipped in range(min(within, len(words)) if wanted else 0):
        run = words[skipped : skipped + len(wanted)]
        if all(one in run for one in numerals) and SequenceMatcher(None, " ".join(run), target).ratio() >= _ALIKE:
            return True
    return False
