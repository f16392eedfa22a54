"""The campaigns, side stories and other games that can be played. Listing those of the app loads no guide."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from drowned_city.catalogue.guides import MissingGuide, is_bundled, load_guide, not_installed, own_folder, own_ids
from drowned_city.catalogue.overlays import for_reader
from drowned_city.folders import SHELVES, package_folders
from drowned_city.guide.schema import Guide, Manifest
from drowned_city.translations.files import own_folder as own_translations
from drowned_city.translations.files import translation_files, with_parent

OWN = "guides"  # The shelf of a player's own.


class StoryCard(NamedTuple):
    """A card that a package can put in a deck: its English name, and the code of each side and printing."""

    name: str
    codes: tuple[str, ...]


@dataclass(frozen=True)
class Package:
    """A folder that holds all there is of one guide. See docs/contributors/packages.md."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def shelf(self) -> str:
        return self.folder.parent.name

    @property
    def guide(self) -> Guide:
        return load_guide(self.id)

    @property
    def manifest(self) -> Manifest:
        """In the reader's language. A player's own guide is checked first, and so may raise MissingGuide."""
        return self.guide if self.shelf == OWN else for_reader(_manifest(self.folder), self.folder)

    @property
    def story_cards(self) -> dict[str, StoryCard]:
        """By their ids in the log."""
        return _story_cards(self.folder)

    @property
    def import_mapping(self) -> Path | None:
        """How Arkham Cards records it."""
        return file if (file := self.folder / "import" / "arkham_cards.yaml").is_file() else None

    def is_in(self, language: str) -> bool:
        """Written in it or translated into it, by us or in a player's file of the package's name."""
        ours, own = translation_files(self.folder / "translations"), translation_files(own_translations())
        return any(
            code == self.manifest.language or code in ours or any(self.id in file.stem for file in own.get(code, ()))
            for code in with_parent(language)
        )


@cache
def _manifest(folder: Path) -> Manifest:
    from drowned_city.guide.files.loader import read_manifest  # YAML is slow to load, and most starts need none.

    return read_manifest(folder)


@cache
def _story_cards(folder: Path) -> dict[str, StoryCard]:
    table = json.loads(file.read_bytes())["cards"] if (file := folder / "story_cards.json").is_file() else {}
    return {card: StoryCard(name, tuple(codes)) for card, (name, *codes) in table.items()}


def package(package_id: str) -> Package:
    if is_bundled(package_id):
        return Package(package_folders()[package_id])
    if package_id not in own_ids():
        raise not_installed(package_id)
    return Package(own_folder(package_id))


def packages(*shelves: str) -> list[Package]:
    """The app's own, by shelf, `order` and id. With no shelf named, those of all three."""
    shelves = shelves or SHELVES
    found = [Package(at) for name, at in package_folders().items() if at.parent.name in shelves and is_bundled(name)]
    return sorted(found, key=lambda one: (shelves.index(one.shelf), _manifest(one.folder).order, one.id))


def own_guides() -> tuple[list[Guide], dict[str, str]]:
    """Those that a player has added; and by id, why any has stopped passing the checker."""
    guides, faults = [], {}
    for guide_id in own_ids():
        try:
            guides.append(load_guide(guide_id))
        except MissingGuide as fault:
            faults[guide_id] = str(fault)
    return guides, faults
