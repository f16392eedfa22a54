"""The templates and the translations that come with the app."""

import ast
from pathlib import Path

import pytest

import drowned_city
from drowned_city.exchange.translations import INTERFACE, make_templates, template_file
from drowned_city.folders import resource
from drowned_city.languages.po_files import is_translated, misfits, read_catalog

OURS = sorted(resource("translations").glob("*/*.po"))


def texts_of(catalog):
    return {(one.context, one.id) for one in catalog if one.id}


def test_no_template_is_stale():
    for name, template in make_templates().items():
        assert texts_of(read_catalog(template_file(name))) == texts_of(template), "run `translate --templates`"


def test_no_text_hides_from_the_template_in_an_f_string():
    hidden = [
        f"{source.name}:{call.lineno}"
        for source in Path(drowned_city.__file__).parent.rglob("*.py")
        for string in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("tr", "trn", "trc")
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


@pytest.mark.parametrize("file", OURS, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_translation_keeps_the_placeholders(file):
    assert [one.id for one in misfits(read_catalog(file, file.parent.name))] == []


@pytest.mark.parametrize("name", [INTERFACE, "drowned_city"])
def test_the_spanish_is_complete(name):
    spanish = read_catalog(resource("translations", "es", f"{name}.po"), "es")
    assert texts_of(read_catalog(template_file(name))) - texts_of(filter(is_translated, spanish)) == set()
