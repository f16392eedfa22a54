"""A saved campaign on the shelf, drawn from its stored summary alone."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QPainter
from PySide6.QtWidgets import QWidget

from drowned_city.arkham.investigators import printed_name
from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.saved.library_card import card_words
from drowned_city.guide.schema import ACTIVE
from drowned_city.look.palette import Tone
from drowned_city.storage.records import CampaignInfo
from drowned_city.text import dotted, tr, trc
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.layouts import STRETCH, Box, FlowLayout, Grow, column, row
from drowned_city.ui.kit.painting import Painted, draw_box
from drowned_city.ui.kit.panels import ReceiptPill
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.kit.widgets import popup_menu
from drowned_city.ui.library.tile import LibraryTile
from drowned_city.ui.pages.dates import ago_words

_MOST_LISTED = 6
# It takes a campaign's id, and what to do: open, rename, duplicate, export, archive, delete, bring_back or purge.
CarryOut = Callable[[str, str], None]


def matches(info: CampaignInfo, search: str) -> bool:
    """Every word must be somewhere on the card. One with no letters, such as an emoji, is sought as typed."""
    words = card_words(info.guide_id, info.card)
    people = [one.get(key, "") for one in words.party for key in ("name", "player")]
    people += [printed_name(one.get("name", "")) for one in words.party]
    text = " ".join((info.name, words.game, words.guide, words.mode, words.where, *people))
    plain = " ".join(map(name_key, text.split()))
    return all(name_key(word) in plain if name_key(word) else word in text for word in search.split())


class _ClassMark(Painted, QWidget):
    """A slip of an investigator's class colour."""

    def __init__(self, faction: str) -> None:
        super().__init__()
        self._faction = faction
        self.setFixedWidth(px(4))

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, self.rect().adjusted(0, px(3), 0, -px(3)), px(2), colours().class_colour(self._faction))


class CampaignCard(LibraryTile):
    """`stops` are where Tab lands on it, in order."""

    def __init__(self, info: CampaignInfo, carry_out: CarryOut) -> None:
        super().__init__(info.name)
        self.info, self._carry_out = info, partial(carry_out, info.id)
        card, binned = info.card, info.shelf == "bin"
        self._words = card_words(info.guide_id, card)
        where, when = self._words.where, tr("Played {0}").format(ago_words(info.played, date.today()))
        tones: dict[str, Tone] = {"win": "good", "lose": "danger"}
        # A campaign is often named after its guide, whose title would then stand twice.
        guide = "" if name_key(self._words.guide) in name_key(info.name) else self._words.guide
        game = dotted(guide or self._words.game, self._words.mode)
        played_with = self._words.game if guide and guide != self._words.game else ""
        self._more = icon_button("more", tr("More for {0}").format(info.name), self._show_menu)
        of_game = label(played_with, "small") if played_with else None
        title = row(Grow(column(label(game, "overline"), label(info.name, "subheading"), of_game, spacing=2)))
        receipts = FlowLayout(
            ReceiptPill(where, tones.get(str(card.get("result")), "accent")) if where else None,
            ReceiptPill(tr("Linked")) if info.link else None,
            ReceiptPill(tr("Its log earns no achievements")) if card.get("sample") else None,
            spacing=6,
        )
        body = column(title, receipts, self._people(), STRETCH, label(when, "small"), margins=(18, 15, 12, 14))
        if binned:
            back_name, purge_name = tr("Bring back {0}").format(info.name), tr("Delete for good {0}").format(info.name)
            back = button(tr("Bring back"), "normal", partial(self._carry_out, "bring_back"), name=back_name)
            purge = button(tr("Delete for good…"), "danger", partial(self._carry_out, "purge"), name=purge_name)
            body.add(FlowLayout(back, purge))
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.unsetCursor()
            self.stops: list[QWidget] = [back, purge]
        else:
            title.addWidget(self._more, 0, Qt.AlignmentFlag.AlignTop)
            self.stops = [self, self._more]
            self.on_click(partial(self._carry_out, "open"))
        self.fill(body, game, played_with, where, when)

    def _people(self) -> Box:
        lines = column(spacing=2)
        party = sorted(self._words.party, key=lambda one: one.get("status") != ACTIVE)
        for one in party[:_MOST_LISTED]:
            playing = one.get("status") == ACTIVE
            status = "" if playing else self._words.statuses.get(one.get("status", ""), "")
            text = dotted(printed_name(one.get("name", "")), one.get("player", ""), status)
            lines.add(row(_ClassMark(one.get("faction", "")), Grow(label(text, "body" if playing else "muted"))))
        if len(party) > _MOST_LISTED:
            lines.add(label(tr("and {0} more").format(len(party) - _MOST_LISTED), "muted"))
        return lines

    def _show_menu(self, at: QPoint | None = None) -> None:
        actions = {"rename": tr("Rename…"), "duplicate": tr("Duplicate"), "export": tr("Export…")}
        if self.info.shelf == "archived":
            actions["bring_back"] = tr("Take out of the archive")
        else:
            actions["archive"] = trc("put in the archive", "Archive")
        actions["delete"] = tr("Move both halves to the bin") if self.info.link else tr("Move to the bin")
        menu = popup_menu(self)
        for name, text in actions.items():
            menu.addAction(text, partial(self._carry_out, name))
        menu.insertSeparator(menu.actions()[-1])
        menu.popup(at or self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.info.shelf != "bin":
            self._show_menu(event.globalPos())
