"""Files in and out: campaign exports, play scripts, decks and reports."""
