"""An unofficial desktop companion for The Drowned City."""

__version__ = "1.0.0"
