"""The map of a game, drawn at any size: `canvas.MapCanvas` is the widget."""
