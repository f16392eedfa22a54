"""Puts the window in the wanted language, Qt's own dialogs included."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from drowned_city.languages import speak, wanted_language
from drowned_city.text import ENGLISH, language
from drowned_city.ui.startup.card_fonts import keep_cards_legible

# Qt's own words. A translator removes itself from the app when it is dropped.
_stock: list[QTranslator] = []


def install_translations(app: QCoreApplication) -> list[str]:
    """Returns why any file, or the language of the cards, had to be passed over."""
    _stock.clear()
    faults = speak(wanted_language(next(iter(QLocale.system().uiLanguages()), "")))
    # Dates and numbers keep the system's region, where it speaks the same language.
    spoken = QLocale(language())
    QLocale.setDefault(QLocale.system() if QLocale.system().language() == spoken.language() else spoken)
    if language() != ENGLISH:
        _stock.append(stock := QTranslator())
        if stock.load(spoken, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            app.installTranslator(stock)
    return faults + keep_cards_legible()
