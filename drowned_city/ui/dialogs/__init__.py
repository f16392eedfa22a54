"""Dialogs that more than one page, or the menus, can open."""
