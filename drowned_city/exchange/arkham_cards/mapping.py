"""The shape of resources/arkham/arkham_cards.yaml, which says how their answers become ours."""

from functools import cache
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from drowned_city.folders import resource


class _Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class QuestionRule(_Rules):
    """Where one of our questions finds its answer. An `optional` step is one that they do not always ask."""

    steps: tuple[str, ...]
    read: Literal["value", "position", "key", "keys", "one", "each", "glyphs", "weaknesses", "draws"]
    values: tuple[str, ...] = ()
    skips_absent: bool = False
    names: dict[str, str | None] = {}
    optional: bool = False
    after_decks: bool = False


class Ruling(_Rules):
    """XP that they pay and we do not. `xp` is worked out just before the question `after`, and `who` just after."""

    cause: str
    after: str
    who: str
    xp: str


class ChapterRules(_Rules):
    """`buttons` and `log_entries` are by position, and name what is then true."""

    theirs: str = ""
    followed_by: tuple[str, ...] = ()
    questions: dict[str, QuestionRule] = {}
    buttons: tuple[str | None, ...] = (None,)
    log_entries: tuple[str, ...] = ()
    glyph_steps: dict[str, str] = {}
    healing: str = ""
    rulings: tuple[Ruling, ...] = ()


class SideStoryRules(_Rules):
    status_steps: tuple[str, ...]
    xp_steps: tuple[str, ...]


class PaperRules(_Rules):
    numbers: dict[str, str]
    sections: tuple[str, ...]
    played: dict[str, str]
    route: str
    before: tuple[str, ...]
    routes: dict[str, tuple[str, ...]]
    after: tuple[str, ...]


class Mapping(_Rules):
    cycle: str
    guide: str
    newest_version: int
    party_steps: tuple[str, ...]
    deck_steps: tuple[str, ...]
    deck_fields: dict[str, str]
    trauma_steps: tuple[str, ...]
    weakness_steps: tuple[str, ...]
    note_steps: tuple[str, ...]
    log_step: str
    menu_step: str
    lowest_menu_item: int
    side_story: SideStoryRules
    ignored: tuple[str, ...]
    questions: dict[str, QuestionRule]
    chapters: dict[str, ChapterRules]
    achievements: dict[str, str]
    paper: PaperRules

    def theirs(self, chapter: str) -> str:
        return self.chapters[chapter].theirs or chapter

    @property
    def common_steps(self) -> tuple[str, ...]:
        """Those that are no answer to a question of ours."""
        by_hand = (*self.deck_steps, *self.trauma_steps, *self.weakness_steps, *self.note_steps)
        return (*self.party_steps, *by_hand, self.log_step, self.menu_step, *self.ignored)


@cache
def mapping() -> Mapping:
    return Mapping.model_validate(yaml.safe_load(resource("arkham", "arkham_cards.yaml").read_bytes()))
