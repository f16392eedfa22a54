"""A saved campaign on the shelf, drawn from its stored summary alone."""

from datetime import date
from typing import Any

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction, QContextMenuEvent, QPaintEvent
from PySide6.QtWidgets import QLabel, QMenu, QSizePolicy, QWidget

from drowned_city.arkham.investigators import printed_name
from drowned_city.arkham.spelling import name_key
from drowned_city.campaigns.saved.library_card import card_words
from drowned_city.guide.schema import ACTIVE
from drowned_city.look.palette import Tone
from drowned_city.storage.records import CampaignInfo
from drowned_city.text import dotted, tr, trc
from drowned_city.ui.kit.buttons import Pressable, button, icon_button
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.layouts import STRETCH, Box, FlowLayout, column, row
from drowned_city.ui.kit.painting import draw_box, painting
from drowned_city.ui.kit.panels import ReceiptPill
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.pages.dates import ago_words

_MOST_LISTED = 6


def _party(info: CampaignInfo) -> list[dict[str, Any]]:
    party = info.card.get("party")
    return [one for one in party if isinstance(one, dict)] if isinstance(party, list) else []


def matches(info: CampaignInfo, search: str) -> bool:
    """Every word must be somewhere on the card. One with no letters, such as an emoji, is sought as typed."""
    people = [one.get(key, "") for one in _party(info) for key in ("name", "player")]
    people += [printed_name(str(one.get("name", ""))) for one in _party(info)]
    words = card_words(info.guide_id, info.card)
    text = " ".join(map(str, (info.name, words.game, words.guide, words.mode, words.where, *people)))
    plain = " ".join(map(name_key, text.split()))
    return all(name_key(word) in plain if name_key(word) else word in text for word in search.split())


class _ClassMark(QWidget):
    """A slip of an investigator's class colour."""

    def __init__(self, faction: str) -> None:
        super().__init__()
        self._faction = faction
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(px(4), px(16))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_box(painter, self.rect().adjusted(0, px(3), 0, -px(3)), px(2), colours().class_colour(self._faction))


class CampaignCard(Pressable):
    """`wanted` carries what to do (open, rename, duplicate, export, archive, delete, bring_back, purge) and the id."""

    wanted = Signal(str, str)

    def __init__(self, info: CampaignInfo) -> None:
        super().__init__(info.name)
        self.info = info
        card, binned = info.card, info.shelf == "bin"
        self._words = card_words(info.guide_id, card)
        where = self._words.where
        tones: dict[str, Tone] = {"win": "good", "lose": "danger"}
        # A campaign is often named after its guide, whose title would then stand twice.
        guide = "" if name_key(self._words.guide) in name_key(info.name) else self._words.guide
        game = dotted(guide or self._words.game, self._words.mode)
        played_with = self._words.game if guide and guide != self._words.game else ""
        self._more = icon_button("more", tr("More for {0}").format(info.name), self._show_menu)
        self._more.setParent(self)
        self._more.setVisible(not binned)
        names = column(label(game, "overline"), label(info.name, "subheading"), spacing=2)
        title = row().add(names.add(label(played_with, "small") if played_with else None), stretch=1)
        title.addWidget(self._more, 0, Qt.AlignmentFlag.AlignTop)
        receipts = FlowLayout(
            ReceiptPill(where, tones.get(str(card.get("result")), "accent")) if where else None,
            ReceiptPill(tr("Linked")) if info.link else None,
            ReceiptPill(tr("Its log earns no achievements")) if card.get("sample") else None,
            spacing=6,
        )
        body = column(title, receipts, self._people(), STRETCH, label(self._when(), "small"), margins=(18, 15, 12, 14))
        if binned:
            back = button(tr("Bring back"), on_click=self._bring_back)
            purge = button(tr("Delete for good…"), "danger", self._purge)
            back.setAccessibleName(tr("Bring back {0}").format(info.name))
            purge.setAccessibleName(tr("Delete for good {0}").format(info.name))
            body.add(FlowLayout(back, purge))
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.unsetCursor()
        else:
            self.clicked.connect(self._open)
        self.setLayout(body)
        self._body = body
        for text in self.findChildren(QLabel):
            text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleDescription(". ".join(filter(None, (game, played_with, where, self._when()))))
        let_wrap(self)

    @property
    def stops(self) -> list[QWidget]:
        """Where Tab lands on this card, in order."""
        buttons = [self, *self.findChildren(Pressable)]
        return [one for one in buttons if one.focusPolicy() != Qt.FocusPolicy.NoFocus and not one.isHidden()]

    def _people(self) -> Box:
        lines = column(spacing=2)
        party = sorted(_party(self.info), key=lambda one: one.get("status") != ACTIVE)
        for one in party[:_MOST_LISTED]:
            playing = one.get("status") == ACTIVE
            parts = (
                printed_name(str(one.get("name", ""))),
                one.get("player"),
                "" if playing else self._words.statuses.get(one.get("status", "")),
            )
            text = label(" · ".join(str(part) for part in parts if part), "body" if playing else "muted")
            lines.add(row(_ClassMark(str(one.get("faction", "")))).add(text, stretch=1))
        if len(party) > _MOST_LISTED:
            lines.add(label(tr("and {0} more").format(len(party) - _MOST_LISTED), "muted"))
        return lines

    def _when(self) -> str:
        return tr("Played {0}").format(ago_words(self.info.played, date.today()))

    def _open(self) -> None:
        self.wanted.emit("open", self.info.id)

    def _bring_back(self) -> None:
        self.wanted.emit("bring_back", self.info.id)

    def _purge(self) -> None:
        self.wanted.emit("purge", self.info.id)

    def _show_menu(self, at: QPoint | None = None) -> None:
        shelving = (
            {"bring_back": tr("Take out of the archive")}
            if self.info.shelf == "archived"
            else {"archive": trc("put in the archive", "Archive")}
        )
        actions = {
            "rename": tr("Rename…"),
            "duplicate": tr("Duplicate"),
            "export": tr("Export…"),
            **shelving,
        }
        binning = tr("Move both halves to the bin") if self.info.link else tr("Move to the bin")
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, text in (actions | {"delete": binning}).items():
            menu.addAction(text).setData(name)
        menu.insertSeparator(menu.actions()[-1])
        menu.triggered.connect(self._chosen)
        menu.popup(at or self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _chosen(self, action: QAction) -> None:
        self.wanted.emit(action.data(), self.info.id)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.info.shelf != "bin":
            self._show_menu(event.globalPos())

    def sizeHint(self) -> QSize:
        return self._body.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._body.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, lit = colours(), self.lit and self.info.shelf != "bin"
        with painting(self) as painter:
            self.draw_face(painter, px(10), c.raised if lit else c.surface, c.accent if lit else c.border)
