"""The About dialog."""

import platform

import PySide6
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QWidget

from drowned_city import __version__
from drowned_city.folders import data_folder
from drowned_city.text import tr
from drowned_city.ui.art.app_icon import app_icon
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import Grow, column, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Drowned City"), width=660)
        icon = QLabel()
        icon.setPixmap(app_icon().pixmap(QSize(px(72), px(72))))
        notice = tr(
            "An unofficial fan tool. You need the game to play: this app replaces none of it. Arkham Horror: The Card "
            "Game and The Drowned City belong to Fantasy Flight Games, which has not made or endorsed this app. "
            "Every other game named here belongs to its own publisher."
        )
        version = label(tr("Version {0}").format(__version__), "strong")
        self.add(row(icon, Grow(column(version, label(notice), spacing=4)), spacing=18))
        credits = tr(
            "Card facts come from ArkhamDB (arkhamdb.com).\n"
            "The window is made with Qt and PySide6 {0}, under the GNU LGPL, version 3.\n"
            "The typeface is Vollkorn, by Friedrich Althausen, under the SIL Open Font License 1.1.\n"
            "SQLModel, SQLAlchemy, pydantic, PyYAML, platformdirs and ifaddr are under the MIT licence; "
            "aiohttp under Apache 2.0; segno under the BSD licence; "
            "Python {1} and defusedxml under the PSF licence. SQLite is in the public domain."
        )
        translations = tr(
            "Card names in other languages come from ArkhamDB, and log entries from Arkham Cards’ translators."
        )
        spanish = tr("The Spanish is model-translated, and corrections are welcome.")
        for heading, text in (
            (tr("Licence"), tr("The app’s own code, words and drawings are under the MIT licence.")),
            (tr("Credits"), credits.format(PySide6.__version__, platform.python_version())),
            (tr("Translations"), f"{translations}\n{spanish}"),
            (tr("Your campaigns are kept in"), str(data_folder())),
        ):
            self.add(column(label(heading, "overline"), label(text), spacing=3, margins=(0, 4, 0, 0)))
        self.add_close().setFocus()
