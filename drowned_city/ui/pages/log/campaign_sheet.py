"""The part of the sheet that belongs to the whole group."""

from typing import Any

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.layouts import CardGrid, column
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.pages.log import holdings, views
from drowned_city.ui.pages.log.arrangement import SMALL, arrange, view_for
from drowned_city.ui.pages.log.story_notes import NotePicker, NotesView, SideStoriesView
from drowned_city.ui.pages.log.views import FieldView, Part, SheetContext
from drowned_city.views.values import shown_fields


def _card(view: FieldView) -> Card:
    side = [] if isinstance(view, views.TextView) else [view.edit_button()]
    return Card(view.field.label, *side).add(view)


def _pairs(cards: list[Card]) -> list[CardGrid]:
    """Two to a row, and an odd one out takes the whole width."""
    rows = (cards[start : start + 2] for start in range(0, len(cards), 2))
    return [CardGrid(*pair, min_width=380, max_columns=len(pair)) for pair in rows]


class CampaignSheet(Part):
    def __init__(self, context: SheetContext) -> None:
        super().__init__(context)
        self._parts: list[Part] = []

    def content(self) -> Any:
        return list(shown_fields(self.context.session.state))

    def build(self, content: Any) -> None:
        guide = self.context.session.guide
        fields = [view_for(guide, field)(self.context, field) for field in content]
        self._parts = [*fields]
        rest = [view for view in fields if not isinstance(view, SMALL)]

        def take(*kinds: type[FieldView], prized: bool = False) -> list[Card]:
            taken = [view for view in rest if isinstance(view, kinds) and (not prized or view.field.tone == "good")]
            rest[:] = [view for view in rest if view not in taken]
            return [_card(view) for view in taken]

        small = [view for view in fields if isinstance(view, SMALL)]
        first = take(holdings.MapView)
        if guide.notes:
            self._parts.append(notes := NotesView(self.context))
            record = icon_button("plus", tr("Record a note"), self._record_note)
            first.append(Card(tr("Campaign notes"), record).add(notes))
        first += take(holdings.ChaosBagView) + take(holdings.ChecklistView, prized=True)
        wide, texts = take(holdings.SecretsView), take(views.TextView)
        last = take(FieldView)
        if guide.side_story_currency:
            self._parts.append(stories := SideStoriesView(self.context))
            last.append(Card(tr("Side stories")).add(stories))
        if small:
            first.insert(0, Card(tr("The campaign")).add(arrange(small)))
        rows = [*_pairs(first), *wide, *_pairs(last + texts)] if wide else _pairs(first + last + texts)
        self.body.add(column(*rows, spacing=14))

    def refresh(self) -> None:
        super().refresh()
        for part in self._parts:
            part.refresh()

    def _record_note(self) -> None:
        self.context.drafts.flush()
        NotePicker(self.context).run()
