"""Loads a translation of the interface, where one exists for the system's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from drowned_city.folders import data_folder, resource


def install_translations(app: QCoreApplication) -> None:
    """Looks for drowned_city_LANGUAGE.qm in `translations`, first in the data folder and then in the resources."""
    ours = QTranslator(app)
    folders = (data_folder() / "translations", resource("translations"))
    if not any(ours.load(QLocale(), "drowned_city", "_", str(folder)) for folder in folders):
        return
    app.installTranslator(ours)
    stock = QTranslator(app)
    if stock.load(QLocale(), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(stock)
