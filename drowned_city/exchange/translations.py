"""The templates that translators work from, and bringing a translation up to date with them."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

import drowned_city
from drowned_city.catalogue.guides import list_guides
from drowned_city.errors import UserError
from drowned_city.exchange.writing import write_file
from drowned_city.folders import resource
from drowned_city.guide.strings import strings_of
from drowned_city.languages.po_files import po_text, read_catalog
from drowned_city.text import ENGLISH, speaking, tr

INTERFACE = "interface"
_CALLS: Any = {"tr": None, "tr_later": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
# The card tables that hold text for people, and under which keys.
_CARD_TABLES = ("abilities.json", "bag_cards.json")
_CARD_TEXTS = ("line", "label", "counts", "succeeds_if")
# Fixed, so that a template changes only when a text does.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def _catalog(code: str | None = None) -> Catalog:
    heading = "# Drowned City. Keep every {placeholder} as it is. See docs/translating.md.\n#"
    return Catalog(code, None, heading, "Drowned City", "", "", "", _DATE, _DATE, "", "", fuzzy=False)


def _card_texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        keys = (*_CARD_TEXTS, "name") if value.get("kind") == "boon" else _CARD_TEXTS
        yield from (value[key] for key in keys if isinstance(value.get(key), str))
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _card_texts(inner)


def _interface_template() -> Catalog:
    package, catalog = Path(drowned_city.__file__).parent, _catalog()
    if not (sources := sorted(package.rglob("*.py"), key=Path.as_posix)):
        raise UserError(tr("This build has no source files to make the templates from."))
    for source in sources:
        for _, message, comments, context in extract_from_file("python", source, _CALLS, ["Translators:"]):
            place = source.relative_to(package).with_suffix("").as_posix()
            catalog.add(message, locations=[(place, 0)], auto_comments=comments, context=context)
    for table in _CARD_TABLES:
        for text in _card_texts(json.loads(resource("arkham", table).read_bytes())):
            catalog.add(text, locations=[(table, 0)])
    return catalog


def make_templates() -> dict[str, Catalog]:
    """The interface's, and one for each of our guides. A text is in the first of them that uses it.

    A guide's text that the interface also has is told apart by its role, as it may mean something else.
    """
    templates = {INTERFACE: (interface := _interface_template())}
    with speaking(ENGLISH):
        guides = [listing.guide for listing in list_guides() if listing.bundled and listing.guide]
    for guide in guides:
        earlier, catalog = list(templates.values()), _catalog()
        for string in strings_of(guide):
            context = string.role if interface.get(string.text) else None
            if not any(template.get(string.text, context) for template in earlier):
                place = ".".join(map(str, string.where[:2]))
                catalog.add(string.text, locations=[(place, 0)], auto_comments=[string.role], context=context)
        templates[guide.id] = catalog
    for message in (message for template in templates.values() for message in template):
        message.flags.clear()  # Babel takes “5% of” for one of Python's old placeholders.
    return templates


def template_file(name: str) -> Path:
    return resource("translations", "templates", f"{name}.pot")


def write_templates() -> list[Path]:
    """Also brings the translations that come with the app up to date."""
    written = []
    for name, template in make_templates().items():
        write_file(template_file(name), po_text(template))
        written.append(template_file(name))
    for file in sorted(resource("translations").glob("*/*.po")):
        update_translation(file, file.parent.name)
        written.append(file)
    return written


def template_names() -> list[str]:
    return sorted((file.stem for file in template_file(INTERFACE).parent.glob("*.pot")), key=lambda n: n != INTERFACE)


def update_translation(file: Path, code: str) -> Catalog:
    """Makes the file if need be, from the template of the same name. A reworded text is kept, and marked fuzzy."""
    catalog = read_catalog(file, code) if file.exists() else _catalog(code)
    catalog.update(read_catalog(template_file(file.stem)), update_creation_date=False)
    for message in catalog:
        message.flags &= {"fuzzy"}
    file.parent.mkdir(parents=True, exist_ok=True)
    write_file(file, po_text(catalog))
    return catalog
