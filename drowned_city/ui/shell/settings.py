"""What the app remembers between runs, in settings.ini. A value that makes no sense counts as never set."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QLocale, QSettings

from drowned_city.folders import data_folder
from drowned_city.ui.pages.page import PAGES

THEMES = ("system", "dark", "light")
PAPERS = ("a4", "letter")
ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)
SPEEDS = (75, 90, 100, 110, 125, 150)
_DAY = 24 * 60 * 60
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE")


class Settings:
    def __init__(self) -> None:
        self._file = QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)

    def _text(self, key: str) -> str:
        value = self._file.value(key)
        return value.strip() if isinstance(value, str) else ""

    def _number(self, key: str) -> int | None:
        text = self._text(key).removesuffix("%")
        return int(text) if text.isdecimal() and len(text) < 20 else None

    def _one_of(self, key: str, allowed: Sequence[str], otherwise: str) -> str:
        value = self._text(key).lower()
        return value if value in allowed else otherwise

    def set(self, key: str, value: object) -> None:
        """`key` is the name of one of the properties."""
        if self._file.value(key) != str(value):  # Qt would write the file again, and wait for the disk.
            self._file.setValue(key, str(value))

    def save(self) -> None:
        self._file.sync()

    @property
    def theme(self) -> str:
        return self._one_of("theme", THEMES, "system")

    @property
    def zoom(self) -> int:
        """In per cent."""
        return min(max(self._number("zoom") or 100, ZOOMS[0]), ZOOMS[-1])

    @property
    def reduce_motion(self) -> bool:
        return self._text("reduce_motion").lower() == "true"

    @property
    def draw_sound(self) -> bool:
        return self._text("draw_sound").lower() == "true"

    @property
    def paper(self) -> str:
        usual = "letter" if QLocale().name().rpartition("_")[2] in _LETTER_COUNTRIES else "a4"
        return self._one_of("paper", PAPERS, usual)

    @property
    def narrator_speed(self) -> int:
        """In per cent."""
        return speed if (speed := self._number("narrator_speed") or 0) in SPEEDS else 100

    @property
    def voice_folder(self) -> str:
        return self._text("voice_folder")

    @property
    def last_folder(self) -> str:
        return self._text("last_folder")

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(self._text("geometry").encode("ascii", "ignore"))

    def remember_geometry(self, geometry: QByteArray) -> None:
        self.set("geometry", bytes(geometry.data()).hex())

    @property
    def campaign(self) -> str:
        return self._text("campaign")

    def remember_place(self, campaign_id: str, page: str) -> None:
        self.set("campaign", campaign_id)
        self.set("page", page)
        if page != "overview":  # That is where a long absence leads anyway.
            self.set("last_seen", int(time.time()))

    def page_to_resume(self) -> str:
        """After a day or more away, a group wants reminding where it stands."""
        away = time.time() - (self._number("last_seen") or 0)
        return self._one_of("page", PAGES, "overview") if away < _DAY else "overview"
