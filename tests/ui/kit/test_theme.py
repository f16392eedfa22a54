import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QLineEdit

from drowned_city.look.palette import DARK, LIGHT
from drowned_city.ui.kit import theme
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.kit.text import label

both_palettes = pytest.mark.parametrize("c", [DARK, LIGHT], ids=lambda palette: palette.name)


def contrast(first, second):
    """The contrast ratio of WCAG 2."""

    def luminance(colour):
        channels = [value / 255 for value in bytes.fromhex(colour[1:])]
        red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@both_palettes
def test_text_can_be_read_on_every_surface(c):
    inks = [c.text, c.muted, c.story_text, c.accent, c.info, c.good, c.warning, c.danger, *c.classes.values()]
    surfaces = [c.window, c.rail, c.surface, c.raised, c.field, c.selected, c.story_surface]
    pairs = [(ink, surface) for ink in inks for surface in surfaces]
    pairs += [(c.on_accent, c.accent), *((c.text, water) for water in c.water)]
    for tone in ("neutral", "info", "accent", "good", "warning", "danger"):
        pairs += [(ink, c.tint(tone)) for ink in (c.tone(tone), c.text, c.muted)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@both_palettes
def test_outlines_and_focus_stand_out(c):
    pairs = [(ink, surface) for ink in (c.outline, c.focus) for surface in (c.window, c.surface)]
    assert [pair for pair in pairs if contrast(*pair) < 3] == []


def test_an_open_page_takes_a_new_theme_and_zoom(themed, show):
    words, field = label("One line"), QLineEdit()
    line = row(words, field, spacing=10)
    page = show(line)
    height = words.sizeHint().height()
    theme.apply_theme(themed, "light", 2.0)
    assert page.grab().toImage().pixelColor(2, 2).name() == LIGHT.window
    assert words.sizeHint().height() == pytest.approx(2 * height, abs=1)
    assert (line.spacing(), field.font().pixelSize()) == (20, 28)


def test_only_the_system_choice_follows_the_system(themed):
    for choice, expected in (("system", LIGHT), ("dark", DARK)):
        theme.apply_theme(themed, choice)
        themed.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
        assert theme.colours() is expected


@pytest.mark.parametrize(("zoom", "hundred"), [(0.1, 80), (1.25, 125), (9, 200)])
def test_zoom_keeps_to_its_range(themed, zoom, hundred):
    theme.apply_theme(themed, "dark", zoom)
    assert theme.px(100) == hundred


def test_story_is_set_in_vollkorn(themed):
    assert QFontInfo(theme.font("story")).family() == "Vollkorn"
