"""A player's deck in and out: files, lists and links."""
