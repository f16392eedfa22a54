import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drowned_city.errors import UserError
from drowned_city.exchange.reading import MAX_BYTES, decode, parse_json, read_text


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_any_unicode_encoding_reads_alike(encoding, mark):
    assert decode(f'{mark}{{\r\n"Kōhaku": "🐙"}}\r'.encode(encoding)) == '{\n"Kōhaku": "🐙"}\n'


@pytest.mark.parametrize("text", ["£5 €", '{"name": "FÆéoó\U00016ca21h", "guide": "drowned_city"}'])
def test_sound_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("text", ["André “Patel”", "André"])
def test_windows_1252_is_read(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04", "zip"),
        (bytes(range(256)), "binary"),
        (bytes(64), "binary"),
        ("Roland".encode("utf-16")[:-1], "damaged"),
    ],
)
def test_a_file_that_is_not_whole_text_is_refused_by_name(tmp_path, data, message):
    (tmp_path / "deck.txt").write_bytes(data)
    with pytest.raises(UserError, match=f"deck.txt.*{message}"):
        read_text(tmp_path / "deck.txt")


def test_a_folder_a_missing_file_and_a_huge_one_are_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    for path, message in [(tmp_path, "folder"), (tmp_path / "gone", "does not exist"), (tmp_path / "huge", "20 MB")]:
        with pytest.raises(UserError, match=message):
            read_text(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"code": 01001}', "Line 2, column 10: Expecting ',' delimiter"),
        ("{\n“a”: 1}", "Line 2, column 1: Expecting property name enclosed in double quotes"),
        ('{"a": 1} {"a": 1}', "Line 1, column 10: Extra data"),
        ('{"a": 1, "a": 2}', "“a” twice"),
        ("[NaN]", "NaN"),
        ("[1e999]", "too large"),
        ("[" + "9" * 5000 + "]", "too large"),
        ('["\\ud83d"]', "surrogate"),
        ('["\ud83d"]', "surrogate"),
        ("[" + "0," * 1_000_000 + "0]", "over 1,000,000 values"),
        ("Dear diary", "not valid JSON"),
        ("[" * 51 + "]" * 51, "nested too deeply"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_bad_json_names_its_cause(text, message):
    with pytest.raises(UserError, match=f"^The script .*{message}"):
        parse_json(text, "The script")


def test_json_cut_anywhere_is_refused_with_its_line():
    text = json.dumps({"name": 'Kō\\"', "xp": [-1.5, True, False, None], "slots": {}}, indent=1)
    for length in range(1, len(text)):
        with pytest.raises(UserError, match=r"cut off.* line|Line"):
            parse_json(text[:length] + "\n", "The deck")


def test_brackets_in_text_are_not_nesting():
    value = ["\\", '"' + "[{" * 60, ""]
    for _ in range(49):
        value = [value]
    assert parse_json(json.dumps(value), "The deck") == value


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
)


@given(json_values, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]), st.booleans())
def test_good_json_is_read_unchanged(value, encoding, escaped):
    document = {"name": "Our campaign", "guide": "drowned_city", "history": value}
    assert parse_json(decode(json.dumps(document, ensure_ascii=escaped).encode(encoding)), "The file") == document
