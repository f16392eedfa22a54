"""The palette is the phones' too, so it lives below Qt. Widgets take it from here, with the rest of the kit."""

from drowned_city.look.palette import DARK, LIGHT, Palette, Tone, mix

__all__ = ["DARK", "LIGHT", "Palette", "Tone", "mix"]
