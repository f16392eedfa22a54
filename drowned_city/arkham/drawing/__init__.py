"""Skill tests in which cards change the draw: the cards, a real draw that follows them, and the exact odds."""
