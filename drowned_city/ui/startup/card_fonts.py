"""Whether this system can draw the names on cards of a given language."""

from PySide6.QtGui import QFontDatabase

from drowned_city.text import ENGLISH, card_language, set_card_language, tr, tr_later

# The languages that are not in Latin letters. Without a font, their own names for themselves could not be read.
_SCRIPTS = {"ko": "Korean", "zh_CN": "SimplifiedChinese", "ru": "Cyrillic"}
_NAMES = {"ko": tr_later("Korean"), "zh_CN": tr_later("Chinese"), "ru": tr_later("Russian")}


def can_draw(cards: str) -> bool:
    return cards not in _SCRIPTS or bool(QFontDatabase.families(QFontDatabase.WritingSystem[_SCRIPTS[cards]]))


def without_font(cards: str) -> str:
    """The name of a language that cannot be drawn, for a list."""
    return tr("{language} (no font installed)").format(language=tr(_NAMES[cards]))


def keep_cards_legible() -> list[str]:
    """Goes back to English rather than draw boxes, and returns why. The choice is kept for when there is a font."""
    if can_draw(cards := card_language()):
        return []
    set_card_language(ENGLISH)
    text = tr("No font for {language} is installed, so the names on your cards are shown in English.")
    return [text.format(language=tr(_NAMES[cards]))]
