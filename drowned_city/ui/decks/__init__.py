"""Decks in the window: getting one from the player, and holding it against the log."""
