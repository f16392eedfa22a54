"""The part of the sheet that belongs to the whole group: its notes down the side, and its records beside them."""

from collections.abc import Iterable, Iterator
from typing import Any

from drowned_city.campaigns.sheet.side_stories import side_stories_of
from drowned_city.campaigns.sheet.values import shown_fields
from drowned_city.text import tr
from drowned_city.ui.kit.layouts import STRETCH, Box, Grow, Item, column, holder
from drowned_city.ui.kit.text import Label, label
from drowned_city.ui.pages.log.arrangement import SMALL, arrange, view_for
from drowned_city.ui.pages.log.bag import ChaosBagView
from drowned_city.ui.pages.log.checklists import ChartView, ChecklistView
from drowned_city.ui.pages.log.field_views import FieldView, TextView
from drowned_city.ui.pages.log.parts import GAP, CardBand, CardColumns, LogPart, SheetCard, SheetContext
from drowned_city.ui.pages.log.records import RecordsView
from drowned_city.ui.pages.log.secrets import SecretsView
from drowned_city.ui.pages.log.story_notes import FEW_NOTES, NotesView, SideStoriesView, record_note
from drowned_city.ui.pages.tiles import SmallIconButton

_MANY_NOTES = 10
_FEW_ITEMS = 4
_PICTURE_WEIGHTS: dict[type[FieldView], float] = {
    RecordsView: 1.7,
    ChecklistView: 1.15,
    ChartView: 1.45,
    ChaosBagView: 1.1,
}


class CampaignSheet(LogPart):
    def __init__(self, context: SheetContext) -> None:
        super().__init__(context)
        self._parts: list[LogPart] = []
        self._summaries: dict[FieldView, Label] = {}

    def content(self) -> Any:
        state = self.session.state
        played = next((one.entries for one in self.context.sheet.campaign.sections if one.kind == "played"), ())
        crowding = [len(state.log.notes) > most for most in (FEW_NOTES, _MANY_NOTES)]
        fields = shown_fields(state)
        long = [name for name, one in fields.items() if one.kind == "list" and len(state.log.values[name]) > _FEW_ITEMS]
        return list(fields), long, bool(side_stories_of(state)), played, *crowding

    def build(self, content: Any) -> Iterator[Item]:
        fields, long, has_side_stories, played, several, crowded = content
        guide = self.session.guide
        views = [view_for(guide, field)(self.context, field) for field in fields]
        self._parts, self._summaries = [*views], {}
        texts = [view for view in views if isinstance(view, TextView)]
        secrets = [view for view in views if isinstance(view, SecretsView)]
        pictures = [view for kind in _PICTURE_WEIGHTS for view in views if type(view) is kind and _is_prominent(view)]
        small = [view for view in views if isinstance(view, SMALL)]
        # A lone picture leaves room for the notes to run in two columns, and for a long list under them.
        lone = not secrets and [type(view) for view in pictures] == [ChaosBagView]
        lists = [view for view in views if lone and view.field_id in long]
        rest = [self._card(view) for view in views if view not in (*texts, *secrets, *pictures, *small, *lists)]
        if has_side_stories:
            self._parts.append(stories := SideStoriesView(self.context))
            rest.append(SheetCard(tr("Side stories"), Grow(stories)))
        pictured = bool(secrets or pictures)
        if played and not (pictured and guide.notes):
            lines = (label(entry.text) for entry in played)
            rest.append(SheetCard(tr("Played"), Grow(column(*lines, STRETCH, spacing=2, margins=2))))

        summary = [SheetCard(tr("The campaign"), Grow(arrange(small).add(STRETCH)))] if small else []
        if not secrets and any(isinstance(view, RecordsView) for view in views):
            # Records and notes are both tall, so they stand side by side, and the rest fills in around them.
            cards = [*self._notes(), *map(self._card, pictures), *summary, *rest, *map(self._card, texts)]
            yield Grow(holder(CardColumns(*cards, min_width=330, columns=3)))
            return

        # What has no room under the notes goes below, so that it never pushes the pictures out of sight.
        room = 0 if crowded else 1
        under_notes, below = (rest[:room], rest[room:]) if secrets else ([], [])
        notes = column(*(Grow(one, 2) for one in self._notes()), *under_notes, *map(self._card, lists), spacing=GAP)
        notes.add(*(Grow(self._card(one)) for one in texts if pictured and not lists))
        beside = column(*summary, *(Grow(self._card(one), 3) for one in secrets), spacing=GAP)
        if pictures:
            weights = [_PICTURE_WEIGHTS[type(view)] for view in pictures]
            beside.add(Grow(holder(CardBand(*map(self._card, pictures), min_width=195, weights=weights)), 4))
        if rest and not secrets:
            beside.add(Grow(holder(CardBand(*rest, min_width=195 if pictured else 240, columns=3 + pictured))))
        beside.add(*(Grow(self._card(one)) for one in texts if lists))
        sides = [holder(side) for side in (notes, beside) if side.count()]
        wide = lone and (several or lists)
        weights = [1, 0.62 if wide else 2.95 if pictured else 2][: len(sides)]
        if sides:
            yield Grow(holder(CardBand(*sides, min_width=250, weights=weights, columns=1)), int(pictured))
        if below:
            yield _band_below(below)
        if texts and not pictured:  # As on a paper sheet, what is left of the page is for writing on.
            yield Grow(_band_below(map(self._card, texts)))
        elif not pictured:
            yield STRETCH

    def _notes(self) -> list[SheetCard]:
        if not self.session.guide.notes:
            return []
        self._parts.append(written := NotesView(self.context))
        record = SmallIconButton("plus", tr("Record a note"), self.context.opener(record_note))
        return [SheetCard(tr("Campaign notes"), Grow(written), tool=record)]

    def _card(self, view: FieldView) -> SheetCard:
        self._summaries[view] = summary = label("", "small")
        edit = None if isinstance(view, TextView) else view.edit_button()
        return SheetCard(view.field.label, Grow(view), tool=edit, summary=summary)

    def refresh(self) -> None:
        super().refresh()
        for part in self._parts:
            part.refresh()
        for view, summary in self._summaries.items():
            summary.say(view.summary())


def _is_prominent(view: FieldView) -> bool:
    return not isinstance(view, ChecklistView) or any(item.needs for item in view.field.items.values())


def _band_below(cards: Iterable[SheetCard]) -> Box:
    return column(holder(CardBand(*cards, min_width=240)), margins=(0, GAP - 4, 0, 0))
