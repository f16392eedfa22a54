"""Puts the window in the wanted language, Qt's own dialogs included."""

from functools import cache
from gettext import NullTranslations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from drowned_city.folders import data_folder, resource
from drowned_city.languages.choice import speak, wanted_language
from drowned_city.text import ENGLISH, catalogue, language, set_language

# Qt's own words. A translator removes itself from the app when it is dropped.
_stock: list[QTranslator] = []


class QmCatalogue(NullTranslations):
    """A player's Qt translation. It files each text under the name of a class, and gettext knows no classes."""

    def __init__(self, translator: QTranslator) -> None:
        super().__init__()
        contexts = resource("translations", "qm-contexts.txt").read_text("utf-8").split()
        self._find = cache(lambda text: next(filter(None, (translator.translate(one, text) for one in contexts)), ""))

    def gettext(self, message: str) -> str:
        return self._find(message) or super().gettext(message)

    def pgettext(self, context: str, message: str) -> str:
        return self._find(message) or super().pgettext(context, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._find(msgid1 if n == 1 else msgid2) or super().ngettext(msgid1, msgid2, n)


def install_translations(app: QCoreApplication) -> list[str]:
    """Returns why any file had to be passed over. A drowned_city_LANGUAGE.qm in the data folder wins over the rest."""
    _stock.clear()
    wanted = wanted_language(next(iter(QLocale.system().uiLanguages()), ""))
    faults = speak(wanted)
    own = QTranslator()
    if own.load(QLocale(wanted), "drowned_city", "_", str(data_folder() / "translations")):
        words = QmCatalogue(own)
        words.add_fallback(catalogue() or NullTranslations())
        set_language(wanted, words)
    # Dates and numbers keep the system's region, where it speaks the same language.
    spoken = QLocale(language())
    QLocale.setDefault(QLocale.system() if QLocale.system().language() == spoken.language() else spoken)
    if language() != ENGLISH:
        _stock.append(stock := QTranslator())
        if stock.load(spoken, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            app.installTranslator(stock)
    return faults
