"""Finds what could go wrong in a guide before it is played."""
