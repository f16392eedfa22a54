"""The Language dialog."""

from collections.abc import Iterable
from functools import partial
from typing import cast

from PySide6.QtCore import QLocale
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QWidget

from drowned_city.languages import LANGUAGE_VARIABLE, Setting, choose, chosen, overriding_language
from drowned_city.text import CARD_LANGUAGES, ENGLISH, capitalised, tr
from drowned_city.translations.files import interface_languages
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import attempt
from drowned_city.ui.startup.card_fonts import can_draw, without_font


def own_name(code: str) -> str:
    """As its speakers call it. Qt would add a region to the two that have several."""
    if code == "zh_CN":  # Its name already says which script it is.
        return QLocale(code).nativeLanguageName()
    name = {ENGLISH: "English", "es": "Español"}.get(code) or capitalised(QLocale(code).nativeLanguageName())
    return f"{name} ({code})" if "_" in code else name


def _picker(setting: Setting, title: str, usual: str, codes: Iterable[str]) -> DropDown:
    return DropDown(title, [("", usual), *((code, own_name(code)) for code in codes)], chosen(setting))


def change_language(parent: QWidget) -> bool:
    """Asks, and says whether a new choice was saved."""
    codes = dict.fromkeys((ENGLISH, *interface_languages()))
    app = _picker("language", tr("Language of the app"), tr("Follow the system"), codes)
    cards = _picker("cards", tr("Language of my cards"), tr("Same as the app"), CARD_LANGUAGES)
    for code in CARD_LANGUAGES:
        if not can_draw(code):
            entry = cast(QStandardItemModel, cards.model()).item(cards.findData(code))
            entry.setText(without_font(code))
            entry.setEnabled(False)
    overridden = tr("{variable} is set, and overrides this choice.").format(variable=LANGUAGE_VARIABLE)
    dialog = Dialog(parent, tr("Language"))
    dialog.add(
        label(app.accessibleName(), "strong"),
        app,
        label(overridden, "warning") if overriding_language() else None,
        label(tr("The Spanish is model-translated, and corrections are welcome."), "small"),
        label(cards.accessibleName(), "strong"),
        cards,
        label(tr("Cards, encounter sets and log entries are named as they are printed."), "small"),
        label(tr("The window opens again in the new language. Your campaigns do not change."), "muted"),
    )
    dialog.add_buttons(tr("Change"))
    if not dialog.run():
        return False
    picked: dict[Setting, str] = {"language": app.currentData(), "cards": cards.currentData()}
    changes = [partial(choose, setting, code) for setting, code in picked.items() if code != chosen(setting)]
    return bool(changes) and all(map(attempt, changes))
