import pytest
from hypothesis import given
from hypothesis import strategies as st

from drowned_city.narration.languages import language_data
from drowned_city.narration.sentences import LONGEST_SENTENCE, as_spoken, sentences_of

ENGLISH = language_data("en_US")


def cut(*paragraphs):
    return [paragraphs[one.paragraph][one.start : one.end] for one in sentences_of(paragraphs, ENGLISH)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It rains.", "Does it?", "Yes!"],
        ["“Run!” she says.", "“Now.”", "You run."],
        ["Ask Mr. Tillinghast.", "He paid $4.50 for it"],
        ["“I… well, I think so…”", "He stops."],
    ],
)
def test_sentences_end_where_a_reader_would_stop(sentences):
    assert cut(" ".join(sentences)) == sentences


@given(st.lists(st.text(st.sampled_from("aB .!”…\n😀"), max_size=60), max_size=3), st.integers(1, 40))
def test_every_letter_is_said_once_and_no_piece_is_too_long(paragraphs, repeats):
    paragraphs = [text * repeats for text in paragraphs]
    pieces = cut(*paragraphs)
    assert list(filter(str.isalpha, "".join(pieces))) == list(filter(str.isalpha, "".join(paragraphs)))
    assert all(len(piece) <= LONGEST_SENTENCE for piece in pieces)


def test_names_are_respelt_whole_and_with_either_apostrophe():
    assert (
        as_spoken("R'LYEH, Cthulhu’s city, Mr. Dagonet", ENGLISH) == "[[ɹˈɪljeɪ,]] [[kəθˈuːluːz]] city, Mister Dagonet"
    )


def test_a_players_name_is_never_taken_for_phonemes():
    assert as_spoken("[[Bob]]", language_data("xx")).split() == ["Bob"]
