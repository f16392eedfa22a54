"""The guides that can be played: ours, and those a player has added."""

from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path

from drowned_city.catalogue.games import GAMES, rules_of
from drowned_city.catalogue.guide_cache import cache_guide, cached_guide
from drowned_city.catalogue.overlays import for_reader
from drowned_city.engine.journal import Entry
from drowned_city.engine.replay import Manner, run_replay
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.folders import SIDE_STORIES, data_folder, package_folders
from drowned_city.guide.mounting import mounted, stories_in
from drowned_city.guide.near_misses import did_you_mean, near_misses
from drowned_city.guide.schema import Guide
from drowned_city.text import tr

DEFAULT_GUIDE = "drowned_city"


class MissingGuide(UserError):
    """The guide is gone, or no longer passes the checker. Its campaigns are kept as they are."""


def replay(
    guide: Guide,
    entries: Iterable[Entry],
    manner: Manner = "ask",
    until: str | None = None,
    *,
    like: Playthrough | None = None,
) -> Playthrough:
    """With the piles and the printed names of the guide's own game."""
    rules = rules_of(guide)
    naming = rules.roster.naming if rules.roster else None
    return run_replay(
        guide, entries, rules.piles, manner, until=until, like=like, naming=naming, side_stories=side_story
    )


def side_story_ids() -> list[str]:
    return [name for name, folder in package_folders().items() if folder.parent.name == SIDE_STORIES]


def side_story(story_id: str) -> Guide | None:
    """One of the app's own, in the reader's language."""
    return for_reader(_bundled(story_id), package_folders()[story_id]) if story_id in side_story_ids() else None


def own_folder(guide_id: str) -> Path:
    """Where the copy of an added guide is kept."""
    return data_folder() / "guides" / guide_id


def own_ids() -> list[str]:
    return sorted(path.name for path in own_folder("").glob("[!.]*") if path.is_dir())


def is_bundled(guide_id: str) -> bool:
    """A guide that a player added stays theirs, even if a later release brings one of the same id."""
    return guide_id in package_folders() and (guide_id == DEFAULT_GUIDE or not own_folder(guide_id).is_dir())


@cache
def _bundled(guide_id: str) -> Guide:
    """Our own guides are checked by the tests, so a start-up need not."""
    if guide := cached_guide(guide_id):
        return guide
    from drowned_city.guide.files.loader import read_guide  # YAML is slow to load, and most starts need none.

    return read_guide(package_folders()[guide_id])[0]


def prepare_next_start(guide: Guide) -> None:
    for guide_id in filter(is_bundled, (guide.id, *stories_in(guide))):
        cache_guide(_bundled(guide_id))  # As written, whatever language this start was in.


def checked_guide(folder: Path) -> Guide:
    from drowned_city.guide.checks.checker import check_guide  # Most runs never check a guide.

    return check_guide(folder, {pile for rules in GAMES.values() for pile in rules.piles}, side_story_ids())


def warnings_about(folder: Path) -> list[str]:
    """Likely slips in a guide that passes the checker."""
    from drowned_city.guide.checks.checker import guide_warnings

    return list(map(str, guide_warnings(folder)))


def not_installed(guide_id: str) -> MissingGuide:
    ids = [*sorted(package_folders()), *own_ids()]
    message = tr("The guide “{id}” is not installed. The guides are: {ids}.").format(id=guide_id, ids=", ".join(ids))
    return MissingGuide(did_you_mean(message, near_misses(guide_id, ids)))


def load_guide(guide_id: str) -> Guide:
    """In the reader's language, as far as it has been translated."""
    return for_reader(_as_written(guide_id), package_folders()[guide_id] if is_bundled(guide_id) else None)


def with_side_stories(guide: Guide, story_ids: Iterable[str]) -> Guide:
    """Ids that are none of the app's are passed over."""
    return reduce(mounted, filter(None, map(side_story, dict.fromkeys(story_ids))), guide)


def reloaded(guide: Guide) -> Guide:
    """The same guide, with the same side stories, in the language of whoever is reading now."""
    return with_side_stories(load_guide(guide.id), stories_in(guide))


def _as_written(guide_id: str) -> Guide:
    if is_bundled(guide_id):
        return _bundled(guide_id)
    if guide_id not in own_ids():
        raise not_installed(guide_id)
    try:
        guide = checked_guide(own_folder(guide_id))
    except UserError as error:
        refusal = tr("The guide “{guide_id}” cannot be used:\n{error}")
        raise MissingGuide(refusal.format(guide_id=guide_id, error=error)) from None
    if guide.id != guide_id:
        refusal = tr("The guide in the folder “{guide_id}” now calls itself “{id}”.")
        raise MissingGuide(refusal.format(guide_id=guide_id, id=guide.id))
    return guide
