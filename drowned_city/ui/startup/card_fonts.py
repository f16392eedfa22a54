"""Whether this system can draw the names on cards of a given language."""

from PySide6.QtGui import QFontDatabase

from drowned_city.text import ENGLISH, card_language, set_card_language


def can_draw(cards: str) -> bool:
    systems = QFontDatabase.WritingSystem
    script = {"ko": systems.Korean, "zh_CN": systems.SimplifiedChinese, "ru": systems.Cyrillic}.get(cards)
    return script is None or bool(QFontDatabase.families(script))


def keep_cards_legible() -> None:
    """English names are of more use than a row of boxes. The choice is kept for when there is a font."""
    if card_language() != ENGLISH and not can_draw(card_language()):
        set_card_language(ENGLISH)
