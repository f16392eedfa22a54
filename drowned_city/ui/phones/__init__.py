"""Inviting the players' phones from the window."""
