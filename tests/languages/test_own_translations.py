"""A translator's files in the data folder."""

import pytest

from drowned_city.__main__ import main
from drowned_city.catalogue.guides import load_guide
from drowned_city.languages import choose, speak, wanted_language
from drowned_city.text import forget_catalogues, language, tr, trn
from drowned_city.translations.po_files import same_placeholders

GERMAN = """
msgid "Skull"
msgstr "Schädel"

msgid "Prologue"
msgstr "Prolog"

#, fuzzy
msgid "Cultist"
msgstr "Kultist"

msgid "{most} and {last}"
msgstr "{meiste} und {last}"

msgid "{count} rule"
msgid_plural "{count} rules"
msgstr[0] "eine Regel"
msgstr[1] "{count} Regeln"

msgid "{count} token"
msgid_plural "{count} tokens"
msgstr[0] "{count} Marker"
msgstr[1] "{count} Marker!"
"""


@pytest.fixture
def put(data_folder):
    def put(name, text, encoding="utf-8"):
        file = data_folder / "translations" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding)
        forget_catalogues()
        return file

    return put


@pytest.mark.parametrize("name", ["de.po", "drowned_city_de.po", "de/interface.po", "de/LC_MESSAGES/drowned_city.po"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_po_file_is_picked_up_for_the_interface_and_the_guide(put, name, encoding):
    put(name, GERMAN, encoding)
    assert speak("de_AT") == []
    assert (language(), tr("Skull"), load_guide("drowned_city").chapter_title("prologue")) == (
        "de",
        "Schädel",
        "Prolog",
    )
    assert trn("{count} token", "{count} tokens", 2) == "{count} Marker!"


def test_a_missing_outdated_or_misfit_entry_is_english(put):
    put("de.po", GERMAN)
    speak("de")
    assert [tr(text) for text in ("Tablet", "Cultist", "{most} and {last}")] == [
        "Tablet",
        "Cultist",
        "{most} and {last}",
    ]
    assert trn("{count} rule", "{count} rules", 2) == "{count} rules"


def test_a_change_to_the_file_gets_past_the_cache(put):
    for word in ("Schädel", "Totenkopf"):
        put("de.po", f'msgid "Skull"\nmsgstr "{word}"\n')
        speak("de")
        assert tr("Skull") == word


def test_a_broken_file_is_named_and_the_others_still_serve(put):
    put("de/a.po", GERMAN)
    broken = put("de/b.po", "msgid Skull\nwhat is this\n")
    [fault] = speak("de")
    assert str(broken) in fault
    assert tr("Skull") == "Schädel"


def test_the_variable_beats_the_choice_and_the_choice_the_system(monkeypatch):
    monkeypatch.delenv("DROWNED_CITY_LANGUAGE")
    assert (wanted_language("fr-FR"), wanted_language("C")) == ("fr_FR", "en")
    assert (wanted_language("pt-Latn-BR"), wanted_language("zh-Hans")) == ("pt_BR", "zh")
    monkeypatch.setenv("LANGUAGE", "es_ES.UTF-8")
    assert wanted_language() == "es_ES"
    choose("language", "de")
    assert wanted_language("fr-FR") == "de"
    monkeypatch.setenv("DROWNED_CITY_LANGUAGE", "ES")
    assert wanted_language("fr-FR") == "es"


def test_a_language_that_nobody_has_translated_is_english():
    assert (speak("fi"), language()) == ([], "en")


@pytest.mark.parametrize(
    ("translation", "fits"),
    [("{b} y {a}", True), ("{a}", False), ("{a} {b} {c}", False), ("{a} {b} }", False), ("{a.x} {b}", False)],
)
def test_placeholders_may_only_move(translation, fits):
    assert same_placeholders("{a} and {b}", translation) == fits


def test_one_command_makes_the_files_and_keeps_what_is_in_them(put, capsys, monkeypatch):
    file = put("de/interface.po", 'msgid "Skull"\nmsgstr "Schädel"\n')
    assert main(["translate", "de"]) == 0
    assert f"{file}: 1 of " in capsys.readouterr().out
    assert 'msgid "Cultist"\nmsgstr ""' in file.read_text("utf-8")
    assert 'msgid "Prologue"' in file.with_name("drowned_city.po").read_text("utf-8")
    monkeypatch.setenv("DROWNED_CITY_LANGUAGE", "de")
    assert main(["odds", "--bag=skull", "--skill=1", "--difficulty=1"]) == 0
    assert "Schädel" in capsys.readouterr().err


def test_it_refuses_what_is_no_language(capsys):
    assert main(["translate", "../x"]) == 1
    assert "not a language’s code" in capsys.readouterr().err


def test_one_word_can_have_an_entry_for_each_of_its_senses_and_keeps_both(put):
    entries = 'msgid "Dreams"\nmsgstr "Träume"\n\nmsgctxt "Item.secret"\nmsgid "Dreams"\nmsgstr "Traum"\n'
    put("de/drowned_city.po", entries)
    assert main(["translate", "de"]) == 0
    choose("cards", "en")
    speak("de")
    guide = load_guide("drowned_city")
    assert guide.fields["glyphs"].items["k"].secret == "Traum"
    assert "Träume" in guide.chapters["one_last_job"].gather[0].items


def test_only_a_line_feed_ends_a_line(put):
    put("de.po", 'msgid "Skull"\nmsgstr "Toten\u2028kopf"\n')
    assert (speak("de"), tr("Skull")) == ([], "Toten\u2028kopf")
