"""Loads a translation of the interface, where one exists for the system's language."""

from gettext import NullTranslations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from drowned_city.folders import data_folder, resource
from drowned_city.text import set_language


class QmCatalogue(NullTranslations):
    """A player's Qt translation. It files each text under the name of a class, and gettext knows no classes."""

    def __init__(self, translator: QTranslator) -> None:
        super().__init__()
        self._translator = translator
        self._contexts = resource("translations", "qm-contexts.txt").read_text("utf-8").split()

    def gettext(self, message: str) -> str:
        found = (self._translator.translate(context, message) for context in self._contexts)
        return next(filter(None, found), None) or super().gettext(message)


def install_translations(app: QCoreApplication) -> None:
    """Looks for drowned_city_LANGUAGE.qm in the data folder's `translations`."""
    ours = QTranslator(app)
    if not ours.load(QLocale(), "drowned_city", "_", str(data_folder() / "translations")):
        return
    set_language(QLocale().name(), QmCatalogue(ours))
    stock = QTranslator(app)
    if stock.load(QLocale(), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(stock)
