"""The lines that have written in a field of the log, each leading to where it was written."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from drowned_city.campaigns.sheet.fields import lines_of
from drowned_city.engine.journal import Edit
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import dotted, signed, tr
from drowned_city.ui.kit.buttons import Pressable, icon_button
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.layouts import Box, Grow, column, row
from drowned_city.ui.kit.painting import draw_line_of_text
from drowned_city.ui.kit.text import TextBlock, label
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.views.receipts import change_words


class _LedgerLink(Pressable):
    """One line of the ledger, which leads to where it was written."""

    def __init__(self, amount: str, what: str, where: str) -> None:
        super().__init__(dotted(amount, what, where))
        self._amount, self._what, self._where = amount, TextBlock(what), TextBlock(where, "small")
        let_wrap(self)

    def _left(self) -> int:
        return px(56 if self._amount else 10)

    def heightForWidth(self, width: int) -> int:
        room = width - self._left() - px(30)
        return self._what.size(room).height() + self._where.size(room).height() + px(10)

    def sizeHint(self) -> QSize:
        return QSize(px(420), self.heightForWidth(px(420)))

    def paint(self, painter: QPainter) -> None:
        c, left = colours(), self._left()
        room = self.width() - left - px(30)
        self.draw_face(painter, px(7), c.raised if self.lit else None)
        draw_line_of_text(painter, QRectF(0, 0, left, self.height()), self._amount, font("subheading"), c.accent)
        self._what.draw(painter, left, px(5), room, c.text)
        self._where.draw(painter, left, px(5) + self._what.size(room).height(), room, c.muted)
        paint_icon(painter, QRectF(self.width() - px(26), 0, px(16), self.height()), "next", c.muted, 2)


def ledger_lines(
    state: Playthrough,
    fields: list[str],
    who: str | None,
    item: str | None,
    *,
    go_to: Callable[[str], None],
    withdraw: Callable[[str], None],
) -> Box:
    """The last of the fields is the one explained, and any before it are its record's."""
    *of_record, explained = fields
    field, found = state.guide.field(explained), lines_of(state, explained, who, item)
    found |= {place: line for name in of_record for place, line in lines_of(state, name, who).items()}
    edits, lines = {block.id for block in state.blocks() if isinstance(block, Edit)}, column(spacing=0)
    if field and field.kind == "number" and field.start:
        lines.add(label(tr("It starts at {number}.").format(number=field.start), "muted"))
    for place, line in sorted(found.items()):
        amount, source = "" if of_record else _amount(state, line, item), line.source
        change, chapter = change_words(state, line), state.visits[source.visit].title
        if amount:
            link = _LedgerLink(amount, source.why, chapter)
        else:
            link = _LedgerLink("", change, chapter if source.why == chapter else dotted(source.why, chapter))
        link.on_click(partial(go_to, f"line:{place}"))
        name = tr("Withdraw this edit: {edit}").format(edit=change)
        take_back = icon_button("close", name, partial(withdraw, source.key)) if source.key in edits else None
        lines.add(row(Grow(link), take_back, spacing=2))
    return lines if lines.count() else lines.add(label(tr("Nothing has changed this yet."), "muted"))


def _amount(state: Playthrough, line: LedgerLine, item: str | None) -> str:
    field = state.guide.field(line.field)
    if field and field.kind == "pool" and item:
        return signed(line.after.get(item, 0) - line.before.get(item, 0))
    return signed(line.after - line.before) if field and field.kind == "number" else ""
