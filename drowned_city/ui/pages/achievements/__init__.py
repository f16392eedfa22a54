"""Achievements, across campaigns."""
