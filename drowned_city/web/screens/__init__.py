"""Lays out the session's views for a phone, as blocks that carry their words and their commands."""
