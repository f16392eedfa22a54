"""The templates that translators work from, and bringing a translation up to date with them."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

import drowned_city
from drowned_city.catalogue.games import GAMES
from drowned_city.catalogue.guides import load_guide
from drowned_city.catalogue.packages import package, packages
from drowned_city.exchange.arkham_cards.mapping import ImportMapping, read_mapping
from drowned_city.exchange.writing import write_file
from drowned_city.folders import resource
from drowned_city.guide.files.loader import bare_guide
from drowned_city.guide.schema import Guide, base_folders
from drowned_city.guide.strings import strings_of
from drowned_city.text import ENGLISH, speaking
from drowned_city.translations.files import INTERFACE
from drowned_city.translations.po_files import po_text, read_catalog

_COMMON = "common"
_CALLS: Any = {"tr": None, "tr_later": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
# The card tables that hold text for people, and under which keys.
_CARD_TABLES = ("abilities.json", "bag_cards.json")
_CARD_TEXTS = ("line", "label", "counts", "succeeds_if")
# Fixed, so that a template changes only when a text does.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def _catalog(code: str | None = None) -> Catalog:
    heading = "# Drowned City. Keep every {placeholder} as it is. See docs/authors/translating.md.\n#"
    return Catalog(code, None, heading, "Drowned City", "", "", "", _DATE, _DATE, "", "", fuzzy=False)


def _card_texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        keys = (*_CARD_TEXTS, "name") if value.get("kind") == "boon" else _CARD_TEXTS
        yield from (value[key] for key in keys if isinstance(value.get(key), str))
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _card_texts(inner)


def _interface_template() -> Catalog:
    root, catalog = Path(drowned_city.__file__).parent, _catalog()
    if not (sources := sorted(root.rglob("*.py"), key=Path.as_posix)):
        # A build has no source files, but the Spanish has every text.
        for one in read_catalog(resource("translations", "es.po")):
            if one.id:
                catalog.add(one.id, locations=one.locations, auto_comments=one.auto_comments, context=one.context)
    for source in sources:
        for _, message, comments, context in extract_from_file("python", source, _CALLS, ["Translators:"]):
            place = source.relative_to(root).with_suffix("").as_posix()
            catalog.add(message, locations=[(place, 0)], auto_comments=comments, context=context)
    for table in _CARD_TABLES:
        for text in _card_texts(json.loads(resource("arkham", table).read_bytes())):
            catalog.add(text, locations=[(table, 0)])
    return catalog


def _guide_template(guide: Guide, inherited: Guide | None = None) -> Catalog:
    catalog = _catalog()
    not_its_own = {(one.role, one.text) for one in strings_of(inherited)} if inherited else set()
    for string in strings_of(guide):
        if (string.role, string.text) not in not_its_own:
            place = ".".join(map(str, string.where[:2]))
            catalog.add(string.text, locations=[(place, 0)], auto_comments=[string.role])
    return catalog


def template(name: str) -> Catalog:
    """Of the interface, of what all guides have in common, of a game's base, or of a package."""
    with speaking(ENGLISH):
        if name == INTERFACE:
            catalog = _interface_template()
        elif name == _COMMON:
            catalog = _guide_template(bare_guide(None))
        elif name in GAMES:
            catalog = _guide_template(bare_guide(name), bare_guide(None))
        else:
            catalog = _guide_template(guide := load_guide(name), bare_guide(guide.extends))
            if file := package(name).import_mapping:
                for string in strings_of(read_mapping(file, ImportMapping)[0]):
                    catalog.add(string.text, locations=[("import", 0)], auto_comments=[string.role])
    for message in catalog:
        message.flags.clear()  # Babel takes “5% of” for one of Python's old placeholders.
    return catalog


def template_folders() -> dict[str, Path]:
    """By a template's name, where our translations of it are kept."""
    bases: dict[str, Path] = {base: base_folders(base)[-1] for base in GAMES}
    folders = {INTERFACE: resource(), _COMMON: resource(_COMMON), **bases} | {one.id: one.folder for one in packages()}
    return {name: folder / "translations" for name, folder in folders.items()}


def our_translations() -> list[tuple[str, Path]]:
    """Each file with its template's name. The file's own name is its language."""
    return [(name, file) for name, folder in template_folders().items() for file in sorted(folder.glob("*.po"))]


def update_translation(name: str, file: Path, code: str) -> Catalog:
    """Makes the file if need be. A reworded text is kept, and marked fuzzy.

    An entry that a translator gave a guide's text for one of its roles is kept beside the general one.
    """
    catalog, wanted = read_catalog(file, code) if file.exists() else _catalog(code), template(name)
    for message in catalog:
        if message.context and (general := wanted.get(message.id)) and message.context in general.auto_comments:
            wanted.add(message.id, context=message.context)
    catalog.update(wanted, update_creation_date=False)
    for message in catalog:
        message.flags &= {"fuzzy"}
    write_file(file, po_text(catalog), make_folder=True)
    return catalog
