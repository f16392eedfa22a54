"""The second window, for a TV. It only displays, and its sizes are for 1920×1080 and follow the window."""
