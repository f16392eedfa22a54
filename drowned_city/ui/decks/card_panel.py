"""The card in hand on the upgrade screen: its facts, what can be done with it, and its upgrade sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.text import tr
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.counters import Pips
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import FlowLayout, Grow, Item, column, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.views.decks.upgrade_cards import CardChoices, MoveOffer, SheetRow, offer_of

Mover = Callable[[MoveOffer], None]


def card_parts(card: CardChoices, move: Mover) -> list[Item]:
    buttons = [button(one.label, on_click=partial(move, one)) for one in card.offers]
    return [
        column(label(card.face.title, "subheading"), label(card.face.facts, "small"), spacing=0),
        holder(FlowLayout(*buttons, spacing=6)) if buttons else None,
        *map(label, card.face.text),
        column(*(_line(card.face.code, one, move) for one in card.sheet), spacing=2) if card.sheet else None,
    ]


def _line(code: str, line: SheetRow, move: Mover) -> Item:
    def send(verb: str, **fields: object) -> None:
        move(offer_of("", verb, False, card=code, line=line.line, **fields))

    words = None
    if line.boxes:
        boxes = Pips(line.ticked, line.boxes, line.name, editable=True, counted=False)
        boxes.changed.connect(lambda number: send("tick", number=number))
        words = row(Grow(label(line.text or line.name)), boxes)
    blanks = [_blank(line, place, partial(send, "write")) for place in range(line.blanks)]
    return column(words, row(label(line.prompt, "small"), *map(Grow, blanks)) if blanks else None, spacing=2)


def _blank(line: SheetRow, place: int, write: Callable[..., None]) -> QWidget:
    written = [*line.written, *[""] * line.blanks][: line.blanks]
    name = " ".join(filter(None, (line.name, line.prompt, str(place + 1) * (line.blanks > 1))))

    def fill(text: str) -> None:
        if text != written[place]:
            written[place] = text
            write(text=",".join(written))

    if not line.options:
        field = EntryField(name, line.prompt)
        field.setText(written[place])
        field.editingFinished.connect(lambda: fill(field.text()))
        return field
    free = (one for one in line.options if one[0] == written[place] or one[0] not in written)
    combo = DropDown(name, (("", tr("Not chosen")), *free), written[place])
    combo.narrow_to(6)
    combo.activated.connect(lambda index: fill(combo.itemData(index)))
    return combo
