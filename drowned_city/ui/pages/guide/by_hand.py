"""A run of hand edits, joins and side stories. However long it is, only a few are built at a time."""

from bisect import bisect_right
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from drowned_city.engine.by_hand import reason_of
from drowned_city.engine.journal import Edit, Join, SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.transcript import Block, Playthrough
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.layouts import STRETCH, Box, clear_layout, column, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.guide.records import marked, pills
from drowned_city.ui.session import Session
from drowned_city.views.receipts import receipts
from drowned_city.views.story.parts import Part

AT_A_TIME = 12


class ByHand(QWidget):
    def __init__(self, part: Part, session: Session) -> None:
        super().__init__()
        self._part, self._session = part, session
        self._starts = [place for place, block in enumerate(part) if not isinstance(block, LedgerLine)]
        self._first, self._list, self._place = 0, column(spacing=8), label("", "muted")
        self._back = icon_button("back", tr("Earlier edits"), lambda: self._show(self._first - AT_A_TIME))
        self._on = icon_button("next", tr("Later edits"), lambda: self._show(self._first + AT_A_TIME))
        turning = row(self._back, self._on, self._place, STRETCH, spacing=2) if len(self._starts) > AT_A_TIME else None
        self.setLayout(column(turning, self._list))
        self._show(len(self._starts))

    def show_block(self, block: Block) -> QWidget:
        """Returns the line that holds it."""
        entry = bisect_right(self._starts, self._part.index(block)) - 1
        lines = self._show(entry)
        return lines[entry - self._first]

    def _show(self, first: int) -> list[QWidget]:
        count = len(self._starts)
        self._first = max(min(first, count - AT_A_TIME), 0)
        last = min(self._first + AT_A_TIME, count)
        bounds = [*self._starts, len(self._part)][self._first : last + 1]
        lines = [self._line(self._part[start:end]) for start, end in pairwise(bounds)]
        clear_layout(self._list)
        self._list.add(*lines)
        text = tr("Edits {first} to {last} of {count}")
        self._place.setText(text.format(first=self._first + 1, last=last, count=count))
        self._back.setEnabled(self._first > 0)
        self._on.setEnabled(last < count)
        return lines

    def _line(self, blocks: Part) -> QWidget:
        state = self._session.state
        written = receipts(state, (one for one in blocks if isinstance(one, LedgerLine)))
        return holder(column(_entry(blocks[0], state), pills(written, 36), spacing=4))


def _entry(entry: Block, state: Playthrough) -> Box | None:
    if isinstance(entry, Edit):
        reason = reason_of(state, entry)
        return marked("edit", tr("Edited by hand: {reason}").format(reason=reason) if reason else tr("Edited by hand"))
    if isinstance(entry, SideStory):
        text = tr("Side story: {title}. {notes}") if entry.notes else tr("Side story: {title}")
        return marked("guide", text.format(title=entry.title, notes=entry.notes))
    if isinstance(entry, Join):
        player = entry.character.player
        text = tr("{name} ({player}) joins the campaign.") if player else tr("{name} joins the campaign.")
        return marked("plus", text.format(name=entry.character.name, player=player))
    return None
