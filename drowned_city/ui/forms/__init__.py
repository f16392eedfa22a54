"""Widgets that answer the engine's questions."""
