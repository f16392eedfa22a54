"""Our own vector drawings. The index is in drowned_city.ui.kit."""
