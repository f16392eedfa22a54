"""A run of hand edits, joins and side stories. However long it is, only a few are built at a time."""

from bisect import bisect_right
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.investigators import shown_name
from drowned_city.campaigns.entry_words import entry_words
from drowned_city.engine.by_hand import reason_of, title_of
from drowned_city.engine.journal import Edit, Join, SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.transcript import Block, Playthrough
from drowned_city.text import tr
from drowned_city.ui.kit.layouts import Box, column, holder
from drowned_city.ui.pages.guide.records import marked, pills
from drowned_city.ui.pages.pager import Pager
from drowned_city.ui.session import WindowSession
from drowned_city.views.receipts import receipts
from drowned_city.views.story.parts import Part


class ByHand(Pager):
    def __init__(self, part: Part, session: WindowSession) -> None:
        starts = [place for place, block in enumerate(part) if not isinstance(block, LedgerLine)]
        super().__init__(len(starts), partial(_lines, session, part, [*starts, len(part)]))
        self._part, self._starts = part, starts

    def show_block(self, block: Block) -> QWidget:
        """Returns the line that holds it."""
        entry = bisect_right(self._starts, self._part.index(block)) - 1
        return self.show_from(entry)[entry - self.first]


def _lines(session: WindowSession, part: Part, bounds: list[int], first: int, last: int) -> list[QWidget]:
    return [_line(session.state, part[start:end]) for start, end in pairwise(bounds[first : last + 1])]


def _line(state: Playthrough, blocks: Part) -> QWidget:
    written = receipts(state, (one for one in blocks if isinstance(one, LedgerLine)))
    return holder(column(_entry(blocks[0], state), pills(written, 36), spacing=4))


def _entry(entry: Block, state: Playthrough) -> Box | None:
    if isinstance(entry, Edit) and (entry.cause == "deck" or entry.becomes):
        return marked("edit", entry_words(state, entry))
    if isinstance(entry, Edit):
        reason = reason_of(state, entry)
        return marked("edit", tr("Edited by hand: {reason}").format(reason=reason) if reason else tr("Edited by hand"))
    if isinstance(entry, SideStory):
        text = tr("Side story: {title}. {notes}") if entry.notes else tr("Side story: {title}")
        return marked("guide", text.format(title=title_of(state, entry), notes=entry.notes))
    if isinstance(entry, Join):
        player = entry.character.player
        text = tr("{name} ({player}) joins the campaign.") if player else tr("{name} joins the campaign.")
        return marked("plus", text.format(name=shown_name(entry.character), player=player))
    return None
