"""Getting a deck from the player: a file, pasted text or a link."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar, QSizePolicy, QWidget

from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.investigators import Investigator, class_name, printed_name
from drowned_city.errors import UserError
from drowned_city.exchange.decks.links import looks_like_link
from drowned_city.exchange.decks.named import AmbiguousInvestigator
from drowned_city.exchange.decks.reading import read_deck, read_deck_file
from drowned_city.text import dotted, tr
from drowned_city.ui.kit.buttons import ENTER_KEYS, button
from drowned_city.ui.kit.dialogs import ask_which
from drowned_city.ui.kit.fields import TextArea
from drowned_city.ui.kit.layouts import Grow, column, holder, row
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import hidden, named

_LONGEST_SHOWN = 100_000


class _PasteBox(TextArea):
    """`pasted` carries the whole text, of which a huge one is not shown: laying it out would stall the window."""

    pasted = Signal(str)
    dropped = Signal(Path)
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(58))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(58))

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self.dropped.emit(Path(files[0]))
            return
        text = source.text()
        self.setPlainText(text if len(text) <= _LONGEST_SHOWN else "")
        self.pasted.emit(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.entered.emit()
        else:
            super().keyPressEvent(event)


def _which_namesake(parent: QWidget, namesakes: Sequence[Investigator]) -> str | None:
    title = tr("Which {name}?").format(name=printed_name(namesakes[0].name))
    cards = {one.code: (one.label, dotted(one.title, class_name(one.faction), one.product)) for one in namesakes}
    about = label(tr("More than one card has this name, and the deck does not say which it is for."))
    return ask_which(parent, title, cards, about)


class DeckSource(QWidget):
    """`found` carries a Deck, or None when one could not be read. `expected` is the code that settles a namesake."""

    found = Signal(object)

    def __init__(self, expected: str | None = None) -> None:
        super().__init__()
        self._expected = expected
        self._stop, self._since = False, ""
        self._box = named(_PasteBox(), tr("Deck or link"))
        self._box.setPlaceholderText(tr("Paste a deck, or a link to ArkhamDB or arkham.build"))
        self._read = button("", on_click=self._read_field)
        choose = button(tr("Choose a file…"), on_click=self._choose_file)
        kinds = tr("JSON, ArkhamDB’s text export or an OCTGN file. The app goes online only to fetch a link.")
        self._inputs = holder(column(row(Grow(self._box), self._read, choose), label(kinds, "small"), spacing=6))
        self._cancel = button(tr("Cancel the download"), on_click=self._give_up)
        busy = named(QProgressBar(minimum=0, maximum=0, textVisible=False), tr("Fetching the deck"))
        self._progress = hidden(holder(row(label(tr("Fetching the deck…")), Grow(busy), self._cancel)))
        self._error = hidden(Banner("", "danger"))
        self.setLayout(column(self._inputs, self._progress, self._error))
        self.setFocusProxy(self._box)
        self._box.textChanged.connect(self._name_the_button)
        self._box.pasted.connect(self._pasted)
        self._box.dropped.connect(self._read_file)
        self._box.entered.connect(self._read.click)
        self._name_the_button()

    def ask_for_newer(self, version: str) -> None:
        self._since = version
        self._box.setPlaceholderText(tr("Paste a newer version, or its link"))

    def _name_the_button(self) -> None:
        text = self._box.toPlainText()
        self._read.setText(tr("Fetch the deck") if looks_like_link(text) else tr("Read the deck"))
        self._read.setEnabled(bool(text.strip()))

    def _pasted(self, text: str) -> None:
        if text.strip() and not looks_like_link(text):  # a link waits to be asked for
            self._take(partial(read_deck, text))

    def _read_field(self) -> None:
        text = self._box.toPlainText()
        if looks_like_link(text) or text.strip().isdecimal():
            self.fetch(text)
        else:
            self._take(partial(read_deck, text))

    def _choose_file(self) -> None:
        kinds = tr("Decks (*.json *.txt *.o8d);;All files (*)")
        if path := QFileDialog.getOpenFileName(self, tr("Choose a deck"), "", kinds)[0]:
            self._read_file(Path(path))

    def _read_file(self, path: Path) -> None:
        self._box.clear()
        self._take(partial(read_deck_file, path))

    def _take(self, read: Callable[[str | None], Deck]) -> None:
        try:
            try:
                self._report(read(self._expected))
            except AmbiguousInvestigator as doubt:
                code = _which_namesake(self, doubt.candidates)
                self._report(read(code) if code else None)
        except UserError as error:
            self._report(None, str(error))

    def fetch(self, link: str) -> None:
        from drowned_city.exchange.decks import downloads, fetching

        if not self._progress.isHidden():
            return
        self._stop = False
        self._report(None)
        self._progress.show()
        self._cancel.setFocus()
        self._inputs.setEnabled(False)
        deck, fault = None, ""
        try:
            deck = fetching.fetch_deck(link, self._keep_alive, since=self._since)
        except downloads.FetchCancelled:
            pass
        except UserError as error:
            fault = str(error)
        finally:
            self._inputs.setEnabled(True)
            self._box.setFocus()
            self._progress.hide()
        self._report(deck, fault)

    def _keep_alive(self) -> bool:
        QApplication.processEvents()
        return self._stop

    def _give_up(self) -> None:
        self._stop = True

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # closing the dialog cancels a download; minimising it does not
            self._give_up()

    def _report(self, deck: Deck | None, fault: str = "") -> None:
        self._error.say(fault)
        self.found.emit(deck)
