"""Cuts a passage into the sentences that are spoken and marked, and respells the names that a voice gets wrong."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from drowned_city.narration.languages import Language

# A voice's time and memory grow with a sentence's length, so a longer one is said in pieces.
LONGEST_SENTENCE = 400
_SILENCE_AFTER_SENTENCE, _SILENCE_AFTER_PARAGRAPH = 0.3, 0.75
_STOP = re.compile(r"""[.!?…]+(?:[”’"')\]»“]|\s»)*\s+|[。！？]+[」』”]*""")
# Piper drops the punctuation that follows phonemes, and its pause with it, so it is moved in among them.
_AFTER_PHONEMES = re.compile(r"""\]\]([,.;:!?…—]*)[”"')]*\s*""")
_AS_PAUSES = str.maketrans("…—", ".,")


class Sentence(NamedTuple):
    """Where it lies in its paragraph."""

    paragraph: int
    start: int
    end: int


def sentences_of(paragraphs: Sequence[str], language: Language) -> list[Sentence]:
    return [
        Sentence(number, start, start + len(text[start:end].rstrip()))
        for number, text in enumerate(paragraphs)
        for whole in _spans(text, language)
        for start, end in _pieces(text, *whole)
        if any(letter.isalnum() for letter in text[start:end])
    ]


def _spans(text: str, language: Language) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in _STOP.finditer(text):
        word = re.split(r"\W", text[max(stop.start() - 20, 0) : stop.start()])[-1]
        shortened = stop.group().rstrip() == "." and word in language.abbreviations
        if not shortened and not text[stop.end() : stop.end() + 1].islower():
            yield start, stop.end()
            start = stop.end()
    yield start, len(text)


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST_SENTENCE:
        cut = text.rfind(" ", start, start + LONGEST_SENTENCE) + 1 or start + LONGEST_SENTENCE
        yield start, cut
        start = cut
    yield start, end


def as_spoken(text: str, language: Language) -> str:
    respelt = {name.replace("’", "'").casefold(): sound for name, sound in language.pronunciations.items()}
    # Piper takes what is inside double brackets for phonemes, and a player's name must stay text.
    plain = re.sub(r"[\[\]]", " ", text.replace("’", "'"))
    if not respelt:
        return plain
    names = "|".join(map(re.escape, sorted(respelt, key=len, reverse=True)))
    spoken = re.sub(rf"(?i)(?<!\w)(?:{names})(?!\w)", lambda name: respelt.get(name[0].casefold(), name[0]), plain)
    return _AFTER_PHONEMES.sub(lambda marks: f"{marks[1].translate(_AS_PAUSES)[:1]}]] ", spoken)


def speech_for(paragraphs: Sequence[str], sentences: Sequence[Sentence], language: Language) -> list[tuple[str, float]]:
    """What to say, each with the seconds of silence that follow it."""
    return [
        (
            as_spoken(paragraphs[one.paragraph][one.start : one.end], language),
            _SILENCE_AFTER_SENTENCE if one.end < len(paragraphs[one.paragraph]) else _SILENCE_AFTER_PARAGRAPH,
        )
        for one in sentences
    ]
