"""Finding and loading guides."""
